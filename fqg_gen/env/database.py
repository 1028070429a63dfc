"""An in-memory SQLite database for untrusted SQL: no files, bounded work, bounded memory."""

import math
import re
import sqlite3
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import count
from operator import itemgetter
from typing import Any, NamedTuple

from fqg_gen.env import allowance, lexer
from fqg_gen.env.functions import MAX_VALUE_BYTES
from fqg_gen.env.guard import (
    HOLDOUT,
    MAX_COMPILE_EVENTS,
    MAX_HEAP_BYTES,
    MAX_RESULT_BYTES,
    MAX_ROWS,
    QUERY,
    SEED,
    TOOL,
    Access,
    Script,
    connect,
    may_explode,
)
from fqg_gen.env.pool import Pool, pool_of
from fqg_gen.errors import FQGError
from fqg_gen.memory import cached

Row = tuple[Any, ...]
_Statements = Iterable[tuple[int, str]]

_NAME = itemgetter(0)
_INFINITE = frozenset({math.inf, -math.inf})
_fresh_numbers = count()


class SQLError(FQGError):
    """SQLite or the sandbox refused a statement. `line` counts the script's lines before it."""

    line = 0


@dataclass(slots=True)
class Rows:
    columns: tuple[str, ...]
    rows: list[Row]
    changed: int | None = None  # None if no statement could write.
    plain: bool = True  # Whether JSON can hold every cell.


class _Traits(NamedTuple):
    verb: str
    may_explode: bool
    reads_history: bool  # Of the connection, which a borrowed one has from earlier episodes.


@cached(2048)
def _traits(sql: str) -> _Traits:
    history = re.search(r"(?i)last_insert_rowid|changes\W*\(|sqlite_stmt", sql)
    return _Traits(lexer.verb(sql), may_explode(sql), history is not None)


