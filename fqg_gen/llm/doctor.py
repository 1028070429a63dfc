"""Trying an endpoint with three small requests, to tell a user what to change."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, NamedTuple

from fqg_gen.env.arguments import object_schema
from fqg_gen.errors import UsageError
from fqg_gen.llm.cache import ReplyCache
from fqg_gen.llm.completion import describe_error
from fqg_gen.llm.context import ROOM_TO_REPAIR, ollama_advice
from fqg_gen.llm.endpoint import Endpoint
from fqg_gen.llm.errors import EndpointDown, EndpointError, UnusableReply
from fqg_gen.llm.model import Model
from fqg_gen.llm.reply import Reply
from fqg_gen.llm.turn import Turn

_ROOM_TO_PLAY = 8_192

_JSON_PROMPT = 'Reply with this JSON object: {"colours": ["red", "blue"]}'
# The limit is there since blueprints have such, and some endpoints refuse them.
_COLOURS = {"type": "array", "items": {"type": "string"}, "maxItems": 2}
_TOOL_PROMPT = "Call get_code for the locker B. Then tell me its code."
_GET_CODE = {
    "name": "get_code",
    "description": "Gives the code of a locker.",
    "parameters": object_schema({"locker": {"type": "string"}}, ["locker"]),
}
_CODE = "7319"
_MORE_TOKENS = "Raise --max-tokens, or lower --reasoning-effort."


class Check(NamedTuple):
    name: str
    result: Literal["ok", "warning", "failed", "unknown"]
    detail: str


def examine(endpoint: Endpoint, notify: Callable[[str], None]) -> Iterator[Check]:
    """Each check as it ends. Raises if the first request, and so the key or the model, fails."""
    # A reply from the user's cache would prove nothing.
    with TemporaryDirectory() as folder:
        model = Model(endpoint, ReplyCache(Path(folder)), notify=notify, retry=False)
        reply = _first_reply(model)
        has_key = endpoint.api_key is not None
        yield Check("Key", "ok", f"{endpoint.key_source} works." if has_key else "None is needed.")
        yield Check("Model", "ok", f"{endpoint.model} answers.")
        yield _json_output(reply)
        try:
            yield _tool_calls(model)
        except (UsageError, EndpointError) as error:
            yield Check("Tools", "failed", str(error))
        yield _context(model)
        notify(str(model.usage))


def _first_reply(model: Model) -> Reply:
    schema = object_schema({"colours": _COLOURS}, ["colours"])
    try:
        return model.ask([{"role": "user", "content": _JSON_PROMPT}], schema=schema, seed=0)
    except EndpointDown as error:
        raise EndpointDown(
            f"{error} Check the address and that the server is up, or try again later."
        ) from None


def _json_output(reply: Reply) -> Check:
    try:
        if isinstance(reply.json().get("colours"), list):
            return Check("JSON", "ok", "The reply fits the schema.")
        fault = f"The reply does not fit the schema: {describe_error(reply.text)}."
    except UnusableReply as error:
        fault = str(error)
    return Check("JSON", "failed", f"{fault} {_remedy(reply.finish_reason == 'length', 'new')}")


def _tool_calls(model: Model) -> Check:
    tools = [{"type": "function", "function": _GET_CODE}]
    messages: list[dict[str, Any]] = [{"role": "user", "content": _TOOL_PROMPT}]
    turn = model.take_turn(messages, tools=tools, seed=0)
    if not any(c.name == _GET_CODE["name"] and isinstance(c.args, dict) for c in turn.calls):
        fault = f"The model made no proper call, and wrote: {_written(turn)}."
        return Check("Tools", "failed", f"{fault} {_remedy(turn.cut_off, 'eval')}")
    result = json.dumps({"code": _CODE})
    results = [{"role": "tool", "tool_call_id": c.id, "content": result} for c in turn.calls]
    turn = model.take_turn([*messages, turn.message, *results], tools=tools, seed=0)
    if _CODE in turn.message["content"]:
        return Check("Tools", "ok", "The model called a tool and read its result.")
    fault = f"The model called a tool, but did not report its result, and wrote: {_written(turn)}."
    advice = _MORE_TOKENS if turn.cut_off else "`eval` will run, but may solve little."
    return Check("Tools", "warning", f"{fault} {advice}")


def _written(turn: Turn) -> str:
    calls = [f"{call.name}({call.args})" for call in turn.calls]
    return describe_error(" ".join([turn.message["content"], *calls])) or "nothing"


def _remedy(cut_off: bool, command: str) -> str:
    if cut_off:
        return _MORE_TOKENS
    return f"For `{command}`, choose another model, or check the server's chat template."


def _context(model: Model) -> Check:
    length = model.context_length()
    if length is None:
        needs = f"Make sure that it is {ROOM_TO_REPAIR:,} tokens or more."
        return Check("Context", "unknown", f"The endpoint does not give its length. {needs}")
    if length >= ROOM_TO_REPAIR:
        return Check("Context", "ok", f"{length:,} tokens.")
    advice = "Choose another model, or start the server with a longer context."
    advice = ollama_advice() if model.is_ollama else advice
    fits = "most" if length >= _ROOM_TO_PLAY else "only short"
    return Check(
        "Context",
        "warning" if length >= _ROOM_TO_PLAY else "failed",
        f"{length:,} tokens hold {fits} plays and `new --guided`, but a whole blueprint with its "
        f"repair needs {ROOM_TO_REPAIR:,}. {advice}",
    )
