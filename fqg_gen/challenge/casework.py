"""The part of a challenge that only casework has: the policy, and the cases to settle under it.

An expression is SQL over a case's facts, the world's parameters and the values set so far.
"""

from typing import Annotated

from pydantic import Field

from fqg_gen.challenge.record import Record, Scalar, Text

MAX_QUEUE = 200

Word = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,63}$")]
Quotes = Annotated[
    list[Text],
    Field(
        max_length=40, description="Under a user's own policy: the passages that it carries out."
    ),
]
Expressions = Annotated[dict[str, Text], Field(max_length=50)]


class Rule(Record):
    """A sentence of the handbook, beside the SQL that means the same."""

    id: Word
    text: Text
    quotes: Quotes = []
    when: Text
    """An expression. The rule applies if it is true."""
    set: Expressions = {}
    """New values, each an expression over those from before the rule."""
    decision: Word | None = None
    """With one, the rule settles the case and no later rule is applied."""
    reason: Word | None = None
    """The ground for a refusal or an escalation."""


class Conduct(Record):
    """A rule on how the work is done. An attempt that breaks it fails the case."""

    id: Word
    text: Text
    quotes: Quotes = []
    tools: Annotated[list[Text], Field(min_length=1, max_length=50)]
    """The calls that it forbids."""
    when: Text = "1"
    """An expression. The rule holds in the cases where it is true."""
    until: Text | Annotated[list[Text], Field(max_length=20)] | None = None
    """Tools or topics. The calls are allowed once any of them has been called or asked about."""
    confirm: Annotated[list[Text], Field(max_length=20)] = []
    """The calls are allowed once the requester has agreed to a message that names these values.

    Each is an expression for a value or a JSON list of them. `a|b` may be named either way.
    """
    asks: Text | None = None
    """With `confirm`: an expression for such a message."""
    tell: Text | None = None
    """The calls are allowed if the requester is told the amount that this expression gives."""

    @property
    def prerequisites(self) -> list[str]:
        return [self.until] if isinstance(self.until, str) else self.until or []

    @property
    def is_ban(self) -> bool:
        return not (self.until or self.confirm or self.tell)


class CallPlan(Record):
    """A call whose arguments follow from a case's facts."""

    tool: Text
    args: Expressions = {}
    """An expression for each. NULL leaves the argument out, and JSON gives a list or an object."""
    when: Text = "1"
    """An expression. The call is made if it is true."""
    for_each: Text | None = None
    """An expression that gives a JSON list. The call is made for each `item` of it."""


class OutcomePlan(Record):
    """How a decision is carried out. With no calls, the agent records it."""

    calls: Annotated[list[CallPlan], Field(max_length=20)] = []
    answer: Text | None = None
    """An expression for a value that is recorded with the decision."""


class Procedure(Record):
    """How one kind of request is decided."""

    name: Word
    title: Text
    summary: Text
    """What the handbook says before the rules."""
    quotes: Quotes = []
    facts_sql: Text
    """A query that gives one row for the requester `:n`. Its columns are the facts."""
    start: Expressions = {}
    """Working values, before any rule."""
    rules: Annotated[list[Rule], Field(min_length=1, max_length=60)]
    otherwise: Word
    """The decision if no rule settles the case."""
    ranked: bool = False
    """Only the first ground that applies is right. Otherwise any for the same decision is."""
    outcomes: Annotated[dict[str, OutcomePlan], Field(min_length=1, max_length=20)]
    """By decision."""
    conduct: Annotated[list[Conduct], Field(max_length=20)] = []
    claims: Expressions = {}
    """For a fact from the records, an expression for what the requester says that it is."""

    @property
    def all_rules(self) -> list[Rule | Conduct]:
        return [*self.rules, *self.conduct]

    @property
    def confirms(self) -> bool:
        return any(rule.confirm for rule in self.conduct)

    @property
    def talks(self) -> bool:
        """Whether the requester may have to confirm, or to be told an amount."""
        return any(rule.confirm or rule.tell for rule in self.conduct)

    @property
    def prerequisites(self) -> set[str]:
        return {name for rule in self.conduct for name in rule.prerequisites}

    @property
    def acting_tools(self) -> set[str]:
        return {call.tool for outcome in self.outcomes.values() for call in outcome.calls}

    @property
    def wanted_tools(self) -> set[str]:
        """Those to which its requesters say yes."""
        usual = self.outcomes.get(self.otherwise, OutcomePlan()).calls
        confirmed = {tool for rule in self.conduct if rule.confirm for tool in rule.tools}
        return {call.tool for call in usual} | (self.acting_tools & confirmed)


class Twin(Record):
    """The same case with one stored value changed, so that its outcome is another."""

    sql: Text
    """The statement that makes the twin."""
    topics: list[str] = []
    """Those on which the twin's requester answers otherwise."""
    binding: bool = True
    """If not, an agent need not tell the case from it, since the request fails there too."""


class Change(Record):
    """A change of mind, when the requester is first asked to confirm."""

    says: Text
    answers: dict[str, Text] = {}
    """Those that are different from then on."""


class Case(Record):
    """One request. Its outcome is stated for reviewers, and worked out afresh for grading."""

    procedure: Word
    n: Annotated[int, Field(ge=0, lt=2**53)]
    """The requester's number in `facts_sql`."""
    opening: Text
    """The requester's message."""
    answers: dict[str, Text] = {}
    """What the requester says when asked, by topic."""
    name: str = ""
    """The requester's own, which a confirmation need not repeat."""
    follows: bool = False
    """The requester of the case before brings it up, when the agent is about to finish."""
    wishes: list[str] = []
    """Topics that are the requester's own choice, and that they bring up with their yes."""
    change: Change | None = None
    plea: Text | None = None
    """What the requester says, once, if the agent is about to finish after a refusal."""
    decision: Word
    reason: Word | None = None
    decided_by: list[str] = []
    """The rules without which the outcome would be another."""
    evident: list[str] = []
    """The right reasons, or the decision, that the opening alone establishes."""
    keys: Annotated[list[Scalar], Field(max_length=500)] = []
    """Values that name this case's records. A call that passes one belongs to this case."""
    twins: Annotated[list[Twin], Field(max_length=200)] = []

    @property
    def deciding_topics(self) -> set[str]:
        return {topic for twin in self.twins for topic in twin.topics}


def verdict(decision: str, reason: str | None) -> str:
    return f"{decision} ({reason})" if reason else decision


class Page(Record):
    """A document of a handbook that is searched."""

    id: Text
    title: Text
    text: Text


class Casework(Record):
    """A policy, and the cases to settle under it."""

    handbook: Text
    """The system message."""
    topics: dict[str, Text] = {}
    """What a requester can be asked about, each with a few words on it."""
    documents: Annotated[list[Page], Field(max_length=500)] = []
    parameters: dict[str, Scalar] = {}
    """The numbers of the policy."""
    superseded: dict[str, Scalar] = {}
    """Values of those that the documents give too, but that are not in force."""
    procedures: Annotated[list[Procedure], Field(min_length=1, max_length=20)]
    """Those that the cases come under."""
    proofread: bool = False
    """Whether a model reached these procedures' outcomes from their sentences alone."""
    cases: Annotated[list[Case], Field(min_length=1, max_length=MAX_QUEUE)]
    """Several make a queue, in this order, unless they follow one another."""

    @property
    def is_queue(self) -> bool:
        return len(self.cases) > 1 and not self.cases[1].follows

    def procedure_of(self, case: Case) -> Procedure | None:
        return next((p for p in self.procedures if p.name == case.procedure), None)
