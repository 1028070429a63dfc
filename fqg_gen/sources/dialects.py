"""Tells from the start of a script which database it was written for."""

import re
from typing import Literal, TypeVar

Dialect = Literal["sqlite", "postgres", "mysql"]
_Name = TypeVar("_Name", bound=str)

# What only that dialect's dumps have. The earliest sign decides, as rows can hold any text.
_SIGNS: dict[Dialect, str] = {
    "sqlite": r"^PRAGMA |\bAUTOINCREMENT\b|^CREATE TABLE \[",
    "postgres": r"^-- PostgreSQL|^SET (client_encoding|search_path|statement_timeout)|^\\c"
    r"|FROM stdin;|\b(BIG)?SERIAL (NOT|PRIMARY)|^ALTER TABLE ONLY|\bAS IDENTITY\b",
    "mysql": r"^-- (MySQL|MariaDB)|^/\*!|\bENGINE ?=|\bAUTO_INCREMENT\b|^USE \S+;",
}
# SQLite takes any name for a type, and many ways to quote. So these count only where it fails.
_HINTS: dict[Dialect, str] = {
    "mysql": r"\bTABLE\s+(IF NOT EXISTS\s+)?`|(?<!\bAS )\bENUM\s*\("
    r"|\b(UNSIGNED|LONGTEXT|TINYINT|CHARACTER SET|CHARSET)\b|\bON UPDATE CURRENT_TIMESTAMP",
    "postgres": r"::|\$\w*\$|\[\]|\b(UUID|TIMESTAMPTZ|JSONB|BYTEA|(BIG|SMALL)?SERIAL|TIME ZONE)\b"
    r'|\b(now|gen_random_uuid)\(|\bTIMESTAMP\(|\bTABLE\s+(IF NOT EXISTS\s+)?"?\w+"?\.'
    r"|\b(ROW LEVEL SECURITY|ALTER COLUMN|DROP CONSTRAINT)\b|,\s*(ADD|DROP) COLUMN\b"
    r"|\bDROP TABLE\b[^;]*(,|\bCASCADE\b)|\bREFERENCES\s+\S+\.",
}
_NEVER_SQLITE = re.compile(r"\bADD CONSTRAINT\b|^CREATE TYPE\b", re.I | re.M)
_UNSUPPORTED = {
    "SQL Server": r"^GO\s*$|\[dbo\]\.|\bIDENTITY\s*\(\s*[0-9]|^SET ANSI_|CHAR\]?\s*\(MAX\)"
    r"|\bKEY (NON)?CLUSTERED\b|\b(UNIQUEIDENTIFIER|DATETIME2|GETDATE)\b",
    "Oracle": r"\b(N?VARCHAR2|SYSDATE)\b",
}
_TEXTS = re.compile(r"'[^']*'|--[^\n]*|/\*.*?\*/|FROM stdin;.*", re.S | re.I)


def guess_dialects(head: str) -> list[Dialect]:
    """The dialects to try, in turn."""
    if sure := _earliest(_SIGNS, head):
        return [sure]
    hinted = _earliest(_HINTS, _code(head))
    if _NEVER_SQLITE.search(head):  # PostgreSQL's reader takes standard SQL.
        return [hinted or "postgres"]
    return ["sqlite", hinted] if hinted else ["sqlite"]


def unsupported_maker(head: str) -> str | None:
    return _earliest(_UNSUPPORTED, _code(head))


def has_batches(head: str) -> bool:
    """SQL Server ends statements with GO, so any other reader would pass over most of them."""
    return bool(re.search(r"(?im)^GO\s*$", _code(head)))


def _code(head: str) -> str:
    return _TEXTS.sub("''", head)


def _earliest(signs: dict[_Name, str], text: str) -> _Name | None:
    found = {name: re.search(pattern, text, re.I | re.M) for name, pattern in signs.items()}
    places = {name: match.start() for name, match in found.items() if match}
    return min(places, key=places.__getitem__, default=None)
