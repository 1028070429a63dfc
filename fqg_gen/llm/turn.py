"""One message of a model that was offered tools, in which any part may be malformed."""

import json
import re
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from pydantic import BaseModel

from fqg_gen.challenge.problems import brief
from fqg_gen.errors import UsageError
from fqg_gen.llm.json_text import as_object, exact_object, objects_in
from fqg_gen.llm.reply import Reply
from fqg_gen.llm.responses import ITEMS
from fqg_gen.llm.usage import Tokens

# DeepSeek refuses a conversation with tools that lacks its reasoning. Others lose the thread.
_REASONING = ("reasoning_content", "reasoning", "reasoning_details", ITEMS)
_OF_A_MESSAGE = ("role", "content", "tool_calls")


class ToolCall(NamedTuple):
    id: str
    name: str
    args: dict[str, Any] | str
    """The text as it came, if it is no JSON object."""

    def in_message(self) -> dict[str, Any]:
        # Servers parse earlier calls again, and would refuse the request for a malformed one.
        arguments = json.dumps(as_object(self.args), ensure_ascii=False)
        name = self.name if re.fullmatch(r"[\w-]{1,64}", self.name) else "invalid_name"
        function = {"name": name, "arguments": arguments}
        return {"id": self.id, "type": "function", "function": function}


@dataclass(frozen=True)
class Turn:
    """`message` is fit to be sent back. `usd` is its price, whether paid now or earlier."""

    message: dict[str, Any]
    calls: list[ToolCall]
    cut_off: bool
    tokens: Tokens
    usd: float | None

    @classmethod
    def given(cls, message: object, earlier: list[dict[str, Any]]) -> Self:
        """From a caller's own agent: a text, a message, or the object that an SDK has for one."""
        message = (
            message.model_dump(exclude_none=True) if isinstance(message, BaseModel) else message
        )
        fields = {"content": message} if isinstance(message, str) else message
        if not isinstance(fields, dict) or (fields and fields.keys().isdisjoint(_OF_A_MESSAGE)):
            raise UsageError(
                "An agent must give a text, or one message with `content` or `tool_calls`, such as "
                f"completion.choices[0].message. It gave {brief(message, 120)}."
            )
        return cls.of(Reply(fields.get("content") or "", Tokens(), fields, None), earlier, None)

    @classmethod
    def of(cls, reply: Reply, earlier: list[dict[str, Any]], usd: float | None) -> Self:
        message: dict[str, Any] = {"role": "assistant", "content": reply.text}
        message |= {key: reply.message[key] for key in _REASONING if key in reply.message}
        taken = {m["tool_call_id"] for m in earlier if m["role"] == "tool"}
        calls = []
        for raw in objects_in(reply.message.get("tool_calls")):
            id, function = raw.get("id"), as_object(raw.get("function"))
            number = len(taken)
            while not isinstance(id, str) or not id or id in taken:
                id, number = f"call_{number}", number + 1
            taken.add(id)
            call = ToolCall(id, str(function.get("name")), _arguments(function.get("arguments")))
            calls.append(call)
            # Further fields stay, since some providers sign each call.
            message.setdefault("tool_calls", []).append(raw | call.in_message())
        return cls(message, calls, reply.finish_reason == "length", reply.tokens, usd)


def _arguments(raw: object) -> dict[str, Any] | str:
    # Some servers send an object, and some send nothing for a tool with no parameters.
    text = raw if isinstance(raw, str) else json.dumps(raw)
    found = {} if text.strip() in ("", "null") else exact_object(text)
    return text if found is None else found
