"""What `new` wants of the pipeline: so many challenges, from files, a model or the planner."""

import math
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from fqg_gen.author.inputs import Inputs
from fqg_gen.author.job import PER_FAMILY, Job
from fqg_gen.author.starters import fitting, starters
from fqg_gen.blueprint.compiler import check_shape
from fqg_gen.blueprint.dials import Dials
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import load_blueprint
from fqg_gen.challenge.ids import ChallengeId
from fqg_gen.errors import FQGError, UsageError
from fqg_gen.kinds import kind_spec
from fqg_gen.llm import SETUP_HELP, ReplyPending
from fqg_gen.pipeline import runner
from fqg_gen.pipeline.compiler_pool import Stored, Tried
from fqg_gen.pipeline.duplicates import signature
from fqg_gen.pipeline.focus import Focus, Lesson, read_focus
from fqg_gen.pipeline.pass_rate import GATE, Difficulty
from fqg_gen.pipeline.runner import Authoring, Candidate, Commission, Pipeline, Wave, Writer
from fqg_gen.pipeline.tasks import Order, Refusal, Survey, Tuning

# A band that nothing falls in must not keep a model writing and playing for ever.
_TRIES_EACH = 5
_FEWEST_TRIES = 10
# A family costs no reply there, so more families of fewer cases are the better buy.
_PER_PLANNED_FAMILY = 3


class FellShort(FQGError):
    """Fewer challenges were kept than were asked for."""


class Delivery(NamedTuple):
    id: ChallengeId
    challenge: Stored
    blueprint: Stored
    survey: Survey


@dataclass(frozen=True)
class Supply:
    inputs: Inputs
    name: str
    """Tells apart runs of one job that draw on different things. Unfinished runs store it."""
    authoring: Authoring | None = None
    blueprints: tuple[Path, ...] = ()
    focus: Focus | None = None

    @classmethod
    def choose(
        cls, job: Job, inputs: Inputs, authoring: Callable[[], Authoring] | None
    ) -> "Supply":
        """`authoring` is None if no endpoint is set, and is called only if a model is needed."""
        inputs.check(job.kind, job.complexity, scenario=job.scenario is not None)
        if inputs.focus:  # It may have any kinds, each of which takes the settings that it has.
            focus = read_focus(inputs.focus, [inputs.blueprint] if inputs.blueprint else ())
            return cls(inputs, focus.lessons[0].evaluated, None, focus.blueprints, focus)
        check_shape(job.kind, job.mix, job.dials)
        inputs.check_dials(job.dials)
        asks = inputs.asks_a_model(job.kind, job.scenario is not None)
        if asks and authoring is None:
            what = "A scenario" if job.scenario else "Casework from your own files"
            raise UsageError(f"{what} needs a model, and no endpoint is set.\n{SETUP_HELP}")
        way = repr(inputs.source()) if inputs.database else "guided" * inputs.guided
        way += inputs.agent.digest if inputs.agent else ""
        # An endpoint may be set for other work. Unless it must write, no row goes to it.
        if inputs.database and not asks:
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
        pipeline: Pipeline,
        deliver: Callable[[Delivery], None],
        difficulty: Difficulty | None = None,
        present: Iterable[Path] = (),
    ) -> None:
        """Deliver the job's count, or raise. A model may write no copy of a `present` blueprint."""
        supply = replace(self, inputs=replace(self.inputs, earlier=tuple(present)))
        if self.authoring:
            pipeline.author = self.authoring.author(pipeline.progress.say)
            for path in supply.inputs.earlier:
                with suppress(FQGError):  # `check` reports a file that cannot be read.
                    blueprint = load_blueprint(path)
                    pipeline.duplicates.known[blueprint.family] = signature(blueprint)
                    pipeline.duplicates.expected.add(blueprint.family)
        kind = _Authored if self.authoring else _Listed if self.blueprints else _Planned
        (_Focused if self.focus else kind)(supply, job, pipeline, deliver, difficulty).run()


