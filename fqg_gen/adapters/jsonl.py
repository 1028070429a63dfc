"""Writes a dataset as JSON Lines."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from fqg_gen.errors import UsageError
from fqg_gen.files import write_atomic


def as_lines(rows: Iterable[dict[str, Any]]) -> str:
    return "".join(json.dumps(row) + "\n" for row in rows)


def write_rows(path: Path, rows: Iterable[dict[str, Any]]) -> int:
    """Write the whole file or none of it, and never over other content. Gives the row count."""
    text = as_lines(rows)
    if path.exists() and path.read_bytes() not in (b"", text.encode()):
        raise UsageError(
            f"{path} exists with different content and was left as it is. "
            "Choose another --out, or remove the file."
        )
    write_atomic(path, text)
    return text.count("\n")
