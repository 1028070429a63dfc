"""The dataset for reinforcement learning: prompts, and where to find each one's environment."""

from collections.abc import Iterator
from typing import Any, get_args

from fqg_gen.challenge.model import Challenge, DiagnosisCheck, Tool
from fqg_gen.pack.loading import Entry, Pack
from fqg_gen.pack.split import Split
from fqg_gen.rollout.chat import Chat
from fqg_gen.rollout.evaluation import naming
from fqg_gen.seeding import digest

FORMAT = 1
_LABELS = ("level", "split", "family", "kind", "domain", "complexity")


def task_rows(pack: Pack) -> Iterator[dict[str, Any]]:
    for entry, challenge in zip(pack.entries, pack, strict=True):
        with naming(challenge.id):
            chat = Chat(challenge)
        yield task_row(entry, chat)


def task_row(entry: Entry, chat: Chat) -> dict[str, Any]:
    challenge = chat.episode.challenge
    return {
        "format": FORMAT,
        "prompt": chat.messages,
        "environment": environment_name(challenge),
        "challenge": challenge.id,
        "level": entry.level,
    }


def splits_of(pack: Pack) -> dict[str, Pack]:
    """The sides that have a challenge, with train first."""
    return {side: part for side in get_args(Split) if (part := pack.split(side))}


def labels_of(entry: Entry) -> dict[str, Any]:
    """What a trainer may sort challenges by. Not a case's outcome, which is its answer."""
    return {name: getattr(entry, name) for name in _LABELS}


def environment_name(challenge: Challenge) -> str:
    """The same for all challenges with the same tools.

    Datasets store it, so it rests on the challenge alone and on none of our own wording.
    """
    tools = [
        [
            [tool.name, tool.description, tool.cost, tool.depends_on],
            [[name, p.type, p.description, p.enum] for name, p in tool.params.items()],
            *_newer(tool),
        ]
        for tool in sorted(challenge.tools, key=lambda tool: tool.name)
    ]
    checks = {criterion.check for criterion in challenge.rubric}
    arguments = sorted(checks & {"answer", "diagnosis", "query", "reasoning"})
    causes = [diagnosis.choices for diagnosis in challenge.criteria(DiagnosisCheck)]
    return f"tools-{digest(tools, arguments, causes)[:16]}"


def _newer(tool: Tool) -> list[Any]:
    """Nothing for a tool without these fields, so that stored names stay right."""
    own = tool.model_dump(include={"guards", "page_size", "nested"}, exclude_defaults=True)
    fields = {"optional", "default", "items", "properties"}
    params = [p.model_dump(include=fields, exclude_defaults=True) for p in tool.params.values()]
    return [own, params] if own or any(params) else []
