"""What a long run keeps in memory: caches that can be emptied together, and uncollected cycles."""

import atexit
import gc
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper

T = TypeVar("T")

_clearers: list[Callable[[], None]] = []


def cached(entries: int) -> "Callable[[Callable[..., T]], _lru_cache_wrapper[T]]":
    """`lru_cache`, for what is derived from a challenge and so can be of any size."""

    def decorate(function: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        wrapper = lru_cache(entries, typed=True)(function)
        _clearers.append(wrapper.cache_clear)
        return wrapper

    return decorate


def forget() -> None:
    for clear in _clearers:
        clear()


def collect_less() -> None:
    """For our own processes only. They make many short-lived objects, and few cycles."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # Or Python ends by searching all that was imported for cycles.
