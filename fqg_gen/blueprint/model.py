"""The blueprint file, formats 1 and 2. A draft is the part of it that a model writes.

Lists of names and values stand where a map would be natural: strict schemas have no free maps.
"""

import os
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated, Literal, cast

from pydantic import Field

from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import (
    Complexity,
    Guard,
    ParamType,
    Provenance,
    Record,
    Scalar,
    ScalarType,
    Text,
)
from fqg_gen.challenge.problems import brief, suggest
from fqg_gen.challenge.schema import schema_line
from fqg_gen.challenge.writer import to_yaml
from fqg_gen.challenge.yaml_nodes import invalid
from fqg_gen.files import write_atomic
from fqg_gen.kinds import KINDS, kind_spec
from fqg_gen.memory import cached

FORMAT = 2

Name = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_]{0,63}$")]
Origin = Literal["literal", "slot", "cell", "query", "item"]
Cause = Literal[
    "duplicate_load",
    "integer_division",
    "join_fanout",
    "key_mismatch",
    "null_handling",
    "sign_error",
    "soft_delete",
    "stale_dimension",
    "timezone_shift",
    "unit_mismatch",
]


class FieldPlan(Record):
    name: Name
    type: ScalarType
    description: str | None = None
    enum: list[Scalar] | None = None
    optional: bool = False


class ParamPlan(Record):
    name: Name
    type: ParamType
    description: str | None = None
    enum: list[Scalar] | None = None
    free: bool = False
    """Text that the agent words itself."""
    optional: bool = False
    default: Scalar | None = None
    """What an optional argument is if it is left out."""
    items: ScalarType | None = None
    """What an array holds, unless it has fields."""
    fields: Annotated[list[FieldPlan], Field(max_length=20)] = []
    """Those of an object, or of each object in an array."""


class ToolPlan(Record):
    name: Name
    description: Text
    params: Annotated[list[ParamPlan], Field(max_length=20)] = []
    sql: Text | Annotated[list[Text], Field(min_length=1, max_length=50)]
    """One statement, or several that run as one transaction."""
    depends_on: list[str] = []
    guards: Annotated[list[Guard], Field(max_length=20)] = []
    page_size: Annotated[int, Field(ge=1)] | None = None
    """Rows come so many at a time, and the tool also takes `page`."""
    nested: list[str] = []
    """Columns of JSON text, which the agent gets as lists and objects."""


class Reference(Record):
    """A column that holds another table's key without declaring it."""

    column: Text
    """As table.column."""
    table: Text


class Value(Record):
    name: Text
    source: Origin
    value: Scalar
    """The literal, the slot's name, `step2.column`, the query, or the item's column."""


class PickPlan(Record):
    where: list[Value] = []
    max: str | None = None
    min: str | None = None


class StepPlan(Record):
    tool: Text
    for_each: str | None = None
    """`step2` or a query over earlier results. The step is repeated for each row, the item."""
    args: list[Value] = []
    pick: PickPlan | None = None
    optional: bool = False
    reasoning: str | None = None


class Goal(Record):
    id: Name
    sql: Text
    """A query on the database after the work."""
    expect_sql: Text
    """A query on the database before the work, which gives the rows that `sql` must give."""
    mentions_sql: str | None = None
    """A query after the work. Each row is a free text, then the values that it must mention."""
    optional: bool = False


class AnswerPlan(Record):
    source: Origin
    value: Scalar
    """Where the agent gets the answer, as for an argument."""
    expect_sql: Text
    """A query on the database before the work, which gives the right answer."""
    is_list: bool = False
    ordered: bool = False
    """The list must come in the order of `expect_sql`."""


class Draft(Record):
    name: Text
    """A few English words for the family's file name."""
    title: Text
    domain: Text
    tags: list[str] = []
    seed_sql: Text


class WorkflowDraft(Draft):
    references: list[Reference] = []
    tools: Annotated[list[ToolPlan], Field(min_length=1, max_length=100)]
    distractors: Annotated[list[ToolPlan], Field(max_length=100)] = []
    cases_sql: Text
    """One row for each challenge. Its columns are the slots."""
    request: Text
    """What the agent is asked, with {slot} placeholders."""
    steps: Annotated[list[StepPlan], Field(min_length=1, max_length=50)]
    goals: Annotated[list[Goal], Field(max_length=50)] = []
    answer: AnswerPlan | None = None


