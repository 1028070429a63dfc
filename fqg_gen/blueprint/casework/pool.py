"""Draws many requesters, and deals out some so that outcomes, reasons and rules are balanced.

Cases come in blocks, each with a pool of its own. So any case can be made without those before it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from fqg_gen.blueprint.casework.data import Drawer
from fqg_gen.blueprint.casework.setup import Setup
from fqg_gen.blueprint.faults import Rejected, fault, sql_at
from fqg_gen.env import allowance, desk
from fqg_gen.env.compare import order
from fqg_gen.env.database import SQLError
from fqg_gen.env.expressions import Values
from fqg_gen.env.tables import Snapshot
from fqg_gen.seeding import SeededRandom, digest

# For each procedure, in one block.
DRAWN, DEALT = 400, 50
SPARES = 4
# So many draws may fail, as when two rolled keys are the same by chance.
UNLUCKY = 8
_FEWEST_FIT = DEALT * (1 + SPARES) + 3


@dataclass(frozen=True, eq=False)
class Requester:
    n: int
    draw: int
    """Its place in the pool."""
    name: tuple[str, str]
    procedure: int
    rows: Snapshot
    facts: Values
    decision: str
    reason: str | None
    decided_by: list[str]
    follows: bool = False
    """Whether it is their second request."""


class Block:
    most_draws = DRAWN
    """For each procedure."""

    def __init__(self, setup: Setup, queue: int, number: int, *apart: object) -> None:
        self._setup, self._is_queue = setup, queue > 1
        # Each size of queue has people of its own, so that no case is in two levels.
        stream = self._stream = SeededRandom(digest(setup.rng.seed, queue, *apart))
        self._number = number
        self.unfit = [Counter[str]() for _ in setup.procedures]
        """For each procedure, how many requesters were left out for each cause."""
        self._rng = SeededRandom(digest(stream.seed, number))
        self.pools = [list[Requester]() for _ in setup.procedures]
        self._drawn = [0] * len(self.pools)
        for index in range(len(self.pools)):
            self.draw_more(index)
        self._values: dict[tuple[int, str, int], list[Any]] = {}

    def draw_more(self, index: int) -> list[Requester]:
        """Adds to a procedure's pool, and gives those who are new in it."""
        start = self._drawn[index]
        self._drawn[index] = min(start + DRAWN, self.most_draws)
        with allowance.limited(apart=True):
            new = list(self._draw(index, range(start, self._drawn[index])))
        self.pools[index] += new
        return new

    def _place(self, index: int, draw: int) -> tuple[int, str]:
        place = (self._number * len(self._setup.procedures) + index) * self.most_draws + draw
        return place, f"{self._setup.procedures[index].name} {self._number} {draw}"

    def _draw(self, index: int, draws: range) -> Iterator[Requester]:
        plan, at = self._setup.procedures[index], ("procedures", index)
        policy, drawer = self._setup.policies[plan.name], Drawer(self._setup, self._stream)
        failures = 0
        for count in draws:
            place, salt = self._place(index, count)
            n = drawer.number(place)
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
                if cause := self._setup.unfit(self._setup.voice(index, n), facts):
                    self.unfit[index][cause] += 1
                    continue
                ruling, deciding = policy.ruling(facts), policy.decided_by(facts)
            outcome = (ruling.decision, ruling.reason, deciding)
            yield Requester(n, count, drawer.name(place), index, rows, facts, *outcome)

    @cached_property
    def slots(self) -> list[list[Requester]]:
        """For each case of the block, its requester and then those who can take their place."""
        for index, pool in enumerate(self.pools):
            name, unfit = self._setup.procedures[index].name, self.unfit[index]
            if (found := len(pool) + unfit.total()) < DRAWN * 0.75:
                raise fault(
                    f"facts_sql of {name} finds a row for only {found} of {DRAWN} requesters. Let "
                    "data_sql draw a request for each.",
                    ("procedures", index, "facts_sql"),
                    "data",
                )
            if len(pool) < _FEWEST_FIT:
                raise fault(
                    f"Only {len(pool)} of {DRAWN} requesters of {name} can make a task. Draw fewer "
                    f"of whom this holds: {unfit.most_common(1)[0][0]}",
                    ("procedures", index, "data_sql"),
                    "data",
                )
        slots = self._hands()
        # In the order of dealing, one case would tell the outcome of the next.
        return self._rng.shuffled(slots, "queue", lambda s: s[0].n) if self._is_queue else slots

    def _hands(self) -> list[list[Requester]]:
        hands = [with_spares(self._deal(pool), pool) for pool in self.pools]
        return [slot for turn in zip(*hands, strict=True) for slot in turn]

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
            # To withdraw teaches the least, and few people do.
            used.update([("decision", decision)] * (4 if decision == desk.WITHDRAWN else 1))
            used["reason", reason] += 1
            # A refusal that no one rule decides has several grounds. It teaches less, so is rarer.
            used.update(("rule", id) for id in chosen.decided_by or [none] * (3 if reason else 1))
            left.remove(chosen)
            dealt.append(chosen)
        return dealt

    def with_second_request(self, who: Requester) -> Iterator[tuple[Requester, Requester]]:
        """For half of those who are simply served: the same person, with each further request."""
        setup = self._setup
        others = [
            at for at, p in enumerate(setup.procedures) if p.follow_up and at != who.procedure
        ]
        served = who.decision == setup.procedures[who.procedure].otherwise
        if self._is_queue or not others or not served or self._rng.below(2, "follows", who.n):
            return
        drawer, first = Drawer(setup, self._stream), setup.voice(who.procedure, who.n)
        for index in self._rng.shuffled(others, f"second {who.n}"):
            voice = setup.voice(index, who.n, follows=True)
            with suppress(Rejected, SQLError):
                place = self._place(who.procedure, who.draw)
                with drawer.drawn(*place, who.procedure, index) as rows:
                    own, facts = (v.policy.facts(drawer.database, who.n) for v in (first, voice))
                # The second draw may have changed the records that the first request is about.
                if own == who.facts and facts and not setup.unfit(voice, facts):
                    ruling, both = voice.policy.ruling(facts), replace(who, rows=rows)
                    outcome: dict[str, Any] = {"decision": ruling.decision, "reason": ruling.reason}
                    yield both, replace(both, procedure=index, facts=facts, follows=True, **outcome)

    def neighbours(self, requester: Requester) -> list[Requester]:
        """Bystanders who are nobody's case: a namesake, and one with the same kind of request."""
        idle = self._idle
        start = requester.n % len(idle)
        others = [r for r in (*idle[start:], *idle[:start]) if r.n != requester.n]
        namesake = next((r for r in others if r.name[1] == requester.name[1]), others[-1])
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


def with_spares(dealt: list[Requester], pool: list[Requester]) -> list[list[Requester]]:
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
