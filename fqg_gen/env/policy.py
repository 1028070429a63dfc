"""Applies a procedure's rules to a case's facts. Leaving one out shows whether it decides."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from fqg_gen.challenge.casework import CallPlan, Conduct, OutcomePlan, Procedure, verdict
from fqg_gen.challenge.model import Param, Tool
from fqg_gen.challenge.params import OwnParam
from fqg_gen.challenge.problems import brief
from fqg_gen.env.arguments import spell_call, worded_alike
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
    def conduct(self) -> list[Conduct]:
        """The rules of conduct that hold."""
        return [rule for rule in self.policy.procedure.conduct if is_true(rule.when, self.values)]

    def duties(self) -> Iterator[tuple[Conduct, str]]:
        """Each rule of conduct that bears on one of its calls, with the first such tool."""
        for rule in self.conduct:
            yield from [(rule, a.tool) for a in self.actions if a.tool in rule.tools][:1]

    @property
    def in_force(self) -> list[str]:
        """The rules of conduct that somebody who settles the case in this way could break."""
        bearing = [rule for rule, _ in self.duties()]
        return [rule.id for rule in self.conduct if rule.is_ban or rule in bearing]

    @cached_property
    def amount(self) -> float | None:
        """What the requester must be told."""
        if not any(rule.tell for rule in self.policy.procedure.conduct):
            return None
        amounts = [evaluate(rule.tell, self.values) for rule, _ in self.duties() if rule.tell]
        amounts = [amount for amount in amounts if amount is not None]
        if len(set(amounts)) > 1 or not all(isinstance(a, int | float) for a in amounts):
            raise SQLError(f"`tell` must give one number, not {brief(amounts, 60)}")
        return abs(tidy(amounts[0])) if amounts else None

    def to_name(self, rule: Conduct) -> list[list[str]]:
        """What a confirmation must name: each value, in the spellings that will do."""
        found = (evaluate(expression, self.values) for expression in rule.confirm)
        lists = (_decoded(v) if isinstance(v, str) and v[:1] == "[" else [v] for v in found)
        texts = (str(tidy(value)) for values in lists for value in values if value is not None)
        return [
            words for text in texts if (words := [*filter(None, map(str.strip, text.split("|")))])
        ]

    @cached_property
    def deeds(self) -> str:
        """Equal for rulings that need the same calls."""
        if not self.plan.calls:
            return repr((self.decision, self.reason, self.answer))
        tools = self.policy.tools
        return repr([(tool, worded_alike(args, tools[tool].params)) for tool, args in self.actions])

    @property
    def result(self) -> tuple[str, float | None]:
        """Equal for rulings that ask the same of the agent."""
        return self.deeds, self.amount

    def does_for(self, accepted: Iterable["Ruling"]) -> bool:
        """Whether it meets all that one of them demands. An amount that is not due does no harm."""
        return any(self.deeds == r.deeds and r.amount in (None, self.amount) for r in accepted)

    def in_full(self) -> str:
        calls = (spell_call(tool, args) for tool, args in self.actions)
        told = "" if self.amount is None else f", telling the requester {self.amount}"
        return f"{self}{': ' * bool(self.actions)}{', '.join(calls)}{told}"

    def __str__(self) -> str:
        answer = "" if self.answer is None else f" with the answer {brief(self.answer, 60)}"
        return verdict(self.decision, self.reason) + answer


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

    def rulings(
        self, facts: Values, without: Collection[str] = (), forced: str | None = None
    ) -> Iterator[Ruling]:
        """One for each rule that would settle the case, in order, and then that of no rule.

        The rule that is `forced` applies whatever its condition says.
        """
        values, applied = dict(facts), list[str]()
        for name, expression in self.procedure.start.items():
            values[name] = evaluate(expression, values)
        for rule in self.procedure.rules:
            if rule.id in without or not (rule.id == forced or is_true(rule.when, values)):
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

    def claimed(self, facts: Values) -> Values:
        """The facts as the requester would have them."""
        return {**facts, **{name: evaluate(e, facts) for name, e in self.procedure.claims.items()}}

    def decided_by(self, facts: Values) -> list[str]:
        accepted = self.accepted(facts)
        others = {id: self.ruling(facts, [id]) for id in accepted[0].applied}
        return [id for id, other in others.items() if not other.does_for(accepted)]

    def holds(self, ruling: Ruling, facts: Values) -> bool:
        """Whether other facts give the same ground, or where there is none the same calls."""
        if ruling.reason is None:
            return self.ruling(facts).deeds == ruling.deeds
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
                yield Action(plan.tool, _fields({n: v for n, v in args if v is not None}, params))


def weighed(procedure: Procedure) -> set[str]:
    """The names that its rules turn on."""
    rules = (text for rule in procedure.rules for text in (rule.when, *rule.set.values()))
    return {name for text in (*procedure.start.values(), *rules) for name in names_in(text)}


def _decoded(text: Any) -> Any:
    try:
        return json.loads(text)
    except (ValueError, TypeError, RecursionError):
        raise SQLError(f"{brief(text, 60)} is not JSON") from None


def _fields(values: Mapping[str, Any], params: Mapping[str, Param]) -> dict[str, Any]:
    """A user's own schema may want a null where there is no value, or may forbid one."""
    own = {name: param for name, param in params.items() if isinstance(param, OwnParam)}
    given = {
        n: _typed(v, params.get(n)) for n, v in values.items() if v is not None or n not in own
    }
    return given | {name: None for name, p in own.items() if p.stated and name not in given}


def _typed(value: Any, param: Param | None) -> Any:
    """SQL has no booleans, lists or objects."""
    if param is None or value is None:
        return value
    if param.type in ("array", "object") and isinstance(value, str):
        value = _decoded(value)
    if isinstance(value, list):
        return [_typed(item, param.items) for item in value]
    if isinstance(value, dict):
        return _fields(value, param.properties)
    if isinstance(param, OwnParam) and param.loose:
        return tidy(value)
    if param.type == "boolean" and value in (0, 1):
        return bool(value)
    return str(value) if param.type == "string" else tidy(value)
