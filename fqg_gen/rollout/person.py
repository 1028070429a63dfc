"""A person's play at the terminal: calls typed as lines, and results shown as tables."""

import json
import re
import textwrap
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from fqg_gen.challenge.model import PAGE, SUBMIT
from fqg_gen.challenge.problems import suggest
from fqg_gen.columns import aligned, column_widths
from fqg_gen.env.episode import Episode, Result
from fqg_gen.env.grading import Grade
from fqg_gen.env.judge import judge_calls
from fqg_gen.env.play import unpacked
from fqg_gen.llm.json_text import exact_object
from fqg_gen.rollout.chat import Chat
from fqg_gen.rollout.dialogue import Dialogue

HELP = """\
Type a call as    tool name=value name="two words" name=[1, 2] name={"field": 3}
or as             tool {"name": "value"}
A tool with one argument takes the rest of the line as its value. One marked ? may be left out.
/tools lists the tools, /task repeats the task, and /quit leaves."""

_TALK_HELP = "\nAny other line is a message to the requester."
_WIDTH = 100
_NAME = re.compile(r"([\w-]+)=")
_PLAIN = re.compile(r""""(?:[^"\\]|\\.)*"(?!\S)|'[^']*'(?!\S)|\[.*?\](?!\S)|[^\s"'\[]\S*""")


class _Typo(Exception):
    """A line that is no call. Unlike a call that fails, it uses no step."""


def play(chat: Chat, read: Callable[[str], str | None], show: Callable[[str], None]) -> bool:
    """Take lines until the episode ends or `read` gives None. Returns whether it ended."""
    episode, limits = chat.episode, chat.episode.challenge.limits
    task = [chat.rules, chat.prompt] if episode.challenge.casework else [chat.prompt, chat.rules]
    pages = {
        "/task": "\n".join(textwrap.fill(x, _WIDTH) for x in "\n\n".join(task).split("\n")),
        "/tools": "\n".join(map(_describe, chat.outlines)),
        "/help": HELP + _TALK_HELP * isinstance(chat, Dialogue),
    }
    show("\n\n".join(pages.values()))
    while not chat.over:
        steps, budget = limits.max_steps - len(episode.calls), limits.budget - episode.cost
        line = read(f"\n[steps {steps}, budget {budget:g}] > ")
        if line is None or (line := line.strip()) == "/quit":
            return False
        if line.startswith("/"):
            show(pages.get(line, pages["/help"]))
        elif line and isinstance(chat, Dialogue) and not _is_call(line, chat):
            show(textwrap.fill(f"Requester: {chat.say(line)}", _WIDTH))
        elif line:
            try:
                chat.make(*_parse(line, chat.outlines))
                show(_render(episode.calls[-1].result))
            except _Typo as typo:
                show(f"{typo} No step was used.")
    return True


def _is_call(line: str, chat: Chat) -> bool:
    """A tool's name with a slip in it must not go to the requester."""
    word = line.split()[0]
    return "_" in word or any(word == function["name"] for function in chat.functions)


def verdict(episode: Episode, grade: Grade) -> str:
    challenge = episode.challenge
    misses = judge_calls(challenge, episode.attempts()).lines() if challenge.casework else []
    return "\n".join(
        [
            f"{'Solved' if grade.solved else 'Not solved'}. Score {grade.score:.2f}, "
            f"steps {len(episode.calls)}, cost {episode.cost:g}.",
            *(f"  {credit:.2f}  {_flat(id)}" for id, credit in grade.credits.items()),
            *(
                textwrap.fill(f"Wrong in {miss}.", _WIDTH, subsequent_indent="  ")
                for miss in misses
            ),
        ]
    )


def _describe(function: dict[str, Any]) -> str:
    params = function["parameters"]["properties"]
    listed = _fields(function["parameters"], marked=function["name"] != SUBMIT)
    notes = list(notes_on(params))
    return "\n".join(
        textwrap.fill(text, _WIDTH, initial_indent=" " * indent, subsequent_indent=" " * 4)
        for indent, text in [
            (0, f"{function['name']}({listed})"),
            *((4, note) for note in (function["description"], *notes)),
        ]
    )


