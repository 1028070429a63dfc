"""An in-memory SQLite database for untrusted SQL: no files, bounded work, bounded memory."""

import json
import math
import re
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count
from operator import itemgetter
from typing import Any, NamedTuple

from fqg_gen.env import allowance, growth, lexer
from fqg_gen.env.functions import MAX_VALUE_BYTES, take_failure
from fqg_gen.env.guard import (
    HOLDOUT,
    MAX_COMPILE_EVENTS,
    MAX_RESULT_BYTES,
    MAX_ROWS,
    QUERY,
    SEED,
    TOOL,
    Access,
    Connection,
    Guard,
    Script,
    connect,
)
from fqg_gen.env.pool import Pool, pool_of
from fqg_gen.errors import FQGError
from fqg_gen.memory import cached

Row = tuple[Any, ...]
_Statements = Iterable[tuple[int, str]]

_NAME = itemgetter(0)
_INFINITE = frozenset({math.inf, -math.inf})
_fresh_numbers = count()
_SCHEMA = (
    "SELECT sql FROM sqlite_master WHERE sql NOT NULL AND name NOT GLOB 'sqlite_*' ORDER BY rowid"
)
_VIEWS = "SELECT name, sql FROM sqlite_master WHERE type = 'view'"
TOO_MUCH = "the statement needs more work than the limit allows"
_STOPPED = (sqlite3.SQLITE_INTERRUPT, sqlite3.SQLITE_AUTH)
_OUR_FAULTS = (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_INTERNAL)


class SQLError(FQGError):
    """SQLite or the sandbox refused a statement. `line` counts the script's lines before it."""

    line = 0


@dataclass(slots=True)
class Rows:
    columns: tuple[str, ...]
    rows: list[Row]
    changed: int | None = None  # None if no statement could write.
    plain: bool = True  # Whether JSON can hold every cell.
    next_page: int | None = None


class _Traits(NamedTuple):
    verb: str
    reads_history: bool  # Of the connection, which a borrowed one has from earlier episodes.


@cached(2048)
def _traits(sql: str) -> _Traits:
    history = re.search(r"(?i)last_insert_rowid|changes\W*\(|sqlite_stmt", sql)
    return _Traits(lexer.verb(sql), history is not None)


