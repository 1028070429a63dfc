"""Reads the rows of INSERT statements and COPY blocks.

Plain literals are read here, because sqlglot would take minutes over a million rows. It converts
whatever else a row holds, such as a cast or a call.
"""

import re
from collections.abc import Iterator
from typing import Any

import sqlglot
from sqlglot import exp

from fqg_gen.env.database import Database, SQLError

_ESCAPES = {
    "0": "\0",
    "b": "\b",
    "f": "\f",
    "n": "\n",
    "r": "\r",
    "t": "\t",
    "v": "\v",
    "Z": "\x1a",
}
_ESCAPE = re.compile(r"\\(.)", re.S)
_STRINGS = {
    "postgres": r"[eE]'(?:[^'\\]++|\\.|'')*+' | [nN]?'(?:[^']++|'')*+'",
    "mysql": r"""(?:[nN]|_\w+\ ?)?'(?:[^'\\]++|\\.|'')*+' | "(?:[^"\\]++|\\.|"")*+" """,
}
_GAP = r"(?:[\s,]++|--[^\n]*+|\#[^\n]*+|/\*.*?\*/)*+"
ISO_DAY = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")
_NUMBER = r"0x[0-9a-fA-F]*+ | -?[0-9.]++(?:[eE][-+]?[0-9]++)?"
# A value that only the source's own database could work out.
UNKNOWN = object()
_WORDS = {"null": None, "default": ..., "true": 1, "false": 0}


def copied(lines: Iterator[str]) -> Iterator[list[Any]]:
    for line in lines:
        row: list[Any] = line.split("\t")
        yield [None if c == "\\N" else _unescaped(c) for c in row] if "\\" in line else row


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda m: _ESCAPES.get(m[1], m[1]), text) if "\\" in text else text


class Values:
    """Reads the rows after VALUES. DEFAULT is given as an ellipsis, and numbers as text."""

    def __init__(self, dialect: str) -> None:
        self._dialect = dialect
        string = _STRINGS[dialect]
        cell = rf"{string} | {_NUMBER} | (?i:{'|'.join(_WORDS)})"
        self._cell = re.compile(cell, re.S | re.X)
        self._row = re.compile(rf"{_GAP} \( ((?:\s*+(?:{cell})\s*+(?:,|(?=\))))++) \)", re.S | re.X)
        self._start = re.compile(rf"{_GAP} \(", re.S | re.X)
        self._part = re.compile(rf"{string} | [()]", re.S | re.X)
        self._database = Database()

    def rows(self, text: str, at: int) -> Iterator[list[Any]]:
        while True:
            if match := self._row.match(text, at):
                yield [self._literal(cell) for cell in self._cell.findall(match[1])]
                at = match.end()
            elif match := self._start.match(text, at):
                at = self._closing(text, match.end())
                row = sqlglot.parse_one(f"SELECT {text[match.end() : at - 1]}", read=self._dialect)
                yield [self._computed(cell) for cell in row.expressions]
            else:
                return

    def _closing(self, text: str, at: int) -> int:
        depth = 1
        for part in self._part.finditer(text, at):
            depth += (part[0] == "(") - (part[0] == ")")
            if not depth:
                return part.end()
        raise ValueError("a row's bracket is never closed")

    def _literal(self, cell: str) -> Any:
        mark = cell[-1]
        if mark not in "'\"":
            return bytes.fromhex(cell[2:]) if cell[:2] == "0x" else _WORDS.get(cell.lower(), cell)
        text = cell[cell.index(mark) + 1 : -1]
        if "\\" in text and (self._dialect == "mysql" or cell[0] in "eE"):
            return _unescaped(re.sub(rf"(?s)(\\.)|{mark}({mark})", r"\1\2", text))
        return text.replace(mark * 2, mark)

    def _computed(self, cell: exp.Expr) -> Any:
        # SQLite would cast a date to its year, so a cast is left to the column's own type.
        while isinstance(cell, exp.Cast):
            cell = cell.this
        if isinstance(cell, exp.StrToDate | exp.StrToTime) and ISO_DAY.match(cell.this.name):
            cell = cell.this
        if isinstance(cell, exp.Literal | exp.ByteString | exp.RawString | exp.National):
            return cell.name
        if cell.name.lower() == "default":
            return ...
        if cell.find(exp.CurrentTimestamp, exp.CurrentDate, exp.CurrentTime, exp.Rand, exp.Uuid):
            return UNKNOWN
        try:
            sql = cell.sql("sqlite", unsupported_level=sqlglot.ErrorLevel.IGNORE)
            return self._database.query(f"SELECT {sql}").rows[0][0]
        except SQLError:
            return UNKNOWN
