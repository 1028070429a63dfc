"""What each criterion of a rubric means: how it is graded, explained and put into words."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from fqg_gen.challenge import model
from fqg_gen.challenge.problems import brief
from fqg_gen.english import counted
from fqg_gen.env import fixes
from fqg_gen.env.compare import same_answer, same_row, same_rows, squeeze, unmatched
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.tables import Change, Snapshot, build_seed

C = TypeVar("C", bound=model.Criterion)


@dataclass(frozen=True)
class Outcome:
    """What an episode came to."""

    database: Database
    data: Snapshot
    allowed: Snapshot  # The data that the optimal path leaves.
    submitted: dict[str, Any]
    succeeded: set[str]
    cost: float
    reasons: list[bool]


class Grader(Generic[C]):
    """One criterion of one challenge."""

    on_manner: ClassVar[bool] = False
    """It judges how the work was done, and so pays only in a solved episode."""

    def __init__(self, check: C, challenge: model.Challenge) -> None:
        self.check, self.challenge = check, challenge

    def credit(self, outcome: Outcome) -> float:
        """From 0 to 1."""
        raise NotImplementedError

    def demand(self) -> tuple[str, str]:
        """What it asks for, in a reviewer's words, and the SQL that goes with it, if any."""
        raise NotImplementedError

    def evidence(self, outcome: Outcome) -> str:
        """Why a path fell short, for its author. May raise `SQLError`."""
        return ""

    def instead(self, outcome: Outcome) -> list[str]:
        """What a play that missed came to, in words that are equal when the outcomes are."""
        return []

    def submit_params(self) -> dict[str, Any]:
        """The arguments that it adds to `submit`, as JSON Schemas."""
        return {}


class _State(Grader[model.StateCheck]):
    def credit(self, outcome: Outcome) -> float:
        try:
            rows = outcome.database.query(self.check.sql).rows
        except SQLError:
            # The agent's data can make a sound query fail; one that cannot compile raises.
            outcome.database.access(self.check.sql)
            return 0
        return same_rows(rows, self.check.expect, self.check.tolerance)

    def demand(self) -> tuple[str, str]:
        return f"Afterwards this gives {brief(self.check.expect, 300)}", self.check.sql

    def evidence(self, outcome: Outcome) -> str:
        rows = [list(row) for row in outcome.database.query(self.check.sql).rows]
        return f"its query gives {brief(rows)}, and it expects {brief(self.check.expect)}"

    def instead(self, outcome: Outcome) -> list[str]:
        return [_changes_made(self.challenge, outcome)]


class _Answer(Grader[model.AnswerCheck]):
    def credit(self, outcome: Outcome) -> float:
        return same_answer(outcome.submitted.get("answer"), self.check.expect, self.check.tolerance)

    def demand(self) -> tuple[str, str]:
        return f"The answer is {brief(self.check.expect, 300)}", ""

    def evidence(self, outcome: Outcome) -> str:
        answer = brief(outcome.submitted.get("answer"))
        return f"it submits {answer}, and the criterion expects {brief(self.check.expect)}"

    def instead(self, outcome: Outcome) -> list[str]:
        answer = outcome.submitted.get("answer", [])
        return [f"answer: {_bag(answer if isinstance(answer, list) else [answer]) or 'none'}"]

    def submit_params(self) -> dict[str, Any]:
        single = [{"type": "string"}, {"type": "number"}]
        return {
            "answer": {
                "anyOf": [*single, {"type": "array", "items": {"anyOf": single}}],
                "description": "The value asked for and nothing else, or a list if several are.",
            }
        }


class _Diagnosis(Grader[model.DiagnosisCheck]):
    def credit(self, outcome: Outcome) -> float:
        said, check = outcome.submitted, self.check
        cause = _label(said.get("cause", "")) == _label(check.cause)
        location = squeeze(said.get("location", "")) in map(squeeze, check.locations)
        return 1 if cause and location else 0.6 if cause else 0.3 if location else 0

    def demand(self) -> tuple[str, str]:
        return f"The cause is {self.check.cause}, at {' or '.join(self.check.locations)}", ""

    def instead(self, outcome: Outcome) -> list[str]:
        return [f"{n}: {_cell(outcome.submitted.get(n, 'none'))}" for n in ("cause", "location")]

    def submit_params(self) -> dict[str, Any]:
        location = "One column at the root of the fault, as table.column."
        return {
            "cause": {"type": "string", "enum": list(self.check.choices)},
            "location": {"type": "string", "description": location},
        }


