"""The pack file and the project file, format 1. A setting that is left out is inherited."""

from typing import Annotated, Literal

from pydantic import Field

from fqg_gen.blueprint.noise import MAX_NOISE_RATIO
from fqg_gen.challenge.model import Complexity, Record, Text
from fqg_gen.kinds import Kind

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


class PackSettings(LevelSettings):
    eval_fraction: Fraction | None = None
    """The share of families that is held out for evaluation."""


class LevelFile(LevelSettings):
    scenarios: list[Text] = []
    scenarios_file: Text | None = None
    """A text file with one scenario a line, by its path from the pack file."""
    blueprints: list[Text] = []
    """Blueprints to use as they are: paths from the pack file, or names under blueprints/."""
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
