"""Tells whether a conversation's failure may rest on how the customer model read a message."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fqg_gen.challenge.model import Challenge, Step, optimal_steps
from fqg_gen.env import desk
from fqg_gen.env.episode import Episode
from fqg_gen.env.judge import casework_of, judge_calls
from fqg_gen.env.mentions import stands_in
from fqg_gen.rollout.customer import Customer, Reading, questions_in


class Said(NamedTuple):
    """A message of the agent's."""

    text: str
    reading: Reading
    calls: int
    """How many the episode had before it."""
    turn: int
    settled: bool
    proposal: str
    """With the earlier ones on the same request, which a yes to it also rests on."""
    wavering: bool
    """Whether the requester had yet to change their mind."""


def worked_steps(challenge: Challenge, turn: int) -> list[Step]:
    return [step for step in optimal_steps(challenge) if (step.case or 1) == turn]


def amount_due(challenge: Challenge, turn: int) -> Any:
    """What the requester must be told on one request, if anything."""
    asks = [step for step in worked_steps(challenge, turn) if step.tool == desk.ASK]
    return asks[-1].args.get("amount") if asks else None


def doubt(episode: Episode, messages: list[Said], customer: Customer) -> str | None:
    """Why the failure may be the customer model's, if every part of it may be."""
    challenge, calls = episode.challenge, episode.attempts()
    if not any(judge_calls(challenge, calls).misses):
        return None
    # Amounts as the model read them give way to the right one, wherever a message has that.
    for at, (tool, args, worked) in enumerate(calls):
        if tool == desk.ASK and "amount" in args:
            calls[at] = (tool, args | {"amount": None}, worked and args["topic"] != desk.TELL)
    for said in reversed(messages):
        calls[said.calls : said.calls] = [
            (desk.ASK, a, True) for a in _read_kindly(challenge, said)
        ]
    misses = enumerate(judge_calls(challenge, calls).misses, 1)
    unheard = [_unheard(challenge, turn, m.cause, messages, customer) for turn, m in misses if m]
    if not unheard:
        return "The play is right if a confirmation or an amount in it is read another way."
    if all(unheard):
        return f"The agent may have asked about {unheard[0]}, and got no answer."
    return None


def _read_kindly(challenge: Challenge, said: Said) -> Iterator[dict[str, Any]]:
    """The calls that a message could also have stood for."""
    work, amount = casework_of(challenge), amount_due(challenge, said.turn)
    if amount is not None and stands_in(amount, said.text):
        yield {"topic": desk.TELL, "amount": amount}
    procedure = work.procedure_of(work.cases[said.turn - 1])
    wanted = sorted(procedure.wanted_tools if procedure else ())
    if (
        wanted
        and questions_in(said.text)
        and not said.wavering
        and said.reading.action not in wanted
    ):
        # An answer to another question is a yes only to what that very message has proposed.
        message = said.text if said.reading.topics else said.proposal
        yield {"topic": desk.CONFIRM, "action": wanted[0], "message": message}


def _unheard(
    challenge: Challenge, turn: int, cause: str, messages: list[Said], customer: Customer
) -> str | None:
    """A topic that the case turns on, if an unanswered question may have been on it."""
    work, own = casework_of(challenge), [said for said in messages if said.turn == turn]
    case = work.cases[turn - 1]
    needed = case.deciding_topics - {desk.CONFIRM}
    needed |= procedure.prerequisites if (procedure := work.procedure_of(case)) else set()
    if (case.change or cause == "undone") and not any(said.reading.action for said in own):
        needed.add(desk.CONFIRM)
    needed -= {topic for said in messages for topic in said.reading.topics}
    asked = (str(s.args.get("topic")) for s in worked_steps(challenge, turn) if s.tool == desk.ASK)
    for topic in (topic for topic in asked if topic in needed):
        for said in (said for said in own if questions_in(said.text) and not said.settled):
            unread = not (said.reading.topics or said.reading.action)
            if unread or customer.hints_at(topic, questions_in(said.text)):
                return topic
    return None
