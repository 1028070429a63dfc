"""The order in which a level takes its families' cases, passing over those that are rejected."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial

from fqg_gen.blueprint.faults import Rejected
from fqg_gen.errors import UsageError
from fqg_gen.pack.manifest import Case
from fqg_gen.pack.plan import Member, Plan
from fqg_gen.pipeline.compiler_pool import Stored
from fqg_gen.pipeline.pass_rate import Difficulty
from fqg_gen.pipeline.runner import Candidate, Wave, next_candidates
from fqg_gen.pipeline.tasks import Order, Refusal

# A case that fails is tried once more, with other keys and noise.
_TRIES = 2
_SPARE_FAILURES = 10


def waves(plans: list[Plan]) -> Iterator[Wave]:
    """Set what each family keeps. The result depends on no timing, and can be worked out again."""
    # Levels may share a family, but never a challenge.
    records = [member.record for plan in plans for member in plan.members]
    taken = {(record.family, case.case) for record in records for case in record.challenges}
    for plan in plans:
        spec = plan.spec
        plan.members.sort(key=lambda member: member.record.family)
        offers = [_Cases(plan, member, taken) for member in plan.members]
        for member in plan.members:
            member.kept, member.refusal = [], None
        difficulty = Difficulty(spec.solver, spec.band, spec.number) if spec.solver else None
        while candidates := next_candidates(offers, (spec.count or math.inf) - plan.kept):
            yield Wave(f"Compiling level {spec.number}", candidates, difficulty)
        short = plan.short
        for member in plan.members:
            member.kept.sort(key=lambda pair: pair[0].case)
            member.spent = short


class _Cases:
    """The cases that a family offers a level: those of the last build, then fresh ones.

    Case numbers past the blueprint's last case are the same puzzles again, in a further lap.
    """

    def __init__(self, plan: Plan, member: Member, taken: set[tuple[str, int]]) -> None:
        self._spec, self._member, self._taken = plan.spec, member, taken
        self._size = member.record.cases
        self._locked = [case.case for case in member.record.challenges][: plan.spec.per_family]
        self._repeats = not plan.authors and plan.spec.count is not None
        self._most = plan.spec.per_family or (math.inf if self._repeats else plan.per_family)
        self._next = list(range(1, self._size + 1))
        self._used: Counter[int] = Counter()
        self._failed: Counter[int] = Counter()
        self._offered = 0

    def rank(self) -> tuple[int, ...] | None:
        used, request = self._used.total(), self._member.record.request
        self._offered = self._locked[0] if self._locked else self._fresh()
        lap = 0 if self._locked else (self._offered - 1) // self._size
        take = request.take if request and not used else 0
        return (used > 0, take, not self._locked, lap, used) if self._offered else None

    def take(self) -> Candidate:
        case, seed, member = self._offered, self._spec.seed, self._member
        id = member.record.id_of(case, seed)
        order = Order(case, seed, self._spec.tuning_of(id))
        receive = partial(self._receive, id, order, bool(self._locked))
        self._locked = self._locked[1:]
        self._used[(case - 1) % self._size] += 1
        self._taken.add((member.record.family, case))
        return Candidate(id, member.blueprint, order, receive)

    def _receive(self, id: str, order: Order, locked: bool, result: Stored | Refusal) -> None:
        if isinstance(result, Stored):
            settings = order.tuning.digest
            case = Case(case=order.case, seed=order.seed, settings=settings, digest=result.digest)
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
        cases = []
        for row in range(self._size):
            if (self._repeats or not used[row]) and failed[row] < used[row] + _TRIES:
                while (self._member.record.family, self._next[row]) in self._taken:
                    self._next[row] += self._size
                cases.append(self._next[row])
        return min(cases, default=0)
