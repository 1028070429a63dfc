"""Every secret and every person here is made up."""

import re
from pathlib import Path

import pytest

from fqg_gen import FQGGenerator
from fqg_gen.env.lexer import literal
from tests.samples import run
from tests.sources.conftest import PERSONAL
from tests.sources.test_new_from_database import FLAG_A_BUYER, SHOP, new, written


def table(column, *cells, name="t"):
    rows = ", ".join(f"({n}, {literal(cell)})" for n, cell in enumerate(cells))
    return f"CREATE TABLE {name} (n, {column}); INSERT INTO {name} VALUES {rows};"


@pytest.mark.parametrize(
    ("column", "cell"),
    [
        ("pass_crypt", "x"),
        ("userPass", "x"),
        ("accesstoken", "x"),
        ("recovery_codes", "x"),
        ("login_data", "$2b$12$FAKEHASH0"),
        ("a", "$argon2id$v=19$m=65536,t=3,p=4$ZmFrZQ$ZmFrZQ"),
        ("a", "pbkdf2_sha256$600000$fake$ZmFrZWZha2U="),
        ("a", "0f" * 16),
        ("a", "eyJhbGciOiJub25lIn0.eyJmYWtlIjoxfQ.x"),
        ("a", "sk_" + "test_FAKEFAKEFAKE"),
        ("a", "q7Zk2LmX9vBt4RwY8cNd1HsP"),
        ("a", "-----BEGIN " + "PRIVATE KEY-----\n" + "FAKE\n" * 400),
        ("a", "4111 1111 1111 1111"),
        ("a", 5555555555554444),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_column_of_secrets_is_left_out_and_named(dump, column, cell):
    sample = dump(table(column, cell, None))
    assert sample.seed.tables["t"].columns == ("n",)
    assert sample.notes == [f"Left out columns that look like secrets: t.{column}."]


@pytest.mark.parametrize(
    ("column", "cells"),
    [
        ("pass_mark", [40]),
        ("secretary_room", ["B2"]),
        ("commit_sha", ["0f" * 20]),
        ("a", ["3f2b8c1e-9d4a-4b7e-8a21-5c6d7e8f9a0b"]),
        ("a", ["QuarterlyReportForNorthRegion2024"]),
        ("a", ["$5 off, passport: none"]),
        ("parcel", ["4111111111111111", "4111111111111112", "4111111111111113"]),
        ("last_login", ["2025-01-02T03:04:05Z"]),
        ("birth_weight", [3250.5]),
        ("has_phone", [1, 0]),
        ("name", ["Green Tea", "Salt Lane"]),
    ],
)
def test_what_only_resembles_a_secret_or_a_person_stays(dump, column, cells):
    sample = dump(table(column, *cells))
    assert (sample.column(f"SELECT {column} FROM t"), sample.notes) == (cells, [])


def test_a_secret_within_a_text_or_among_settings_is_blanked(dump):
    texts = {
        "Paid by 4111-1111-1111-1111.": "Paid by [secret].",
        '{"db": {"apiKey": "a b", "n": 1}}': '{"db": {"apiKey": "[secret]", "n": 1}}',
        "postgres://app:hunter2@db/x?token=abc&n=1": "postgres://app:[secret]@db/x?token=[secret]&n=1",
        "w" * 185 + " 4111111111111111": "w" * 185 + " [secret]",
    }
    sample = dump(
        table("note", *texts) + "CREATE TABLE settings (name, value);"
        "INSERT INTO settings VALUES ('smtp_password', 'hunter2'), ('theme', 'dark');"
    )
    assert sample.column("SELECT note FROM t") == list(texts.values())
    assert sample.column("SELECT value FROM settings") == ["[secret]", "dark"]
    assert "Blanked what looks like a secret in: t.note, settings.value." in sample.notes


@pytest.mark.parametrize(("parent", "key"), [("invites", "token"), ("sessions", "id")])
def test_a_secret_that_is_a_key_is_replaced_at_both_ends(dump, parent, key):
    one, two = "'fakefakefakefake-1'", "'fakefakefakefake-2'"
    sample = dump(
        f"CREATE TABLE {parent} ({key} PRIMARY KEY, n); CREATE TABLE uses (of REFERENCES {parent});"
        f"INSERT INTO {parent} VALUES ({one}, 1), ({two}, 2); INSERT INTO uses VALUES ({two});"
    )
    assert "fake" not in sample.sql
    assert sample.column(f"SELECT n FROM {parent} JOIN uses ON of = {key}") == [2]


PEOPLE = """
CREATE TABLE guests (email TEXT PRIMARY KEY, first_name, last_name, phone UNIQUE, street, zip,
    dob DATE, city);
CREATE TABLE stays (id INTEGER PRIMARY KEY, who REFERENCES guests, signed_by, line, note, drink);
INSERT INTO guests VALUES
    ('zyx@zyx.test', 'Zyxa', 'Zyxgreen', '+44 7700 900123', '3 Zyx Row', 'ZY9 8XZ', '1984-02-29',
        'Oslo'),
    ('ZYX@zyx.test', 'Zyxb', 'Zyxgreen', '07700900123', '4 Zyx Row', 'ZY9 8XZ', '1984-03-01',
        'Oslo');
INSERT INTO stays VALUES
    (1, 'ZYX@zyx.test', 'ZYXB ZYXGREEN', '07700900123', 'Ask Zyxb on 07700900123', 'Tea'),
    (2, 'zyx@zyx.test', 'Dr Zyxa Zyxgreen', 'none',
        'Born 1984-02-29; copy to zyxc@zyx.test', 'Tea');
"""


def test_masking_keeps_equal_values_equal_and_distinct_ones_distinct(dump):
    sample = dump(PEOPLE, mask=True)
    assert not re.search("(?i)zyx|900123|ZY9|1984", sample.sql)
    guests = sample.rows("SELECT g.* FROM stays JOIN guests g ON who = email ORDER BY id")
    assert [len(set(cells)) for cells in zip(*guests, strict=True)] == [2, 2, 1, 2, 2, 1, 2, 1]
    (email, first, last, phone, _, postcode, born, city), other = guests
    assert sample.rows("SELECT signed_by, line, note, drink FROM stays ORDER BY id")[0] == (
        f"{first} {last}".upper(),
        phone,
        f"Ask {first} on {phone}",
        "Tea",
    )
    assert sample.column("SELECT signed_by FROM stays ORDER BY id")[1] == f"Dr {other[1]} {last}"
    forms = r"\w+@example\.\w+ 0\d{3}555\d{4} [A-Z]{2}\d \d[A-Z]{2} 1983-\d\d-\d\d Oslo"
    assert re.fullmatch(forms, f"{email} {phone} {postcode} {born} {city}")


def test_short_names_and_logins_are_masked_and_a_role_is_not(dump):
    sample = dump(
        "CREATE TABLE users (name, surname, role);"
        "INSERT INTO users VALUES ('zyx1', '王', 'a'), ('zyx2', '李', 'a'),"
        "('admin', '', 'admin');",
        mask=True,
    )
    assert not re.search("zyx|王|李", sample.sql)
    assert sample.column("SELECT role FROM users") == ["a", "a", "admin"]


def test_a_stand_in_is_repeatable_and_says_nothing_of_its_value(dump):
    others = PEOPLE.replace("yx", "ww").replace("YX", "WW").replace("900123", "900456")
    assert dump(PEOPLE, mask=True).sql == dump(others, mask=True).sql


def test_unmasked_columns_are_named_by_their_names_and_their_values(dump):
    sample = dump(
        PEOPLE + table("a", "Mary Zyx", "John Zyx") + table("a", "+1 202 555 0101", name="u")
    )
    guests = [f"guests.{c}" for c in ("email", "first_name", "last_name", "phone", "street", "zip")]
    named = [*guests, "guests.dob", "stays.signed_by", "stays.note", "t.a", "u.a"]
    assert sample.notes == [f"{PERSONAL}: {', '.join(named)}."]
    assert "Zyxgreen" in sample.sql


def test_no_real_name_reaches_a_model_or_a_file(server):
    Path("shop.sql").write_text(SHOP)
    server.script(FLAG_A_BUYER)
    result = new("Flag a buyer", "--mask", "--base-url", server.url, "--model", "m")
    assert (result.exit_code, "Masked: buyers.name." in result.stderr) == (0, True)
    assert "Zyx" not in "".join([server.requests[0].prompt, *written().values()])
    assert (
        "Zyx"
        not in FQGGenerator().generate(None, None, "easy", database="shop.sql", mask=True).seed_sql
    )


def test_a_pack_drops_its_real_rows_once_it_is_masked():
    Path("shop.sql").write_text(SHOP)
    for mask in (False, True):
        level = f"{{database: shop.sql, count: 1, complexity: easy, mask: {mask}}}"
        Path("pack.yaml").write_text(f"type: pack\nformat: 1\ntier: t\nlevels: [{level}]\n")
        assert run("pack", "build", "pack.yaml").exit_code == 0
        assert ("Zyx" in "".join(written().values())) != mask


def test_casework_is_asked_for_over_the_masked_rows(server):
    Path("shop.sql").write_text(SHOP)
    server.respond_with(lambda request: {})
    new("--kind", "casework", "--mask", "--repairs", 0, "--base-url", server.url, "--model", "m")
    prompt = server.requests[0].prompt
    assert ("INSERT INTO buyers" in prompt, "Zyx" in prompt) == (True, False)


def test_masked_tables_are_not_those_of_an_earlier_world_with_real_rows(dump):
    """A world is revised, rows and all, if it has the tables of the sample."""
    assert not set(dump(SHOP, mask=True).seed.schema) & set(dump(SHOP).seed.schema)
