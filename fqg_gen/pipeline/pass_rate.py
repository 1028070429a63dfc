"""Passes over compiled challenges whose pass rate lies outside a band."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, NamedTuple

from pydantic import Field

from fqg_gen.challenge.model import Record
from fqg_gen.errors import UsageError
from fqg_gen.gates.verdict import Finding
from fqg_gen.pipeline.compiler_pool import Stored
from fqg_gen.pipeline.progress import Progress
from fqg_gen.pipeline.tasks import Refusal
from fqg_gen.rollout.difficulty import Band, Solver
from fqg_gen.rollout.evaluation import Task

GATE = "solver"

# The solver of a name, or None if it is a model and the run may call none.
Solvers = Callable[[str], Solver | None]


class Measurement(Record):
    """How a solver did on the challenge with this digest, whether or not it was kept."""

    id: str
    digest: str
    solver: str
    trials: Annotated[int, Field(ge=1)]
    passed: Annotated[int, Field(ge=0)]
    flag: str | None = None
    """Set if the solver kept reaching one other outcome."""


class Difficulty(NamedTuple):
    solver: str
    band: Band
    level: int = 1
    tells: bool = False
    """Whether the user is told of each challenge."""
    free_dials: tuple[str, ...] = ()
    """Those that the user has not set, and that may be turned to fit a world to the solver."""


class PassRateFilter:
    """It plays no challenge of which it knows a measurement, so a pack's rebuild plays nothing."""

    def __init__(self, solvers: Solvers | None, progress: Progress) -> None:
        """With no `solvers`, a challenge with no measurement passes, and is `unmeasured`."""
        self.unmeasured: set[str] = set()
        self.verdicts: dict[str, str] = {}
        """By id: in the band, too easy or too hard."""
        self._known: dict[tuple[str, str, int], Measurement] = {}
        self._solvers = cache(solvers) if solvers else None
        self._progress = progress

    def remember(self, *known: Measurement) -> None:
        self._known |= {(m.digest, m.solver, m.trials): m for m in known}

    @property
    def measurements(self) -> list[Measurement]:
        return sorted(self._known.values(), key=lambda m: (m.id, m.solver, m.trials, m.digest))

    def measure(self, challenges: dict[str, Stored], wanted: Difficulty) -> None:
        new = {id: c for id, c in challenges.items() if self._passed(c, wanted) is None}
        if not new or self._solvers is None:
            self.unmeasured |= new.keys()
            return
        name, trials = wanted.solver, wanted.band.trials
        if (solver := self._solvers(name)) is None:
            raise UsageError(
                f"The solver {name} has yet to measure {next(iter(new))}, and this build may call "
                "no model. Nothing was changed."
            )
        tasks = [Task(id, wanted.level, stored.load) for id, stored in new.items()]
        found = zip(new.items(), solver.measure(tasks, trials), strict=True)
        for done, ((id, stored), (passed, flag)) in enumerate(found, 1):
            self._known[stored.digest, name, trials] = Measurement(
                id=id, digest=stored.digest, solver=name, trials=trials, passed=passed, flag=flag
            )
            self._progress.show("Measuring", done, len(tasks))

    def of_all(self, challenges: dict[str, Stored], wanted: Difficulty) -> float | None:
        """The share of all their plays that pass, if each of them can be measured."""
        self.measure(challenges, wanted)
        passed = [self._passed(challenge, wanted) for challenge in challenges.values()]
        if not passed or None in passed:
            return None
        return sum(filter(None, passed)) / (len(passed) * wanted.band.trials)

    def _passed(self, challenge: Stored, wanted: Difficulty) -> int | None:
        found = self._known.get((challenge.digest, wanted.solver, wanted.band.trials))
        return found.passed if found else None

    def judge(self, id: str, challenge: Stored, wanted: Difficulty) -> Stored | Refusal:
        passed, band = self._passed(challenge, wanted), wanted.band
        if passed is None:
            return challenge
        self.verdicts[id] = verdict = band.judge(passed)
        if wanted.tells:
            self._progress.say(f"{id}: solved in {passed} of {band.trials} plays, {verdict}.")
        if band.holds(passed):
            return challenge
        message = (
            f"{wanted.solver} solved {id} in {passed} of {band.trials} plays, which is "
            f"{verdict} for a pass_rate of {band}."
        )
        return Refusal([Finding(GATE, message, ())])
