"""A user's own policy as passages, and which of them some quotes cover."""

import re
from collections.abc import Iterable, Iterator

from fqg_gen.env.mentions import bare_words

_SHORTEST_QUOTE = 10
# Of a passage's characters. A quote of one clause must not make a long sentence look tested.
_COVERING = 0.7
_BLOCK = re.compile(r"\n\s*\n|\n(?=\s*([-*+\u2022|#>]|\w{1,3}[.)] ))|(?<=[:|])\s*\n")
_SENTENCE_END = re.compile(r"(?<=[\w)\"'`*%]{2}[.!?])\s+(?=[^a-z0-9\s])|(?<=[\u3002\uff01\uff1f])")
_MARK = re.compile(r"^\s*([-*+\u2022>]|\w{1,3}[.)])\s+")
_HEADING = re.compile(r"^(#+ .*|[^a-z\n]*[A-Z]{2}[^a-z.\n]*|.*\n[=-]{3,} *)$", re.MULTILINE)


def passages(policy: str) -> list[str]:
    """Its sentences, list items and table rows. Headings are none."""
    blocks = filter(None, _BLOCK.sub("\0", _HEADING.sub("\n", policy)).split("\0"))
    parts = (part for block in blocks for part in _SENTENCE_END.split(_MARK.sub("", block)))
    return [" ".join(part.split()) for part in parts if bare_words(part)]


def misquoted(quote: str, policy: str) -> str:
    """What is wrong with a quote, if anything."""
    if bare_words(quote) not in bare_words(policy):
        return "does not stand in the policy. Copy it word for word, with no gap in it"
    return "is too short to point anywhere" * (len(bare_words(quote)) < _SHORTEST_QUOTE)


def uncovered(policy: str, quotes: Iterable[str]) -> Iterator[str]:
    text, at = bare_words(policy), 0
    marks = bytearray(len(text))
    for quote in set(map(bare_words, quotes)):
        # Words that stand twice may be two rules, of which only one is tested.
        if (start := text.find(quote)) >= 0:
            marks[start : start + len(quote)] = b"\1" * len(quote)
    for passage in passages(policy):
        words = bare_words(passage)
        start = text.find(words, at)
        at = max(start + len(words), at)
        if start < 0 or sum(marks[start:at]) < _COVERING * len(words):
            yield passage
