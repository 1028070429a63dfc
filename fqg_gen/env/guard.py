"""The limits of the sandbox, and a connection on which they are set."""

import sqlite3
import time
import weakref
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from fqg_gen.env.functions import MAX_VALUE_BYTES, Closing, replace_functions
from fqg_gen.errors import UsageError

LOWEST_SQLITE = (3, 40)
MAX_INSTRUCTIONS = 2_000_000
MAX_SECONDS = 5
MAX_ROWS = 20_000
MAX_RESULT_BYTES = 8_000_000
MAX_PAGES = 2048
_TICK = 1000
_QUICK = 0.02
LIMITS = {
    sqlite3.SQLITE_LIMIT_ATTACHED: 0,
    sqlite3.SQLITE_LIMIT_COLUMN: 200,
    sqlite3.SQLITE_LIMIT_COMPOUND_SELECT: 200,
    sqlite3.SQLITE_LIMIT_EXPR_DEPTH: 200,
    sqlite3.SQLITE_LIMIT_LENGTH: MAX_VALUE_BYTES,
    sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH: 200,
    sqlite3.SQLITE_LIMIT_VDBE_OP: 500_000,
}
MAX_COMPILE_EVENTS = 50_000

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


@dataclass
class Access:
    """What statements touch, in lower case. A whole row is the column ''."""

    reads: set[tuple[str, str]] = field(default_factory=set)
    updates: set[tuple[str, str]] = field(default_factory=set)
    inserts: set[str] = field(default_factory=set)
    deletes: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, parts: Iterable["Access"]) -> "Access":
        total = cls()
        for part in parts:
            total.reads |= part.reads
            total.updates |= part.updates
            total.inserts |= part.inserts
            total.deletes |= part.deletes
        return total

    @property
    def written(self) -> set[str]:
        return self.inserts | self.deletes | {table for table, _ in self.updates}


class Guard:
    """The state of a connection's callbacks. `actions` is None while our own SQL runs."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = weakref.proxy(connection)
        self.actions: frozenset[int] | None = None
        self.access: Access | None = None
        self.written: set[str] = set()  # By any statement compiled to be run, cascades included.
        self.events = self.ticks = 0
        self.started = self.deadline = 0.0
        self.refused = False  # SQLite reports an exception in a callback as a refusal too.

    def authorize(
        self, action: int, a: str | None, b: str | None, schema: str | None, _: object
    ) -> int:
        if self.actions is None:
            return sqlite3.SQLITE_OK
        self.events += 1
        if self.events > MAX_COMPILE_EVENTS or (schema == "temp" and action not in _READ):
            self.refused = True
            return sqlite3.SQLITE_DENY
        if self.access is not None:
            self._record(self.access, action, (a or "").lower(), (b or "").lower())
        elif action not in _READ:
            self.written.add((a or "").lower())
        if action in self.actions:
            allowed = action != sqlite3.SQLITE_FUNCTION or b not in _DENIED_FUNCTIONS
        elif action == sqlite3.SQLITE_PRAGMA:
            allowed = a in _SCHEMA_PRAGMAS
        else:
            # Reported when json_each and its like are first used. SQLite refuses a real update.
            allowed = action == sqlite3.SQLITE_UPDATE and a == "sqlite_master"
        self.refused |= not allowed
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
            self.started, self.deadline = time.monotonic(), 0.0
        # The thread's own clock is a system call, so quick statements leave it alone.
        if not self.deadline and time.monotonic() > self.started + _QUICK:
            self.deadline = time.thread_time() + MAX_SECONDS
        # SQLite has no memory limit for one connection. A sort holds at most the rows made times
        # their size, so the longer a statement runs, the shorter the values that it may make.
        if self.ticks > 20 and self.actions is not _BUILD:
            longest = max(MAX_VALUE_BYTES * 20 // self.ticks, 400)
            self.connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, longest)
        late = bool(self.deadline) and time.thread_time() > self.deadline
        over = late or self.ticks * _TICK > MAX_INSTRUCTIONS
        self.refused |= over
        return over


class Connection(Closing):
    guard: Guard
    receipt: object = False
    """What its pool gave the last borrower."""
    views: str | None = None
    """Their SQL, once it has been looked up."""
    schema: str | None = None
    """Likewise that of all tables, views and indexes, as a JSON list."""


def check_sqlite() -> None:
    if sqlite3.sqlite_version_info < LOWEST_SQLITE:
        raise UsageError(
            f"fqg-gen needs SQLite {'.'.join(map(str, LOWEST_SQLITE))} or newer, and this Python "
            f"has {sqlite3.sqlite_version}. Use a Python that brings its own, such as one from "
            "uv, conda-forge or python.org."
        )


def connect(image: bytes | None) -> Connection:
    check_sqlite()
    connection = sqlite3.connect(
        ":memory:", isolation_level=None, check_same_thread=False, factory=Connection
    )
    if image:
        connection.deserialize(image)
    connection.executescript(
        "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA journal_mode = MEMORY;"
        f"PRAGMA max_page_count = {MAX_PAGES}"
    )
    for limit, value in LIMITS.items():
        connection.setlimit(limit, value)
    replace_functions(connection)
    connection.guard = Guard(connection)
    connection.set_progress_handler(connection.guard.tick, _TICK)
    connection.set_authorizer(connection.guard.authorize)
    return connection
