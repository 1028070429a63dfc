"""Opens a SQLite database or script, and reads its schema."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, groupby
from pathlib import Path

from sqlglot.errors import SqlglotError

from fqg_gen.env import lexer
from fqg_gen.sources import ddl
from fqg_gen.sources.schema import Column, Kind, Link, Notes, Table
from fqg_gen.sources.statements import Statement, Unreadable, note_skipped

_KINDS: dict[str, Kind] = {
    "BOOL": "boolean",
    "DATETIME|TIMESTAMP": "timestamp",
    "DATE": "date",
    "CHAR|CLOB|TEXT": "text",
    "INT": "integer",
    "BLOB|BINARY|IMAGE": "binary",
    "REAL|FLOA|DOUB|NUM|DEC|MONEY": "real",
}
_SCHEMA = re.compile(r"(create\s+(table|(unique\s+)?index)|alter\s+table|drop\s+table)\b", re.I)
_ROWS = re.compile(r"(insert|replace|update|delete|with)\b", re.I)
_INTERNAL = re.compile(r"\w+\s+(into|from|table)\s+\W?sqlite_", re.I)
_VALUES = re.compile(r"(insert|replace)[^']{1,9999}?\bvalues\b", re.I)
_BATCH = re.compile(r"""(?:\s*\((?:[^'"()]++|'[^']*+')*+\)\s*,){1000}""")
_MAX_TICKS = 2000  # Of 100,000 instructions each, for one statement.
_MAX_PAGES = 4_000_000
_MAX_VALUE_BYTES = 100_000_000


def open_database(path: Path, header: bytes) -> sqlite3.Connection:
    # Even a reader leaves two files beside a database in WAL mode, unless told that it is at rest.
    at_rest = header[18:19] == b"\x02" and not Path(f"{path.resolve()}-wal").exists()
    uri = f"{path.resolve().as_uri()}?mode=ro{'&immutable=1' if at_rest else ''}"
    connection = sqlite3.connect(uri, uri=True)
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def scratch_database() -> sqlite3.Connection:
    """A database in a temporary file, which SQLite removes itself."""
    connection = sqlite3.connect("", isolation_level=None)
    connection.text_factory = lambda text: text.decode(errors="replace")
    connection.executescript(f"PRAGMA max_page_count = {_MAX_PAGES}; BEGIN")
    connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MAX_VALUE_BYTES)
    return connection


def run_script(
    connection: sqlite3.Connection, script: Iterable[Statement], notes: Notes, *, rows: bool
) -> None:
    """Run the statements that make tables and rows, as they are written."""
    ticks = count()
    connection.set_progress_handler(lambda: next(ticks) > _MAX_TICKS, 100_000)
    # Newer SQLite shells write control characters this way.
    connection.create_function("unistr", 1, _unistr)
    for line, text, _ in script:
        is_rows = _ROWS.match(text)
        if _INTERNAL.match(text) or (is_rows and not rows):
            continue
        if not is_rows and not _SCHEMA.match(text):
            note_skipped(text, notes)
            continue
        ticks = count()
        try:
            for part in _in_batches(text):
                connection.execute(part)
        except (sqlite3.Error, UnicodeError) as error:
            raise Unreadable(line, error) from None
    connection.set_progress_handler(None, 0)


def _in_batches(statement: str) -> Iterator[str]:
    """SQLite compiles a whole INSERT at once, which takes over a kilobyte for each row."""
    is_long = len(statement) > 10_000 and "conflict" not in statement[-2000:].lower()
    start = _VALUES.match(statement) if is_long else None
    head, at = (start[0], start.end()) if start else ("", 0)
    while start and (batch := _BATCH.match(statement, at)):
        yield head + batch[0][:-1]
        at = batch.end()
    yield head + statement[at:]


def _unistr(text: str) -> str:
    return re.sub(r"\\(\\|u?([0-9a-fA-F]{4}))", lambda m: chr(int(m[2] or "5c", 16)), text)


def read_tables(connection: sqlite3.Connection, notes: Notes) -> list[Table]:
    objects = connection.execute(
        "SELECT type, name, sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_*' ORDER BY rowid"
    ).fetchall()
    kinds = {row[1]: row[2] for row in connection.execute("PRAGMA table_list")}
    tables = []
    for kind, name, sql in objects:
        if kind in ("view", "trigger"):
            notes.add(f"Left out {kind}s", name)
        elif kind == "table" and kinds[name] != "table":
            notes.add("Left out virtual tables and their storage", name)
        elif kind == "table":
            tables.append(_table(connection, name, sql))
    return tables


def _table(connection: sqlite3.Connection, name: str, sql: str) -> Table:
    def pragma(what: str, of: str = name) -> list[sqlite3.Row]:
        return connection.execute(f"PRAGMA {what}({lexer.quote(of)})").fetchall()

    info = pragma("table_xinfo")
    table = Table(name, [Column(c[1], _kind(c[2]), bool(c[3])) for c in info])
    table.key = tuple(c[1] for c in sorted(info, key=lambda c: c[5]) if c[5])
    for _, index, unique, origin, partial in pragma("index_list"):
        columns = tuple(column[2] for column in pragma("index_info", index))
        if unique and origin != "pk" and not partial and all(columns):
            table.uniques.append(columns)
    keys = sorted(pragma("foreign_key_list"), key=lambda key: (-key[0], key[1]))
    for _, group in groupby(keys, key=lambda key: key[0]):
        parts = list(group)
        targets = tuple(part[4] for part in parts if part[4])
        table.links.append(Link(tuple(part[3] for part in parts), parts[0][2], targets))
    # The choices only make invented rows more lifelike, so a table is fine without them.
    with suppress(SqlglotError, RecursionError):
        for column, choices in ddl.checked_choices(sql, "sqlite"):
            if found := table.column(column):
                found.choices = choices
    return table


def _kind(declared: str) -> Kind:
    return next((k for words, k in _KINDS.items() if re.search(words, declared.upper())), "text")
