"""Deals out requesters whose cases turn on what an agent got wrong, each with a near twin.

A near twin is the drawn requester who is most like the other, and lies across the rule. An edited
copy would be nearer, but its records might contradict each other, and it could not share a queue.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import accumulate
from typing import Any

from fqg_gen.blueprint.casework.edges import Sides
from fqg_gen.blueprint.casework.pool import DEALT, DRAWN, Block, Requester, with_spares
from fqg_gen.blueprint.casework.setup import Setup
from fqg_gen.blueprint.dials import Aim, Dials
from fqg_gen.challenge.casework import verdict
from fqg_gen.env.compare import order
from fqg_gen.env.expressions import names_in
from fqg_gen.env.policy import weighed

_PAIRS = DEALT // 2
# Steps of this size spread evenly over any weights, wherever a set ends.
_GOLDEN = 0.6180339887498949


class AimedBlock(Block):
    """Its people come from a stream of their own, so none of them is in any other set."""

    # Enough for a rule that decides one requester in a hundred, as `check` demands.
    most_draws = 12 * DRAWN

    def __init__(
        self, setup: Setup, dials: Dials, superseded: Mapping[str, Any], number: int
    ) -> None:
        super().__init__(setup, dials.queue, number, dials.aimed_at, dials.aims)
        self._aims, self._superseded = dials.aims, superseded

    def _hands(self) -> list[list[Requester]]:
        aims = [self._aim(self._number * _PAIRS + pair) for pair in range(_PAIRS)]
        dealt: list[Requester] = []
        pairs = {aim: self._pairs(aim, count, dealt) for aim, count in Counter(aims).items()}
        in_order = [who for aim in aims for who in next(pairs[aim])]
        hands = (
            with_spares([who for who in dealt if who.procedure == index], pool)
            for index, pool in enumerate(self.pools)
        )
        slots = {slot[0]: slot for hand in hands for slot in hand}
        return [slots[who] for who in in_order]

    def _aim(self, pair: int) -> Aim:
        ends = list(accumulate(aim.weight for aim in self._aims))
        return self._aims[bisect(ends, pair * _GOLDEN % 1 * ends[-1])]

    def _pairs(self, aim: Aim, count: int, dealt: list[Requester]) -> Iterator[list[Requester]]:
        """Adds each pair to `dealt` as it is taken. Where one side runs out, anybody stands in."""
        index = [plan.name for plan in self._setup.procedures].index(aim.procedure)
        pool, hits = self.pools[index], self._hits(aim)
        inside = list(filter(hits, pool))
        while len(inside) < count + 2 and (more := self.draw_more(index)):
            inside += filter(hits, more)
        across = _Across(self._setup, aim, pool[: 2 * DRAWN], set(inside))
        for turn in range(count):
            dealt.append(who := next(r for r in (*inside, *pool) if r not in dealt))
            twins = across.nearest(who, self._number + turn)
            dealt.append(next(r for group in (twins, pool) for r in group if r not in dealt))
            yield dealt[-2:]

    def _hits(self, aim: Aim) -> Callable[[Requester], bool]:
        policy = self._setup.policies[aim.procedure]
        figures = self._superseded if aim.superseded else {}

        def misled(who: Requester) -> bool:
            old = policy.ruling({**who.facts, **figures})
            return not old.does_for(policy.accepted(who.facts))

        if figures:
            return misled
        if any(rule.id == aim.rule for rule in policy.procedure.conduct):
            return lambda who: aim.rule in policy.ruling(who.facts).in_force
        if aim.rule:
            return lambda who: aim.rule in who.decided_by
        return lambda who: aim.outcome in (None, verdict(who.decision, who.reason))


class _Across:
    """Those whom an aim does not hit."""

    def __init__(self, setup: Setup, aim: Aim, pool: list[Requester], hit: set[Requester]) -> None:
        self._policy, self._pool = setup.policies[aim.procedure], pool
        ids = [rule.id for rule in self._policy.procedure.rules]
        self._sides = Sides(self._policy, ids.index(aim.rule), pool) if aim.rule in ids else None
        others = self._sides.outside if self._sides else []
        self._people = [who for who in others or pool if who not in hit]

    @cached_property
    def _scales(self) -> dict[str, list[Any]]:
        """For each fact that the rules turn on, the values that it takes, in order."""
        names = sorted(weighed(self._policy.procedure) & self._pool[0].facts.keys())
        return {name: sorted({order(who.facts[name]) for who in self._pool}) for name in names}

    def nearest(self, who: Requester, turn: int) -> Iterator[Requester]:
        """A rule's conditions take turns at being the one that differs, or no exception would."""
        rule = self._sides.rule if self._sides else None
        own = sorted(set(names_in(rule.when))) if rule else []
        without = self._policy.ruling(who.facts, [rule.id] if rule else [])

        def distance(other: Requester) -> tuple[bool, float]:
            gaps = (self._gap(n, who, other) * (10 if n in own else 1) for n in self._scales)
            # One whom a later rule stops would show nothing of this one.
            return bool(rule) and other.decision != without.decision, sum(gaps)

        near = sorted(self._people, key=distance)
        for step in range(len(own)):
            name = own[(turn + step) % len(own)]
            yield from (r for r in near if self._sides and self._sides.tips(r, name, who))
        yield from near

    def _gap(self, name: str, one: Requester, other: Requester) -> float:
        a, b, scale = one.facts[name], other.facts[name], self._scales[name]
        if not (isinstance(a, int | float) and isinstance(b, int | float)):
            return float(a != b)
        return abs(bisect(scale, order(a)) - bisect(scale, order(b))) / len(scale)
