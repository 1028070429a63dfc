import sqlite3
from pathlib import Path

import pytest

from fqg_gen import Episode, load
from fqg_gen.env import lexer
from fqg_gen.env.database import Database, SQLError, seed_image
from fqg_gen.env.guard import SEED
from tests.samples import FREIGHT

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "


@pytest.fixture
def sql():
    challenge = load(FREIGHT)
    episode = Episode(challenge)
    episode.call("list_tables")
    return lambda query: episode.call("run_sql", {"query": query})


@pytest.mark.parametrize(
    "query",
    [
        "WITH t AS (SELECT kg FROM shipments) SELECT COUNT(*) AS n FROM t",
        "/* DELETE * */ -- DROP\n select count( * ) n from shipments;",
        "SELECT MAX(r) AS n FROM (SELECT ROW_NUMBER() OVER (ORDER BY id) AS r FROM shipments)",
        "SELECT 5 AS n UNION SELECT 10 / 2",
        "SELECT 2.*2.5 AS n WHERE EXISTS (SELECT * FROM rates) AND 'SELECT *; DROP' <> ''",
        "SELECT SUM(value) AS n FROM json_each('[2, 3]')",
        "SELECT COUNT(name) + 1 AS n FROM pragma_table_info('rates')",
        "SELECT length(replace('abcde', 'a', 'b')) AS n",
        ENDLESS + "SELECT COUNT(i) / 10000 AS n FROM (SELECT i FROM n LIMIT 50000)",
    ],
)
def test_run_sql_takes_any_read_only_query(sql, query):
    assert sql(query).rows == [{"n": 5}]


@pytest.mark.parametrize(
    "query",
    [
        "/* x */ DELETE FROM shipments",
        "WITH t AS (SELECT 1) DELETE FROM shipments RETURNING id",
        "SELECT 1; DELETE FROM shipments",
        "REPLACE INTO shipments VALUES (1, 'A', 1, 'x')",
        "UPDATE sqlite_master SET sql = ''",
        "CREATE TEMP TABLE shipments (id)",
        "PRAGMA foreign_keys = OFF",
        "ATTACH 'made.db' AS made",
        "VACUUM INTO 'made.db'",
        "SELECT load_extension('made.db')",
        "SELECT file FROM pragma_database_list",
        "-- nothing",
        "SELECT 1\0",
        "SELECT :name",
    ],
)
def test_run_sql_refuses_all_else(sql, query):
    assert sql(query).error
    assert sql("SELECT COUNT(*) AS n FROM shipments").rows == [{"n": 5}]
    assert not Path("made.db").exists()


@pytest.mark.parametrize(
    "columns",
    [
        "*",
        "/**/*",
        "DISTINCT *",
        "ALL*",
        "id,*",
        "s.*",
        '"s" . *',
        "id FROM shipments UNION SELECT *",
    ],
)
def test_a_star_is_refused_in_any_spelling(sql, columns):
    assert "* is not allowed" in sql(f"SELECT {columns} FROM shipments s").error


@pytest.mark.parametrize(
    ("query", "words"),
    [
        (ENDLESS + "SELECT COUNT(*) FROM n", "more work"),
        (ENDLESS + "SELECT i FROM n", "20,000 rows"),
        (ENDLESS + "SELECT hex(zeroblob(9000)) || i FROM n ORDER BY 1", "too big"),
        ("SELECT zeroblob(1000000000)", "too big"),
        ("SELECT printf('%.*c', 1000000000, 'a')", "too big"),
        ("SELECT format('%.999999999c', 'a')", "too big"),
        (
            "WITH t0 AS (SELECT 1 AS a), "
            + ", ".join(f"t{i + 1} AS (SELECT x.a FROM t{i} x, t{i} y)" for i in range(40))
            + " SELECT a FROM t40",
            "failed",
        ),
    ],
    ids=["loop", "rows", "sort", "blob", "printf", "format", "doubling"],
)
def test_work_and_memory_are_bounded(sql, query, words):
    assert words in sql(query).error
    assert sql("SELECT length(hex(zeroblob(9000))) AS n").rows == [{"n": 18000}]


def test_replaced_functions_agree_with_sqlite():
    query = (
        "SELECT printf('%05.2f|%s|%*d', 1.5, 'é', 3, 7), printf(NULL), trim('xxaxx', 'x'), "
        "ltrim(1200, 1), rtrim(1.50, '05'), trim(NULL, 'x'), trim('a', ''), printf('100000 %d', 1)"
    )
    assert Database().query(query).rows == sqlite3.connect(":memory:").execute(query).fetchall()


@pytest.mark.parametrize(
    "seed",
    [
        "ATTACH 'made.db' AS made",
        "CREATE VIRTUAL TABLE t USING fts5(a)",
        "CREATE TABLE t (a); CREATE TRIGGER x AFTER INSERT ON t BEGIN SELECT 1; END",
        "CREATE TABLE temp.t (a)",
        f"CREATE TABLE t AS {ENDLESS} SELECT zeroblob(19000) FROM n",
    ],
)
def test_a_seed_is_sandboxed_too(seed):
    with pytest.raises(SQLError):
        Database().run_script(seed, SEED)
    assert not Path("made.db").exists()


def test_semicolons_in_text_and_comments_end_no_statement():
    image = seed_image("CREATE TABLE t (a); -- one; two\nINSERT INTO t VALUES ('a;''b');;")
    assert Database(image).query("SELECT a FROM t").rows == [("a;'b",)]


def test_results_are_plain_json(sql):
    assert sql("SELECT x'00ff' AS a, 1e999 AS a").rows == [{"a": "00ff", "a:1": "inf"}]


def test_a_tool_of_several_reads_changes_nothing():
    assert Database().transact(["SELECT 1", "SELECT 2"], {}).changed is None


def test_a_name_may_hold_any_letter():
    words = [token.text for token in lexer.tokens("SELECT größe$2, 顧客_id FROM é")]
    assert words == ["SELECT", "größe$2", ",", "顧客_id", "FROM", "é"]


def test_halves_round_as_on_paper():
    query = "SELECT round(2.675, 2), round(-1.005, 2), round(123.3 * 0.15, 2), round(NULL, 1)"
    assert Database().query(query).rows == [(2.68, -1.01, 18.5, None)]
