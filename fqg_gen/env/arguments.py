"""A tool's parameters: how they are shown to the agent, and how its arguments are checked."""

import json
import math
import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from pydantic_core import SchemaError, SchemaValidator, core_schema

from fqg_gen.challenge.model import Param
from fqg_gen.challenge.params import OwnParam
from fqg_gen.challenge.problems import brief
from fqg_gen.memory import cached

_MAX_ITEMS = 200
_TYPE_WORDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "an object",
}
_ANY_VALUE = {"string": "text", "integer": 1, "number": 1, "boolean": False}
_ANY_VALUE |= {"array": [], "object": {}}
_BOUNDS: dict[str, tuple[Any, Callable[[Any, Any], bool]]] = {
    "minimum": (int | float, operator.ge),
    "maximum": (int | float, operator.le),
    "exclusiveMinimum": (int | float, operator.gt),
    "exclusiveMaximum": (int | float, operator.lt),
    "minLength": (str, lambda text, least: len(text) >= least),
    "maxLength": (str, lambda text, most: len(text) <= most),
    "pattern": (str, lambda text, pattern: _matches(text, pattern)),
    "minItems": (list | tuple, lambda items, least: len(items) >= least),
    "maxItems": (list | tuple, lambda items, most: len(items) <= most),
    "uniqueItems": (
        list | tuple,
        lambda items, on: not on or len({*map(repr, items)}) == len(items),
    ),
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
    if param.type == "object":
        schema |= schema_of(param.properties) | {"additionalProperties": not param.properties}
    return schema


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
    if type(param) is OwnParam:  # `isinstance` is slow on pydantic's classes.
        if value == "" and param.optional:
            return param.default
        if param.loose:
            return _any_json(name, value)
        if has_type(value, kind) and not param.free:
            _check_bounds(name, value, param.bounds)
    if not has_type(value, kind):
        raise Mistake(f"{name} must be {_TYPE_WORDS[kind]}, not {brief(value, 60)}.")
    if param.enum and value not in param.enum:
        raise Mistake(f"{name} must be one of {param.enum}, not {brief(value, 60)}.")
    if param.filled and not any(map(str.isalnum, str(value))):
        raise Mistake(f"{name} must not be blank.")
    if kind == "string":
        return value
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


def _any_json(name: str, value: Any) -> Any:
    try:
        return json.loads(json.dumps(value, allow_nan=False, sort_keys=True))
    except (ValueError, TypeError, RecursionError):
        raise Mistake(f"{name} must be a JSON value.") from None


def _check_bounds(name: str, value: Any, bounds: Mapping[str, Any]) -> None:
    for key, bound in bounds.items():
        kinds, holds = _BOUNDS[key]
        if isinstance(value, kinds) and not holds(value, bound):
            raise Mistake(f"{name} is {brief(value, 60)}, but its schema has {key}: {bound}.")


def _matches(text: str, pattern: str) -> bool:
    return _matcher(pattern).isinstance_python(text)


@cached(256)
def _matcher(pattern: str) -> SchemaValidator:
    """Its time is linear, unlike that of `re`. A pattern that looks around is not enforced."""
    try:
        return SchemaValidator(core_schema.str_schema(pattern=pattern))
    except SchemaError:
        return SchemaValidator(core_schema.str_schema())


def worded_alike(args: Mapping[str, Any], params: Mapping[str, Param]) -> dict[str, Any]:
    """Arguments with the same value for each free one, whatever the agent chose."""

    def alike(value: Any, param: Param | None) -> Any:
        if param and param.free:
            return param.enum[0] if param.enum else _ANY_VALUE[param.type]
        if param and isinstance(value, list | tuple):
            return [alike(item, param.items) for item in value]
        return (
            worded_alike(value, param.properties) if param and isinstance(value, Mapping) else value
        )

    free = {name: None for name, param in params.items() if param.free}
    return {name: alike(value, params.get(name)) for name, value in {**args, **free}.items()}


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
