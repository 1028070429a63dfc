import re
from pathlib import Path

import pytest

from fqg_gen import FQGError, FQGGenerator, UsageError, load, verify
from tests.samples import run

NAMES = ["Zyx Ada", "Zyx Bo", "Zyx Cy", "Zyx Di"]
SHOP = (
    "CREATE TABLE buyers (id INTEGER PRIMARY KEY, name TEXT DEFAULT 'Zyx');"
    "CREATE TABLE sales (id INTEGER PRIMARY KEY, buyer_id REFERENCES buyers, total REAL);"
    + "".join(f"INSERT INTO buyers VALUES ({n}, '{name}');" for n, name in enumerate(NAMES, 1))
    + "".join(f"INSERT INTO sales VALUES ({n}, {n % 4 + 1}, {n + 40}.777);" for n in range(1, 13))
)
FLAG_A_BUYER = {
    "name": "flag buyer",
    "title": "Flag a buyer",
    "domain": "retail",
    "seed_sql": "CREATE TABLE flags (buyer_id INTEGER REFERENCES buyers (id));",
    "tools": [
        {
            "name": "find_buyer",
            "description": "Find a buyer by name.",
            "params": [{"name": "name", "type": "string"}],
            "sql": "SELECT id FROM buyers WHERE name = :name",
        },
        {
            "name": "flag_buyer",
            "description": "Flag a buyer.",
            "params": [{"name": "buyer_id", "type": "integer"}],
            "sql": "INSERT INTO flags VALUES (:buyer_id)",
        },
    ],
    "cases_sql": "SELECT id, name FROM buyers ORDER BY id LIMIT 1",
    "request": "Flag {name}.",
    "steps": [
        {"tool": "find_buyer", "args": [{"name": "name", "source": "slot", "value": "name"}]},
        {
            "tool": "flag_buyer",
            "args": [{"name": "buyer_id", "source": "cell", "value": "step1.id"}],
        },
    ],
    "goals": [{"id": "flagged", "sql": "SELECT buyer_id FROM flags", "expect_sql": "SELECT :id"}],
}


@pytest.fixture(autouse=True)
def shop(isolated):
    Path("shop.sql").write_text(SHOP)


def new(*args):
    return run("new", "--database", "shop.sql", "--complexity", "easy", *args)


def written(folder="."):
    files = (p for p in Path(folder).rglob("*") if p.is_file() and p.name != "shop.sql")
    return {path.relative_to(folder): path.read_text(encoding="utf-8") for path in files}


def test_without_a_scenario_no_request_is_sent_and_a_seed_gives_the_same_bytes(server):
    result = new("--count", 4, "--base-url", server.url, "--model", "m")
    assert (result.exit_code, server.requests) == (0, [])
    assert "Took 16 rows in 2 of the tables of shop.sql." in result.stderr
    assert "Kept 4 challenges from 2 blueprints." in result.stderr
    assert all("Zyx" in load(path).seed_sql for path in Path("generated").glob("*.yaml"))
    new("--count", 4, "--out", "again")
    assert written("again") == written("generated")


def test_a_model_writes_over_the_slice_after_a_warning(server, caplog):
    said = []
    server.script(lambda request: said.extend(caplog.messages) or FLAG_A_BUYER)
    generator = FQGGenerator("m", base_url=server.url)
    challenge = generator.generate("Flag a buyer", complexity="easy", database="shop.sql")
    assert re.search(f"{server.url} will hold .* 16 real rows", said[-1])
    assert "'Zyx Bo'" in server.requests[0].prompt
    assert challenge.prompt == "Flag Zyx Ada."
    assert verify(challenge).ok


@pytest.mark.parametrize("scenario", [[], ["Flag a buyer"]])
def test_with_schema_only_no_real_value_goes_anywhere(server, scenario):
    server.script(FLAG_A_BUYER)
    result = new(*scenario, "--schema-only", "--base-url", server.url, "--model", "m")
    assert (result.exit_code, len(server.requests)) == (0, len(scenario))
    texts = [result.output, *written().values(), *(r.prompt for r in server.requests)]
    assert "CREATE TABLE sales" in texts[-1] or not scenario
    assert not re.search(r"Zyx|\.777", "".join(texts))


def test_tables_that_allow_no_task_are_said_to():
    Path("flat.sql").write_text("CREATE TABLE t (a); INSERT INTO t VALUES (1);")
    with pytest.raises(FQGError, match=r"Kept 0 of 1.*foreign keys"):
        FQGGenerator().generate(database="flat.sql")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"database": "missing.db"}, "no file missing.db"),
        ({"database": "shop.sql", "dialect": "postgresql"}, "postgres"),
        ({"database": "shop.sql", "kind": "incident"}, "workflows and casework only"),
        ({"database": "shop.sql", "description": "Flag a buyer"}, "needs a model"),
        ({"schema_only": True}, "go with --database"),
    ],
)
def test_wrong_settings(options, message):
    with pytest.raises(UsageError, match=message):
        FQGGenerator().generate(**options)
