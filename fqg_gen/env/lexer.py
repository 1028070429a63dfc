"""Splits SQL into tokens exactly as SQLite does, for guards that no spelling may get past.

sqlglot's tokenizer is more lenient than SQLite's, and swallows statements it does not know.
"""

import re
import sqlite3
from collections.abc import Callable, Iterator
from typing import NamedTuple

from fqg_gen.memory import cached

_TOKEN = re.compile(
    r"""
      [ \t\n\f\r\ufeff]+ | --[^\n]* | /\*.*?(?:\*/|\Z)
    | (?P<blob>[xX]'[^']*')
    | (?P<string>'[^']*(?:''[^']*)*')
    | (?P<quoted>"[^"]*(?:""[^"]*)*" | `[^`]*(?:``[^`]*)*` | \[[^\]]{0,200}\])
    | (?P<number>0[xX][0-9a-fA-F]{1,16} | (?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)
    | (?P<param>[:@$][\w$]+ | \?[0-9]*)
    | (?P<word>(?:[A-Za-z_] | [^\x00-\x7f]) (?:[A-Za-z0-9_$]++ | [^\x00-\x7f])*+)
    | (?P<mark>.)
    """,
    re.VERBOSE | re.DOTALL,
)
# Within a statement, skip at once whatever cannot end it or hide a semicolon.
_UP_TO_END = re.compile(r"""(?:[^;'"`\[/-]++|'[^']*+')++|""" + _TOKEN.pattern, _TOKEN.flags)
_BEFORE_COLUMN = {"select", "distinct", "all", ",", "."}
_VERBS = {"select", "values", "insert", "replace", "update", "delete"}


class Token(NamedTuple):
    kind: str
    text: str
    start: int

    @property
    def word(self) -> str:
        """A keyword or a mark, in lower case. Text in quotes never equals one."""
        return self.text.lower()

    @property
    def name(self) -> str | None:
        """The identifier that the token may be, in lower case."""
        if self.kind == "quoted":
            return self.unquoted.lower()
        return self.word if self.kind == "word" else None

    @property
    def unquoted(self) -> str:
        return self.text[1:-1].replace(self.text[-1] * 2, self.text[-1])


def tokens(sql: str) -> tuple[Token, ...]:
    # Tokens take a hundred times the room of their text, so only those of short texts are kept.
    return _tokens(sql) if len(sql) < 2000 else _tokens.__wrapped__(sql)


@cached(256, 16, per_character=50)
def _tokens(sql: str) -> tuple[Token, ...]:
    return tuple(
        Token(m.lastgroup, m.group(), m.start()) for m in _TOKEN.finditer(sql) if m.lastgroup
    )


def statements(script: str) -> Iterator[tuple[int, str]]:
    """Each statement of a script, with the number of lines before it."""
    start = None
    lines = counted = 0
    end = 0
    while match := (_TOKEN if start is None else _UP_TO_END).match(script, end):
        end = match.end()
        if start is None and match.lastgroup and match.group() != ";":
            start = match.start()
            lines += script.count("\n", counted, start)
            counted = start
        elif start is not None and match.group() == ";" and _ends(script[start : match.end()]):
            yield lines, script[start : match.start()].rstrip()
            start = None
    if start is not None:
        yield lines, script[start:].rstrip()


def _ends(statement: str) -> bool:
    # Only a trigger has semicolons of its own.
    is_trigger = (
        "trigger" in statement[:40].lower() and statement.isascii() and len(statement) < 9999
    )
    return not is_trigger or sqlite3.complete_statement(statement.replace("\0", ""))


@cached(2048)
def verb(sql: str) -> str:
    """What a statement does, such as `select` or `create table`, looking past any WITH."""
    words = (m.group().lower() for m in _TOKEN.finditer(sql) if m.lastgroup)
    first = next(words, "")
    if first == "create":
        return "create " + next((word for word in words if word != "unique"), "")
    if first == "with":
        depth, before = 0, first
        for word in words:
            depth += (word == "(") - (word == ")")
            if depth == 0 and before == ")" and word in _VERBS:
                first = word
                break
            before = word
    return {"values": "select", "replace": "insert"}.get(first, first)


def selects_star(sql: str) -> bool:
    """Whether `*` stands for columns anywhere but in EXISTS, where no column is read."""
    in_exists = [False]
    before = ""
    for token in tokens(sql):
        if token.text == "(":
            in_exists.append(before == "exists")
        elif token.text == ")" and len(in_exists) > 1:
            in_exists.pop()
        elif token.text == "*" and before in _BEFORE_COLUMN and not in_exists[-1]:
            return True
        before = token.word
    return False


def rewrite(sql: str, change: Callable[[Token], str | None]) -> str:
    """Replace the tokens for which `change` returns text, and leave all else as it is."""

    def replace(match: re.Match[str]) -> str:
        new = match.lastgroup and change(Token(match.lastgroup, match.group(), match.start()))
        return new or match.group()

    return _TOKEN.sub(replace, sql)


def quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(value: object) -> str:
    """A value as SQL text."""
    if value is None:
        return "NULL"
    if isinstance(value, str):
        return "'" + value.replace("'", "''") + "'"
    if isinstance(value, bytes):
        return f"X'{value.hex()}'"
    return repr(int(value) if isinstance(value, bool) else value).replace("inf", "9e999")