@dataclass(eq=False)
class _Turns:
    """One family's cases, in the order of `cases`. Past the last, they come round again."""

    target: "_JobTarget"
    blueprint: Stored
    survey: Survey
    cases: list[int]
    tried: int = 0
    given: int = 0

    @cached_property
    def dials(self) -> Dials | None:
        """None for a world that no setting makes hard enough for the solver."""
        job, wanted, asked = self.target.job, self.target.difficulty, self.asked_dials()
        if not (wanted and self.survey.endless):
            return asked
        tuning = Tuning(job.mix, dials=asked)
        return self.target.pipeline.fitter.fit(self.blueprint, job.seed, tuning, wanted)

    def asked_dials(self) -> Dials:
        return self.target.job.dials

    @property
    def is_spent(self) -> bool:
        """Of cases that never run out: whether too many of them were dropped."""
        return self.tried - self.given >= _FEWEST_TRIES + self.given // _TRIES_EACH

    def rank(self) -> tuple[float, ...] | None:
        if self.given == self.target.per_family or self.dials is None:
            return None
        if self.survey.endless:
            return None if self.is_spent else (self.given,)
        return self.target.rank(self, *divmod(self.tried, len(self.cases)))

    def next_case(self) -> int:
        lap, at = divmod(self.tried, len(self.cases))
        return lap * len(self.cases) + self.cases[at]

    def take(self) -> Candidate:
        case = self.next_case()
        self.tried, self.given = self.tried + 1, self.given + 1
        id = ChallengeId(self.survey.labels["family"], self.target.job.seed, case)
        receive = partial(self.target.receive, self, id)
        return Candidate(str(id), self.blueprint, self.order(case), receive)

    def order(self, case: int) -> Order:
        job = self.target.job
        tuning = Tuning(job.mix, dials=job.dials if self.dials is None else self.dials)
        return Order(case, job.seed, tuning, self.survey.endless)


class _LessonTurns(_Turns):
    """Its cases are those that a lesson gives, and its share is that of its failures."""

    def __init__(self, target: "_JobTarget", blueprint: Stored, survey: Survey, lesson: Lesson):
        super().__init__(target, blueprint, survey, [*range(1, survey.labels["cases"] + 1)])
        self._lesson, self._left = lesson, lesson.cases(len(self.cases))
        self._next = next(self._left, 0)

    def asked_dials(self) -> Dials:
        return self._lesson.dials(self.target.job.dials)

    def rank(self) -> tuple[float, ...] | None:
        ended = not self._next or self.is_spent or self.given == self.target.per_family
        return None if ended or self.dials is None else (self._lesson.turn(self.given),)

    def next_case(self) -> int:
        case, self._next = self._next, next(self._left, 0)
        return case


