"""The loop under `new`, `FQGGenerator` and `pack build`. A `Target` says what each one wants.

Families are written many at a time, but judged in the order in which they were asked for, and only
a judgement leads to a further request. So the requests depend on no timing, and a resumed run
finds them all cached.
"""

import heapq
import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from fqg_gen.author.author import REPAIRS, Author, Method
from fqg_gen.author.inputs import Inputs
from fqg_gen.author.job import Job
from fqg_gen.author.prompts import Prompts
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.errors import FQGError
from fqg_gen.files import WORK_FOLDER
from fqg_gen.gates.verdict import Finding
from fqg_gen.llm import CostLimit, EndpointError, Model, ReplyPending
from fqg_gen.llm.throttle import Halted, Throttle
from fqg_gen.pipeline.compiler_pool import CompilerPool, MemoryStore, Store, Stored, Tried
from fqg_gen.pipeline.duplicates import NEAR_COPY, NO_LIMIT, SAME_WORDS, DuplicateFilter, Likeness
from fqg_gen.pipeline.fitting import Fitter
from fqg_gen.pipeline.pass_rate import Difficulty, PassRateFilter, Solvers
from fqg_gen.pipeline.progress import Progress
from fqg_gen.pipeline.tasks import Order, Refusal, Tuning
from fqg_gen.seeding import digest

CONCURRENCY = 8
# Trying one costs no reply, so the planner is given up on late.
PLANS_REJECTED_IN_A_ROW = 25


@dataclass
class Authoring:
    """How a model writes families. The fields mean what the flags of `pack build` do."""

    model: Model
    concurrency: int = CONCURRENCY
    repairs: int = REPAIRS
    max_failures: int | None = None
    prompts: Path | None = None
    cache: Path = WORK_FOLDER
    templates: Prompts = field(init=False)

    def __post_init__(self) -> None:
        self.templates = Prompts(self.prompts)

    def author(self, notify: Callable[[str], None] = lambda message: None) -> Author:
        throttle = Throttle(self.model, self.concurrency)
        return Author(throttle, self.templates, self.cache / "rejected", self.repairs, notify)


class Commission(NamedTuple):
    """Work that is done in a thread. `receive` gets its result, or the `FQGError` that ended it."""

    work: Callable[[], Any]
    receive: Callable[[Any], None]
    copy_at: Likeness | None = None
    """If the work gives a family, how like another it may not be."""


class Candidate(NamedTuple):
    """A case to compile. `receive` gets the challenge, or why there is none."""

    id: str
    blueprint: Stored
    order: Order
    receive: Callable[[Stored | Refusal], None]


class Wave(NamedTuple):
    """Candidates that are compiled side by side."""

    label: str
    candidates: list[Candidate]
    difficulty: Difficulty | None


class Offer(Protocol):
    """The cases that one family has left."""

    def rank(self) -> tuple[float, ...] | None:
        """Of its next case, if it has one. The lowest of all families' goes first."""

    def take(self) -> Candidate: ...


class Target(Protocol):
    streams: bool
    """Whether cases are chosen after each family, and not only once all are written."""

    def commissions(self) -> Iterator[Commission]:
        """What can be asked for now, and is sure to be needed however the open ones turn out."""

    def waves(self) -> Iterator[Wave]:
        """Each is made only once the one before has been received."""


def next_candidates(offers: Sequence[Offer], room: float) -> list[Candidate]:
    heap = [(rank, at) for at, offer in enumerate(offers) if (rank := offer.rank()) is not None]
    heapq.heapify(heap)
    candidates: list[Candidate] = []
    while heap and len(candidates) < room:
        _, at = heapq.heappop(heap)
        candidates.append(offers[at].take())
        if (rank := offers[at].rank()) is not None:
            heapq.heappush(heap, (rank, at))
    return candidates


