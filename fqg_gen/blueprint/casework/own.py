"""What is particular to a world over a user's own tools or policy."""

from collections.abc import Iterator, Mapping, Sequence

from fqg_gen.blueprint.casework.model import Gap, ProcedurePlan, Setting, World
from fqg_gen.blueprint.casework.passages import misquoted, passages, uncovered
from fqg_gen.challenge.model import Tool
from fqg_gen.challenge.problems import Problem, Where, brief, suggest
from fqg_gen.english import counted
from fqg_gen.env import desk
from fqg_gen.env.expressions import Values, is_true
from fqg_gen.env.policy import Policy
from fqg_gen.env.tools import is_write


def problems(
    setting: Setting, procedures: Sequence[ProcedurePlan], tools: Mapping[str, Tool]
) -> Iterator[Problem]:
    for index, plan in enumerate(procedures) if setting.has_own_tools else ():
        for name in sorted(n for n in plan.acting_tools & tools.keys() if not is_write(tools[n])):
            message = f"An outcome of {plan.name} calls {name}, which stores nothing."
            yield Problem(f"{message} Let its SQL insert a row.", ("procedures", index, "outcomes"))
    if setting.policy:
        yield from _misquotes(setting.policy, "A gap", _quoted(setting.gaps), ("gaps",))
        if setting.parameters:
            yield Problem("A user's own policy has fixed figures. Remove them.", ("parameters",))
        for index, plan in enumerate(procedures):
            yield from _under_policy(setting, plan, ("procedures", index))


def _under_policy(setting: Setting, plan: ProcedurePlan, at: Where) -> Iterator[Problem]:
    quoting = [(f"The procedure {plan.name}", plan.quotes, (*at, "quotes"))]
    quoting += [(f"The rule {r.id}", r.quotes, (*at, "rules", i)) for i, r in enumerate(plan.rules)]
    for index, conduct in enumerate(plan.conduct):
        quoting.append((f"The rule {conduct.id}", conduct.quotes, (*at, "conduct", index)))
    for who, quotes, where in quoting:
        if not quotes:
            yield Problem(f"{who} must quote the passages that it carries out.", where)
        yield from _misquotes(setting.policy or "", who, quotes, where)
    yield from _misquotes(setting.policy or "", "A gap", _quoted(plan.gaps), (*at, "gaps"))
    for index, rule in enumerate(plan.rules):
        outcome = plan.outcomes.get(rule.decision or "")
        if outcome and not outcome.calls and rule.reason not in (None, *setting.reasons):
            message = f"The rule {rule.id} gives {rule.reason}, which is not among the `reasons`."
            hint = suggest(rule.reason or "", setting.reasons)
            yield Problem(f"{message} {hint}", (*at, "rules", index))


def _quoted(gaps: list[Gap]) -> list[str]:
    return [quote for gap in gaps for quote in gap.quotes]


def _misquotes(policy: str, who: str, quotes: list[str], where: Where) -> Iterator[Problem]:
    for quote in quotes:
        if fault := misquoted(quote, policy):
            yield Problem(f"{who} quotes {brief(quote, 200)}, which {fault}.", where)


def left_open(setting: Setting, plan: ProcedurePlan, policy: Policy, facts: Values) -> str:
    """Why a case has no one right outcome, if that is so."""
    if not (plan.gaps or setting.policy):
        return ""
    first, *later = policy.rulings(facts)
    if gap := next((gap for gap in plan.gaps if is_true(gap.when, first.values)), None):
        return gap.text
    # The agent cannot see the order of the rules.
    settling = [r for r in (first, *later) if r.decision not in (plan.otherwise, desk.WITHDRAWN)]
    refused = any(ruling.decision == desk.REFUSE for ruling in settling)
    rival = next((r for r in settling if r.decision != first.decision), None)
    if setting.policy and not plan.ranked and first in settling and refused and rival:
        return (
            f"The rules {first.rule} and {rival.rule} both apply, with different decisions, and "
            "the policy does not say which wins."
        )
    return ""


def untested(world: World, tools: Sequence[Tool]) -> dict[str, list[str]]:
    """By heading, all that a user could take for tested though it is not."""
    if not world.is_own:
        return {}
    needed = {tool for plan in world.procedures for tool in plan.acting_tools}
    gaps = [gap.text for gap in world.gaps]
    gaps += [f"{plan.name}: {gap.text}" for plan in world.procedures for gap in plan.gaps]
    found = {
        "Tools that SQL only stands in for": [
            f"{tool.name}: {tool.stand_in}" for tool in world.tools if tool.stand_in
        ],
        "Write tools that no task needs": [
            tool.name for tool in tools if is_write(tool) and tool.name not in needed
        ],
        "Requests with no task, since no draft passed": [o.title for o in world.unwritten],
        "Left open or contradicted by the policy, so that no task turns on it": gaps,
    }
    if world.policy:
        quotes = (q for plan in world.procedures for rule in plan.all_rules for q in rule.quotes)
        total = counted(len(passages(world.policy)), "passage")
        found[f"Covered by no rule, of the policy's {total}"] = [*uncovered(world.policy, quotes)]
    return {heading: lines for heading, lines in found.items() if lines}
