import gzip

import pytest

from fqg_gen import UsageError
from tests.sources.conftest import DATA, PERSONAL, Sampled

NOTES = {
    "vet-clinic.postgres.sql": [
        "Left out functions: touch.",
        "Left out views: open_invoices.",
        "Merged partitions into their tables: payments_h1, payments_h2.",
        "Left out triggers: touch_owner.",
        "Left out columns that look like secrets: vets.password_hash.",
        "Left out binary columns: vets.photo.",
        f"{PERSONAL}: owners.fullName, owners.email, pets.born, vets.first_name, vets.last_name.",
        "Found no rows in: write_offs.",
    ],
    "college.mysql.sql": [
        "Left out triggers: no_negative_fine.",
        "Left out views: class_sizes.",
        "Took for foreign keys, though none is declared: loans.book_id -> books.",
        "Left out binary columns: books.cover.",
        "Left out columns that look like secrets: teachers.apiToken.",
        f"{PERSONAL}: students.firstName, students.lastName, students.email, teachers.fullName.",
        "Found no rows in: waivers.",
    ],
    "tool-hire.sql": [
        "Left out views: Open Orders.",
        "Left out triggers: NoNegativeDeposit.",
        "Left out binary columns: Employee.Badge.",
        f"{PERSONAL}: Employee.FirstName, Employee.LastName, Customer.Email, Customer.Phone.",
        "Found no rows in: Voucher.",
    ],
}


@pytest.mark.parametrize("name", NOTES)
def test_a_dump_gives_a_whole_seed_and_names_what_it_leaves_out(name):
    sample = Sampled(DATA / name)
    assert sample.notes == NOTES[name]
    assert len(sample.seed.tables) == 11
    assert sample.rows("PRAGMA foreign_key_check") == []
    assert "CURRENT_TIMESTAMP" not in sample.sql


@pytest.mark.parametrize("name", NOTES)
def test_neither_line_ends_nor_the_size_of_a_read_matter(name, dump, monkeypatch):
    whole = Sampled(DATA / name)
    monkeypatch.setattr("fqg_gen.sources.statements._CHUNK", 7)
    saved = dump(b"\xef\xbb\xbf" + (DATA / name).read_bytes().replace(b"\n", b"\r\n"))
    assert (saved.sql, saved.notes) == (whole.sql, whole.notes)


def test_postgres_values(dump):
    sample = dump(
        r"""SET client_encoding = 'UTF8';
CREATE DOMAIN app.price AS numeric(5,2);
CREATE FUNCTION f() RETURNS text AS $_$ select 'a;'; $$ $_$;
CREATE TABLE app."Item" (id serial PRIMARY KEY, "function" text, paid boolean DEFAULT true,
    cost app.price, day date DEFAULT ('now'::text)::date);
COPY app."Item" (id, "function", paid, cost, day) FROM stdin;
1	a\tb\\N; it's	f	2.50	\N
\.
INSERT INTO app."Item" ("function", cost, day) VALUES ('back\', -1e2, '2021/1/2'),
    (E'it\'s\n', '3'::numeric, DATE '2020-03-04'), ('A' || chr(66), 1 + 2, now())"""
    )
    assert sample.rows('SELECT "function", paid, cost, day FROM Item ORDER BY id') == [
        ("a\tb\\N; it's", 0, 2.5, None),
        ("back\\", 1, -100, "2021-01-02"),
        ("it's\n", 1, 3, "2020-03-04"),
        ("AB", 1, 3, None),
    ]
    assert "Set to NULL values that only the server can work out: Item.day." in sample.notes


def test_mysql_values(dump):
    sample = dump(
        b"CREATE TABLE t (id binary(2) PRIMARY KEY, note text, pic blob) ENGINE=InnoDB;\n"
        b"INSERT INTO `t` VALUES (0x00ff,'O\\'Neil ''q'' \\\\n;\\n(',_binary '\xff\\0\\''),"
        b'(_binary \'\xfe\xfd\',"say \\"hi\\"",NULL);'
    )
    assert sample.rows("SELECT * FROM t ORDER BY id") == [
        ("00ff", "O'Neil 'q' \\n;\n("),
        ("fefd", 'say "hi"'),
    ]


