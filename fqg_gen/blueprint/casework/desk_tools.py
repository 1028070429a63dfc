"""The built-in tools as a world's challenges list them. Their lists span the whole world."""

from collections.abc import Iterator, Sequence

from fqg_gen.blueprint.casework.model import Setting
from fqg_gen.blueprint.dials import Dials
from fqg_gen.challenge.casework import Procedure
from fqg_gen.challenge.model import Param, Tool
from fqg_gen.env import desk

QUEUE_PAGE = 5


def desk_tools(setting: Setting, procedures: Sequence[Procedure], dials: Dials) -> Iterator[Tool]:
    case = {}
    if dials.queue > 1:
        case["case"] = Param(type="integer", description="Its number in the queue.")
        text = "List the requests that are waiting, each with its number and its message."
        yield _tool(desk.QUEUE, text, {}).model_copy(update={"page_size": QUEUE_PAGE})
    if dials.handbook == "search":
        text = "Search the handbook. Gives the ids and titles of the five nearest documents."
        yield _tool(desk.SEARCH, text, {"query": Param(type="string", free=True)})
        yield _tool(desk.READ, "Read one document of the handbook.", {"id": Param(type="string")})
    if setting.topics:
        about = " ".join(f"{name}: {text.rstrip('. ')}." for name, text in setting.topics.items())
        topic = Param(type="string", description=about, enum=list(setting.topics))
        yield _tool(desk.ASK, "Ask the requester about one topic.", case | {"topic": topic})
    if params := _decision(procedures):
        text = (
            "Record a decision that no other tool carries out. A later one on the same request "
            "takes its place."
        )
        yield _tool(desk.DECIDE, text, case | params)


def _decision(procedures: Sequence[Procedure]) -> dict[str, Param]:
    recorded = [
        (p, name) for p in procedures for name, plan in p.outcomes.items() if not plan.calls
    ]
    if not recorded:
        return {}
    params = {"decision": Param(type="string", enum=[*sorted({name for _, name in recorded})])}
    rules = (rule for p, name in recorded for rule in p.rules if rule.decision == name)
    if reasons := sorted({rule.reason for rule in rules if rule.reason}):
        text = "Needed wherever the handbook gives one."
        params["reason"] = Param(type="string", description=text, enum=[*reasons], optional=True)
    if any(procedure.outcomes[name].answer for procedure, name in recorded):
        text = "Where the handbook asks for a value to be given: that value, and nothing else."
        params["answer"] = Param(type="string", description=text, optional=True)
    return params


def _tool(name: str, description: str, params: dict[str, Param]) -> Tool:
    return Tool(name=name, builtin=True, description=description, role="noise", params=params)
