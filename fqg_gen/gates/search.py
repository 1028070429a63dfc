"""Finds the cheapest set of reads that makes a fixed sequence of writes possible.

Knowledge only grows, so a set of reads is judged by applying each as soon as it can be. Where a
set falls short, any better one must add a read that applies now; the search branches on those.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from fqg_gen.challenge.model import Step
from fqg_gen.env import allowance

Facts = frozenset[Hashable]
MAX_BRANCHES = 1000


class Need(NamedTuple):
    """Met by any one of these sets of facts."""

    ways: tuple[Facts, ...]

    def met(self, facts: set[Hashable]) -> bool:
        return any(map(facts.issuperset, self.ways))


class Lesson(NamedTuple):
    """Facts that a result teaches, once the agent knows enough to find them in it."""

    facts: Facts
    needs: tuple[Need, ...] = ()


@dataclass(eq=False)
class Action:
    step: Step
    cost: float
    needs: tuple[Need, ...]
    lessons: list[Lesson]
    stages: set[int]  # After how many writes a read gives this result.

    @cached_property
    def call(self) -> Hashable:
        return self.step.tool, repr(sorted(self.step.args.items()))


class _Reach(NamedTuple):
    done: bool
    plan: list[Action]
    options: list[Action]


class Search:
    """`fixed` is the writes and then submit. `accept` has the last word on a plan."""

    def __init__(self, fixed: list[Action], accept: Callable[[list[Action]], bool]) -> None:
        self.fixed = fixed
        self.accept = accept
        self.exhaustive = True

    def attempt(self, reads: list[Action]) -> None:
        """Offer the plan that just these reads make, if they are enough."""
        reach = self._reach(reads, [])
        if reach.done:
            self.accept(reach.plan)

    def run(self, reads: list[Action], below: float) -> None:
        """Offer ever cheaper plans whose reads cost less than `below`."""
        self._below = below
        self._branches = 0
        reads = sorted(self._relevant(reads), key=lambda read: read.cost)
        # Calls that every plan must make, with their costs: a floor under any set's final cost.
        self._musts: dict[Hashable, float] = {}
        for call, cost in {read.call: read.cost for read in self._reach(reads, []).plan}.items():
            others = [read for read in reads if read.call != call]
            if len(others) < len(reads) and not self._reach(others, []).done:
                self._musts[call] = cost
        self._branch([], reads, 0)

    def _relevant(self, reads: list[Action]) -> list[Action]:
        wanted = _facts_in(need for action in self.fixed for need in action.needs)
        wanted |= _facts_in(n for a in self.fixed for lesson in a.lessons for n in lesson.needs)
        size = -1
        while size != len(wanted):
            size = len(wanted)
            for read in reads:
                for lesson in read.lessons:
                    if not lesson.facts.isdisjoint(wanted):
                        wanted |= _facts_in((*read.needs, *lesson.needs))
        trimmed = (
            [Lesson(frozenset(x.facts & wanted), x.needs) for x in read.lessons if x.facts & wanted]
            for read in reads
        )
        return [
            Action(read.step, read.cost, read.needs, lessons, read.stages)
            for read, lessons in zip(reads, trimmed, strict=True)
            if lessons
        ]

    def _branch(self, chosen: list[Action], rest: list[Action], cost: float) -> None:
        self._branches += 1
        if self._branches > MAX_BRANCHES:
            self.exhaustive = False
            return
        reach = self._reach(chosen, rest)
        if reach.done:
            if self.accept(reach.plan):
                self._below = cost
            return
        made = {read.call for read in chosen}
        owed = {call: price for call, price in self._musts.items() if call not in made}
        floor = cost + sum(owed.values())
        for read in sorted(reach.options, key=lambda option: option.call not in owed):
            room = self._below - 1e-9 - floor
            rest = [other for other in rest if (0 if other.call in owed else other.cost) < room]
            if read not in rest or not self.exhaustive:
                continue
            if not self._reach([*chosen, *rest], []).done:
                return
            rest.remove(read)
            self._branch([*chosen, read], rest, cost + read.cost)

    def _reach(self, reads: list[Action], spare: list[Action]) -> _Reach:
        """Play as far as these reads allow, noting which spare ones would have taught more."""
        allowance.spend((len(reads) + len(spare)) // 20)
        facts: set[Hashable] = set()
        plan: list[Action] = []
        options: dict[Action, None] = {}
        unlearnt: list[Lesson] = []
        waiting = list(reads)
        for stage, action in enumerate(self.fixed):
            size = -1
            while size != len(facts):
                size = len(facts)
                for read in [r for r in waiting if _applies(r, stage, facts)]:
                    waiting.remove(read)
                    plan.append(read)
                    unlearnt += read.lessons
                unlearnt = [lesson for lesson in unlearnt if not _learn(lesson, facts)]
            for read in spare:
                if _applies(read, stage, facts) and not all(x.facts <= facts for x in read.lessons):
                    options[read] = None
            if not all(need.met(facts) for need in action.needs):
                return _Reach(False, plan, list(options))
            plan.append(action)
            unlearnt += action.lessons
        return _Reach(True, plan, [])


def _learn(lesson: Lesson, facts: set[Hashable]) -> bool:
    if not all(need.met(facts) for need in lesson.needs):
        return False
    facts |= lesson.facts
    return True


def _applies(read: Action, stage: int, facts: set[Hashable]) -> bool:
    return stage in read.stages and all(need.met(facts) for need in read.needs)


def _facts_in(needs: Iterable[Need]) -> set[Hashable]:
    return {fact for need in needs for way in need.ways for fact in way}
