"""Gate `deterministic`: no SQL reads the clock or chance, and no LIMIT cuts at random."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from fqg_gen.challenge.model import QueryCheck, StateCheck
from fqg_gen.challenge.problems import Where, brief
from fqg_gen.env import lexer
from fqg_gen.env.compare import same_rows
from fqg_gen.env.database import HOLDOUT, SEED, Database, Row, SQLError, seed_image
from fqg_gen.env.functions import call_builtin
from fqg_gen.gates.play import Play, results_database
from fqg_gen.gates.subject import Statement, Subject
from fqg_gen.gates.verdict import GateReport

_CLOCK_WORDS = {"current_date", "current_time", "current_timestamp"}
_DATE_FUNCTIONS = ("date", "time", "datetime", "julianday", "strftime", "unixepoch", "timediff")
_CLOCK_ARGUMENTS = {"now", "localtime", "utc"}
_REMEDY = "Store today's date in the data or pass it as an argument, and use fixed values."
# A name before a bracket or a comment may be a call. These spare most SQL a closer look.
_DATE_CALL = rf"\b({'|'.join(_DATE_FUNCTIONS)})[\s\"`\]\ufeff]*+(\(|--|/\*)"
_MENTIONS_TIME = re.compile(_DATE_CALL, re.IGNORECASE)
_SUSPECT = re.compile(f"random|current_|{_DATE_CALL}", re.IGNORECASE)

# Runs a statement on a database, and returns all that it gave and did.
Runner = Callable[[Database, str], list[Row]]


def check(subject: Subject, report: GateReport) -> None:
    seed_sql = subject.challenge.seed_sql
    texts = [Statement(seed_sql, SEED, "The seed", ("seed_sql",)), *subject.statements()]
    texts += _path_queries(subject)
    for text in texts:
        for token, source in _unsteady(text.sql):
            where = (*text.where, text.sql.count("\n", 0, token.start))
            report.object(f"{text.label} uses {source}. {_REMEDY}", where, text.tools)
    if not report.findings and any(_MENTIONS_TIME.search(text.sql) for text in texts):
        _watch_clock(subject, report)
    if any(re.search(r"(?i)limit(?<![a-z_]limit)\b", text.sql) for text in texts):
        _limits(subject, report)
    report.summary = "no clock, no random source, and no LIMIT that cuts a tie"


def _path_queries(subject: Subject) -> Iterator[Statement]:
    for played in subject.played:
        for index, step in enumerate(played.path.steps):
            is_sql = step.tool == "submit" or subject.tools[step.tool].builtin
            queries = [step.args.get(key) for key in ("sql", "query") if is_sql]
            for sql in (*queries, *step.computed.values()):
                if isinstance(sql, str):
                    yield Statement(sql, SEED, played.label(index), played.where(index))


def _unsteady(sql: str) -> Iterator[tuple[lexer.Token, str]]:
    if not _SUSPECT.search(sql):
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


def _watch_clock(subject: Subject, report: GateReport) -> None:
    """Run everything with the date functions watched, since 'now' can be built, bound or stored."""
    seen: list[str] = []

    def watched(name: str, *args: Any) -> Any:
        if _CLOCK_ARGUMENTS & {arg.lower() for arg in args if isinstance(arg, str)}:
            seen.append(f"{name}({', '.join(map(lexer.literal, args))})")
        return call_builtin(name, *args)

    def watch(database: Database) -> Database:
        for name in _DATE_FUNCTIONS:
            database.define(name, -1, partial(watched, name))
        return database

    def note(label: str, where: Where, tools: tuple[str, ...] = ()) -> None:
        if seen:
            message = f"{label} reads the clock or the time zone: it runs {seen[0]}. {_REMEDY}"
            report.object(message, where, tools)
        seen.clear()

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
                attempt(watch(results_database(sql, play.moves)).query, sql)
            play.take(step)
            note(played.label(index), played.where(index))
        play.grade()
        note("The rubric", ("rubric",))
    for text in subject.statements():
        database = watch(Database(subject.seed.image))
        if text.allowed is HOLDOUT:
            attempt(database.run_script, text.sql, HOLDOUT)
        else:
            args = {t.text[1:]: 1 for t in lexer.tokens(text.sql) if t.kind == "param"}
            attempt(database.transact, [text.sql], args)
        note(text.label, text.where, text.tools)


def _limits(subject: Subject, report: GateReport) -> None:
    def probe(database: Database, sql: str, run: Runner, label: str, where: Where) -> None:
        tie = _find_tie(database.image(), sql, run)
        if tie:
            report.object(
                f"{label} has a LIMIT that drops rows, and no ORDER BY decides which: it can as "
                f"well give {brief(tie[0])} as {brief(tie[1])}. Order by a column that breaks the "
                "tie, or remove the tie from the data.",
                where,
            )

    def query(database: Database, sql: str) -> list[Row]:
        return database.query(sql).rows

    def write(args: dict[str, Any], database: Database, sql: str) -> list[Row]:
        rows = database.transact([sql], args).rows
        changes = subject.seed.changes(subject.seed.snapshot(database))
        return [*rows, *((change.table, *change.values) for change in changes)]

    for played in subject.judged:
        play = Play(subject.challenge)
        for index, step in enumerate(played.path.steps):
            label, where = played.label(index), played.where(index)
            for sql in step.computed.values():
                probe(results_database(sql, play.moves), sql, query, label, where)
            tool = subject.tools.get(step.tool)
            if tool and not tool.builtin:
                database = Database(play.database.image())
                for sql in tool.statements:
                    run = partial(write, step.args)
                    at = ("tools", subject.challenge.tools.index(tool), "sql")
                    probe(database, sql, run, f"The tool {tool.name}, as the path calls it,", at)
                    with suppress(SQLError):  # A deferred foreign key needs the later statements.
                        database.transact([sql], step.args)
            elif isinstance(text := step.args.get("query", step.args.get("sql")), str):
                probe(play.database, text, query, label, where)
            play.take(step)
        for index, criterion in enumerate(subject.challenge.rubric):
            label, where = f"The criterion {criterion.id}", ("rubric", index)
            if isinstance(criterion, StateCheck):
                probe(play.database, criterion.sql, query, label, where)
            elif isinstance(criterion, QueryCheck):
                for holdout in ("", *criterion.holdouts):
                    database = Database(seed_image(subject.challenge.seed_sql, holdout))
                    probe(database, criterion.reference, query, label, where)
                    for _, sql in lexer.statements(holdout):
                        probe(Database(subject.seed.image), sql, partial(write, {}), label, where)


def _find_tie(image: bytes, sql: str, run: Runner) -> tuple[list[Row], list[Row]] | None:
    """Break each LIMIT's ties upwards and then downwards, and see whether the outcome differs."""
    views = Database(image).own("SELECT name, sql FROM sqlite_master WHERE type = 'view'")
    for view, text in [(None, sql), *views]:

        def outcome(variant: str, view: str | None = view) -> list[Row] | None:
            database = Database(image)
            try:
                if view is None:
                    return run(database, variant)
                database.own(f"DROP VIEW {lexer.quote(view)}")
                database.run_script(variant, SEED)
                return run(database, sql)
            except SQLError:
                return None

        for order_by in _tie_breakers(text):
            # Only SQLite knows how many columns a `*` has, so add positions until it objects.
            terms: list[str] = []
            while len(terms) < 200 and _compiles(image, order_by([*terms, str(len(terms) + 1)])):
                terms.append(str(len(terms) + 1))
            up, down = (
                outcome(order_by([f"{term} {way}" for term in terms or ["rowid"]]))
                for way in ("ASC", "DESC")
            )
            if up is not None and down is not None and not same_rows(up, down):
                return [r for r in up if r not in down] or up, [
                    r for r in down if r not in up
                ] or down
    return None


def _compiles(image: bytes, sql: str) -> bool:
    if lexer.verb(sql) == "create view":
        sql = sql[next(token for token in lexer.tokens(sql) if token.word == "as").start + 2 :]
    try:
        Database(image).access(sql)
    except SQLError:
        return False
    return True


def _tie_breakers(sql: str) -> Iterator[Callable[[list[str]], str]]:
    """For each LIMIT, a function that gives the statement with further ORDER BY terms there."""
    ordered = [False]
    for token in lexer.tokens(sql):
        if token.text == "(":
            ordered.append(False)
        elif token.text == ")" and len(ordered) > 1:
            ordered.pop()
        elif token.word == "order":
            ordered[-1] = True
        elif token.word == "limit":
            head = sql[: token.start] + (", " if ordered[-1] else " ORDER BY ")
            yield partial(_join, head, sql[token.start :])


def _join(head: str, tail: str, terms: list[str]) -> str:
    return f"{head}{', '.join(terms)} {tail}"
