"""The tables of a database, their rows, and what changed between two states."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from fqg_gen.challenge.problems import brief
from fqg_gen.env.database import Database, Row, seed_image, size_of
from fqg_gen.env.lexer import quote
from fqg_gen.memory import cached

# Each table's rows, by the table's name.
Snapshot = dict[str, list[Row]]
# In the name of a column.
MONEY = re.compile(
    r"(?i)amount|price|cost|total|fee|salary|balance|budget|charge|deposit|paid|owed|cents|pence"
)


def is_id(column: str) -> bool:
    return bool(re.search(r"(^|_)(?i:id)$|[a-z]I[dD]$", column))


def snapshot_size(data: Snapshot) -> int:
    return sum(map(size_of, data.values()))


class ForeignKey(NamedTuple):
    column: str
    parent: str
    parent_column: str | None  # None stands for the parent's primary key.


@dataclass(frozen=True)
class Table:
    name: str
    sql: str
    columns: tuple[str, ...]  # Stored ones: a generated column is left out.
    types: tuple[str, ...]
    key: tuple[str, ...]
    foreign_keys: tuple[ForeignKey, ...]

    def column(self, name: str) -> str | None:
        """A column's name as it is declared, given in any case."""
        return next((c for c in self.columns if c.lower() == name.lower()), None)

    @cached_property
    def select(self) -> str:
        return f"SELECT {', '.join(map(quote, self.columns))} FROM {quote(self.name)} NOT INDEXED"

    @property
    def has_rowid_key(self) -> bool:
        """Whether SQLite numbers new rows itself."""
        return len(self.key) == 1 and self.types[self.columns.index(self.key[0])] == "INTEGER"


class Change(NamedTuple):
    action: str  # "insert", "update" or "delete"
    table: str
    columns: tuple[str, ...]
    values: Row  # For an update: the row's key, then the new value.


@dataclass(frozen=True)
class Seed:
    """A built seed. It is shared, so it is never changed."""

    image: bytes
    tables: dict[str, Table]  # By lower-case name, in the order of creation.
    views: dict[str, str]  # Each one's CREATE statement, by name.
    rows: Snapshot
    schema: tuple[str, ...]  # Every CREATE statement, in order.

    def find(self, dotted: str) -> tuple[Table, str] | None:
        """The table and column that `table.column` names."""
        name, _, column = dotted.rpartition(".")
        table = self.tables.get(name.lower())
        found = table.column(column) if table else None
        return (table, found) if table and found else None

    def cells(self, table: str, column: str) -> list[Any]:
        """A column's values, but for NULL."""
        index = self.tables[table.lower()].columns.index(column)
        return [row[index] for row in self.rows[table] if row[index] is not None]

    def snapshot(self, database: Database) -> Snapshot:
        written = database.written(self.image)
        return {
            table.name: database.own(table.select)
            if written is None or key in written
            else self.rows[table.name]
            for key, table in self.tables.items()
        }

    def changes(self, after: Snapshot, ignore: Collection[str] = ()) -> list[Change]:
        """How the tables in `after` differ from the seed, but for the ignored `table.column`s."""
        ignored = {name.lower() for name in ignore}
        return [
            change
            for table in self.tables.values()
            if table.name in after and self.rows[table.name] != after[table.name]
            for change in _changes(table, self.rows[table.name], after[table.name], ignored)
        ]

    def spell(self, change: Change) -> str:
        """One of its changes, for a person. An update shows the value that it replaces."""
        action, name, columns, values = change
        cells = [f"{c}={_literal(v)}" for c, v in zip(columns, values, strict=True)]
        if action != "update":
            return f"{name}: {'added' if action == 'insert' else 'removed'} {', '.join(cells)}"
        *key, column = map(self.tables[name.lower()].columns.index, columns)
        was = next(r[column] for r in self.rows[name] if tuple(r[i] for i in key) == values[:-1])
        edit = f"{columns[-1]} {_literal(was)} -> {_literal(values[-1])}"
        return f"{name} ({', '.join(cells[:-1])}): {edit}"


def _literal(value: Any) -> str:
    return "null" if value is None else brief(value, 80)


@cached(256, 48, size=lambda seed: len(seed.image) + snapshot_size(seed.rows))
def build_seed(seed_sql: str) -> Seed:
    image = seed_image(seed_sql)
    database = Database(image, borrow=True)
    tables, views = {}, {}
    objects = database.own(
        "SELECT type, name, sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_*' ORDER BY rowid"
    )
    for kind, name, sql in objects:
        if kind == "view":
            views[name] = sql
        elif kind == "table":
            info = database.own(f"PRAGMA table_info({quote(name)})")
            links = database.own(f"PRAGMA foreign_key_list({quote(name)})")
            tables[name.lower()] = Table(
                name,
                sql,
                columns=tuple(column[1] for column in info),
                types=tuple(column[2].upper() for column in info),
                key=tuple(c[1] for c in sorted(info, key=lambda c: c[5]) if c[5]),
                foreign_keys=tuple(ForeignKey(link[3], link[2], link[4]) for link in links),
            )
    rows = {table.name: database.own(table.select) for table in tables.values()}
    return Seed(image, tables, views, rows, tuple(o[2] for o in objects))


def _changes(table: Table, before: list[Row], after: list[Row], ignored: set[str]) -> list[Change]:
    kept = [i for i, c in enumerate(table.columns) if f"{table.name}.{c}".lower() not in ignored]
    columns = tuple(table.columns[i] for i in kept)
    if len(kept) < len(table.columns):
        before, after = ([tuple(r[i] for i in kept) for r in rows] for rows in (before, after))
    old, new = Counter(before), Counter(after)
    gone, come = list((old - new).elements()), list((new - old).elements())
    changes = []
    if table.key and set(table.key) <= set(columns):
        key = [columns.index(name) for name in table.key]
        was = {tuple(row[i] for i in key): row for row in gone}
        added = []
        for row in come:
            identity = tuple(row[i] for i in key)
            previous = was.pop(identity, None)
            if previous is None:
                added.append(row)
                continue
            changes += [
                Change("update", table.name, (*table.key, column), (*identity, value))
                for column, value, old_value in zip(columns, row, previous, strict=True)
                if value != old_value
            ]
        gone, come = list(was.values()), added
    changes += [Change("insert", table.name, columns, row) for row in come]
    return changes + [Change("delete", table.name, columns, row) for row in gone]
