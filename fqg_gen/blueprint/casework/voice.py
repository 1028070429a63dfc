"""What a requester says: the opening, the answer on each topic, a change of mind and a plea."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from fqg_gen.blueprint.casework.model import ProcedurePlan, SecondThoughts
from fqg_gen.blueprint.slots import PLACEHOLDER, fill_text
from fqg_gen.challenge.casework import Change
from fqg_gen.challenge.problems import Where
from fqg_gen.env import desk
from fqg_gen.env.compare import tidy
from fqg_gen.env.expressions import Values, evaluate, is_true
from fqg_gen.env.judge import confirmations
from fqg_gen.env.policy import Policy
from fqg_gen.seeding import SeededRandom

_ONE_IN_SO_MANY_PLEADS = 3


class Voice(NamedTuple):
    plan: ProcedurePlan
    policy: Policy
    n: int
    where: Where
    follows: bool = False
    """Whether this is their second request."""

    def opening(self, facts: Values) -> str:
        return self._filled(*self._template(), self.at_first(facts))

    def could_open(self, opening: str, facts: Values, other: Values) -> bool:
        """Whether the opening of a case with these facts would also suit the other facts."""
        thoughts, (template, where) = self.plan.second_thoughts, self._template()
        ways = [self.at_first(other)]
        if thoughts and self.at_first(facts) is not facts:
            ways.append(_first_wish(thoughts, other))
        return opening in (self._filled(template, where, way) for way in ways)

    def told(self) -> set[str]:
        """The facts that the opening gives, and that stay so."""
        thoughts = self.plan.second_thoughts
        return set(PLACEHOLDER.findall(self._template()[0])) - {
            *(thoughts.at_first if thoughts else ())
        }

    def answers(self, facts: Values) -> dict[str, str]:
        return self._answers(self.at_first(facts))

    def change(self, facts: Values) -> Change | None:
        thoughts, first = self.plan.second_thoughts, self.at_first(facts)
        if not thoughts or first is facts or not self._is_asked(first):
            return None
        before = self._answers(first)
        later = {t: said for t, said in self._answers(facts).items() if before.get(t) != said}
        return Change(says=str(evaluate(thoughts.says, facts) or "No, wait."), answers=later)

    def by_topic(self, facts: Values) -> dict[str, Any]:
        """All that a question can bring out."""
        said: dict[str, Any] = dict(self.answers(facts))
        if change := self.change(facts):
            said |= {topic: (said.get(topic), text) for topic, text in change.answers.items()}
            said[desk.CONFIRM] = change.says
        return said

    def plea(self, facts: Values) -> str | None:
        pleas = self.plan.pleas
        if not pleas or SeededRandom("pleads").below(_ONE_IN_SO_MANY_PLEADS, self.n):
            return None
        return self._filled(*self._chosen(pleas, "plea", "pleas"), self.at_first(facts))

    def at_first(self, facts: Values) -> Values:
        thoughts = self.plan.second_thoughts
        if not thoughts or not is_true(thoughts.when, facts):
            return facts
        return _first_wish(thoughts, facts)

    def can_be_served(self, facts: Values) -> bool:
        """Not if nobody would ask them to confirm, and so hear what they want in the end."""
        if self.follows and not (self.plan.follow_up and is_true(self.plan.follow_up.when, facts)):
            return False
        first = self.at_first(facts)
        if first is facts or self._is_asked(first):
            return True
        one, other = ({r.result for r in self.policy.accepted(f)} for f in (first, facts))
        return one == other

    def _is_asked(self, facts: Values) -> bool:
        return any(confirmations(self.policy.ruling(facts)))

    def _template(self) -> tuple[str, Where]:
        if self.follows and self.plan.follow_up:
            return self._chosen(self.plan.follow_up.openings, "voice", "follow_up", "openings")
        return self._chosen(self.plan.openings, "voice", "openings")

    def _chosen(self, templates: Sequence[str], stream: str, *place: str) -> tuple[str, Where]:
        """By the requester's number alone, so that the voice says nothing of the outcome."""
        index = SeededRandom(stream).below(len(templates), self.n)
        return templates[index], (*self.where, *place, index)

    @staticmethod
    def _filled(template: str, where: Where, facts: Values) -> str:
        text = fill_text(template, {name: tidy(value) for name, value in facts.items()}, where)
        return re.sub(r" +(?=\n)|(?<= ) +", "", text).strip()  # An empty fact leaves a gap.

    def _answers(self, facts: Values) -> dict[str, str]:
        said = ((topic, evaluate(text, facts)) for topic, text in self.plan.answers.items())
        return {topic: str(tidy(text)) for topic, text in said if text not in (None, "")}


def _first_wish(thoughts: SecondThoughts, facts: Values) -> Values:
    return {**facts, **{name: evaluate(e, facts) for name, e in thoughts.at_first.items()}}
