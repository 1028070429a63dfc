"""Finding JSON objects in what a model wrote or a server sent."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any

from fqg_gen.llm.errors import UnusableReply

_MAX_DEPTH = 64
_TOO_DEEP = f"The JSON in the reply is nested more than {_MAX_DEPTH} levels deep."

_OPENING_TAG = re.compile(r"\s*<think(?:ing)?>")
_CLOSING_TAG = re.compile(r"</think(?:ing)?>")
# Also the start of nearly-JSON, lest an object nested in it be taken for the whole reply.
_OBJECT_START = re.compile(r"""\{\s*(?:["'}/#]|\w+\s*:)""")
_TOKEN = re.compile(rf'"(?:[^"\\]|\\.)*+"?|[{{}}]|```|{_CLOSING_TAG.pattern}', re.DOTALL)


def as_object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def objects_in(value: object) -> list[dict[str, Any]]:
    return [as_object(item) for item in value] if isinstance(value, list) else []


def strip_reasoning(content: str) -> str:
    """Drop reasoning that came in the content. The opening tag may have been in the prompt."""
    while _OPENING_TAG.match(content):
        closing = _CLOSING_TAG.search(content)
        content = content[closing.end() :] if closing else ""
    spans = list(_object_spans(content))
    for closing in _CLOSING_TAG.finditer(content):
        if not any(closing.start() in span for span in spans):
            return content[closing.end() :].strip()
    return content.strip()


def find_object(text: str) -> dict[str, Any]:
    """Parse the JSON object in `text`, whatever prose or fences surround it."""
    spans = list(_object_spans(text))
    if not spans:
        raise UnusableReply("The reply is not JSON: it holds no JSON object.")
    if text[: spans[0].start].rstrip().endswith("["):
        raise UnusableReply("The reply is a JSON array, but it must be one JSON object.")
    # Prose may quote scraps of JSON, so prefer what is fenced, then the longest, then the last.
    fenced = {fence.end() for fence in re.finditer(r"```\w*\s*", text)}
    span = max(reversed(spans), key=lambda span: (span.start in fenced, len(span)))
    try:
        # Not strict: models put raw newlines in strings, above all in SQL.
        value, _ = json.JSONDecoder(strict=False).raw_decode(text, span.start)
    except json.JSONDecodeError as error:
        near = text[max(error.pos - 40, 0) : error.pos + 20]
        raise UnusableReply(
            f"The reply is not valid JSON: {error.msg.removesuffix(' at')} at line {error.lineno}, "
            f"column {error.colno}, near {near!r}."
        ) from None
    except RecursionError:
        raise UnusableReply(_TOO_DEEP) from None
    except ValueError:
        raise UnusableReply("The JSON in the reply holds a number with too many digits.") from None
    _check(value, depth=1)
    return dict(value)


def exact_object(text: str) -> dict[str, Any] | None:
    """The object, if `text` is one in JSON and nothing else."""
    try:
        value = json.loads(text, strict=False)
        _check(value, depth=1)
    except (ValueError, RecursionError, UnusableReply):
        return None
    return value if isinstance(value, dict) else None


def is_one_object(text: str) -> bool:
    """Whether `text` is one closed object and nothing else."""
    return _OBJECT_START.match(text) is not None and _object_end(text, 0) == (len(text), True)


def _object_spans(text: str) -> Iterator[range]:
    """Where the outermost objects are, valid or not."""
    position = 0
    while start := _OBJECT_START.search(text, position):
        position, _ = _object_end(text, start.start())
        yield range(start.start(), position)


def _object_end(text: str, start: int) -> tuple[int, bool]:
    """Where an object ends, and whether it closed. Outside a string, a fence or tag ends it."""
    depth = 0
    for token in _TOKEN.finditer(text, start):
        if token[0][0] in "`<":
            return token.start(), False
        depth += (token[0] == "{") - (token[0] == "}")
        if depth == 0:
            return token.end(), True
    return len(text), False


def _check(value: object, depth: int) -> None:
    """Refuse what Python's parser lets through but nothing later could store."""
    if depth > _MAX_DEPTH:
        raise UnusableReply(_TOO_DEEP)
    if isinstance(value, float) and not math.isfinite(value):
        raise UnusableReply("The reply holds NaN or an infinite number, which JSON does not allow.")
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        raise UnusableReply("The reply holds a lone surrogate, which is not a Unicode character.")
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        for item in value:
            _check(item, depth + 1)
