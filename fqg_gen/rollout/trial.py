"""One agent's one play of one challenge, and its transcript."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal, Self

from fqg_gen.env.criteria import grader
from fqg_gen.env.grading import Grade
from fqg_gen.env.play import Play
from fqg_gen.errors import UsageError
from fqg_gen.llm import Tokens
from fqg_gen.llm.completion import load_object
from fqg_gen.llm.turn import Turn
from fqg_gen.rollout.causes import Failure
from fqg_gen.rollout.chat import Chat, Message
from fqg_gen.rollout.why_casework import explain_cases
from fqg_gen.rollout.why_task import explain_task
from fqg_gen.seeding import digest

FORMAT = 1
_LONGEST_OUTCOME = 300

Graded = Literal["submitted", "limit", "stopped", "cut_off"]
# These say nothing sure about the agent, so they have no grade.
Ungraded = Literal["endpoint_error", "pending", "skipped", "customer_error", "customer_reading"]


@dataclass(frozen=True)
class Trial:
    """The fields are those of a transcript, which is a stored format."""

    challenge: str
    level: int
    trial: int
    ending: Graded | Ungraded
    error: str | None
    grade: Grade | None
    other_outcome: str | None
    cost: float
    tokens: Tokens
    usd: float | None
    calls: list[dict[str, Any]]
    messages: list[Message]
    failures: list[Failure] = field(default_factory=list)
    """Why it is not solved: one for each failed case, or else one for the play."""

    @classmethod
    def of(
        cls,
        chat: Chat,
        turns: list[Turn],
        level: int = 1,
        number: int = 1,
        failure: tuple[Ungraded, str] | None = None,
    ) -> Self:
        episode = chat.episode
        grade = None if failure else episode.grade()
        ending = failure[0] if failure else _ending(chat, turns)
        explain = explain_cases if episode.challenge.casework else explain_task
        return cls(
            challenge=episode.challenge.id,
            level=level,
            trial=number,
            ending=ending,
            error=failure[1] if failure else None,
            grade=grade,
            other_outcome=_other_outcome(episode, grade) if grade and chat.submitted else None,
            cost=episode.cost,
            tokens=sum((turn.tokens for turn in turns), Tokens()),
            usd=total([turn.usd for turn in turns]),
            calls=[
                {"tool": c.tool, "args": c.args, "reasoning": c.reasoning} for c in episode.calls
            ],
            messages=chat.messages,
            failures=explain(episode, grade, ending) if grade and not grade.solved else [],
        )

    def to_line(self) -> str:
        return json.dumps({"type": "transcript", "format": FORMAT} | asdict(self)) + "\n"


def prepare_transcripts(path: Path) -> None:
    """Make sure, before a play, that its transcript can be added to this file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(0)
        first = file.readline()
    if first and load_object(first).get("type") != "transcript":
        raise UsageError(f"{path} exists and holds no transcripts. Choose another --out.")


def total(prices: list[float | None]) -> float | None:
    """None if any is unknown."""
    return None if None in prices else round(sum(filter(None, prices)), 9)


def _ending(chat: Chat, turns: list[Turn]) -> Graded:
    if chat.submitted:
        return "submitted"
    if turns and turns[-1].cut_off:
        return "cut_off"
    return "limit" if chat.episode.done else "stopped"


def _other_outcome(play: Play, grade: Grade) -> str | None:
    """Only what missed counts, and not the way there. A play that found nothing has no outcome."""
    outcome, rubric = play.outcome(), play.challenge.rubric
    if grade.solved or not outcome.succeeded:
        return None
    missed = (c for c in rubric if grade.credits[c.id] < 1 and getattr(c, "required", True))
    said = (words for c in missed for words in grader(c, play.challenge).instead(outcome))
    text = "; ".join(dict.fromkeys(said))
    if len(text) > _LONGEST_OUTCOME:
        return f"{text[:_LONGEST_OUTCOME]}... ({digest(text)[:8]})"
    return text or None
