"""Keeps so many requests in flight, fewer while some are turned away, and none in an outage."""

import threading
from dataclasses import dataclass
from typing import Any

from fqg_gen.errors import FQGError
from fqg_gen.llm.errors import EndpointError
from fqg_gen.llm.model import Model
from fqg_gen.llm.reply import Reply

_DOWN_AFTER = 3
_ROUNDS = 4


@dataclass
class Breaker:
    limit: int
    """Failures in a row, each after the client's own retries, at which the endpoint seems down."""
    failures: int = 0
    reason: str | None = None
    """Once there is one, nothing more is sent."""

    def record(self, *, failed: bool) -> None:
        self.failures = self.failures + 1 if failed else 0

    @property
    def seems_down(self) -> bool:
        return self.failures >= self.limit

    def halt(self, reason: str) -> None:
        self.reason = self.reason or reason


class Halted(FQGError):
    """No more requests are sent in this run."""


class Throttle:
    """Stands in for a `Model`."""

    def __init__(self, model: Model, concurrency: int) -> None:
        self.endpoint = model.endpoint
        self._model = model
        self.most = self._allowed = concurrency
        self._flying = self._replies = 0
        self._breaker = Breaker(_DOWN_AFTER)
        self._change = threading.Condition()

    def has_reply(self, *request: Any) -> bool:
        return self._model.has_reply(*request)

    def ask(self, messages: list[dict[str, str]], **options: Any) -> Reply:
        rounds = 0
        while True:
            replies = self._take_off()
            try:
                reply = self._model.ask(messages, **options)
            except EndpointError as error:
                rounds += 1
                if not self._others_get_through(error, replies) or rounds == _ROUNDS:
                    raise
            except BaseException:
                self._land(replied=False)
                raise
            else:
                self._land(replied=True)
                return reply

    def halt(self, reason: str) -> None:
        with self._change:
            self._breaker.halt(reason)
            self._change.notify_all()

    def _take_off(self) -> int:
        with self._change:
            self._change.wait_for(lambda: self._breaker.reason or self._flying < self._room())
            if self._breaker.reason:
                raise Halted(self._breaker.reason)
            self._flying += 1
            return self._replies

    def _room(self) -> int:
        """While the endpoint is in doubt, the requests in flight decide."""
        return 1 if self._breaker.seems_down else self._allowed

    def _land(self, *, replied: bool) -> None:
        with self._change:
            self._flying -= 1
            if replied:
                self._replies += 1
                self._breaker.record(failed=False)
                self._allowed = min(self._allowed + 1, self.most)
            self._change.notify_all()

    def _others_get_through(self, error: EndpointError, replies: int) -> bool:
        """If they do, the endpoint was only too busy, and it is worth asking again."""
        with self._change:
            self._land(replied=False)
            self._breaker.record(failed=True)
            self._allowed = max(self._allowed - 1, 1)
            if self._breaker.seems_down and not self._flying:
                self.halt(
                    f"Stopped, as the endpoint seems to be down. {error} "
                    "Run the command again to carry on."
                )
            self._change.wait_for(
                lambda: self._breaker.reason or self._replies > replies or not self._flying
            )
            if self._breaker.reason:
                raise Halted(self._breaker.reason)
            return self._replies > replies
