"""Whether a value stands in a text, as a whole word, phrase or number."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import repeat
from typing import Any, NamedTuple

from fqg_gen.env import allowance
from fqg_gen.env.compare import same_value
from fqg_gen.memory import cached

_SEPARATOR = re.compile(r"(?<=[0-9])[,' \u2019](?=[0-9]{3}(?![0-9]))")
# Of a date or a time of day, only the year is a number in its own right.
_MOMENT = re.compile(r"(?<=[0-9]{4})-[0-9]{2}-[0-9]{2}t?|[0-9]{1,2}(:[0-9]{2}){1,2}")
_NUMBER = re.compile(r"(?<![0-9.])[0-9]{1,30}(\.[0-9]{1,30})?(?![0-9]|\.[0-9])")
_LITERAL = re.compile(r"[\w.+-]{1,64}@[\w.-]*\w|\b\w*?\d(?:[\w.,:/-]*\w)?")
_NUMERAL = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?")
# Thai, Chinese, Japanese and Korean put no space between a word and what follows it.
_UNSPACED = re.compile(r"[\u0e00-\u0eff\u1000-\u11ff\u1780-\u17ff\u2e80-\ud7af\uf900-\ufaff]")


class _Text(NamedTuple):
    spellings: tuple[str, ...]
    numbers: frozenset[float]


@cached(8192, per_character=2)
def fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("_", " ").split())


@cached(1024, per_character=2)
def bare_words(text: str) -> str:
    """With no punctuation or markup, which a quote may drop."""
    return " ".join(re.findall(r"\w+", fold(text)))


@cached(8192, per_character=10)
def _prepare(text: str) -> _Text:
    folded = fold(text)
    joined = _SEPARATOR.sub("", folded)
    found: set[float] = set()
    # A comma before three digits is a thousands separator. A space may be one.
    for spelling in {joined, _SEPARATOR.sub(lambda m: m[0].strip(",'\u2019"), folded)}:
        spelling = _MOMENT.sub(" ", spelling)
        for match in _NUMBER.finditer(spelling):
            start, end = match.span()
            before, after = spelling[max(start - 2, 0) : start], spelling[end : end + 1]
            if not _joins(before[-1:]) and not _joins(after):
                number = float(match[0]) if match[1] else int(match[0])
                negative = before[-1:] in ("-", "\u2212") and not _joins(before[:-1])
                found.add(-number if negative else number)
    return _Text(tuple({folded, joined}), frozenset(found))


def _joins(character: str) -> bool:
    return character.isalnum() and not _UNSPACED.match(character)


def numbers_in(text: str) -> list[float]:
    return sorted(_prepare(text).numbers)


def literals(text: str) -> set[str]:
    """Its numbers, codes and email addresses, in lower case."""
    return set(_LITERAL.findall(text.casefold()))


def stands_in(value: Any, text: str) -> bool:
    prepared = _prepare(text)
    if isinstance(value, int | float) and not isinstance(value, bool):
        if len(prepared.numbers) > 1000:
            allowance.spend(len(prepared.numbers) // 200)
        return any(abs(value - n) < 1 and same_value(value, n) for n in prepared.numbers)
    phrase = str(value)
    if _NUMERAL.fullmatch(phrase):
        return stands_in(float(phrase), text)
    return any(
        _has_phrase(spelling, wanted)
        for spelling in prepared.spellings
        for wanted in _prepare(phrase).spellings
    )


def _has_phrase(text: str, phrase: str) -> bool:
    start = text.find(phrase) if phrase else -1
    while start >= 0:
        end = start + len(phrase)
        open_before = not (_joins(phrase[0]) and _joins(text[start - 1 : start]))
        open_after = not (_joins(phrase[-1]) and _joins(text[end : end + 1]))
        if open_before and open_after:
            return True
        start = text.find(phrase, start + 1)
    return False


def holds(cell: Any, value: Any) -> bool:
    """Whether a value is a cell, or stands in it. The cell may be a list or an object."""
    if cell is None or isinstance(cell, (str, int, float, bytes)):
        return _holds(cell, value)
    return any(map(holds, cell.values() if isinstance(cell, Mapping) else cell, repeat(value)))


@cached(8192)
def _holds(cell: Any, value: Any) -> bool:
    if cell is None or value is None:
        return False
    if isinstance(cell, str):
        return cell == value or stands_in(value, cell)
    if isinstance(value, str):
        return bool(_NUMERAL.fullmatch(value)) and same_value(cell, float(value))
    return same_value(cell, value)
