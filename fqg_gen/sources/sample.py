"""Reads a source, whatever its form, and gives a small seed that stands for it."""

import re
import sqlite3
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, get_args

from fqg_gen.challenge.problems import suggest
from fqg_gen.errors import UsageError
from fqg_gen.seeding import SeededRandom, digest
from fqg_gen.sources import sqlite_source
from fqg_gen.sources.clean_rows import clean_rows
from fqg_gen.sources.dialects import Dialect as Dialect
from fqg_gen.sources.dialects import guess_dialects, has_batches, unsupported_maker
from fqg_gen.sources.kept_tables import tidy
from fqg_gen.sources.personal import mentions_someone, personal_sort
from fqg_gen.sources.schema import Data, Notes, Table
from fqg_gen.sources.secrets import remove_secrets
from fqg_gen.sources.seed_script import seed_sql
from fqg_gen.sources.server_dump import ServerDump
from fqg_gen.sources.slicer import Slicer
from fqg_gen.sources.stand_ins import values_of
from fqg_gen.sources.statements import NOT_UTF8, Splitter, Unreadable

_HEAD = 1 << 18
_SQLITE = b"SQLite format 3\0"
_OTHER_FORMS = {
    b"PGDMP": "is in pg_dump's custom format. Make it plain with `pg_restore -f dump.sql FILE`",
    b"\x1f\x8b": "is compressed. Unpack it first",
    b"PK\x03\x04": "is a zip archive. Unpack it first",
    b"\xff\xfe": "is UTF-16 text. Convert it to UTF-8, for example with iconv",
    b"\xfe\xff": "is UTF-16 text. Convert it to UTF-8, for example with iconv",
}
_Opened = tuple[sqlite3.Connection, list[Table], Notes]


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
    mask: bool = False

    def __repr__(self) -> str:
        """An unfinished run is known by this, so it reads as it did before there was a mask."""
        fields = f"path={self.path!r}, dialect={self.dialect!r}, schema_only={self.schema_only}"
        return f"Source({fields}{', mask=True' * self.mask})"

    def __post_init__(self) -> None:
        if self.dialect not in (None, *get_args(Dialect)):
            hint = suggest(str(self.dialect), get_args(Dialect))
            raise UsageError(f"There is no dialect {self.dialect!r}. {hint}")
        if not self.path.is_file():
            raise UsageError(f"There is no file {self.path}. Give a SQLite database or a SQL dump.")

    def sample(self, seed: int) -> Sample:
        rng = SeededRandom(digest("sample", seed))
        with ExitStack() as stack:
            try:
                connection, tables, notes = self._open(stack)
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
        else:
            self._protect(tables, data, rng, notes)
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

    def _protect(self, tables: list[Table], data: Data, rng: SeededRandom, notes: Notes) -> None:
        """This comes before long texts are cut, as a part of a secret no longer looks like one."""
        remove_secrets(tables, data, rng, notes)
        columns = [(values, personal_sort(values)) for values in values_of(tables, data)]
        if self.mask:
            from fqg_gen.sources.masking import mask  # Faker is slow to import.

            mask(columns, rng, notes)
            return
        for values, sort in columns:
            if sort or any(map(mentions_someone, values.texts)):
                what = "Pass --mask (in a pack, `mask: true`) to replace what looks personal in"
                notes.add(what, str(values))

    def _open(self, stack: ExitStack) -> _Opened:
        with self.path.open("rb") as file:
            head = file.read(_HEAD)
        for magic, advice in _OTHER_FORMS.items():
            if head.startswith(magic):
                raise UsageError(f"{self.path} {advice}.")
        if not head.startswith(_SQLITE):
            return self._open_script(stack, head.decode("utf-8-sig", errors="replace"))
        if self.dialect not in (None, "sqlite"):
            raise UsageError(f"{self.path} is a SQLite database. Drop --dialect.")
        connection = stack.enter_context(closing(sqlite_source.open_database(self.path, head)))
        notes = Notes()
        return connection, sqlite_source.read_tables(connection, notes), notes

    def _open_script(self, stack: ExitStack, head: str) -> _Opened:
        for dialect in [self.dialect] if self.dialect else guess_dialects(head):
            connection = stack.enter_context(closing(sqlite_source.scratch_database()))
            notes, tables, reason = Notes(), [], ""
            try:
                tables = [] if has_batches(head) else self._load(connection, dialect, notes)
            except Unreadable as error:
                reason = str(error).rstrip(".")
            if not tables and (maker := unsupported_maker(head)):
                raise UsageError(
                    f"Convert {self.path} to SQLite, PostgreSQL or MySQL. It is written for "
                    f"{maker}, whose scripts are not supported."
                )
            if not reason:
                return connection, tables, notes
        others = " or ".join(f"--dialect {name}" for name in get_args(Dialect) if name != dialect)
        remedy = f"Pass {others}, or mend the file"
        if self.dialect or dialect != "sqlite":
            remedy = f"Mend the file, or pass {others}"
        stop = "" if reason.endswith("?") else "."
        raise UsageError(f"{remedy}. {self.path}, read as {dialect}, {reason}{stop}")

    def _load(self, connection: sqlite3.Connection, dialect: Dialect, notes: Notes) -> list[Table]:
        # mysqldump writes binary values as raw bytes in the middle of its text.
        with self.path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
            script, rows = Splitter(file, dialect), not self.schema_only
            if dialect != "sqlite":
                return ServerDump(connection, dialect, notes).load(script, rows=rows)
            sqlite_source.run_script(connection, script, notes, rows=rows)
        return sqlite_source.read_tables(connection, notes)
