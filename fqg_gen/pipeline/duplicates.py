"""Tells whether two families are the same puzzle, under other names or in the same words."""

import math
import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from fqg_gen.blueprint.compiler import compiler_of
from fqg_gen.blueprint.faults import fault
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.env import lexer

_BITS = 8192
_RUN = 5
_SQL_WORDS = frozenset(
    """abs and avg between case cast coalesce count date datetime delete desc distinct else except
    exists from group having ifnull in insert intersect is join julianday left like limit lower max
    min not null nullif or order over partition returning round select set strftime substr sum then
    total trim union update upper values when where with""".split()  # noqa: SIM905
)


class Signature(NamedTuple):
    """Sets of features as bits, so that thousands of families can be compared pair by pair."""

    structure: int
    wording: int


class Likeness(NamedTuple):
    """The overlaps from which a family counts as a copy."""

    structure: float
    wording: float


NEAR_COPY = Likeness(0.7, 0.7)
# The planner builds every family from the same few parts, so their structure tells nothing.
SAME_WORDS = Likeness(math.inf, 1)
NO_LIMIT = Likeness(math.inf, math.inf)


def signature(blueprint: Blueprint) -> Signature:
    """Only the solution counts, since more tables, rows or distractors make no new puzzle."""
    request, solution = compiler_of(blueprint).gist(blueprint)
    runs = (role + run for role, sql in solution for run in _runs(sql))
    return Signature(_bits(runs), wording(request))


def wording(text: str) -> int:
    """The words and pairs of words, leaving slots and numbers aside."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"\{\w+\}", " ", text.casefold()))
    return _bits([*words, *map(" ".join, pairwise(words))])


def overlap(first: int, second: int) -> float:
    """The Jaccard index of two sets of bits."""
    return (first & second).bit_count() / ((first | second).bit_count() or 1)


@dataclass
class DuplicateFilter:
    known: dict[str, Signature] = field(default_factory=dict)
    expected: set[str] = field(default_factory=set)
    """Known families that may come once more, as they do when a run is resumed."""

    def admit(self, family: str, new: Signature, limit: Likeness) -> None:
        """Remember a family, or raise `Rejected` if it is too like another."""
        for name, other in () if family in self.expected else self.known.items():
            for measure, ours, theirs, most in zip(limit._fields, new, other, limit, strict=True):
                if overlap(ours, theirs) >= most:
                    raise fault(f"It has the {measure} of {name}.", (), "duplicate")
        self.expected.discard(family)
        self.known[family] = new


def _runs(sql: str) -> list[str]:
    """Runs of a statement's tokens, with every stretch of names and constants masked alike."""
    shape: list[str] = []
    for token in lexer.tokens(sql):
        kept = token.word in _SQL_WORDS or (token.kind == "mark" and token.word not in ".;")
        if kept or shape[-1:] != ["_"]:
            shape.append(token.word if kept else "_")
    return [" ".join(shape[at : at + _RUN]) for at in range(max(1, len(shape) - _RUN + 1))]


def _bits(features: Iterable[str]) -> int:
    return sum({1 << zlib.crc32(text.encode(errors="replace")) % _BITS for text in features})
