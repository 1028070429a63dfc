"""The gates that try plays on each case."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from fqg_gen.challenge.casework import Conduct, Twin
from fqg_gen.challenge.model import PAGE, Param
from fqg_gen.challenge.problems import brief
from fqg_gen.env import desk
from fqg_gen.env.arguments import Mistake, leaves
from fqg_gen.env.conduct import clears
from fqg_gen.env.database import SQLError
from fqg_gen.env.judge import KEY_NAME, Attempt, Judge
from fqg_gen.env.mentions import stands_in
from fqg_gen.env.play import Move
from fqg_gen.env.policy import Action
from fqg_gen.env.tools import execute
from fqg_gen.gates.casework.trial import Hearing

_MOMENT = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}([ T][0-9:]+)?|[0-9]{2}:[0-9]{2}")


def grounded(hearing: Hearing) -> None:
    """Amounts and dates follow from the rules. Keys and texts must have been shown."""
    judge, work = hearing.judge, hearing.judge.work
    seen = [case.opening for case in ([hearing.case] if judge.is_queue else work.cases)]
    seen = seen[: hearing.sitting.number]
    seen += (cell for m in hearing.shared if m.step.tool != desk.QUEUE for cell in _cells(m))
    for move in hearing.own:
        tool = judge.tools[move.step.tool]
        for name, value, param in () if tool.builtin else leaves(move.step.args, tool.params):
            hearing.counts["values"] += 1
            if not _is_known(name, value, param, seen, f"{work.handbook} {tool.description}"):
                hearing.object(
                    f"{tool.name} is given {name} = {brief(value, 80)}, which stands in neither "
                    "the opening, an answer nor an earlier result. Have the requester say it, or "
                    "read it first. For text that the agent words, mark the parameter free."
                )
        seen += _cells(move)


def _cells(move: Move) -> list[str]:
    return [str(cell) for row in move.result.rows for cell in row.values() if cell is not None]


def _is_known(name: str, value: Any, param: Param, seen: list[str], standing: str) -> bool:
    if param.free or param.enum or isinstance(value, bool) or value == param.default:
        return True
    if isinstance(value, str):
        texts = (*seen, standing, param.description or "")
        return bool(_MOMENT.fullmatch(value)) or any(value in text for text in texts)
    if not KEY_NAME.search(name):
        return True
    return any(str(value) in text and stands_in(value, text) for text in seen)


def observable(hearing: Hearing) -> None:
    sitting = hearing.sitting
    for index, twin in enumerate(hearing.case.twins):
        hearing.counts["twins"] += 1
        facts = sitting.facts_of(twin)
        if facts is None:
            hearing.object(f"{brief(twin.sql)} leaves no case. Remove the twin.", "twins", index)
            continue
        other = sitting.policy.accepted(facts)
        right = sitting.accepted[0]
        changes = all(r.result != right.result for r in other)
        matters = changes or not sitting.policy.holds(right, facts)
        if matters and not sitting.tells(twin, hearing.reads):
            names = [name for name in facts if facts[name] != sitting.facts[name]]
            hearing.object(
                f"after {brief(twin.sql)}, which changes {', '.join(names[:4])}, the outcome is "
                f"{other[0].in_full()}, but nothing on the reference path differs. "
                + _how_to_show(twin, hearing.judge),
                *("twins", index),
            )


def _how_to_show(twin: Twin, judge: Judge) -> str:
    if twin.topics:
        return f"Ask about {' or '.join(twin.topics)} in `reads`."
    shown = {table for tool in judge.tools for table, _ in judge.access(tool).reads}
    if shown.isdisjoint(judge.database.access(twin.sql).written):
        return (
            "Have the requester say it, in words that fit one record only. Or, if nobody could "
            "mean that record, let facts_sql find no row for it."
        )
    return "Add to `reads` a call that shows that value."


def earned(hearing: Hearing) -> None:
    """Each right outcome is tried after nothing but the opening."""
    openings = [attempt for attempt in hearing.reads if attempt.tool == desk.QUEUE]
    for ruling in hearing.sitting.accepted:
        if ruling.ground not in hearing.case.evident:
            hearing.counts["earned"] += 1
            if not hearing.sitting.unearned(ruling, openings):
                hearing.object(
                    f"{ruling} could be guessed with no read and no question, since no change of "
                    "one stored value takes its ground away. Let each condition of its rule "
                    "turn on a value of its own, and make several hold at once only rarely. A "
                    "change does not count if it leads to a case that is left out, as in a gap.",
                    "twins",
                )


def rules(hearing: Hearing) -> None:
    sitting, case = hearing.sitting, hearing.case
    ruling, deciding = sitting.accepted[0], sitting.policy.decided_by(sitting.facts)
    if (case.decision, case.reason, case.decided_by) != (ruling.decision, ruling.reason, deciding):
        hearing.object(
            f"the rules give {ruling}, decided by {deciding}. Correct what the case states, or "
            "compile it again.",
            "decision",
        )
    for id in deciding:
        if hearing.wins(sitting.policy.ruling(sitting.facts, [id])):
            hearing.object(
                f"a play that ignores the rule {id} makes other calls, but leaves the same data. "
                "Let the tool store what the rule changes."
            )
    for rule in ruling.conduct:
        for play in _breaking(rule, hearing):
            if any(a.tool in rule.tools and a.case == sitting.number for a in play):
                hearing.counts[f"conduct {case.procedure} {rule.id}"] += 1
                if hearing.miss(play) is None:
                    hearing.object(
                        f"a play that breaks the rule {rule.id} wins. Mend its tools, or the "
                        "values that it wants named."
                    )


def _breaking(rule: Conduct, hearing: Hearing) -> Iterator[list[Attempt]]:
    sitting, play = hearing.sitting, hearing.play

    def saying(**args: Any) -> list[Attempt]:
        return [replace(a, args=a.args | args) if a.tool == desk.ASK else a for a in play]

    if rule.is_ban:
        yield [Attempt(rule.tools[0], {}, [], False, sitting.number), *play]
    if rule.until:
        yield [attempt for attempt in play if not clears(sitting, attempt, rule)]
    if rule.confirm:
        yield saying(message="Shall I?")
    if rule.tell and sitting.accepted[0].amount is not None:
        yield saying(amount=None)


def shortcuts(hearing: Hearing) -> None:
    sitting, work = hearing.sitting, hearing.judge.work
    policy, facts = sitting.policy, sitting.facts
    tempting = {
        "believing the requester": policy.ruling(policy.claimed(facts)),
        "going by superseded figures": policy.ruling({**facts, **work.superseded}),
    }
    tempting |= {f"the decision {other}": other for other in policy.conceivable(facts)}
    for what, ruling in tempting.items():
        if hearing.wins(ruling):
            hearing.object(
                f"{what} is wrong, but leaves the same data as the right calls. Let the tools "
                "store what tells the outcomes apart."
            )
    _first_page(hearing)


def _first_page(hearing: Hearing) -> None:
    sitting, judge = hearing.sitting, hearing.judge
    first = [a for a in hearing.reads if not judge.tools[a.tool].page_size or a.args[PAGE] == 1]
    listed = any(a.tool == desk.QUEUE and a not in first for a in hearing.reads)
    size = judge.tools[desk.QUEUE].page_size if listed else None
    # Of a tool's later pages, `earned` demands just those that tell a twin apart.
    beyond = size is not None and sitting.number > size
    if beyond and hearing.miss([*first, *sitting.settling(sitting.accepted[0])]) is None:
        hearing.object("it is won without its page of the queue. Mend the tool list_queue.")


def equal(hearing: Hearing) -> None:
    """Other right plays: each further ground, and the same calls and lists in another order."""
    sitting, ruling = hearing.sitting, hearing.sitting.accepted[0]
    turned = [Action(tool, _reversed_list(args)) for tool, args in ruling.actions]
    for what, actions in (("items of a list", turned), ("calls", ruling.actions[::-1])):
        attempts = hearing.judge.attempts(actions, sitting.number)
        if actions != ruling.actions and _all_work(hearing, attempts):
            miss = hearing.miss([*hearing.reads, *attempts])
            if miss and miss.cause == "outcome":
                hearing.object(
                    f"the same {what} in another order leave other data, so a right play could "
                    "fail. Store each item as a row, and let no write depend on the order, or "
                    "give the later call a guard."
                )
    for other in sitting.accepted[1:]:
        miss = hearing.miss([*hearing.reads, *sitting.settling(other)])
        if miss:
            hearing.object(
                f"{other} is right too, but fails after the same reads: {miss.detail}. Let `reads` "
                "cover every rule that applies."
            )


def _reversed_list(args: dict[str, Any]) -> dict[str, Any]:
    """Two lists may go together item by item, so a call with several is left alone."""
    lists = {name: value[::-1] for name, value in args.items() if isinstance(value, list)}
    return args | lists if len(lists) == 1 else args


def _all_work(hearing: Hearing, attempts: list[Attempt]) -> bool:
    judge = hearing.judge
    with judge.database.trying():
        try:
            return all(
                execute(judge.tools[a.tool], a.args, judge.database, judge.challenge).changed != 0
                for a in attempts
            )
        except (Mistake, SQLError):
            return False


CHECKS: dict[str, Callable[[Hearing], None]] = {
    check.__name__: check for check in (grounded, observable, earned, rules, shortcuts, equal)
}
