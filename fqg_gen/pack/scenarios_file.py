"""Reads a level's `scenarios_file`. Each scenario costs a request, so nothing is guessed."""

import csv
import io
from pathlib import Path

from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.challenge.yaml_nodes import decode, read_bytes
from fqg_gen.errors import UsageError

_TABLES = (".csv", ".tsv")
_MARKS = ",;\t"  # Spreadsheets save with a semicolon where the comma is the decimal mark.
_HEADER_WITHIN = 10
_NO_LISTS = (".json", ".jsonl", ".yaml", ".yml")
_FORMS = "It must hold one scenario a line, or be a CSV table with a column named `scenario`."


def read_scenarios(path: Path, place: str) -> list[str]:
    try:
        text = decode(str(path), read_bytes(path)).removeprefix("\ufeff")
        found = [] if path.suffix.lower() in _NO_LISTS else _cells(text, path.suffix.lower())
    except (InvalidFile, csv.Error) as error:
        raise UsageError(f"{place}: {error}") from None
    if scenarios := [cell for cell in map(str.strip, found) if cell and cell[0] != "#"]:
        return scenarios
    raise UsageError(f"{place}: No scenarios can be taken from {path}. {_FORMS}")


def _cells(text: str, suffix: str) -> list[str]:
    """Empty for a table that does not say which column is meant."""
    is_table = suffix in _TABLES
    # Above a sheet's header there may be notes, or a title that is "Scenarios" too.
    head = "\n".join([*filter(None, text.splitlines())][: _HEADER_WITHIN if is_table else 1])
    headers = [
        (len(row), line, mark, at)
        for mark in _MARKS
        for line, row in enumerate(_rows(head, mark))
        for at, title in enumerate(row)
        if title.strip().lower() in ("scenario", "scenarios")
    ]
    if headers:
        _, line, mark, at = max(headers, key=lambda header: header[:2])
        return [" ".join(row[at].split()) for row in _rows(text, mark)[line + 1 :] if row[at:]]
    if not is_table:
        return text.splitlines()
    widths = ({len(row) for row in _rows(text, mark)} for mark in _MARKS)
    if any(len(found) == 1 and found != {1} for found in widths):
        return []
    return [",".join(row) for row in _rows(text, ",")]


def _rows(text: str, mark: str) -> list[list[str]]:
    return [row for row in csv.reader(io.StringIO(text, newline=""), delimiter=mark) if any(row)]
