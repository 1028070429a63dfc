"""A stored play as a reviewer reads it: what was said, and each call with its result."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fqg_gen.challenge.model import Step
from fqg_gen.english import counted
from fqg_gen.llm.completion import load_object
from fqg_gen.llm.json_text import as_object, objects_in
from fqg_gen.review.counterparts import counterparts
from fqg_gen.review.replay import Row, in_full
from fqg_gen.rollout.chat import Message

_NOTES = {
    "truncated": "There were more than it may see.",
    "next_page": "There is another page.",
    "done": "The episode is over.",
}


class Said(NamedTuple):
    speaker: str
    """A message's role, or `thinking`."""
    text: str


class Called(NamedTuple):
    number: int
    tool: str
    arguments: list[tuple[str, str]]
    error: str
    returned: str
    columns: list[str]
    rows: list[Row]


class Compared(NamedTuple):
    """A step of the reference path, and how near the play came to it."""

    tool: str
    arguments: list[tuple[str, str]]
    case: int | None
    made: bool
    differing: list[str]
    """The arguments for which the play's call had other values."""


def events(messages: list[Message]) -> Iterator[Said | Called]:
    results = {str(m.get("tool_call_id")): str(m.get("content")) for m in messages}
    number = 0
    for message in messages:
        thinking = message.get("reasoning_content") or message.get("reasoning")
        if isinstance(thinking, str) and thinking.strip():
            yield Said("thinking", thinking.strip())
        if message.get("role") != "tool" and (text := str(message.get("content") or "").strip()):
            yield Said(str(message.get("role")), text)
        for call in objects_in(message.get("tool_calls")):
            number += 1
            result = load_object(results.get(str(call.get("id")), ""))
            yield _called(number, as_object(call.get("function")), result)


def compared(reference: list[dict[str, Any]], calls: list[dict[str, Any]]) -> Iterator[Compared]:
    """Whatever the order, which grading does not look at either."""
    wanted, made = list(map(_step, reference)), list(map(_step, calls))
    places = counterparts(made, wanted)
    for at, step in enumerate(wanted):
        is_made = at in places and made[places[at]].tool == step.tool
        args = made[places[at]].args if is_made else step.args
        differing = [name for name in step.args | args if step.args.get(name) != args.get(name)]
        yield Compared(step.tool, _spelt(step.args), step.case, is_made, differing)


def _step(call: dict[str, Any]) -> Step:
    """Unchecked, since an agent's call may be malformed."""
    tool, args = str(call.get("tool")), as_object(call.get("args"))
    return Step.model_construct(tool=tool, args=args, case=call.get("case"))


def _called(number: int, function: dict[str, Any], result: dict[str, Any]) -> Called:
    rows = objects_in(result.get("rows"))
    notes = [f"Returned {counted(len(rows), 'row')}."] * ("rows" in result)
    for key, value in result.items():
        if key == "changed" and isinstance(value, int):
            notes.append(f"Changed {counted(value, 'row')}.")
        elif key not in ("rows", "error"):
            notes.append(_NOTES.get(key, in_full(value)))
    return Called(
        number,
        str(function.get("name")),
        _spelt(load_object(str(function.get("arguments")))),
        str(result.get("error", "")),
        " ".join(notes),
        list(rows[0]) if rows else [],
        [Row(list(map(in_full, row.values())), picked=False) for row in rows],
    )


def _spelt(args: dict[str, Any]) -> list[tuple[str, str]]:
    return [(name, in_full(value)) for name, value in args.items()]
