"""Takes a few rows of each table: some parents with several children each, and all they refer to.

A query scans a table at most once and returns a bounded number of rows, so no index is needed.
"""

import sqlite3
from collections.abc import Iterable
from itertools import cycle
from typing import Any

from fqg_gen.env.lexer import quote
from fqg_gen.seeding import SeededRandom
from fqg_gen.sources.schema import Data, Link, Names, Record, Table, cells, parents_first

# How many children the parents get, in turn. Tasks of each complexity need other sizes.
FAMILY_SIZES = (4, 3, 5, 2, 6, 3)
_PLAIN_ROWS = 8
_CANDIDATES = 16
_MAX_FETCHED = 3000
_MAX_ROUNDS = 12
_MAX_OFFSET = 5000
_MAX_CELL = 1000


class Slicer:
    def __init__(
        self, connection: sqlite3.Connection, tables: list[Table], rng: SeededRandom
    ) -> None:
        self._connection, self._rng = connection, rng
        self._tables = {table.name: table for table in tables}
        self._rows: dict[str, dict[tuple[Any, ...], Record]] = {name: {} for name in self._tables}

    def holds(self, table: Table, link: Link) -> bool:
        """Whether the table's first rows all find a parent by this link."""
        first = self._select(table, link.columns, f"LIMIT {_CANDIDATES * 4}")
        keys = {key for row in first if None not in (key := cells(row, link.columns))}
        found = self._matching(self._tables[link.parent], link.targets, keys, link.targets)
        return bool(keys) and len({cells(row, link.targets) for row in found}) == len(keys)

    def slice(self, tables: list[Table]) -> Data:
        for table in parents_first(tables):
            window = self._window(table)
            for link in table.links:
                self._add(table, self._families(table, link, window))
            if len(window) <= _CANDIDATES:  # That is the whole table.
                self._add(table, window)
            elif len(self._rows[table.name]) < _PLAIN_ROWS:
                self._add(table, window[:_PLAIN_ROWS])
        asked: dict[tuple[str, Names], set[tuple[Any, ...]]] = {}
        # A chain of rows that each refer to the one before could be as long as the table.
        for _ in range(_MAX_ROUNDS):
            for table in reversed(parents_first(tables)):
                for link in table.links:
                    done = asked.setdefault((link.parent, link.targets), set())
                    keys = {cells(row, link.columns) for row in self._rows[table.name].values()}
                    parent = self._tables[link.parent]
                    self._add(parent, self._matching(parent, link.targets, keys - done))
                    done |= keys
        return {table.name: list(self._rows[table.name].values()) for table in tables}

    def _window(self, table: Table) -> list[Record]:
        """Some rows from a seeded place near the table's start."""
        head = f"SELECT 1 FROM {quote(table.name)} LIMIT {_MAX_OFFSET}"
        (size,) = self._connection.execute(f"SELECT COUNT(*) FROM ({head})").fetchone()
        offset = self._rng.below(max(size - _CANDIDATES * 4, 0) + 1, table.name)
        return self._select(table, (), f"LIMIT {_CANDIDATES * 4} OFFSET {offset}")

    def _families(self, table: Table, link: Link, window: list[Record]) -> list[Record]:
        """Parents that are in the slice already go first, so that chains run on."""
        ours = [cells(row, link.targets) for row in self._rows[link.parent].values()]
        others = list(dict.fromkeys(cells(row, link.columns) for row in window))
        keys = [*ours[:_CANDIDATES], *others[:_CANDIDATES]]
        families: dict[tuple[Any, ...], list[Record]] = {key: [] for key in keys}
        for row in self._matching(table, link.columns, keys):
            families.setdefault(cells(row, link.columns), []).append(row)
        ranked = sorted(filter(None, families.values()), key=lambda rows: len(rows) < 2)
        chosen = zip(ranked[: max(7 - len(table.links), 3)], cycle(FAMILY_SIZES))
        return [row for rows, size in chosen for row in rows[:: len(rows) // size or 1][:size]]

    def _add(self, table: Table, rows: list[Record]) -> None:
        for row in rows:
            self._rows[table.name].setdefault(cells(row, table.key) or tuple(row.values()), row)

    def _matching(
        self, table: Table, columns: Names, keys: Iterable[tuple[Any, ...]], wanted: Names = ()
    ) -> list[Record]:
        keys = sorted((key for key in keys if None not in key), key=repr)
        if not keys:
            return []
        marks = ", ".join([f"({', '.join('?' * len(columns))})"] * len(keys))
        # Naming the collation spares SQLite one that only the source's own program defines.
        names = ", ".join(f"{quote(column)} COLLATE BINARY" for column in columns)
        where = f"WHERE ({names}) IN (VALUES {marks}) LIMIT {_MAX_FETCHED}"
        return self._select(table, wanted, where, [cell for key in keys for cell in key])

    def _select(
        self, table: Table, names: Names, rest: str, args: Iterable[Any] = ()
    ) -> list[Record]:
        names = names or tuple(column.name for column in table.columns)
        sql = f"SELECT {', '.join(map(quote, names))} FROM {quote(table.name)} {rest}"
        return [
            {
                n: c[:_MAX_CELL] if isinstance(c, str | bytes) else c
                for n, c in zip(names, row, strict=True)
            }
            for row in self._connection.execute(sql, tuple(args))
        ]
