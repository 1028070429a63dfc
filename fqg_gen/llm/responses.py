"""OpenAI's Responses API, put in the terms of Chat Completions, which all other code speaks."""

from collections.abc import Iterator
from typing import Any

from fqg_gen.llm.json_text import as_object, objects_in

RESPONSES_PATH = "/responses"
ITEMS = "response_items"
"""The field of a message that keeps a response's own output, with its encrypted reasoning."""


def path_of(body: dict[str, Any]) -> str:
    """Where a request goes, below the base URL."""
    return RESPONSES_PATH if "input" in body else "/chat/completions"


def as_responses_request(chat: dict[str, Any]) -> dict[str, Any]:
    """The same request for a turn with tools."""
    body = {
        "model": chat["model"],
        "input": [item for message in chat["messages"] for item in _items(message)],
        # Strict mode, which is the default here, has no optional arguments.
        "tools": [
            {"type": "function", "parameters": None, **tool["function"], "strict": False}
            for tool in chat["tools"]
        ],
        # The provider keeps nothing, so a play can be resumed from the cache at any later time.
        "store": False,
        "include": ["reasoning.encrypted_content"],
    }
    if limit := chat.get("max_completion_tokens") or chat.get("max_tokens"):
        body["max_output_tokens"] = limit
    if effort := chat.get("reasoning_effort"):
        body["reasoning"] = {"effort": effort}
    return body


def _items(message: dict[str, Any]) -> Iterator[dict[str, Any]]:
    if message["role"] == "tool":
        id, output = message["tool_call_id"], message["content"]
        yield {"type": "function_call_output", "call_id": id, "output": output}
        return
    # The calls are taken from the message, where malformed ones have been mended.
    calls = (
        {"type": "function_call", "call_id": call["id"], **call["function"]}
        for call in message.get("tool_calls", ())
    )
    if items := objects_in(message.get(ITEMS)):
        yield from (item | next(calls, {}) if _is_call(item) else item for item in items)
    elif message["content"]:
        yield {"role": message["role"], "content": message["content"]}
    yield from calls


def as_chat_completion(response: dict[str, Any]) -> dict[str, Any]:
    output, usage = objects_in(response.get("output")), as_object(response.get("usage"))
    said = [item for item in output if item.get("type") == "message"]
    parts = [part for item in said for part in objects_in(item.get("content"))]
    message = {
        "content": "\n\n".join(str(p.get("text") or p.get("refusal") or "") for p in parts),
        "tool_calls": [{"id": c.get("call_id"), "function": c} for c in filter(_is_call, output)],
        ITEMS: _fit_to_send_back(output),
    }
    counts = {
        "prompt_tokens": usage.get("input_tokens"),
        "prompt_tokens_details": usage.get("input_tokens_details"),
        "completion_tokens": usage.get("output_tokens"),
    }
    return {
        "choices": [{"message": message, "finish_reason": _finish_reason(response)}],
        "usage": usage and usage | counts,
        "error": response.get("error"),
    }


def _fit_to_send_back(output: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Reasoning is refused if nothing follows it, or if the provider would have to look it up."""
    items = list(output)
    while items and items[-1].get("type") == "reasoning":
        items.pop()
    reasoning = [item for item in items if item.get("type") == "reasoning"]
    return items if all(item.get("encrypted_content") for item in reasoning) else []


def _finish_reason(response: dict[str, Any]) -> str:
    if response.get("status") == "incomplete":
        reason = as_object(response.get("incomplete_details")).get("reason")
        return "content_filter" if reason == "content_filter" else "length"
    return "stop" if response.get("status") in ("completed", None) else "error"


def _is_call(item: dict[str, Any]) -> bool:
    return item.get("type") == "function_call"
