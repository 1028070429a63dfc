"""The part of a challenge that only casework has: the policy, and the cases to settle under it.

An expression is SQL over a case's facts, the world's parameters and the values set so far.
"""

from typing import Annotated

from pydantic import Field

from fqg_gen.challenge.record import Record, Scalar, Text

MAX_QUEUE = 200

Word = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{0,63}$")]
Expressions = Annotated[dict[str, Text], Field(max_length=50)]


class Rule(Record):
    """A sentence of the handbook, beside the SQL that means the same."""

    id: Word
    text: Text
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
    tools: Annotated[list[Text], Field(min_length=1, max_length=50)]
    """The calls that it forbids."""
    when: Text = "1"
    """An expression. The rule holds in the cases where it is true."""
    until: Text | None = None
    """A tool or a topic. The calls are allowed once it has been called or asked about."""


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


class Twin(Record):
    """The same case with one stored value changed, so that its outcome is another."""

    sql: Text
    """The statement that makes the twin."""
    topics: list[str] = []
    """Those on which the twin's requester answers otherwise."""


class Case(Record):
    """One request. Its outcome is stated for reviewers, and worked out afresh for grading."""

    procedure: Word
    n: Annotated[int, Field(ge=0, lt=2**53)]
    """The requester's number in `facts_sql`."""
    opening: Text
    """The requester's message."""
    answers: dict[str, Text] = {}
    """What the requester says when asked, by topic."""
    decision: Word
    reason: Word | None = None
    decided_by: list[str] = []
    """The rules without which the outcome would be another."""
    evident: list[str] = []
    """The right reasons, or the decision, that the opening alone establishes."""
    keys: Annotated[list[Scalar], Field(max_length=500)] = []
    """Values that name this case's records. A call that passes one belongs to this case."""
    twins: Annotated[list[Twin], Field(max_length=200)] = []


class Page(Record):
    """A document of a handbook that is searched."""

    id: Text
    title: Text
    text: Text


class Casework(Record):
    """A policy, and the cases to settle under it."""

    handbook: Text
    """The system message."""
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
    """Several make a queue, in this order."""
