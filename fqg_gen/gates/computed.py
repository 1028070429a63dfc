"""Runs the `computed` query of a step, whose tables are earlier results: step1, step2 and so on."""

import json
import re
import sqlite3
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

from fqg_gen.challenge.model import Param
from fqg_gen.env import lexer
from fqg_gen.env.arguments import has_type
from fqg_gen.env.database import Database, Rows, SQLError, size_of
from fqg_gen.env.play import Move, Record
from fqg_gen.memory import cached


def compute(sql: str, earlier: list[Move]) -> Rows:
    """The result is shared: do not change it."""
    return _compute(sql, results_named(sql, earlier))


@cached(64, size=lambda found: size_of(found.rows))
def _compute(sql: str, results: str) -> Rows:
    return database_of(results).query(sql)


@cached(256)
def steps_named(sql: str) -> tuple[int, ...]:
    """The positions, from 0, of the steps whose results a query names."""
    found = (re.fullmatch(r"step([1-9][0-9]{0,3})", t.name or "") for t in lexer.tokens(sql))
    return tuple(sorted({int(match[1]) - 1 for match in found if match}))


def results_named(sql: str, earlier: list[Move]) -> str:
    """Each table's columns and rows as JSON, which can be a cache's key."""
    tables = {}
    for index in steps_named(sql):
        if index < len(earlier):
            result, rows = earlier[index].result, earlier[index].rows
            tables[f"step{index + 1}"] = (
                (result.columns, [list(row.values()) for row in rows])
                if result.columns
                else (("changed",), [[result.changed]])
            )
    return json.dumps(tables)


def database_of(results: str) -> Database:
    database = Database()
    try:
        for name, (columns, rows) in json.loads(results).items():
            database.own(f"CREATE TABLE {name} ({', '.join(map(lexer.quote, columns))})")
            for row in rows:
                database.own(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)
    except sqlite3.Error as error:
        raise SQLError(f"the result cannot be made a table: {error}") from None
    return database


def gathered(rows: list[Record], param: Param) -> Any:
    """The list or the object that rows make. A lone cell may also hold it as JSON."""
    cells = [cell for row in rows for cell in row.values()]
    with suppress(ValueError):
        whole = from_json(cells[0]) if len(cells) == 1 and isinstance(cells[0], str) else None
        if has_type(whole, param.type):
            return typed(whole, param)
    if param.items and param.items.type != "object":
        return typed([next(iter(row.values())) for row in rows], param)
    return typed(rows[0] if param.type == "object" and len(rows) == 1 else rows, param)


def typed(value: Any, param: Param | None) -> Any:
    """SQLite has no booleans, and models put numbers in quotes. A NULL field is left out."""
    if param is None:
        return value
    if isinstance(value, list):
        return [typed(item, param.items) for item in value]
    if isinstance(value, dict):
        return {k: typed(v, param.properties.get(k)) for k, v in value.items() if v is not None}
    kind = param.type
    if kind == "boolean":
        return {"1": True, "true": True, "0": False, "false": False}.get(str(value).lower(), value)
    if kind == "string" and isinstance(value, int | float):
        return str(value)
    if kind in ("integer", "number") and re.fullmatch(r"-?[0-9]{1,18}(\.[0-9]+)?", str(value)):
        return float(value) if "." in str(value) else int(value)
    return value
