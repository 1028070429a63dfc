"""A model that is asked through the reply cache."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from fqg_gen.errors import UsageError
from fqg_gen.llm.cache import ReplyCache, cache_key
from fqg_gen.llm.completion import Completion
from fqg_gen.llm.endpoint import Endpoint
from fqg_gen.llm.errors import ReplyPending
from fqg_gen.llm.providers import ReplyFormat
from fqg_gen.llm.reply import Reply
from fqg_gen.llm.request import build_request, build_tool_request
from fqg_gen.llm.sender import Sender
from fqg_gen.llm.turn import Turn
from fqg_gen.llm.usage import Tokens, Usage

_Build = Callable[[ReplyFormat], dict[str, Any]]


class Model:
    """Asks an endpoint, unless the cache has the reply. Safe to share between threads.

    With `send=False` nothing is sent: unanswered requests gather in `pending`, by cache key.
    `notify` is told of retries and other events that a waiting user would want to see.
    """

    def __init__(
        self,
        endpoint: Endpoint,
        cache: ReplyCache,
        *,
        max_cost: float | None = None,
        send: bool = True,
        notify: Callable[[str], None] | None = None,
    ) -> None:
        if max_cost is not None:
            _check_cost_limit(max_cost, endpoint)
        self.endpoint = endpoint
        self.usage = Usage(endpoint.prices, trust_reported_cost=endpoint.dialect.reports_cost)
        self.pending: dict[str, dict[str, Any]] = {}
        self._cache = cache
        self._send = send
        self._sender = Sender(endpoint, self.usage, max_cost, notify or (lambda message: None))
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
        build = partial(build_request, self.endpoint, messages, schema)
        return Reply.from_completion(self._complete(build, seed, generation, attempt))

    def has_reply(
        self, messages: list[dict[str, str]], schema: dict[str, Any], seed: int, generation: int
    ) -> bool:
        """Whether the cache would answer the first attempt of `ask`."""
        _, key = self._keyed(
            partial(build_request, self.endpoint, messages, schema), seed, generation, 0
        )
        return bool(self._cache.get(key))

    def take_turn(
        self, messages: list[dict[str, Any]], *, tools: list[dict[str, Any]], seed: int
    ) -> Turn:
        """Get the next message of a conversation in which the model may call `tools`."""
        body = build_tool_request(self.endpoint, messages, tools)
        completion = self._complete(lambda _: body, seed, 0, 0)
        return Turn.of(
            Reply.from_completion(completion), messages, self.usage.price(completion.usage)
        )

    def share_cost_limit(self, other: "Model") -> None:
        """Count what either model spends against the limits of both."""
        self._sender.counted.append(other.usage)
        other._sender.counted.append(self.usage)

    def _keyed(
        self, build: _Build, seed: int, generation: int, attempt: int
    ) -> tuple[dict[str, Any], str]:
        """The key is of the request as first built, so it is the same if the sender steps down."""
        body = build(self.endpoint.dialect.reply_format)
        return body, cache_key(self.endpoint.base_url, body, seed, generation, attempt)

    def _complete(self, build: _Build, seed: int, generation: int, attempt: int) -> Completion:
        body, key = self._keyed(build, seed, generation, attempt)
        # Of two threads with one question, the second waits for the first one's reply.
        with self._locks.setdefault(key, threading.Lock()):
            if stored := self._cache.get(key):
                self.pending.pop(key, None)
                self.usage.add_cached(Tokens.from_usage(stored.usage))
                return stored
            if not self._send:
                self.pending[key] = body
                raise ReplyPending("The request is waiting for its batch reply.")
            self._sender.check_ready()
            self._cache.prepare()
            completion = self._sender.send(build)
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
