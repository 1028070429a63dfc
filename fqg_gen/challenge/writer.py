"""Writes YAML for review. PyYAML's dumpers disagree with each other, so the bytes are ours."""

import itertools
import re
import textwrap
from typing import Any

WIDTH = 100
_PLAIN = re.compile(r"[^\W\d_][\w .@/+'()-]*")
_PROSE = re.compile(r"[^\W\d_][\w .@/+'(),;?!%\"=-]*")
_RETYPED = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
_ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}
_SQL_KEYS = {"sql", "reference", "broken", "holdouts", "half_fixes", "near_misses", "computed"}


def to_yaml(data: dict[str, Any]) -> str:
    """Block YAML without anchors: SQL in literal blocks, short collections on one line."""
    parts = ["\n".join(_entry(f"{_scalar(k)}:", v, 2, is_sql(k))) for k, v in data.items()]
    text = parts[0]
    for before, part in itertools.pairwise(parts):
        text += ("\n\n" if "\n" in before or "\n" in part else "\n") + part
    return text + "\n"


def is_sql(key: str) -> bool:
    return key in _SQL_KEYS or key.endswith("_sql")


def _entry(head: str, value: Any, indent: int, sql: bool) -> list[str]:
    """The lines of one value, which follows `head`: a key with its colon, or a dash."""
    pad = " " * indent
    if isinstance(value, str):
        return _text(head, value, pad, sql)
    if not _needs_block(value, sql):
        line = f"{head} {flow(value)}"
        if len(line) <= WIDTH or not value or not isinstance(value, dict | list):
            return [line]
    if isinstance(value, list):
        lines = [row for item in value for row in _entry(f"{pad}-", item, indent + 2, sql)]
    else:
        lines = [
            row
            for key, item in value.items()
            for row in _entry(f"{pad}{_scalar(key)}:", item, indent + 2, sql or is_sql(key))
        ]
    if head.endswith("-"):
        return [f"{head} {lines[0].lstrip()}", *lines[1:]]
    return [head, *lines]


def _needs_block(value: Any, sql: bool) -> bool:
    if isinstance(value, dict):
        return any(_needs_block(item, sql or is_sql(key)) for key, item in value.items())
    if isinstance(value, list):
        return any(isinstance(item, dict) or _needs_block(item, sql) for item in value)
    return isinstance(value, str) and (sql or "\n" in value)


def _text(head: str, text: str, pad: str, sql: bool) -> list[str]:
    body = text.removesuffix("\n")
    lines = body.split("\n")
    # Editors strip trailing spaces, so a block must not depend on them.
    fits_block = (
        body
        and body == body.strip()
        and all(line.replace("\t", " ").isprintable() and line == line.rstrip() for line in lines)
    )
    if fits_block and (sql or "\n" in text):
        mark = "|" if text.endswith("\n") else "|-"
        return [f"{head} {mark}", *(pad + line if line else "" for line in lines)]
    if fits_block and len(head) + len(text) >= WIDTH and text == " ".join(text.split()):
        folded = textwrap.wrap(
            text, max(WIDTH - len(pad), 40), break_long_words=False, break_on_hyphens=False
        )
        return [f"{head} >-", *(pad + line for line in folded)]
    return [f"{head} {_scalar(text, _PROSE)}"]


def flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_scalar(k)}: {flow(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    return _scalar(value)


def _scalar(value: Any, plain: re.Pattern[str] = _PLAIN) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    if isinstance(value, float):
        # YAML 1.1 reads an exponent as a number only after a decimal point.
        return re.sub(r"^(-?\d+)e", r"\1.0e", repr(value))
    if isinstance(value, int):
        return str(value)
    if plain.fullmatch(value) and value[-1] != " " and value.lower() not in _RETYPED:
        return str(value)
    escaped = (_ESCAPES.get(c) or (c if c.isprintable() else f"\\U{ord(c):08x}") for c in value)
    return '"' + "".join(escaped) + '"'
