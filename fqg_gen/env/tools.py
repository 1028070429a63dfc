"""What the agent is told about each tool, how its arguments are checked, and the built-in ones."""

import math
from collections.abc import Mapping
from typing import Any

from fqg_gen.challenge.model import (
    Challenge,
    Param,
    Tool,
)
from fqg_gen.challenge.problems import brief
from fqg_gen.env import lexer
from fqg_gen.env.criteria import GRADERS, grader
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
_CRITERIA = list(GRADERS)
_READS = frozenset({"select"})
_TYPE_WORDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
}
_NAMES = (
    "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'"
)


class Mistake(Exception):
    """The agent's own error, which it gets back as text."""


def params_of(tool: Tool) -> dict[str, Param]:
    return BUILTINS[tool.name][1] if tool.builtin else tool.params


def is_write(tool: Tool) -> bool:
    return not _READS.issuperset(map(lexer.verb, tool.statements))


def describe(tool: Tool) -> dict[str, Any]:
    properties = {
        name: param.model_dump(exclude={"free", "filled"}, exclude_none=True)
        | ({"minLength": 1} if param.filled else {})
        for name, param in params_of(tool).items()
    }
    return {
        "name": tool.name,
        "description": BUILTINS[tool.name][0] if tool.builtin else tool.description,
        "parameters": _object(properties, required=list(properties)),
        "cost": tool.cost,
        "depends_on": list(tool.depends_on),
    }


def describe_submit(challenge: Challenge) -> dict[str, Any]:
    return {
        "name": "submit",
        "description": "End the episode. Call it last, when the work is done.",
        "parameters": _object(_submit_params(challenge), required=[]),
        "cost": 0,
        "depends_on": [],
    }


def _object(properties: dict[str, Any], required: list[str]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def _submit_params(challenge: Challenge) -> dict[str, Any]:
    params: dict[str, Any] = {}
    for criterion in sorted(challenge.rubric, key=lambda c: _CRITERIA.index(c.check)):
        params |= grader(criterion, challenge).submit_params()
    return params


def check_args(tool: Tool, args: Mapping[str, Any], challenge: Challenge) -> dict[str, Any]:
    """The arguments to bind."""
    params = params_of(tool)
    if args.keys() != params.keys():
        _refuse_unknown(tool.name, args, params)
        missing = ", ".join(name for name in params if name not in args)
        raise Mistake(f"{tool.name} also needs: {missing}.")
    bound = {}
    for name, param in params.items():
        value, kind = args[name], param.type
        if not has_type(value, kind):
            raise Mistake(f"{name} must be {_TYPE_WORDS[kind]}, not {brief(value, 60)}.")
        if param.enum and value not in param.enum:
            raise Mistake(f"{name} must be one of {param.enum}, not {brief(value, 60)}.")
        if param.filled and not any(map(str.isalnum, str(value))):
            raise Mistake(f"{name} must not be blank.")
        if kind == "number":
            value = _one_spelling(value, tool.name, name, challenge)
        bound[name] = int(value) if kind == "integer" else value
    return bound


def _one_spelling(number: float, tool: str, name: str, challenge: Challenge) -> float:
    """SQLite stores and divides 65 and 65.0 differently, so both become what the path passes."""
    optimal = challenge.path("optimal")
    for step in optimal.steps if optimal else ():
        worked = step.args.get(name) if step.tool == tool else None
        if not isinstance(worked, int | float) or not has_type(worked, "number"):
            continue
        # Beyond binary noise, any difference is the agent's own.
        if abs(worked - number) <= min(1e-13 * abs(worked), 1e-9):
            return worked
    return int(number) if number == int(number) and abs(number) < 2**53 else number


def check_submission(challenge: Challenge, args: Mapping[str, Any]) -> dict[str, Any]:
    _refuse_unknown("submit", args, _submit_params(challenge))
    given = {name: value for name, value in args.items() if value is not None}
    for name, value in given.items():
        if name != "answer":
            if not isinstance(value, str) or len(value) > MAX_VALUE_BYTES:
                raise Mistake(f"{name} must be text of at most {MAX_VALUE_BYTES:,} characters.")
            continue
        items = list(value) if isinstance(value, list | tuple) else [value]
        if not all(isinstance(item, str | bool) or has_type(item, "number") for item in items):
            raise Mistake("answer must be text, a number, or a list of those.")
        given[name] = items if isinstance(value, list | tuple) else value
    return given


def _refuse_unknown(tool: str, args: Mapping[str, Any], params: Mapping[str, Any]) -> None:
    for name in args:
        if name not in params:
            takes = ", ".join(params) or "no arguments"
            raise Mistake(f"{tool} has no argument {brief(name, 60)}. It takes: {takes}.")


def has_type(value: Any, kind: str) -> bool:
    if kind == "string":
        return isinstance(value, str)
    if isinstance(value, bool) or kind == "boolean":
        return isinstance(value, bool) and kind == "boolean"
    if isinstance(value, int):
        return -(2**63) <= value < 2**63
    if not isinstance(value, float) or not math.isfinite(value):
        return False
    return kind == "number" or value.is_integer()


def execute(tool: Tool, args: dict[str, Any], database: Database) -> Rows:
    if not tool.builtin:
        return database.transact(tool.statements, args)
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
