"""A tool's parameters: how they are shown to the agent, and how its arguments are checked."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from fqg_gen.challenge.model import Param
from fqg_gen.challenge.problems import brief

_MAX_ITEMS = 200
_TYPE_WORDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "an object",
}


class Mistake(Exception):
    """The agent's own error, which it gets back as text."""


def schema_of(params: Mapping[str, Param]) -> dict[str, Any]:
    required = [name for name, param in params.items() if not param.optional]
    return object_schema({name: _schema(param) for name, param in params.items()}, required)


def object_schema(properties: dict[str, Any], required: list[str]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def _schema(param: Param) -> dict[str, Any]:
    schema = param.model_dump(include={"type", "description", "enum", "default"}, exclude_none=True)
    if param.filled:
        schema["minLength"] = 1
    if param.items:
        schema["items"] = _schema(param.items)
    return schema | schema_of(param.properties) if param.type == "object" else schema


def checked(owner: str, args: Mapping[str, Any], params: Mapping[str, Param]) -> dict[str, Any]:
    """A value for every parameter. An optional one that is null counts as left out."""
    if args.keys() != params.keys():
        refuse_unknown(owner, args, params)
        if missing := [name for name, p in params.items() if name not in args and not p.optional]:
            raise Mistake(f"{owner} also needs: {', '.join(missing)}.")
    return {name: _value(name, args.get(name), param) for name, param in params.items()}


def _value(name: str, value: Any, param: Param) -> Any:
    kind = param.type
    if value is None and param.optional:
        return param.default
    if not has_type(value, kind):
        raise Mistake(f"{name} must be {_TYPE_WORDS[kind]}, not {brief(value, 60)}.")
    if param.enum and value not in param.enum:
        raise Mistake(f"{name} must be one of {param.enum}, not {brief(value, 60)}.")
    if param.filled and not any(map(str.isalnum, str(value))):
        raise Mistake(f"{name} must not be blank.")
    if kind == "object":
        return checked(name, value, param.properties)
    if kind == "array":
        if len(value) > _MAX_ITEMS:
            raise Mistake(f"{name} may have at most {_MAX_ITEMS} items.")
        item = param.items or Param(type="string")
        return [_value(f"{name}[{at}]", one, item) for at, one in enumerate(value)]
    # SQLite stores and divides 65 and 65.0 differently.
    is_whole = kind == "number" and value == int(value) and abs(value) < 2**53
    return int(value) if kind == "integer" or is_whole else value


def spell_call(tool: str, args: Mapping[str, Any]) -> str:
    """A call as a person would write it."""
    return f"{tool}({', '.join(f'{name}={brief(value, 60)}' for name, value in args.items())})"


def refuse_unknown(owner: str, args: Mapping[str, Any], params: Mapping[str, Any]) -> None:
    for name in args:
        if name not in params:
            takes = ", ".join(params) or "no arguments"
            raise Mistake(f"{owner} has no argument {brief(name, 60)}. It takes: {takes}.")


def has_type(value: Any, kind: str) -> bool:
    if kind == "string":
        return isinstance(value, str)
    if kind in ("array", "object"):
        return isinstance(value, list | tuple if kind == "array" else Mapping)
    if isinstance(value, bool) or kind == "boolean":
        return isinstance(value, bool) and kind == "boolean"
    if isinstance(value, int):
        return -(2**63) <= value < 2**63
    if not isinstance(value, float) or not math.isfinite(value):
        return False
    return kind == "number" or value.is_integer()


def leaves(
    args: Mapping[str, Any], params: Mapping[str, Param]
) -> Iterator[tuple[str, Any, Param]]:
    """Each plain value in some arguments, however deep, with its nearest name and its parameter."""
    for name, value in args.items():
        if value is None or (param := params.get(name)) is None:
            continue
        if isinstance(value, list | tuple):
            for item in value:
                yield from leaves({name: item}, {name: param.items or param})
        elif isinstance(value, Mapping):
            yield from leaves(value, param.properties)
        else:
            yield name, value, param