class _Query(Grader[model.QueryCheck]):
    def credit(self, outcome: Outcome) -> float:
        sql = outcome.submitted.get("sql")
        return sql is not None and fixes.passes(sql, self.check, self.challenge.seed_sql)

    def demand(self) -> tuple[str, str]:
        holdouts = counted(len(self.check.holdouts), "holdout")
        return f"The fix agrees with this on the seed and {holdouts}", self.check.reference

    def evidence(self, outcome: Outcome) -> str:
        if "sql" not in outcome.submitted:
            return ""
        got = fixes.results(outcome.submitted["sql"], self.check, self.challenge.seed_sql)
        want = fixes.expected_results(self.check, self.challenge.seed_sql)
        at = next((i for i, rows in enumerate(got) if set(rows) != set(want[i])), 0)
        return (
            f"on {f'holdout {at}' if at else 'the seed'} its query gives {brief(got[at])}, and "
            f"the reference gives {brief(want[at])}"
        )

    def instead(self, outcome: Outcome) -> list[str]:
        database = Database(build_seed(self.challenge.seed_sql).image)
        try:
            rows = database.query(outcome.submitted.get("sql", "")).rows
        except SQLError as error:
            return [f"a query that fails: {error}"]
        return [
            f"a query that gives: {' '.join(sorted(f'({_bag(r)})' for r in rows)) or 'no rows'}"
        ]

    def submit_params(self) -> dict[str, Any]:
        return {"sql": {"type": "string", "description": "The corrected SQLite query."}}


class _Efficiency(Grader[model.EfficiencyCheck]):
    on_manner = True

    def credit(self, outcome: Outcome) -> float:
        costs = {tool.name: tool.cost for tool in self.challenge.tools}
        optimal = self.challenge.path("optimal")
        least = round(sum(costs.get(step.tool, 0) for step in optimal.steps), 9) if optimal else 0
        return min(1, least / outcome.cost) if outcome.cost else 1

    def demand(self) -> tuple[str, str]:
        return "It costs no more than the optimal path", ""


class _Called(Grader[model.CalledCheck]):
    on_manner = True

    def credit(self, outcome: Outcome) -> float:
        return len(outcome.succeeded.intersection(self.check.tools)) / len(set(self.check.tools))

    def demand(self) -> tuple[str, str]:
        return f"It calls {', '.join(self.check.tools)}", ""


class _Reasoning(Grader[model.ReasoningCheck]):
    on_manner = True

    def credit(self, outcome: Outcome) -> float:
        return sum(outcome.reasons) / max(len(outcome.reasons), 1)

    def demand(self) -> tuple[str, str]:
        return "Every call gives a reason", ""


class _NoSideEffects(Grader[model.NoSideEffects]):
    def credit(self, outcome: Outcome) -> float:
        return not self._side_effects(outcome)

    def demand(self) -> tuple[str, str]:
        ignored = f", leaving aside {', '.join(self.check.ignore)}" if self.check.ignore else ""
        return f"Nothing else changes{ignored}", ""

    def evidence(self, outcome: Outcome) -> str:
        change = self._side_effects(outcome)[0]
        cells = brief(dict(zip(change.columns, change.values, strict=True)))
        return f"the optimal path makes no {change.action} of {cells} in {change.table}"

    def instead(self, outcome: Outcome) -> list[str]:
        return [_changes_made(self.challenge, outcome)]

    def _side_effects(self, outcome: Outcome) -> list[Change]:
        differing = [name for name, rows in outcome.data.items() if rows != outcome.allowed[name]]
        if not differing:
            return []
        seed = build_seed(self.challenge.seed_sql)
        made, allowed = (
            Counter(seed.changes({name: data[name] for name in differing}, self.check.ignore))
            for data in (outcome.data, outcome.allowed)
        )
        return unmatched(
            (made - allowed).elements(),
            (allowed - made).elements(),
            lambda a, b: a[:3] == b[:3] and same_row(a.values, b.values, self.check.tolerance),
        )


# By a criterion's `check`. The arguments of `submit` come in this order.
GRADERS: dict[str, type[Grader[Any]]] = {
    "state": _State,
    "answer": _Answer,
    "diagnosis": _Diagnosis,
    "query": _Query,
    "efficiency": _Efficiency,
    "called": _Called,
    "reasoning": _Reasoning,
    "no_side_effects": _NoSideEffects,
}


def grader(criterion: C, challenge: model.Challenge) -> Grader[C]:
    return GRADERS[criterion.check](criterion, challenge)


def _changes_made(challenge: model.Challenge, outcome: Outcome) -> str:
    ignored = [name for check in challenge.criteria(model.NoSideEffects) for name in check.ignore]
    seed = build_seed(challenge.seed_sql)
    said = sorted(
        f"{c.action} {c.table}({', '.join(c.columns)}): {', '.join(map(_cell, c.values))}"
        for c in seed.changes(seed.snapshot(outcome.database), ignored)
    )
    return "; ".join(said) or "no change to the data"


def _label(text: str) -> str:
    return squeeze(text.replace("_", " "))


def _bag(cells: Iterable[Any]) -> str:
    return ", ".join(sorted(map(_cell, cells)))


def _cell(value: Any) -> str:
    """84.5, "84.50" and 84.500000001 are spelt alike, as are "Late" and "late"."""
    try:
        return f"{float(value):.6f}".rstrip("0").removesuffix(".")
    except (TypeError, ValueError):
        return " ".join(str(value).casefold().split())