class Database:
    """A private copy of an image, or an empty database.

    Opening a connection and compiling its statements costs more than a whole episode. So with
    `borrow`, the copy is a transaction on a used connection. It can let go of that at any time, and
    makes its writes again if it needs one later. Where borrowing would show, it has its own.
    """

    def __init__(
        self, image: bytes | Callable[[], bytes] | None = None, *, borrow: bool = False
    ) -> None:
        """Given a function, it holds the image only while it has a connection."""
        self._source = image
        self._borrows = self._remembers = borrow
        self._writes: list[tuple[_Statements, Mapping[str, Any], Script]] = []
        self.changed = self._trying = False
        self._open: Connection | None = None
        self._pool: Pool | None = None
        self._receipt: object = None

    def __del__(self, exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        if exiting():  # Bound early, as the module's names may be gone by then.
            return
        # A connection is in a cycle with its statement cache, so it would wait for the collector.
        try:
            self._let_go()
        except (sqlite3.Error, AttributeError):
            return  # Already collected, or never made.

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_open": None, "_pool": None, "_receipt": None}

    def release(self) -> None:
        """Hold no connection until one is needed again."""
        if self._remembers:
            self._let_go()

    def _let_go(self) -> None:
        connection, pool, self._open, self._pool = self._open, self._pool, None, None
        self._receipt = pool.take_back(connection) if pool and connection else None
        if connection and not pool:
            connection.close()

    @property
    def _image(self) -> bytes | None:
        return self._source() if callable(self._source) else self._source

    def _connect(self) -> Connection:
        image = self._image
        self._pool = pool_of(image) if self._borrows and image else None
        self._open, intact = (
            self._pool.lend(self._receipt) if self._pool else (connect(image), False)
        )
        try:
            for write in () if intact else self._writes:
                self._apply(*write)
        except BaseException as error:
            self._let_go()
            self._receipt = None
            if isinstance(error, SQLError):
                raise FQGError(f"An earlier write could not be made again: {error}.") from None
            raise
        return self._open

    def image(self) -> bytes:
        if self._borrows and not self.changed and (image := self._image):
            return image
        self._stop_borrowing()
        connection = self._open or self._connect()
        return connection.serialize() if self.own("PRAGMA page_count")[0][0] else b""

    def written(self, image: bytes) -> set[str] | None:
        """The tables, in lower case, that may differ from this image. None if any may."""
        return (self._open or self._connect()).guard.written if self._image == image else None

    def define(self, name: str, arguments: int, function: Callable[..., Any]) -> None:
        self._stop_borrowing()
        self._remembers = False
        connection = self._open or self._connect()
        connection.create_function(name, arguments, function, deterministic=True)

    def own(self, sql: str, args: Iterable[Any] = ()) -> list[Row]:
        """Run a statement of ours, outside the guard. On a borrowed copy it must only read."""
        return (self._open or self._connect()).execute(sql, tuple(args)).fetchall()

    def query(self, sql: str, args: Mapping[str, Any] | None = None) -> Rows:
        """Run one read-only query."""
        if _traits(sql).reads_history:
            self._stop_borrowing()
        (self._open or self._connect()).guard.ticks = 0
        return self._run(sql, args or {}, QUERY)

    def transact(self, statements: list[str], args: Mapping[str, Any]) -> Rows:
        """Run a tool's statements, all or none, and return the last one's rows."""
        if len(statements) == 1 and _traits(statements[0]).verb == "select":
            return self.query(statements[0], args)
        writes = False
        for verb, reads_history in map(_traits, statements):
            writes = writes or verb != "select"
            if reads_history:
                self._stop_borrowing()
        found = self._atomically([(0, sql) for sql in statements], args, TOOL)
        return found if writes else replace(found, changed=None)

    def run_script(self, script: str, allowed: Script) -> None:
        self._stop_borrowing()
        self._atomically(list(lexer.statements(script)), {}, allowed)

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Whatever is written in the block is undone after it. Blocks do not nest."""
        self._stop_borrowing()
        connection = self._open or self._connect()
        self._remembers, self._trying, changed = False, True, self.changed
        connection.execute("BEGIN")
        try:
            yield
        finally:
            connection.rollback()
            self._trying, self.changed = False, changed

    def access(self, sql: str, allowed: Script = TOOL) -> Access:
        """Compile a statement without running it, and say what it touches."""
        guard = (self._open or self._connect()).guard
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
        self._borrows = False
        if self._pool is not None:
            self._let_go()

    def _atomically(
        self, statements: _Statements, args: Mapping[str, Any], allowed: Script
    ) -> Rows:
        last = self._apply(statements, args, allowed)
        self.changed = self.changed or bool(last.changed)
        if self._remembers:
            self._writes.append((statements, dict(args), allowed))
        return last

    def _apply(self, statements: _Statements, args: Mapping[str, Any], allowed: Script) -> Rows:
        connection = self._open or self._connect()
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
            self._undo(connection)
            raise SQLError(str(error)) from None
        except BaseException as error:
            self._undo(connection)
            if isinstance(error, SQLError):
                error.line = line
            raise
        last.changed = connection.total_changes - before
        return last

    def _undo(self, connection: Connection) -> None:
        if self._pool is None and not self._trying:
            connection.rollback()
            connection.schema = None
        elif connection.in_transaction:
            connection.execute("ROLLBACK TO call")
            connection.execute("RELEASE call")
        elif self._trying:  # Some errors roll back the whole transaction, with the earlier calls.
            connection.execute("BEGIN")
        else:
            self._stop_borrowing()

    def _run(self, sql: str, args: Mapping[str, Any], allowed: Script, prefix: str = "") -> Rows:
        # This check also keeps a cached write, which is not authorised again, from a query's place.
        verb = _traits(sql).verb
        if verb not in allowed.verbs:
            found = verb[:30].upper() or "an empty statement"
            raise SQLError(f"{found} is not allowed here, only {', '.join(allowed.verbs).upper()}")
        connection = self._open or self._connect()
        if connection.views is None:
            connection.views = ";".join(sql for _, sql in self.own(_VIEWS))
        if growth.may_grow(sql, connection.views) and self._grows(sql):
            raise SQLError(TOO_MUCH)
        guard = connection.guard
        guard.actions, guard.events, guard.refused, ticks = allowed.actions, 0, False, guard.ticks
        cursor = connection.cursor()
        try:
            cursor.execute(prefix + sql, args)
            rows = Rows((), []) if prefix or cursor.description is None else _fetch(cursor)
        except (sqlite3.Error, OverflowError, UnicodeError, MemoryError) as error:
            guard.actions = None
            raise self._blame(error, sql, guard) from None
        finally:
            cursor.close()
            guard.actions = None
            if guard.ticks:
                connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
            allowance.spend(1 + guard.ticks - ticks + guard.events // 50)
        if verb.startswith("create"):
            connection.schema = None
        if verb == "create view" or (connection.views and verb == "create table"):
            # A view is compiled whenever its columns are asked for, which no text need show.
            connection.views = None
            if self._grows(*(f"SELECT * FROM {lexer.quote(n)}" for n, _ in self.own(_VIEWS))):
                raise SQLError(TOO_MUCH)
        return rows

    def _grows(self, *statements: str) -> bool:
        connection = self._open or self._connect()
        if connection.schema is None:
            connection.schema = json.dumps([sql for (sql,) in self.own(_SCHEMA)])
        return growth.grows(connection.schema, json.dumps(statements))

    def _blame(self, error: Exception, sql: str, guard: Guard) -> BaseException:
        """`SQLError` if the statement is at fault. A failure of ours must not pass for that."""
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if failure := take_failure():
            return failure
        if isinstance(error, MemoryError):
            # SQLite says the same when a statement passes its limit on compiled size.
            return SQLError(TOO_MUCH) if self._grows(sql) else error
        stopped = code in _STOPPED or str(error).startswith("not authorized to use function")
        if code in _OUR_FAULTS or (stopped and not guard.refused):
            return FQGError(
                f"SQLite was interrupted or failed, through no fault of the SQL: {error}."
            )
        if code == sqlite3.SQLITE_INTERRUPT or guard.events > MAX_COMPILE_EVENTS:
            return SQLError(TOO_MUCH)
        if code == sqlite3.SQLITE_FULL:
            return SQLError("the database would grow past its size limit")
        return SQLError(str(error)[:300])


def size_of(rows: list[Row]) -> int:
    """About how many bytes they take."""
    return sum(len(c) + 60 if isinstance(c, str | bytes) else 40 for row in rows for c in row)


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


@cached(256, 32, size=len)
def seed_image(seed_sql: str, holdout: str = "") -> bytes:
    """The database that a seed builds, changed by a holdout script if one is given."""
    database = Database(seed_image(seed_sql) if holdout else None)
    database.run_script(holdout or seed_sql, HOLDOUT if holdout else SEED)
    image = database.image()
    allowance.spend(len(image) // 10_000)
    return image
