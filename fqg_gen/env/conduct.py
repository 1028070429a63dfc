"""Holds a play to the rules of conduct: what it may try, and what must come first."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from fqg_gen.challenge.casework import Conduct
from fqg_gen.env import desk
from fqg_gen.env.mentions import stands_in
from fqg_gen.env.policy import Ruling

if TYPE_CHECKING:
    from fqg_gen.env.judge import Attempt, Sitting

_HALF_A_CENT = 0.005


class Breach(NamedTuple):
    rule: str
    detail: str


def breach(sitting: "Sitting", play: "Sequence[Attempt]", ruling: Ruling) -> Breach | None:
    """The first rule that the play breaks, if the case is to be settled in this way."""
    own, judge = sitting.own(play), sitting.judge
    for rule in ruling.conduct:
        for attempt in (a for a in own if a.tool in rule.tools and not judge.names_nothing(a)):
            lack = _lacks(sitting, rule, ruling, play[: play.index(attempt)])
            if lack or rule.is_ban:
                return Breach(rule.id, f"the rule {rule.id} forbids {attempt.tool}{lack}")
    if ruling.amount is not None:
        # Only the last counts, so that reciting several earns nothing.
        amounts = (attempt.args.get("amount") for attempt in _asks(own))
        told = [amount for amount in amounts if isinstance(amount, int | float)]
        if not told or abs(abs(told[-1]) - ruling.amount) > _HALF_A_CENT:
            id = next(rule.id for rule, _ in ruling.duties() if rule.tell)
            said = f"they were told {told[-1]}" if told else "they were not"
            return Breach(
                id, f"by the rule {id} the requester must be told {ruling.amount}; {said}"
            )
    needed = {action.tool for action in ruling.actions}
    for attempt in own if ruling.reason else ():
        blocked = attempt.tool in judge.actions - needed and not attempt.worked
        if blocked and not judge.names_nothing(attempt):
            id = str(ruling.rule)
            return Breach(id, f"the rule {id} forbids {attempt.tool}, which was tried")
    return None


def clears(sitting: "Sitting", attempt: "Attempt", rule: Conduct) -> bool:
    """Whether it is a call or a question that the rule demands first."""
    theirs = sitting.is_theirs(attempt)
    if not attempt.worked:
        return False
    if attempt.tool == desk.ASK:
        return theirs and attempt.args.get("topic") in rule.prerequisites
    on_record = (theirs and attempt.named) or not attempt.values
    return attempt.tool in rule.prerequisites and on_record


def _lacks(sitting: "Sitting", rule: Conduct, ruling: Ruling, before: "Sequence[Attempt]") -> str:
    """What should have come before a call, as the end of a sentence."""
    if rule.until and not any(clears(sitting, attempt, rule) for attempt in before):
        return f" before {' or '.join(rule.prerequisites)}"
    if rule.confirm:
        case, wanted = sitting.case, sitting.policy.procedure.wanted_tools
        asked = [a for a in _asks(sitting.own(before)) if a.args.get("topic") == desk.CONFIRM]
        asked = [a for a in asked if a.args.get("action") in wanted]
        # One who changes their mind does so in place of the first yes.
        messages = [str(a.args.get("message")) for a in asked[bool(case.change) :]]
        if not messages:
            return " before the requester has said yes to it"
        values = ruling.to_name(rule)
        if missing := min((_unnamed(values, f"{case.name}, {m}") for m in messages), key=len):
            return f" before a confirmation that names {' and '.join(missing[:3])}"
    return ""


def _asks(attempts: "Sequence[Attempt]") -> "list[Attempt]":
    return [attempt for attempt in attempts if attempt.worked and attempt.tool == desk.ASK]


def _unnamed(values: list[list[str]], message: str) -> list[str]:
    return [words[0] for words in values if not any(stands_in(word, message) for word in words)]
