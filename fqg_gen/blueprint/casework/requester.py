"""What a requester says: the opening, and the answer on each topic."""

import re
from typing import Any, NamedTuple

from fqg_gen.blueprint.casework.model import ProcedurePlan
from fqg_gen.blueprint.slots import fill_text
from fqg_gen.challenge.problems import Where
from fqg_gen.env.compare import tidy
from fqg_gen.env.expressions import Values, evaluate
from fqg_gen.seeding import SeededRandom


class Voice(NamedTuple):
    plan: ProcedurePlan
    template: int
    where: Where

    @classmethod
    def of(cls, plan: ProcedurePlan, index: int, n: int) -> "Voice":
        """By the requester's number alone, so that the voice says nothing of the outcome."""
        template = SeededRandom("voice").below(len(plan.openings), n)
        return cls(plan, template, ("procedures", index, "openings", template))

    def opening(self, facts: Values) -> str:
        slots: dict[str, Any] = {name: tidy(value) for name, value in facts.items()}
        text = fill_text(self.plan.openings[self.template], slots, self.where)
        return re.sub(r" +(?=\n)|(?<= ) +", "", text).strip()  # An empty fact leaves a gap.

    def answers(self, facts: Values) -> dict[str, str]:
        said = ((topic, evaluate(text, facts)) for topic, text in self.plan.answers.items())
        return {topic: str(tidy(text)) for topic, text in said if text not in (None, "")}
