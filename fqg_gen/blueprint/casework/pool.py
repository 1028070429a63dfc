"""Draws many requesters, and deals out some so that outcomes, reasons and rules are balanced.

Cases come in blocks, each with a pool of its own. So any case can be made without those before it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from fqg_gen.blueprint.casework.data import Drawer
from fqg_gen.blueprint.casework.setup import Setup
from fqg_gen.blueprint.faults import Rejected, fault, sql_at
from fqg_gen.env import allowance
from fqg_gen.env.compare import order
from fqg_gen.env.expressions import Values
from fqg_gen.env.tables import Snapshot
from fqg_gen.seeding import SeededRandom, digest

# For each procedure, in one block.
DRAWN, DEALT = 400, 50
SPARES = 4
# So many draws may fail, as when two rolled keys are the same by chance.
UNLUCKY = 8


@dataclass(frozen=True, eq=False)
class Requester:
    n: int
    draw: int
    """Its place in the pool."""
    surname: str
    procedure: int
    rows: Snapshot
    facts: Values
    decision: str
    reason: str | None
    decided_by: list[str]


class Block:
    def __init__(self, setup: Setup, queue: int, number: int) -> None:
        self._setup, self._is_queue = setup, queue > 1
        # Each size of queue has people of its own, so that no case is in two levels.
        stream = SeededRandom(digest(setup.rng.seed, queue))
        self._rng = SeededRandom(digest(stream.seed, number))
        self.pools: list[list[Requester]] = []
        for index in range(len(setup.procedures)):
            with allowance.limited(apart=True):
                self.pools.append(list(self._draw(Drawer(setup, stream), number, index)))
        self._values: dict[tuple[int, str, int], list[Any]] = {}

    def _draw(self, drawer: Drawer, block: int, index: int) -> Iterator[Requester]:
        plan, at = self._setup.procedures[index], ("procedures", index)
        policy = self._setup.policies[plan.name]
        failures = 0
        for count in range(DRAWN):
            place = (block * len(self._setup.procedures) + index) * DRAWN + count
            n, salt = drawer.number(place), f"{plan.name} {block} {count}"
            try:
                with drawer.drawn(place, salt, index) as rows, sql_at(*at, "facts_sql"):
                    facts = policy.facts(drawer.database, n)
            except Rejected:
                failures += 1
                if failures > UNLUCKY:
                    raise
                continue
            if facts is None:
                continue
            with sql_at(*at, "rules"):
                ruling, deciding = policy.ruling(facts), policy.decided_by(facts)
            outcome = (ruling.decision, ruling.reason, deciding)
            yield Requester(n, count, drawer.name(place)[1], index, rows, facts, *outcome)

    @cached_property
    def slots(self) -> list[list[Requester]]:
        """For each case of the block, its requester and then those who can take their place."""
        hands = []
        for index, pool in enumerate(self.pools):
            if len(pool) < DRAWN * 0.75:
                raise fault(
                    f"facts_sql of {self._setup.procedures[index].name} finds a row for only "
                    f"{len(pool)} of {DRAWN} requesters. Let data_sql draw a request for each.",
                    ("procedures", index, "facts_sql"),
                    "data",
                )
            hands.append(_with_spares(self._deal(pool), pool))
        slots = [slot for turn in zip(*hands, strict=True) for slot in turn]
        # In the order of dealing, one case would tell the outcome of the next.
        return self._rng.shuffled(slots, "queue", lambda s: s[0].n) if self._is_queue else slots

    def _deal(self, pool: list[Requester]) -> list[Requester]:
        """Always from the decision, then the reason, then the rule that has had least."""
        left, dealt, used = list(pool), list[Requester](), Counter[object]()

        def least(level: str, options: set[Any]) -> Any:
            return min(options, key=lambda o: (used[level, o], digest(self._rng.seed, level, o)))

        for _ in range(DEALT):
            decision = least("decision", {r.decision for r in left})
            fitting = [r for r in left if r.decision == decision]
            reason = least("reason", {r.reason for r in fitting})
            fitting = [r for r in fitting if r.reason == reason]
            none = f"no rule, {decision} {reason}"
            rule = least("rule", {id for r in fitting for id in r.decided_by or [none]})
            chosen = next(r for r in fitting if rule in (r.decided_by or [none]))
            used.update([("decision", decision), ("reason", reason)])
            # A refusal that no one rule decides has several grounds. It teaches less, so is rarer.
            used.update(("rule", id) for id in chosen.decided_by or [none] * (3 if reason else 1))
            left.remove(chosen)
            dealt.append(chosen)
        return dealt

    def neighbours(self, requester: Requester) -> list[Requester]:
        """Bystanders who are nobody's case: a namesake, and one with the same kind of request."""
        idle = self._idle
        start = requester.n % len(idle)
        others = [r for r in (*idle[start:], *idle[:start]) if r is not requester]
        namesake = next((r for r in others if r.surname == requester.surname), others[-1])
        alike = next(r for r in others if r.procedure == requester.procedure and r is not namesake)
        return [namesake, alike]

    @cached_property
    def _idle(self) -> list[Requester]:
        busy = {requester for slot in self.slots for requester in slot}
        return [requester for pool in self.pools for requester in pool if requester not in busy]

    def values(self, procedure: int, table: str, column: int) -> list[Any]:
        """All that a column holds, in order. NULL comes first."""
        if (key := (procedure, table, column)) not in self._values:
            tables = (self._setup.seed.rows, *(r.rows for r in self.pools[procedure]))
            found = {row[column] for rows in tables for row in rows[table]}
            self._values[key] = sorted(found, key=order)
        return self._values[key]


def _with_spares(dealt: list[Requester], pool: list[Requester]) -> list[list[Requester]]:
    """A spare has the same outcome if any is left, and is nobody else's."""
    groups: dict[object, list[Requester]] = defaultdict(list)
    for requester in pool:
        if requester not in dealt:
            groups[requester.decision, requester.reason].append(requester)
    slots = [[requester] for requester in dealt]
    for slot in slots * SPARES:
        alike = groups[slot[0].decision, slot[0].reason]
        slot.append((alike or max(groups.values(), key=len)).pop())
    return slots
