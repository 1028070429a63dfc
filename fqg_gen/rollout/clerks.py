"""Scripted players of casework. They know the policy and the data, but may decide wrongly."""

from collections.abc import Callable
from contextlib import suppress

from fqg_gen.challenge.model import SUBMIT, Challenge, optimal_steps
from fqg_gen.env import desk
from fqg_gen.env.database import SQLError
from fqg_gen.env.episode import Episode
from fqg_gen.env.judge import Attempt, Judge, Sitting
from fqg_gen.env.play import Play
from fqg_gen.env.policy import Ruling

Decide = Callable[[Sitting], Ruling]

# Stands for each procedure's `otherwise`, whatever its name.
GRANTED = "(granted)"
_FRONT_MATTER = (desk.QUEUE, desk.SEARCH, desk.READ)


def work_through(challenge: Challenge, decide: Decide, *, looks: bool = True) -> Episode:
    """With `looks`, each decision follows the reads and questions of the reference path."""
    judge, episode, made = Judge(challenge), Play(challenge), list[Attempt]()
    steps = optimal_steps(challenge)
    for step in (step for step in steps if step.tool in _FRONT_MATTER):
        episode.call(step.tool, step.args)
    steps = [step for step in steps if looks and step.tool not in _FRONT_MATTER]
    for sitting in judge.sittings(made):
        with suppress(SQLError):  # A wrong ruling may have no calls that make sense.
            for step in sitting.groundwork(steps):
                episode.call(step.tool, step.args)
            for tool, args in sitting.settle(decide(sitting)):
                worked = episode.call(tool, args).worked
                made += filter(None, [judge.attempt(tool, args, worked, sitting.number)])
        while not (judge.is_queue or episode.done) and episode.requester.turn == sitting.number:
            episode.call(SUBMIT)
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
