"""Writes a dataset as JSON Lines."""

import json
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from fqg_gen.files import check_replaceable, write_atomic
from fqg_gen.llm.completion import load_object
from fqg_gen.llm.json_text import objects_in
from fqg_gen.rollout.chat import FINISH


def as_lines(rows: Iterable[dict[str, Any]]) -> str:
    return "".join(json.dumps(row) + "\n" for row in rows)


def write_rows(path: Path, rows: Iterable[dict[str, Any]], messages: str) -> int:
    """Write the whole file or none of it. `messages` is the column of a row's conversation."""
    check_replaceable(path, "--out", partial(_has_our_rows, messages))
    write_atomic(path, text := as_lines(rows))
    return text.count("\n")


def _has_our_rows(messages: str, path: Path) -> bool:
    """Another program's rows may have the same columns, but not our system message."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        for line in file:
            row = load_object(line)
            first = next(iter(objects_in(row.get(messages))), {})
            if FINISH not in str(first.get("content")) or as_lines([row]).encode() != line:
                return False
    return True
