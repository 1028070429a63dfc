"""Finds a LIMIT that cuts a tie, by breaking the tie both ways."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from fqg_gen.challenge.model import QueryCheck, StateCheck
from fqg_gen.challenge.problems import Where, brief
from fqg_gen.env import lexer
from fqg_gen.env.arguments import Mistake
from fqg_gen.env.compare import same_rows
from fqg_gen.env.database import Database, Row, SQLError, seed_image
from fqg_gen.env.guard import SEED
from fqg_gen.env.play import Play
from fqg_gen.env.tools import check_args
from fqg_gen.gates.computed import database_of, results_named
from fqg_gen.gates.subject import Subject
from fqg_gen.gates.verdict import GateReport

# Runs a statement on a database, and returns all that it gave and did.
Runner = Callable[[Database, str], list[Row]]


def may_limit(sql: str) -> bool:
    return re.search(r"limit(?<![a-z_]limit)\b", sql.lower()) is not None


def check_limits(subject: Subject, report: GateReport) -> None:
    in_views = any(map(may_limit, subject.seed.views.values()))

    def suspect(*statements: str) -> bool:
        return in_views or any(map(may_limit, statements))

    def probe(database: Database, sql: str, run: Runner, label: str, where: Where) -> None:
        tie = suspect(sql) and _find_tie(database, sql, run)
        if tie:
            report.reject(
                f"{label} {tie}. Order by a column that breaks the tie, or change the data.",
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
            for sql in filter(may_limit, step.computed.values()):
                probe(database_of(results_named(sql, play.moves)), sql, query, label, where)
            tool = subject.tools.get(step.tool)
            if tool and not tool.builtin and suspect(*tool.statements):
                database = Database(play.database.image())
                args = step.args
                with suppress(Mistake):  # `replay` reports a call that fails.
                    args = check_args(tool, args, subject.challenge)
                for sql in tool.statements:
                    run = partial(write, args)
                    at = ("tools", subject.challenge.tools.index(tool), "sql")
                    probe(database, sql, run, f"The tool {tool.name}, as the path calls it,", at)
                    with suppress(SQLError):  # A deferred foreign key needs the later statements.
                        database.transact([sql], args)
            text = step.args.get("query", step.args.get("sql"))
            if (not tool or tool.builtin) and isinstance(text, str):
                probe(play.database, text, query, label, where)
            play.take(step)
        for index, criterion in enumerate(subject.challenge.rubric):
            label, where = f"The criterion {criterion.id}", ("rubric", index)
            if isinstance(criterion, StateCheck):
                probe(play.database, criterion.sql, query, label, where)
            elif isinstance(criterion, QueryCheck):
                for holdout in ("", *criterion.holdouts):
                    image = seed_image(subject.challenge.seed_sql, holdout)
                    probe(Database(image, borrow=True), criterion.reference, query, label, where)
                    for _, sql in lexer.statements(holdout):
                        database = Database(subject.seed.image, borrow=True)
                        probe(database, sql, partial(write, {}), label, where)


def _find_tie(original: Database, sql: str, run: Runner) -> str | None:
    """Break each LIMIT's ties upwards and then downwards, and see whether the outcome differs."""
    image = original.image()
    views = original.own("SELECT name, sql FROM sqlite_master WHERE type = 'view'")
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
            for position in map(str, range(1, 201)):
                if not _compiles(original, order_by([*terms, position])):
                    break
                terms.append(position)
            up, down = (
                outcome(order_by([f"{term} {way}" for term in terms or ["rowid"]]))
                for way in ("ASC", "DESC")
            )
            if up is not None and down is not None and not same_rows(up, down):
                ours = [row for row in up if row not in down] or up
                theirs = [row for row in down if row not in up] or down
                place = f"reads the view {view}, which has" if view else "has"
                return (
                    f"{place} a LIMIT that drops rows, and no ORDER BY decides which: it can as "
                    f"well give {brief(ours)} as {brief(theirs)}"
                )
    return None


def _compiles(database: Database, sql: str) -> bool:
    if lexer.verb(sql) == "create view":
        sql = sql[next(token for token in lexer.tokens(sql) if token.word == "as").start + 2 :]
    try:
        database.access(sql)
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
