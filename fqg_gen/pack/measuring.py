"""Passes over compiled challenges whose pass rate lies outside their level's band.

The manifest keeps every measurement, of dropped challenges too, so a rebuild plays nothing.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial

from fqg_gen.challenge.reader import load
from fqg_gen.errors import UsageError
from fqg_gen.gates.verdict import Finding
from fqg_gen.pack.manifest import Measurement
from fqg_gen.pack.progress import Progress
from fqg_gen.pack.spec import LevelSpec
from fqg_gen.pack.tasks import Refusal
from fqg_gen.pack.workshop import Stored
from fqg_gen.rollout.difficulty import Solver
from fqg_gen.rollout.evaluation import Task

GATE = "solver"


class Measurer:
    def __init__(
        self,
        known: Iterable[Measurement],
        solver: Callable[[str], Solver] | None,
        progress: Progress,
        *,
        play: bool,
    ) -> None:
        """Without `play`, a challenge with no measurement passes and is noted in `unmeasured`."""
        self.unmeasured: set[str] = set()
        self.dropped: set[str] = set()
        self._known = {(m.digest, m.solver, m.trials): m for m in known}
        self._solver = cache(solver) if solver else None
        self._progress, self._play = progress, play

    @property
    def measurements(self) -> list[Measurement]:
        return sorted(self._known.values(), key=lambda m: (m.id, m.solver, m.trials, m.digest))

    def sift(
        self, spec: LevelSpec, ids: list[str], results: list[Stored | Refusal]
    ) -> list[Stored | Refusal]:
        if spec.solver is None:
            return results
        keys = {
            id: (result.digest, spec.solver, spec.band.trials)
            for id, result in zip(ids, results, strict=True)
            if isinstance(result, Stored)
        }
        judged = dict(zip(ids, results, strict=True))
        tasks = [
            Task(id, spec.number, partial(load, result.path))
            for id, result in judged.items()
            if isinstance(result, Stored) and keys[id] not in self._known
        ]
        if tasks and self._play:
            self._measure(spec, spec.solver, tasks, keys)
        for id, key in keys.items():
            if (found := self._known.get(key)) is None:
                self.unmeasured.add(id)
            elif not spec.band.holds(found.passed):
                self.dropped.add(id)
                message = (
                    f"{spec.solver} solved {id} in {found.passed} of {found.trials} plays, which "
                    f"is {spec.band.judge(found.passed)} for a pass_rate of {spec.band}."
                )
                judged[id] = Refusal([Finding(GATE, message, ())])
        return list(judged.values())

    def _measure(
        self, spec: LevelSpec, name: str, tasks: list[Task], keys: dict[str, tuple[str, str, int]]
    ) -> None:
        if self._solver is None:
            raise UsageError(
                f"The solver {name} has yet to measure {tasks[0].id}, and this build may call no "
                "model. Nothing was changed."
            )
        trials = spec.band.trials
        found = self._solver(name).measure(tasks, trials)
        for done, (task, (passed, flag)) in enumerate(zip(tasks, found, strict=True), 1):
            key = keys[task.id]
            self._known[key] = Measurement(
                id=task.id, digest=key[0], solver=name, trials=trials, passed=passed, flag=flag
            )
            self._progress.show(f"Measuring level {spec.number}", done, len(tasks))
