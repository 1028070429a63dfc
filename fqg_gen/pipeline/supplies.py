"""Where a job's families come from: files, a model or the planner. Each orders its cases."""

import math
import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from fqg_gen.author.inputs import Inputs
from fqg_gen.author.job import PER_FAMILY, Job
from fqg_gen.author.starters import fitting, starters
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import load_blueprint
from fqg_gen.challenge.ids import ChallengeId
from fqg_gen.errors import FQGError, UsageError
from fqg_gen.kinds import kind_spec
from fqg_gen.llm import SETUP_HELP, ReplyPending
from fqg_gen.pipeline.compiler_pool import CompilerPool, MemoryStore, Stored, Tried
from fqg_gen.pipeline.duplicates import NEAR_COPY, NO_LIMIT, signature
from fqg_gen.pipeline.job_target import Delivery, JobTarget, Rank, Turns
from fqg_gen.pipeline.pass_rate import Difficulty, PassRateFilter, Solvers
from fqg_gen.pipeline.progress import Progress
from fqg_gen.pipeline.runner import PLANS_REJECTED_IN_A_ROW, Authoring, Commission, Pipeline
from fqg_gen.pipeline.tasks import Tuning

# A family costs no reply there, so more families of fewer cases are the better buy.
_PER_PLANNED_FAMILY = 3


@dataclass(frozen=True)
class Supply:
    inputs: Inputs
    name: str
    """Tells apart runs of one job that draw on different things. Unfinished runs store it."""
    authoring: Authoring | None = None
    blueprints: tuple[Path, ...] = ()

    @classmethod
    def choose(
        cls, job: Job, inputs: Inputs, authoring: Callable[[], Authoring] | None
    ) -> "Supply":
        """`authoring` is None if no endpoint is set, and is called only if a model is needed."""
        inputs.check(job.kind, job.complexity, scenario=job.scenario is not None)
        if job.scenario is not None and authoring is None:
            raise UsageError(f"A scenario needs a model, and no endpoint is set.\n{SETUP_HELP}")
        way = repr(inputs.source()) if inputs.database else "guided" * inputs.guided
        # An endpoint may be set for other work. Without a scenario, no row goes to it.
        if inputs.database and job.scenario is None:
            return cls(inputs, way)
        if authoring and not (inputs.offline or inputs.blueprint):
            chosen = authoring()
            return cls(inputs, chosen.model.endpoint.model + way, chosen)
        if inputs.blueprint:
            paths = fitting([inputs.blueprint], job)
            return cls(inputs, load_blueprint(paths[0]).family, None, tuple(paths))
        return cls(inputs, "starters", None, tuple(starters(job)))

    def run(
        self,
        job: Job,
        deliver: Callable[[Delivery], None],
        progress: Progress,
        *,
        present: Iterable[Path] = (),
        difficulty: Difficulty | None = None,
        solvers: Solvers | None = None,
        executor: Executor | None = None,
    ) -> None:
        """Deliver the job's count, or raise. A new family may be no copy of a `present` one."""
        compiler = CompilerPool(MemoryStore(), executor, progress)
        pipeline = Pipeline(compiler, PassRateFilter(solvers, progress), progress)
        at_once = 8 * (os.cpu_count() or 1) if executor else 4 if difficulty else 1
        common = (job, pipeline, deliver, difficulty, at_once)
        if self.authoring:
            _Authored(self.inputs, self.authoring, present, *common).run()
        elif self.blueprints:
            _Listed(self.blueprints, *common).run()
        else:
            _Planned(self.inputs, *common).run()


class _Listed(JobTarget):
    """Every family's first turn, then every family's second, and so on, lap after lap."""

    def __init__(self, paths: Iterable[Path], *common: Any) -> None:
        super().__init__(*common)
        stored = list(map(Stored.at, paths))
        surveys = self.pipeline.compiler.survey(stored)
        self.families = [Turns(self, b, s, []) for b, s in zip(stored, surveys, strict=True)]
        sizes = enumerate(family.survey.labels["cases"] for family in self.families)
        turns = sorted((case + 1, at) for at, size in sizes for case in range(size))
        self._places: dict[tuple[Turns, int], int] = {}
        for place, (case, at) in enumerate(turns[turn] for turn in self.rotated(len(turns))):
            self.families[at].cases.append(case)
            self._places[self.families[at], case] = place
        self._failure: Rejected | None = None

    def rank(self, family: Turns) -> Rank | None:
        lap, at = divmod(family.tried, len(family.cases))
        # A lap in which nothing passed is the last.
        if lap and all(other.last_given <= (lap - 1) * len(other.cases) for other in self.families):
            return None
        return lap, at, self._places[family, family.cases[at]]

    def dropped(self, id: ChallengeId, error: Rejected) -> None:
        super().dropped(id, error)
        self._failure = error

    def shortfall(self) -> str:
        if self._failure and not self.compiled:
            raise self._failure
        if any(family.given == self.per_family for family in self.families):
            return (
                f"{len(self.families)} families fit, and each gives at most {self.per_family}. "
                "Raise --per-family, or let a model write more."
            )
        return f"the other cases were rejected.\n{self._failure}"