class Database:
    """A private copy of an image, or an empty database.

    Opening a connection and compiling its statements costs more than a whole episode. So with
    `borrow`, the copy is a transaction on a used connection, which is rolled back and handed on
    when this object goes. Where that would show, it moves to a connection of its own.
    """

    def __init__(self, image: bytes | None = None, *, borrow: bool = False) -> None:
        self._image = image
        self._pool: Pool | None = None
        self._writes: list[tuple[_Statements, Mapping[str, Any], Script]] = []
        self.changed = False
        pool = pool_of(image) if borrow and image else None
        self._connection = pool.lend() if pool else connect(image)
        self._pool = pool

    def __del__(self, exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        if exiting():  # Bound early, as the module's names may be gone by then.
            return
        # A connection is in a cycle with its statement cache, so it would wait for the collector.
        try:
            if self._pool:
                self._pool.take_back(self._connection)
            else:
                self._connection.close()
        except (sqlite3.Error, AttributeError):
            return  # Already collected, or never opened.

    def image(self) -> bytes:
        if self._pool is not None and self._image and not self.changed:
            return self._image
        self._stop_borrowing()
        return self._connection.serialize() if self.own("PRAGMA page_count")[0][0] else b""

    def still_has(self, image: bytes, table: str) -> bool:
        """Whether a table, named in lower case, is sure to be as it is in this image."""
        return table not in self._connection.guard.written and self._image == image

    def define(self, name: str, arguments: int, function: Callable[..., Any]) -> None:
        self._stop_borrowing()
        self._connection.create_function(name, arguments, function, deterministic=True)

    def own(self, sql: str, args: Iterable[Any] = ()) -> list[Row]:
        """Run a statement of ours, outside the guard. On a borrowed copy it must only read."""
        return self._connection.execute(sql, tuple(args)).fetchall()

    def query(self, sql: str, args: Mapping[str, Any] | None = None) -> Rows:
        """Run one read-only query."""
        if _traits(sql).reads_history:
            self._stop_borrowing()
        self._connection.guard.ticks = 0
        return self._run(sql, args or {}, QUERY)

    def transact(self, statements: list[str], args: Mapping[str, Any]) -> Rows:
        """Run a tool's statements, all or none, and return the last one's rows."""
        if len(statements) == 1 and _traits(statements[0]).verb == "select":
            return self.query(statements[0], args)
        writes = False
        for verb, _, reads_history in map(_traits, statements):
            writes = writes or verb != "select"
            if reads_history:
                self._stop_borrowing()
        found = self._atomically([(0, sql) for sql in statements], args, TOOL)
        return found if writes else replace(found, changed=None)

    def run_script(self, script: str, allowed: Script) -> None:
        self._stop_borrowing()
        self._atomically(lexer.statements(script), {}, allowed)

    def access(self, sql: str, allowed: Script = TOOL) -> Access:
        """Compile a statement without running it, and say what it touches."""
        guard = self._connection.guard
        guard.access = access = Access()
        guard.ticks = 0
        try:
            args = {t.text[1:]: None for t in lexer.tokens(sql) if t.kind == "param"}
            # The authorizer does not see a statement that is cached, so make this one new.
            self._run(sql, args, allowed, f"EXPLAIN /*{next(_fresh_numbers)}*/ ")
        finally:
            guard.access = None
        return access

    def _stop_borrowing(self) -> None:
        if self._pool is not None:
            self._pool.take_back(self._connection)
            self._pool, self._connection = None, connect(self._image)
            for write in self._writes:
                self._atomically(*write)

    def _atomically(
        self, statements: _Statements, args: Mapping[str, Any], allowed: Script
    ) -> Rows:
        connection = self._connection
        before = connection.total_changes
        last = Rows((), [])
        connection.guard.ticks = 0
        if self._pool is not None and not connection.in_transaction:
            connection.execute("BEGIN")
        connection.execute("SAVEPOINT call")
        line = 0
        try:
            for line, sql in statements:  # noqa: B007
                last = self._run(sql, args, allowed)
            connection.execute("RELEASE call")
        except sqlite3.IntegrityError as error:  # A deferred foreign key.
            self._undo()
            raise SQLError(str(error)) from None
        except BaseException as error:
            self._undo()
            if isinstance(error, SQLError):
                error.line = line
            raise
        last.changed = connection.total_changes - before
        self.changed = self.changed or last.changed > 0
        if self._pool is not None:
            self._writes.append((statements, dict(args), allowed))
        return last

    def _undo(self) -> None:
        if self._pool is None:
            self._connection.rollback()
        elif self._connection.in_transaction:
            self._connection.execute("ROLLBACK TO call")
            self._connection.execute("RELEASE call")
        else:  # Some errors roll back the whole transaction, with the earlier calls.
            self._stop_borrowing()

    def _run(self, sql: str, args: Mapping[str, Any], allowed: Script, prefix: str = "") -> Rows:
        # This check also keeps a cached write, which is not authorised again, from a query's place.
        verb, explosive, _ = _traits(sql)
        if verb not in allowed.verbs:
            found = verb[:30].upper() or "an empty statement"
            raise SQLError(f"{found} is not allowed here, only {', '.join(allowed.verbs).upper()}")
        connection = self._connection
        if explosive:
            connection.execute(f"PRAGMA hard_heap_limit = {MAX_HEAP_BYTES}")
        guard = connection.guard
        guard.actions, guard.events, ticks = allowed.actions, 0, guard.ticks
        cursor = connection.cursor()
        try:
            cursor.execute(prefix + sql, args)
            return Rows((), []) if prefix or cursor.description is None else _fetch(cursor)
        except (sqlite3.Error, OverflowError, UnicodeError, MemoryError) as error:
            raise SQLError(self._explain(error)) from None
        finally:
            cursor.close()
            guard.actions = None
            if guard.ticks:
                connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
            allowance.spend(1 + guard.ticks - ticks + guard.events // 50)

    def _explain(self, error: Exception) -> str:
        code = getattr(error, "sqlite_errorcode", None)
        too_much = (
            code == sqlite3.SQLITE_INTERRUPT or self._connection.guard.events > MAX_COMPILE_EVENTS
        )
        if too_much or isinstance(error, MemoryError):
            return "the statement needs more work than the limit allows"
        if code == sqlite3.SQLITE_FULL:
            return "the database would grow past its size limit"
        return str(error)[:300]


def _fetch(cursor: sqlite3.Cursor) -> Rows:
    columns = tuple(map(_NAME, cursor.description))
    rows: list[Row] = []
    characters, plain = 0, True
    for row in cursor:
        rows.append(row)
        for cell in row:
            if type(cell) is str:
                characters += len(cell)
            elif type(cell) is bytes:
                characters, plain = characters + len(cell), False
            elif cell in _INFINITE:
                plain = False
        if len(rows) > MAX_ROWS or characters + 8 * len(rows) * len(row) > MAX_RESULT_BYTES:
            raise SQLError(f"the result passes {MAX_ROWS:,} rows or {MAX_RESULT_BYTES:,} bytes")
    # A play keeps its results, so the memory that they take counts as work: a unit a kilobyte.
    if kilobytes := (characters + 100 * len(rows) * len(columns)) // 1000:
        allowance.spend(kilobytes)
    return Rows(columns, rows, None, plain)


@cached(256)
def seed_image(seed_sql: str, holdout: str = "") -> bytes:
    """The database that a seed builds, changed by a holdout script if one is given."""
    database = Database(seed_image(seed_sql) if holdout else None)
    database.run_script(holdout or seed_sql, HOLDOUT if holdout else SEED)
    image = database.image()
    allowance.spend(len(image) // 10_000)
    return image
