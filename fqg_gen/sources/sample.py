"""Reads a source, whatever its form, and gives a small seed that stands for it."""

import re
import sqlite3
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from fqg_gen.challenge.problems import suggest
from fqg_gen.errors import UsageError
from fqg_gen.seeding import SeededRandom, digest
from fqg_gen.sources import sqlite_source
from fqg_gen.sources.clean_rows import clean_rows
from fqg_gen.sources.kept_tables import tidy
from fqg_gen.sources.schema import Notes, Table
from fqg_gen.sources.seed_script import seed_sql
from fqg_gen.sources.server_dump import ServerDump
from fqg_gen.sources.slicer import Slicer
from fqg_gen.sources.statements import NOT_UTF8, Splitter, Unreadable

Dialect = Literal["sqlite", "postgres", "mysql"]

_HEAD = 1 << 18
_SQLITE = b"SQLite format 3\0"
_OTHER_FORMS = {
    b"PGDMP": "is in pg_dump's custom format. Make it plain with `pg_restore -f dump.sql FILE`",
    b"\x1f\x8b": "is compressed. Unpack it first",
    b"PK\x03\x04": "is a zip archive. Unpack it first",
    b"\xff\xfe": "is UTF-16 text. Convert it to UTF-8, for example with iconv",
    b"\xfe\xff": "is UTF-16 text. Convert it to UTF-8, for example with iconv",
}
# What only that dialect's dumps have. The earliest sign decides, as rows can hold any text.
_SIGNS: dict[Dialect, bytes] = {
    "sqlite": rb"^PRAGMA |\bAUTOINCREMENT\b|^CREATE TABLE \[",
    "postgres": rb"^-- PostgreSQL|^SET (client_encoding|search_path|statement_timeout)|^\\c"
    rb"|FROM stdin;|\b(BIG)?SERIAL (NOT|PRIMARY)|^ALTER TABLE ONLY|\bAS IDENTITY\b",
    "mysql": rb"^-- (MySQL|MariaDB)|^/\*!|\bENGINE ?=|\bAUTO_INCREMENT\b|^USE \S+;",
}


class Sample(NamedTuple):
    seed_sql: str
    tables: int
    rows: int
    notes: list[str]


@dataclass(frozen=True)
class Source:
    """A SQLite database or a SQL dump. With `schema_only`, none of its rows is read."""

    path: Path
    dialect: Dialect | None = None
    schema_only: bool = False

    def __post_init__(self) -> None:
        if self.dialect not in (None, *get_args(Dialect)):
            hint = suggest(str(self.dialect), get_args(Dialect))
            raise UsageError(f"There is no dialect {self.dialect!r}. {hint}")
        if not self.path.is_file():
            raise UsageError(f"There is no file {self.path}. Give a SQLite database or a SQL dump.")

    def sample(self, seed: int) -> Sample:
        notes, rng = Notes(), SeededRandom(digest("sample", seed))
        with ExitStack() as stack:
            try:
                connection, tables = self._open(stack, notes)
                slicer = Slicer(connection, tables, rng)
                tables = tidy(tables, lambda *link: self.schema_only or slicer.holds(*link), notes)
                data = {} if self.schema_only else slicer.slice(tables)
            except sqlite3.Error as error:
                raise UsageError(f"{self.path} cannot be read: {error}.") from None
            except UnicodeError:
                raise UsageError(f"{self.path} cannot be read: {NOT_UTF8}.") from None
        if not tables:
            raise UsageError(f"{self.path} holds no table. Give a SQLite database or a SQL dump.")
        if self.schema_only:
            from fqg_gen.sources.invented_rows import invent  # Faker is slow to import.

            data = invent(tables, rng)
        clean_rows(tables, data, rng, Notes() if self.schema_only else notes)
        tables = [table for table in tables if table.columns]
        data = {table.name: data[table.name] for table in tables}
        if not any(data.values()):
            raise UsageError(
                f"{self.path} holds no rows. Pass --schema-only to have some invented."
            )
        for table in tables:
            if not data[table.name]:
                notes.add("Found no rows in", table.name)
        sql = seed_sql(tables, data)
        if re.search("[\udc80-\udcff]", sql):  # Undecodable bytes, from the labels of an enum.
            raise UsageError(f"{self.path} cannot be read: {NOT_UTF8}.")
        return Sample(sql, len(tables), sum(map(len, data.values())), notes.lines())

    def _open(self, stack: ExitStack, notes: Notes) -> tuple[sqlite3.Connection, list[Table]]:
        with self.path.open("rb") as file:
            head = file.read(_HEAD)
        for magic, advice in _OTHER_FORMS.items():
            if head.startswith(magic):
                raise UsageError(f"{self.path} {advice}.")
        if not head.startswith(_SQLITE):
            connection = stack.enter_context(closing(sqlite_source.scratch_database()))
            return connection, self._load(connection, self.dialect or _dialect_of(head), notes)
        if self.dialect not in (None, "sqlite"):
            raise UsageError(f"{self.path} is a SQLite database. Drop --dialect.")
        connection = stack.enter_context(closing(sqlite_source.open_database(self.path, head)))
        return connection, sqlite_source.read_tables(connection, notes)

    def _load(self, connection: sqlite3.Connection, dialect: Dialect, notes: Notes) -> list[Table]:
        # mysqldump writes binary values as raw bytes in the middle of its text.
        with self.path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
            script, rows = Splitter(file, dialect), not self.schema_only
            try:
                if dialect != "sqlite":
                    return ServerDump(connection, dialect, notes).load(script, rows=rows)
                sqlite_source.run_script(connection, script, notes, rows=rows)
            except Unreadable as error:
                hint = " If that is the wrong dialect, name the right one with --dialect."
                reason = str(error).rstrip(".")
                stop = "" if reason.endswith("?") else "."
                raise UsageError(f"{self.path}, read as {dialect}, {reason}{stop}{hint}") from None
        return sqlite_source.read_tables(connection, notes)


def _dialect_of(head: bytes) -> Dialect:
    found = {name: re.search(signs, head, re.I | re.M) for name, signs in _SIGNS.items()}
    places = {name: match.start() for name, match in found.items() if match}
    # SQLite cannot add a constraint, and PostgreSQL's reader takes standard SQL.
    plain: Dialect = "postgres" if re.search(rb"(?i)\bADD CONSTRAINT\b", head) else "sqlite"
    return min(places, key=places.__getitem__, default=plain)
