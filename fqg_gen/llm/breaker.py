"""Ends a run whose endpoint is down, and keeps the first reason for ending it."""

from dataclasses import dataclass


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
