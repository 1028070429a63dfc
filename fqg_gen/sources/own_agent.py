"""Reads the tool definitions and the policy of a user's own agent."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import JsonValue, RootModel

from fqg_gen.blueprint.casework.model import MAX_TOOLS
from fqg_gen.blueprint.casework.passages import passages
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import SUBMIT
from fqg_gen.challenge.params import own_params
from fqg_gen.challenge.problems import InvalidFile, brief
from fqg_gen.challenge.yaml_nodes import decode, invalid, read_bytes
from fqg_gen.english import listed
from fqg_gen.env import desk
from fqg_gen.env.tools import bound_as
from fqg_gen.errors import UsageError
from fqg_gen.seeding import digest

# In characters. Each request holds both files, and must leave room for the setting and a reply.
MOST_OF_POLICY, MOST_OF_TOOLS = 60_000, 80_000
_FEWEST_LETTERS = 80
_DEEPEST = 24
_SCHEMA_KEYS = ("parameters", "input_schema", "inputSchema")
_FORMS = "Give a list in OpenAI's or Anthropic's form, or the result of MCP's tools/list."


class OwnAgent(NamedTuple):
    tools: list[dict[str, Any]]
    """Each has a name, a description and an input_schema."""
    policy: str | None
    notes: list[str]

    @property
    def digest(self) -> str:
        return digest(self.tools, self.policy)[:12]


def read_agent(tools: Path | None, policy: Path | None) -> OwnAgent:
    """Raises `UsageError`, which names the file and the cause."""
    notes: list[str] = []
    try:
        return OwnAgent(
            _tools(tools, notes) if tools else [], _policy(policy) if policy else None, notes
        )
    except InvalidFile as error:
        raise UsageError(str(error)) from None


def _text(path: Path) -> str:
    text = decode(str(path), read_bytes(path)).removeprefix("\ufeff")
    if not text.strip():
        raise invalid(str(path), "The file is empty.", None)
    return re.sub(r"\r\n?", "\n", text)


def _policy(path: Path) -> str:
    text = _text(path).strip("\n")
    with suppress(ValueError, RecursionError):
        if isinstance(json.loads(text), list | dict):
            raise invalid(str(path), "This is JSON. A policy is plain text or Markdown.", None)
    if text.startswith(("%PDF", "{\\rtf")):
        raise invalid(str(path), "This is PDF or RTF. Save the policy as plain text.", None)
    if len(text) > MOST_OF_POLICY:
        message = f"The policy has {len(text):,} characters, and the limit is {MOST_OF_POLICY:,}."
        raise invalid(str(path), f"{message} Make a world of each part of it.", None)
    if sum(map(str.isalpha, "".join(passages(text)))) < _FEWEST_LETTERS:
        raise invalid(str(path), "The policy is too short to hold rules to test.", None)
    return text.rstrip() + "\n"


def _tools(path: Path, notes: list[str]) -> list[dict[str, Any]]:
    try:
        tools = list(_definitions(_data(path), notes))
    except ValueError as error:
        raise invalid(str(path), str(error), None) from None
    names = [tool["name"] for tool in tools]
    faults = {
        f"The file defines no function. {_FORMS}": not tools,
        f"The file has {len(tools):,} tools, and the limit is {MAX_TOOLS}.": len(tools) > MAX_TOOLS,
        f"The tools take over {MOST_OF_TOOLS:,} characters. Give those that the policy needs.": (
            len(json.dumps(tools, ensure_ascii=False)) > MOST_OF_TOOLS
        ),
    }
    if not any(faults.values()) and (twice := sorted({n for n in names if names.count(n) > 1})):
        faults[f"The file defines {listed(twice)} twice. Keep one."] = True
    for message in (message for message, applies in faults.items() if applies):
        raise invalid(str(path), message, None)
    return tools


def _data(path: Path) -> Any:
    text = _text(path)
    if text.lstrip()[0] not in "[{" and path.suffix.lower() != ".json":
        return Document(path, or_list=True).read(RootModel[JsonValue]).root
    try:
        data = json.loads(text)
        json.dumps(data, allow_nan=False, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise invalid(str(path), f"This is not valid JSON: {error.msg}.", error.lineno) from None
    except (ValueError, RecursionError):
        message = "The JSON nests too deep, or holds NaN, Infinity or half a character."
        raise invalid(str(path), message, None) from None
    return data


def _definitions(data: Any, notes: list[str]) -> Iterator[dict[str, Any]]:
    """Raises `ValueError`."""
    for key in ("result", "tools", "functions"):
        if isinstance(data, dict) and key in data:
            if data.get("nextCursor"):
                notes.append("The tools file is one page of tools/list. Add the others to it.")
            data = data[key]
    for number, entry in enumerate(data if isinstance(data, list) else [data], 1):
        if not isinstance(entry, dict):
            raise ValueError(f"Entry {number} is {brief(entry, 60)}, which is no tool. {_FORMS}")
        kind, tool = entry.get("type", "function"), entry.get("function", entry)
        schemas = (
            [tool[key] for key in _SCHEMA_KEYS if key in tool] if isinstance(tool, dict) else []
        )
        if kind != "function" and not schemas:
            name = brief(entry.get("name", kind), 60)
            notes.append(f"The tool {name} is left out: it has no schema, as its provider runs it.")
        elif not isinstance(tool, dict) or not isinstance(tool.get("name"), str):
            raise ValueError(f"Entry {number} has no name. {_FORMS}")
        else:
            yield _definition(tool, schemas[0] if schemas else None)


def _definition(tool: dict[str, Any], schema: Any) -> dict[str, Any]:
    name, description = tool["name"], tool.get("description") or ""
    schema = {"type": "object", "properties": {}} if schema is None else schema
    try:
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name):
            raise ValueError("endpoints take only names of up to 64 letters, digits, _ and -")
        if name in (SUBMIT, *desk.NAMES):
            raise ValueError("fqg-gen adds a tool of that name, so yours needs another")
        if not isinstance(description, str) or not isinstance(schema, dict):
            raise ValueError("its description must be text, and its schema an object")
        if _depth(schema) > _DEEPEST:
            raise ValueError(f"its schema nests more than {_DEEPEST} deep")
        params = own_params(schema, ())
        if not params and any(isinstance(v, dict) and "type" in v for v in _beside(schema)):
            raise ValueError("its schema must list the parameters under `properties`")
        if len(set(map(bound_as, params))) < len(params):
            raise ValueError("two of its parameters differ only in punctuation")
    except ValueError as error:
        raise ValueError(f"The tool {brief(name, 80)} is refused: {error}.") from None
    return {"name": name, "description": description, "input_schema": schema}


def _beside(schema: dict[str, Any]) -> Iterator[Any]:
    return (value for key, value in schema.items() if key != "additionalProperties")


def _depth(value: Any, reached: int = 0) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    if reached > _DEEPEST:
        return reached
    return max((_depth(item, reached + 1) for item in inner), default=reached)
