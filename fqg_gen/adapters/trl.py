"""Environments for TRL's `GRPOTrainer`. They are plain classes, so TRL is not imported here."""

import json
import keyword
import os
import re
from collections.abc import Callable, Iterable, Mapping
from inspect import Parameter, Signature
from types import GenericAlias
from typing import Any, Literal, cast

from fqg_gen.adapters.dataset import challenge_of
from fqg_gen.adapters.tasks import FORMAT, environment_name
from fqg_gen.errors import UsageError
from fqg_gen.pack.loading import Pack, PackOrPath, select
from fqg_gen.rollout.chat import Chat
from fqg_gen.rollout.evaluation import naming
from fqg_gen.rollout.person import notes_on, type_of

__all__ = ["environment_factory"]

_TYPES = {"string": str, "integer": int, "number": float, "boolean": bool, "object": dict}
_EXPORT_AGAIN = "Run `fqg-gen export tasks` on the same pack again."


def environment_factory(
    pack: PackOrPath | Iterable[Mapping[str, Any]],
) -> dict[str, Callable[[], Any]]:
    """The `environment_factory` for a pack's `export tasks`, or for rows of `export dataset`.

    TRL finds tools on the class, so there is one class for each set of tools.
    """
    files = select(pack) if isinstance(pack, str | os.PathLike | Pack) else None
    factories: dict[str, Callable[[], Any]] = {}
    for challenge in files or map(challenge_of, cast(Iterable[Any], pack)):
        if (name := environment_name(challenge)) not in factories:
            with naming(challenge.id):
                chat = Chat(challenge)
            members = {_attribute(f["name"]): _method(f, challenge.id) for f in chat.outlines}
            # TRL logs a reward under its class's name, so one name gives one curve.
            factories[name] = type("fqg_gen", (_Environment,), members | {"_pack": files})
    return factories


class _Environment:
    """Any public method but these two would be offered to the model as a tool."""

    _pack: Pack | None
    _chat: Chat

    def reset(self, **row: Any) -> None:
        if row.get("format") != FORMAT or "challenge" not in row:
            raise UsageError(f"This row is not a task of format {FORMAT}. {_EXPORT_AGAIN}")
        self._chat = Chat(self._pack.get(row["challenge"]) if self._pack else challenge_of(row))

    def get_reward(self) -> float:
        return self._chat.episode.grade().score


def _attribute(name: str) -> str:
    # TRL shows and calls a tool by its `__name__`, so the attribute can step aside.
    return f"tool {name}" if name.startswith("_") or name in vars(_Environment) else name


def _method(function: dict[str, Any], id: str) -> Callable[..., str]:
    """A method from which transformers derives the tool's schema. No text is run as code."""

    def method(self: _Environment, /, **args: Any) -> str:
        # Unchecked, so that a wrong argument reaches the episode and uses a step.
        return self._chat.call(function["name"], args)[0]

    params, required = function["parameters"]["properties"], function["parameters"]["required"]
    for name in params:
        if not name.isidentifier() or name == "return":
            raise UsageError(
                f"TRL cannot offer the parameter {name!r} of {function['name']} in {id}. Rename it."
            )
    # Python allows a name such as `from` only for this kind. The schema is the same.
    kind = (
        Parameter.POSITIONAL_ONLY if any(map(keyword.iskeyword, params)) else Parameter.KEYWORD_ONLY
    )
    hints = {name: _hint(schema) for name, schema in params.items()}
    listed = [
        Parameter(
            name, kind, annotation=hint, default=Parameter.empty if name in required else None
        )
        for name, hint in sorted(hints.items(), key=lambda pair: pair[0] not in required)
    ]
    notes = [f"    {name}: {_plain(_note(name, schema))}" for name, schema in params.items()]
    method.__name__ = function["name"]
    method.__doc__ = "\n".join(
        [_plain(function["description"]), *(["", "Args:", *notes] if notes else [])]
    )
    method.__annotations__ = hints
    vars(method)["__signature__"] = Signature(
        [Parameter("_receiver", Parameter.POSITIONAL_ONLY), *listed]
    )
    return method


def _note(name: str, schema: dict[str, Any]) -> str:
    """No type hint can give transformers an object's fields or a default, so these are told."""
    parts = [schema.get("description") or name.replace("_", " ")]
    if "default" in schema:
        parts.append(f"(default {json.dumps(schema['default'])})")
    if "properties" in schema.get("items", schema):
        parts.append(f"(as {type_of(schema)}, where ? marks an optional field)")
    inner = {key: value for key, value in schema.items() if key != "description"}
    return " ".join([*parts, *notes_on({name: inner})])


def _hint(schema: dict[str, Any]) -> Any:
    if "items" in schema:
        return GenericAlias(list, _hint(schema["items"]))
    if "enum" in schema:
        return Literal[tuple(schema["enum"])]
    return _TYPES[schema["type"]] if "type" in schema else str | float | list[str | float]


def _plain(text: str) -> str:
    """One line, with nothing that the docstring's parser would take for markup."""
    return re.sub(r"(?i)(args|returns|raises|\(choices):", r"\1 :", " ".join(text.split())) or "-"
