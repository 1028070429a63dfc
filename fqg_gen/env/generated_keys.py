"""Names new rows by what they hold, since the keys that they get depend on the order of inserts."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from typing import Any

from fqg_gen.env.compare import same_row, unmatched
from fqg_gen.env.tables import Change, Seed, Snapshot
from fqg_gen.seeding import digest

_NewRow = tuple[str, Any]  # A table's name in lower case, and a generated key.
_Column = tuple[str, str]  # Likewise, and a column.
_DEEPEST_CHAIN = 4
# An amount can also depend on what came before, and must still be right.
_SERIAL = re.compile(r"(?i)(^|_)(line|seq|sequence|position|no|num|number|code|ref|reference)$")


def surplus(
    seed: Seed,
    data: Snapshot,
    allowed: Snapshot,
    repeated: Callable[[], Snapshot],
    ignore: Collection[str],
    tolerance: float,
) -> list[Change]:
    """The changes that `data` has and `allowed` lacks. `repeated` has the allowed writes twice."""

    def beyond(changes: list[Change], others: list[Change]) -> list[Change]:
        ours, theirs = Counter(changes), Counter(others)
        return unmatched(
            (ours - theirs).elements(),
            (theirs - ours).elements(),
            lambda a, b: a[:3] == b[:3] and same_row(a.values, b.values, tolerance),
        )

    unlike = [name for name in data if data[name] != allowed[name]]
    both = [seed.changes({name: rows[name] for name in unlike}, ignore) for rows in (data, allowed)]
    extra = beyond(*both)
    if all(change.action != "insert" for change in extra):
        return extra
    ours, theirs = (Counter(change[:3] for change in changes) for changes in both)
    if ours - theirs:  # No other key can excuse one change too many.
        return extra
    counting = _counters(seed, allowed, repeated())
    named = (_by_content(seed, seed.changes(rows, ignore), counting) for rows in (data, allowed))
    return extra if beyond(*named) else []


def _counters(seed: Seed, once: Snapshot, twice: Snapshot) -> set[_Column]:
    """The keys and serial numbers that a tool makes up: the same writes again give other ones."""
    found = set()
    for name, table in seed.tables.items():
        first = set(once[table.name]) - set(seed.rows[table.name])
        second = set(twice[table.name]) - set(once[table.name])
        links = {link.column.lower() for link in table.foreign_keys}
        grew = len(twice[table.name]) > len(once[table.name])
        for at, column in enumerate(table.columns if grew else ()):
            is_serial = (
                column in table.key or _SERIAL.search(column)
            ) and column.lower() not in links
            if is_serial and {row[at] for row in first}.isdisjoint(row[at] for row in second):
                found.add((name, column))
    return found


def _by_content(seed: Seed, changes: list[Change], counting: Collection[_Column]) -> list[Change]:
    """The changes, with each generated key, wherever it stands, replaced by a digest of its row."""
    new = _new_rows(seed, changes, counting)

    def cell(change: Change, column: str, value: Any) -> tuple[Any, _NewRow | None]:
        counts = change.action == "insert" and (change.table.lower(), column) in counting
        return None if counts else value, _target(seed, change, column, value, new)

    cells = [[cell(change, *pair) for pair in _pairs(change)] for change in changes]
    labels = dict.fromkeys(new, "")

    def spelt(at: int) -> tuple[Any, ...]:
        return tuple(labels[row] if row else value for value, row in cells[at])

    def label(at: int) -> str:
        values = (round(v + 0.0, 6) if isinstance(v, int | float) else v for v in spelt(at))
        return digest(changes[at][:3], *values)

    for _ in range(_DEEPEST_CHAIN):
        labels = {row: label(at) for row, at in new.items()}
    # Rows that hold the same are told apart by what refers to them.
    counts = Counter(labels.values())
    referrers: dict[_NewRow, list[str]] = {row: [] for row in new if counts[labels[row]] > 1}
    for at, row_cells in enumerate(cells):
        for _, row in row_cells:
            if row in referrers and at != new[row]:
                referrers[row].append(label(at))
    labels |= {row: digest(labels[row], sorted(others)) for row, others in referrers.items()}
    return [change._replace(values=spelt(at)) for at, change in enumerate(changes)]


def _pairs(change: Change) -> list[tuple[str, Any]]:
    return list(zip(change.columns, change.values, strict=True))


def _new_rows(
    seed: Seed, changes: list[Change], counting: Collection[_Column]
) -> dict[_NewRow, int]:
    """Where each is inserted. Keys that count on from the table's last are generated too."""
    found: dict[_NewRow, int] = {}
    for name, table in seed.tables.items():
        if len(table.key) != 1 or any(link.column in table.key for link in table.foreign_keys):
            continue
        keys = {
            dict(_pairs(change)).get(table.key[0]): at
            for at, change in enumerate(changes)
            if change[:2] == ("insert", table.name)
        }
        last = max(
            (k for k in seed.cells(table.name, table.key[0]) if isinstance(k, int)), default=0
        )
        counts_on = keys.keys() == set(range(last + 1, last + 1 + len(keys)))
        if counts_on or (name, table.key[0]) in counting:
            found |= {(name, key): at for key, at in keys.items() if key is not None}
    return found


def _target(
    seed: Seed, change: Change, column: str, value: Any, new: Collection[_NewRow]
) -> _NewRow | None:
    """The new row that a cell names, as its own key or as a reference, declared or not."""
    table = seed.tables[change.table.lower()]
    parents = [k.parent.lower() for k in table.foreign_keys if k.column.lower() == column.lower()]
    if not parents and (column,) == table.key:
        parents = [table.name.lower()]
    elif not parents and re.search(r"(?i)_id$", column):
        parents = [name for name in seed.tables if name != table.name.lower()]
    rows = [(name, value) for name in parents if (name, value) in new]
    stem = column.lower().removesuffix("_id")[:-1]
    rows = [row for row in rows if len(rows) == 1 or row[0].startswith(stem)]
    return rows[0] if len(rows) == 1 else None
