"""Gate `deterministic`: no SQL depends on the clock, chance or the version of SQLite."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from fqg_gen.challenge.problems import Where
from fqg_gen.env import lexer
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.functions import call_builtin, printf
from fqg_gen.env.guard import HOLDOUT, SEED
from fqg_gen.env.play import Play
from fqg_gen.gates import portability
from fqg_gen.gates.computed import database_of, results_named
from fqg_gen.gates.subject import Statement, Subject
from fqg_gen.gates.ties import check_limits, may_limit
from fqg_gen.gates.verdict import GateReport

_CLOCK_WORDS = {"current_date", "current_time", "current_timestamp"}
_DATE_FUNCTIONS = ("date", "time", "datetime", "julianday", "strftime", "unixepoch", "timediff")
_CLOCK_ARGUMENTS = {"now", "localtime", "utc"}
_REMEDY = "Use a fixed value, or store it in the data, or pass it as an argument."
# A name before a bracket or a comment may be a call. These spare most SQL a closer look.
_CALLS = [re.compile(rf"{n}(?<!\w{n})[\s\"`\]\ufeff]*+(\(|--|/\*)") for n in _DATE_FUNCTIONS]
_PRINTS = re.compile(r"(printf|format)\W*\(")
_LONG_DECIMAL = re.compile(r"[0-9]\.[0-9]{12,}")


def check(subject: Subject, report: GateReport) -> None:
    seed_sql = subject.challenge.seed_sql
    texts = [Statement(seed_sql, SEED, "The seed", ("seed_sql",)), *subject.statements()]
    texts += _path_queries(subject)
    for text in texts:
        for token, source in unsteady(text.sql):
            where = (*text.where, text.sql.count("\n", 0, token.start))
            report.reject(f"{text.label} uses {source}. {_REMEDY}", where, text.tools)
        for token, what in portability.newer_syntax(text.sql):
            where = (*text.where, text.sql.count("\n", 0, token.start))
            message = f"{text.label} uses {what}, which is not portable. {portability.REMEDY}"
            report.reject_or_warn(message, where, text.tools)
    lower = [text.sql.lower() for text in texts]
    if not report.findings and any(_mentions_time(sql) or _PRINTS.search(sql) for sql in lower):
        _watch_calls(subject, report)
    _long_decimals(subject, report)
    if any(may_limit(text.sql) for text in texts):
        check_limits(subject, report)
    report.summary = "no clock, no random source, no LIMIT that cuts a tie, nothing unportable"


def _path_queries(subject: Subject) -> Iterator[Statement]:
    for played in subject.played:
        for index, step in enumerate(played.path.steps):
            is_sql = step.tool == "submit" or subject.tools[step.tool].builtin
            queries = [step.args.get(key) for key in ("sql", "query") if is_sql]
            for sql in (*queries, *step.computed.values()):
                if isinstance(sql, str):
                    yield Statement(sql, SEED, played.label(index), played.where(index))


def _mentions_time(lower: str) -> bool:
    return any(call.search(lower) for call in _CALLS)


def unsteady(sql: str) -> Iterator[tuple[lexer.Token, str]]:
    lower = sql.lower()
    if not ("random" in lower or "current_" in lower or _mentions_time(lower)):
        return
    words = lexer.tokens(sql)
    for index, token in enumerate(words):
        before = words[index - 1].word if index else ""
        following = words[index + 1 : index + 200]
        if token.word in _CLOCK_WORDS and before not in (".", "as"):
            yield token, f"{token.text}, which reads the clock"
        if not following or following[0].text != "(" or before in ("table", "into", "references"):
            continue
        if token.name in ("random", "randomblob"):
            yield token, f"{token.name}(), which is a random source"
        elif token.name in _DATE_FUNCTIONS:
            args = _arguments(following)
            words_given = {a[0].unquoted.lower() for a in args if [t.kind for t in a] == ["string"]}
            if len(args) <= (token.name == "strftime") or words_given & _CLOCK_ARGUMENTS:
                yield token, f"{token.name}() in a way that reads the clock or the time zone"


def _arguments(words: tuple[lexer.Token, ...]) -> list[list[lexer.Token]]:
    """The tokens of each argument, given those from the opening bracket on."""
    args: list[list[lexer.Token]] = [[]]
    depth = 1
    for token in words[1:]:
        depth += (token.text == "(") - (token.text == ")")
        if depth == 0:
            break
        if depth == 1 and token.text == ",":
            args.append([])
        else:
            args[-1].append(token)
    return [arg for arg in args if arg]


def _long_decimals(subject: Subject, report: GateReport) -> None:
    """A number that is made text gets 15 digits in older versions, and 17 in newer ones."""
    played = subject.judged[0]
    rows = [row.values() for move in played.moves for row in move.result.rows]
    cells = [cell for row in rows for cell in row]
    cells += [cell for change in subject.seed.changes(played.data) for cell in change.values]
    for cell in cells:
        long = _LONG_DECIMAL.search(cell) if isinstance(cell, str) else None
        if long and long[0] not in subject.challenge.seed_sql + subject.challenge.prompt:
            report.reject_or_warn(
                f"The optimal path turns a number into the text {long[0]}, whose digits depend on "
                "the version of SQLite. ROUND() it first.",
                ("paths", played.index),
            )


def _watch_calls(subject: Subject, report: GateReport) -> None:
    """Run everything with some functions watched, since 'now' can be built, bound or stored."""
    seen: list[str] = []
    unportable: list[str] = []

    def watched(name: str, *args: Any) -> Any:
        call = f"{name}({', '.join(map(lexer.literal, args))})"
        if why := portability.differs(name, args):
            unportable.append(f"{call[:200]}, and {why}")
        if name not in _DATE_FUNCTIONS:
            return printf(*args)
        if _CLOCK_ARGUMENTS & {arg.lower() for arg in args if isinstance(arg, str)}:
            seen.append(call)
        return call_builtin(name, *args)

    def watch(database: Database) -> Database:
        for name in (*_DATE_FUNCTIONS, "printf", "format"):
            database.define(name, -1, partial(watched, name))
        return database

    def note(label: str, where: Where, tools: tuple[str, ...] = ()) -> None:
        if seen:
            message = f"{label} reads the clock or the time zone: it runs {seen[0]}. {_REMEDY}"
            report.reject(message, where, tools)
        if unportable:
            message = f"{label} runs {unportable[0]}. {portability.REMEDY}"
            report.reject_or_warn(message, where, tools)
        seen.clear()
        unportable.clear()

    def attempt(action: Callable[..., object], *args: Any) -> None:
        try:
            action(*args)
        except SQLError:
            return  # Other gates judge failures. What it ran before failing was still seen.

    attempt(watch(Database()).run_script, subject.challenge.seed_sql, SEED)
    note("The seed", ("seed_sql",))
    for played in subject.played:
        play = Play(subject.challenge)
        watch(play.database)
        for index, step in enumerate(played.path.steps):
            for sql in step.computed.values():
                attempt(watch(database_of(results_named(sql, play.moves))).query, sql)
            play.take(step)
            note(played.label(index), played.where(index))
        play.grade()
        note("The rubric", ("rubric",))
    database = watch(Database(subject.seed.image))
    for text in subject.statements():
        if text.allowed is HOLDOUT:
            attempt(watch(Database(subject.seed.image)).run_script, text.sql, HOLDOUT)
        else:
            args = {t.text[1:]: 1 for t in lexer.tokens(text.sql) if t.kind == "param"}
            with database.trying():
                attempt(database.transact, [text.sql], args)
        note(text.label, text.where, text.tools)
