"""Scripted players of casework. They know the policy and the data, but may decide wrongly."""

from collections.abc import Callable
from contextlib import suppress

from fqg_gen.challenge.model import SUBMIT, Challenge, Step
from fqg_gen.env import desk
from fqg_gen.env.database import SQLError
from fqg_gen.env.episode import Episode
from fqg_gen.env.judge import Attempt, Judge, Sitting
from fqg_gen.env.policy import Ruling

Decide = Callable[[Sitting], Ruling]

# Stands for each procedure's `otherwise`, whatever its name.
GRANTED = "(granted)"
_FRONT_MATTER = (desk.QUEUE, desk.SEARCH, desk.READ)


def work_through(challenge: Challenge, decide: Decide, *, looks: bool = True) -> Episode:
    """With `looks`, each decision follows the reads and questions of the reference path."""
    judge, episode, made = Judge(challenge), Episode(challenge), list[Attempt]()
    path = challenge.path("optimal")
    reads: dict[int | None, list[Step]] = {}
    for step in path.steps if path else ():
        if step.tool in _FRONT_MATTER:
            episode.call(step.tool, step.args)
        elif looks and judge.is_read(step.tool):
            reads.setdefault(step.case or 1, []).append(step)
    for sitting in judge.sittings(made):
        for step in reads.get(sitting.number, ()):
            episode.call(step.tool, step.args)
        with suppress(SQLError):  # A wrong ruling may have no calls that make sense.
            for tool, args in sitting.settle(decide(sitting)):
                worked = episode.call(tool, args).worked
                made += filter(None, [judge.attempt(tool, args, worked)])
    episode.call(SUBMIT)
    return episode


def ignoring(procedure: str, rule: str) -> Decide:
    return lambda s: s.policy.ruling(s.facts, [rule] * (s.case.procedure == procedure))


def always(decision: str) -> Decide:
    """Where that is the right decision, it gets the reason and the amounts right as well."""

    def decide(sitting: Sitting) -> Ruling:
        rulings = [*sitting.accepted, *sitting.policy.conceivable(sitting.facts)]
        wanted = decision if decision in {r.decision for r in rulings} else rulings[-1].decision
        return next(ruling for ruling in rulings if ruling.decision == wanted)

    return decide
