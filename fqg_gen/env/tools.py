"""What the agent is told about each tool, and what a call of one does."""

import json
import re
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from fqg_gen.challenge.model import PAGE, Challenge, Param, Tool, optimal_steps
from fqg_gen.env import desk, lexer
from fqg_gen.env.arguments import Mistake, checked, has_type, schema_of
from fqg_gen.env.database import Database, Rows, SQLError
from fqg_gen.env.functions import MAX_VALUE_BYTES

BUILTINS: dict[str, tuple[str, dict[str, Param]]] = {
    "list_tables": ("List the tables and views of the database.", {}),
    "inspect_schema": (
        "Show the columns of a table or view, with their types.",
        {"table": Param(type="string")},
    ),
    "run_sql": (
        "Run one read-only SQLite query. Name the columns: * is refused, COUNT(*) is fine.",
        {"query": Param(type="string")},
    ),
}
_READS = frozenset({"select"})
_PAGE = Param(type="integer", description="Counted from 1.", optional=True, default=1)
_NAMES = (
    "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'"
)


def params_of(tool: Tool) -> dict[str, Param]:
    if tool.builtin and tool.name in BUILTINS:
        return BUILTINS[tool.name][1]
    return tool.params | {PAGE: _PAGE} if tool.page_size else tool.params


def is_write(tool: Tool) -> bool:
    return not _READS.issuperset(map(lexer.verb, tool.statements))


def describe(tool: Tool) -> dict[str, Any]:
    ours = tool.builtin and tool.name in BUILTINS
    return {
        "name": tool.name,
        "description": BUILTINS[tool.name][0] if ours else tool.description,
        "parameters": (
            schema_of(params_of(tool)) if tool.input_schema is None else deepcopy(tool.input_schema)
        ),
        "cost": tool.cost,
        "depends_on": list(tool.depends_on),
    }


def check_args(tool: Tool, args: Mapping[str, Any], challenge: Challenge) -> dict[str, Any]:
    """The arguments to bind."""
    params = params_of(tool)
    bound = checked(tool.name, args, params)
    for name, value in bound.items():
        if isinstance(value, (list, dict)):
            bound[name] = json.dumps(value, ensure_ascii=False)
        elif isinstance(value, (int, float)) and params[name].type == "number":
            bound[name] = _one_spelling(value, tool.name, name, challenge)
    if tool.page_size and bound[PAGE] < 1:
        raise Mistake("Pages are counted from 1.")
    return bound if tool.input_schema is None else {bound_as(n): v for n, v in bound.items()}


def bound_as(name: str) -> str:
    """The name of a user's own parameter in SQL, which has no `:user-id`."""
    return re.sub(r"\W", "_", name)


def _one_spelling(number: float, tool: str, name: str, challenge: Challenge) -> float:
    """A number that differs from the path's only by binary noise becomes the path's."""
    for step in optimal_steps(challenge):
        worked = step.args.get(name) if step.tool == tool else None
        if not isinstance(worked, int | float) or not has_type(worked, "number"):
            continue
        if abs(worked - number) <= min(1e-13 * abs(worked), 1e-9):
            return worked
    return number


def execute(tool: Tool, args: dict[str, Any], database: Database, challenge: Challenge) -> Rows:
    """Raises `Mistake` if a guard refuses the call."""
    for guard in tool.guards:
        if database.query(guard.query, args).rows:
            raise Mistake(guard.message)
    if not tool.builtin:
        found = database.transact(tool.statements, args)
    elif tool.name in BUILTINS or challenge.casework is None:
        found = _on_database(tool, args, database)
    else:
        found = desk.answer(tool.name, args, challenge.casework)
    if not tool.page_size:
        return found
    end = args[PAGE] * tool.page_size
    further = args[PAGE] + 1 if len(found.rows) > end else None
    return replace(found, rows=found.rows[end - tool.page_size : end], next_page=further)


def _on_database(tool: Tool, args: dict[str, Any], database: Database) -> Rows:
    if tool.name == "list_tables":
        return database.query(f"SELECT name AS 'table' FROM ({_NAMES}) ORDER BY name")
    if tool.name == "inspect_schema":
        found = database.query(
            "SELECT name AS 'column', type FROM pragma_table_xinfo(:table) "
            f"WHERE :table COLLATE NOCASE IN ({_NAMES})",
            args,
        )
        if not found.rows:
            raise SQLError(f"no such table: {args['table'][:60]}")
        return found
    if len(args["query"]) > MAX_VALUE_BYTES:
        raise SQLError(f"the query is longer than {MAX_VALUE_BYTES:,} characters")
    if lexer.verb(args["query"]) == "select" and lexer.selects_star(args["query"]):
        raise SQLError("* is not allowed as an output column; name the columns you need")
    return database.query(args["query"])
