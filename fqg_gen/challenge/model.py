"""The challenge file, formats 1 and 2. The JSON Schema and the field reference come from here."""

import os
import pathlib
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, JsonValue, model_validator

from fqg_gen.challenge.casework import Casework
from fqg_gen.challenge.params import Param as Param
from fqg_gen.challenge.params import ParamType as ParamType
from fqg_gen.challenge.params import ScalarType as ScalarType
from fqg_gen.challenge.params import own_params
from fqg_gen.challenge.record import Record as Record
from fqg_gen.challenge.record import Scalar as Scalar
from fqg_gen.challenge.record import Text as Text
from fqg_gen.challenge.schema import schema_line
from fqg_gen.challenge.writer import to_yaml
from fqg_gen.files import write_atomic
from fqg_gen.kinds import Kind

Cell = Scalar | None
Argument = Cell | list[JsonValue] | dict[str, JsonValue]
Complexity = Literal["easy", "medium", "hard"]
Role = Literal["required", "optional", "noise"]
ToolName = Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]
PathType = Literal["optimal", "minimal", "recovery", "instructive"]
Grounds = Annotated[
    list[Scalar],
    Field(
        max_length=200,
        description="It earns nothing unless results have shown all these values. Format 2.",
    ),
]

SUBMIT = "submit"
TOLERANCE = 1e-6
PAGE = "page"
FORMAT_2_FIELDS = (
    *("filled", "optional", "default", "items", "properties", "guards", "page_size", "nested"),
    *("mentions_sql", "ordered", "after_writes", "rests_on", "casework", "input_schema"),
)


class Guard(Record):
    """A reason for which a tool refuses a call."""

    when_sql: Text
    """A condition, which may read tables and bind `:name`."""
    message: Text
    """The error that the agent gets."""

    @property
    def query(self) -> str:
        return f"SELECT 1 WHERE ({self.when_sql}\n)"


class Tool(Record):
    """Something that the agent can call."""

    name: ToolName
    builtin: bool = False
    """It has no SQL. list_tables, inspect_schema and run_sql bring their description and params."""
    description: str | None = None
    role: Role
    """`required` if the minimal path calls it, `optional` if only the optimal path does."""
    cost: Annotated[float, Field(ge=0, le=1e9)] = 1
    depends_on: list[str] = []
    """A call fails until these tools have succeeded."""
    params: dict[str, Param] = {}
    input_schema: dict[str, JsonValue] | None = None
    """In place of `params`: a user's own JSON Schema, which the agent sees unchanged. Format 2."""
    free: list[str] = []
    """With `input_schema`: the arguments that the agent words or chooses itself."""
    sql: Text | Annotated[list[Text], Field(min_length=1, max_length=50)] | None = None
    """One SELECT, INSERT, UPDATE or DELETE, or several as one transaction. Binds `:name`."""
    guards: Annotated[list[Guard], Field(max_length=20)] = []
    """Tried in order, before the SQL. Format 2."""
    page_size: Annotated[int, Field(ge=1)] | None = None
    """Rows come so many at a time, and the tool also takes `page`. Format 2."""
    nested: list[str] = []
    """Columns of JSON text, which the agent gets as lists and objects. Format 2."""

    @model_validator(mode="after")
    def _read_schema(self) -> Self:
        if self.input_schema is not None:
            self.params = own_params(self.input_schema, self.free)
        return self

    @property
    def statements(self) -> list[str]:
        return [self.sql] if isinstance(self.sql, str) else self.sql or []


class Limits(Record):
    """What an episode may spend."""

    max_steps: Annotated[int, Field(ge=1)]
    """Calls of any kind, `submit` too."""
    budget: Annotated[float, Field(ge=0)]
    """The sum of the calls' costs."""
    min_steps: Annotated[int, Field(ge=0)] = 0
    """Successful calls before `submit` is accepted."""
    max_rows: Annotated[int, Field(ge=1)] = 50
    """Rows shown per result."""


class Pick(Record):
    """Which row of a many-row result matters."""

    where: dict[str, Cell] = {}
    """Columns, and the values that the row holds in them."""
    max: str | None = None
    """The row with the largest value in this column."""
    min: str | None = None
    """The row with the smallest value in this column."""


class Step(Record):
    """One call of a worked play."""

    tool: str
    args: dict[str, Argument] = {}
    pick: Pick | None = None
    computed: dict[str, Text] = {}
    """For an argument that must be worked out: a query over the results step1, step2, ..."""
    reasoning: str | None = None
    """A sentence on why."""
    case: Annotated[int, Field(ge=1)] | None = None
    """Where there are several cases, the one that the call is for."""
    says: str | None = None
    """In a conversation, the message that stands for this question, or comes before `submit`."""


class Path(Record):
    """A worked play, which ends with `submit`."""

    type: PathType
    note: str | None = None
    score: Annotated[float, Field(ge=0, le=1)]
    """What the play scores, within 0.005."""
    steps: Annotated[list[Step], Field(min_length=1, max_length=5000)]


class Weighted(Record):
    id: Text
    check: str
    weight: Annotated[float, Field(ge=0, le=1e9)]
    """The criterion's share of the score, relative to the others."""
    required: bool = True
    """An episode is solved when every required criterion has full credit."""
    tolerance: Annotated[float, Field(ge=0)] = TOLERANCE
    """How far two numbers may be apart and still be equal."""


