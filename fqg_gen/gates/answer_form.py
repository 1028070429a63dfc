"""Finds a rounding or an order on which the rubric and the prompt are not agreed.

Both are found by their words, in English and some other languages, so neither search is complete.
"""

import re
from collections.abc import Iterator
from typing import Any

from fqg_gen.challenge.model import SUBMIT, TOLERANCE, AnswerCheck, Param
from fqg_gen.challenge.problems import brief
from fqg_gen.env import lexer
from fqg_gen.env.compare import same_answer
from fqg_gen.env.database import Rows, SQLError
from fqg_gen.env.nesting import all_params, names, places
from fqg_gen.env.play import Move
from fqg_gen.gates.computed import database_of, gathered, results_named
from fqg_gen.gates.subject import Subject
from fqg_gen.gates.verdict import GateReport

_ROUNDING = re.compile(
    r"(?i)\bround|nearest|decimal|\bd\.?p\b|\b(to the|whole|full|exact) (\w+ )?(cents?|penn|pence"
    r"|number|percent|dollar|euro|pound|day|hour|minute|unit)|truncat|\b0[.,]0*1\b"
    r"|rund|nachkomma|dezimal|arrond|décimal|redonde|arredond|arrotond|afrond|afgerond|округл"
    r"|四捨五入|四舍五入|小数|切り[捨上]|반올림|소수"
)
_RANKING = re.compile(
    r"(?i)\brank|\bsorted\b|\bsort (them|it|by)"
    r"|\bin (\w+ical |date |time |reverse )?order( of\b|[.,;:?])"
    r"|\bin the (same )?order (in which|that|they|of)\b"
    r"|ascending|descending|alphabetically|chronologically|\bordered (by|from) (the )?"
    r"(most|least|\w+est|date|size|price|name)|\b(most|least|\w{3,}est) (\w+ )?(first\b|to (the )?"
    r"(most|least|\w{3,}est)\b)"
    r"|\b(best|worst) (\w+ )?first\b|\bfrom (best|worst|high|low|a to z|z to a)\b"
    r"|\border (them|it|these) by|\bin sequence"
    r"|\b(start|beginn)ing with the (most|least|\w{3,}est|best|worst)"
    r"|sortiert|reihenfolge|[aue][fb]steigend|trié|classé|croissant|ordenad"
    r"|順に|順で|排序|순서|по (убыванию|возрастанию)"
)
_ANY_ORDER = re.compile(
    r"(?i)\b(any|whatever|no particular) order|order (does not|doesn.t) matter|beliebiger reihen"
    r"|reihenfolge (ist )?egal|cualquier orden|順不同"
)
_MOST_PLACES = 4


def asks_for_order(text: str) -> bool:
    return bool(_RANKING.search(text)) and not _ANY_ORDER.search(text)


def check_order(subject: Subject, report: GateReport) -> None:
    prompt = subject.challenge.prompt
    for index, check in enumerate(subject.challenge.rubric):
        if (
            not isinstance(check, AnswerCheck)
            or check.ordered
            or not isinstance(check.expect, list)
        ):
            continue
        if len(set(check.expect)) > 1 and asks_for_order(prompt):
            report.reject_or_warn(
                "The prompt seems to ask for a list in some order, but any order passes. Mark the "
                "answer ordered: true, or say in the prompt that any order will do.",
                ("rubric", index),
            )


def check_rounding(subject: Subject, report: GateReport) -> None:
    challenge, played = subject.challenge, subject.judged[0]
    tools = [subject.tools[step.tool] for step in played.path.steps if step.tool != SUBMIT]
    told = [challenge.prompt, *(tool.description for tool in tools)]
    told += [param.description for tool in tools for _, param in all_params(tool.params)]
    told += [c for move in played.moves for row in move.result.rows for c in row.values()]
    if any(isinstance(text, str) and _ROUNDING.search(text) for text in told):
        return
    for index, move in enumerate(played.moves):
        answers = challenge.criteria(AnswerCheck) if move.step.tool == SUBMIT else []
        tolerance = min((check.tolerance for check in answers), default=TOLERANCE)
        for name, sql in move.step.computed.items():
            tool = subject.tools.get(move.step.tool)
            param = tool.params.get(name) if tool else None
            for item, exact in _figures(sql, played.moves[:index], move.step.args[name], param):
                endless = (
                    isinstance(item, float) and abs(round(item, _MOST_PLACES) - item) > tolerance
                )
                if endless or not any(same_answer(value, item, tolerance) for value in exact):
                    report.reject_or_warn(
                        f"{played.label(index)} gives {name} as {brief(item)}, from "
                        f"{brief(exact[0] if len(exact) == 1 else exact)}, and nothing tells the "
                        'agent how to round. Say so in the prompt, as in "rounded to 0.01".',
                        played.where(index, "computed", name),
                    )
                    break


def _figures(
    sql: str, earlier: list[Move], given: Any, param: Param | None
) -> Iterator[tuple[Any, list[Any]]]:
    """Each number of an argument, with what its query gives for that field if nothing rounds."""
    fields: dict[tuple[str, ...], list[Any]] = {}
    for at, item in places(given):
        fields.setdefault(names(at), []).append(item)
    for field, items in fields.items():
        found = _unrounded(sql, earlier, items)
        exact = [cell for row in found.rows for cell in row]
        if param and param.type in ("array", "object"):
            whole = (
                gathered([dict(zip(found.columns, r, strict=True))], param) for r in found.rows
            )
            exact = [cell for at, cell in places(list(whole)) if names(at) == field]
        if exact and all(isinstance(cell, int | float) for cell in exact):
            yield from ((item, exact) for item in items if item is not None)


def _unrounded(sql: str, earlier: list[Move], items: list[Any]) -> Rows:
    """What a query gives if nothing in it rounds."""

    def printf(template: Any, *args: Any) -> Any:
        is_number = len(args) == 1 and re.fullmatch(r"%[0-9]?\.[0-9]f", str(template))
        return args[0] if is_number else str(template)

    if any(isinstance(item, float) and not item.is_integer() for item in items):
        # A whole number of packs or days needs no telling. Cutting an amount to cents does.
        casts = {"integer": "REAL", "int": "REAL", "floor": " ", "ceil": " ", "ceiling": " "}
        sql = lexer.rewrite(sql, lambda token: casts.get(token.word))
    try:
        database = database_of(results_named(sql, earlier))
        for count in (1, 2):
            database.define("round", count, lambda number, *digits: number)
        for name in ("printf", "format"):
            database.define(name, -1, printf)
        return database.query(sql)
    except SQLError:
        return Rows((), [])  # `grounded` reports a query that fails.
