"""Counting tokens and money."""

import threading
from dataclasses import dataclass
from typing import Any, Self

from fqg_gen.english import counted
from fqg_gen.llm.json_text import as_object
from fqg_gen.llm.providers import Prices


@dataclass(frozen=True)
class Tokens:
    """Token counts. `cached` is the part of `input` that the provider bills at a lower price."""

    input: int = 0
    cached: int = 0
    output: int = 0

    @classmethod
    def from_usage(cls, usage: dict[str, Any]) -> Self:
        """Read a reply's `usage`, any part of which may be missing or null."""
        cached = as_object(usage.get("prompt_tokens_details")).get("cached_tokens")
        prompt = token_count(usage.get("prompt_tokens"))
        hits = token_count(cached or usage.get("prompt_cache_hit_tokens"))
        # Gemini's thinking is billed as output, but shows only in the total.
        rest = token_count(usage.get("total_tokens")) - prompt
        output = max(token_count(usage.get("completion_tokens")), rest)
        return cls(prompt, min(hits, prompt), output)

    @property
    def total(self) -> int:
        return self.input + self.output

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(
            self.input + other.input, self.cached + other.cached, self.output + other.output
        )

    def __str__(self) -> str:
        return f"{self.input:,} tokens in, {self.output:,} out" if self.total else "no token counts"


class Usage:
    """What one run paid for, and what it took from the reply cache. Safe across threads."""

    def __init__(self, prices: Prices | None = None, *, trust_reported_cost: bool = False) -> None:
        self.calls = 0
        self.tokens = Tokens()
        self.cached_replies = 0
        self.cached_tokens = Tokens()
        self._prices = prices
        self._trust_reported_cost = trust_reported_cost
        self._spent = 0.0
        self._unpriced_calls = 0
        self._lock = threading.Lock()

    @property
    def cost(self) -> float | None:
        """USD paid in this run, or None if the price of some call is unknown."""
        return None if self._unpriced_calls else self._spent

    def add_call(self, usage: dict[str, Any]) -> None:
        """Count a call, given the `usage` of its reply."""
        tokens = Tokens.from_usage(usage)
        cost = self.price(usage)
        with self._lock:
            self.calls += 1
            self.tokens += tokens
            self._spent += cost or 0.0
            self._unpriced_calls += cost is None

    def add_cached(self, tokens: Tokens) -> None:
        with self._lock:
            self.cached_replies += 1
            self.cached_tokens += tokens

    def price(self, usage: dict[str, Any]) -> float | None:
        """USD for a reply with this `usage`, if that is known."""
        if self._trust_reported_cost and (reported := _reported_cost(usage)) is not None:
            return reported
        tokens = Tokens.from_usage(usage)
        if self._prices is None or not tokens.total:
            return None
        return (
            (tokens.input - tokens.cached) * self._prices.input
            + tokens.cached * self._prices.cached
            + tokens.output * self._prices.output
        ) / 1e6

    def __str__(self) -> str:
        line = "No model calls"
        if self.calls:
            cost = "cost unknown" if self.cost is None else f"about ${self.cost:.4f}"
            line = f"{counted(self.calls, 'model call')} ({self.tokens}, {cost})"
        if self.cached_replies:
            replies = counted(self.cached_replies, "reply")
            line += f"; {replies} from the cache ({self.cached_tokens}, not paid again)"
        return line


def _reported_cost(usage: dict[str, Any]) -> float | None:
    parts = [usage.get("cost")]
    # With the user's own provider key, `cost` is only OpenRouter's fee. Without one, it includes
    # the upstream cost, which is still given.
    if usage.get("is_byok"):
        parts.append(as_object(usage.get("cost_details")).get("upstream_inference_cost"))
    known = [part for part in parts if isinstance(part, int | float) and 0 <= part < 1e12]
    return sum(known) if known == parts else None


def token_count(value: object) -> int:
    return int(value) if isinstance(value, int | float) and 0 < value < 1e12 else 0