class StateCheck(Weighted):
    """Full credit if the query gives the expected rows on the final database."""

    check: Literal["state"]
    sql: Text
    expect: list[list[Cell]]
    mentions_sql: Text | None = None
    """Each row is a text that the agent wrote, then the values that it must mention. Format 2."""


class AnswerCheck(Weighted):
    """Full credit if the submitted answer equals this value, or this list."""

    check: Literal["answer"]
    expect: Scalar | list[Scalar]
    ordered: bool = False
    """A list must come in this order. Format 2."""
    after_writes: bool = False
    """It pays only if every required `state` criterion is met. Format 2."""
    rests_on: Grounds = []


class DiagnosisCheck(Weighted):
    """1 for the cause and a location, 0.6 for the cause alone, 0.3 for a location alone."""

    check: Literal["diagnosis"]
    cause: Text
    choices: Annotated[list[Text], Field(min_length=4)]
    """Shown to the agent. The cause is among them."""
    locations: Annotated[list[Text], Field(min_length=1)]
    """Each `table.column` that is accepted."""
    rests_on: Grounds = []


class QueryCheck(Weighted):
    """Full credit if the submitted SQL gives the reference's rows on the seed and holdouts."""

    check: Literal["query"]
    reference: Text
    broken: Text
    """The query as the agent finds it."""
    holdouts: Annotated[list[Text], Field(max_length=50)]
    """Scripts of INSERT, UPDATE and DELETE, each applied to the seed alone."""
    rests_on: Grounds = []


class EfficiencyCheck(Weighted):
    """The optimal path's cost over the cost spent, at most 1."""

    check: Literal["efficiency"]


class CalledCheck(Weighted):
    """The share of these tools that were called successfully."""

    check: Literal["called"]
    tools: Annotated[list[str], Field(min_length=1)]


class ReasoningCheck(Weighted):
    """The share of calls that gave a reason."""

    check: Literal["reasoning"]


class CasesCheck(Weighted):
    """The share of the cases that were settled rightly. A stray change forfeits one."""

    check: Literal["cases"]


class NoSideEffects(Record):
    """Any change that the optimal path does not make leaves the episode unsolved, with score 0."""

    id: Text
    check: Literal["no_side_effects"]
    ignore: list[str] = []
    """Each `table.column` that is left out of the comparison."""
    tolerance: Annotated[float, Field(ge=0)] = TOLERANCE
    """How far two numbers may be apart and still be equal."""


Criterion = Annotated[
    StateCheck
    | AnswerCheck
    | DiagnosisCheck
    | QueryCheck
    | EfficiencyCheck
    | CalledCheck
    | ReasoningCheck
    | CasesCheck
    | NoSideEffects,
    Field(discriminator="check"),
]
C = TypeVar("C")


class Provenance(Record):
    """Where a generated file came from."""

    scenario: str | None = None
    model: str | None = None
    prompt_version: str | None = None
    """A digest of the prompt templates."""
    seed: int | None = None
    case: int | None = None
    """Which case of the blueprint, counted from 1."""


class Challenge(Record):
    """One task for a tool-using agent, with its world, worked plays and rubric."""

    format: Literal[1, 2]
    """Format 2 has more fields, and some gates that only warn of format 1 reject it."""
    id: Text
    family: Text
    """Challenges made from one blueprint share a family."""
    title: Text
    kind: Kind
    domain: Text
    complexity: Complexity
    tags: list[str] = []
    outcome: str | None = None
    """Of casework: the decision of a single case, by which a split is balanced."""
    prompt: Text
    """What the agent is asked."""
    casework: Casework | None = None
    seed_sql: Text
    """A SQLite script of CREATE TABLE, CREATE VIEW, CREATE INDEX and INSERT."""
    tools: Annotated[list[Tool], Field(min_length=1, max_length=500)]
    noise_ratio: Annotated[float, Field(ge=0, le=1)]
    """Noise tools divided by all listed tools, to the nearest tool."""
    limits: Limits
    paths: Annotated[list[Path], Field(min_length=1, max_length=50)]
    rubric: Annotated[list[Criterion], Field(min_length=1, max_length=100)]
    provenance: Provenance | None = None

    def path(self, type: PathType) -> Path | None:
        """The first path of this type."""
        return next((path for path in self.paths if path.type == type), None)

    def criteria(self, kind: type[C]) -> list[C]:
        """The rubric's criteria of one class."""
        return [criterion for criterion in self.rubric if isinstance(criterion, kind)]

    def to_yaml(self) -> str:
        """The file's text. Equal challenges give equal text."""
        own = {at: {"params"} for at, t in enumerate(self.tools) if t.input_schema is not None}
        fields = self.model_dump(exclude_defaults=True, exclude={"tools": own} if own else None)
        return schema_line(type(self)) + to_yaml(fields)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the challenge to a file, in place of any that is there."""
        write_atomic(pathlib.Path(path), self.to_yaml())


def optimal_steps(challenge: Challenge) -> list[Step]:
    """There are none in a file that lacks that path, which the gates reject."""
    path = challenge.path("optimal")
    return path.steps if path else []
