"""What each criterion of a rubric means: how it is graded, explained and put into words."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any, Generic, TypeVar

from fqg_gen.challenge import model
from fqg_gen.challenge.problems import brief
from fqg_gen.english import counted
from fqg_gen.env import fixes
from fqg_gen.env.compare import same_answer, same_rows, squeeze
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.desk import DECIDE
from fqg_gen.env.generated_keys import surplus
from fqg_gen.env.judge import judge_calls
from fqg_gen.env.mentions import holds
from fqg_gen.env.tables import MONEY, Change, Snapshot, build_seed
from fqg_gen.memory import cached

C = TypeVar("C", bound=model.Criterion)
R = TypeVar("R", bound=model.AnswerCheck | model.DiagnosisCheck | model.QueryCheck)


@dataclass(frozen=True)
class Outcome:
    """What an episode came to."""

    database: Database
    allowed: Callable[[], Snapshot]  # The data that the optimal path leaves.
    repeated: Callable[[], Snapshot]  # What it leaves if its writes are made twice.
    submitted: dict[str, Any]
    succeeded: set[str]
    shown: list[tuple[Mapping[str, Any], list[dict[str, Any]]]]  # Arguments, and their rows.
    cost: float
    reasons: list[bool]
    calls: list[tuple[str, Any, bool]]  # Each tool, its arguments, and whether the call worked.

    def has_seen(self, value: Any) -> bool:
        """Whether a result showed the value, other than by repeating an argument of its call."""
        # Most values are a whole cell, which is far quicker to find than a part of one.
        equal = ((a, [cells[cells.index(value)]]) for a, cells in self._cells if value in cells)
        return any(
            holds(cells, value) and not holds(args, value)
            for args, cells in chain(equal, self._cells)
        )

    @cached_property
    def _cells(self) -> list[tuple[Mapping[str, Any], list[Any]]]:
        return [(args, [c for row in rows for c in row.values()]) for args, rows in self.shown]


class Grader(Generic[C]):
    """One criterion of one challenge."""

    def __init__(self, check: C, challenge: model.Challenge) -> None:
        self.check, self.challenge = check, challenge

    def credit(self, outcome: Outcome) -> float:
        """From 0 to 1."""
        raise NotImplementedError

    def pays(self, credits: Mapping[str, float]) -> bool:
        """Whether its credit counts in an episode that is not solved, given all the credits."""
        return getattr(self.check, "required", False)

    def demand(self) -> tuple[str, str]:
        """What it asks for, in a reviewer's words, and the SQL that goes with it, if any."""
        raise NotImplementedError

    def evidence(self, outcome: Outcome) -> str:
        """Why a path fell short, for its author. May raise `SQLError`."""
        return ""

    def instead(self, outcome: Outcome) -> list[str]:
        """What a play that missed came to, in words that are equal when the outcomes are."""
        return []

    def is_unearned(self, outcome: Outcome) -> bool:
        """Whether what was submitted is right, and the play has not seen what it rests on."""
        return False

    def submit_params(self) -> dict[str, Any]:
        """The arguments that it adds to `submit`, as JSON Schemas."""
        return {}


class _OnManner(Grader[C]):
    """It judges how the work was done, and so pays only in a solved episode."""

    def pays(self, credits: Mapping[str, float]) -> bool:
        return False


class _OnReport(Grader[R]):
    """It judges what was submitted, which counts only if the play has seen what that rests on."""

    def rightness(self, outcome: Outcome) -> float:
        raise NotImplementedError

    def unseen(self, outcome: Outcome) -> list[Any]:
        return [value for value in self.check.rests_on if not outcome.has_seen(value)]

    def credit(self, outcome: Outcome) -> float:
        credit = self.rightness(outcome)
        return 0 if credit and self.unseen(outcome) else credit

    def is_unearned(self, outcome: Outcome) -> bool:
        return self.rightness(outcome) == 1 and bool(self.unseen(outcome))

    def evidence(self, outcome: Outcome) -> str:
        unseen = self.unseen(outcome)
        return f"no result shows {brief(unseen[0])}, on which it rests" if unseen else ""

    def condition(self) -> str:
        grounds = ", ".join(brief(value, 40) for value in self.check.rests_on[:6])
        return (
            grounds and f", once {grounds}{' and more' * (len(self.check.rests_on) > 6)} was seen"
        )


