"""Seeded choices by hashing, so that they are the same in every process and Python version."""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=repr).encode()).hexdigest()


@dataclass(frozen=True)
class SeededRandom:
    """Gives the same number whenever it is asked about the same thing."""

    seed: str

    def below(self, bound: int, *about: object) -> int:
        return int(digest(self.seed, *about)[:16], 16) % bound

    def shuffled(
        self, items: Iterable[T], about: str, name: Callable[[T], object] = str
    ) -> list[T]:
        return sorted(items, key=lambda item: digest(self.seed, about, name(item)))
