"""An in-memory SQLite database for untrusted SQL: no files, bounded work, bounded memory."""

import re
import sqlite3
import threading
import time
import weakref
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, NamedTuple

from fqg_gen.env import allowance, lexer
from fqg_gen.errors import FQGError

Row = tuple[Any, ...]

MAX_INSTRUCTIONS = 2_000_000
MAX_SECONDS = 5
MAX_VALUE_BYTES = 20_000
MAX_ROWS = 20_000
MAX_RESULT_BYTES = 8_000_000
MAX_PAGES = 2048
_TICK = 1000
_LIMITS = {
    sqlite3.SQLITE_LIMIT_ATTACHED: 0,
    sqlite3.SQLITE_LIMIT_COLUMN: 200,
    sqlite3.SQLITE_LIMIT_COMPOUND_SELECT: 200,
    sqlite3.SQLITE_LIMIT_EXPR_DEPTH: 200,
    sqlite3.SQLITE_LIMIT_LENGTH: MAX_VALUE_BYTES,
    sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH: 200,
    sqlite3.SQLITE_LIMIT_VDBE_OP: 500_000,
}
# Queries that each name the last one twice grow without end while they are compiled, where no
# callback can stop them. Only the heap limit can, and that holds for the whole process and cannot
# be lifted. So it is set only once a statement comes that is nested enough to need it.
MAX_HEAP_BYTES = 400_000_000
_SAFE_GROWTH = 1e6
_MAX_COMPILE_EVENTS = 50_000

_READ = frozenset(
    {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}
)
_WRITE = _READ | {sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE}
_BUILD = _WRITE | {
    sqlite3.SQLITE_CREATE_TABLE,
    sqlite3.SQLITE_CREATE_VIEW,
    sqlite3.SQLITE_CREATE_INDEX,
    sqlite3.SQLITE_REINDEX,
}
_SCHEMA_PRAGMAS = {"table_info", "table_xinfo", "table_list", "foreign_key_list"} | {
    "index_list",
    "index_info",
    "index_xinfo",
}
_DENIED_FUNCTIONS = {"load_extension", "fts3_tokenizer"}


class Script(NamedTuple):
    """The statements that are allowed in one place."""

    verbs: tuple[str, ...]
    actions: frozenset[int]


QUERY = Script(("select",), _READ)
TOOL = Script(("select", "insert", "update", "delete"), _WRITE)
HOLDOUT = Script(("insert", "update", "delete"), _WRITE)
SEED = Script(("create table", "create view", "create index", "insert"), _BUILD)


class SQLError(FQGError):
    """SQLite or the sandbox refused a statement. `line` counts the script's lines before it."""

    line = 0


class Rows(NamedTuple):
    columns: tuple[str, ...]
    rows: list[Row]
    changed: int = 0


@dataclass
class Access:
    """What statements touch, in lower case. A whole row is the column ''."""

    reads: set[tuple[str, str]] = field(default_factory=set)
    updates: set[tuple[str, str]] = field(default_factory=set)
    inserts: set[str] = field(default_factory=set)
    deletes: set[str] = field(default_factory=set)


