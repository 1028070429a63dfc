"""Plays many trials at once. It resumes by playing again, since replies come from the cache."""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from fqg_gen.blueprint.dice import Dice
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.env.episode import Episode
from fqg_gen.errors import FQGError, UsageError
from fqg_gen.llm import CostLimit, EndpointDown, EndpointError, ReplyPending
from fqg_gen.llm.turn import Turn
from fqg_gen.rollout.agents import Agent
from fqg_gen.rollout.chat import Chat
from fqg_gen.rollout.trial import Trial, Ungraded

# Each of these has been through all its retries, so the rest of a pack would only wait as long.
_OUTAGES_IN_A_ROW = 8


class Task(NamedTuple):
    """A challenge that is read when its turn comes."""

    id: str
    level: int
    read: Callable[[], Challenge]


@dataclass
class Evaluation:
    agent: Agent
    trials: int = 1
    seed: int = 0
    concurrency: int = 8
    record: Callable[[Episode, int], None] | None = None
    """Is given each graded episode and its level."""

    def run(self, tasks: Iterable[Task]) -> Iterator[Trial]:
        """Every trial of every task, in order."""
        outages = _Outages()
        pool = ThreadPoolExecutor(self.concurrency if self.agent.model else 1)
        try:
            yield from pool.map(
                lambda job: self._play(*job, outages),
                ((task, number) for task in tasks for number in range(1, self.trials + 1)),
            )
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _play(self, task: Task, number: int, outages: "_Outages") -> Trial:
        with naming(task.id):
            chat = Chat(task.read())
            turns: list[Turn] = []
            failure: tuple[Ungraded, str] | None = None
            if outages.lasting:
                failure = "skipped", f"The endpoint failed {_OUTAGES_IN_A_ROW} plays in a row."
                return Trial.of(chat, turns, task.level, number, failure)
            try:
                self.agent.play(chat, Dice(str(self.seed)).below(2**63, task.id, number), turns)
                outages.count(False)
            except EndpointError as error:
                failure = "endpoint_error", str(error)
                outages.count(isinstance(error, EndpointDown))
            except CostLimit as error:
                failure = "skipped", str(error)
            except ReplyPending as error:
                failure = "pending", str(error)
            if self.record and not failure:
                self.record(chat.episode, task.level)
            return Trial.of(chat, turns, task.level, number, failure)


class _Outages:
    def __init__(self) -> None:
        self.lasting = False
        self._in_a_row = 0
        self._lock = threading.Lock()

    def count(self, down: bool) -> None:
        with self._lock:
            self._in_a_row = self._in_a_row + 1 if down else 0
            self.lasting |= self._in_a_row >= _OUTAGES_IN_A_ROW


@contextmanager
def naming(id: str) -> Iterator[None]:
    """Says which of many challenges is broken."""
    try:
        yield
    except (UsageError, InvalidFile):
        raise
    except FQGError as error:
        raise FQGError(
            f"Cannot play {id}: {str(error).rstrip('.')}. Run `fqg-gen check` on it."
        ) from None
