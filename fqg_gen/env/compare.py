"""When two values, answers or sets of rows count as equal."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from fqg_gen.challenge.model import TOLERANCE
from fqg_gen.env import allowance
from fqg_gen.env.database import Row
from fqg_gen.env.functions import MAX_VALUE_BYTES

T = TypeVar("T")

_NUMBER = re.compile(
    r"[-+]?(([0-9]{1,3}(,[0-9]{3})+|[0-9]+)(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,2})?"
)
_NUMBERS = (int, float)
_MAX_COLUMN_ORDERS = 5000


def tidy(value: Any) -> Any:
    """Round away binary noise, which differs between SQLite's versions."""
    if not isinstance(value, float):
        return value
    value = round(value, 7)
    return int(value) if value.is_integer() and abs(value) < 1e15 else value


def same_value(a: Any, b: Any, tolerance: float = TOLERANCE) -> bool:
    if a == b:
        return True
    if not isinstance(a, _NUMBERS) or not isinstance(b, _NUMBERS):
        return False
    if abs(a - b) > 2 * tolerance:
        return False
    # 0.3 - 0.2 must count as within 0.1, though in binary it is a hair over.
    # Adding 0 makes a number of True and False.
    return abs(Decimal(repr(a + 0)) - Decimal(repr(b + 0))) <= Decimal(repr(tolerance))


def same_row(a: Sequence[Any], b: Sequence[Any], tolerance: float = TOLERANCE) -> bool:
    return len(a) == len(b) and all(same_value(x, y, tolerance) for x, y in zip(a, b, strict=True))


def unmatched(items: Iterable[T], others: Iterable[T], same: Callable[[T, T], bool]) -> list[T]:
    """The items that find no partner among the others, each of which serves once."""
    spare = list(others)
    left = []
    for item in items:
        if len(spare) > 1000:  # The search is quadratic.
            allowance.spend(len(spare) // 20)
        partner = next((i for i, other in enumerate(spare) if same(item, other)), None)
        if partner is None:
            left.append(item)
        else:
            del spare[partner]
    return left


def same_rows(
    a: Sequence[Sequence[Any]], b: Sequence[Sequence[Any]], tolerance: float = TOLERANCE
) -> bool:
    """Compare as bags: order is ignored and duplicates count."""
    if len(a) != len(b):
        return False
    if [*map(tuple, a)] == [*map(tuple, b)] or Counter(map(tuple, a)) == Counter(map(tuple, b)):
        return True
    # Sorted, each row meets its nearest partner first, and a mismatch ends the search early.
    spare = sorted(b, key=_row_order)
    for row in sorted(a, key=_row_order):
        partner = next(
            (i for i, other in enumerate(spare) if same_row(row, other, tolerance)), None
        )
        if partner is None:
            return False
        del spare[partner]
    return True


def order(value: Any) -> tuple[int, Any]:
    """A key that sorts mixed values as SQLite does."""
    if value is None:
        return (0, 0)
    return (1 if isinstance(value, _NUMBERS) else 2 if isinstance(value, str) else 3, value)


def _row_order(row: Sequence[Any]) -> list[tuple[int, Any]]:
    return [order(value) for value in row]


def same_results(got: list[list[Row]], expected: list[list[Row]], tolerance: float) -> bool:
    """Whether one order of the columns makes each result equal the one expected."""
    if [len(rows) for rows in got] != [len(rows) for rows in expected]:
        return False
    ours, theirs = ([row for rows in results for row in rows] for results in (got, expected))
    fits = fitting_columns(ours, theirs, tolerance)
    return fits is not None and any(
        all(
            same_rows([[row[i] for i in columns] for row in rows], right, tolerance)
            for rows, right in zip(got, expected, strict=True)
        )
        for columns in _orders(fits)
    )


def fitting_columns(ours: list[Row], theirs: list[Row], tolerance: float) -> list[list[int]] | None:
    """For each of their columns, those of ours with the same values. None if any is left over."""
    have, want = (
        [sorted(column, key=order) for column in zip(*rows, strict=True)] for rows in (ours, theirs)
    )
    if len(have) != len(want):
        return None
    fits = [[i for i, h in enumerate(have) if same_row(h, w, tolerance)] for w in want]
    return fits if all(fits) and len(set().union(*fits)) == len(want) else None


def _orders(fits: list[list[int]]) -> Iterator[tuple[int, ...]]:
    def extend(chosen: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        yield chosen
        for column in fits[len(chosen)] if len(chosen) < len(fits) else ():
            if column not in chosen:
                yield from extend((*chosen, column))

    return (c for c in islice(extend(()), _MAX_COLUMN_ORDERS) if len(c) == len(fits))


def same_answer(
    given: Any,
    expected: Any,
    tolerance: float = TOLERANCE,
    *,
    ordered: bool = False,
    is_code: Callable[[str], bool] = lambda text: False,
) -> bool:
    """Numbers by value even as text, and text apart from case and spacing.

    An expected text that `is_code` is compared as text, although it looks like a number.
    """
    ours, theirs = (value if isinstance(value, list) else [value] for value in (given, expected))
    same = partial(_same_item, tolerance=tolerance, is_code=is_code)
    if len(ours) != len(theirs):
        return False
    return all(map(same, ours, theirs)) if ordered else not unmatched(ours, theirs, same)


def _same_item(given: Any, expected: Any, tolerance: float, is_code: Callable[[str], bool]) -> bool:
    if given is None:
        return False
    # Text such as 007 is a code, which 7 does not name.
    as_text = isinstance(expected, str) and re.match(r"\+|0[0-9]|.*[eE]", expected)
    a, b = _number(given), None if as_text else _number(expected)
    if a is not None and b is not None:
        if isinstance(expected, str) and is_code(expected):
            whole = isinstance(given, float) and given.is_integer()
            return squeeze(expected) in (squeeze(given), str(int(given)) if whole else None)
        return abs(a - b) <= Decimal(repr(tolerance))
    if isinstance(given, bool) or isinstance(expected, bool):
        truth = {"yes": "true", "no": "false", "1": "true", "0": "false"}
        return truth.get(squeeze(given), squeeze(given)) == truth.get(
            squeeze(expected), squeeze(expected)
        )
    return squeeze(given) == squeeze(expected)


def _number(value: Any) -> Decimal | None:
    if isinstance(value, int | float) and not isinstance(value, bool):
        # NumPy's floats are floats too, but their repr is no numeral.
        return Decimal(repr(float(value)) if isinstance(value, float) else value)
    text = str(value).strip()
    is_number = len(text) <= MAX_VALUE_BYTES and _NUMBER.fullmatch(text)
    return Decimal(text.replace(",", "")) if is_number else None


def squeeze(value: object) -> str:
    """Text without case and spacing."""
    return "".join(unicodedata.normalize("NFKC", str(value)).casefold().split())