class _State(Grader[model.StateCheck]):
    def credit(self, outcome: Outcome) -> float:
        check = self.check
        try:
            rows = outcome.database.query(check.sql).rows
            return same_rows(rows, check.expect, check.tolerance) and not self._unsaid(outcome)
        except SQLError:
            # The agent's data can make a sound query fail; one that cannot compile raises.
            for sql in filter(None, (check.sql, check.mentions_sql)):
                outcome.database.access(sql)
            return 0

    def demand(self) -> tuple[str, str]:
        words, sql = f"Afterwards this gives {brief(self.check.expect, 300)}", self.check.sql
        if texts := self.check.mentions_sql:
            return f"{words}, and each text of the second query mentions its row", f"{sql}; {texts}"
        return words, sql

    def evidence(self, outcome: Outcome) -> str:
        rows = [list(row) for row in outcome.database.query(self.check.sql).rows]
        if same_rows(rows, self.check.expect, self.check.tolerance):
            return self._unsaid(outcome)
        return f"its query gives {brief(rows)}, and it expects {brief(self.check.expect)}"

    def _unsaid(self, outcome: Outcome) -> str:
        if not self.check.mentions_sql:
            return ""
        rows = outcome.database.query(self.check.mentions_sql).rows
        for text, *values in rows:
            if missing := [v for v in values if v is not None and not holds(text, v)]:
                return f"the text {brief(text)} does not mention {brief(missing[0])}"
        return "" if rows else "its mentions_sql finds no text"

    def instead(self, outcome: Outcome) -> list[str]:
        return [_changes_made(self.challenge, outcome)]


class _Answer(_OnReport[model.AnswerCheck]):
    def rightness(self, outcome: Outcome) -> float:
        check, given = self.check, outcome.submitted.get("answer")
        options: dict[str, Any] = {"ordered": check.ordered, "is_code": self._is_code}
        return same_answer(given, check.expect, check.tolerance, **options)

    def unseen(self, outcome: Outcome) -> list[Any]:
        """Another route may show the answer itself, and none of what the path works it out from."""
        unseen, expect = super().unseen(outcome), self.check.expect
        items = expect if isinstance(expect, list) else [expect]
        return [] if unseen and items and all(map(outcome.has_seen, items)) else unseen

    def pays(self, credits: Mapping[str, float]) -> bool:
        writes = self.challenge.criteria(model.StateCheck) if self.check.after_writes else []
        return super().pays(credits) and all(credits[c.id] == 1 for c in writes if c.required)

    def demand(self) -> tuple[str, str]:
        words = (
            f"The answer is {brief(self.check.expect, 300)}{' in this order' * self.check.ordered}"
        )
        return (
            words + self.condition() + ". It pays only with the writes" * self.check.after_writes,
            "",
        )

    def evidence(self, outcome: Outcome) -> str:
        if self.rightness(outcome):
            return super().evidence(outcome)
        answer = brief(outcome.submitted.get("answer"))
        return f"it submits {answer}, and the criterion expects {brief(self.check.expect)}"

    def _is_code(self, text: str) -> bool:
        """Whether 3.10 is a version, and not an amount that 3.1 spells just as well."""
        optimal = self.challenge.path("optimal")
        joined = optimal is not None and "||" in optimal.steps[-1].computed.get("answer", "")
        return joined or _is_stored_as_code(self.challenge.seed_sql, text)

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


class _Diagnosis(_OnReport[model.DiagnosisCheck]):
    def rightness(self, outcome: Outcome) -> float:
        said, check = outcome.submitted, self.check
        cause = _label(said.get("cause", "")) == _label(check.cause)
        location = squeeze(said.get("location", "")) in map(squeeze, check.locations)
        return 1 if cause and location else 0.6 if cause else 0.3 if location else 0

    def demand(self) -> tuple[str, str]:
        where = " or ".join(self.check.locations)
        return f"The cause is {self.check.cause}, at {where}{self.condition()}", ""

    def instead(self, outcome: Outcome) -> list[str]:
        return [f"{n}: {_cell(outcome.submitted.get(n, 'none'))}" for n in ("cause", "location")]

    def submit_params(self) -> dict[str, Any]:
        location = "One column at the root of the fault, as table.column."
        return {
            "cause": {"type": "string", "enum": list(self.check.choices)},
            "location": {"type": "string", "description": location},
        }


