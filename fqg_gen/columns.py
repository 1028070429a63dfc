"""Lays out a table in plain text."""

from collections.abc import Callable, Sequence

Grid = Sequence[Sequence[str]]


def column_widths(rows: Grid) -> list[int]:
    return [max(map(len, column)) for column in zip(*rows, strict=True)]


def aligned(rows: Grid, justify: Callable[[str, int], str] = str.ljust) -> list[str]:
    """A line for each row."""
    widths = column_widths(rows)
    return ["  ".join(map(justify, row, widths)).rstrip() for row in rows]
