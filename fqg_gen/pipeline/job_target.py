"""What `new` wants of the pipeline: so many challenges, each handed over as it comes."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from fqg_gen.author.job import Job
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.challenge.ids import ChallengeId
from fqg_gen.errors import FQGError
from fqg_gen.pipeline.compiler_pool import Stored
from fqg_gen.pipeline.pass_rate import GATE, Difficulty
from fqg_gen.pipeline.runner import (
    Candidate,
    Commission,
    Pipeline,
    Wave,
    next_candidates,
)
from fqg_gen.pipeline.tasks import Order, Refusal, Survey, Tuning

Rank = tuple[int, ...]

# A band that nothing falls in must not keep a model writing and playing for ever.
_TRIES_EACH = 5
_FEWEST_TRIES = 10


class FellShort(FQGError):
    """Fewer challenges were kept than were asked for."""


class Delivery(NamedTuple):
    id: ChallengeId
    challenge: Stored
    blueprint: Stored
    survey: Survey


@dataclass(eq=False)
class Turns:
    """One family's cases, in the order of `cases`. Past the last, they come round again."""

    target: "JobTarget"
    blueprint: Stored
    survey: Survey
    cases: list[int]
    tried: int = 0
    given: int = 0
    last_given: int = 0
    """The highest case that compiled."""

    def rank(self) -> Rank | None:
        return None if self.given == self.target.per_family else self.target.rank(self)

    def take(self) -> Candidate:
        lap, at = divmod(self.tried, len(self.cases))
        self.tried, self.given = self.tried + 1, self.given + 1
        job = self.target.job
        id = ChallengeId(
            self.survey.labels["family"], job.seed, lap * len(self.cases) + self.cases[at]
        )
        order = Order(id.case, job.seed, Tuning(job.mix))
        return Candidate(str(id), self.blueprint, order, partial(self.target.receive, self, id))


class JobTarget:
    """A subclass says where the families come from, and how they share out the count."""

    streams = True

    def __init__(
        self,
        job: Job,
        pipeline: Pipeline,
        deliver: Callable[[Delivery], None],
        difficulty: Difficulty | None,
        at_once: int,
    ) -> None:
        self.wanted, self.pipeline, self.per_family = job.count, pipeline, job.per_family
        tries = max(_TRIES_EACH * job.count, _FEWEST_TRIES) if difficulty else job.count
        self.job = replace(job, count=tries)
        self.families: list[Turns] = []
        self.kept = self.compiled = 0
        self._deliver, self._difficulty, self._at_once = deliver, difficulty, at_once

    def rank(self, family: Turns) -> Rank | None:
        raise NotImplementedError

    def shortfall(self) -> str:
        """Why there were no more challenges."""
        raise NotImplementedError

    def commissions(self) -> Iterator[Commission]:
        return iter(())

    @property
    def room(self) -> int:
        return min(self.wanted - self.kept, self.job.count - self.compiled)

    def waves(self) -> Iterator[Wave]:
        while candidates := next_candidates(self.families, min(self.room, self._at_once)):
            yield Wave("Compiling", candidates, self._difficulty)

    def receive(self, family: Turns, id: ChallengeId, result: Stored | Refusal) -> None:
        if isinstance(result, Refusal) and result.findings[0].gate != GATE:
            family.given -= 1
            self.dropped(id, Rejected(result.findings))
            return
        self.compiled, family.last_given = self.compiled + 1, max(family.last_given, id.case)
        if isinstance(result, Stored):
            self.kept += 1
            self._deliver(Delivery(id, result, family.blueprint, family.survey))

    def dropped(self, id: ChallengeId, error: Rejected) -> None:
        gates = ", ".join(dict.fromkeys(finding.gate for finding in error.findings))
        self.pipeline.progress.say(f"Dropped case {id.case} of {id.family} ({gates}).")

    def rotated(self, turns: int) -> list[int]:
        """Each seed starts where the one before would have ended."""
        start = self.job.seed * self.job.count % turns
        return [*range(start, turns), *range(start)]

    def run(self) -> None:
        """Raises unless the count is met."""
        self.pipeline.run(self)
        if self.kept == self.wanted:
            return
        if self.pipeline.stopped:
            raise self.pipeline.stopped
        message = ""
        if self.compiled < self.job.count:
            message = f"Kept {self.compiled} of {self.job.count}: {self.shortfall()}"
        if self._difficulty:
            verdicts = Counter(self.pipeline.pass_rate.verdicts.values())
            message = (
                f"Kept {self.kept} of {self.wanted}: for a pass rate of {self._difficulty.band}, "
                f"{verdicts['too easy']} were too easy and {verdicts['too hard']} too "
                "hard. Change --pass-rate, --complexity or --solver."
            ) + (message and f"\nThere were no more to measure. {message}")
        raise FellShort(message)
