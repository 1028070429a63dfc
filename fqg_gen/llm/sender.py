"""Getting one reply from an endpoint: retries, shared pauses, and the cost limit."""

import random
import threading
from collections.abc import Callable
from time import monotonic, sleep
from typing import TYPE_CHECKING, Any

from fqg_gen.errors import UsageError
from fqg_gen.llm.completion import Completion
from fqg_gen.llm.endpoint import SETUP_HELP, Endpoint
from fqg_gen.llm.errors import CostLimit, EndpointDown
from fqg_gen.llm.faults import FormatRefused, PassingFault, TimedOut, check_response
from fqg_gen.llm.providers import ReplyFormat
from fqg_gen.llm.usage import Usage

if TYPE_CHECKING:
    from fqg_gen.llm.transport import Transport

_MAX_TRIES = 5
_MAX_TIMEOUTS = 2  # Fewer, since a generation that we hang up on may still be billed.
_LONGEST_WAIT = 600.0
_STEP_DOWN: dict[ReplyFormat, ReplyFormat] = {"json_schema": "json_object", "json_object": "text"}


class Sender:
    """What one thread learns about the endpoint, such as a pause or a bad key, holds for all."""

    def __init__(
        self,
        endpoint: Endpoint,
        usage: Usage,
        max_cost: float | None,
        notify: Callable[[str], None],
    ) -> None:
        self._endpoint = endpoint
        self._usage = usage
        self.counted = [usage]
        """All that counts against the cost limit."""
        self._max_cost = max_cost
        self._notify = notify
        self._lock = threading.Lock()
        self._transport: Transport | None = None
        self._reply_format = endpoint.dialect.reply_format
        self._paused_until = 0.0
        self._fatal: str | None = None

    def check_ready(self) -> None:
        """Raise if no request may be sent now."""
        if self._endpoint.lacks_key:
            raise UsageError(
                f"{self._endpoint.base_url} needs a key, and {self._endpoint.key_source} "
                f"is not set.\n{SETUP_HELP}"
            )
        if self._fatal:
            raise UsageError(self._fatal)
        if self._max_cost is None:
            return
        costs = [usage.cost for usage in self.counted]
        if None in costs:
            raise CostLimit("The endpoint did not report its usage, so --max-cost cannot be kept.")
        if (cost := sum(filter(None, costs))) >= self._max_cost:
            raise CostLimit(
                f"Reached --max-cost ${self._max_cost:g}: about ${cost:.4f} is spent. "
                "The replies so far are cached, so running again carries on from here."
            )

    def send(self, build: Callable[[ReplyFormat], dict[str, Any]]) -> Completion:
        """Return a reply of the model's, usable or not. `build` makes the body of each try."""
        tries = timeouts = 0
        while True:
            while (pause := self._paused_until - monotonic()) > 0:
                sleep(pause)
            self.check_ready()
            reply_format = self._reply_format
            try:
                return self._try(build(reply_format))
            except FormatRefused as refusal:
                self._step_down(reply_format, refusal)
            except PassingFault as fault:
                tries += 1
                timeouts += isinstance(fault, TimedOut)
                if tries == _MAX_TRIES or timeouts == _MAX_TIMEOUTS:
                    raise EndpointDown(
                        f"Gave up on {self._endpoint.base_url} after {tries} tries: {fault}."
                    ) from None
                self._back_off(fault, tries)
            except UsageError as error:
                self._fatal = str(error)
                raise

    def _try(self, body: dict[str, Any]) -> Completion:
        response = self._connect().post(body)
        completion = response.completion
        # An interrupted generation that reports its usage is billed too.
        if completion.usage or not completion.problem:
            self._usage.add_call(completion.usage)
        check_response(response, self._endpoint, body)
        return completion

    def _connect(self) -> "Transport":
        with self._lock:
            if self._transport is None:
                from fqg_gen.llm.transport import Transport

                self._transport = Transport(self._endpoint)
            return self._transport

    def _step_down(self, refused: ReplyFormat, refusal: FormatRefused) -> None:
        with self._lock:
            if self._reply_format != refused:
                return  # Another thread met the same refusal first.
            self._reply_format = _STEP_DOWN[refused]
        self._notify(
            f"{self._endpoint.base_url} refused {refused} ({refusal}). "
            f"Asking for {_STEP_DOWN[refused]} instead."
        )

    def _back_off(self, fault: PassingFault, tries: int) -> None:
        url, wait = self._endpoint.base_url, fault.wait
        if wait is None:
            wait = 2 ** (tries - 1) * random.uniform(0.75, 1.0)
        if wait > _LONGEST_WAIT:
            raise EndpointDown(
                f"{url} asks for a wait of {wait:.0f} s ({fault}). Run the command again later."
            ) from None
        if fault.shared:
            with self._lock:
                self._paused_until = max(self._paused_until, monotonic() + wait)
        self._notify(f"{url}: {fault}. Trying again in {wait:.1f} s.")
        if not fault.shared:
            sleep(wait)
