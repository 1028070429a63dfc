"""The built-in tools as a world's challenges list them. Their lists span the whole world."""

from collections.abc import Iterator, Sequence

from fqg_gen.blueprint.casework.model import Setting
from fqg_gen.blueprint.dials import Dials
from fqg_gen.challenge.casework import Procedure
from fqg_gen.challenge.model import Param, Scalar, Tool
from fqg_gen.env import desk
from fqg_gen.env.tools import is_write

QUEUE_PAGE = 5


def desk_tools(
    setting: Setting, procedures: Sequence[Procedure], tools: Sequence[Tool], dials: Dials
) -> Iterator[Tool]:
    case = {}
    if dials.queue > 1:
        case["case"] = Param(type="integer", description="Its number in the queue.")
        text = "List the requests that are waiting, each with its number and its message."
        yield _tool(desk.QUEUE, text, {}).model_copy(update={"page_size": QUEUE_PAGE})
    if dials.handbook == "search":
        text = "Search the handbook. Gives the ids and titles of the five nearest documents."
        yield _tool(desk.SEARCH, text, {"query": Param(type="string", free=True)})
        yield _tool(desk.READ, "Read one document of the handbook.", {"id": Param(type="string")})
    if params := _question(setting, procedures, tools):
        yield _tool(desk.ASK, "Ask the requester about one topic.", case | params)
    if params := _decision(setting, procedures):
        text = (
            "Record a decision that no other tool carries out. A later one on the same request "
            "takes its place."
        )
        yield _tool(desk.DECIDE, text, case | params)


def _question(
    setting: Setting, procedures: Sequence[Procedure], tools: Sequence[Tool]
) -> dict[str, Param]:
    topics, params = dict(setting.topics), {}
    conduct = [rule for procedure in procedures for rule in procedure.conduct]
    if any(rule.confirm for rule in conduct):
        topics[desk.CONFIRM] = "whether to go ahead with an action"
        acting = {tool for procedure in procedures for tool in procedure.acting_tools}
        writes: list[Scalar] = [
            tool.name for tool in tools if is_write(tool) or tool.name in acting
        ]
        text = f"With {desk.CONFIRM}: the tool that you are about to call."
        params["action"] = Param(type="string", description=text, enum=writes, optional=True)
        text = (
            f"With {desk.CONFIRM}: your message. It must name the records, the new values and the "
            "amounts, and name them all again if any has changed."
        )
        params["message"] = Param(type="string", description=text, free=True, optional=True)
    if any(rule.tell for rule in conduct):
        topics[desk.TELL] = "only tell them an amount"
        text = (
            "The one total that they will pay or get, as you would say it to them: 12.5 for "
            "12.50. Only this field counts as telling them, and only the last time."
        )
        params["amount"] = Param(type="number", description=text, optional=True)
    topic = Param(type="string", description=_explained(topics), enum=[*topics] or None)
    return {"topic": topic} | params if topics else {}


def _explained(words: dict[str, str]) -> str:
    return " ".join(f"{name}: {text.rstrip('. ')}." for name, text in words.items())


def _decision(setting: Setting, procedures: Sequence[Procedure]) -> dict[str, Param]:
    recorded = [
        (p, name) for p in procedures for name, plan in p.outcomes.items() if not plan.calls
    ]
    if not recorded:
        return {}
    params = {"decision": Param(type="string", enum=[*sorted({name for _, name in recorded})])}
    rules = (rule for p, name in recorded for rule in p.rules if rule.decision == name)
    if reasons := sorted({*setting.reasons, *(rule.reason for rule in rules if rule.reason)}):
        text = "Needed wherever the handbook gives one."
        if setting.policy:
            text = f"The ground, if there is one. {_explained(setting.reasons)}"
        params["reason"] = Param(type="string", description=text, enum=[*reasons], optional=True)
    if any(procedure.outcomes[name].answer for procedure, name in recorded):
        text = "Where the handbook asks for a value to be given: that value, and nothing else."
        if setting.policy:
            text = "If they only ask for an amount, a date or a code: that value, and nothing else."
        params["answer"] = Param(type="string", description=text, optional=True)
    return params


def _tool(name: str, description: str, params: dict[str, Param]) -> Tool:
    return Tool(name=name, builtin=True, description=description, role="noise", params=params)
