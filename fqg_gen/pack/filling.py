"""Chooses each level's challenges from its families, passing over cases that are rejected."""

import heapq
import math
from collections import Counter
from typing import NamedTuple

from fqg_gen.blueprint.faults import Rejected
from fqg_gen.errors import UsageError
from fqg_gen.pack.manifest import Case
from fqg_gen.pack.measuring import Measurer
from fqg_gen.pack.plan import Member, Plan
from fqg_gen.pack.tasks import Order, Refusal
from fqg_gen.pack.workshop import Stored, Workshop

# A case that fails is tried once more, with other keys and noise.
_TRIES = 2
_SPARE_FAILURES = 10

Taken = set[tuple[str, int]]


class _Candidate(NamedTuple):
    case: int
    locked: bool


class _Cases:
    """The cases that a family offers a level: those of the last build, then fresh ones.

    Case numbers past the blueprint's last case are the same puzzles again, in a further lap.
    """

    def __init__(self, plan: Plan, member: Member, taken: Taken) -> None:
        self.member = member
        self._size = member.record.cases
        self._locked = [case.case for case in member.record.challenges][: plan.spec.per_family]
        self._repeats = not plan.authors and plan.spec.count is not None
        self._most = plan.spec.per_family or (math.inf if self._repeats else plan.per_family)
        self._taken = taken
        self._next = list(range(1, self._size + 1))
        self._used: Counter[int] = Counter()
        self._failed: Counter[int] = Counter()

    def offer(self) -> tuple[tuple[int, ...], _Candidate] | None:
        """The next candidate, with a rank by which the level's families share out the count."""
        used, request = self._used.total(), self.member.record.request
        candidate = _Candidate(self._locked[0], True) if self._locked else self._fresh()
        if candidate is None:
            return None
        lap = 0 if candidate.locked else (candidate.case - 1) // self._size
        take = request.take if request and not used else 0
        return (used > 0, take, not candidate.locked, lap, used), candidate

    def take(self, candidate: _Candidate) -> None:
        self._locked = self._locked[1:]
        self._used[(candidate.case - 1) % self._size] += 1
        self._taken.add((self.member.record.family, candidate.case))

    def give_back(self, candidate: _Candidate, refusal: Refusal) -> None:
        self._used[(candidate.case - 1) % self._size] -= 1
        self._failed[(candidate.case - 1) % self._size] += 1
        self.member.refusal = refusal

    def _fresh(self) -> _Candidate | None:
        used, failed = self._used, self._failed
        if used.total() >= self._most or failed.total() >= used.total() + _SPARE_FAILURES:
            return None
        cases = []
        for row in range(self._size):
            if (self._repeats or not used[row]) and failed[row] < used[row] + _TRIES:
                while (self.member.record.family, self._next[row]) in self._taken:
                    self._next[row] += self._size
                cases.append(self._next[row])
        return _Candidate(min(cases), False) if cases else None


def fill(plans: list[Plan], workshop: Workshop, measurer: Measurer) -> None:
    """Set what each family keeps. The result depends on no timing, and can be worked out again."""
    # Levels may share a family, but never a challenge.
    taken = {
        (member.record.family, case.case)
        for plan in plans
        for member in plan.members
        for case in member.record.challenges
    }
    for plan in plans:
        plan.members.sort(key=lambda member: member.record.family)
        offers = [_Cases(plan, member, taken) for member in plan.members]
        for member in plan.members:
            member.kept, member.refusal = [], None
        while wave := _wave(offers, (plan.spec.count or math.inf) - plan.kept):
            orders = [(c.member.blueprint, _order(plan, c.member, one.case)) for c, one in wave]
            results = workshop.compile(f"Compiling level {plan.spec.number}", orders)
            ids = [c.member.record.id_of(one.case, plan.spec.seed) for c, one in wave]
            results = measurer.sift(plan.spec, ids, results)
            for (cases, candidate), (_, order), result in zip(wave, orders, results, strict=True):
                _judge(plan, cases, candidate, order, result)
        short = plan.short
        for member in plan.members:
            member.kept.sort(key=lambda pair: pair[0].case)
            member.spent = short


def _wave(offers: list[_Cases], room: float) -> list[tuple[_Cases, _Candidate]]:
    """As many candidates as there is room for, to be compiled side by side."""
    heap = [(offer[0], at, offer[1]) for at, cases in enumerate(offers) if (offer := cases.offer())]
    heapq.heapify(heap)
    wave: list[tuple[_Cases, _Candidate]] = []
    while heap and len(wave) < room:
        _, at, candidate = heapq.heappop(heap)
        offers[at].take(candidate)
        wave.append((offers[at], candidate))
        if offer := offers[at].offer():
            heapq.heappush(heap, (offer[0], at, offer[1]))
    return wave


def _order(plan: Plan, member: Member, case: int) -> Order:
    seed = plan.spec.seed
    return Order(case, seed, plan.spec.tuning_of(member.record.id_of(case, seed)))


def _judge(
    plan: Plan, cases: _Cases, candidate: _Candidate, order: Order, result: Stored | Refusal
) -> None:
    """The one place where a compiled candidate is kept or passed over."""
    member = cases.member
    if isinstance(result, Stored):
        settings = order.tuning.digest
        case = Case(case=order.case, seed=order.seed, settings=settings, digest=result.digest)
        member.kept.append((case, result))
        return
    id = member.record.id_of(order.case, order.seed)
    if id in plan.spec.challenges or (candidate.locked and result.by_limits):
        raise UsageError(
            f"The settings of level {plan.spec.number} are refused for {id}, and nothing was "
            f"changed:\n{Rejected(result.findings)}\n"
            "`fqg-gen pack settings` shows where each one is set."
        )
    cases.give_back(candidate, result)
