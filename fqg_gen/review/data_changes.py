"""Says how a challenge's data changed, apart from a mere renumbering of its surrogate keys."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from operator import eq
from typing import Any, NamedTuple

from fqg_gen.env import lexer
from fqg_gen.env.compare import tidy
from fqg_gen.env.database import Row
from fqg_gen.env.tables import Seed, Table
from fqg_gen.review.wording import literal

Renumbering = dict[Any, Any]
_MOST_MATCHED = 200


@dataclass(frozen=True)
class Likeness:
    """Compares an old value with a new one, given which keys became which."""

    keys: set[tuple[Any, Any]] = field(default_factory=set)

    def same(self, old: Any, new: Any) -> bool:
        if isinstance(old, dict) and isinstance(new, dict):
            return old.keys() == new.keys() and all(self.same(old[k], new[k]) for k in old)
        if isinstance(old, list) and isinstance(new, list):
            return len(old) == len(new) and all(map(self.same, old, new))
        if isinstance(old, dict | list) or isinstance(new, dict | list):
            return False
        return old == new or (old, new) in self.keys

    def same_bag(self, old: Any, new: Any) -> bool:
        """Like `same`, but a list may come in any order."""
        if not isinstance(old, list) or not isinstance(new, list):
            return self.same(old, new)
        return self.same(old, new) or self.same(sorted(old, key=repr), sorted(new, key=repr))

    def same_sql(self, old: str, new: str) -> bool:
        return old == new or self.same(_words(old), _words(new))


def _words(sql: str) -> list[Any]:
    return [
        int(t.text) if t.text.isdecimal() and len(t.text) < 20 else t.text
        for t in lexer.tokens(sql.strip().rstrip(";"))
    ]


class RowChanges(NamedTuple):
    changed: list[tuple[Row, Row]]
    added: list[Row]
    removed: list[Row]


def compare_rows(old: Sequence[Row], new: Sequence[Row], key: Sequence[int] = ()) -> RowChanges:
    """Rows go together by their key, or with none if at least half of their cells agree."""
    before, after = Counter(old), Counter(new)
    gone, come = list((before - after).elements()), list((after - before).elements())
    changed = []
    if key:
        by_key = {tuple(row[at] for at in key): row for row in gone}
        twins = ((by_key.pop(tuple(row[at] for at in key), None), row) for row in come)
        changed = [(twin, row) for twin, row in twins if twin]
    else:
        left = gone[:_MOST_MATCHED]
        for row in come[:_MOST_MATCHED]:
            shared = [sum(map(eq, row, other)) for other in left]
            if left and max(shared) >= len(row) // 2:
                changed.append((left.pop(shared.index(max(shared))), row))
    added = Counter(come) - Counter(row for _, row in changed)
    removed = Counter(gone) - Counter(row for row, _ in changed)
    return RowChanges(changed, list(added.elements()), list(removed.elements()))


class TableChanges(NamedTuple):
    table: Table
    rows: RowChanges

    @property
    def tally(self) -> str:
        counts = (f"{len(rows)} {word}" for word, rows in self.rows._asdict().items() if rows)
        return f"{self.table.name} ({', '.join(counts)})"

    def lines(self) -> Iterator[str]:
        name, columns = self.table.name, self.table.columns
        for old, new in self.rows.changed:
            same = [c for c, a, b in zip(columns, old, new, strict=True) if a == b]
            known_by = self._cells(new, self.table.key or same[:3])
            for column, was, now in zip(columns, old, new, strict=True):
                if was != now:
                    where = f"In {name}" + f", where {known_by}" * bool(known_by)
                    yield f"{where}, {column} changed from {_value(was)} to {_value(now)}"
        for word, rows in (("added to", self.rows.added), ("removed from", self.rows.removed)):
            yield from (f"A row was {word} {name}: {self._cells(row, columns)}" for row in rows)

    def _cells(self, row: Row, columns: Sequence[str]) -> str:
        return ", ".join(f"{c} = {_value(row[self.table.columns.index(c)])}" for c in columns)


def _value(cell: Any) -> str:
    return literal(tidy(cell), 80)


def compare_data(old: Seed, new: Seed) -> tuple[Likeness, list[TableChanges]]:
    """Which keys were renumbered, and how each table differs apart from that."""
    shared = [
        (table, new.tables[name])
        for name, table in old.tables.items()
        if name in new.tables and table.columns == new.tables[name].columns
    ]
    # The compiler keeps the order of keys, so the nth key became the nth.
    renumbered: dict[str, Renumbering] = {}
    for table, twin in shared:
        if table.has_rowid_key and twin.has_rowid_key:
            was, now = _values(old, table, table.key[0]), _values(new, twin, twin.key[0])
            # If a key is on both sides, then it must have kept its place.
            stay = set(was) & set(now)
            pairs = dict(zip(was, now, strict=False))
            if len(was) == len(now) and was != now and all(pairs[key] == key for key in stay):
                renumbered[table.name.lower()] = pairs
    found = []
    for table, twin in shared:
        maps = [_followed(old, new, table, twin, column, renumbered) for column in table.columns]
        before = [
            tuple(m.get(cell, cell) for m, cell in zip(maps, row, strict=True))
            for row in old.rows[table.name]
        ]
        rows = compare_rows(before, new.rows[twin.name], [*map(twin.columns.index, twin.key)])
        if any(rows):
            found.append(TableChanges(twin, rows))
    return Likeness({p for m in renumbered.values() for p in m.items() if p[0] != p[1]}), found


def _values(seed: Seed, table: Table, column: str) -> list[int]:
    index = table.columns.index(column)
    return sorted({row[index] for row in seed.rows[table.name] if isinstance(row[index], int)})


def _followed(
    old: Seed, new: Seed, table: Table, twin: Table, column: str, known: dict[str, Renumbering]
) -> Renumbering:
    """The renumbering that a column's values go through, if any."""
    if table.key == (column,) and table.name.lower() in known:
        return known[table.name.lower()]
    for link in table.foreign_keys:
        if link.column.lower() == column.lower():
            return known.get(link.parent.lower(), {})
    # A reference that is not declared shows in that one renumbering explains the whole column.
    was, now = _values(old, table, column), _values(new, twin, column)
    fits = (m for m in known.values() if was != now and [m.get(v) for v in was] == now)
    return next(fits, {})
