"""Plays many trials at once. It resumes by playing again, since replies come from the cache."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.pool import ThreadPool
from typing import NamedTuple

from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.env.episode import Episode
from fqg_gen.errors import FQGError, UsageError
from fqg_gen.llm import CostLimit, EndpointDown, EndpointError, Model, ReplyPending
from fqg_gen.llm.throttle import Breaker
from fqg_gen.llm.turn import Turn
from fqg_gen.rollout.agents import BUILT_IN, Agent
from fqg_gen.rollout.chat import Chat
from fqg_gen.rollout.customer import CustomerError
from fqg_gen.rollout.dialogue import Dialogue, can_converse
from fqg_gen.rollout.trial import Trial, Ungraded
from fqg_gen.seeding import SeededRandom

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
    customer: Model | None = None
    """Plays the requester, wherever a challenge has one to talk with."""

    def run(self, tasks: Iterable[Task]) -> Generator[Trial, None, None]:
        """Every trial of every task, in order."""
        breaker = Breaker(_OUTAGES_IN_A_ROW)
        jobs = [(task, number) for task in tasks for number in range(1, self.trials + 1)]
        threads = 1 if self.agent in BUILT_IN.values() and not self.customer else self.concurrency
        # Its threads are daemons, so Ctrl-C does not wait for the replies in flight.
        with ThreadPool(min(threads, len(jobs)) or 1) as pool:
            try:
                yield from pool.imap(lambda job: self._trial(job[0], job[1], breaker), jobs)
            finally:
                # After Ctrl-C or an error, the plays under way must not pay for further turns.
                breaker.halt("The run was stopped.")

    def _trial(self, task: Task, number: int, breaker: Breaker) -> Trial:
        with naming(task.id):
            challenge, turns = task.read(), list[Turn]()
            seed = SeededRandom(str(self.seed)).below(2**63, task.id, number)
            talks = self.customer and can_converse(challenge)
            chat = Dialogue(challenge, self.customer, seed) if talks else Chat(challenge)
            failure = self._play(chat, seed, turns, breaker)
            if self.record and not failure:
                self.record(chat.episode, task.level)
            return Trial.of(chat, turns, task.level, number, failure)

    def _play(
        self, chat: Chat, seed: int, turns: list[Turn], breaker: Breaker
    ) -> tuple[Ungraded, str] | None:
        """Adds to `turns`, and gives the reason if the play cannot be graded."""
        if breaker.reason:
            return "skipped", breaker.reason
        try:
            for turn in self.agent.play(chat, seed):
                turns.append(turn)
                if breaker.reason:
                    return "skipped", breaker.reason
        except EndpointError as error:
            breaker.record(failed=isinstance(error, EndpointDown))
            if breaker.seems_down:
                breaker.halt(f"The endpoint was down for {_OUTAGES_IN_A_ROW} plays in a row.")
            return "endpoint_error", str(error)
        except CostLimit as error:
            return "skipped", str(error)
        except ReplyPending as error:
            return "pending", str(error)
        except CustomerError as error:
            return "customer_error", str(error)
        breaker.record(failed=False)
        return ("customer_reading", doubt) if (doubt := chat.doubt()) else None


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
