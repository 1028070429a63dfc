"""The pack file and the project file, format 1. A setting that is left out is inherited."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from fqg_gen.blueprint.dials import Handbook
from fqg_gen.blueprint.noise import MAX_NOISE_RATIO
from fqg_gen.challenge.casework import MAX_QUEUE
from fqg_gen.challenge.model import Complexity, Record, Text
from fqg_gen.challenge.schema import schema_line, write_schema
from fqg_gen.errors import UsageError
from fqg_gen.files import write_atomic
from fqg_gen.kinds import Kind

PACK_FILE = "pack.yaml"
EVAL_FRACTION = 0.2

HoldOut = Literal["cases", "worlds"]
Positive = Annotated[int, Field(ge=1)]
Fraction = Annotated[float, Field(ge=0, le=1)]


class LimitSettings(Record):
    """Each takes the place of the limit that the compiler sets."""

    max_steps: Positive | None = None
    budget: Annotated[float, Field(ge=0)] | None = None
    min_steps: Annotated[int, Field(ge=0)] | None = None
    max_rows: Positive | None = None


class ChallengeSettings(Record):
    """What can change without a model."""

    noise_ratio: Annotated[float, Field(ge=0, le=MAX_NOISE_RATIO)] | None = None
    min_tools: Positive | None = None
    max_tools: Positive | None = None
    limits: LimitSettings | None = None


class LevelSettings(ChallengeSettings):
    count: Positive | None = None
    """How many challenges a level has."""
    per_family: Positive | None = None
    """The most from one blueprint."""
    kind: Kind | None = None
    domains: list[Text] | None = None
    complexity: Complexity | None = None
    seed: Annotated[int, Field(ge=0)] | None = None
    solver: Text | None = None
    """The model that plays each challenge, to measure how hard it is."""
    pass_rate: Annotated[list[Fraction], Field(min_length=2, max_length=2)] | None = None
    """The lowest and the highest share of the solver's plays that may solve a challenge."""
    solver_trials: Annotated[int, Field(ge=1, le=1000)] | None = None
    """How often the solver plays each challenge."""
    queue: Annotated[int, Field(ge=1, le=MAX_QUEUE)] | None = None
    """For casework: the cases in each challenge."""
    handbook: Handbook | None = None
    """For casework: whether the rules stand in the system message, or must be searched for."""
    tools: Text | None = None
    """For casework: your agent's tool definitions, by their path from the pack file."""
    policy: Text | None = None
    """For casework: your agent's system message, by its path from the pack file."""


class PackSettings(LevelSettings):
    eval_fraction: Fraction | None = None
    """The share of families that is held out for evaluation."""
    hold_out: HoldOut | None = None
    """For casework: whether that share is taken of each world's cases, or of the worlds."""


class LevelFile(LevelSettings):
    scenarios: list[Text] = []
    scenarios_file: Text | None = None
    """A file with one scenario a line, or a CSV table with a `scenario` column."""
    blueprints: list[Text] = []
    """Blueprints to use as they are: paths from the pack file, or names under blueprints/."""
    focus: Text | None = None
    """An evaluation's folder, by its path from the pack file. The level has more of what failed."""
    database: Text | None = None
    """A SQLite database or a SQL dump to build on, by its path from the pack file."""
    dialect: Literal["sqlite", "postgres", "mysql"] | None = None
    """Of the dump, if its text does not show it."""
    schema_only: bool = False
    """Read none of the database's rows, and invent some."""
    mask: bool = False
    """Replace the personal data in the database's rows with stand-ins."""
    guided: bool = False
    """Ask the model only for names. For small models."""
    challenges: dict[str, ChallengeSettings] = {}
    """Settings for single challenges, by id."""


class PackFile(PackSettings):
    """A tier and its levels."""

    type: Literal["pack"]
    format: Literal[1]
    tier: Text
    levels: Annotated[list[LevelFile], Field(min_length=1, max_length=1000)]


class ProjectFile(PackSettings):
    """Settings for every pack in or below the file's folder."""

    type: Literal["project"]
    format: Literal[1]


EXAMPLE = """\
# Build this pack with `fqg-gen pack build`, and commit the whole folder.
# With no endpoint set, a level that has no scenarios draws on the starter blueprints.
type: pack
format: 1
tier: basic
eval_fraction: 0.2  # The share of families that is held out for evaluation.

# A setting here holds for every level that does not give its own.
# `fqg-gen pack settings` shows the effective values, and where each comes from.
kind: workflow      # Or casework, under a policy. Or incident: mend a wrong report.
noise_ratio: 0.3    # The share of tools that do not help, from 0 to 0.8.
seed: 0             # Another seed draws other data and noise, and calls no model.
# per_family: 5     # The most challenges from one blueprint.

levels:
  - count: 6
    complexity: easy
    noise_ratio: 0.2
    # domains: [enterprise, household]

  - count: 6
    complexity: medium
    limits: {max_rows: 40}  # Also max_steps, budget and min_steps.
    # Your own scenarios, in place of invented ones. They need a model.
    # scenarios:
    #   - A customer wants a damaged order refunded
    # scenarios_file: scenarios.txt  # One a line.

  - count: 4
    complexity: hard
    noise_ratio: 0.5
    # Blueprints that you have already, by path or by name under blueprints/.
    # blueprints: [settle-deposit]
    # Noise and limits for a single challenge, by its id.
    # challenges:
    #   settle-deposit-s0-c2: {limits: {max_steps: 12}}

  # Requests to settle under a policy. One world gives any number of them.
  # - kind: casework
  #   count: 200
  #   queue: 5          # The cases in each challenge.
  #   handbook: search  # The rules must be looked up.

  # Tasks for your own agent.
  # - tools: tools.json
  #   policy: policy.md
  #   count: 200

  # More of what an agent got wrong in `fqg-gen eval --out evals/first`.
  # - focus: evals/first
  #   count: 100
"""


def write_example(path: Path) -> Path:
    """`path` is the file to write if it ends in .yaml or .yml, and otherwise its folder."""
    file = path if path.suffix.lower() in (".yaml", ".yml") else path / PACK_FILE
    if file.exists():
        raise UsageError(f"{file} exists, and was left as it is. Choose another path.")
    write_atomic(file, schema_line(PackFile) + EXAMPLE)
    write_schema(PackFile, file.parent)
    return file
