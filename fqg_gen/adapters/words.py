"""Text as numbers, with no model. Trained policies depend on these values: never change them."""

import hashlib
import math
import re
from functools import lru_cache


def words(text: str) -> frozenset[str]:
    """The words of a text or of a name such as `list_orders`, without a plural's s."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold()
    return frozenset(word.removesuffix("s") or word for word in re.findall(r"[^\W\d_]+", spaced))


@lru_cache(maxsize=8192)
def embed(text: str, size: int) -> tuple[float, ...]:
    """A vector of length 1, or 0 if there is no word. Texts that share words lie close together."""
    hashes = [int.from_bytes(hashlib.sha256(word.encode()).digest()) for word in words(text)]
    sums = [sum(1 if bits >> place & 1 else -1 for bits in hashes) for place in range(size)]
    length = math.sqrt(sum(value * value for value in sums)) or 1
    return tuple(value / length for value in sums)
