"""Whether an evaluation names a forgotten rule, a focus brings it out, and fitting finds a band.

Run from the repository's root: python -m benchmarks.feedback [causes] [fitting]
"""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean

from benchmarks.clerks import forgetful, slipping
from fqg_gen import compile_blueprint, load_blueprint, load_pack
from fqg_gen.author.inputs import Inputs
from fqg_gen.author.job import Job
from fqg_gen.blueprint.dials import DIALS
from fqg_gen.pack.weaknesses import write_focus
from fqg_gen.pipeline.pass_rate import Difficulty
from fqg_gen.pipeline.progress import Progress
from fqg_gen.pipeline.runner import Pipeline
from fqg_gen.pipeline.supplies import Supply
from fqg_gen.rollout.difficulty import TRIALS, Band, Solver
from fqg_gen.rollout.evaluation import Evaluation, Task
from fqg_gen.rollout.results import Results

STARTERS = sorted(Path("generated/starter/blueprints").resolve().glob("*.yaml"))
EVALUATED, FOCUSED, FITTED = 150, 20, 10


def make(inputs, count, difficulty=None, solver=None, say=None):
    """What `new` delivers."""
    job, made = Job(kind="casework", count=count), []
    pipeline = Pipeline(Progress(say), solvers=lambda name: solver)
    Supply.choose(job, inputs, None).run(job, pipeline, made.append, difficulty)
    return [delivery.challenge.load() for delivery in made]


def tasks_of(challenges):
    return [Task(c.id, 1, partial(lambda found: found, c)) for c in challenges]


def pass_rate(agent, challenges, trials=1, seed=0):
    return fmean(t.grade.solved for t in Evaluation(agent, trials, seed).run(tasks_of(challenges)))


def causes(path):
    world, found = load_blueprint(path), []
    challenges = [compile_blueprint(world, case) for case in range(1, EVALUATED + 1)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for challenge in challenges:
            challenge.save(folder / "set" / f"{challenge.id}.yaml")
        pack = load_pack(folder / "set")
        for procedure in world.procedures:
            for rule in procedure.all_rules:
                agent, id = forgetful(procedure, rule), f"{procedure.name}.{rule.id}"
                results = Results(Evaluation(agent), tasks_of(challenges), folder / id, folder)
                report = results.gather(print)
                first = next(iter(report["failures"]["cause"]), {"rule": "", "label": "none"})
                before = after = 1 - report["overall"]["pass_at_1"]
                if before:
                    write_focus(results, pack)
                    after = 1 - pass_rate(agent, make(Inputs(path, focus=folder / id), FOCUSED))
                found.append((rule in procedure.rules, first["rule"] == id, before, after))
                if first["rule"] != id or after < 0.4:
                    print(f"  {id}: {first['label']}; fails {before:.0%}, then {after:.0%}")
    return found


def fitting(path):
    agent, band = slipping(3), Band(0.3, 0.6, TRIALS)
    with tempfile.TemporaryDirectory() as cache:
        solver = Solver(agent, Path(cache), lambda line: None)
        kept = make(Inputs(path), FITTED, Difficulty(agent.name, band, free_dials=DIALS), solver)
    queue, rate = len(kept[0].casework.cases), pass_rate(agent, kept, 20, seed=1)
    return f"{path.stem}: queues of {queue}, which pass {rate:.0%} of {20 * FITTED} fresh plays"


def main():
    parts = sys.argv[1:] or ["causes", "fitting"]
    worlds = [path for path in STARTERS if load_blueprint(path).kind == "casework"]
    with ProcessPoolExecutor() as pool:
        found = [row for rows in pool.map(causes, worlds * ("causes" in parts)) for row in rows]
        for deciding, kind in (
            ((True, "that decide outcomes"), (False, "of conduct")) if found else ()
        ):
            _, named, before, after = zip(*(r for r in found if r[0] == deciding), strict=True)
            print(
                f"{len(named)} rules {kind}: {sum(named)} are the first cause. The agent fails "
                f"{fmean(before):.0%} before, and {fmean(after):.0%} of a focused set: at least "
                f"{min(after):.0%}, and 40% or more for {sum(rate >= 0.4 for rate in after)}"
            )
        for line in pool.map(fitting, worlds * ("fitting" in parts)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
