"""The world file. A model writes its setting first, and then each procedure."""

from typing import Annotated, Literal

from pydantic import Field

from fqg_gen.blueprint.model import Blueprint, Draft, ToolPlan
from fqg_gen.challenge.casework import CallPlan, Expressions, Procedure, Word
from fqg_gen.challenge.model import Record, Scalar, Text
from fqg_gen.seeding import digest

MAX_PROCEDURES = 12

Tools = Annotated[list[ToolPlan], Field(max_length=60)]


class Notice(Record):
    """A document of the searched handbook that applies to no case."""

    title: Text
    text: Text


class Setting(Draft):
    """All that a world's procedures share."""

    data_sql: Text
    """Statements that draw the records of one requester, `:n`."""
    today: Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]
    brief: Text
    """Who the agent is, and what holds for all its work."""
    parameters: dict[str, Annotated[list[Scalar], Field(min_length=1, max_length=20)]] = {}
    """Numbers of the policy, each with the values that a seed may give it."""
    topics: Annotated[dict[str, Text], Field(max_length=40)] = {}
    """What a requester can be asked about, each with a few words on it."""
    tools: Tools
    notices: Annotated[list[Notice], Field(max_length=200)] = []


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


class Outline(Record):
    name: Word
    title: Text
    rules: Annotated[list[Text], Field(min_length=1, max_length=60)]
    """A few words on each."""


class WorldDraft(Setting):
    procedures: Annotated[list[Outline], Field(min_length=1, max_length=MAX_PROCEDURES)]


class ProcedureDraft(ProcedurePlan):
    tools: Tools = []
    """Tools that the world lacks, or that take the place of its own."""


class World(Setting, Blueprint):
    """A policy with its tools and data, from which any number of challenges are drawn."""

    format: Literal[2]
    kind: Literal["casework"]
    procedures: Annotated[list[ProcedurePlan], Field(min_length=1, max_length=MAX_PROCEDURES)]
    proofread: list[str] = []
    """A digest of each procedure whose sentences a model has checked against its SQL."""

    def stamp(self, procedure: ProcedurePlan) -> str:
        """It changes with anything that a proofreader's verdict rests on."""
        used = {c.tool for outcome in procedure.outcomes.values() for c in outcome.calls}
        used |= {call.tool for call in procedure.reads}
        parts = [procedure, *(tool for tool in self.tools if tool.name in used)]
        dumps = [part.model_dump(exclude_defaults=True) for part in parts]
        return "p" + digest(self.brief, self.today, self.parameters, dumps)[:11]
