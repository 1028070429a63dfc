"""One pass through the cases, along the reference path, in which every gate has its say."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property

from fqg_gen.challenge.model import SUBMIT
from fqg_gen.challenge.problems import Where
from fqg_gen.env.database import SQLError
from fqg_gen.env.judge import Attempt, Judge, Miss, Sitting
from fqg_gen.env.play import Move
from fqg_gen.env.policy import Ruling


class Hearing:
    """One case, with its part of the reference path. Gates try other plays on it."""

    def __init__(self, sitting: Sitting, shared: list[Move], own: list[Move]) -> None:
        self.sitting, self.case, self.judge = sitting, sitting.case, sitting.judge
        self.shared, self.own = shared, own
        self.objections: list[tuple[str, str, Where]] = []
        self.counts: Counter[str] = Counter()
        self.gate = ""

    @cached_property
    def play(self) -> list[Attempt]:
        return self.judge.attempts(move.step for move in (*self.shared, *self.own))

    @cached_property
    def reads(self) -> list[Attempt]:
        return [a for a in self.play if self.judge.is_read(a.tool)]

    @cached_property
    def _groundwork(self) -> list[Attempt]:
        """The reads, without the confirmation and the amount that go with the right outcome."""
        closing = {attempt.key for attempt in self.sitting.settling(self.sitting.accepted[0])}
        last = {attempt.key: attempt for attempt in self.reads if attempt.key in closing}
        return [attempt for attempt in self.reads if attempt not in last.values()]

    def miss(self, play: list[Attempt]) -> Miss | None:
        self.counts[self.gate] += 1
        return self.sitting.miss(play)

    def wins(self, ruling: Ruling) -> bool:
        """Whether a wrong ruling, after all the reads, is graded as right."""
        if ruling.does_for(self.sitting.accepted):
            return False
        return self.miss([*self._groundwork, *self.sitting.settling(ruling)]) is None

    def object(self, message: str, *place: str | int) -> None:
        label = f"Case {self.sitting.number}" if self.judge.work.cases[1:] else "The case"
        where = ("casework", "cases", self.sitting.number - 1, *place)
        about = f"{label} ({self.case.procedure}, {self.case.reason or self.case.decision})"
        self.objections.append((self.gate, f"{about}: {message}", where))


class Trial:
    def __init__(
        self, judge: Judge, moves: Iterable[Move], checks: Mapping[str, Callable[[Hearing], None]]
    ) -> None:
        self.objections: list[tuple[str, str, Where]] = []
        self.counts: Counter[str] = Counter()
        by_case: dict[int | None, list[Move]] = defaultdict(list)
        played = [move for move in moves if move.step.tool != SUBMIT]
        for move in played:
            by_case[move.step.case or (None if judge.is_queue else 1)].append(move)
        for sitting in judge.sittings(judge.attempts(move.step for move in played)):
            earlier = [None] if judge.is_queue else range(1, sitting.number)
            shared = [move for case in earlier for move in by_case[case]]
            hearing = Hearing(sitting, shared, by_case[sitting.number])
            for hearing.gate, check in checks.items():
                try:
                    check(hearing)
                except SQLError as error:
                    hearing.object(f"its SQL fails: {error}. Mend the procedure.")
            self.objections += hearing.objections
            self.counts += hearing.counts