class _Query(_OnReport[model.QueryCheck]):
    def rightness(self, outcome: Outcome) -> float:
        sql = outcome.submitted.get("sql")
        return sql is not None and fixes.passes(sql, self.check, self.challenge.seed_sql)

    def demand(self) -> tuple[str, str]:
        holdouts = counted(len(self.check.holdouts), "holdout")
        words = f"The fix agrees with this on the seed and {holdouts}{self.condition()}"
        return words, self.check.reference

    def evidence(self, outcome: Outcome) -> str:
        if "sql" not in outcome.submitted or self.rightness(outcome):
            return super().evidence(outcome)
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


class _Cases(Grader[model.CasesCheck]):
    def credit(self, outcome: Outcome) -> float:
        return judge_calls(self.challenge, outcome.calls).credit

    def demand(self) -> tuple[str, str]:
        return (
            "Each case gets its right outcome, after the reads and questions that it rests on",
            "",
        )

    def evidence(self, outcome: Outcome) -> str:
        return "; ".join(judge_calls(self.challenge, outcome.calls).lines()[:3])

    def instead(self, outcome: Outcome) -> list[str]:
        said = [
            f"decided: {_bag(args.values())}"
            for tool, args, ok in outcome.calls
            if ok and tool == DECIDE
        ]
        return [*sorted(said), _changes_made(self.challenge, outcome)]


class _Efficiency(_OnManner[model.EfficiencyCheck]):
    def credit(self, outcome: Outcome) -> float:
        costs = {tool.name: tool.cost for tool in self.challenge.tools}
        optimal = self.challenge.path("optimal")
        least = round(sum(costs.get(step.tool, 0) for step in optimal.steps), 9) if optimal else 0
        return min(1, least / outcome.cost) if outcome.cost else 1

    def demand(self) -> tuple[str, str]:
        return "It costs no more than the optimal path", ""


class _Called(_OnManner[model.CalledCheck]):
    def credit(self, outcome: Outcome) -> float:
        return len(outcome.succeeded.intersection(self.check.tools)) / len(set(self.check.tools))

    def demand(self) -> tuple[str, str]:
        return f"It calls {', '.join(self.check.tools)}", ""


class _Reasoning(_OnManner[model.ReasoningCheck]):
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
        if not outcome.database.changed:
            return []
        seed, check = build_seed(self.challenge.seed_sql), self.check
        data, allowed = seed.snapshot(outcome.database), outcome.allowed()
        if data == allowed:
            return []
        return surplus(seed, data, allowed, outcome.repeated, check.ignore, check.tolerance)


# By a criterion's `check`. The arguments of `submit` come in this order.
GRADERS: dict[str, type[Grader[Any]]] = {
    "state": _State,
    "answer": _Answer,
    "diagnosis": _Diagnosis,
    "query": _Query,
    "cases": _Cases,
    "efficiency": _Efficiency,
    "called": _Called,
    "reasoning": _Reasoning,
    "no_side_effects": _NoSideEffects,
}


def grader(criterion: C, challenge: model.Challenge) -> Grader[C]:
    return GRADERS[criterion.check](criterion, challenge)


@cached(256)
def _is_stored_as_code(seed_sql: str, text: str) -> bool:
    """In a text cell, unless that is an amount which no other cell spells differently."""
    seed = build_seed(seed_sql)
    for table in seed.tables.values():
        for name, cells in zip(
            table.columns, zip(*seed.rows[table.name], strict=True), strict=False
        ):
            texts = {cell for cell in cells if isinstance(cell, str)}
            if any(re.search(rf"(?<![0-9.]){re.escape(text)}(?![0-9])", cell) for cell in texts):
                rival = any(cell != text and same_answer(cell, text) for cell in texts)
                if rival or not MONEY.search(name):
                    return True
    return False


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
