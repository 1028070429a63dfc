"""A level while it is being built."""

import math
from dataclasses import dataclass, field

from fqg_gen.author.job import PER_FAMILY, Job
from fqg_gen.errors import UsageError
from fqg_gen.pack.manifest import Case, Family, Level, Request
from fqg_gen.pack.spec import LevelSpec
from fqg_gen.pipeline.compiler_pool import Stored
from fqg_gen.pipeline.runner import PLANS_REJECTED_IN_A_ROW
from fqg_gen.pipeline.tasks import Refusal
from fqg_gen.seeding import digest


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

    @property
    def per_family(self) -> int:
        return self.spec.per_family or PER_FAMILY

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
        now = len(member.kept) if member.spent else min(member.record.cases, self.per_family)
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
        guided=spec.inputs.guided,
    )


def job_for(request: Request, spec: LevelSpec) -> Job:
    labels = (request.scenario, request.domain, request.complexity, request.kind)
    seed = int(digest(spec.seed, request.scenario, request.domain)[:6], 16)
    try:
        return Job(*labels, spec.tuning.mix, per_family=spec.per_family, seed=seed)
    except UsageError as error:
        raise UsageError(f"Level {spec.number}: {error}") from None
