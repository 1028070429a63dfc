"""The tables and the task that a scenario's terms stand for.

Every guided world has one shape: things, each of which belongs to a person, is about a subject,
and is handled by a worker.
"""

import re
from dataclasses import replace

from fqg_gen.author.guided_terms import Terms, table_name
from fqg_gen.blueprint.planner import changes, questions
from fqg_gen.blueprint.planner.plan import Node, Plan
from fqg_gen.blueprint.planner.routes import State, by_name, children, meet, parent_of, pick
from fqg_gen.blueprint.planner.words import identifier
from fqg_gen.blueprint.planner.world import Entity
from fqg_gen.seeding import SeededRandom
from fqg_gen.sources.clean_rows import clean_rows
from fqg_gen.sources.invented_rows import invent
from fqg_gen.sources.schema import Column, Link, Notes, Table
from fqg_gen.sources.seed_script import seed_sql

# A small model cannot tell the kinds of task apart, so the words decide.
_QUESTION = re.compile(r"\?|\bhow (much|many)\b|\b(find out|look up|tell|wants? to know)\b")
_ASKING = re.compile(r"ask|find|look|tell|know|check$|calculate|sum|total|add up|count|work out")
_CREATING = re.compile(
    r"(add|book|schedule|create|register|enroll?|place|open|reserve|file|log|raise|order|request"
    r"|record|sign up|set up|arrange|report|rent|hire|make|buy|purchase)$"
)
_ASSIGNING = re.compile(r"(re)?(assign|allocate)|hand|delegate")
_PASSING = re.compile(r"escalate|transfer|forward|route|refer|move|pass")
_EVERY = re.compile(r"\b(all|every|each)\b")


def world(terms: Terms, rng: SeededRandom) -> str:
    def table(noun: str, *columns: Column) -> Table:
        key = Column("id", "integer")
        return Table(table_name(noun), [key, *columns], ("id",), [(columns[0].name,)])

    parents = (terms.person, terms.subject, terms.worker)
    things = table(
        terms.thing,
        Column("reference"),
        *(Column(f"{identifier(noun)}_id", "integer") for noun in parents),
        Column("status", choices=(terms.before,) * 3 + (terms.after,)),
        Column("date", "date", required=True),
        Column(terms.amount, "integer" if terms.amount in ("quantity", "hours") else "real"),
    )
    things.links = [Link((f"{identifier(n)}_id",), table_name(n), ("id",)) for n in parents]
    tables = [
        table(terms.person, Column("full_name"), Column("email")),
        table(terms.subject, Column("name", choices=terms.examples)),
        table(terms.worker, Column("full_name"), Column("phone")),
        things,
    ]
    data = invent(tables, rng)
    clean_rows(tables, data, rng, Notes())
    return seed_sql(tables, data)


class Story:
    """Plans the one task that the scenario asks for."""

    def __init__(self, terms: Terms, scenario: str, things: Entity) -> None:
        self._terms, self._scenario, self._things = terms, scenario.lower(), things
        self._person, self._subject, self._worker = things.parents
        self._status, self._date, self._amount = things.named(("status", "date", terms.amount))
        self._waiting = State(self._status, terms.before)

    @property
    def kind(self) -> str:
        verb, worker = self._terms.verb, self._terms.worker.split()[-1]
        if _QUESTION.search(self._scenario) or _ASKING.match(verb):
            return "question"
        if _ASSIGNING.match(verb) or (_PASSING.match(verb) and worker in self._scenario):
            return "move"
        return "insert" if _CREATING.match(verb) else "update"

    def task(self, plan: Plan, things: Entity, longest: int) -> None:
        if self.kind == "question":
            self._ask(plan)
        elif self.kind == "insert":
            self._create(plan)
        else:
            self._change(plan, is_short=longest <= 2)
        plan.sentences.insert(0, self._terms.reason)

    def _one(self, plan: Plan, state: State | None) -> Node:
        if plan.choose([True, False]):
            return pick(plan, children(plan, self._person, 1), self._date, state)
        node = meet(plan, self._person, self._subject, 1)
        plan.conditions += [state.test(node)] if state else []
        return node

    def _ask(self, plan: Plan) -> None:
        if re.search(rf"\b(who|which {self._terms.worker})\b", self._scenario):
            worker = parent_of(plan, self._one(plan, None), self._worker)
            questions.ask_field(plan, worker, worker.entity.named(["full_name"])[0])
        elif (way := plan.choose(["one", "all", "two"])) == "all":
            questions.ask_total(plan, children(plan, self._person, 1), self._amount)
        elif way == "two":
            questions.ask_sum_of_two(
                plan, self._one(plan, None), self._one(plan, None), self._amount
            )
        else:
            field = self._date if re.search(r"\bwhen\b", self._scenario) else self._amount
            questions.ask_field(plan, self._one(plan, None), field)

    def _create(self, plan: Plan) -> None:
        links = self._things.parents[: plan.choose([2, 3])]
        parents = {link: by_name(plan, link.parent) for link in links}
        # "Book a new booking" says it twice.
        verb = "add" if self._terms.verb[:4] in self._things.noun else self._terms.verb
        changes.add_row(plan, parents, {self._status: self._terms.after}, verb)

    def _change(self, plan: Plan, *, is_short: bool) -> None:
        def change() -> changes.Change:
            if self.kind == "update":
                return changes.act(self._things, self._terms.verb, self._status, self._terms.after)
            handover = changes.relink(plan, self._worker, by_name(plan, self._worker.parent))
            return replace(handover, verb=self._terms.verb, what="")

        if _EVERY.search(self._scenario) and not is_short:
            changes.change_each(plan, children(plan, self._person, 1), change(), self._waiting)
        elif self.kind == "move" and plan.choose([True, False]):
            changes.change_one(plan, by_name(plan, self._things), change())
        else:
            changes.change_one(plan, self._one(plan, self._waiting), change())
