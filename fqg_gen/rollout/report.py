"""What an evaluation found, by level."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, get_args

from fqg_gen.columns import aligned
from fqg_gen.rollout.failures import failures_text
from fqg_gen.rollout.trial import Graded, Trial, Ungraded, total

_ENDINGS = {
    "submitted": "submitted",
    "limit": "ran out of steps or budget",
    "stopped": "stopped calling tools",
    "cut_off": "cut off at --max-tokens",
}
_APART = {
    "customer_error": "the customer model went wrong",
    "customer_reading": "the failure may rest on how the customer model read a message",
}


def summarize(trials: Sequence[Trial], k: int) -> dict[str, Any]:
    levels = sorted({trial.level for trial in trials})
    return {
        "levels": [
            {"level": level} | _figures([t for t in trials if t.level == level], k)
            for level in levels
        ],
        "overall": _figures(trials, k),
        "flagged": [
            {"challenge": id, "message": message}
            for id, plays in _by_challenge(trials).items()
            if (message := disagreement(plays))
        ],
    }


def disagreement(plays: Sequence[Trial]) -> str | None:
    """A warning, if half the plays of a challenge, and at least two, reach one wrong outcome."""
    graded = sum(play.grade is not None for play in plays)
    outcomes = Counter(play.other_outcome for play in plays if play.other_outcome)
    for outcome, count in outcomes.most_common(1):
        if count >= max(2, graded / 2):
            return (
                f"{count} of {graded} plays reached the same other outcome, so the wording and "
                f"the rubric may disagree: {outcome}."
            )
    return None


def _by_challenge(trials: Iterable[Trial]) -> dict[str, list[Trial]]:
    grouped = defaultdict(list)
    for trial in trials:
        grouped[trial.challenge].append(trial)
    return grouped


def _figures(trials: Sequence[Trial], k: int) -> dict[str, Any]:
    # A mean over challenges, so that one which lost plays to the endpoint weighs no less.
    plays = list(_by_challenge(t for t in trials if t.grade).values())
    grades = [[t.grade for t in each if t.grade] for each in plays]
    endings = Counter(trial.ending for trial in trials)
    return {
        "challenges": len(_by_challenge(trials)),
        "graded": sum(map(len, grades)),
        "pass_at_1": _mean(fmean(g.solved for g in each) for each in grades),
        "pass_hat_k": _mean(all(g.solved for g in each) for each in grades if len(each) == k),
        "mean_score": _mean(fmean(g.score for g in each) for each in grades),
        "mean_cost": _mean(fmean(t.cost for t in each) for each in plays),
        "tokens": sum(trial.tokens.total for trial in trials),
        "usd": total([trial.usd for trial in trials]),
        "endings": {name: endings[name] for name in (*get_args(Graded), *get_args(Ungraded))},
    }


def _mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return round(fmean(listed), 9) if listed else None


def as_text(report: dict[str, Any]) -> str:
    return f"{_table(report)}\n\n{failures_text(report.get('failures', {}))}".rstrip()


def _table(report: dict[str, Any]) -> str:
    def number(value: float | None, shape: str) -> str:
        return "-" if value is None else format(value, shape)

    head = ["level", "challenges", "graded", "pass@1", f"pass^{report['trials']}", "score"]
    rows = [[*head, "tool cost", "tokens", "USD", "endpoint errors"]]
    for figures in (*report["levels"], report["overall"]):
        rows.append(
            [
                str(figures.get("level", "all")),
                f"{figures['challenges']:,}",
                f"{figures['graded']:,}",
                number(figures["pass_at_1"], ".1%"),
                number(figures["pass_hat_k"], ".1%"),
                number(figures["mean_score"], ".3f"),
                number(figures["mean_cost"], ".1f"),
                f"{figures['tokens']:,}",
                number(figures["usd"], ".4f"),
                f"{figures['endings']['endpoint_error']:,}",
            ]
        )
    lines = aligned(rows, str.rjust)
    endings = report["overall"]["endings"]
    if said := [f"{endings[name]:,} {words}" for name, words in _ENDINGS.items() if endings[name]]:
        lines += ["", f"Graded plays: {', '.join(said)}."]
    plays = sum(endings.values())
    for name, words in ((name, words) for name, words in _APART.items() if endings[name]):
        lines.append(f"Not graded, as {words}: {endings[name]:,} ({endings[name] / plays:.1%}).")
    return "\n".join(lines)


def ungraded_lines(trials: Iterable[Trial]) -> list[str]:
    """Why some plays have no grade, one line for each kind of ending."""
    grouped = defaultdict(list)
    for trial in trials:
        if trial.ending in ("endpoint_error", "skipped"):
            grouped[trial.ending.replace("_", " ")].append(trial.error)
    return [f"Not graded, {kind}: {len(why):,}. {why[0]}" for kind, why in grouped.items()]
