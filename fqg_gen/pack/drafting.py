"""Authors one family of a pack, with its drafts judged on the executor."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, cast

from fqg_gen.author.drafting import REPAIRS, Author, shape_of
from fqg_gen.author.job import Job
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.challenge.schema import build
from fqg_gen.errors import UsageError
from fqg_gen.files import WORK_FOLDER
from fqg_gen.gates.verdict import Finding
from fqg_gen.llm import Model
from fqg_gen.llm.throttle import Throttle
from fqg_gen.pack.manifest import Family, Request
from fqg_gen.pack.plan import Member
from fqg_gen.pack.scenarios import ScenarioPrompts
from fqg_gen.pack.spec import LevelSpec
from fqg_gen.pack.variety import Signature
from fqg_gen.pack.workshop import Workshop
from fqg_gen.seeding import digest

CONCURRENCY = 8


@dataclass(frozen=True)
class Authoring:
    """How missing families are written. The fields mean what the flags of `pack build` do."""

    model: Model
    concurrency: int = CONCURRENCY
    repairs: int = REPAIRS
    max_failures: int | None = None
    prompts: Path | None = None
    cache: Path = WORK_FOLDER


class Written(NamedTuple):
    member: Member
    signature: Signature


def job_for(request: Request, spec: LevelSpec) -> Job:
    seed = int(digest(spec.seed, request.scenario, request.domain)[:6], 16)
    try:
        return Job(
            request.scenario,
            request.domain,
            request.complexity,
            request.kind,
            spec.tuning.mix,
            per_family=spec.per_family,
            seed=seed,
        )
    except UsageError as error:
        raise UsageError(f"Level {spec.number}: {error}") from None


@dataclass
class Drafter:
    authoring: Authoring
    throttle: Throttle
    prompts: ScenarioPrompts
    workshop: Workshop
    rejected: list[set[str]] = field(default_factory=list)
    """The gates that objected to each draft."""

    def write(self, request: Request, spec: LevelSpec) -> Written:
        """Raises `Rejected` if no draft passes. Safe to call from several threads."""
        author = _Author(self, spec)
        author.write(job_for(request, spec), request.take, request.generation)
        blueprint, survey, refusals = author.tried
        if refusals:
            raise Rejected([Finding("limits", f.message) for f in refusals[0].findings])
        record = Family(
            **survey.labels,
            blueprint=f"blueprints/{survey.labels['family']}.yaml",
            digest=blueprint.digest,
            source="model",
            request=request,
        )
        return Written(Member(record, blueprint), survey.signature)


class _Author(Author):
    """`Author` tries a draft in the calling thread, where all threads would share one core."""

    def __init__(self, drafter: Drafter, spec: LevelSpec) -> None:
        authoring, model = drafter.authoring, cast(Model, drafter.throttle)
        folder = authoring.cache / "rejected"
        super().__init__(model, drafter.prompts, folder, lambda message: None, authoring.repairs)
        self._drafter, self._spec = drafter, spec

    def _verified(self, reply: dict[str, Any], job: Job, family: int) -> Blueprint:
        blueprint, spec = self._blueprint(build(shape_of(job), reply, "reply"), job), self._spec
        self.tried = self._drafter.workshop.trial(blueprint.to_yaml(), spec.seed, spec.tuning)
        return blueprint

    def _set_aside(
        self, job: Job, family: int, attempt: int, reply: str, findings: list[Finding]
    ) -> None:
        super()._set_aside(job, family, attempt, reply, findings)
        self._drafter.rejected.append({finding.gate for finding in findings})
