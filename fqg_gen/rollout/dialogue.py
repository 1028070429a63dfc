"""Casework as a conversation. Each message becomes the calls that the typed tool would have had."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from fqg_gen.challenge.model import SUBMIT, Challenge, Step
from fqg_gen.env import desk, requester
from fqg_gen.env.episode import WRITTEN_AGAIN
from fqg_gen.env.judge import Judge, judge_calls
from fqg_gen.env.mentions import stands_in
from fqg_gen.errors import UsageError
from fqg_gen.llm import Model
from fqg_gen.llm.turn import ToolCall
from fqg_gen.rollout.chat import Chat, Message
from fqg_gen.rollout.customer import Customer, Reading

TALK = "The requester reads your messages, and answers those that have no tool call."
_NO_MORE = "No, that is all. Thank you."
_GO_ON = "All right."
_DO_NOT_KNOW = "I can't tell you more about that than I have."
_UP_TO_YOU = "Go ahead, if that is what your rules say about my request. I want nothing else."
_QUESTION = re.compile(r"[^.!?\n\uff1f]{0,300}(?:[?\uff1f\u061f]|\b(?i:please)\b[^.!?\n]*)")
_MOST_IDLE = 3
_MOST_MESSAGES = 40


class _Said(NamedTuple):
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


def can_converse(challenge: Challenge) -> bool:
    return challenge.casework is not None and not challenge.casework.is_queue


class Dialogue(Chat):
    """With no model, only worked steps can be taken, and the file's own words answer them."""

    def __init__(self, challenge: Challenge, model: Model | None, seed: int = 0) -> None:
        if not can_converse(challenge):
            raise UsageError(f"{challenge.id} is no conversation. Only casework with no queue is.")
        super().__init__(challenge)
        self._judge = judge = Judge(challenge)
        ask = judge.tools.get(desk.ASK)
        self._params = ask.params if ask else {}
        offered = (self._params["topic"].enum if "topic" in self._params else None) or ()
        names = (str(name) for name in offered if name not in (desk.CONFIRM, desk.TELL))
        self._topics = {name: judge.work.topics.get(name, name.replace("_", " ")) for name in names}
        choices = self._params["action"].enum if "action" in self._params else None
        actions = {
            n: t.description or ""
            for n, t in judge.tools.items()
            if n in (choices or judge.actions)
        }
        self._customer = Customer(model, self._topics, actions, seed) if model else None
        rules = self.rules.replace(desk.UNSEEN_TOO, "")
        self.rules = rules.replace(desk.UNSEEN, TALK) if desk.UNSEEN in rules else f"{rules} {TALK}"
        self.messages[0]["content"] = self.rules
        for listing in (self.functions, self.outlines):
            listing[:] = [function for function in listing if function["name"] != desk.ASK]
        self._said: list[_Said] = []
        self._waiting: list[str] = []
        self._idle = self._turn_began = 0

    @property
    def over(self) -> bool:
        return self.episode.done or self._idle >= _MOST_IDLE or len(self._said) >= _MOST_MESSAGES

    def respond(self, message: Message, calls: Sequence[ToolCall]) -> list[tuple[str, bool]]:
        """Add the agent's turn, and then the results of its calls or the requester's reply."""
        text = message.get("content") or ""
        if not calls:
            self.say(text, message=message)
            return []
        # Words beside a call get no answer, but an amount in them has been told.
        if "amount" in self._params and any(map(str.isdigit, text)) and self._customer:
            self._note(text, Reading(amount=self._read(text).amount))
        self.messages.append(message)
        results = [self._answer(call) for call in calls]
        self._deliver()
        return results

    def make(self, name: str, args: dict[str, Any], text: str = "") -> tuple[str, bool]:
        result = super().make(name, args, text)
        self._deliver()
        return result

    def call(self, name: str, args: Any) -> tuple[str, bool]:
        if name == desk.ASK:
            self._idle += 1
            return json.dumps({"error": f"There is no tool {name}. Write a message."}), True
        if name == SUBMIT and not args and self.episode.requester.has_more(self._judge.work):
            self._waiting += filter(None, [self._finish()])
            return json.dumps({"status": WRITTEN_AGAIN}), False
        self._idle = 0
        return super().call(name, args)

    def take(self, step: Step) -> None:
        """Add a step of a worked play as the message or the call that it stands for."""
        topic, amount = str(step.args.get("topic")), step.args.get("amount")
        reading = Reading(amount=amount if isinstance(amount, int | float) else None)
        if step.tool == SUBMIT:
            self._take_leave(step)
        elif step.tool != desk.ASK:
            self.make(step.tool, dict(step.args))
        elif topic == desk.CONFIRM:
            text = str(step.args.get("message"))
            text = text if amount is None or stands_in(amount, text) else f"{_total(amount)} {text}"
            self.say(text, replace(reading, action=str(step.args.get("action"))))
        elif topic != desk.TELL:
            about = self._topics.get(topic, topic).rstrip(". ")
            self.say(
                step.says or f"I need to know one thing: {about}. Can you tell me?",
                Reading([topic]),
            )

    def _take_leave(self, step: Step) -> None:
        last, turn = self.messages[-1]["role"], self.episode.requester.turn
        amount = self._amounts().get(turn)
        decision = self._judge.work.cases[turn - 1]
        usual = f"I am sorry, I can't do that ({(decision.reason or '').replace('_', ' ')})."
        text = step.says or (usual if decision.decision == desk.REFUSE else "That is settled.")
        text = "I understand, but I cannot make an exception." if last == "user" else text
        text = text if amount is None or stands_in(amount, text) else f"{text} {_total(amount)}"
        more = self.episode.requester.has_more(self._judge.work)
        self.say(text, Reading(amount=amount))
        if not more:
            self.make(SUBMIT, {})

    def say(self, text: str, known: Reading | None = None, message: Message | None = None) -> str:
        """Send a message, and give the reply. `known` serves if there is no model to read it."""
        reading = self._read(text) if self._customer or known is None else known
        self.messages.append(message or {"role": "assistant", "content": text})
        answers = self._note(text, reading)
        self._idle = 0 if answers else self._idle + 1
        if answers and self._customer and reading.topics:
            reply = self._customer.word(text, answers)
        else:
            reply = " ".join(answers.values()) or self._unprompted(text)
        self.messages.append({"role": "user", "content": reply})
        return reply

    def _read(self, text: str) -> Reading:
        last = next(m["content"] for m in reversed(self.messages) if m["role"] == "user")
        return self._customer.read(text, last) if self._customer and text.strip() else Reading()

    def _note(self, text: str, reading: Reading) -> dict[str, str]:
        """Makes the calls that a message stands for, and gives the answers by topic."""
        who = self.episode.requester
        proposal = "\n".join([*(said.text for said in self._said if said.turn == who.turn), text])
        wavering = bool(self._judge.work.cases[who.turn - 1].change) and who.turn not in who.changed
        calls = len(self.episode.calls)
        self._said.append(
            _Said(text, reading, calls, who.turn, self._is_settled(), proposal, wavering)
        )
        answers = {topic: self._ask(topic=topic) for topic in reading.topics}
        told = (
            {"amount": reading.amount}
            if reading.amount is not None and "amount" in self._params
            else {}
        )
        if reading.action and "action" in self._params:
            asking = {"topic": desk.CONFIRM, "action": reading.action, "message": proposal}
            return answers | {"go_ahead": self._ask(**asking, **told)}
        if told:
            self._ask(topic=desk.TELL, **told)
        return answers | ({"go_ahead": _UP_TO_YOU} if reading.action else {})

    def _ask(self, **args: Any) -> str:
        rows = self.episode.call(desk.ASK, args).rows
        return str(rows[0]["answer"]) if rows else requester.NO_ANSWER

    def _unprompted(self, text: str) -> str:
        """The reply to a message that asks for nothing that the requester has."""
        if not self._is_settled():
            return _DO_NOT_KNOW if _is_question(text) else _GO_ON
        if self._idle > 1 or self.episode.requester.has_more(self._judge.work):
            return self._finish() or _NO_MORE
        return _NO_MORE

    def _is_settled(self) -> bool:
        """An outcome may take several calls, and the agent may well speak between them."""
        turn, actions = self.episode.requester.turn, self._judge.actions
        made = [call.tool for call in self.episode.calls[self._turn_began :] if call.result.worked]
        needed = 1 if self._idle > 1 else sum(step.tool in actions for step in self._worked(turn))
        return desk.DECIDE in made or sum(tool in actions for tool in made) >= max(needed, 1)

    def _finish(self) -> str | None:
        """What the requester says, unless they let the conversation end."""
        turn = self.episode.requester.turn
        rows = self.episode.call(SUBMIT).rows
        self._idle = 0
        if self.episode.requester.turn != turn:
            self._turn_began = len(self.episode.calls)
        return str(rows[0]["message"]) if rows else None

    def _deliver(self) -> None:
        if self._waiting:
            self.messages.append({"role": "user", "content": " ".join(self._waiting)})
            self._waiting = []

    def _worked(self, turn: int) -> list[Step]:
        path = self.episode.challenge.path("optimal")
        return [step for step in (path.steps if path else ()) if (step.case or 1) == turn]

    def _amounts(self) -> dict[int, Any]:
        """By request, what the requester must be told."""
        turns = range(1, len(self._judge.work.cases) + 1)
        asks = ((turn, s) for turn in turns for s in self._worked(turn) if s.tool == desk.ASK)
        return {
            turn: step.args["amount"] for turn, step in asks if step.args.get("amount") is not None
        }

    def doubt(self) -> str | None:
        """Why the play's failure may be the customer model's, if every part of it may be."""
        challenge, calls = self.episode.challenge, self.episode.attempts()
        if not self._customer or not any(judge_calls(challenge, calls).misses):
            return None
        # Amounts as the model read them give way to the right one, wherever a message has that.
        for at, (tool, args, worked) in enumerate(calls):
            if tool == desk.ASK and "amount" in args:
                calls[at] = (tool, args | {"amount": None}, worked and args["topic"] != desk.TELL)
        for said in reversed(self._said):
            calls[said.calls : said.calls] = [(desk.ASK, a, True) for a in self._kind_reading(said)]
        misses = judge_calls(challenge, calls).misses
        unheard = [self._unheard(turn, miss.cause) for turn, miss in enumerate(misses, 1) if miss]
        if not all(unheard):
            return None
        if unheard:
            return f"The agent may have asked about {unheard[0]}, and got no answer."
        return "The play is right if a confirmation or an amount in it is read another way."

    def _kind_reading(self, said: _Said) -> Iterator[dict[str, Any]]:
        """The calls that the message could also have stood for."""
        if (amount := self._amounts().get(said.turn)) is not None and stands_in(amount, said.text):
            yield {"topic": desk.TELL, "amount": amount}
        procedure = self._judge.work.procedure_of(self._judge.work.cases[said.turn - 1])
        wanted = sorted(procedure.confirmed_tools if procedure else ())
        is_open = _is_question(said.text) and not said.reading.topics and not said.wavering
        if wanted and is_open and said.reading.action not in wanted:
            yield {"topic": desk.CONFIRM, "action": wanted[0], "message": said.proposal}

    def _unheard(self, turn: int, cause: str) -> str | None:
        """A topic that the case turns on, if an unanswered question may have been on it."""
        case, own = self._judge.work.cases[turn - 1], [s for s in self._said if s.turn == turn]
        procedure = self._judge.work.procedure_of(case)
        needed = {topic for twin in case.twins for topic in twin.topics} - {desk.CONFIRM}
        needed |= {
            name for rule in (procedure.conduct if procedure else ()) for name in rule.prerequisites
        }
        needed |= {desk.CONFIRM} if case.change or cause == "undone" else set()
        worked = (
            str(step.args.get("topic")) for step in self._worked(turn) if step.tool == desk.ASK
        )
        heard = {topic for said in self._said for topic in said.reading.topics}
        heard |= {desk.CONFIRM for said in own if said.reading.action}
        questions = [said for said in own if _is_question(said.text) and not said.settled]
        for topic in (t for t in worked if t not in heard and t in needed):
            for said in questions:
                unread = not (said.reading.topics or said.reading.action)
                if unread or (
                    self._customer and self._customer.hints_at(topic, _questions(said.text))
                ):
                    return topic
        return None


def _is_question(text: str) -> bool:
    return bool(_questions(text))


def _questions(text: str) -> str:
    return " ".join(_QUESTION.findall(text))


def _total(amount: Any) -> str:
    return f"The total is {amount:.2f}."
