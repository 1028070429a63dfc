"""Keeps so many requests in flight, fewer while the endpoint turns some away."""

import threading
from typing import Any

from fqg_gen.errors import FQGError
from fqg_gen.llm import EndpointError, Model, Reply

# Requests in a row that got no reply, each after the client's own retries.
_DOWN_AFTER = 3
_ROUNDS = 4


class Halted(FQGError):
    """No more requests are sent in this run."""


class Throttle:
    """Stands in for a `Model`."""

    def __init__(self, model: Model, concurrency: int) -> None:
        self.endpoint = model.endpoint
        self._model = model
        self._most = self._allowed = concurrency
        self._flying = self._replies = self._failures = 0
        self._halted: str | None = None
        self._change = threading.Condition()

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
            self._halted = self._halted or reason
            self._change.notify_all()

    def _take_off(self) -> int:
        with self._change:
            self._change.wait_for(lambda: self._halted or self._flying < self._room())
            if self._halted:
                raise Halted(self._halted)
            self._flying += 1
            return self._replies

    def _room(self) -> int:
        """While the endpoint is in doubt, the requests in flight decide."""
        return self._allowed if self._failures < _DOWN_AFTER else 1

    def _land(self, *, replied: bool) -> None:
        with self._change:
            self._flying -= 1
            if replied:
                self._replies += 1
                self._failures = 0
                self._allowed = min(self._allowed + 1, self._most)
            self._change.notify_all()

    def _others_get_through(self, error: EndpointError, replies: int) -> bool:
        """If they do, the endpoint was only too busy, and it is worth asking again."""
        with self._change:
            self._land(replied=False)
            self._failures += 1
            self._allowed = max(self._allowed - 1, 1)
            if self._failures >= _DOWN_AFTER and not self._flying:
                self.halt(
                    f"Stopped, as the endpoint seems to be down. {error} "
                    "Run the command again to carry on."
                )
            self._change.wait_for(
                lambda: self._halted or self._replies > replies or not self._flying
            )
            if self._halted:
                raise Halted(self._halted)
            return self._replies > replies
