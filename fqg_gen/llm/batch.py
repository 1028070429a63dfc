"""OpenAI's Batch files: unanswered requests go out, replies come into the cache."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fqg_gen.errors import UsageError
from fqg_gen.files import write_atomic
from fqg_gen.llm.cache import ReplyCache, is_cache_key
from fqg_gen.llm.completion import Completion, as_object, describe_error, load_object


@dataclass
class ImportSummary:
    """Replies newly stored, replies that were there already, and why other lines failed."""

    stored: int = 0
    known: int = 0
    failed: list[str] = field(default_factory=list)


def write_requests(path: Path, pending: Mapping[str, dict[str, Any]]) -> int:
    """Write request bodies by cache key, replacing only an earlier requests file."""
    if path.exists() and not (path.is_file() and all(_is_request(x) for _, x in _lines(path))):
        raise UsageError(
            f"{path} exists and is not a requests file, so it was left as it is. "
            "Choose another name for --requests."
        )
    # Sorted, so that the file does not depend on which thread came first.
    lines = [
        {"custom_id": key, "method": "POST", "url": "/v1/chat/completions", "body": pending[key]}
        for key in sorted(pending)
    ]
    try:
        write_atomic(path, "".join(json.dumps(line) + "\n" for line in lines))
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from None
    return len(lines)


def import_replies(path: Path, cache: ReplyCache) -> ImportSummary:
    """Load Batch output. A line that failed is reported, and its request stays unanswered."""
    lines = list(_lines(path))
    if lines and all(_is_request(line) for _, line in lines):
        raise UsageError(
            f"{path} holds requests, not replies. Submit it as a batch, and import the output file."
        )
    summary = ImportSummary()
    for number, line in lines:
        response = as_object(line.get("response"))
        completion = Completion.parse(json.dumps(response.get("body")))
        if problem := _problem(line, response.get("status_code", 200), completion):
            summary.failed.append(f"line {number}: {problem}")
        elif cache.put(line["custom_id"], completion):
            summary.stored += 1
        else:
            summary.known += 1
    return summary


def _lines(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
    # Split as bytes: a bad byte then spoils one line only, and U+2028 in a reply ends none.
    for number, line in enumerate(data.splitlines(), start=1):
        if line.decode("utf-8-sig", errors="replace").strip():
            yield number, load_object(line)


def _is_request(line: dict[str, Any]) -> bool:
    return {"custom_id", "method", "body"} <= line.keys() and "response" not in line


def _problem(line: dict[str, Any], status: object, completion: Completion) -> str | None:
    if not line:
        return "not a JSON object in UTF-8"
    # The id becomes a file name, so nothing but a cache key may pass.
    if not is_cache_key(line.get("custom_id")):
        return "its custom_id is not one that fqg-gen wrote"
    if line.get("error"):
        return describe_error(line["error"])
    if status != 200:
        return f"HTTP {describe_error(status)}: {describe_error(completion.error or 'no details')}"
    return completion.problem
