"""Puts invented values in the place of real ones.

A stand-in is drawn when its value is first met, and never computed from it. So whoever knows the
seed and guesses a value has nothing to check the guess against.
"""

import re
import string
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

from fqg_gen.blueprint.planner.words import words
from fqg_gen.english import singular
from fqg_gen.seeding import SeededRandom
from fqg_gen.sources.schema import Column, Data, Record, Table, root_columns

_PLAIN_TRIES = 300


@dataclass
class Values:
    """A column, with the cells of all the foreign keys that lead to it."""

    table: Table
    column: Column
    places: list[tuple[Record, str]]

    def __str__(self) -> str:
        return f"{self.table.name}.{self.column.name}"

    @property
    def noun(self) -> str:
        return singular(words(self.table.name))

    @property
    def words(self) -> str:
        return words(self.column.name)

    @property
    def texts(self) -> list[str]:
        return [text for row, name in self.places if (text := _text(row[name])).strip()]

    def mostly(self, test: Callable[[str], object]) -> bool:
        texts = set(self.texts)
        return 2 * sum(bool(test(text)) for text in texts) > len(texts)

    def rewrite(self, change: Callable[[str], str]) -> bool:
        """Say whether any cell changed. A whole number stays one if it can."""
        changed = False
        for row, name in self.places:
            text = _text(row[name])
            if text.strip() and (new := change(text)) != text:
                is_whole = isinstance(row[name], int) and re.fullmatch("[1-9][0-9]{0,17}", new)
                row[name], changed = int(new) if is_whole else new, True
        return changed


def values_of(tables: list[Table], data: Data) -> Iterator[Values]:
    roots = root_columns(tables)
    places: dict[tuple[str, str], list[tuple[Record, str]]] = {}
    for (name, column), root in roots.items():
        places.setdefault(root, []).extend((row, column) for row in data[name])
    for table in tables:
        for own in list(table.columns):
            if found := places.get((table.name, own.name)):
                yield Values(table, own, found)


def _text(cell: Any) -> str:
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return "" if cell is None else cell.hex() if isinstance(cell, bytes) else str(cell)


class StandIns:
    """Equal values get the same one, and different values different ones."""

    def __init__(self, rng: SeededRandom, real: list[str]) -> None:
        self.random = Random(rng.seed)
        self.given: dict[str, str] = {}
        self._taken = {text.lower() for text in real}

    def of(self, real: str, draw: Callable[[], str]) -> str:
        if real not in self.given:
            drawn = (draw() + str(n) * (n > _PLAIN_TRIES) for n in count())
            self.given[real] = next(text for text in drawn if text.lower() not in self._taken)
            self._taken.add(self.given[real].lower())
        return self.given[real]

    def scrambled(self, real: str) -> str:
        """Other digits and letters in the same form."""
        is_hex = re.fullmatch("[0-9a-fA-F-]{16,}", real) and not real.replace("-", "").isdigit()

        def other(match: re.Match[str]) -> str:
            if is_hex:
                return self.random.choice("0123456789abcdef")
            if match[0].isdigit():
                return self.random.choice(string.digits[not match.start() :])
            letter = self.random.choice(string.ascii_lowercase)
            return letter.upper() if match[0].isupper() else letter

        return self.of(real, lambda: re.sub(r"[^\W_]", other, real))
