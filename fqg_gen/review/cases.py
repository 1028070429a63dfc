"""What a reviewer wants to know of each case: its facts, its deciding rules and its outcome."""

from collections.abc import Iterator
from typing import NamedTuple

from fqg_gen.challenge.model import Challenge
from fqg_gen.env.judge import Judge
from fqg_gen.env.policy import weighed
from fqg_gen.review.wording import cut, literal


class CaseNote(NamedTuple):
    number: int
    title: str
    opening: str
    change: str
    plea: str
    facts: str
    rules: list[str]
    """The sentences of those that decide it."""
    outcome: str
    also_right: str

    def rows(self, *, opening: bool) -> list[tuple[str, str]]:
        """Labels and texts. A single case's opening is the prompt, and need not be repeated."""
        rows = [("Message", self.opening * opening), ("Then", self.change)]
        rows += [("If refused", self.plea), ("Facts", self.facts)]
        rows += [("Decided by", rule) for rule in self.rules or ["no rule"]]
        rows += [("Outcome", self.outcome), ("Also right", self.also_right)]
        return [row for row in rows if row[1]]


def case_notes(challenge: Challenge) -> Iterator[CaseNote]:
    """The challenge must have passed the gates `schema` and `sql`."""
    judge = Judge(challenge)
    for sitting in judge.worked_sittings():
        procedure, (ruling, *others) = sitting.policy.procedure, sitting.accepted
        shown = weighed(procedure) - judge.work.parameters.keys()
        facts = (f"{name} = {literal(v, 60)}" for name, v in sitting.facts.items() if name in shown)
        deciding = {*sitting.policy.decided_by(sitting.facts), ruling.rule}
        yield CaseNote(
            sitting.number,
            cut(procedure.title, 200),
            cut(sitting.case.opening, 2000),
            f"Asked to confirm: {cut(change.says, 1000)}"
            if (change := sitting.case.change)
            else "",
            cut(sitting.case.plea or "", 1000),
            ", ".join(facts),
            [f"{r.id}: {cut(r.text, 1000)}" for r in procedure.rules if r.id in deciding],
            cut(ruling.in_full(), 1000),
            ", ".join(map(str, others)),
        )