@dataclass
class _JobTarget:
    """Hands each challenge over as it comes. A subclass says how families share out the count."""

    supply: Supply
    job: Job
    pipeline: Pipeline
    deliver: Callable[[Delivery], None]
    difficulty: Difficulty | None
    streams = True

    def __post_init__(self) -> None:
        job, self.wanted, self.per_family = self.job, self.job.count, self.job.per_family
        if self.difficulty:
            self.job = replace(job, count=max(_TRIES_EACH * job.count, _FEWEST_TRIES))
        inputs, planned = self.supply.inputs, not self.supply.authoring
        self.writer = Writer(self.pipeline, inputs, job.seed, Tuning(job.mix), planned=planned)
        self.families: list[_Turns] = []
        self.failure: Rejected | None = None
        self.kept = self.compiled = self.laps = self.asked = self.open = self.failed = self.held = 0
        self.each, self.most_failures = self.begin()

    def begin(self) -> tuple[int, int]:
        """How many challenges a new family is to give, and how many families may fail."""
        raise NotImplementedError

    def rank(self, family: _Turns, lap: int, at: int) -> tuple[int, ...] | None:
        raise NotImplementedError

    def shortfall(self) -> str:
        """Why there were no more challenges."""
        raise NotImplementedError

    def cases(self, count: int) -> list[int]:
        """Each seed starts where the one before would have ended."""
        start = self.job.seed * self.job.count % count
        return [*range(start + 1, count + 1), *range(1, start + 1)]

    @property
    def room(self) -> int:
        return min(self.wanted - self.kept, self.job.count - self.compiled)

    def commissions(self) -> Iterator[Commission]:
        """No family is asked for that work on one at a time might have found it did not need."""
        while (
            self.open * self.each + self.held < self.room
            and self.failed + self.open <= self.most_failures
            and (commission := self.writer.commission(self.job, self.asked, 0, self.add))
        ):
            self.asked, self.open = self.asked + 1, self.open + 1
            yield commission

    def add(self, result: Tried | FQGError) -> None:
        if isinstance(result, ReplyPending):
            return
        self.open -= 1
        if isinstance(result, Rejected):
            self.failed, self.failure = self.failed + 1, result
            if self.supply.authoring and result.findings[0].gate == "duplicate":
                self.pipeline.progress.say(f"Left out a family. {result.findings[0].message}")
        elif isinstance(result, FQGError):
            self.pipeline.stop(result)
            self.pipeline.halt(str(result))
        elif self.pipeline.stopped:
            # What is kept must not depend on which replies happened to come back first.
            cases = self.each if result.survey.endless else result.survey.labels["cases"]
            self.held += min(cases, self.each)
        else:
            cases = self.cases(result.survey.labels["cases"])
            self.families.append(_Turns(self, result.blueprint, result.survey, cases))
            self.failed += self.families[-1].dials is None

    def waves(self) -> Iterator[Wave]:
        size = (
            8 * (os.cpu_count() or 1) if self.pipeline.compiler.executor or self.difficulty else 1
        )
        if self.pipeline.compiler.executor and not self.difficulty:
            # A world's cases go out in larger chunks, of which fewer fit into memory.
            chunks = [family.order(1).chunk for family in self.families if family.survey.endless]
            size = size // 2 * max(chunks) if chunks else size
        while candidates := runner.next_candidates(self.families, min(self.room, size)):
            yield Wave("Compiling", candidates, self.difficulty)

    def receive(self, family: _Turns, id: ChallengeId, result: Stored | Refusal) -> None:
        if isinstance(result, Refusal) and result.findings[0].gate != GATE:
            family.given -= 1
            self.dropped(id, Rejected(result.findings))
            return
        self.compiled += 1
        self.laps = max(self.laps, math.ceil(id.case / len(family.cases)))
        if isinstance(result, Stored):
            self.kept += 1
            self.deliver(Delivery(id, result, family.blueprint, family.survey))

    def dropped(self, id: ChallengeId, error: Rejected) -> None:
        gates = ", ".join(dict.fromkeys(finding.gate for finding in error.findings))
        self.pipeline.progress.say(f"Dropped case {id.case} of {id.family} ({gates}).")
        self.failure = error if self.supply.blueprints else self.failure

    def run(self) -> None:
        self.pipeline.run(self)
        if self.kept == self.wanted:
            return
        if self.pipeline.stopped:
            raise self.pipeline.stopped
        message = ""
        if self.compiled < self.job.count:
            message = f"Kept {self.compiled} of {self.job.count}: {self.shortfall()}"
        if self.families and all(family.dials is None for family in self.families):
            message = f"Kept {self.kept} of {self.wanted}: the solver is too strong."
        elif self.difficulty:
            verdicts = Counter(self.pipeline.pass_rate.verdicts.values())
            message = (
                f"Kept {self.kept} of {self.wanted}: for a pass rate of {self.difficulty.band}, "
                f"{verdicts['too easy']} were too easy and {verdicts['too hard']} too hard. "
                "Change --pass-rate, --complexity or --solver."
            ) + (message and f"\nThere were no more to measure. {message}")
        raise FellShort(message)