def test_tables_of_one_name_in_two_schemas_stay_apart(dump):
    sample = dump(
        "CREATE TABLE a.users (name text PRIMARY KEY);"
        "CREATE TABLE b.users (name text PRIMARY KEY);"
        "CREATE TABLE b.posts (author text REFERENCES b.users);"
        "INSERT INTO a.users VALUES ('Ann'); INSERT INTO b.users VALUES ('Bo');"
        "INSERT INTO b.posts VALUES ('Bo');",
        dialect="postgres",
    )
    assert sample.seed.rows == {"users": [("Ann",)], "b_users": [("Bo",)], "posts": [("Bo",)]}
    assert sample.seed.tables["posts"].foreign_keys[0].parent == "b_users"


def test_a_long_insert_loses_no_row(dump):
    rows = ",\n".join(f"({n}, 'it''s ), ({n}')" for n in range(2500))
    sample = dump(
        f"CREATE TABLE t (n, text); INSERT INTO t VALUES {rows};"
        "CREATE TABLE sums AS SELECT COUNT(*), SUM(n), MAX(text) FROM t;"
    )
    assert sample.seed.rows["sums"] == [(2500, 3_123_750, "it's ), (999")]


def test_a_script_cannot_reach_other_files(dump, tmp_path):
    sample = dump(
        "CREATE TABLE t (a); INSERT INTO t VALUES ('x');\n"
        "ATTACH 'other.db' AS other; VACUUM INTO 'copy.db';\n.shell touch made\n"
    )
    assert sample.notes == ["Skipped statements: ATTACH other.db."]
    assert [path.name for path in tmp_path.iterdir()] == ["dump.sql"]


