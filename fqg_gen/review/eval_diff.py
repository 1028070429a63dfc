"""Compares two evaluations on the challenges that both have played."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from fqg_gen.challenge.ids import ChallengeId
from fqg_gen.columns import aligned
from fqg_gen.english import counted
from fqg_gen.errors import UsageError
from fqg_gen.review import markdown
from fqg_gen.review.terminal import one_line, wrapped
from fqg_gen.rollout.failures import Group, memberships
from fqg_gen.rollout.results import EvalResults

_BY_CHANCE = 0.05
_MOST_ROWS = 10


class _Side:
    """What became of each challenge in one evaluation."""

    def __init__(self, results: EvalResults) -> None:
        self.name = f"{results.report.get('agent')} in {results.folder}"
        self.challenges = results.challenges
        self.solved: dict[str, list[bool]] = defaultdict(list)
        self.causes: dict[str, Counter[Group]] = defaultdict(Counter)
        for trial in results.trials():
            if trial.grade:
                self.solved[trial.challenge].append(trial.grade.solved)
            if trial.failures and (played := self.challenges.get(trial.challenge)):
                groups = (group for group, *_ in memberships(trial, played) if group.by == "cause")
                self.causes[trial.challenge].update(groups)

    def failures(self, ids: list[str]) -> dict[Group, float]:
        """For one play of each challenge, so that the sides may have other numbers of trials."""
        found: dict[Group, float] = defaultdict(float)
        for id in ids:
            for group, count in self.causes[id].items():
                found[group] += count / len(self.solved[id])
        return found

    def tally(self, id: str) -> str:
        return f"{sum(self.solved[id])} of {len(self.solved[id])}"


class _Table(NamedTuple):
    head: list[str]
    rows: list[list[str]]

    def shown(self) -> list[list[str]]:
        rest = [f"and {len(self.rows) - _MOST_ROWS:,} more", *[""] * (len(self.head) - 1)]
        return self.rows if len(self.rows) <= _MOST_ROWS else [*self.rows[:_MOST_ROWS], rest]


@dataclass(frozen=True)
class EvalDiff:
    sentences: list[str]
    tables: list[_Table]

    def as_text(self) -> str:
        tables = ([t.head, *([*map(one_line, row)] for row in t.shown())] for t in self.tables)
        blocks = ["\n".join(wrapped(one_line(sentence), "") for sentence in self.sentences)]
        return "\n\n".join([*blocks, *("\n".join(aligned(table)) for table in tables)])

    def as_markdown(self) -> str:
        tables = (
            markdown.table(t.head, ([markdown.text(cell) for cell in row] for row in t.shown()))
            for t in self.tables
        )
        return "\n\n".join(["## Evaluations", *map(markdown.text, self.sentences), *tables])


def compare_evaluations(first: EvalResults, second: EvalResults) -> EvalDiff:
    old, new = _Side(first), _Side(second)
    named = sorted(old.solved.keys() & new.solved.keys())
    known = old.challenges.keys() & new.challenges.keys()
    ids = [
        i for i in named if i not in known or old.challenges[i].digest == new.challenges[i].digest
    ]
    if not ids:
        raise UsageError(
            f"No challenge was graded in both {first.folder} and {second.folder}"
            f"{', but for some that changed in between' * bool(named)}. Evaluate both agents on "
            "the same set, with the same --count and --seed."
        )
    before, after = (fmean(fmean(side.solved[id]) for id in ids) for side in (old, new))
    steps = {id: fmean(new.solved[id]) - fmean(old.solved[id]) for id in ids}
    gained, lost = ([id for id in ids if sign * steps[id] > 0] for sign in (1, -1))
    sentences = [
        f"Old: {old.name}",
        f"New: {new.name}",
        f"On the same {counted(len(ids), 'challenge')}, the pass rate went from {before:.1%} to "
        f"{after:.1%}: {len(gained):,} gained and {len(lost):,} lost.",
        *[_chance(steps, new)] * bool(gained or lost),
        *_left_out(len(old.solved.keys() ^ new.solved.keys()), len(named) - len(ids)),
    ]
    tables = [_by_cause(old, new, ids)] * bool(old.challenges and new.challenges)
    for title, group in (("Lost", lost), ("Gained", gained)):
        side = new if group is lost else old
        rows = [
            [id, old.tally(id), new.tally(id), *[g.label for g in side.causes[id]][:1]]
            for id in sorted(group, key=lambda id: -abs(steps[id]))
        ]
        head = [title, "old", "new", f"why it {'fails' if group is lost else 'failed'}"]
        tables.append(_Table(head, [[*row, ""][: len(head)] for row in rows]))
    return EvalDiff(sentences, [table for table in tables if table.rows])


def _chance(steps: dict[str, float], side: _Side) -> str:
    """A sign test. A family's challenges stand or fall together, unless it is a world."""
    units: dict[str, float] = defaultdict(float)
    for id, step in steps.items():
        played, parsed = side.challenges.get(id), ChallengeId.parse(id)
        family = played.family if played else parsed.family if parsed else id
        units[id if played and played.kind == "casework" else family] += step
    up, down = (sum(sign * step > 1e-9 for step in units.values()) for sign in (1, -1))
    tail = sum(math.comb(up + down, count) for count in range(min(up, down) + 1))
    p = min(2 * tail / 2 ** (up + down), 1)
    verdict = "is more than chance" if p < _BY_CHANCE else "may be chance"
    grouped = f", on {up:,} up and {down:,} down with each family of workflows or incidents as one"
    return (
        f"That {verdict}: {'p < 0.001' if p < 0.001 else f'p = {p:.3f}'} by a sign test"
        f"{grouped * (len(units) < len(steps))}."
    )


def _left_out(alone: int, changed: int) -> Iterator[str]:
    if alone:
        yield f"Left out, as only one evaluation graded them: {counted(alone, 'challenge')}."
    if changed:
        yield f"Left out, as they changed in between: {counted(changed, 'challenge')}."


def _by_cause(old: _Side, new: _Side, ids: list[str]) -> _Table:
    was, now = old.failures(ids), new.failures(ids)
    moved = [group for group in sorted({*was, *now}) if abs(was[group] - now[group]) > 1e-9]
    moved.sort(key=lambda group: -abs(was[group] - now[group]))
    rows = [[g.label, *(f"{round(side[g], 1):g}" for side in (was, now))] for g in moved]
    return _Table(["Failures by cause", "old", "new"], rows)
