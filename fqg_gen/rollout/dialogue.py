"""Casework as a conversation. Each message becomes the calls that the typed tool would have had."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from fqg_gen.challenge.model import SUBMIT, Challenge, Step
from fqg_gen.env import desk, requester
from fqg_gen.env.episode import WRITTEN_AGAIN
from fqg_gen.env.judge import Judge
from fqg_gen.env.mentions import stands_in
from fqg_gen.errors import UsageError
from fqg_gen.llm import Model
from fqg_gen.llm.turn import ToolCall
from fqg_gen.rollout.chat import Chat, Message
from fqg_gen.rollout.customer import Customer, Reading
from fqg_gen.rollout.doubt import Said, amount_due, doubt, worked_steps

TALK = "The requester reads your messages, and answers those that have no tool call."
_NO_MORE = "No, that is all. Thank you."
_GO_ON = "All right."
_DO_NOT_KNOW = "I can't tell you more about that than I have."
_UP_TO_YOU = "Go ahead, if that is what your rules say about my request. I want nothing else."
_MOST_IDLE = 3
_MOST_MESSAGES = 40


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
        self._said: list[Said] = []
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
        amount = amount_due(self.episode.challenge, turn)
        case = self._judge.work.cases[turn - 1]
        usual = f"I am sorry, I can't do that ({(case.reason or '').replace('_', ' ')})."
        text = step.says or (usual if case.decision == desk.REFUSE else "That is settled.")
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
            Said(text, reading, calls, who.turn, self._is_settled(), proposal, wavering)
        )
        can_tell = reading.amount is not None and "amount" in self._params
        told = {"amount": reading.amount} if can_tell else {}
        answers = {"go_ahead": _UP_TO_YOU} if reading.action else {}
        # The yes comes first, since a change of mind alters the other answers.
        if reading.action and "action" in self._params:
            asking = {"topic": desk.CONFIRM, "action": reading.action, "message": proposal}
            answers["go_ahead"] = self._ask(**asking, **told)
        elif told:
            self._ask(topic=desk.TELL, **told)
        return {topic: self._ask(topic=topic) for topic in reading.topics} | answers

    def _ask(self, **args: Any) -> str:
        rows = self.episode.call(desk.ASK, args).rows
        return str(rows[0]["answer"]) if rows else requester.NO_ANSWER

    def _unprompted(self, text: str) -> str:
        """The reply to a message that asks for nothing that the requester has."""
        if not self._is_settled():
            return _DO_NOT_KNOW if "?" in text else _GO_ON
        if self._idle > 1 or self.episode.requester.has_more(self._judge.work):
            return self._finish() or _NO_MORE
        return _NO_MORE

    def _is_settled(self) -> bool:
        """An outcome may take several calls, and the agent may well speak between them."""
        turn, actions = self.episode.requester.turn, self._judge.actions
        made = [call.tool for call in self.episode.calls[self._turn_began :] if call.result.worked]
        needed = (
            1
            if self._idle > 1
            else sum(step.tool in actions for step in worked_steps(self.episode.challenge, turn))
        )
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

    def doubt(self) -> str | None:
        return doubt(self.episode, self._said, self._customer) if self._customer else None


def _total(amount: Any) -> str:
    return f"The total is {amount:.2f}."
