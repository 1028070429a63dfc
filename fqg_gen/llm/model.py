"""A model that is asked through the reply cache."""

import threading
from collections.abc import Callable
from typing import Any

from fqg_gen.errors import UsageError
from fqg_gen.llm.cache import ReplyCache, cache_key
from fqg_gen.llm.completion import Completion
from fqg_gen.llm.endpoint import Endpoint
from fqg_gen.llm.errors import ReplyPending
from fqg_gen.llm.reply import Reply
from fqg_gen.llm.request import Request
from fqg_gen.llm.sender import Sender
from fqg_gen.llm.turn import Turn
from fqg_gen.llm.usage import Tokens, Usage


class Model:
    """Asks an endpoint, unless the cache has the reply. Safe to share between threads.

    With `send=False` nothing is sent: unanswered requests gather in `pending`, by cache key.
    `notify` is told of retries and other events that a waiting user would want to see.
    With `retry=False` a passing fault fails the request at once.
    """

    def __init__(
        self,
        endpoint: Endpoint,
        cache: ReplyCache,
        *,
        max_cost: float | None = None,
        send: bool = True,
        notify: Callable[[str], None] | None = None,
        retry: bool = True,
    ) -> None:
        if max_cost is not None:
            _check_cost_limit(max_cost, endpoint)
        self.endpoint = endpoint
        self.usage = Usage(endpoint.prices, trust_reported_cost=endpoint.dialect.reports_cost)
        self.pending: dict[str, dict[str, Any]] = {}
        self._cache = cache
        self._send = send
        self._sender = Sender(
            endpoint, self.usage, max_cost, notify or (lambda message: None), retry
        )
        self._locks: dict[str, threading.Lock] = {}

    def ask(
        self,
        messages: list[dict[str, str]],
        *,
        schema: dict[str, Any],
        seed: int,
        generation: int = 0,
        attempt: int = 0,
    ) -> Reply:
        """Get a reply. `seed`, `generation` and `attempt` only tell equal requests apart."""
        request = Request(self.endpoint, messages, schema=schema)
        return Reply.from_completion(self._complete(request, seed, generation, attempt))

    def has_reply(
        self, messages: list[dict[str, str]], schema: dict[str, Any], seed: int, generation: int
    ) -> bool:
        """Whether the cache would answer the first attempt of `ask`."""
        request = Request(self.endpoint, messages, schema=schema)
        return bool(self._cache.get(self._key(request, seed, generation, 0)))

    def take_turn(
        self, messages: list[dict[str, Any]], *, tools: list[dict[str, Any]], seed: int
    ) -> Turn:
        """Get the next message of a conversation in which the model may call `tools`."""
        completion = self._complete(Request(self.endpoint, messages, tools=tools), seed, 0, 0)
        return Turn.of(
            Reply.from_completion(completion), messages, self.usage.price(completion.usage)
        )

    def share_cost_limit(self, other: "Model") -> None:
        """Count what either model spends against the limits of both."""
        self._sender.counted.append(other.usage)
        other._sender.counted.append(self.usage)

    @property
    def is_ollama(self) -> bool:
        """Whether a reply has shown that the server is Ollama."""
        return self._sender.is_ollama

    def context_length(self) -> int | None:
        """In tokens, if the endpoint gives it. Ollama does so only after a reply."""
        return self._sender.context_length()

    def _key(self, request: Request, seed: int, generation: int, attempt: int) -> str:
        return cache_key(self.endpoint.base_url, request.identity(), seed, generation, attempt)

    def _complete(self, request: Request, seed: int, generation: int, attempt: int) -> Completion:
        key = self._key(request, seed, generation, attempt)
        # Of two threads with one question, the second waits for the first one's reply.
        with self._locks.setdefault(key, threading.Lock()):
            if stored := self._cache.get(key):
                self.pending.pop(key, None)
                self.usage.add_cached(Tokens.from_usage(stored.usage))
                return stored
            if not self._send:
                self.pending[key] = request.body(self._sender.workarounds)
                raise ReplyPending("The request is waiting for its batch reply.")
            self._sender.check_ready()
            self._cache.prepare()
            completion = self._sender.send(request)
            if not self._cache.put(key, completion):
                # Another process was quicker, and its reply is the one a later run will find.
                completion = self._cache.get(key) or completion
            return completion


def _check_cost_limit(max_cost: float, endpoint: Endpoint) -> None:
    if not max_cost >= 0:
        raise UsageError("--max-cost must be 0 or more.")
    if endpoint.prices is None and not endpoint.dialect.reports_cost:
        raise UsageError(
            f"--max-cost needs the prices of {endpoint.model}, which are not known. Set "
            'FQG_GEN_PRICES to "input,cached,output" in USD per million tokens.'
        )
