"""What casework pays to players that skip the records, decide blindly, or ignore one rule."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from fqg_gen.challenge.model import Challenge
from fqg_gen.env.grading import Grade
from fqg_gen.env.judge import Sitting, casework_of
from fqg_gen.env.policy import Ruling
from fqg_gen.rollout.clerks import GRANTED, always, ignoring, work_through
from fqg_gen.seeding import SeededRandom

CHECKS = {
    "no-records": "decide rightly, with no look or question",
    "always-alike": "read everything, and always decide alike",
    "at-random": "read everything, and decide at random",
    "all-but-one": "a rule ignored, and the wrong cases fail",
}
_MOST_TRIALS = 5

# A challenge's id, whether the play is at fault, and its score.
Try = tuple[str, bool, float | None]


class Findings(NamedTuple):
    """Of one challenge."""

    id: str
    outcomes: list[str]
    evident: bool
    """Whether the openings alone decide it."""
    unread: Grade
    alike: dict[str, Grade]
    random: list[Grade]
    lapses: list[bool]
    """For each rule, whether ignoring it loses other than exactly where it decides."""


def examine(challenge: Challenge, trials: int) -> Findings:
    work = casework_of(challenge)
    usual = {procedure.name: procedure.otherwise for procedure in work.procedures}
    decisions = {d for p in work.procedures for d in p.outcomes if d != p.otherwise} | {GRANTED}
    deciding = {(case.procedure, id) for case in work.cases for id in case.decided_by}
    rules = [(procedure.name, rule.id) for procedure in work.procedures for rule in procedure.rules]
    rng = SeededRandom(challenge.id)

    def at_random(trial: int) -> Grade:
        def decide(sitting: Sitting) -> Ruling:
            options = list(sitting.policy.procedure.outcomes)
            return always(options[rng.below(len(options), trial, sitting.number)])(sitting)

        return work_through(challenge, decide).grade()

    return Findings(
        challenge.id,
        [GRANTED if c.decision == usual[c.procedure] else c.decision for c in work.cases],
        all(case.evident for case in work.cases),
        work_through(challenge, lambda sitting: sitting.accepted[0], looks=False).grade(),
        {name: work_through(challenge, always(name)).grade() for name in sorted(decisions)},
        list(map(at_random, range(min(trials, _MOST_TRIALS)))),
        [work_through(challenge, ignoring(*r)).grade().solved == (r in deciding) for r in rules],
    )


def checks(found: list[Findings]) -> Iterator[tuple[str, list[Try]]]:
    yield "no-records", [(f.id, f.unread.solved and not f.evident, f.unread.score) for f in found]

    def grades(decision: str) -> list[Grade]:
        return [f.alike.get(decision, f.alike[GRANTED]) for f in found]

    decisions = sorted({decision for f in found for decision in f.alike})
    best = max(map(grades, decisions), key=lambda own: fmean(grade.score for grade in own))
    yield "always-alike", [(f.id, g.solved, g.score) for f, g in zip(found, best, strict=True)]
    yield "at-random", [(f.id, grade.solved, grade.score) for f in found for grade in f.random]
    yield "all-but-one", [(f.id, lapse, None) for f in found for lapse in f.lapses]


def baselines(found: list[Findings]) -> dict[str, float]:
    """What such players get even from a sound pack."""
    outcomes = Counter(outcome for f in found for outcome in f.outcomes)
    return {
        "commonest_outcome": round(max(outcomes.values()) / outcomes.total(), 4),
        "decided_by_the_opening": round(fmean(f.evident for f in found), 4),
    }
