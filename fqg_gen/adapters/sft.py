"""Optimal and recovery plays as chat messages, for supervised fine-tuning."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, Literal

from fqg_gen.challenge.model import SUBMIT, Challenge, Path
from fqg_gen.errors import FQGError
from fqg_gen.rollout.chat import Chat, Message
from fqg_gen.rollout.dialogue import Dialogue, can_converse
from fqg_gen.rollout.evaluation import naming


def sft_rows(
    challenges: Iterable[Challenge], flavor: Literal["openai", "trl"], conversations: bool = False
) -> Iterator[dict[str, Any]]:
    """With `conversations`, the agent talks wherever there is a requester to talk with."""
    for challenge in challenges:
        for path in challenge.paths:
            if path.type in ("optimal", "recovery"):
                with naming(challenge.id):
                    chat = _played(challenge, path, conversations and can_converse(challenge))
                yield _for_trl(chat) if flavor == "trl" else _for_openai(chat, path)


def _played(challenge: Challenge, path: Path, talks: bool) -> Chat:
    chat = Dialogue(challenge, None) if talks else Chat(challenge)
    for step in path.steps:
        chat.take(step)
    if not chat.episode.grade().solved:
        raise FQGError(f"Its {path.type} path does not solve it.")
    # Trainers want the assistant to speak last, and nothing is learnt from the last result.
    chat.messages.pop()
    return chat


def _for_openai(chat: Chat, path: Path) -> dict[str, Any]:
    noise = {tool.name for tool in chat.episode.challenge.tools if tool.role == "noise"}
    turns = (message for message in chat.messages if message["role"] == "assistant")
    for message, call in zip(turns, chat.episode.calls, strict=False):
        worked = call.result.succeeded or (call.tool == SUBMIT and call.result.error is None)
        if path.type == "recovery" and (call.tool in noise or not worked):
            message["weight"] = 0  # The model is to learn the way back, and not the mistake.
    return {"messages": chat.messages, "tools": chat.tools}


def _for_trl(chat: Chat) -> dict[str, Any]:
    messages: list[Message] = []
    for message in chat.messages:
        if "tool_calls" in message:
            function = message["tool_calls"][0]["function"]
            function = function | {"arguments": json.loads(function["arguments"])}
            messages.append(message | {"tool_calls": [{"type": "function", "function": function}]})
        elif message["role"] == "tool":
            messages.append(
                {"role": "tool", "name": function["name"], "content": message["content"]}
            )
        else:
            messages.append(message)
    # As text, or a table of rows would merge the schemas of different challenges.
    return {"messages": messages, "tools": json.dumps(chat.tools)}
