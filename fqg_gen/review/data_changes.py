"""Tells a change of a challenge's data from a mere renumbering of its surrogate keys."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from fqg_gen.env import lexer
from fqg_gen.env.tables import Seed, Table

Renumbering = dict[Any, Any]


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


def compare_data(old: Seed, new: Seed) -> tuple[Likeness, list[str]]:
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
    notes = []
    for table, twin in shared:
        maps = [_followed(old, new, table, twin, column, renumbered) for column in table.columns]
        before = Counter(
            tuple(m.get(cell, cell) for m, cell in zip(maps, row, strict=True))
            for row in old.rows[table.name]
        )
        after = Counter(new.rows[twin.name])
        gone, come = (before - after).total(), (after - before).total()
        edited = min(gone, come)
        counts = {"changed": edited, "added": come - edited, "removed": gone - edited}
        if gone or come:
            notes.append(f"{table.name} ({', '.join(f'{n} {w}' for w, n in counts.items() if n)})")
    return Likeness({p for m in renumbered.values() for p in m.items() if p[0] != p[1]}), notes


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
