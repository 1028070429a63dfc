"""A question to a model, and the body that puts it in an endpoint's dialect."""

import json
from dataclasses import dataclass
from typing import Any

from fqg_gen.llm.endpoint import Endpoint
from fqg_gen.llm.responses import ITEMS, as_responses_request
from fqg_gen.llm.strict_schema import strict_schema, without_limits
from fqg_gen.llm.workarounds import Workaround, Workarounds


@dataclass(frozen=True)
class Request:
    """Asks either for an object that fits `schema`, or for a turn in which `tools` are offered."""

    endpoint: Endpoint
    messages: list[dict[str, Any]]
    schema: dict[str, Any] | None = None
    tools: list[dict[str, Any]] | None = None

    def identity(self) -> dict[str, Any]:
        """The body by which the cache knows it. A change here makes users pay for replies again."""
        return self._chat_body(self.messages, frozenset())

    def body(self, workarounds: Workarounds) -> dict[str, Any]:
        """The body to send."""
        body = self._chat_body([_sendable(m, workarounds) for m in self.messages], workarounds)
        began_there = any(ITEMS in message for message in self.messages)
        if self.tools is not None and (Workaround.RESPONSES in workarounds or began_there):
            return as_responses_request(body)
        return body

    def _chat_body(
        self, messages: list[dict[str, Any]], workarounds: Workarounds
    ) -> dict[str, Any]:
        endpoint = self.endpoint
        body: dict[str, Any] = {"model": endpoint.model, "messages": messages}
        if self.schema is None:
            # No tool_choice: DeepSeek refuses a forced call while it thinks.
            body["tools"] = self.tools
        elif Workaround.TEXT in workarounds:
            body["messages"] = _with_schema(messages, self.schema)
        elif Workaround.JSON_MODE in workarounds or not endpoint.dialect.takes_schemas:
            body["messages"] = _with_schema(messages, self.schema)
            body["response_format"] = {"type": "json_object"}
        else:
            body["response_format"] = _schema_format(self.schema, workarounds)
        if endpoint.max_tokens is not None:
            renamed = Workaround.COMPLETION_TOKENS in workarounds
            field = "max_completion_tokens" if renamed else endpoint.dialect.token_limit_field
            body[field] = endpoint.max_tokens
        body |= _reasoning(endpoint)
        # The round trip detaches the body from the caller's lists, and replaces lone surrogates
        # (from undecodable command-line bytes), which cannot be sent.
        return dict(json.loads(json.dumps(body, ensure_ascii=False).encode(errors="replace")))


def _sendable(message: dict[str, Any], workarounds: Workarounds) -> dict[str, Any]:
    if message["role"] != "assistant" or message["content"]:
        return message
    if "tool_calls" not in message:
        return message | {"content": "(nothing)"}  # Many servers refuse an empty message.
    return message | {"content": None} if Workaround.NULL_CONTENT in workarounds else message


def _schema_format(schema: dict[str, Any], workarounds: Workarounds) -> dict[str, Any]:
    strict = strict_schema(schema)
    if strict and Workaround.PLAIN_SCHEMA in workarounds:
        strict = without_limits(strict)
    wanted = {"name": "reply", "strict": strict is not None, "schema": strict or schema}
    return {"type": "json_schema", "json_schema": wanted}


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
