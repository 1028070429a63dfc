"""Finds and replaces the plain values inside lists and objects."""

from collections.abc import Iterator, Mapping
from typing import Any

from fqg_gen.challenge.model import Param
from fqg_gen.challenge.problems import Where


def places(value: Any, at: Where = ()) -> Iterator[tuple[Where, Any]]:
    """Each plain value, with the keys and positions that lead to it."""
    if not isinstance(value, dict | list):
        yield at, value
        return
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield from places(item, (*at, key))


def put(value: Any, at: Where, new: Any) -> Any:
    """A copy with another value in one place."""
    if not at:
        return new
    copy = value.copy()
    copy[at[0]] = put(value[at[0]], at[1:], new) if at[1:] else new
    return copy


def names(at: Where) -> tuple[str, ...]:
    """A place without its positions, which is the same for every item of a list."""
    return tuple(key for key in at if isinstance(key, str))


def all_params(params: Mapping[str, Param], at: Where = ()) -> Iterator[tuple[Where, Param]]:
    """The parameters and those inside them, each with its place in the file."""
    for name, param in params.items():
        yield (*at, name), param
        yield from all_params({"items": param.items} if param.items else {}, (*at, name))
        yield from all_params(param.properties, (*at, name, "properties"))


def free_places(
    args: Mapping[str, Any], params: Mapping[str, Param], at: Where = ()
) -> Iterator[tuple[Where, Any, Param]]:
    """What the agent chooses itself in a sound call. A text that is left out counts as empty."""
    for name, param in params.items():
        yield from _free(args.get(name), param, (*at, name))


def _free(value: Any, param: Param, at: Where) -> Iterator[tuple[Where, Any, Param]]:
    if isinstance(value, dict):
        yield from free_places(value, param.properties, at)
    elif isinstance(value, list):
        for position, item in enumerate(value):
            yield from _free(item, param.items or param, (*at, position))
    elif param.free and (value is not None or param.type == "string"):
        yield at, "" if value is None else value, param