class _Guard:
    """The callbacks' state, apart from `Database` so that no cycle keeps a connection open."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = weakref.proxy(connection)
        self.actions: frozenset[int] | None = None
        self.access: Access | None = None
        self.events = self.ticks = 0
        self.deadline = 0.0

    def authorize(
        self, action: int, a: str | None, b: str | None, schema: str | None, _: object
    ) -> int:
        if self.actions is None:
            return sqlite3.SQLITE_OK
        self.events += 1
        if self.events > _MAX_COMPILE_EVENTS or (schema == "temp" and action not in _READ):
            return sqlite3.SQLITE_DENY
        if self.access is not None:
            self._record(self.access, action, (a or "").lower(), (b or "").lower())
        if action in self.actions:
            allowed = action != sqlite3.SQLITE_FUNCTION or b not in _DENIED_FUNCTIONS
        elif action == sqlite3.SQLITE_PRAGMA:
            allowed = a in _SCHEMA_PRAGMAS
        else:
            # Reported when json_each and its like are first used. SQLite refuses a real update.
            allowed = action == sqlite3.SQLITE_UPDATE and a == "sqlite_master"
        return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY

    @staticmethod
    def _record(access: Access, action: int, table: str, column: str) -> None:
        if action == sqlite3.SQLITE_READ:
            access.reads.add((table, column))
        elif action == sqlite3.SQLITE_UPDATE:
            access.updates.add((table, column))
        elif action == sqlite3.SQLITE_INSERT:
            access.inserts.add(table)
        elif action == sqlite3.SQLITE_DELETE:
            access.deletes.add(table)

    def tick(self) -> bool:
        if self.actions is None:
            return False
        self.ticks += 1
        if self.ticks == 1:
            self.deadline = time.thread_time() + MAX_SECONDS
        # SQLite has no memory limit for one connection. A sort holds at most the rows made times
        # their size, so the longer a statement runs, the shorter the values that it may make.
        if self.ticks > 20 and self.actions is not _BUILD:
            longest = max(MAX_VALUE_BYTES * 20 // self.ticks, 400)
            self.connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, longest)
        return self.ticks * _TICK > MAX_INSTRUCTIONS or time.thread_time() > self.deadline


class _Connection(sqlite3.Connection):
    """Can be weakly referenced, and closes when it is dropped."""

    def __del__(self) -> None:
        self.close()


class Database:
    """A private copy of an image, or an empty database."""

    def __init__(self, image: bytes | None = None) -> None:
        # The authorizer runs only when a statement is compiled, so none may be cached.
        self._connection = connection = sqlite3.connect(
            ":memory:",
            isolation_level=None,
            cached_statements=0,
            check_same_thread=False,
            factory=_Connection,
        )
        if image:
            connection.deserialize(image)
        connection.executescript(
            "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA journal_mode = MEMORY;"
            f"PRAGMA max_page_count = {MAX_PAGES}"
        )
        for limit, value in _LIMITS.items():
            connection.setlimit(limit, value)
        # One call of these can run for minutes, and a call cannot be interrupted.
        for name in ("printf", "format"):
            self.define(name, -1, _printf)
        for name, strip in (("trim", str.strip), ("ltrim", str.lstrip), ("rtrim", str.rstrip)):
            self.define(name, 2, partial(_trim, strip))
        self._guard = _Guard(connection)
        connection.set_progress_handler(self._guard.tick, _TICK)
        connection.set_authorizer(self._guard.authorize)

    @property
    def changes(self) -> int:
        """Rises with every row changed, also one that was rolled back."""
        return self._connection.total_changes

    def image(self) -> bytes:
        return self._connection.serialize() if self.own("PRAGMA page_count")[0][0] else b""

    def define(self, name: str, arguments: int, function: Callable[..., Any]) -> None:
        self._connection.create_function(name, arguments, function, deterministic=True)

    def own(self, sql: str, args: Iterable[Any] = ()) -> list[Row]:
        """Run a statement of ours, outside the guard."""
        return self._connection.execute(sql, tuple(args)).fetchall()

    def query(self, sql: str, args: Mapping[str, Any] | None = None) -> Rows:
        """Run one read-only query."""
        return self._run(sql, args or {}, QUERY)

    def transact(self, statements: list[str], args: Mapping[str, Any]) -> Rows:
        """Run a tool's statements, all or none, and return the last one's rows."""
        if len(statements) == 1 and lexer.verb(statements[0]) == "select":
            return self._run(statements[0], args, QUERY)
        return self._atomically([(0, sql) for sql in statements], args, TOOL)

    def run_script(self, script: str, allowed: Script) -> None:
        self._atomically(lexer.statements(script), {}, allowed)

    def access(self, sql: str, allowed: Script = TOOL) -> Access:
        """Compile a statement without running it, and say what it touches."""
        self._guard.access = access = Access()
        try:
            args = {t.text[1:]: None for t in lexer.tokens(sql) if t.kind == "param"}
            self._run(sql, args, allowed, explain=True)
        finally:
            self._guard.access = None
        return access

    def _atomically(
        self, statements: Iterable[tuple[int, str]], args: Mapping[str, Any], allowed: Script
    ) -> Rows:
        before = self.changes
        last = Rows((), [])
        self._guard.ticks = 0
        self._connection.execute("BEGIN")
        try:
            for line, sql in statements:
                try:
                    last = self._run(sql, args, allowed, fresh=False)
                except SQLError as error:
                    error.line = line
                    raise
            self._connection.execute("COMMIT")
        except sqlite3.IntegrityError as error:  # A deferred foreign key.
            raise SQLError(str(error)) from None
        finally:
            if self._connection.in_transaction:
                self._connection.execute("ROLLBACK")
        return last._replace(changed=self.changes - before)

    def _run(
        self,
        sql: str,
        args: Mapping[str, Any],
        allowed: Script,
        *,
        explain: bool = False,
        fresh: bool = True,
    ) -> Rows:
        if lexer.verb(sql) not in allowed.verbs:
            found = lexer.verb(sql)[:30].upper() or "an empty statement"
            raise SQLError(f"{found} is not allowed here, only {', '.join(allowed.verbs).upper()}")
        if _may_explode(sql):
            self._connection.execute(f"PRAGMA hard_heap_limit = {MAX_HEAP_BYTES}")
        guard = self._guard
        guard.actions, guard.events = allowed.actions, 0
        if fresh:
            guard.ticks = 0
        ticks = guard.ticks
        cursor = self._connection.cursor()
        try:
            cursor.execute("EXPLAIN " + sql if explain else sql, args)
            columns = tuple(column[0] for column in cursor.description or ())
            return Rows(columns, [] if explain else _fetch(cursor))
        except (sqlite3.Error, OverflowError, UnicodeError, MemoryError) as error:
            raise SQLError(self._explain(error)) from None
        finally:
            cursor.close()
            guard.actions = None
            if guard.ticks:
                self._connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
            allowance.spend(1 + guard.ticks - ticks + guard.events // 50)

    def _explain(self, error: Exception) -> str:
        code = getattr(error, "sqlite_errorcode", None)
        too_much = code == sqlite3.SQLITE_INTERRUPT or self._guard.events > _MAX_COMPILE_EVENTS
        if too_much or isinstance(error, MemoryError):
            return "the statement needs more work than the limit allows"
        if code == sqlite3.SQLITE_FULL:
            return "the database would grow past its size limit"
        return str(error)[:300]


@lru_cache(maxsize=512)
def _may_explode(sql: str) -> bool:
    """Each layer of a query can repeat the one below at most once for every two characters."""
    layers = min(len(re.findall(r"(?i)\bselect\b", sql)), 20) or 1
    growth: float = (len(sql) / 2 / layers) ** layers
    return growth > _SAFE_GROWTH or lexer.verb(sql) == "create view"


def _fetch(cursor: sqlite3.Cursor) -> list[Row]:
    rows: list[Row] = []
    size = 0
    while batch := cursor.fetchmany(8):
        rows += batch
        if len(batch) < 8:
            break
        size += sum(len(c) if isinstance(c, str | bytes) else 8 for row in batch for c in row)
        if len(rows) > MAX_ROWS or size > MAX_RESULT_BYTES:
            raise SQLError(f"the result passes {MAX_ROWS:,} rows or {MAX_RESULT_BYTES:,} bytes")
    return rows


_local = threading.local()


def call_builtin(name: str, *args: Any) -> Any:
    """Call SQLite's own version of a function that has been replaced."""
    if not hasattr(_local, "connection"):
        _local.connection = sqlite3.connect(
            ":memory:", check_same_thread=False, factory=_Connection
        )
        _local.connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
    marks = ", ".join("?" * len(args))
    return _local.connection.execute(f"SELECT {name}({marks})", args).fetchone()[0]


def _printf(*args: Any) -> Any:
    template = args[0].decode() if args and isinstance(args[0], bytes) else str(args[:1])
    flags = "".join(re.findall(r"%([^a-zA-Z%]*)", template))
    widths = [a for a in args[1:] if "*" in flags]
    too_wide = any(abs(call_builtin("round", a or 0)) > MAX_VALUE_BYTES for a in widths)
    if too_wide or re.search(r"%[^a-zA-Z%]*[0-9]{5}", template):
        raise OverflowError  # SQLite reports this as a value that is too big.
    return call_builtin("printf", *args)


def _trim(strip: Callable[[str, str], str], text: Any, characters: Any) -> str | None:
    if text is None or characters is None:
        return None
    text, characters = (
        v if isinstance(v, str) else call_builtin("replace", v, " ", " ")
        for v in (text, characters)
    )
    return strip(text, "".join(set(characters)))


@lru_cache(maxsize=256)
def seed_image(seed_sql: str, holdout: str = "") -> bytes:
    """The database that a seed builds, changed by a holdout script if one is given."""
    database = Database(seed_image(seed_sql) if holdout else None)
    database.run_script(holdout or seed_sql, HOLDOUT if holdout else SEED)
    return database.image()
