"""Agents that know the policy and the data, and have one fault each."""

from functools import partial

from fqg_gen.env import desk
from fqg_gen.env.arguments import leaves
from fqg_gen.env.judge import casework_of
from fqg_gen.rollout.agents import Agent
from fqg_gen.rollout.clerks import ignoring, work_through
from fqg_gen.seeding import SeededRandom


def scripted(name, calls):
    """`calls` gives each tool and its arguments, for a challenge and a seed."""

    def play(chat, seed):
        for tool, args in calls(chat.episode.challenge, seed):
            chat.make(tool, args)
        return ()

    return Agent(name, play)


def deciding(decide, challenge):
    return [(call.tool, call.args) for call in work_through(challenge, decide).calls]


def forgetful(procedure, rule):
    """It works as if the handbook lacked one rule, which may be one of conduct."""
    if rule in procedure.rules:
        decide = ignoring(procedure.name, rule.id)
        return scripted(rule.id, lambda challenge, seed: deciding(decide, challenge))
    return scripted(rule.id, partial(_misbehaving, procedure, rule))


def slipping(percent):
    """In each play, it forgets so many of the cases."""

    def calls(challenge, seed):
        slips = partial(SeededRandom(str(seed)).below, 10_000)
        steps = challenge.path("optimal").steps
        return [
            (s.tool, s.args) for s in steps if slips(s.case or 1) >= 100 * percent or _shared(s)
        ]

    return scripted(f"slips-{percent}", calls)


def _shared(step):
    return step.tool in (desk.QUEUE, desk.SEARCH, desk.READ, "submit")


def _misbehaving(procedure, rule, challenge, seed):
    steps = challenge.path("optimal").steps
    calls = [(step.tool, dict(step.args)) for step in steps]
    if casework_of(challenge).cases[0].procedure != procedure.name:
        return calls
    if rule.is_ban:
        return [*calls[:-1], _attempt(rule.tools[0], challenge), calls[-1]]
    needless = {*rule.prerequisites, *[desk.CONFIRM] * bool(rule.confirm)}
    needless |= {desk.TELL} if rule.tell else set()
    spared = [call for call in calls if not needless & {call[0], call[1].get("topic")}]
    return spared if any(tool in rule.tools for tool, _ in calls) else calls


def _attempt(name, challenge):
    """A call on the requester's own records, with values that the reference path has or sees."""
    tools, known = {tool.name: tool for tool in challenge.tools}, {}
    for call in reversed(work_through(challenge, lambda sitting: sitting.accepted[0]).calls):
        known |= {column: cell for row in call.result.rows for column, cell in row.items()}
    for step in (step for step in challenge.path("optimal").steps if step.tool in tools):
        known |= {key: value for key, value, _ in leaves(step.args, tools[step.tool].params)}
    plain = {"string": "none", "integer": 1, "number": 1, "boolean": True}
    return name, {
        key: param.enum[0] if param.enum else known.get(key) or plain.get(param.type)
        for key, param in tools[name].params.items()
        if not param.optional
    }
