"""Finds SQL that SQLite 3.40 lacks, or to which later versions give another value."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from fqg_gen.env import lexer

REMEDY = "A grade must not depend on the version of SQLite, so write it as for 3.40."
# Those that came after 3.40, and those that tell of the build or that some builds lack.
_FUNCTIONS = re.compile(
    r"concat(_ws)?|if|string_agg|octet_length|unhex|unistr(_quote)?|timediff|median|percentile\w*"
    r"|jsonb\w*|json_(array_insert|error_position|pretty)|soundex|sqlite_\w+"
)
# This spares most SQL a closer look.
_SUSPECT = re.compile(rf"\b({_FUNCTIONS.pattern}|iif)\W*\(|[0-9]_[0-9]|order\s+by")
_NEW_MODIFIER = re.compile(r"(?i)subsec(ond)?|ceiling|floor|[-+][0-9]{4,5}-[0-9]{2}-[0-9]{2}.*")
_CONVERSION = re.compile(r"%([-+ 0#,!]*)([0-9]*|\*)(?:\.([0-9]{1,2}|\*))?l*([a-zA-Z%])")
_BEFORE_A_TABLE = {"table", "into", "references", "view", "exists", "with", "recursive"}
# An ORDER BY in a bracket that begins with one of these is not within an aggregate.
_ORDERABLE = {"select", "with", "values", "partition", "order"}


def newer_syntax(sql: str) -> Iterator[tuple[lexer.Token, str]]:
    if not _SUSPECT.search(sql.lower()):
        return
    words = lexer.tokens(sql)
    calls: list[tuple[lexer.Token, str, list[int]]] = []  # Open brackets: before, after, commas.
    for before, token, after in zip(
        (words[0], *words), words, (*words[1:], words[0]), strict=False
    ):
        if token.text == "(":
            calls.append((before, after.word, []))
        elif token.text == "," and calls:
            calls[-1][2].append(token.start)
        elif token.text == ")" and calls:
            name, _, commas = calls.pop()
            if name.word == "iif" and len(commas) != 2:
                yield name, "iif() with other than three arguments"
        elif token.word == "order" and calls:
            if calls[-1][1] not in _ORDERABLE and calls[-1][0].word not in ("over", "as"):
                yield token, f"ORDER BY within {calls[-1][0].text}()"
        elif token.kind == "number" and re.match(
            r"_[0-9]", sql[token.start + len(token.text) :][:2]
        ):
            yield token, "_ within a number"
        elif (
            after.text == "("
            and before.word not in _BEFORE_A_TABLE
            and _FUNCTIONS.fullmatch(token.name or "")
        ):
            yield token, f"{token.name}()"


def differs(name: str, args: tuple[Any, ...]) -> str:
    """Why versions disagree on this call of printf or of a date function, if they do."""
    if name in ("printf", "format"):
        return _printf_differs(str(args[0]), list(args[1:])) if args else ""
    for place, text in enumerate(args):
        if not isinstance(text, str):
            continue
        if name == "strftime" and place == 0:
            if re.search("%[^dfHjJmMsSwWY]", text.replace("%%", "")):
                return "3.40 knows only %d %f %H %j %J %m %M %s %S %w %W and %Y"
        elif _NEW_MODIFIER.fullmatch(text):
            return "3.40 lacks that modifier"
        elif _is_impossible(text):
            return "there is no such day or hour, and only newer versions move on to the next"
    return ""


def _is_impossible(text: str) -> bool:
    match = re.match(r"([0-9]{4})-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])([ T]24:)?", text)
    try:
        return match is not None and bool(date(*map(int, match.groups()[:3])) and match[4])
    except ValueError:
        return not text.startswith("0000")


def _printf_differs(template: str, values: list[Any]) -> str:
    for flags, width, places, letter in _CONVERSION.findall(template):
        used = (width == "*") + (places == "*") + (letter != "%")
        taken, values = values[:used], values[used:]
        if letter != "f" or not taken:
            continue
        if "," in flags:
            return "only newer versions put commas into a number with decimals"
        if isinstance(number := taken[-1], float) and abs(number) < 1e15 and places != "*":
            step = Decimal(10) ** -min(int(places or 6), 12)
            exact, written = Decimal(number), Decimal(f"{number:.15g}")
            if exact.quantize(step, ROUND_HALF_UP) != written.quantize(step, ROUND_HALF_UP):
                return "versions round that half differently, unless ROUND() has done it first"
    return ""
