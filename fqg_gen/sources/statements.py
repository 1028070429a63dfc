"""Splits a dump into statements as it is read, so that its size does not matter."""

import re
import sqlite3
from collections.abc import Iterator
from typing import NamedTuple, TextIO

from fqg_gen.sources.schema import Notes

NOT_UTF8 = "this is not UTF-8 text. Convert the file, for example with iconv"
_CHUNK = 1 << 20
_COMMENT = r"--[^\n]*+\n | /\*.*?\*/"
_PLAIN = r"""[^;'"`$/\-\#\[\\eE]++ | /(?=[^*]) | -(?=[^-]) | "[^"]*+" | `[^`]*+`"""
_ESCAPED = r"'(?:[^'\\]++|\\.|'')*+'(?=.)"
# All that can stand in a statement, short of the semicolon, a dollar quote or the text's end.
_BODY = {
    "sqlite": rf"{_PLAIN} | {_COMMENT} | '[^']*+' | \[[^\]]*+\] | [$\#\\eE]",
    "postgres": rf"(?<!\w)[eE]{_ESCAPED} | {_PLAIN} | {_COMMENT} | '[^']*+' | [\#\[\\]"
    r" | [eE](?=[^']) | (?<=\w)[eE$] | \$(?=[0-9])",
    "mysql": rf""" "(?:[^"\\]++|\\.)*+" | {_PLAIN} | {_COMMENT} | {_ESCAPED} | \#[^\n]*+\n"""
    r" | [$\[\\eE]",
}
# Between statements there are also the commands of psql and of the SQLite shell. mysqldump puts
# views and triggers in comments, which are kept so that they can be named.
_GAP = re.compile(
    r"(?:[\s;]++|--[^\n]*+\n|[\\#.][^\n]*+\n|/\*(?!![0-9]* (?:TRIGGER|VIEW)).*?\*/)*+", re.S
)
_UNFINISHED = re.compile(r"(?:.{0,100}|(?:--|[\\#.])[^\n]*+|/\*(?!.*?\*/).*)\Z", re.S)
_DOLLARS = re.compile(r"(\$\w*\$).*?\1", re.S)
_COPY = re.compile(r"copy\b.*\bfrom\s+stdin\b", re.I | re.S)
_DELIMITER = re.compile(r"delimiter[ \t]+(\S+)", re.I)
_TRIGGER = re.compile(r"create\s+(temp\w*\s+)?trigger\b", re.I)
_OBJECT = re.compile(
    r"\b(view|trigger|function|procedure|aggregate|rule|event|policy|virtual table)\s+"
    r"(?:if not exists\s+)?(?:[\w`\"]+\.)?(\[[^\]]+|\"[^\"]+|`[^`]+|\w+)",
    re.I,
)
# These say nothing about tables or rows.
_HOUSEKEEPING = re.compile(
    r"(set|select|begin|start|commit|end|use|lock|unlock|pragma|grant|revoke|comment|drop|analyze"
    r"|vacuum|flush|alter(?!\s+table)|create\s+(database|schema|sequence|extension|index|fulltext"
    r"|spatial|user|role|or replace procedural))\b",
    re.I,
)


class Statement(NamedTuple):
    line: int
    text: str
    data: Iterator[str] | None = None  # The lines of a COPY block.


class Unreadable(Exception):
    def __init__(self, line: int, reason: object) -> None:
        if isinstance(reason, UnicodeError):
            reason = NOT_UTF8
        super().__init__(f"line {line}: {reason}")


def note_skipped(text: str, notes: Notes) -> None:
    if _HOUSEKEEPING.match(text):
        return
    if match := _OBJECT.search(text[:400]):
        kinds = f"{match[1].lower()}s".replace("policys", "policies")
        notes.add(f"Left out {kinds}", match[2].lstrip('["`'))
    else:
        notes.add("Skipped statements", " ".join(re.findall(r"[\w.]+", text[:200])[:2]))


class Splitter:
    def __init__(self, file: TextIO, dialect: str) -> None:
        self._file, self._dialect = file, dialect
        self._body = re.compile(f"(?:{_BODY[dialect]})*+", re.S | re.X)
        self._text, self._at, self._line, self._ended = "", 0, 1, False

    def __iter__(self) -> Iterator[Statement]:
        delimiter = ";"
        while self._skip_gap():
            line = self._line
            if self._dialect == "mysql" and (match := _DELIMITER.match(self._text, self._at)):
                delimiter = match[1]
                self._until("\n")
            elif delimiter != ";":
                yield Statement(line, self._until(delimiter))
            elif not _COPY.match(text := self._statement()):
                yield Statement(line, text)
            else:
                data = self._copied(line)
                yield Statement(line, text, data)
                for _ in data:  # Whatever the reader did not want.
                    pass

    def _more(self) -> bool:
        """Read on, in ever larger steps, as a long statement is scanned again each time."""
        if self._ended:
            return False
        chunk = self._file.read(max(_CHUNK, len(self._text) - self._at))
        self._ended = not chunk
        # The last statement may lack its semicolon.
        self._text, self._at = self._text[self._at :] + (chunk or "\n;\n"), 0
        return True

    def _take(self, end: int) -> str:
        text, self._at = self._text[self._at : end], end
        self._line += text.count("\n")
        return text

    def _skip_gap(self) -> bool:
        while True:
            end = _end(_GAP, self._text, self._at)
            if not (_UNFINISHED.match(self._text, end) and self._more()):
                self._take(end)
                return end < len(self._text)

    def _until(self, mark: str) -> str:
        while (end := self._text.find(mark, self._at)) < 0:
            if not self._more():
                return self._take(len(self._text))
        return self._take(end + len(mark))[: -len(mark)]

    def _statement(self) -> str:
        end = self._at
        while True:
            end = _end(self._body, self._text, end)
            if dollars := _DOLLARS.match(self._text, end):
                end = dollars.end()
            elif not self._text.startswith(";", end):
                if not self._more():
                    reason = "a quote or a comment is never closed. Is the file cut short?"
                    raise Unreadable(self._line, reason)
                end = self._at
            elif self._is_within_trigger(end):
                end += 1
            else:
                return self._take(end)

    def _is_within_trigger(self, end: int) -> bool:
        if self._dialect != "sqlite" or not _TRIGGER.match(self._text, self._at):
            return False
        text = self._text[self._at : end + 1].replace("\0", "")
        return not sqlite3.complete_statement(text.encode(errors="replace").decode())

    def _copied(self, line: int) -> Iterator[str]:
        self._until("\n")
        while (row := self._until("\n")) != "\\.":
            # A short block at the file's end has been read whole before its first row is taken.
            if self._ended and self._text.find("\n\\.\n", self._at - 1) < 0:
                raise Unreadable(line, "the COPY block has no end. Is the file cut short?")
            yield row


def _end(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else start
