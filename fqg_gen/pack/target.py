"""What a pack wants of the pipeline: the families that its levels lack, and their cases."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count

from fqg_gen.blueprint.faults import Rejected
from fqg_gen.challenge.problems import brief
from fqg_gen.errors import FQGError
from fqg_gen.llm import EndpointError
from fqg_gen.pack import scenarios
from fqg_gen.pack.manifest import Family, Request
from fqg_gen.pack.plan import Member, Plan, job_for, request_for, waves
from fqg_gen.pipeline.compiler_pool import Tried
from fqg_gen.pipeline.pass_rate import GATE
from fqg_gen.pipeline.runner import Commission, Pipeline, Wave, Writer

_TAKES = 3


class _Level:
    """The requests of one level."""

    def __init__(self, plan: Plan, pipeline: Pipeline, max_failures: int | None) -> None:
        self.plan = plan
        self.allowed = self.failures_left = plan.failures_allowed(max_failures)
        self.open = 0
        self.tries: Counter[str | None] = Counter()
        held = [*plan.required, *(m.record.request for m in plan.members if m.record.request)]
        self._asked = {(request.scenario, request.domain, request.take) for request in held}
        spec, inputs = plan.spec, replace(plan.spec.inputs, earlier=plan.earlier)
        self.writer = Writer(pipeline, inputs, spec.seed, spec.tuning, planned=spec.planned)
        self.further = self._further()

    def again(self, request: Request) -> Request:
        """The same scenario, for a family that it has not been asked for yet."""
        takes = (n for n in count() if (request.scenario, request.domain, n) not in self._asked)
        update = {"take": next(takes), "generation": self.plan.generation}
        self._asked.add((request.scenario, request.domain, update["take"]))
        return request.model_copy(update=update)

    def _further(self) -> Iterator[Request]:
        """Every scenario once, before any of them a second time."""
        plan = self.plan
        for take in count():
            own = [request for request in plan.scenarios if request.scenario not in plan.given_up]
            if plan.spec.scenarios and not own:
                return
            domains: list[str | None] = [*plan.spec.domains] or [None]
            domains = domains[:1] if plan.spec.planned else domains
            for request in (
                own or plan.invented or [request_for(plan.spec, None, d) for d in domains]
            ):
                if (request.scenario, request.domain, take) not in self._asked:
                    yield self.again(request)


class PackTarget:
    streams = False

    def __init__(self, plans: list[Plan], pipeline: Pipeline, max_failures: int | None) -> None:
        self.failed: Counter[str] = Counter()
        """Families that were not kept, by reason."""
        self._plans, self._pipeline, self._max_failures = plans, pipeline, max_failures
        self._say = pipeline.progress.say
        self._levels: list[_Level] | None = None
        self._begun = self._waiting = False
        self._inventing = 0
        self._lists: list[tuple[Plan, list[Request]]] = []

    def waves(self) -> Iterator[Wave]:
        yield from waves(self._plans, self._pipeline.fitter)
        for level in self._levels or ():
            # Or a band that nothing falls in would have sound families written for ever.
            if level.plan.short and sum(map(_is_out_of_band, level.plan.members)) >= level.allowed:
                level.plan.authors = False

    def commissions(self) -> Iterator[Commission]:
        if self._levels is None:
            writable = (plan for plan in self._plans if self._pipeline.author or plan.spec.planned)
            self._levels = [_Level(plan, self._pipeline, self._max_failures) for plan in writable]
        if not self._begun and any(level.plan.to_write() for level in self._levels):
            self._begun = True
            yield from self._begin()
        for level in () if self._inventing else self._levels:
            # While a list of scenarios waits for its Batch, only levels with their own go on.
            spec = level.plan.spec
            if spec.needs_model or spec.planned or not self._waiting:
                yield from self._ask(level)

    def _begin(self) -> Iterator[Commission]:
        """Learn what the pack has, and invent scenarios."""
        pipeline = self._pipeline
        for plan in (plan for plan in self._plans if plan.to_write()):
            job_for(request_for(plan.spec, None, None), plan.spec)  # Refuse before paying.
            if plan.spec.database:
                plan.spec.inputs.source()
        members = (member.blueprint for plan in self._plans for member in plan.members)
        surveys = pipeline.compiler.survey(members)
        pipeline.duplicates.known = {s.labels["family"]: s.signature for s in surveys}
        if author := pipeline.author:
            for asking in scenarios.scenario_requests(self._plans, author.prompts):
                self._inventing += 1
                work = partial(scenarios.invent, asking, author.model)
                yield Commission(work, partial(self._invented, asking.plan))

    def _invented(self, plan: Plan, result: list[Request] | FQGError) -> None:
        self._inventing -= 1
        if isinstance(result, FQGError):
            self._pipeline.stop(result)
            self._waiting = True
        else:
            self._lists.append((plan, result))
        # A list is judged against those before it, so none is used until all are in.
        if not self._inventing and not self._waiting:
            scenarios.add_distinct(self._plans, self._lists)

    def _ask(self, level: _Level) -> Iterator[Commission]:
        plan, lacking = level.plan, level.plan.lacking()
        while level.failures_left > 0 and (plan.required or level.open < lacking):
            required = bool(plan.required)
            if not (request := plan.required.pop(0) if required else next(level.further, None)):
                return
            receive = partial(self._add, level, request, required)
            job, writer = job_for(request, plan.spec), level.writer
            if not (
                commission := writer.commission(job, request.take, request.generation, receive)
            ):
                return
            level.open += 1
            yield commission

    def _add(
        self, level: _Level, request: Request, required: bool, result: Tried | FQGError
    ) -> None:
        if isinstance(result, Tried):
            labels = result.survey.labels
            record = Family(
                **labels,
                blueprint=f"blueprints/{labels['family']}.yaml",
                digest=result.blueprint.digest,
                source="planner" if level.plan.spec.planned else "model",
                request=request,
            )
            level.plan.members.append(Member(record, result.blueprint))
            level.open -= 1
        elif isinstance(result, Rejected | EndpointError):
            level.open -= 1
            self._fail(level, request, required, result)

    def _fail(self, level: _Level, request: Request, required: bool, error: FQGError) -> None:
        plan = level.plan
        gate = error.findings[0].gate if isinstance(error, Rejected) else "endpoint"
        self.failed[gate if gate in ("duplicate", "endpoint", "limits") else "rejected"] += 1
        about = brief(request.scenario or request.database or request.domain or "any scenario", 60)
        reason = str(error).split("\n")[0]
        self._say(f"Level {plan.spec.number}: no family from {about}. {reason}")
        level.failures_left -= 1
        if level.failures_left == 0:
            self._say(
                f"Level {plan.spec.number} has reached --max-failures. Raise it to go further, "
                "or try a stronger model."
            )
        if required:
            level.tries[request.scenario] += 1
            if level.tries[request.scenario] < _TAKES:
                plan.required.append(level.again(request))
            elif gate == "endpoint":
                self._pipeline.stop(error)
            elif request.scenario in plan.spec.scenarios:
                plan.given_up.append(request.scenario)


def _is_out_of_band(member: Member) -> bool:
    refusal = None if member.kept else member.refusal
    return refusal is not None and any(finding.gate == GATE for finding in refusal.findings)