class _Written(JobTarget):
    """Asks for no family that one-by-one work might have found it did not need."""

    each: int
    """How many challenges a new family is to give."""
    most_failures: int

    def __init__(self, *common: Any) -> None:
        super().__init__(*common)
        self.asked = self.open = self.failed = self._held = 0
        self.failure: Rejected | None = None

    def commission(self, number: int) -> Commission | None:
        raise NotImplementedError

    def cases(self, count: int) -> list[int]:
        return [turn + 1 for turn in self.rotated(count)]

    def commissions(self) -> Iterator[Commission]:
        while (
            self.open * self.each + self._held < self.room
            and self.failed + self.open <= self.most_failures
            and (commission := self.commission(self.asked))
        ):
            self.asked, self.open = self.asked + 1, self.open + 1
            yield commission

    def add(self, result: Tried | FQGError) -> None:
        if isinstance(result, ReplyPending):
            return
        self.open -= 1
        if isinstance(result, Rejected):
            self.failed, self.failure = self.failed + 1, result
        elif isinstance(result, FQGError):
            self.pipeline.stop(result)
            self.pipeline.halt(str(result))
        elif self.pipeline.stopped:
            # What is kept must not depend on which replies happened to come back first.
            self._held += min(result.survey.labels["cases"], self.each)
        else:
            cases = self.cases(result.survey.labels["cases"])
            self.families.append(Turns(self, result.blueprint, result.survey, cases))


class _Authored(_Written):
    """Each family gives all that it may before the next gives any."""

    def __init__(
        self, inputs: Inputs, authoring: Authoring, present: Iterable[Path], *common: Any
    ) -> None:
        super().__init__(*common)
        job, pipeline, say = self.job, self.pipeline, self.pipeline.progress.say
        self.per_family = self.each = job.per_family or PER_FAMILY
        self.most_failures = math.ceil(job.count / self.each)
        self._method = inputs.method(job.seed, authoring.model.endpoint.base_url, say)
        self._author = pipeline.author = authoring.author(say)
        # Guided families have one shape by design, and each has people of its own.
        self._copy_at = NO_LIMIT if inputs.guided else NEAR_COPY
        for path in () if inputs.guided else present:
            with suppress(FQGError):  # `check` reports a file that cannot be read.
                blueprint = load_blueprint(path)
                pipeline.duplicates.known[blueprint.family] = signature(blueprint)
        pipeline.duplicates.expected = set(pipeline.duplicates.known)

    def commission(self, number: int) -> Commission:
        trial = partial(self.pipeline.compiler.trial, self.job.seed, Tuning(self.job.mix))
        work = partial(self._author.write, self._method, self.job, number, 0, trial)
        return Commission(work, self.add, self._copy_at)

    def add(self, result: Tried | FQGError) -> None:
        if isinstance(result, Rejected) and result.findings[0].gate == "duplicate":
            self.pipeline.progress.say(f"Left out a family. {result.findings[0].message}")
        super().add(result)

    def rank(self, family: Turns) -> Rank | None:
        return () if family.tried < len(family.cases) else None

    def shortfall(self) -> str:
        return (
            f"{self.failed} families gave nothing, with up to {self._author.repairs + 1} drafts "
            f"each. The last findings:\n{self.failure}\n{self._method.advice}"
        )


class _Planned(_Written):
    """A few cases of each family for as long as the planner finds any, then the rest in turn."""

    most_failures = PLANS_REJECTED_IN_A_ROW - 1

    def __init__(self, inputs: Inputs, *common: Any) -> None:
        super().__init__(*common)
        self.each = self.job.per_family or _PER_PLANNED_FAMILY
        self._database, self._found_all = inputs.database, False
        self._blueprints = inputs.planned(self.job, self.pipeline.progress.say)

    def commission(self, number: int) -> Commission | None:
        if (blueprint := next(self._blueprints, None)) is None:
            self._found_all = True
            return None
        work = partial(self.pipeline.compiler.trial, self.job.seed, Tuning(self.job.mix), blueprint)
        return Commission(work, self.add, NO_LIMIT)

    def add(self, result: Tried | FQGError) -> None:
        if isinstance(result, Tried):
            self.failed, self.failure = 0, None
        super().add(result)

    def cases(self, count: int) -> list[int]:
        sampled = range(1, min(count, kind_spec(self.job.kind).sample) + 1)
        return list(dict.fromkeys([*sampled, *super().cases(count)]))

    def rank(self, family: Turns) -> Rank | None:
        if family.tried == len(family.cases):
            return None
        if family.given < self.each:
            return (0,)
        ended = self._found_all or self.failed > self.most_failures
        return (family.given,) if ended and not self.open else None

    def dropped(self, id: ChallengeId, error: Rejected) -> None:
        """The planner leaves it to the gates to weed out cases, so that is no news."""

    def shortfall(self) -> str:
        findings = f"\nThe last findings:\n{self.failure}" if self.failure else ""
        return (
            f"the planner finds no more {self.job.complexity} tasks in {self._database}. It needs "
            "tables that foreign keys join, with several rows to a parent. Try another "
            f"--complexity or --seed, or a scenario and a model.{findings}"
        )
