"""A level while it is being built: its families, and the order in which it takes their cases."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

from fqg_gen.author.job import PER_FAMILY, Job
from fqg_gen.blueprint.dials import Dials
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.errors import UsageError
from fqg_gen.gates.verdict import Finding
from fqg_gen.kinds import kind_spec
from fqg_gen.pack.manifest import Case, Family, Level, Request
from fqg_gen.pack.settings import LevelSpec
from fqg_gen.pipeline.compiler_pool import Stored
from fqg_gen.pipeline.fitting import Fitter
from fqg_gen.pipeline.pass_rate import GATE
from fqg_gen.pipeline.runner import PLANS_REJECTED_IN_A_ROW, Candidate, Wave, next_candidates
from fqg_gen.pipeline.tasks import Order, Refusal
from fqg_gen.seeding import digest

# A case that fails is tried once more, with another draw.
_TRIES = 2
_SPARE_FAILURES = 10


@dataclass(eq=False)
class Member:
    """A family of a level. The challenges in `record` are those of the last build."""

    record: Family
    blueprint: Stored
    kept: list[tuple[Case, Stored]] = field(default_factory=list)
    refusal: Refusal | None = None
    """Why a case was last passed over."""
    spent: bool = False
    """It has given all that it can."""

    @property
    def stays(self) -> bool:
        """A family that was paid for stays while a lower count leaves it idle."""
        return bool(self.kept) or (self.record.source == "model" and not self.refusal)


@dataclass(eq=False)
class Plan:
    spec: LevelSpec
    members: list[Member] = field(default_factory=list)
    required: list[Request] = field(default_factory=list)
    """Families that must be written, whatever the count."""
    generation: int = 0
    invented: list[Request] = field(default_factory=list)
    given_up: list[str] = field(default_factory=list)
    scenarios: list[Request] = field(default_factory=list)
    """Those of the pack file."""
    authors: bool = True
    """Otherwise the level makes do with the blueprints that it has."""
    earlier: tuple[Path, ...] = ()
    """The pack's worlds for a user's own agent, from which a new one may be revised."""

    @property
    def per_family(self) -> int:
        whole = self.spec.count if kind_spec(self.spec.kind).endless else None
        return self.spec.per_family or whole or PER_FAMILY

    @property
    def kept(self) -> int:
        return sum(len(member.kept) for member in self.members)

    @property
    def short(self) -> bool:
        return self.kept < (self.spec.count or 0)

    def capacity(self, member: Member) -> int:
        """How many challenges to expect of a family.

        Never fewer than it gave before, so that other noise or limits cannot lead to a call.
        """
        before = len(member.record.challenges[: self.spec.per_family])
        cases = self.per_family if member.record.endless else member.record.cases
        now = len(member.kept) if member.spent else min(cases, self.per_family)
        return max(before, now)

    def lacking(self) -> int:
        """The fewest new families that can make up the count."""
        gap = (self.spec.count or 0) - sum(map(self.capacity, self.members))
        return max(math.ceil(gap / self.per_family), 0) if self.authors else 0

    def to_write(self) -> int:
        return max(self.lacking(), len(self.required))

    def failures_allowed(self, most: int | None) -> int:
        return most or max(self.to_write(), PLANS_REJECTED_IN_A_ROW if self.spec.planned else 3)

    def record(self) -> Level:
        families = [
            member.record.model_copy(update={"challenges": [case for case, _ in member.kept]})
            for member in sorted(self.members, key=lambda member: member.record.family)
            if member.stays
        ]
        return Level(
            number=self.spec.number,
            generation=self.generation,
            invented=self.invented if self.short else [],
            given_up=sorted(self.given_up),
            families=families,
        )


def request_for(spec: LevelSpec, scenario: str | None, domain: str | None) -> Request:
    return Request(
        scenario=scenario,
        domain=domain,
        kind=spec.kind,
        complexity=spec.complexity,
        database=spec.database,
        schema_only=spec.inputs.schema_only,
        mask=spec.inputs.mask,
        guided=spec.inputs.guided,
        agent=spec.inputs.agent.digest if spec.inputs.agent else None,
    )


def job_for(request: Request, spec: LevelSpec) -> Job:
    labels = (request.scenario, request.domain, request.complexity, request.kind)
    seed = int(digest(spec.seed, request.scenario, request.domain)[:6], 16)
    try:
        return Job(*labels, spec.tuning.mix, per_family=spec.per_family, seed=seed)
    except UsageError as error:
        raise UsageError(f"Level {spec.number}: {error}") from None


def waves(plans: list[Plan], fitter: Fitter) -> Iterator[Wave]:
    """Set what each family keeps. The result depends on no timing, and can be worked out again."""
    # Levels may share a family, but never a challenge.
    records = [member.record for plan in plans for member in plan.members]
    taken = {(record.family, case.case) for record in records for case in record.challenges}
    for plan in plans:
        spec = plan.spec
        plan.members.sort(key=lambda member: member.record.family)
        kind = _LessonCases if spec.inputs.focus else _Cases
        offers = [kind(plan, member, taken, fitter) for member in plan.members]
        for member in plan.members:
            member.kept, member.refusal = [], None
        while candidates := next_candidates(offers, (spec.count or math.inf) - plan.kept):
            yield Wave(f"Compiling level {spec.number}", candidates, spec.difficulty)
        short = plan.short
        for member in plan.members:
            member.kept.sort(key=lambda pair: pair[0].case)
            member.spent = short


class _Cases:
    """The cases that a family offers a level: those of the last build, then fresh ones.

    Case numbers past the blueprint's last case are the same puzzles again, in a further lap.
    """

    def __init__(
        self, plan: Plan, member: Member, taken: set[tuple[str, int]], fitter: Fitter
    ) -> None:
        self._spec, self._member, self._taken, self._fitter = plan.spec, member, taken, fitter
        self._size = member.record.cases
        self._locked = [case.case for case in member.record.challenges][: plan.spec.per_family]
        self._repeats = not plan.authors and plan.spec.count is not None
        self._most = plan.spec.per_family or (math.inf if self._repeats else plan.per_family)
        self._endless = member.record.endless
        self._next = list(range(1, self._size + 1))
        self._used: Counter[int] = Counter()
        self._failed: Counter[int] = Counter()
        self._offered = 0

    @cached_property
    def _dials(self) -> Dials | None:
        """None for a world that no setting makes hard enough for the solver."""
        spec, tuning = self._spec, replace(self._spec.tuning, dials=self._asked_dials())
        if not (spec.difficulty and self._endless):
            return tuning.dials
        return self._fitter.fit(self._member.blueprint, spec.seed, tuning, spec.difficulty)

    def _asked_dials(self) -> Dials:
        return self._spec.tuning.dials

    def rank(self) -> tuple[float, ...] | None:
        if self._dials is None:
            message = f"{self._spec.solver} is too strong for {self._member.record.family}."
            self._member.refusal = Refusal([Finding(GATE, message, ())])
            return None
        used, request = self._used.total(), self._member.record.request
        self._offered = self._locked[0] if self._locked else self._fresh()
        lap = 0 if self._locked or self._endless else (self._offered - 1) // self._size
        take = request.take if request and not used else 0
        return (used > 0, take, not self._locked, lap, used) if self._offered else None

    def take(self) -> Candidate:
        case, seed, member = self._offered, self._spec.seed, self._member
        id = member.record.id_of(case, seed)
        tuning = self._spec.tuning_of(id)
        tuning = tuning if self._dials is None else replace(tuning, dials=self._dials)
        order = Order(case, seed, tuning, self._endless)
        receive = partial(self._receive, id, order, bool(self._locked))
        self._locked = self._locked[1:]
        self._used[(case - 1) % self._size] += 1
        self._taken.add((member.record.family, case))
        return Candidate(id, member.blueprint, order, receive)

    def _receive(self, id: str, order: Order, locked: bool, result: Stored | Refusal) -> None:
        if isinstance(result, Stored):
            settings = order.tuning.digest
            case = Case(case=order.case, seed=order.seed, settings=settings, digest=result.digest)
            case.outcome = result.outcome
            self._member.kept.append((case, result))
            return
        if id in self._spec.challenges or (locked and result.by_limits):
            raise UsageError(
                f"The settings of level {self._spec.number} are refused for {id}, and nothing was "
                f"changed:\n{Rejected(result.findings)}\n"
                "`fqg-gen pack settings` shows where each one is set."
            )
        self._used[(order.case - 1) % self._size] -= 1
        self._failed[(order.case - 1) % self._size] += 1
        self._member.refusal = result

    def _fresh(self) -> int:
        """The next case, or 0 if there is none."""
        used, failed = self._used, self._failed
        if used.total() >= self._most or failed.total() >= used.total() + _SPARE_FAILURES:
            return 0
        return self._untaken()

    def _untaken(self) -> int:
        used, failed, cases = self._used, self._failed, []
        for row in range(self._size):
            again = self._repeats or not used[row]
            if self._endless or (again and failed[row] < used[row] + _TRIES):
                while (self._member.record.family, self._next[row]) in self._taken:
                    self._next[row] += self._size
                cases.append(self._next[row])
        return min(cases, default=0)


class _LessonCases(_Cases):
    """Those that a lesson gives. The family's share is that of its failures."""

    def __init__(self, plan: Plan, member: Member, taken: set[tuple[str, int]], fitter: Fitter):
        super().__init__(plan, member, taken, fitter)
        family = member.record.family
        self._lesson = next(each for each in plan.spec.focus.lessons if each.family == family)
        # The level may have had another focus, and those cases may since have been evaluated.
        self._locked = [case for case in self._locked if case > self._lesson.weakness.last_case]
        self._left = self._lesson.cases(self._size)
        self._waiting = next(self._left, 0)

    def _asked_dials(self) -> Dials:
        return self._lesson.dials(super()._asked_dials())

    def rank(self) -> tuple[float, ...] | None:
        return super().rank() and (not self._locked, self._lesson.turn(self._used.total()))

    def _untaken(self) -> int:
        while (self._member.record.family, self._waiting) in self._taken:
            self._waiting = next(self._left, 0)
        return self._waiting
