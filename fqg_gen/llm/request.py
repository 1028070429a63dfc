"""The body of a request, in an endpoint's dialect."""

import json
from typing import Any

from fqg_gen.llm.endpoint import Endpoint
from fqg_gen.llm.providers import ReplyFormat
from fqg_gen.llm.strict_schema import strict_schema


def build_request(
    endpoint: Endpoint,
    messages: list[dict[str, str]],
    schema: dict[str, Any],
    reply_format: ReplyFormat,
) -> dict[str, Any]:
    """The JSON body of a chat completion that asks for an object fitting `schema`."""
    if reply_format != "json_schema":
        messages = _with_schema(messages, schema)
    body: dict[str, Any] = {"model": endpoint.model, "messages": messages}
    if reply_format == "json_schema":
        strict = strict_schema(schema)
        wanted = {"name": "reply", "strict": strict is not None, "schema": strict or schema}
        body["response_format"] = {"type": "json_schema", "json_schema": wanted}
    elif reply_format == "json_object":
        body["response_format"] = {"type": "json_object"}
    return _with_settings(endpoint, body)


def build_tool_request(
    endpoint: Endpoint, messages: list[dict[str, Any]], tools: list[dict[str, Any]]
) -> dict[str, Any]:
    """The JSON body of a chat completion that offers `tools`."""
    # No tool_choice: DeepSeek refuses a forced call while it thinks.
    return _with_settings(endpoint, {"model": endpoint.model, "messages": messages, "tools": tools})


def _with_settings(endpoint: Endpoint, body: dict[str, Any]) -> dict[str, Any]:
    if endpoint.max_tokens is not None:
        body[endpoint.dialect.token_limit_field] = endpoint.max_tokens
    body |= _reasoning(endpoint)
    # The round trip detaches the body from the caller's lists, and replaces lone surrogates
    # (from undecodable command-line bytes), which cannot be sent.
    return dict(json.loads(json.dumps(body, ensure_ascii=False).encode(errors="replace")))


def _with_schema(messages: list[dict[str, str]], schema: dict[str, Any]) -> list[dict[str, str]]:
    """Put the schema in the prompt. JSON mode also demands the word "json" there."""
    compact = json.dumps(schema, ensure_ascii=False, separators=(",", ":"))
    order = f"Reply with one json object and nothing else. It must fit this JSON Schema:\n{compact}"
    if messages and messages[0]["role"] == "system":
        # Many chat templates allow only one system message.
        return [{**messages[0], "content": f"{messages[0]['content']}\n\n{order}"}, *messages[1:]]
    return [{"role": "system", "content": order}, *messages]


def _reasoning(endpoint: Endpoint) -> dict[str, Any]:
    effort = endpoint.reasoning_effort
    if endpoint.provider == "deepseek":
        # Always explicit, so that a change of DeepSeek's default cannot change our bill.
        if effort == "none":
            return {"thinking": {"type": "disabled"}}
        return {"thinking": {"type": "enabled"}, "reasoning_effort": effort or "high"}
    return {"reasoning_effort": effort} if effort else {}
