"""Checks that sentences and SQL agree: a model that sees only the sentences settles some cases."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from pydantic import BaseModel

from fqg_gen.author.prompts import Prompts, json_text
from fqg_gen.blueprint.casework.compiler import prepare
from fqg_gen.blueprint.casework.edges import edge_cases
from fqg_gen.blueprint.casework.handbook import one_chapter
from fqg_gen.blueprint.casework.model import ProcedurePlan, World
from fqg_gen.blueprint.casework.pool import Requester
from fqg_gen.blueprint.compiler import header_of
from fqg_gen.blueprint.dials import Dials
from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.challenge.model import SUBMIT, Challenge, Limits
from fqg_gen.challenge.problems import InvalidFile, brief
from fqg_gen.challenge.schema import build, json_schema, narrowed
from fqg_gen.env import desk
from fqg_gen.env.database import SQLError
from fqg_gen.env.episode import as_json
from fqg_gen.env.judge import Judge, casework_of, judge_calls
from fqg_gen.env.play import Play
from fqg_gen.env.policy import Action, weighed
from fqg_gen.gates.verdict import Finding
from fqg_gen.llm import ReplyPending, UnusableReply
from fqg_gen.llm.reply import Reply
from fqg_gen.seeding import SeededRandom

GATE = "wording"
_MOST_FINDINGS = 5
_STEPS = 1000
_UNDER_HANDBOOK = "Make them say the same, and leave no room for doubt."
_UNDER_POLICY = "Make the SQL follow the policy. If it can be read both ways, add that to `gaps`."
# Of the cases in one request, so that it fits a context of 64,000 tokens.
_MOST_CHARACTERS = 100_000


class _Call(BaseModel):
    tool: str
    args: dict[str, Any]


class _Settled(BaseModel):
    case: int
    reasoning: str
    left_open: bool = False
    calls: list[_Call]


class _Reading(BaseModel):
    cases: list[_Settled]


def proofread(world: World, at: int, prompts: Prompts, ask: Callable[..., Reply]) -> int:
    """How many cases of a procedure were agreed on. Raises `Rejected` unless all were."""
    plays = dict(_opened(world, at))
    shown = {who: _shown(play) for who, play in plays.items()}
    values = {
        "own_policy": bool(world.policy),
        "talks": world.procedures[at].talks,
        "handbook": one_chapter(prepare(world, 0).setup, at),
        "tools": [
            json_text({key: tool[key] for key in ("name", "description", "parameters")})
            for tool in next(iter(plays.values())).view()["tools"]
            if tool["name"] != SUBMIT
        ],
    }
    parts = math.ceil(len(str([*shown.values()])) / _MOST_CHARACTERS)
    schema = narrowed(json_schema(_Reading), {} if world.policy else {"_Settled": ["left_open"]})
    messages, waiting = [], None
    for people in ([*shown][part::parts] for part in range(parts)):
        text = prompts.render("proofread.j2", values | {"cases": [shown[who] for who in people]})
        try:
            settled = _read(ask([{"role": "user", "content": text}], schema=schema))
        except ReplyPending as error:  # The other parts go into the same Batch.
            waiting = error
            continue
        for number, who in enumerate(people, 1):
            messages.append(_disagreement(world, who, plays[who], settled.get(number)))
    if waiting:
        raise waiting
    if findings := [Finding(GATE, message, ("procedures", at)) for message in messages if message]:
        raise Rejected(findings[:_MOST_FINDINGS])
    return len(plays)


def _read(reply: Reply) -> dict[int, _Settled]:
    try:
        return {one.case: one for one in build(_Reading, reply.json(), "reply").cases}
    except (UnusableReply, InvalidFile) as error:
        raise fault(f"The proofreader's reply is of no use: {error}", (), GATE) from None


def _opened(world: World, at: int) -> Iterator[tuple[Requester, Play]]:
    """Each case after its reads, in an order that says nothing of the rules."""
    prepared, header = prepare(world, 0), header_of(world, 1, 0)
    block, policy = prepared.block(1, 0), prepared.setup.policies[world.procedures[at].name]

    @cache
    def challenge(who: Requester) -> Challenge | None:
        with suppress(Rejected):  # It would be in no pack.
            return prepared.challenge(header, [(who, block)], Dials())[0]
        return None

    people = edge_cases(policy, block.pools[at], lambda who: challenge(who) is not None)
    for who in SeededRandom("proofread").shuffled(people, "cases", lambda who: who.n):
        if own := challenge(who):
            yield who, _after_reads(own, world.procedures[at])


def _after_reads(challenge: Challenge, plan: ProcedurePlan) -> Play:
    """Those that the SQL finds needless are made too, since the sentences may not."""
    (sitting,) = Judge(challenge).sittings([])
    steps = sitting.groundwork(challenge.paths[0].steps)
    actions = [Action(desk.ASK, {"topic": topic}) for topic in sitting.case.answers]
    for read in plan.reads:
        with suppress(SQLError):
            always = read.model_copy(update={"when": "1"})
            actions += sitting.policy.calls(always, sitting.accepted[0].values)
    roomy = Limits(max_steps=_STEPS, budget=_STEPS, max_rows=challenge.limits.max_rows)
    play = Play(challenge.model_copy(update={"limits": roomy}), steps)
    for tool, args in actions:
        if all((tool, args) != (call.tool, call.args) for call in play.calls):
            play.call(tool, args)
    return play


def _shown(play: Play) -> dict[str, Any]:
    calls = [
        f"{c.tool}({json_text(c.args)}) -> {json_text(as_json(c.result))}"
        for c in play.calls
        if not c.result.error
    ]
    plea = casework_of(play.challenge).cases[0].plea
    return {"opening": play.challenge.prompt, "calls": calls, "plea": plea}


def _disagreement(world: World, who: Requester, play: Play, settled: _Settled | None) -> str:
    if settled is None:
        return "The proofreader left out a case. Its reply may have been too long."
    # A look-up that is not on the reference path was made for the reader, and may be forbidden.
    usual = {step.tool for step in play.challenge.paths[0].steps} | {desk.ASK}
    given = [attempt for attempt in play.attempts() if attempt[0] in usual]
    made = [(c.tool, c.args, play.call(c.tool, c.args).worked) for c in settled.calls]
    (miss,), _ = judge_calls(play.challenge, [*given, *made])
    plan = world.procedures[who.procedure]
    facts = {name: value for name, value in who.facts.items() if name in weighed(plan)}
    if settled.left_open and world.policy:
        return (
            f"In {plan.name}, a reader finds that the policy does not settle a case with "
            f"{json_text(facts)}: {brief(settled.reasoning, 600)}. Add such cases to `gaps`, or "
            "give the requester or the records what settles them."
        )
    if miss is None:
        return ""
    calls = ", ".join(f"{call.tool}({json_text(call.args)})" for call in settled.calls) or "nothing"
    deciding = f", decided by {', '.join(who.decided_by)}" * bool(who.decided_by)
    return (
        f"In {plan.name}, the sentences and the SQL disagree on a case with {json_text(facts)}. "
        f"By the SQL, {miss.detail}{deciding}. A reader of the sentences called {calls[:1000]}, "
        f"and said {brief(settled.reasoning, 600)}. "
        f"{_UNDER_POLICY if world.policy else _UNDER_HANDBOOK}"
    )
