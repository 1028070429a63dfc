"""Says what a wrong play came to, in words that are equal when the outcomes are."""

from collections.abc import Iterable, Iterator
from typing import Any

from fqg_gen.challenge.model import (
    AnswerCheck,
    Challenge,
    DiagnosisCheck,
    NoSideEffects,
    QueryCheck,
    StateCheck,
)
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.grading import Grade, Outcome
from fqg_gen.env.play import Play
from fqg_gen.env.tables import build_seed
from fqg_gen.seeding import digest

_LONGEST = 300


def other_outcome(play: Play, grade: Grade) -> str | None:
    """Only what missed counts, and not the way there. A play that found nothing has no outcome."""
    outcome = play.outcome()
    if grade.solved or not outcome.succeeded:
        return None
    text = "; ".join(dict.fromkeys(_misses(play.challenge, outcome, grade)))
    return f"{text[:_LONGEST]}... ({digest(text)[:8]})" if len(text) > _LONGEST else text or None


def _misses(challenge: Challenge, outcome: Outcome, grade: Grade) -> Iterator[str]:
    given = outcome.submitted
    for criterion in challenge.rubric:
        if grade.credits[criterion.id] == 1:
            continue
        match criterion:
            case NoSideEffects() | StateCheck(required=True):
                yield _changes(challenge, outcome)
            case AnswerCheck(required=True):
                answer = given.get("answer", [])
                items = answer if isinstance(answer, list) else [answer]
                yield f"answer: {_bag(items) or 'none'}"
            case DiagnosisCheck(required=True):
                yield from (f"{n}: {_cell(given.get(n, 'none'))}" for n in ("cause", "location"))
            case QueryCheck(required=True):
                yield _query(challenge, given.get("sql", ""))


def _changes(challenge: Challenge, outcome: Outcome) -> str:
    ignored = [name for check in challenge.criteria(NoSideEffects) for name in check.ignore]
    seed = build_seed(challenge.seed_sql)
    changes = seed.changes(seed.snapshot(outcome.database), ignored)
    said = sorted(
        f"{c.action} {c.table}({', '.join(c.columns)}): {', '.join(map(_cell, c.values))}"
        for c in changes
    )
    return "; ".join(said) or "no change to the data"


def _query(challenge: Challenge, sql: str) -> str:
    try:
        rows = Database(build_seed(challenge.seed_sql).image).query(sql).rows
    except SQLError as error:
        return f"a query that fails: {error}"
    return f"a query that gives: {' '.join(sorted(f'({_bag(row)})' for row in rows)) or 'no rows'}"


def _bag(cells: Iterable[Any]) -> str:
    return ", ".join(sorted(map(_cell, cells)))


def _cell(value: Any) -> str:
    """84.5, "84.50" and 84.500000001 are spelt alike, as are "Late" and "late"."""
    try:
        return f"{float(value):.6f}".rstrip("0").removesuffix(".")
    except (TypeError, ValueError):
        return " ".join(str(value).casefold().split())
