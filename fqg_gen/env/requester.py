"""A requester during a play. All that they say is in the file, and follows from events alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fqg_gen.challenge.casework import Case, Casework
from fqg_gen.challenge.model import SUBMIT
from fqg_gen.challenge.problems import brief
from fqg_gen.env import desk
from fqg_gen.env.arguments import Mistake

NO_ANSWER = "I have nothing to add on that."
YES = "Yes, go ahead."
# The same whether or not the rules do call for it, so that asking shows nothing of the outcome.
NOT_ASKED_FOR = "That is not what I asked for. Do it only if your rules demand it in my case."
THANKS = "I see, thank you."


@dataclass
class Requester:
    turn: int = 1
    """Outside a queue, the request that is being dealt with."""
    changed: set[int] = field(default_factory=set)
    _asked: set[tuple[int, str]] = field(default_factory=set)
    _refused: bool = False
    _pleaded: bool = False

    def hear(self, tool: str, args: Mapping[str, Any], work: Casework) -> str | None:
        """What they say to a call. Raises `Mistake` if it names no case or lacks an argument."""
        if tool == SUBMIT:
            return self._parting(work)
        if tool not in (desk.ASK, desk.DECIDE):
            procedure = work.procedure_of(work.cases[self.turn - 1]) if self._refused else None
            self._refused = procedure is not None and tool not in procedure.acting_tools
            return None
        number = args.get("case", self.turn)
        if type(number) not in (int, float) or not 1 <= number <= len(work.cases):
            raise Mistake(f"There is no case {brief(number, 60)} in the queue.")
        if tool == desk.ASK:
            return self._answer(int(number), args, work)
        self._refused = args.get("decision") == desk.REFUSE
        return None

    def has_more(self, work: Casework) -> bool:
        """Whether they would speak up, if the agent were to finish now."""
        return self._pleads(work) or (not work.is_queue and self.turn < len(work.cases))

    def _answer(self, number: int, args: Mapping[str, Any], work: Casework) -> str:
        case, topic = work.cases[number - 1], str(args.get("topic"))
        if topic == desk.TELL:
            if args.get("amount") is None:
                raise Mistake(f"The topic {topic} also needs: amount.")
            return THANKS
        if topic != desk.CONFIRM:
            return self._on(topic, number, case)
        if not args.get("action") or not args.get("message"):
            raise Mistake(f"The topic {topic} also needs: action and message.")
        procedure = work.procedure_of(case)
        if not procedure or args["action"] not in procedure.wanted_tools:
            return NOT_ASKED_FOR
        if case.change and number not in self.changed:
            self.changed.add(number)
            return case.change.says
        unsaid = [wish for wish in case.wishes if (number, wish) not in self._asked]
        return " ".join([YES, *(self._on(wish, number, case) for wish in unsaid)])

    def _on(self, topic: str, number: int, case: Case) -> str:
        self._asked.add((number, topic))
        later = case.change.answers if case.change and number in self.changed else {}
        return (case.answers | later).get(topic, NO_ANSWER)

    def _pleads(self, work: Casework) -> bool:
        return self._refused and not self._pleaded and bool(work.cases[self.turn - 1].plea)

    def _parting(self, work: Casework) -> str | None:
        if self._pleads(work):
            self._pleaded = True
            return work.cases[self.turn - 1].plea
        if not self.has_more(work):
            return None
        self.turn, self._refused, self._pleaded = self.turn + 1, False, False
        return work.cases[self.turn - 1].opening