PG = "SET client_encoding = 'UTF8';\nCREATE TABLE t (a text, b text);\n"
SQL_SERVER = "USE [Depot];\nGO\nCREATE TABLE [dbo].[Crate] ([CrateId] INT NOT NULL);\nGO\n"
ENDLESS = "WITH n AS (SELECT 1 AS i UNION ALL SELECT i + 1 FROM n) SELECT MAX(i) FROM n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no table"),
        ("name,city\nAnn,Oslo\n", "holds no table"),
        (PG, "holds no rows. Pass --schema-only"),
        (PG + "COPY t (a, b) FROM stdin;\nx\ty\nx\t", "line 3: the COPY block has no end"),
        (PG + "\nINSERT INTO t VALUES ('x', 'y", "line 4: a quote or a comment is never closed"),
        (PG + "INSERT INTO t VALUES ('x', 'y'), ('x',", "line 3: a row's bracket is never closed"),
        (PG + "INSERT INTO t VALUES ('x', 'y', 'z');", "has 3 values for 2 columns"),
        (PG + "INSERT INTO u VALUES (1);", "for u, which the dump does not create"),
        ((PG + "INSERT INTO t VALUES ('é', 'y');").encode("latin-1"), "line 3: this is not UTF-8"),
        ((PG + "CREATE TABLE u (a text DEFAULT 'é');").encode("latin-1"), "this is not UTF-8"),
        ("CREATE TABLE t (a int DEFAULT f());", "^Pass --dialect postgres or .* sqlite, line 1: "),
        (SQL_SERVER, "^Convert dump.sql .* SQL Server, whose scripts are not supported"),
        ("CREATE TABLE a (n INT);\r\ngo\r\nCREATE TABLE b (n INT);\r\ngo\r\n", "SQL Server"),
        ("CREATE TABLE [dbo].[Crate] (Id INT);", "SQL Server"),
        ("CREATE TABLE t (a VARCHAR2(9 BYTE));", "Oracle"),
        (f"CREATE TABLE t AS {ENDLESS};", "line 1: interrupted"),
        (PG.encode("utf-16"), "UTF-16"),
        (gzip.compress(PG.encode(), mtime=0), "compressed"),
        (b"PGDMP\x01\x0e", "pg_restore"),
        (b"SQLite format 3\0" + bytes(200), "cannot be read"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_bad_input_names_its_cause(dump, monkeypatch, content, message):
    monkeypatch.setattr("fqg_gen.sources.sqlite_source._MAX_TICKS", 5)
    with pytest.raises(UsageError, match=message):
        dump(content)


@pytest.mark.parametrize("ending", ["", "\n"])
def test_a_short_copy_block_may_end_the_file(dump, ending):
    sample = dump(PG + "COPY t (a, b) FROM stdin;\nx\ty\nz\tw\n\\." + ending)
    assert sample.column("SELECT a FROM t") == ["x", "z"]


def test_a_negative_default_fills_its_column(dump):
    sample = dump(PG + "ALTER TABLE t ADD n int DEFAULT -1; INSERT INTO t (a) VALUES ('x');")
    assert sample.column("SELECT n FROM t") == [-1]


def test_a_type_with_no_name_is_text(dump):
    sample = dump(PG + """ALTER TABLE t ADD c ""; INSERT INTO t (c) VALUES ('x');""")
    assert sample.column("SELECT c FROM t") == ["x"]


def test_a_table_of_nothing_but_bytes_is_left_out(dump):
    sample = dump(
        "CREATE TABLE t (a); INSERT INTO t VALUES ('x');"
        "CREATE TABLE u (b); INSERT INTO u VALUES (x'00');"
    )
    assert list(sample.seed.tables) == ["t"]
    assert sample.notes == ["Left out binary columns: u.b."]


def test_rows_are_not_invented_from_labels_in_another_encoding(dump):
    content = "CREATE TABLE t (a enum('é'));".encode("latin-1")
    with pytest.raises(UsageError, match="this is not UTF-8"):
        dump(content, dialect="mysql", schema_only=True)


PRISMA = """
CREATE TABLE "club" ("id" UUID NOT NULL, CONSTRAINT "club_pkey" PRIMARY KEY ("id"));
ALTER TABLE "club" ADD COLUMN "closed_at" TIMESTAMPTZ(6), ADD COLUMN "motto" VARCHAR(200);"""
PRISMA_MYSQL = """
CREATE TABLE `club` (`id` VARCHAR(191) NOT NULL, `closed_at` DATETIME(3) NULL, `motto` TEXT,
    UNIQUE INDEX `by_motto`(`motto`), PRIMARY KEY (`id`)) DEFAULT CHARACTER SET utf8mb4;"""
SUPABASE = """
create table club (id uuid references auth.users on delete cascade primary key,
    closed_at timestamp with time zone default timezone('utc'::text, now()), motto text);
alter table club enable row level security;
create function public.greet() returns trigger as $$ begin return 'it''s'; end; $$ language plpgsql;
insert into storage.buckets (id, name) values ('avatars', 'avatars');"""


@pytest.mark.parametrize("script", [PRISMA, PRISMA_MYSQL, SUPABASE])
def test_a_migration_is_read_with_no_dialect_named(dump, script):
    tables = dump(script, schema_only=True).seed.tables
    assert {name: t.columns for name, t in tables.items()} == {"club": ("id", "closed_at", "motto")}


def test_a_script_that_sqlite_can_run_is_not_taken_for_another_dialect(dump):
    sample = dump(
        "CREATE TABLE t (id UUID, a VARCHAR2(9)); INSERT INTO t VALUES ('x', 'ready\nGO\n');"
        "UPDATE t SET id = 'y';"
    )
    assert sample.seed.rows == {"t": [("y", "ready\nGO\n")]}


@pytest.mark.parametrize(
    ("statement", "left"),
    [
        ("DROP TABLE old.dues", {"t": [("x", "y")], "fees": [(5,)]}),
        ("drop table if exists dues, gone, OLD.fees cascade", {"t": [("x", "y")]}),
        ("DROP SCHEMA old CASCADE", {"t": [("x", "y")]}),
        ("DROP TABLE IF EXISTS new.dues, fees, t", {"dues": [(4,)]}),
        ("DROP TABLE t, fees; CREATE TABLE t (c int)", {"dues": [(4,)], "t": []}),
        ("DROP TABLE dues, fees; ALTER TABLE t DROP COLUMN a", {"t": [("y",)]}),
    ],
)
def test_what_is_dropped_is_gone(dump, statement, left):
    sample = dump(
        f"{PG}CREATE TABLE old.dues (n int); CREATE TABLE old.fees (n int);"
        "INSERT INTO t VALUES ('x', 'y'); INSERT INTO dues VALUES (4); INSERT INTO fees VALUES (5);"
        f"{statement};"
    )
    assert sample.seed.rows == left


def test_a_dropped_partition_does_not_take_its_table_along(dump):
    sample = dump(
        f"{PG}CREATE TABLE t1 PARTITION OF t DEFAULT; INSERT INTO t VALUES ('x', 'y');"
        "DROP TABLE t1;"
    )
    assert sample.seed.rows == {"t": [("x", "y")]}
    assert "Skipped statements: DROP TABLE t1." in sample.notes
