"""Writes the families that levels lack, many at a time.

Results are judged in the order in which they were asked for, and only a judgement leads to a
further request. So the requests depend on no timing, and a resumed run finds them all cached.
"""

import os
from collections import Counter, deque
from collections.abc import Callable, Iterator
from itertools import count, groupby
from multiprocessing.pool import AsyncResult, ThreadPool
from typing import Any, TypeVar

from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.challenge.problems import brief
from fqg_gen.errors import FQGError
from fqg_gen.llm import CostLimit, EndpointError, ReplyPending
from fqg_gen.llm.throttle import Halted, Throttle
from fqg_gen.pack import scenarios
from fqg_gen.pack.drafting import Authoring, Drafter, Written, job_for
from fqg_gen.pack.manifest import Request
from fqg_gen.pack.plan import Plan
from fqg_gen.pack.planning import request_for
from fqg_gen.pack.progress import Progress
from fqg_gen.pack.variety import Signature, likeness
from fqg_gen.pack.workshop import Workshop

T = TypeVar("T")

_MIN_FAILURES = 3
_TAKES = 3


def failures_allowed(plan: Plan, max_failures: int | None) -> int:
    return max_failures or max(plan.to_write(), _MIN_FAILURES)


class _Level:
    """The requests of one level."""

    def __init__(self, plan: Plan, max_failures: int | None) -> None:
        self.plan = plan
        self.failures_left = failures_allowed(plan, max_failures)
        self.open = 0
        self.tries: Counter[str | None] = Counter()
        held = [*plan.required, *(m.record.request for m in plan.members if m.record.request)]
        self._asked = {(request.scenario, request.domain, request.take) for request in held}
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
            for request in (
                own or plan.invented or [request_for(plan.spec, None, d) for d in domains]
            ):
                if (request.scenario, request.domain, take) not in self._asked:
                    yield self.again(request)


