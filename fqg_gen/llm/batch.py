"""OpenAI's Batch files: unanswered requests go out, replies come into the cache."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from fqg_gen.errors import UsageError
from fqg_gen.files import check_replaceable, write_atomic
from fqg_gen.llm.cache import ReplyCache, is_cache_key
from fqg_gen.llm.completion import Completion, describe_error, load_object
from fqg_gen.llm.json_text import as_object
from fqg_gen.llm.responses import path_of

_MOST_REQUESTS = 50_000
_MOST_BYTES = 200_000_000


@dataclass
class ImportSummary:
    """Replies newly stored, replies that were there already, and why other lines failed."""

    stored: int = 0
    known: int = 0
    failed: list[str] = field(default_factory=list)


def write_requests(path: Path, pending: Mapping[str, dict[str, Any]]) -> list[Path]:
    """Write request bodies by cache key to `path` and, if they need more than one batch, beside it.

    Only earlier requests files are replaced.
    """
    batches = _batches(pending) or [[]]
    files = [_part(path, number) for number in range(1, len(batches) + 1)]
    for file in files:
        check_replaceable(file, "--requests", _holds_our_requests)
    try:
        for file, lines in zip(files, batches, strict=True):
            write_atomic(file, "".join(lines))
        # A part that an earlier round left would be submitted, and paid for, again.
        for number in count(len(files) + 1):
            if not _holds_our_requests(stale := _part(path, number)):
                break
            stale.unlink()
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from None
    return files


def _batches(pending: Mapping[str, dict[str, Any]]) -> list[list[str]]:
    """The lines of each file. A batch has one model and one URL, and a limited size."""
    batches: list[list[str]] = []
    last, size = None, 0
    # Sorted, so that the files do not depend on which thread came first.
    for model, path, key in sorted((b["model"], path_of(b), key) for key, b in pending.items()):
        request = {"custom_id": key, "method": "POST", "url": f"/v1{path}", "body": pending[key]}
        line = json.dumps(request) + "\n"  # In ASCII, so its length is its size.
        size += len(line)
        if (model, path) != last or len(batches[-1]) == _MOST_REQUESTS or size > _MOST_BYTES:
            batches.append([])
            last, size = (model, path), len(line)
        batches[-1].append(line)
    return batches


def _part(path: Path, number: int) -> Path:
    return path if number == 1 else path.with_name(f"{path.stem}.part{number}{path.suffix}")


def _holds_our_requests(path: Path) -> bool:
    """A user's own Batch file has the same fields, but not our keys for ids, in their order."""
    if not path.is_file():
        return False
    lines = [line for _, line in _lines(path)]
    keys = [str(line.get("custom_id")) for line in lines]
    return all(map(_is_request, lines)) and all(map(is_cache_key, keys)) and keys == sorted(keys)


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
