"""Makes rows fit for a seed: plain values, whole foreign keys, and ids that cannot be guessed."""

import math
import re
from itertools import count
from typing import Any

from fqg_gen.seeding import SeededRandom
from fqg_gen.sources.schema import (
    Column,
    Data,
    Link,
    Notes,
    Table,
    cells,
    keyed_columns,
    root_columns,
)

MAX_TEXT = 200
_FIRST_ID = 3001
_GUESSABLE = 20
_TRUTHS = {"t": 1, "true": 1, "f": 0, "false": 0}
_LOOSE_DATE = re.compile(r"^([0-9]{4})[/-]([0-9]{1,2})[/-]([0-9]{1,2})\b")


def clean_rows(tables: list[Table], data: Data, rng: SeededRandom, notes: Notes) -> None:
    for table in tables:
        keyed = keyed_columns(table, tables)
        for column in list(table.columns):
            _clean(table, column, data, column.name in keyed, notes)
        whole = [row for row in data[table.name] if None not in cells(row, table.key)]
        if len(whole) < len(data[table.name]):
            notes.add("Left out rows whose key is NULL", table.name)
        data[table.name] = whole
    for table in tables:
        for link in list(table.links):
            targets = [cells(row, link.targets) for row in data[link.parent]]
            targets = [target for target in targets if None not in target]
            if len(set(targets)) < len(targets):
                what = "Left out foreign keys whose target is not unique"
                notes.add(what, f"{table.name}.{'+'.join(link.columns)}")
                table.links.remove(link)
    # Dropping a row can leave others without their parent.
    while any([_reconnect(t, link, data, notes) for t in tables for link in t.links]):  # noqa: C419
        pass
    _renumber(tables, data, rng)


def _clean(table: Table, column: Column, data: Data, is_keyed: bool, notes: Notes) -> None:
    rows, name = data[table.name], column.name
    if not is_keyed and any(isinstance(row[name], bytes) for row in rows):
        notes.add("Left out binary columns", f"{table.name}.{name}")
        table.columns.remove(column)
        return
    for row in rows:
        row[name] = cell = _plain(row[name], column)
        if isinstance(cell, str) and len(cell) > MAX_TEXT and not is_keyed:
            notes.add(f"Cut text to {MAX_TEXT} characters", f"{table.name}.{name}")
            row[name] = cell[:MAX_TEXT]


def _plain(cell: Any, column: Column) -> Any:
    if isinstance(cell, bytes):
        return cell.hex()
    if isinstance(cell, float):
        return cell if math.isfinite(cell) else None
    if not isinstance(cell, str):
        return cell
    if column.kind == "boolean":
        return _TRUTHS.get(cell.lower(), cell)
    if column.kind in ("date", "timestamp"):
        return _LOOSE_DATE.sub(lambda m: f"{m[1]}-{m[2]:0>2}-{m[3]:0>2}", cell)
    return re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]", "", cell)


def _reconnect(table: Table, link: Link, data: Data, notes: Notes) -> bool:
    """Clear or drop the references that lead nowhere, and say whether any row changed."""
    # By text, as a column of one type may refer to one of another.
    targets = (cells(row, link.targets) for row in data[link.parent])
    parents = {tuple(map(str, target)): target for target in targets}
    fixed = any(c.required or c.name in table.key for c in table.columns if c.name in link.columns)
    kept, changed = [], False
    for row in data[table.name]:
        key = cells(row, link.columns)
        parent = key if None in key else parents.get(tuple(map(str, key)))
        if parent is None:
            what = "Left out rows" if fixed else "Set to NULL references"
            notes.add(
                f"{what} whose parent is missing or too far", f"{table.name}.{link.columns[0]}"
            )
            changed = True
        if parent is not None or not fixed:
            row.update(zip(link.columns, parent or [None] * len(key), strict=True))
            kept.append(row)
    data[table.name] = kept
    return changed


def _renumber(tables: list[Table], data: Data, rng: SeededRandom) -> None:
    """The compiler leaves an id alone if its number stands in any text, as small ones do."""
    texts = (
        c for rows in data.values() for row in rows for c in row.values() if isinstance(c, str)
    )
    mentioned = set(re.findall(r"[0-9]+", " ".join(texts)))
    numbers = (n for n in count(_FIRST_ID) if str(n) not in mentioned and not rng.below(3, "id", n))
    roots = root_columns(tables)
    fresh: dict[tuple[str, str], dict[int, int]] = {}
    for table in tables:
        if len(table.key) == 1 and not any(table.key[0] in k.columns for k in table.links):
            ids = [row[table.key[0]] for row in data[table.name]]
            is_whole = bool(ids) and all(isinstance(value, int) for value in ids)
            if is_whole and (table.key[0].lower().endswith("id") or min(ids) <= _GUESSABLE):
                fresh[table.name, table.key[0]] = dict(zip(sorted(ids), numbers, strict=False))
    for table in tables:
        for column in table.columns:
            root = roots[table.name, column.name]
            for row in data[table.name] if root in fresh else ():
                row[column.name] = fresh[root].get(row[column.name], row[column.name])