def _fields(schema: dict[str, Any], marked: bool = True) -> str:
    return ", ".join(
        f"{name}{'?' * (marked and name not in schema['required'])}: {type_of(inner)}"
        for name, inner in schema["properties"].items()
    )


def type_of(schema: dict[str, Any]) -> str:
    """A schema in one line, such as [{sku: string, count?: integer}]."""
    if "items" in schema:
        return f"[{type_of(schema['items'])}]"
    if "properties" in schema:
        return f"{{{_fields(schema)}}}"
    text = " | ".join(map(str, schema.get("enum") or [schema.get("type", "any")]))
    return f"{text} = {json.dumps(schema['default'])}" if "default" in schema else text


def notes_on(params: dict[str, Any], prefix: str = "") -> Iterator[str]:
    """The descriptions of some parameters, and of all that they hold."""
    for name, schema in params.items():
        if "description" in schema:
            yield f"{prefix}{name}: {schema['description']}"
        if "items" in schema:
            yield from notes_on({name: schema["items"]}, prefix)
        yield from notes_on(schema.get("properties", {}), f"{prefix}{name}.")


def _parse(line: str, functions: list[dict[str, Any]]) -> tuple[str, dict[str, Any]]:
    name, rest = [*line.split(maxsplit=1), ""][:2]
    schemas = {function["name"]: function["parameters"] for function in functions}
    if name not in schemas:
        raise _Typo(f"There is no tool {name!r}. {suggest(name, schemas)}")
    params, required = schemas[name]["properties"], schemas[name]["required"]
    if rest.startswith("{"):
        if (given := exact_object(rest)) is None:
            raise _Typo("That is not a JSON object.")
        return name, given
    single = required or [key for key in params if key != PAGE] or list(params)
    if rest and len(single) == 1 and not _NAME.match(rest):
        return name, {single[0]: _value(rest, params[single[0]])}
    args = {}
    while rest:
        key = _NAME.match(rest)
        if not key or not (text := _first_value(rest[key.end() :])):
            raise _Typo(f"Expected name=value at {rest[:30]!r}. Quote a value with spaces.")
        args[key[1]] = _value(text, params.get(key[1], {}))
        rest = rest[key.end() + len(text) :].lstrip()
    return name, args


def _first_value(text: str) -> str:
    if text.startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            return text[: json.JSONDecoder().raw_decode(text)[1]]
    return match[0] if (match := _PLAIN.match(text)) else ""


def _value(text: str, schema: dict[str, Any]) -> Any:
    if re.fullmatch("'[^']*'", text):
        return text[1:-1]
    if schema.get("type") == "string" and not text.startswith('"'):
        return text
    found = exact_object(f'{{"value": {text}}}')
    if found is None and text.startswith("["):
        raise _Typo('Write a list as JSON, such as [1, "two"].')
    if found is None and schema.get("type") == "object":
        raise _Typo('Write an object as JSON, such as {"field": 3}.')
    return text if found is None else found["value"]


def _render(result: Result) -> str:
    if result.error is not None:
        return f"Error: {result.error}"
    lines = list(_table(result)) if result.rows else ["No rows."] if result.columns else []
    if result.truncated:
        lines.append("There are more rows, which are not shown.")
    if result.next_page:
        lines.append(f"There are more rows. Call again with {PAGE}={result.next_page}.")
    if result.changed is not None:
        lines.append(f"Rows changed: {result.changed}.")
    return "\n".join(lines) or "Submitted."


def _table(result: Result) -> Iterator[str]:
    head = list(map(_flat, result.columns))
    rows = [list(map(_cell, row.values())) for row in unpacked(result, result.rows)]
    if any("\n" in cell or len(cell) > _WIDTH for row in rows for cell in row):
        for row in rows:
            for name, cell in zip(head, row, strict=True):
                yield f"  {name}:\n{textwrap.indent(cell.strip(), ' ' * 4)}"
        return
    rule = ["-" * width for width in column_widths([head, *rows])]
    yield from (f"  {line}" for line in aligned([head, rule, *rows]))


def _cell(value: Any) -> str:
    if isinstance(value, list | dict):
        line = json.dumps(value, ensure_ascii=False)
        return line if len(line) <= _WIDTH else json.dumps(value, ensure_ascii=False, indent=2)
    return "NULL" if value is None else str(value)


def _flat(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]
