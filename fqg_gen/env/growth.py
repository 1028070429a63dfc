"""Finds SQL that would grow without bound while SQLite compiles it.

Queries that each name the last one twice double at every layer, where no callback can stop them.
Only SQLite's heap limit can, and that holds for a whole process and cannot be lifted. So a
statement that might grow is first compiled in a process of its own, `growth_probe.py`.
"""

import atexit
import json
import os
import re
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

from fqg_gen.env import allowance, lexer
from fqg_gen.env.guard import LIMITS
from fqg_gen.errors import FQGError
from fqg_gen.memory import cached

MAX_COMPILED_BYTES = 50_000_000
_SAFE_TOKENS = 500_000
_PROBE = Path(__file__).with_name("growth_probe.py")
_WORK_OF_A_REFUSAL = 10_000

_idle: list[subprocess.Popen[bytes]] = []
_inherited: list[subprocess.Popen[bytes]] = []


@cached(2048)
def may_grow(sql: str, views: str = "") -> bool:
    """False only if it surely stays small. `views` has the SQL of those that it could name."""
    if not re.search(r"(?i)select|\bwith\b", sql) and not views:
        return False
    if len(sql) + len(views) > 10_000:
        return True
    tokens = (*lexer.tokens(sql), *lexer.tokens(views))
    words = Counter(token.word for token in tokens)
    if not (words["select"] or words["with"]):
        return False
    # A layer copies the one below once for each mention of a column, and that again for each
    # mention of an alias. Named windows and rows of VALUES are further ways to copy.
    names = Counter(
        token.unquoted.lower() if token.kind in ("quoted", "string") else token.word
        for token in tokens
        if token.kind != "mark" or token.text == "*"
    )
    layers = words["select"] + words["with"] + (not lexer.verb(sql).startswith("select"))
    growth: int = len(tokens) * max([2, *names.values()]) ** min(2 * layers - 1, 40)
    return growth > _SAFE_TOKENS or bool(words["window"] or words["values"])


@cached(1024)
def grows(schema: str, statements: str) -> bool:
    """Whether compiling any of the statements passes the limit. Both are JSON lists of SQL."""
    try:
        probe = _idle.pop()
    except IndexError:
        probe = _start()
    assert probe.stdin and probe.stdout
    answer = b""
    try:
        with suppress(BrokenPipeError):
            probe.stdin.write(f"[{schema}, {statements}]\n".encode())
            probe.stdin.flush()
            answer = probe.stdout.readline().strip()
    finally:
        # One that was interrupted would give its answer to the next question.
        _idle.append(probe) if answer else _stop(probe)
    if not answer:
        raise FQGError("The process that tries out nested SQL ended without an answer.")
    allowance.spend(_WORK_OF_A_REFUSAL if answer == b"grows" else 0)
    return answer == b"grows"


def _start() -> subprocess.Popen[bytes]:
    settings = json.dumps([MAX_COMPILED_BYTES, [*LIMITS.items()]])
    command = [sys.executable, "-I", "-S", str(_PROBE), settings]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def _stop(probe: subprocess.Popen[bytes]) -> None:
    with suppress(BrokenPipeError), probe:
        probe.kill()


@atexit.register
def _stop_all() -> None:
    while _idle:
        _stop(_idle.pop())


def _disown() -> None:
    """A forked child must not share its parent's pipes. Dropping them would give a warning each."""
    _inherited.extend(_idle)
    _idle.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown)
