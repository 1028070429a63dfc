"""Tells whether two families are the same puzzle, under other names or in the same words."""

import re
import zlib
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from fqg_gen.blueprint.compiler import compiler_of
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.env import lexer

SAME_STRUCTURE = 0.7
SAME_WORDING = 0.7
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


def likeness(new: Signature, others: dict[str, Signature]) -> str | None:
    """Why the family is a near-duplicate, if it is one."""
    for name, other in others.items():
        if overlap(new.structure, other.structure) >= SAME_STRUCTURE:
            return f"It has the structure of {name}."
        if overlap(new.wording, other.wording) >= SAME_WORDING:
            return f"It has the wording of {name}."
    return None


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
