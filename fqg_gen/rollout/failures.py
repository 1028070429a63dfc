"""Where an agent fails: its failures in groups, by cause, rule, outcome and family."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from statistics import fmean
from typing import Any, NamedTuple

from fqg_gen.columns import aligned
from fqg_gen.english import counted
from fqg_gen.rollout.causes import CAUSES
from fqg_gen.rollout.played import Played
from fqg_gen.rollout.trial import Trial

# Each with its heading, and what its groups count.
GROUPINGS = {
    "cause": ("Why it failed", "cases"),
    "rule": ("By the rule that decides", "cases"),
    "outcome": ("By the right outcome", "cases"),
    "family": ("By family", "plays"),
}
_Z = 1.959964  # For 95%.
_ROWS_PRINTED = 6


class Group(NamedTuple):
    by: str
    name: str
    """A key of `CAUSES`, an outcome or a family. Empty for a rule."""
    rule: str = ""
    family: str = ""
    """The world that a rule or an outcome belongs to."""

    @property
    def label(self) -> str:
        words = CAUSES.get(self.name, self.name) if self.by == "cause" else self.name
        return ": ".join(filter(None, [words, self.rule]))


def memberships(trial: Trial, played: Played) -> Iterator[tuple[Group, int, bool]]:
    """Each group of a graded play, with the number of its case there and whether that failed."""
    world = played.family if played.kind == "casework" else ""
    yield Group("family", played.family), 0, bool(trial.grade and not trial.grade.solved)
    failed = {failure.case if world else 1 for failure in trial.failures}
    blamed = {(failure.case, rule) for failure in trial.failures for rule in failure.rules}
    for number, case in enumerate(played.cases, 1):
        for rule in case.rules:
            yield Group("rule", "", rule, world), number, number in failed
        for rule in case.conduct:  # It bears on most cases, so other failures say nothing of it.
            yield Group("rule", "", rule, world), number, (number, rule) in blamed
        if case.outcome:
            yield Group("outcome", case.outcome, "", world), number, number in failed
    for failure in trial.failures:
        for rule in failure.rules or [""]:
            yield Group("cause", failure.cause, rule, rule and world), failure.case or 0, True


def group_failures(
    trials: Iterable[Trial], challenges: Mapping[str, Played]
) -> dict[str, list[dict[str, Any]]]:
    """The groups that have a failure, worst first. A cause is counted out of all cases."""
    found: dict[Group, Counter[tuple[str, int]]] = defaultdict(Counter)
    plays: Counter[str] = Counter()
    for trial in (trial for trial in trials if trial.grade):
        plays[trial.challenge] += 1
        for group, case, failed in memberships(trial, challenges[trial.challenge]):
            found[group][trial.challenge, case] += failed
    cases = sum(len(challenges[id].cases) for id in plays)
    all_played = sum(len(challenges[id].cases) * count for id, count in plays.items())
    rows: list[dict[str, Any]] = []
    for group, failures in found.items():
        # A case that is played again is no new evidence, so each counts once in the interval.
        shares = [count / plays[id] for (id, _), count in failures.items()]
        shares += [0] * (cases - len(shares) if group.by == "cause" else 0)
        of = all_played if group.by == "cause" else sum(plays[id] for id, _ in failures)
        low, high = interval(fmean(shares), len(shares))
        figures = {"failed": failures.total(), "of": of, "rate": round(fmean(shares), 4)}
        rows.append(group._asdict() | {"label": group.label} | figures | {"low": low, "high": high})
    # By the low end, so that one failure in one case does not outrank forty in fifty.
    rows.sort(key=lambda row: (-row["low"], -row["failed"], row["label"], row["family"]))
    return {by: [row for row in rows if row["by"] == by and row["failed"]] for by in GROUPINGS}


def interval(rate: float, count: int) -> tuple[float, float]:
    """Wilson's 95% interval, which holds up for few cases and for rates near 0 or 1."""
    weight = _Z**2 / count
    middle = (rate + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * (rate * (1 - rate) + weight / 4)) / (1 + weight)
    return round(max(middle - reach, 0), 4), round(min(middle + reach, 1), 4)


def failures_text(groups: Mapping[str, list[dict[str, Any]]]) -> str:
    """The worst few of each grouping."""
    several = len({row["family"] for rows in groups.values() for row in rows} - {""}) > 1
    blocks = []
    for by, rows in ((by, rows) for by, rows in groups.items() if rows):
        heading, unit = GROUPINGS[by]
        shown = rows[:_ROWS_PRINTED]
        figures = [[f"failed {unit}", "share", "95% interval"]] + [
            [
                f"{r['failed']:,} of {r['of']:,}",
                f"{r['rate']:.0%}",
                f"{r['low']:.0%} to {r['high']:.0%}",
            ]
            for r in shown
        ]
        labels = [r["label"] + f" ({r['family']})" * bool(several and r["family"]) for r in shown]
        lines = zip(aligned(figures, str.rjust), ["", *labels], strict=True)
        block = [
            heading,
            *(f"  {line}  {' '.join(label.split())}".rstrip() for line, label in lines),
        ]
        block += [f"  and {counted(len(rows) - len(shown), 'more group')}"] * (rows != shown)
        blocks.append("\n".join(block))
    return "\n\n".join(blocks)
