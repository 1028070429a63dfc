"""The dataset for reinforcement learning: prompts, and where to find each one's environment."""

from collections.abc import Iterator
from typing import Any

from fqg_gen.blueprint.dice import digest
from fqg_gen.pack.selection import Pack
from fqg_gen.rollout.chat import Chat
from fqg_gen.rollout.evaluation import naming

FORMAT = 1


def task_rows(pack: Pack) -> Iterator[dict[str, Any]]:
    for entry, challenge in zip(pack.entries, pack, strict=True):
        with naming(challenge.id):
            chat = Chat(challenge)
        yield {
            "format": FORMAT,
            "prompt": chat.messages,
            "environment": environment_name(chat),
            "challenge": challenge.id,
            "level": entry.level,
        }


def environment_name(chat: Chat) -> str:
    """The same for all challenges with the same tools. Datasets store it, so it cannot change."""
    tools = sorted(chat.episode.view()["tools"], key=lambda tool: tool["name"])
    return f"tools-{digest(tools, chat.wants_reasons)[:16]}"
