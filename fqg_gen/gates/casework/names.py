"""What the gates `schema` and `sql` ask of a procedure: its names resolve and its SQL compiles."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from fqg_gen.challenge.casework import CallPlan, Procedure
from fqg_gen.challenge.model import Tool
from fqg_gen.challenge.problems import Problem, Where, brief, suggest


class Expression(NamedTuple):
    text: str
    known: frozenset[str]
    label: str
    where: Where


def topics_of(tool: Tool | None) -> list[str]:
    param = tool.params.get("topic") if tool else None
    return list(map(str, param.enum or ())) if param else []


def dangling(
    procedure: Procedure, tools: Mapping[str, Tool], topics: Collection[str], at: Where
) -> Iterator[Problem]:
    ids = Counter(rule.id for rule in procedure.all_rules)
    for id in (id for id, count in ids.items() if count > 1):
        yield Problem(f"Two rules of {procedure.name} have the id {id}. Rename one.", at)
    decisions: list[tuple[str | None, Where]] = [(procedure.otherwise, (*at, "otherwise"))]
    for r, rule in enumerate(procedure.rules):
        where = (*at, "rules", r)
        decisions.append((rule.decision, where))
        if rule.reason and not rule.decision:
            yield Problem(f"The rule {rule.id} has a reason, and so needs a decision.", where)
        if not rule.set and not rule.decision:
            yield Problem(f"The rule {rule.id} does nothing. Give it `set` or a decision.", where)
    for decision, where in decisions:
        if decision and decision not in procedure.outcomes:
            yield Problem(f"The decision {decision} is not among the outcomes. Add it.", where)
    for decision, outcome in procedure.outcomes.items():
        where = (*at, "outcomes", decision)
        if outcome.calls and outcome.answer:
            yield Problem(f"The outcome {decision} has calls and an answer. Keep one.", where)
        own = {name: tool for name, tool in tools.items() if not tool.builtin}
        yield from dangling_calls(outcome.calls, own, (*where, "calls"))
    for c, conduct in enumerate(procedure.conduct):
        where = (*at, "conduct", c)
        for name in (name for name in conduct.tools if name not in tools):
            message = f"The rule {conduct.id} names {brief(name)}, which is no tool."
            yield Problem(f"{message} {suggest(name, tools)}", where)
        known = [*tools, *topics]
        for name in (name for name in conduct.prerequisites if name not in known):
            message = f"The rule {conduct.id} waits for {brief(name)}, no tool or topic."
            yield Problem(f"{message} {suggest(name, known)}", where)


def dangling_calls(
    calls: Sequence[CallPlan], tools: Mapping[str, Tool], at: Where
) -> Iterator[Problem]:
    for index, call in enumerate(calls):
        if (tool := tools.get(call.tool)) is None:
            message = f"A call names {brief(call.tool)}, which is no tool that it may use."
            yield Problem(f"{message} {suggest(call.tool, tools)}", (*at, index))
            continue
        for name in sorted(call.args.keys() - tool.params.keys()):
            message = f"A call passes {brief(name)}, which {tool.name} does not take."
            yield Problem(f"{message} {suggest(name, tool.params)}", (*at, index))
        for name in (n for n, p in tool.params.items() if n not in call.args and not p.optional):
            yield Problem(f"A call of {tool.name} lacks the argument {name}.", (*at, index))


def value_names(procedure: Procedure, facts: Collection[str]) -> frozenset[str]:
    """All that has a value once the rules have run."""
    return frozenset((*facts, *procedure.start, "decision", "reason"))


def expressions(procedure: Procedure, facts: Collection[str], at: Where) -> Iterator[Expression]:
    """Each with the names that it may use. `facts` has the parameters too."""
    known = frozenset(facts)
    for name, text in procedure.claims.items():
        yield Expression(text, known, f"The claim of {name}", (*at, "claims", name))
    for name, text in procedure.start.items():
        yield Expression(text, known, f"The start of {name}", (*at, "start", name))
        known |= {name}
    for r, rule in enumerate(procedure.rules):
        # A name that is set must have a value too, or it would have none when the rule is left out.
        for text in (rule.when, *rule.set.values(), *rule.set):
            yield Expression(text, known, f"The rule {rule.id}", (*at, "rules", r))
    known = value_names(procedure, facts)
    for c, conduct in enumerate(procedure.conduct):
        for text in filter(None, (conduct.when, *conduct.confirm, conduct.asks, conduct.tell)):
            yield Expression(text, known, f"The rule {conduct.id}", (*at, "conduct", c))
    for decision, outcome in procedure.outcomes.items():
        where = (*at, "outcomes", decision)
        yield from call_expressions(outcome.calls, known, (*where, "calls"))
        if outcome.answer:
            yield Expression(outcome.answer, known, f"The answer of {decision}", where)


def call_expressions(
    calls: Sequence[CallPlan], known: frozenset[str], at: Where
) -> Iterator[Expression]:
    for index, call in enumerate(calls):
        label, where = f"A call of {call.tool}", (*at, index)
        if call.for_each:
            yield Expression(call.for_each, known, label, where)
        for text in (call.when, *call.args.values()):
            yield Expression(text, known | {"item"} if call.for_each else known, label, where)
