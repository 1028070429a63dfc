"""The world file. A model writes its setting first, and then each procedure."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from fqg_gen.blueprint.model import Blueprint, Draft, ToolPlan
from fqg_gen.challenge.casework import CallPlan, Expressions, Procedure, Quotes, Word
from fqg_gen.challenge.model import Record, Scalar, Text, ToolName
from fqg_gen.seeding import digest

MAX_PROCEDURES = 12

MAX_TOOLS = 60


class WorldTool(ToolPlan):
    name: ToolName
    description: str = ""
    input_schema: dict[str, JsonValue] | None = None
    """In place of `params`: a user's own JSON Schema, which the agent sees unchanged."""
    free: list[str] = []
    """With `input_schema`: arguments that the agent words or chooses, as `note` or `items.note`."""
    stand_in: str | None = None
    """If SQL cannot do what the real tool does: what it does instead."""


Tools = Annotated[list[WorldTool], Field(max_length=MAX_TOOLS)]


class Gap(Record):
    """Something that a user's own policy leaves open, or says in two ways."""

    text: Text
    quotes: Quotes = []
    when: Text = "0"
    """In a procedure: an expression. Requesters for whom it is true make no task."""


class SecondThoughts(Record):
    """A change of mind. The facts are what the requester wants in the end."""

    when: Text
    """An expression over the facts."""
    at_first: Expressions
    """What some facts are, until the requester is asked to confirm."""
    says: Text
    """An expression for what they say then."""


class FollowUp(Record):
    """The request as a second one, from somebody who has just been served."""

    when: Text = "1"
    """An expression over the facts. It must rule out those who fail a check of identity."""
    openings: Annotated[list[Text], Field(min_length=1, max_length=20)]


class Notice(Record):
    """A document of the searched handbook that applies to no case."""

    title: Text
    text: Text


class Setting(Draft):
    """All that a world's procedures share."""

    data_sql: Text
    """Statements that draw the records of one requester, `:n`."""
    today: Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}( [0-9]{2}:[0-9]{2})?$")]
    brief: str = ""
    """Who the agent is, and what holds for all its work."""
    policy: Text | None = None
    """A user's own system message. It takes the place of the brief and the rules' sentences."""
    parameters: dict[str, Annotated[list[Scalar], Field(min_length=1, max_length=20)]] = {}
    """Numbers of the policy, each with the values that a seed may give it."""
    topics: Annotated[dict[str, Text], Field(max_length=40)] = {}
    """What a requester can be asked about, each with a few words on it."""
    questions: Annotated[dict[str, Text], Field(max_length=40)] = {}
    """By topic, how a worker asks about it in a conversation."""
    reasons: Annotated[dict[str, Text], Field(max_length=80)] = {}
    """Under a user's own policy: each ground that can be recorded, with a few words on it."""
    tools: Tools
    notices: Annotated[list[Notice], Field(max_length=200)] = []
    gaps: Annotated[list[Gap], Field(max_length=50)] = []

    @property
    def is_own(self) -> bool:
        """Whether it is for a user's own agent."""
        return bool(self.policy or self.has_own_tools)

    @property
    def has_own_tools(self) -> bool:
        return any(tool.input_schema is not None for tool in self.tools)


class ProcedurePlan(Procedure):
    """A procedure, with all that is needed to draw its cases."""

    tables_sql: str | None = None
    """CREATE TABLE statements for what its requesters want and know."""
    data_sql: Text
    """Statements that draw one request. They run after the world's."""
    openings: Annotated[list[Text], Field(min_length=1, max_length=50)]
    """The requester's message in several voices, with {fact} placeholders."""
    answers: Expressions = {}
    """By topic, an expression for what the requester says."""
    reads: Annotated[list[CallPlan], Field(max_length=40)]
    """What a careful worker looks up and asks, in order."""
    gaps: Annotated[list[Gap], Field(max_length=20)] = []
    second_thoughts: SecondThoughts | None = None
    pleas: Annotated[list[Text], Field(max_length=20)] = []
    """What some requesters say after a refusal, with {fact} placeholders."""
    follow_up: FollowUp | None = None
    replies: Expressions = {}
    """By decision, an expression for a worker's last message in a conversation."""

    @property
    def used_tools(self) -> set[str]:
        return self.acting_tools | {call.tool for call in self.reads}


class Outline(Record):
    name: Word
    title: Text
    rules: Annotated[list[Text], Field(min_length=1, max_length=60)]
    """A few words on each."""
    tools: Annotated[list[Text], Field(max_length=MAX_TOOLS)] = []
    """The write tools that its outcomes call."""


class WorldDraft(Setting):
    kept_tables: list[str] = []
    """Of a user's database: those whose rows all requesters share."""
    procedures: Annotated[list[Outline], Field(min_length=1, max_length=MAX_PROCEDURES)]


class ProcedureDraft(ProcedurePlan):
    tools: Tools = []
    """Tools that the world lacks, or that take the place of its own."""


class World(Setting, Blueprint):
    """A policy with its tools and data, from which any number of challenges are drawn."""

    format: Literal[2]
    kind: Literal["casework"]
    procedures: Annotated[list[ProcedurePlan], Field(min_length=1, max_length=MAX_PROCEDURES)]
    unwritten: Annotated[list[Outline], Field(max_length=MAX_PROCEDURES)] = []
    """Procedures of a user's own agent for which no draft passed."""
    proofread: list[str] = []
    """A digest of each procedure whose sentences a model has checked against its SQL."""

    def stamp(self, procedure: ProcedurePlan) -> str:
        """It changes with anything that a proofreader's verdict rests on."""
        parts = [procedure, *(tool for tool in self.tools if tool.name in procedure.used_tools)]
        dumps = [part.model_dump(exclude_defaults=True) for part in parts]
        return "p" + digest(self.policy or self.brief, self.today, self.parameters, dumps)[:11]
