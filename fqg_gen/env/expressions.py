"""The expressions of a policy: SQL over named values, with no table to read."""

import threading
from collections.abc import Collection, Mapping
from typing import Any

from fqg_gen.env import lexer
from fqg_gen.env.database import Database
from fqg_gen.memory import cached

Values = Mapping[str, Any]

_local = threading.local()


@cached(4096, per_character=4)
def names_in(expression: str) -> tuple[str, ...]:
    """All that may name a value, with or without a colon."""
    words = (t.word[1:] if t.kind == "param" else t.name for t in lexer.tokens(expression))
    return tuple(dict.fromkeys(word for word in words if word and word.isidentifier()))


def as_query(expression: str, known: Collection[str]) -> str:
    return _query(expression, *(name for name in names_in(expression) if name in known))


@cached(4096, per_character=4)
def _query(expression: str, *names: str) -> str:
    bare = lexer.rewrite(expression, lambda t: f"`{t.word[1:]}`" if t.kind == "param" else None)
    columns = ", ".join(f":{name} AS `{name}`" for name in names) or "1"
    return f"SELECT ({bare}\n) FROM (SELECT {columns})"


def evaluate(expression: str, values: Values) -> Any:
    """Raises `SQLError`."""
    names = [name for name in names_in(expression) if name in values]
    return _evaluate(expression, *names, *(values[name] for name in names))


def is_true(expression: str, values: Values) -> bool:
    value = evaluate(expression, values)
    return isinstance(value, int | float) and value != 0


# Cases and their twins differ in few values, so most rules meet the same ones again and again.
@cached(50_000, 32, per_character=2)
def _evaluate(expression: str, *names_then_values: Any) -> Any:
    half = len(names_then_values) // 2
    names, values = names_then_values[:half], names_then_values[half:]
    if not hasattr(_local, "database"):
        _local.database = Database()
    found = _local.database.query(_query(expression, *names), dict(zip(names, values, strict=True)))
    return found.rows[0][0] if found.rows else None
