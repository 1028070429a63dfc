"""What a long run keeps in memory: caches of bounded size, and uncollected cycles."""

import atexit
import gc
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, wraps
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper

T = TypeVar("T")

_clearers: list[Callable[[], None]] = []


def cached(
    entries: int,
    megabytes: int = 8,
    *,
    per_character: int = 1,
    size: Callable[[Any], int] = lambda result: 0,
) -> "Callable[[Callable[..., T]], _lru_cache_wrapper[T]]":
    """`lru_cache`, for what is derived from a challenge and so can be of any size.

    An entry is held to take `per_character` bytes for each character of its arguments, and the
    `size` of its result. A cache that passes `megabytes` starts afresh, so a hit costs nothing.
    """

    def decorate(function: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        sizes, total = deque[int](maxlen=entries), 0

        def clear() -> None:
            nonlocal total
            wrapper.cache_clear()
            sizes.clear()
            total = 0

        @wraps(function)
        def counted(*args: Any) -> T:
            nonlocal total
            result = function(*args)
            new = size(result)
            for arg in args:
                new += per_character * len(arg) if isinstance(arg, str | bytes) else 0
            # With no lock, which a fork could leave held. A race only makes the count a little off.
            if len(sizes) == entries:
                with suppress(IndexError):
                    total -= sizes.pop()
            if total + new > megabytes * 1_000_000:
                clear()
            sizes.appendleft(new)
            total += new
            return result

        wrapper = lru_cache(entries, typed=True)(counted)
        _clearers.append(clear)
        return wrapper

    return decorate


def forget() -> None:
    for clear in _clearers:
        clear()


def collect_less() -> None:
    """For our own processes only. They make many short-lived objects, and few cycles."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # Or Python ends by searching all that was imported for cycles.
