"""Applies a procedure's rules to a case's facts. Leaving one out shows whether it decides."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from fqg_gen.challenge.casework import CallPlan, OutcomePlan, Procedure
from fqg_gen.challenge.model import Param, Tool
from fqg_gen.challenge.problems import brief
from fqg_gen.env.arguments import spell_call
from fqg_gen.env.compare import tidy
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.expressions import Values, evaluate, is_true, names_in

_MAX_REPEATS = 30


class Action(NamedTuple):
    tool: str
    args: dict[str, Any]


@dataclass(frozen=True, eq=False)
class Ruling:
    """One way of settling a case."""

    policy: "Policy"
    decision: str
    reason: str | None
    rule: str | None
    """The one that settles it, if any does."""
    applied: tuple[str, ...]
    values: Values

    @property
    def ground(self) -> str:
        return self.reason or self.decision

    @property
    def plan(self) -> OutcomePlan:
        return self.policy.procedure.outcomes[self.decision]

    @cached_property
    def actions(self) -> list[Action]:
        return [a for plan in self.plan.calls for a in self.policy.calls(plan, self.values)]

    @cached_property
    def answer(self) -> Any:
        return self.plan.answer and tidy(evaluate(self.plan.answer, self.values))

    @cached_property
    def result(self) -> str:
        """Equal for rulings that ask the same of the agent."""
        if not self.plan.calls:
            return repr((self.decision, self.reason, self.answer))
        calls = []
        for tool, args in self.actions:
            params = self.policy.tools[tool].params
            calls.append((tool, [p for p in args.items() if not params[p[0]].free]))
        return repr(calls)

    def in_full(self) -> str:
        calls = (spell_call(tool, args) for tool, args in self.actions)
        return f"{self}{': ' * bool(self.actions)}{', '.join(calls)}"

    def __str__(self) -> str:
        answer = "" if self.answer is None else f" with the answer {brief(self.answer, 60)}"
        return self.decision + (f" ({self.reason})" if self.reason else "") + answer


@dataclass(frozen=True)
class Policy:
    """The procedure's names must resolve. Any method may raise `SQLError`."""

    procedure: Procedure
    tools: Mapping[str, Tool]
    parameters: Values

    def facts(self, database: Database, n: int) -> Values | None:
        """With the parameters. None if the query finds no row."""
        found = database.query(self.procedure.facts_sql, {**self.parameters, "n": n})
        if len(found.rows) > 1:
            raise SQLError(f"facts_sql gives {len(found.rows)} rows for one requester, not one")
        if not found.rows:
            return None
        return dict(zip(map(str.lower, found.columns), found.rows[0], strict=True)) | {
            **self.parameters
        }

    def rulings(self, facts: Values, without: Collection[str] = ()) -> Iterator[Ruling]:
        """One for each rule that would settle the case, in order, and then that of no rule."""
        values, applied = dict(facts), list[str]()
        for name, expression in self.procedure.start.items():
            values[name] = evaluate(expression, values)
        for rule in self.procedure.rules:
            if rule.id in without or not is_true(rule.when, values):
                continue
            after = values | {name: evaluate(e, values) for name, e in rule.set.items()}
            if rule.decision is None:
                values, applied = after, [*applied, rule.id]
            else:
                after |= {"decision": rule.decision, "reason": rule.reason}
                yield Ruling(self, rule.decision, rule.reason, rule.id, (*applied, rule.id), after)
        values |= {"decision": self.procedure.otherwise, "reason": None}
        yield Ruling(self, self.procedure.otherwise, None, None, tuple(applied), values)

    def ruling(self, facts: Values, without: Collection[str] = ()) -> Ruling:
        return next(self.rulings(facts, without))

    def accepted(self, facts: Values) -> list[Ruling]:
        """The ruling, then any other ground for the same decision."""
        rulings = self.rulings(facts)
        first = next(rulings)
        if self.procedure.ranked or first.reason is None:
            return [first]
        return [first, *(r for r in rulings if r.reason and r.decision == first.decision)]

    def conceivable(self, facts: Values) -> list[Ruling]:
        """A ruling for each decision, whether or not a rule gives it. The last is no rule's."""
        *_, granted = self.rulings(facts)
        rules = {rule.decision: rule for rule in reversed(self.procedure.rules) if rule.decision}
        rules.pop(granted.decision, None)
        others = []
        for decision, rule in rules.items():
            values = {**granted.values, "decision": decision, "reason": rule.reason}
            others.append(Ruling(self, decision or "", rule.reason, rule.id, (rule.id,), values))
        return [*others, granted]

    def decided_by(self, facts: Values) -> list[str]:
        accepted = self.accepted(facts)
        right = {ruling.result for ruling in accepted}
        return [id for id in accepted[0].applied if self.ruling(facts, [id]).result not in right]

    def holds(self, ruling: Ruling, facts: Values) -> bool:
        """Whether other facts give the same ground, or where there is none the same result."""
        if ruling.reason is None:
            return self.ruling(facts).result == ruling.result
        return any(other.reason == ruling.reason for other in self.rulings(facts))

    def calls(self, plan: CallPlan, values: Values) -> Iterator[Action]:
        items = _decoded(evaluate(plan.for_each, values) or "[]") if plan.for_each else [None]
        if not isinstance(items, list) or len(items) > _MAX_REPEATS:
            raise SQLError(f"for_each must give a JSON list of at most {_MAX_REPEATS} items")
        params = self.tools[plan.tool].params
        for item in items:
            flat = json.dumps(item) if isinstance(item, dict | list) else item
            own = {**values, "item": flat} if plan.for_each else values
            if is_true(plan.when, own):
                args = ((name, evaluate(e, own)) for name, e in plan.args.items())
                yield Action(plan.tool, {n: _typed(v, params[n]) for n, v in args if v is not None})


def weighed(procedure: Procedure) -> set[str]:
    """The names that its rules turn on."""
    rules = (text for rule in procedure.rules for text in (rule.when, *rule.set.values()))
    return {name for text in (*procedure.start.values(), *rules) for name in names_in(text)}


def _decoded(text: Any) -> Any:
    try:
        return json.loads(text)
    except (ValueError, TypeError, RecursionError):
        raise SQLError(f"{brief(text, 60)} is not JSON") from None


def _typed(value: Any, param: Param | None) -> Any:
    """SQL has no booleans, lists or objects."""
    if param is None or value is None:
        return value
    if param.type in ("array", "object") and isinstance(value, str):
        value = _decoded(value)
    if isinstance(value, list):
        return [_typed(item, param.items) for item in value]
    if isinstance(value, dict):
        return {name: _typed(item, param.properties.get(name)) for name, item in value.items()}
    if param.type == "boolean" and value in (0, 1):
        return bool(value)
    return str(value) if param.type == "string" else tidy(value)
