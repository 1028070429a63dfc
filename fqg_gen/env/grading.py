"""Turns what happened in an episode into credits and a score."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from fqg_gen.challenge.model import (
    AnswerCheck,
    CalledCheck,
    Challenge,
    Criterion,
    DiagnosisCheck,
    EfficiencyCheck,
    NoSideEffects,
    QueryCheck,
    ReasoningCheck,
    StateCheck,
)
from fqg_gen.env.compare import (
    fitting_columns,
    same_answer,
    same_results,
    same_row,
    same_rows,
    squeeze,
    unmatched,
)
from fqg_gen.env.database import Database, Row, SQLError, seed_image
from fqg_gen.env.tables import Change, Snapshot, build_seed
from fqg_gen.memory import cached


@dataclass(frozen=True)
class Grade:
    solved: bool
    score: float
    credits: dict[str, float]
    """Each criterion's credit from 0 to 1, by id, whether or not it paid."""


@dataclass(frozen=True)
class Outcome:
    database: Database
    data: Snapshot
    allowed: Snapshot  # The data that the optimal path leaves.
    submitted: dict[str, Any]
    succeeded: set[str]
    cost: float
    reasons: list[bool]


def grade(challenge: Challenge, outcome: Outcome) -> Grade:
    rubric = challenge.rubric
    return weigh(rubric, {c.id: float(_credit(c, challenge, outcome)) for c in rubric})


def weigh(rubric: list[Criterion], credits: dict[str, float]) -> Grade:
    if not all(credits[c.id] for c in rubric if c.check == "no_side_effects"):
        return Grade(False, 0.0, credits)
    weighted = [c for c in rubric if c.check != "no_side_effects"]
    solved = all(credits[c.id] == 1 for c in weighted if c.required)
    manner = ("efficiency", "called", "reasoning")
    paying = [c for c in weighted if solved or (c.required and c.check not in manner)]
    total = sum(c.weight for c in weighted)
    score = sum(c.weight * credits[c.id] for c in paying) / total if total else float(solved)
    return Grade(solved, round(score, 9), credits)


def _credit(criterion: Criterion, challenge: Challenge, outcome: Outcome) -> float:
    submitted = outcome.submitted
    match criterion:
        case StateCheck():
            try:
                rows = outcome.database.query(criterion.sql).rows
            except SQLError:
                # The agent's data can make a sound query fail; one that cannot compile raises.
                outcome.database.access(criterion.sql)
                return 0
            return same_rows(rows, criterion.expect, criterion.tolerance)
        case AnswerCheck():
            return same_answer(submitted.get("answer"), criterion.expect, criterion.tolerance)
        case DiagnosisCheck():
            cause = _label(submitted.get("cause", "")) == _label(criterion.cause)
            location = squeeze(submitted.get("location", "")) in map(squeeze, criterion.locations)
            return 1 if cause and location else 0.6 if cause else 0.3 if location else 0
        case QueryCheck():
            return "sql" in submitted and passes(submitted["sql"], criterion, challenge.seed_sql)
        case EfficiencyCheck():
            return min(1, optimal_cost(challenge) / outcome.cost) if outcome.cost else 1
        case CalledCheck():
            return len(outcome.succeeded.intersection(criterion.tools)) / len(set(criterion.tools))
        case ReasoningCheck():
            return sum(outcome.reasons) / max(len(outcome.reasons), 1)
        case NoSideEffects():
            return not side_effects(criterion, challenge, outcome)


def _label(text: str) -> str:
    return squeeze(text.replace("_", " "))


def optimal_cost(challenge: Challenge) -> float:
    costs = {tool.name: tool.cost for tool in challenge.tools}
    optimal = challenge.path("optimal")
    return round(sum(costs.get(step.tool, 0) for step in optimal.steps), 9) if optimal else 0


def side_effects(criterion: NoSideEffects, challenge: Challenge, outcome: Outcome) -> list[Change]:
    differing = [name for name, rows in outcome.data.items() if rows != outcome.allowed[name]]
    if not differing:
        return []
    seed = build_seed(challenge.seed_sql)
    made, allowed = (
        Counter(seed.changes({name: data[name] for name in differing}, criterion.ignore))
        for data in (outcome.data, outcome.allowed)
    )
    return unmatched(
        (made - allowed).elements(),
        (allowed - made).elements(),
        lambda a, b: a[:3] == b[:3] and same_row(a.values, b.values, criterion.tolerance),
    )


def _rows(sql: str, seed_sql: str, holdout: str) -> list[Row]:
    return Database(seed_image(seed_sql, holdout), borrow=True).query(sql).rows


_reference_rows = cached(256)(_rows)


def results(sql: str, criterion: QueryCheck, seed_sql: str) -> list[list[Row]]:
    """A query's rows on the seed, then on each holdout."""
    return [_rows(sql, seed_sql, holdout) for holdout in ("", *criterion.holdouts)]


def expected_results(criterion: QueryCheck, seed_sql: str) -> list[list[Row]]:
    return [_reference_rows(criterion.reference, seed_sql, h) for h in ("", *criterion.holdouts)]


def passes(sql: str, criterion: QueryCheck, seed_sql: str) -> bool:
    expected = expected_results(criterion, seed_sql)
    got: list[list[Row]] = []
    for holdout, right in zip(("", *criterion.holdouts), expected, strict=True):
        try:
            got.append(_rows(sql, seed_sql, holdout))
        except SQLError:
            return False
        if fitting_columns(got[-1], right, criterion.tolerance) is None:
            return False  # Most wrong queries end here, before the other holdouts are run.
    return same_results(got, expected, criterion.tolerance)
