"""Getting one reply from an endpoint: retries, shared pauses, and the cost limit."""

import random
import threading
from collections.abc import Callable
from time import monotonic, sleep
from typing import TYPE_CHECKING, Any

from fqg_gen.english import counted
from fqg_gen.errors import UsageError
from fqg_gen.llm.completion import Completion
from fqg_gen.llm.context import check_ollama_kept_all, listed_context, ollama_context
from fqg_gen.llm.endpoint import SETUP_HELP, Endpoint
from fqg_gen.llm.errors import CostLimit, EndpointDown
from fqg_gen.llm.faults import PassingFault, Refused, TimedOut, check_response
from fqg_gen.llm.request import Request
from fqg_gen.llm.usage import Tokens, Usage
from fqg_gen.llm.workarounds import Workaround, known_workarounds

if TYPE_CHECKING:
    from fqg_gen.llm.transport import Transport

_MAX_TRIES = 5
_MAX_TIMEOUTS = 2  # Fewer, since a generation that we hang up on may still be billed.
_LONGEST_WAIT = 600.0


class Sender:
    """What one thread learns about the endpoint, such as a pause or a bad key, holds for all."""

    def __init__(
        self,
        endpoint: Endpoint,
        usage: Usage,
        max_cost: float | None,
        notify: Callable[[str], None],
        retry: bool,
    ) -> None:
        self._endpoint = endpoint
        self._usage = usage
        self.counted = [usage]
        """All that counts against the cost limit."""
        self._max_cost = max_cost
        self._notify = notify
        self._lock = threading.Lock()
        self._transport: Transport | None = None
        self._max_tries = _MAX_TRIES if retry else 1
        self.workarounds = known_workarounds(endpoint)
        self.is_ollama = False
        """Known from the first reply on, at whatever address."""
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

    def send(self, request: Request) -> Completion:
        """Return a reply of the model's, usable or not."""
        tries = timeouts = 0
        trying: dict[Workaround, Refused] = {}
        while True:
            while (pause := self._paused_until - monotonic()) > 0:
                sleep(pause)
            self.check_ready()
            in_use = self.workarounds.union(trying)
            body = request.body(in_use)
            try:
                completion = self._try(body)
            except Refused as refusal:
                untried = [w for w in refusal.workarounds if request.body(in_use | {w}) != body]
                if not untried:
                    raise
                trying[untried[0]] = refusal
            except PassingFault as fault:
                tries += 1
                timeouts += isinstance(fault, TimedOut)
                if tries == self._max_tries or timeouts == _MAX_TIMEOUTS:
                    raise EndpointDown(
                        f"Gave up on {self._endpoint.base_url} after {counted(tries, 'try')}: "
                        f"{fault}."
                    ) from None
                self._back_off(fault, tries)
            except UsageError as error:
                self._fatal = str(error)
                raise
            else:
                self._keep(trying)
                return completion

    def context_length(self) -> int | None:
        look_up = ollama_context if self.is_ollama else listed_context
        return look_up(self._endpoint, self._connect().get)

    def _try(self, body: dict[str, Any]) -> Completion:
        response = self._connect().post(body)
        completion = response.completion
        # An interrupted generation that reports its usage is billed too.
        if completion.usage or not completion.problem:
            self._usage.add_call(completion.usage)
        check_response(response, self._endpoint, body)
        if completion.fields.get("system_fingerprint") == "fp_ollama":
            self.is_ollama = True
            check_ollama_kept_all(body, Tokens.from_usage(completion.usage), self.context_length())
        return completion

    def _connect(self) -> "Transport":
        with self._lock:
            if self._transport is None:
                from fqg_gen.llm.transport import Transport

                self._transport = Transport(self._endpoint)
            return self._transport

    def _keep(self, workarounds: dict[Workaround, Refused]) -> None:
        """Only those that led to a reply, so that one bad request does not change all others."""
        with self._lock:
            new = [each for each in workarounds if each not in self.workarounds]
            self.workarounds = self.workarounds.union(new)
        if new:
            self._notify(f"{workarounds[new[-1]]} This run now uses {new[-1].value}.")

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