class Entry(Record):
    """A line of the change log or of the scheduler's history."""

    at: Text
    source: Text
    message: Text
    bearing: Literal["clue", "lead", "none"] = "none"
    """A clue points at the fault, and a lead away from it. The agent is not shown this."""


class IncidentDraft(Draft):
    cause: Cause
    locations: Annotated[list[Text], Field(min_length=1, max_length=20)]
    """Each table.column that may fairly be named as the root of the fault."""
    report: Name
    broken_sql: Text
    reference_sql: Text
    alternative_sql: Text
    """The same fix, written another way."""
    near_misses: Annotated[list[Text], Field(max_length=10)] = []
    """Tempting fixes that are wrong."""
    half_fixes: Annotated[list[Text], Field(max_length=10)] = []
    """For a hard incident: the query fixed in each one place alone."""
    holdouts: Annotated[list[Text], Field(min_length=1, max_length=20)]
    vary_columns: list[str] = []
    """Each table.column whose numbers the compiler may change."""
    vary_tables: list[str] = []
    """Tables from which the compiler may drop rows."""
    change_log: Annotated[list[Entry], Field(min_length=3, max_length=50)]
    scheduler_runs: Annotated[list[Entry], Field(min_length=3, max_length=50)]
    diff_sql: Text
    """The broken report's figures for the days :date_a and :date_b."""
    probe_sql: Text
    """A query whose result shows the fault."""
    distractors: Annotated[list[ToolPlan], Field(max_length=100)] = []
    figures_sql: Text
    """One row of slots, with date_a and date_b. It can read the tables `broken` and `fixed`."""
    request: Text


class Header(Record):
    type: Literal["blueprint"]
    format: Literal[1, 2]
    """Its challenges have the same."""
    kind: str
    family: Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]{0,79}$")]
    complexity: Complexity
    provenance: Provenance | None = None


class Blueprint(Draft, Header):
    """A family of challenges, of any kind."""

    def to_yaml(self) -> str:
        return schema_line(type(self)) + to_yaml(self.model_dump(exclude_defaults=True))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the blueprint to a file, in place of any that is there."""
        write_atomic(Path(path), self.to_yaml())


class Vary(Record):
    """What each challenge draws afresh. Columns are named as table.column."""

    people: list[str] = []
    """Columns of people's names."""
    firms: list[str] = []
    """Columns of names whose first word is drawn as a surname is."""
    codes: list[str] = []
    """Columns of codes, whose digits are drawn."""
    amounts: list[str] = []
    """Columns of numbers, which are all scaled alike."""
    dates: Literal["weeks", "years"] | None = None
    """By what every date is moved: weeks keep the weekdays, and years the months."""
    shuffle: list[str] = []
    """Tables whose rows change places."""


class WorkflowBlueprint(WorkflowDraft, Blueprint):
    """A family of workflow challenges."""

    kind: Literal["workflow"]
    vary: Vary | None = None
    """Format 2."""


class IncidentBlueprint(IncidentDraft, Blueprint):
    """A family of incident challenges."""

    kind: Literal["incident"]


def draft_model(kind: str) -> type[Draft]:
    return cast(type[Draft], resolve_name(kind_spec(kind).draft))


def blueprint_model(kind: str) -> type[Blueprint]:
    return cast(type[Blueprint], resolve_name(kind_spec(kind).blueprint))


def load_blueprint(path: str | os.PathLike[str]) -> Blueprint:
    """Read a blueprint, or raise `InvalidFile`."""
    return read_blueprint(Document(path))


def read_blueprint(document: Document) -> Blueprint:
    document.expect("blueprint")
    kind = (document.field("kind") or "").strip().lower()
    if kind not in KINDS:
        problem = f"There is no kind {brief(kind, 60)}." if kind else "The blueprint has no `kind`."
        raise invalid(document.name, f"{problem} {suggest(kind, KINDS)}", document.line_of("kind"))
    return document.read(blueprint_model(kind))


@cached(32, 32, per_character=10)
def parse_blueprint(source: bytes) -> Blueprint:
    """The blueprint is shared: do not change it."""
    return read_blueprint(Document("blueprint.yaml", source))
