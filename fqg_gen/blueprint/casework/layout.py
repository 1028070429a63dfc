"""Breaks the long lines of a model's SQL, so that a world can be read and edited."""

from typing import Any

from fqg_gen.challenge.writer import is_sql
from fqg_gen.env import lexer

_WIDTH = 92
_CLAUSES = {"from", "join", "left", "where", "group", "order", "union", "select", "values", "set"}
_JOINTS = {"and", "or", "when", "else"}


def laid_out(value: Any, key: str = "") -> Any:
    """Plain data, with each field of SQL in it wrapped."""
    if isinstance(value, dict):
        return {n: item if n == "input_schema" else laid_out(item, n) for n, item in value.items()}
    if isinstance(value, list):
        return [laid_out(item, key) for item in value]
    return _wrapped(value) if isinstance(value, str) and is_sql(key) else value


def _wrapped(sql: str) -> str:
    """Only a space between two tokens gives way to a line break."""
    text, start, depth, last = list(sql), 0, 0, ""
    places: list[tuple[int, int]] = []  # How good each is, and where.
    for token in lexer.tokens(sql):
        if (newline := sql.rfind("\n", start, token.start)) >= 0:
            start, places = newline + 1, []
        elif sql[token.start - 1 : token.start] == " " and last:
            clause = token.word in _CLAUSES and last != "left"
            joint = last == "," or token.word in _JOINTS
            places.append((4 * clause + 3 * joint - 2 * depth, token.start - 1))
        far = [place for place in places if place[1] - start > _WIDTH // 3]
        if far and token.start + len(token.text) - start > _WIDTH:
            start = max(far)[1]
            text[start] = "\n  "
            places = [place for place in places if place[1] > start]
        depth += (token.word == "(") - (token.word == ")")
        last = token.word
    return "".join(text)
