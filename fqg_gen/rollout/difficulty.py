"""Measured difficulty: how often a solver passes a challenge, and whether that is in a band."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from fqg_gen.errors import FQGError, UsageError
from fqg_gen.files import keep_out_of_git, write_atomic
from fqg_gen.rollout.agents import Agent
from fqg_gen.rollout.evaluation import Evaluation, Task
from fqg_gen.rollout.report import disagreement
from fqg_gen.rollout.trial import Trial
from fqg_gen.seeding import digest

TRIALS = 5
PASS_RATE = (0.2, 0.8)
IN_BAND = "in the band"


class Unmeasured(FQGError):
    """A play has no grade. Counting it as a failure would make the challenge look hard."""


class Measured(NamedTuple):
    passed: int
    flag: str | None


@dataclass(frozen=True)
class Band:
    """The pass rates to keep, both ends included, and the plays that measure one."""

    low: float
    high: float
    trials: int

    def __post_init__(self) -> None:
        if not 0 <= self.low <= self.high <= 1:
            raise UsageError(f"The pass rate must go from low to high within 0 to 1, not {self}.")
        if not any(map(self.holds, range(self.trials + 1))):
            raise UsageError(
                f"No pass rate from {self} can come of {self.trials} plays. Widen the band, or "
                "raise the solver's trials."
            )

    def holds(self, passed: int) -> bool:
        return self.low <= passed / self.trials <= self.high

    def judge(self, passed: int) -> str:
        if self.holds(passed):
            return IN_BAND
        return "too hard" if passed / self.trials < self.low else "too easy"

    def __str__(self) -> str:
        return f"{self.low:g} to {self.high:g}"


@dataclass(frozen=True)
class Solver:
    agent: Agent
    cache: Path
    notify: Callable[[str], None]
    concurrency: int = 8

    def measure(self, tasks: Sequence[Task], trials: int) -> Iterator[Measured]:
        """One for each task, in order."""
        played = Evaluation(self.agent, trials, concurrency=self.concurrency).run(tasks)
        try:
            for task in tasks:
                plays = list(islice(played, trials))
                for play in plays:
                    if play.grade is None:
                        raise Unmeasured(
                            f"The solver could not measure {task.id}. {play.error}\n"
                            "Its replies are cached, so the same command carries on."
                        )
                if flag := disagreement(plays):
                    self.notify(f"Flagged {task.id}: {flag} See {self._save(task, plays)}")
                yield Measured(sum(play.grade.solved for play in plays if play.grade), flag)
        finally:
            played.close()

    def _save(self, task: Task, plays: list[Trial]) -> Path:
        """A flagged challenge is seldom kept, and cannot be judged without its plays."""
        text = task.read().to_yaml()
        folder = self.cache / "flagged" / digest(text, self.agent.name, len(plays))[:12]
        keep_out_of_git(folder.parent)
        write_atomic(folder / "challenge.yaml", text)
        write_atomic(folder / "transcripts.jsonl", "".join(play.to_line() for play in plays))
        return folder