class _Listed(_JobTarget):
    """Every family's first turn, then every family's second, until a lap gives nothing."""

    def begin(self) -> tuple[int, int]:
        stored = list(map(Stored.at, self.supply.blueprints))
        surveys = self.pipeline.compiler.survey(stored)
        self.families = [_Turns(self, b, s, []) for b, s in zip(stored, surveys, strict=True)]
        sizes = enumerate(family.survey.labels["cases"] for family in self.families)
        turns = sorted((case + 1, at) for at, size in sizes for case in range(size))
        self._places: dict[tuple[_Turns, int], int] = {}
        for place, (case, at) in enumerate(turns[turn - 1] for turn in self.cases(len(turns))):
            self.families[at].cases.append(case)
            self._places[self.families[at], case] = place
        return 0, -1  # None is written.

    def rank(self, family: _Turns, lap: int, at: int) -> tuple[int, ...] | None:
        return (lap, at, self._places[family, family.cases[at]]) if lap <= self.laps else None

    def shortfall(self) -> str:
        if self.failure and not self.compiled:
            raise self.failure
        if any(family.given == self.per_family for family in self.families):
            return (
                f"{len(self.families)} families fit, and each gives at most {self.per_family}. "
                "Raise --per-family, or let a model write more."
            )
        return f"the other cases were rejected.\n{self.failure}"


class _Focused(_JobTarget):
    """More of what an agent failed on."""

    def begin(self) -> tuple[int, int]:
        lessons, notes = self.supply.focus or Focus()
        for note in notes:
            self.pipeline.progress.say(note)
        stored = list(map(Stored.at, self.supply.blueprints))
        found = zip(stored, self.pipeline.compiler.survey(stored), lessons, strict=True)
        self.families = [_LessonTurns(self, *family) for family in found]
        return 0, -1  # None is written.

    def shortfall(self) -> str:
        return (
            "the families that failed have no more fresh cases. Raise --per-family if you set it. "
            "A workflow draws other data only if it has `vary`, which `fqg-gen upgrade` adds."
            + f"\nThe last findings:\n{self.failure}"
            * bool(self.failure)
        )


class _Authored(_JobTarget):
    """Each family gives all that it may before the next gives any."""

    def begin(self) -> tuple[int, int]:
        usual = self.job.count if kind_spec(self.job.kind).endless else PER_FAMILY
        self.per_family = self.job.per_family or usual
        return self.per_family, math.ceil(self.job.count / self.per_family)

    def rank(self, family: _Turns, lap: int, at: int) -> tuple[int, ...] | None:
        return None if lap else ()

    def shortfall(self) -> str:
        drafts = self.supply.authoring.repairs + 1 if self.supply.authoring else 1
        return (
            f"{self.failed} families gave nothing, with up to {drafts} drafts each. The last "
            f"findings:\n{self.failure}\n{self.writer.method(self.job.kind).advice}"
        )


class _Planned(_JobTarget):
    """A few cases of each family for as long as the planner finds any, then the rest in turn."""

    def begin(self) -> tuple[int, int]:
        return self.job.per_family or _PER_PLANNED_FAMILY, runner.PLANS_REJECTED_IN_A_ROW - 1

    def add(self, result: Tried | FQGError) -> None:
        if isinstance(result, Tried):
            self.failed, self.failure = 0, None
        super().add(result)

    def cases(self, count: int) -> list[int]:
        sampled = range(1, min(count, kind_spec(self.job.kind).sample) + 1)
        return list(dict.fromkeys([*sampled, *super().cases(count)]))

    def rank(self, family: _Turns, lap: int, at: int) -> tuple[int, ...] | None:
        if not lap and family.given < self.each:
            return (0,)
        ended = self.writer.found_all or self.failed > self.most_failures
        return (family.given,) if ended and not (lap or self.open) else None

    def dropped(self, id: ChallengeId, error: Rejected) -> None:
        """The planner leaves it to the gates to weed out cases, so that is no news."""

    def shortfall(self) -> str:
        findings = f"\nThe last findings:\n{self.failure}" if self.failure else ""
        return (
            f"the planner finds no more {self.job.complexity} tasks in "
            f"{self.supply.inputs.database}. It needs tables that foreign keys join, with several "
            "rows to a parent. Try another --complexity or --seed, or a scenario and a model."
            + findings
        )