class Pipeline:
    def __init__(
        self,
        progress: Progress,
        executor: Executor | None = None,
        solvers: Solvers | None = None,
        store: Store | None = None,
    ) -> None:
        self.progress = progress
        self.compiler = CompilerPool(store or MemoryStore(), executor, progress)
        self.pass_rate = PassRateFilter(solvers, progress)
        self.fitter = Fitter(self.compiler, self.pass_rate, progress)
        self.duplicates = DuplicateFilter()
        self.author: Author | None = None
        self.written = 0
        self.stopped: FQGError | None = None
        """What ended the writing early: the cost limit, the endpoint, or a Batch to wait for."""

    def run(self, target: Target) -> None:
        self._write(target)
        while not isinstance(self.stopped, ReplyPending):
            self.fill(target)
            if self.stopped or not self._write(target):
                break

    def fill(self, target: Target) -> None:
        for label, candidates, difficulty in target.waves():
            results = self.compiler.compile(label, [(c.blueprint, c.order) for c in candidates])
            pairs = list(zip(candidates, results, strict=True))
            if difficulty:
                compiled = {c.id: result for c, result in pairs if isinstance(result, Stored)}
                self.pass_rate.measure(compiled, difficulty)
            for candidate, result in pairs:
                if difficulty and isinstance(result, Stored):
                    result = self.pass_rate.judge(candidate.id, result, difficulty)
                candidate.receive(result)

    def stop(self, error: FQGError) -> None:
        """Keep the error that says most: `Halted` may only echo another thread's."""
        if self.stopped is None or (
            isinstance(self.stopped, Halted) and not isinstance(error, Halted)
        ):
            self.stopped = error

    def halt(self, reason: str) -> None:
        """Send none of the requests that are waiting their turn."""
        if self.author:
            self.author.model.halt(reason)

    def _write(self, target: Target) -> bool:
        """Returns whether any family was added."""
        first = list(target.commissions())
        if not first:
            return False
        from multiprocessing.pool import ThreadPool

        before, done = self.written, 0
        threads = 2 * (self.author.model.most if self.author else 0) + (os.cpu_count() or 1)
        # Its threads are daemons, so Ctrl-C does not wait for the replies in flight.
        with ThreadPool(threads) as pool:
            queue = deque((c, pool.apply_async(self._attempt, (c,))) for c in first)
            try:
                while queue:
                    self.progress.show("Writing families", done, done + len(queue))
                    commission, result = queue.popleft()
                    commission.receive(self._filtered(commission, result.get()))
                    done += 1
                    if target.streams:
                        self.fill(target)
                    if self.stopped is None or isinstance(self.stopped, ReplyPending):
                        more = target.commissions()
                        queue += ((c, pool.apply_async(self._attempt, (c,))) for c in more)
            except BaseException:
                self.halt("The run has ended.")
                raise
        self.progress.clear()
        return self.written > before

    def _attempt(self, commission: Commission) -> Any:
        try:
            return commission.work()
        except (Rejected, EndpointError, ReplyPending, CostLimit) as error:
            return error
        except Exception as error:
            # Such as a full disk: the other threads must not pay for what cannot be kept.
            self.halt(str(error))
            if isinstance(error, FQGError):
                return error
            raise

    def _filtered(self, commission: Commission, result: Any) -> Any:
        if commission.copy_at and isinstance(result, Tried):
            labels, signature = result.survey
            try:
                if result.refusal:
                    raise Rejected([Finding("limits", f.message) for f in result.refusal.findings])
                self.duplicates.admit(labels["family"], signature, commission.copy_at)
            except Rejected as error:
                return error
            self.written += 1
        elif isinstance(result, FQGError) and not isinstance(result, Rejected | EndpointError):
            self.stop(result)
        return result


class Writer:
    """Gives the work of writing each family of one job or level, by a model or by the planner."""

    def __init__(
        self, pipeline: Pipeline, inputs: Inputs, seed: int, tuning: Tuning, *, planned: bool
    ) -> None:
        self._author, self._say = None if planned else pipeline.author, pipeline.progress.say
        self._inputs, self._seed, self.found_all = inputs, seed, False
        self._trial = partial(pipeline.compiler.trial, seed, tuning)
        self._vary = pipeline.compiler.varied_first
        self._methods: dict[str, Method] = {}
        self._plans: dict[int, tuple[Iterator[Blueprint], list[Blueprint]]] = {}

    def method(self, kind: str) -> Method:
        if kind not in self._methods:
            url = self._author.model.endpoint.base_url if self._author else ""
            self._methods[kind] = self._inputs.method(kind, self._seed, url, self._say, self._vary)
        return self._methods[kind]

    def commission(
        self, job: Job, number: int, generation: int, receive: Callable[[Tried | FQGError], None]
    ) -> Commission | None:
        """None if the planner does not find so many."""
        if self._author:
            method = self.method(job.kind)
            work = partial(self._author.write, method, job, number, generation, self._trial)
            # Guided families have one shape by design, and so have the worlds of one agent.
            alike = self._inputs.guided or self._inputs.agent
            return Commission(work, receive, NO_LIMIT if alike else NEAR_COPY)
        seed = int(digest(self._seed, generation)[:6], 16) if generation else self._seed
        fresh = self._inputs.planned(replace(job, seed=seed), self._say)
        planner, found = self._plans.setdefault(seed, (fresh, []))
        found += islice(planner, max(number + 1 - len(found), 0))
        if number >= len(found):
            self.found_all = True
            return None
        return Commission(partial(self._trial, found[number]), receive, SAME_WORDS)
