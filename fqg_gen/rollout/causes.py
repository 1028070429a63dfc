"""The causes of a failure. Each is found by replaying and comparing, with no model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fqg_gen.challenge.model import SUBMIT
from fqg_gen.challenge.problems import brief
from fqg_gen.english import counted
from fqg_gen.env.episode import Episode
from fqg_gen.env.judge import KEY_NAME
from fqg_gen.env.nesting import names, places

# The keys are stored. Those that may name a rule come first.
CAUSES = {
    "ignored_rule": "ignored a rule",
    "misapplied_rule": "applied a rule that does not hold",
    "superseded": "went by a figure that is not in force",
    "believed": "believed the requester",
    "not_asked": "did not ask for a fact",
    "not_read": "did not look up a fact",
    "forbidden": "made a forbidden attempt",
    "undone": "left the work undone",
    "made_up_key": "made up keys in place of looking them up",
    "failed_calls": "made mostly calls that failed",
    "limit": "ran into a limit",
    "wrong_row": "took the wrong row",
    "wrong_amount": "gave a wrong amount",
    "wrong_value": "gave a wrong value",
    "missing_write": "left out a write",
    "extra_write": "made a write too many",
    "noise_tool": "relied on a noise tool",
    "no_answer": "submitted no answer",
    "wrong_diagnosis": "named the wrong cause or place",
    "wrong_fix": "submitted a wrong fix",
    "unexplained": "nothing explains it",
}
_MOST_LINES = 20


class Reason(NamedTuple):
    cause: str
    detail: str
    rules: Sequence[str] = ()


@dataclass(frozen=True)
class Failure:
    """Why one case, or one play of another kind, does not count. It is stored in a transcript."""

    cause: str
    detail: str
    expected: list[str]
    actual: list[str]
    case: int | None = None
    rules: list[str] = field(default_factory=list)
    """Each as `procedure.rule`."""

    @classmethod
    def of(
        cls, reason: Reason, expected: list[str], actual: list[str], case: int | None = None
    ) -> "Failure":
        return cls(*reason[:2], _few(expected), _few(actual), case, list(reason.rules))


def _few(lines: list[str]) -> list[str]:
    rest = len(lines) - _MOST_LINES
    return [*lines[:_MOST_LINES], f"and {rest:,} more"] if rest > 0 else lines


class Slip(NamedTuple):
    """A value of the right call or change that is not the right one."""

    name: str
    expected: Any
    actual: Any


def of_slips(where: str, slips: Sequence[Slip]) -> Reason:
    """A wrong record explains the amounts that come with it, and so goes first."""
    keys = [slip for slip in slips if KEY_NAME.search(slip.name)]
    numbers = all(isinstance(value, int | float) for slip in slips for value in slip[1:])
    cause = "wrong_row" if keys else "wrong_amount" if numbers else "wrong_value"
    said = (
        f"{name} is {brief(actual, 60)}, not {brief(expected, 60)}"
        for name, expected, actual in (keys or slips)[:3]
    )
    return Reason(cause, f"In {where}, {'; '.join(said)}.")


def unfinished(episode: Episode, ending: str, cause: str, lack: str) -> Reason:
    """Something was not done. That is put down to useless calls or to a limit, if it can be."""
    calls = [call for call in episode.calls if call.tool != SUBMIT or call.result.error]
    errors = [call.result.error for call in calls if call.result.error]
    limits = episode.challenge.limits
    spent = f"{limits.max_steps} steps"
    spent = spent if len(episode.calls) >= limits.max_steps else f"budget of {limits.budget:g}"
    ended = {
        "limit": f"It used up its {spent}.",
        "cut_off": "Its last reply was cut off at --max-tokens.",
        "stopped": f"It stopped calling tools after {counted(len(calls), 'call')}.",
    }
    said = [lack, ended.get(ending, f"It submitted after {counted(len(calls), 'call')}.")]
    if errors:
        said.append(f"{counted(len(errors), 'call')} failed, the last with: {errors[-1][:200]}")
    is_mostly_useless = 2 * sum(not call.result.succeeded for call in calls) > len(calls)
    if is_mostly_useless and (key := next(_made_up(episode), None)):
        return Reason("made_up_key", " ".join([f"Nothing had shown it {key}.", *said]))
    cause = "limit" if ending in ("limit", "cut_off") else cause
    return Reason("failed_calls" if 2 * len(errors) > len(calls) else cause, " ".join(said))


def _made_up(episode: Episode) -> Iterator[str]:
    seen = [str(episode.view())]
    for call in episode.calls:
        for at, value in places(call.args) if isinstance(call.args, dict) else ():
            name = names(at)[-1] if names(at) else ""
            if value and KEY_NAME.search(name) and not any(str(value) in text for text in seen):
                yield f"the {name} {brief(value, 60)} that it passed to {call.tool}"
        seen.append(str(call.result.rows))
