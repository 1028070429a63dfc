"""Scales a seed's amounts so that they still agree: equals stay equal, and totals still add up."""

from collections.abc import Collection, Iterator
from itertools import combinations, pairwise, product
from typing import Any

from fqg_gen.blueprint.keys import Column
from fqg_gen.env import allowance
from fqg_gen.env.play import Record
from fqg_gen.env.tables import Seed, Table, is_id

# An amount as a sum of others, each times a fixed number, such as a quantity or a rate.
Formula = tuple[tuple[float, float], ...]

_MOST_IN_A_SUBSET = 6


def places_of(cells: Collection[Any]) -> int:
    """How many decimal places these numbers have."""
    floats = [cell for cell in cells if isinstance(cell, float)]
    return max((next((n for n in range(4) if round(c, n) == c), 4) for c in floats), default=0)


class Amounts:
    def __init__(self, seed: Seed, columns: Collection[Column], stated: Collection[float]) -> None:
        """A `stated` number may be a threshold or a quotation, so no amount leaves or passes it."""
        self._seed, self._columns, self._stated = seed, columns, sorted({0, *stated})
        self._values = {c: sorted(filter(_is_number, set(seed.cells(*c)))) for c in columns}
        self._places: dict[float, int] = {}
        for values in sorted(self._values.values(), key=places_of, reverse=True):
            self._places |= dict.fromkeys(values, places_of(values))
        self._formulas: dict[float, Formula] = {}
        for table in seed.tables.values():
            self._find_formulas(table)

    def scaled(self, factor: float) -> dict[float, float] | None:
        """What each amount becomes. None if two in a column would meet or change places."""
        new: dict[float, float] = {}

        def scale(value: float) -> float:
            if value not in new:
                places = self._places[value]
                new[value] = moved = round(value * factor, places)
                if any(min(value, moved) <= n <= max(value, moved) for n in self._stated):
                    new[value] = value
                if (formula := self._formulas.get(value)) and value not in self._stated:
                    new[value] = round(sum(scale(part) * n for part, n in formula if n), places)
            return new[value]

        columns = ([*map(scale, values)] for values in self._values.values())
        return new if all(a < b for column in columns for a, b in pairwise(column)) else None

    def _find_formulas(self, table: Table) -> None:
        own = [column for column in table.columns if (table.name, column) in self._columns]
        children = [
            (child, _grouped(self._seed, child, link.column))
            for child in (self._seed.tables.values() if own and len(table.key) == 1 else ())
            for link in child.foreign_keys
            if link.parent.lower() == table.name.lower() and child.column(link.column)
        ]
        for row in _records(self._seed, table) if own else ():
            beside = [(row[column], 1.0) for column in own if _is_number(row[column])]
            found = [*map(tuple, zip(self._terms(table, row))), *_sums(beside)]
            for child, groups in children:
                lines = [self._terms(child, line) for line in groups.get(row[table.key[0]], ())]
                for terms in zip(*lines, strict=False):
                    found += [*_sums(terms), terms, *((*terms, extra) for extra in beside)]
            allowance.spend(len(found) // 200)
            for (value, _), formula in product(beside, found):
                total, parts = sum(part * n for part, n in formula), [p for p, _ in formula]
                if (
                    abs(total - value) <= 0.5001 / 10 ** max(self._places[value], 2)
                    and value not in parts
                ):
                    self._formulas.setdefault(value, formula)

    def _terms(self, table: Table, row: Record) -> list[tuple[float, float]]:
        """Each amount of a row, alone and times each of the row's other numbers."""
        cells = [(c, row[c] if _is_number(row[c]) else 0) for c in table.columns if not is_id(c)]
        amounts = [cell for column, cell in cells if (table.name, column) in self._columns]
        others = [cell for column, cell in cells if (table.name, column) not in self._columns]
        factors = [1, *others, *(percent / 100 for percent in others)]
        return [(a, n) if a else (0, 0) for a in amounts for n in factors]


def _sums(terms: Collection[tuple[float, float]]) -> Iterator[Formula]:
    if len(terms) <= _MOST_IN_A_SUBSET:
        for size in range(2, len(terms) + 1):
            yield from combinations(terms, size)


def _is_number(cell: Any) -> bool:
    return isinstance(cell, int | float) and 0 < abs(cell) < 1e12


def _records(seed: Seed, table: Table) -> list[Record]:
    return [dict(zip(table.columns, row, strict=True)) for row in seed.rows[table.name]]


def _grouped(seed: Seed, table: Table, column: str) -> dict[Any, list[Record]]:
    groups: dict[Any, list[Record]] = {}
    for row in _records(seed, table):
        groups.setdefault(row[table.column(column) or ""], []).append(row)
    return groups
