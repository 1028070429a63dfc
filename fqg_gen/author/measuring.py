"""Keeps, of what a supply gives, the challenges whose pass rate lies in a band."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from fqg_gen.author.drawing import FellShort
from fqg_gen.author.job import Job
from fqg_gen.author.supply import Supply
from fqg_gen.blueprint.compiler import Kept
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.rollout.difficulty import Band, Solver
from fqg_gen.rollout.evaluation import Task

# A band that nothing falls in must not keep a model writing and playing for ever.
_TRIES_EACH = 5
_FEWEST_TRIES = 10


def measured(supply: Supply, solver: Solver, band: Band) -> Supply:
    def run(job: Job) -> Iterator[tuple[Blueprint, Kept]]:
        tally: Counter[str] = Counter()
        ran_out = ""
        try:
            # A supply is lazy, so nothing is written or played once the count is met.
            wider = replace(job, count=max(_TRIES_EACH * job.count, _FEWEST_TRIES))
            for blueprint, kept in supply.run(wider):
                id = kept.challenge.id
                [(passed, _)] = solver.measure(
                    [Task(id, 1, kept.challenge.model_copy)], band.trials
                )
                verdict = band.judge(passed)
                solver.notify(f"{id}: solved in {passed} of {band.trials} plays, {verdict}.")
                tally[verdict] += 1
                if band.holds(passed):
                    yield blueprint, kept
                if tally["in the band"] == job.count:
                    return
        except FellShort as error:
            ran_out = f"\nThere were no more to measure. {error}"
        raise FellShort(
            f"Kept {tally['in the band']} of {job.count}: for a pass rate of {band}, "
            f"{tally['too easy']} were too easy and {tally['too hard']} too hard. "
            f"Change --pass-rate, --complexity or --solver.{ran_out}"
        )

    return supply._replace(run=run, name=f"{supply.name} {solver.agent.name} {band!r}")
