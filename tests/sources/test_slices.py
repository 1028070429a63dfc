import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.sources.conftest import DATA, Sampled

NUMBERS = "WITH n AS (SELECT 1 AS i UNION ALL SELECT i + 1 FROM n WHERE i < {})"
SHOP = f"""
CREATE TABLE buyers (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE sales (id INTEGER PRIMARY KEY, buyer_id REFERENCES buyers, note TEXT);
{NUMBERS.format(2000)} INSERT INTO buyers SELECT i, 'b' || i FROM n;
{NUMBERS.format(20000)} INSERT INTO sales SELECT i, i % 2000 + 1, 'b' || (i % 2000 + 1) FROM n;
"""


def database(script, name="shop #1?.db"):
    with closing(sqlite3.connect(name)) as connection:
        connection.executescript(script)
    return Path(name)


@pytest.mark.parametrize("mode", ["DELETE", "WAL"])
def test_a_slice_is_small_and_true_and_leaves_the_source_as_it_was(mode, tmp_path):
    path = database(f"PRAGMA journal_mode = {mode};{SHOP}")
    before = path.read_bytes()
    sample = Sampled(path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path.resolve()], before)
    families = "SELECT COUNT(*) FROM sales JOIN buyers b ON b.id = buyer_id AND name = note"
    assert sorted(sample.column(f"{families} GROUP BY b.id")) == [2, 3, 3, 4, 5, 6]
    assert len(sample.seed.rows["sales"]) == 23


def test_the_seed_decides_which_rows_are_taken():
    path = database(SHOP)
    assert Sampled(path, 1).sql == Sampled(path, 1).sql
    names = [set(Sampled(path, seed).column("SELECT name FROM buyers")) for seed in (1, 2)]
    assert names[0] != names[1]


def test_a_database_in_use_is_read_with_its_log():
    with closing(sqlite3.connect("live.db")) as connection:
        connection.executescript(
            "PRAGMA journal_mode = WAL; CREATE TABLE t (a); INSERT INTO t VALUES ('fresh')"
        )
        assert Sampled("live.db").column("SELECT a FROM t") == ["fresh"]


def test_small_ids_are_renumbered_and_natural_keys_stay(dump):
    sample = dump(
        "CREATE TABLE years (year INTEGER PRIMARY KEY); INSERT INTO years VALUES (2024);"
        "CREATE TABLE staff (nr INTEGER PRIMARY KEY, name, boss REFERENCES staff);"
        "INSERT INTO staff VALUES (1, 'Ann', NULL), (2, 'Bo', 1), (3, 'Cy', '2');"
    )
    assert sample.column("SELECT year FROM years") == [2024]
    assert min(sample.column("SELECT nr FROM staff")) > 3000
    pairs = "SELECT s.name || b.name FROM staff s JOIN staff b ON b.nr = s.boss ORDER BY 1"
    assert sample.column(pairs) == ["BoAnn", "CyBo"]


def test_untidy_data_is_mended_and_named():
    sample = Sampled(
        database(
            f"""
CREATE TABLE a (code TEXT PRIMARY KEY, size INTEGER, story TEXT, data);
INSERT INTO a VALUES ('x', 'big', '{"w" * 300}', X'00'), ('y', 3, 'ok', 1), (NULL, 1, '', 2);
CREATE TABLE b (must NOT NULL REFERENCES a, may REFERENCES a, lost REFERENCES nowhere);
INSERT INTO b VALUES ('x', 'gone', 1), ('gone', 'x', 2);
CREATE VIRTUAL TABLE search USING fts5(body);"""
        )
    )
    assert sample.seed.rows == {
        "a": [("x", "big", "w" * 200), ("y", "3", "ok")],
        "b": [("x", None, 1)],
    }
    assert sample.notes[0].startswith("Left out virtual tables and their storage: search, search_")
    assert set(sample.notes[1:]) == {
        "Left out foreign keys whose target does not exist: b.lost.",
        "Cut text to 200 characters: a.story.",
        "Left out binary columns: a.data.",
        "Left out rows whose key is NULL: a.",
        "Left out rows whose parent is missing or too far: b.must.",
        "Set to NULL references whose parent is missing or too far: b.may.",
    }


def test_a_long_chain_of_self_references_is_cut(dump):
    sample = dump(
        "CREATE TABLE events (id INTEGER PRIMARY KEY, next REFERENCES events);"
        f"{NUMBERS.format(9000)} INSERT INTO events SELECT i, i + 1 FROM n;"
    )
    assert len(sample.seed.rows["events"]) < 100
    assert sample.notes == [
        "Set to NULL references whose parent is missing or too far: events.next."
    ]


def test_a_name_is_taken_for_a_link_only_if_the_rows_agree(dump):
    sample = dump(
        "CREATE TABLE teams (id INTEGER PRIMARY KEY); INSERT INTO teams VALUES (1), (2);"
        "CREATE TABLE players (team_id); INSERT INTO players VALUES (1), (2);"
        "CREATE TABLE imports (team_id); INSERT INTO imports VALUES (1), (77);"
    )
    assert sample.notes == [
        "Took for foreign keys, though none is declared: players.team_id -> teams."
    ]


def test_of_very_many_tables_the_best_linked_are_kept(dump):
    lone = "CREATE TABLE lone (a); INSERT INTO lone VALUES (1);"
    hub = "CREATE TABLE hub (id INTEGER PRIMARY KEY); INSERT INTO hub VALUES (1);"
    sample = dump(lone + hub + "".join(f"CREATE TABLE t{n} (h REFERENCES hub);" for n in range(39)))
    assert sample.notes[0] == "Left out tables beyond the 40 best linked: lone."


@pytest.mark.parametrize(
    ("name", "query", "choices"),
    [
        (
            "vet-clinic.postgres.sql",
            "status FROM visits",
            {"booked", "seen", "no show", "cancelled"},
        ),
        ("college.mysql.sql", "status FROM enrolments", {"active", "waiting", "withdrawn"}),
        ("tool-hire.sql", "Tier FROM Customer", {"bronze", "silver", "gold"}),
    ],
)
def test_invented_rows_fill_every_table_and_respect_its_choices(name, query, choices):
    sample = Sampled(DATA / name, schema_only=True)
    assert min(map(len, sample.seed.rows.values())) >= 5
    assert set(sample.column(f"SELECT {query}")) == choices
