"""The players: a model at an endpoint, and three that need none."""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pydantic import BaseModel

from fqg_gen.challenge.model import PAGE, SUBMIT
from fqg_gen.env.arguments import has_type
from fqg_gen.env.nesting import names, places
from fqg_gen.env.play import unpacked
from fqg_gen.env.tools import params_of
from fqg_gen.errors import FQGError
from fqg_gen.llm import Model
from fqg_gen.llm.turn import Turn
from fqg_gen.rollout.chat import Chat, Message
from fqg_gen.seeding import SeededRandom

_MOST_ITEMS = 3

AgentFunction = Callable[[list[Message], list[dict[str, Any]]], Message | BaseModel | str]


@dataclass(frozen=True)
class Agent:
    """`play` takes a chat and a seed, and gives each reply of a model as it comes."""

    name: str
    play: Callable[[Chat, int], Iterable[Turn]]
    model: Model | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    """Whatever else, beside the name, decides how it plays."""


def choose_agent(name: str | None, connect: Callable[[], Model], *, elsewhere: bool) -> Agent:
    """A built-in agent, unless an endpoint is named `elsewhere`: then the name is its model's."""
    if name in BUILT_IN and not elsewhere:
        return BUILT_IN[name]
    model = connect()
    settings = ("base_url", "reasoning_effort", "max_tokens")
    return Agent(
        model.endpoint.model,
        partial(_converse, model),
        model,
        {setting: getattr(model.endpoint, setting) for setting in settings},
    )


def _converse(model: Model, chat: Chat, seed: int) -> Iterator[Turn]:
    while not chat.over:
        turn = model.take_turn(chat.messages, tools=chat.tools, seed=seed)
        yield turn
        chat.respond(turn.message, turn.calls)


def function_agent(function: AgentFunction, name: str | None) -> Agent:
    def play(chat: Chat, seed: int) -> Iterator[Turn]:
        while not chat.over:
            # Copies, so that a function which adds to its history does not add to the transcript.
            turn = Turn.given(function(*deepcopy((chat.messages, chat.tools))), chat.messages)
            yield turn
            chat.respond(turn.message, turn.calls)

    return Agent(name or getattr(function, "__name__", type(function).__name__), play)


def _optimal(chat: Chat, seed: int) -> Iterable[Turn]:
    path = chat.episode.challenge.path("optimal")
    if path is None:
        raise FQGError("It has no optimal path.")
    for step in path.steps:
        chat.take(step)
    return ()


def _noop(chat: Chat, seed: int) -> Iterable[Turn]:
    chat.make(SUBMIT, {})
    while not chat.over and chat.episode.calls[-1].result.rows:  # The requester has more to say.
        chat.make(SUBMIT, {})
    return ()


def _random(chat: Chat, seed: int) -> Iterable[Turn]:
    """Any tool, with values that it has seen. Junk arguments would make too low a baseline."""
    seen: list[tuple[str, Any]] = []
    for word in re.findall(r"\w(?:[\w.@:/-]*\w)?", chat.prompt):
        seen.append(("", word))
        if re.fullmatch(r"[0-9]{1,15}(\.[0-9]+)?", word):
            seen.append(("", float(word) if "." in word else int(word)))
    play_at_random(chat, SeededRandom(str(seed)), seen)
    return ()


def play_at_random(chat: Chat, rng: SeededRandom, seen: list[tuple[str, Any]]) -> None:
    """`seen` has the values to start from, each with the name of a parameter that it suits."""
    optional = {
        (tool.name, name)
        for tool in chat.episode.challenge.tools
        for name, param in params_of(tool).items()
        if param.optional
    }
    while not chat.episode.done:
        step = len(chat.episode.calls)
        tool = chat.outlines[rng.below(len(chat.outlines), step)]
        args = {
            name: _draw(name, schema, seen, rng, step)
            for name, schema in tool["parameters"]["properties"].items()
            if (tool["name"], name) not in optional or rng.below(2, step, name, "given")
        }
        chat.make(tool["name"], args)
        result = chat.episode.calls[-1].result
        seen += [(names(at)[-1], cell) for at, cell in places(unpacked(result, result.rows))]
        seen += [(PAGE, result.next_page)] if result.next_page else []


def _draw(
    name: str,
    schema: dict[str, Any],
    seen: list[tuple[str, Any]],
    rng: SeededRandom,
    *at: str | int,
) -> Any:
    if schema.get("type") == "array":
        count = 1 + rng.below(_MOST_ITEMS, *at, name)
        return [_draw(name, schema["items"], seen, rng, *at, item) for item in range(count)]
    if schema.get("type") == "object":
        return {
            field: _draw(field, inner, seen, rng, *at, name)
            for field, inner in schema["properties"].items()
            if field in schema["required"] or rng.below(2, *at, name, field, "given")
        }
    values = _candidates(name, schema, seen)
    return values[rng.below(len(values), *at, name)]


def _candidates(name: str, schema: dict[str, Any], seen: list[tuple[str, Any]]) -> list[Any]:
    kinds = [schema["type"]] if "type" in schema else ["string", "number"]
    fitting = [
        (column, value)
        for column, value in [*seen, ("", True), ("", False), ("", 1), ("", "text")]
        if any(has_type(value, kind) for kind in kinds)
    ]
    named = [value for column, value in fitting if column == name]
    named += [schema["default"]] if "default" in schema else []
    return schema.get("enum") or named or [value for _, value in fitting]


_PLAYERS = {"optimal": _optimal, "random": _random, "noop": _noop}
BUILT_IN = {name: Agent(name, play) for name, play in _PLAYERS.items()}