class Authors:
    def __init__(
        self, plans: list[Plan], authoring: Authoring, workshop: Workshop, progress: Progress
    ) -> None:
        self.stopped: FQGError | None = None
        self.kept = 0
        self.failed: Counter[str] = Counter()
        """Families that were not kept, by reason."""
        self._plans, self._workshop, self._progress = plans, workshop, progress
        self._levels = [_Level(plan, authoring.max_failures) for plan in plans]
        self._threads = 2 * authoring.concurrency + (os.cpu_count() or 1)
        self._throttle = Throttle(authoring.model, authoring.concurrency)
        self._prompts = scenarios.ScenarioPrompts(authoring.prompts)
        self.drafter = Drafter(authoring, self._throttle, self._prompts, workshop)
        self._signatures: dict[str, Signature] | None = None
        self._queue: deque[tuple[_Level, Request, bool, AsyncResult[Written | FQGError]]] = deque()

    def write(self) -> bool:
        """Add families until every level can have its count. Returns whether any was added."""
        if self.stopped or not any(plan.to_write() for plan in self._plans):
            return False
        for plan in (plan for plan in self._plans if plan.to_write()):
            job_for(request_for(plan.spec, None, None), plan.spec)  # Refuse before paying.
        before = self.kept
        # Its threads are daemons, so Ctrl-C does not wait for the replies in flight.
        with ThreadPool(self._threads) as self._pool:
            try:
                ready = self._begin() if self._signatures is None else self._levels
                for level in ready:
                    self._ask(level)
                while self._queue:
                    done = self.kept + self.failed.total()
                    self._progress.show("Writing families", done, done + len(self._queue))
                    level, request, required, result = self._queue.popleft()
                    self._judge(level, request, required, result.get())
                    self._ask(level)
            except BaseException:
                self._throttle.halt("The build has ended.")
                raise
        self._progress.clear()
        return self.kept > before

    def _begin(self) -> list[_Level]:
        """Learn what the pack has, and invent scenarios. Returns the levels that can go on."""
        members = [member for plan in self._plans for member in plan.members]
        surveys = self._workshop.survey(member.blueprint.path for member in members)
        self._signatures = {survey.labels["family"]: survey.signature for survey in surveys}
        commissions = scenarios.commissions(self._plans, self._prompts)
        asked = [
            (plan, self._start(scenarios.invent, commission, position, self._throttle))
            for plan, own in groupby(commissions, lambda commission: commission.plan)
            for position, commission in enumerate(own)
        ]
        lists, waiting = [], set()
        for done, (plan, result) in enumerate(asked):
            self._progress.show("Inventing scenarios", done, len(asked))
            if isinstance(requests := result.get(), FQGError):
                self._stop(requests)
                waiting.add(plan)
            else:
                lists.append((plan, requests))
        # A list is judged against those before it, so none is used until all are in.
        if waiting:
            return [level for level in self._levels if level.plan.spec.scenarios]
        scenarios.add_distinct(self._plans, lists)
        return self._levels

    def _start(self, task: Callable[..., T], *arguments: Any) -> "AsyncResult[T | FQGError]":
        def run() -> T | FQGError:
            try:
                return task(*arguments)
            except (Rejected, EndpointError, ReplyPending, CostLimit) as error:
                return error
            except Exception as error:
                # Such as a full disk: the other threads must not pay for what cannot be kept.
                self._throttle.halt(str(error))
                if isinstance(error, FQGError):
                    return error
                raise

        return self._pool.apply_async(run)

    def _ask(self, level: _Level) -> None:
        """Ask for no family that might turn out not to be needed."""
        plan = level.plan
        if self.stopped and not isinstance(self.stopped, ReplyPending):
            return
        lacking = plan.lacking()
        while level.failures_left > 0 and (plan.required or level.open < lacking):
            required = bool(plan.required)
            if not (request := plan.required.pop(0) if required else next(level.further, None)):
                return
            result = self._start(self.drafter.write, request, plan.spec)
            self._queue.append((level, request, required, result))
            level.open += 1

    def _judge(
        self, level: _Level, request: Request, required: bool, result: Written | FQGError
    ) -> None:
        if isinstance(result, FQGError) and not isinstance(result, Rejected | EndpointError):
            self._stop(result)
            return
        level.open -= 1
        signatures = self._signatures = self._signatures or {}
        if isinstance(result, Written):
            if not (reason := likeness(result.signature, signatures)):
                signatures[result.member.record.family] = result.signature
                level.plan.members.append(result.member)
                self.kept += 1
                return
            result = fault(reason, (), "duplicate")
        self._fail(level, request, required, result)

    def _fail(self, level: _Level, request: Request, required: bool, error: FQGError) -> None:
        plan = level.plan
        gate = error.findings[0].gate if isinstance(error, Rejected) else "endpoint"
        self.failed[gate if gate in ("duplicate", "endpoint", "limits") else "rejected"] += 1
        about = brief(request.scenario or request.domain or "any scenario", 60)
        reason = str(error).split("\n")[0]
        self._progress.say(f"Level {plan.spec.number}: no family from {about}. {reason}")
        level.failures_left -= 1
        if level.failures_left == 0:
            self._progress.say(
                f"Level {plan.spec.number} has reached --max-failures. Raise it to go further, "
                "or try a stronger model."
            )
        if required:
            level.tries[request.scenario] += 1
            if level.tries[request.scenario] < _TAKES:
                plan.required.append(level.again(request))
            elif gate == "endpoint":
                self._stop(error)
            elif request.scenario in plan.spec.scenarios:
                plan.given_up.append(request.scenario)

    def _stop(self, error: FQGError) -> None:
        """Keep the error that says most: `Halted` may only echo another thread's."""
        if self.stopped is None or (
            isinstance(self.stopped, Halted) and not isinstance(error, Halted)
        ):
            self.stopped = error
