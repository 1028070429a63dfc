"""The page on an evaluation: where the agent fails, and each play beside the reference path."""

from collections import Counter
from pathlib import Path

from pydantic import BaseModel, ValidationError

from fqg_gen.errors import FQGError
from fqg_gen.files import write_atomic
from fqg_gen.review.transcript import compared, events
from fqg_gen.review.webpage import Chart, Entry, Page, macros, natural
from fqg_gen.rollout.causes import CAUSES
from fqg_gen.rollout.failures import GROUPINGS, Group, memberships
from fqg_gen.rollout.played import Played
from fqg_gen.rollout.results import REPORT, RUN_AGAIN, TO_RESTORE, EvalResults
from fqg_gen.rollout.trial import Trial

# In the order of the list.
_RESULTS = ("failed", "not graded", "solved")
# Of one grouping. Thousands would take a browser seconds to lay out.
_MOST_GROUPS = 100


class _Figures(BaseModel):
    by: str
    name: str
    rule: str
    family: str
    label: str
    failed: int
    of: int
    rate: float
    low: float
    high: float

    @property
    def value(self) -> str:
        return _value(Group(self.by, self.name, self.rule, self.family))


class _Overall(BaseModel):
    challenges: int
    pass_at_1: float | None
    mean_score: float | None


class _Flag(BaseModel):
    challenge: str
    message: str


class _Summary(BaseModel):
    """What the page takes from the evaluation's report."""

    agent: str
    overall: _Overall
    flagged: list[_Flag] = []
    failures: dict[str, list[_Figures]] | None = None


def write_plays(results: EvalResults, out: Path) -> Counter[str]:
    """Gives the number of plays that are `solved`, `failed` and `not graded`."""
    try:
        summary = _Summary.model_validate(results.report)
    except ValidationError:
        raise FQGError(f"{results.folder / REPORT} is damaged. {TO_RESTORE}") from None
    page, flags = Page(), {flag.challenge: flag.message for flag in summary.flagged}
    for trial in results.trials():
        page.add(_entry(trial, results.challenges.get(trial.challenge), flags.get(trial.challenge)))
    counts = page.counts
    levels = sorted(counts["level"].items(), key=lambda bar: natural(bar[0]))
    html = page.html(
        "plays.html",
        title=summary.agent,
        summary=summary,
        plays=counts["result"].total(),
        charts=[
            Chart("result", "Result", False, [(name, counts["result"][name]) for name in _RESULTS]),
            Chart("level", "Level", False, levels),
        ],
        groupings=GROUPINGS,
        most_groups=_MOST_GROUPS,
        run_again=RUN_AGAIN,
    )
    write_atomic(out, html)
    return counts["result"]


def _entry(trial: Trial, played: Played | None, flag: str | None) -> Entry:
    result = "not graded" if trial.grade is None else "solved" if trial.grade.solved else "failed"
    member = memberships(trial, played) if played else ()
    groups = dict.fromkeys(group for group, _, failed in member if failed)
    words = [trial.ending, trial.error or "", *(group.label for group in groups)]
    words += [failure.detail for failure in trial.failures]
    words += [str(call.get("tool")) for call in trial.calls]
    words += [played.family, played.title, played.prompt] if played else []
    reference = list(compared(played.reference, trial.calls)) if played else []
    html, id = macros("play.html"), f"{trial.challenge}.{trial.trial}"
    return Entry(
        id=id,
        name=id,
        rank=_RESULTS.index(result),
        facets={"result": [result], "level": [f"level {trial.level}"]}
        | {by: [_value(group) for group in groups if group.by == by] for by in GROUPINGS},
        words=words,
        row=html.row(trial, played, result, CAUSES),
        details=html.details(
            trial, played, result, CAUSES, flag, events(trial.messages), reference
        ),
    )


def _value(group: Group) -> str:
    """How the address names a group."""
    return " ".join(filter(None, [group.name, group.rule, group.family]))
