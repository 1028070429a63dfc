"""What a user asks for."""

from dataclasses import dataclass, field
from typing import get_args

from fqg_gen.blueprint.dials import UNTURNED, Dials
from fqg_gen.blueprint.model import FORMAT
from fqg_gen.blueprint.noise import ToolMix
from fqg_gen.challenge.model import Complexity
from fqg_gen.challenge.problems import suggest
from fqg_gen.errors import UsageError
from fqg_gen.kinds import Kind, kind_spec

PER_FAMILY = 5


@dataclass(frozen=True)
class Job:
    scenario: str | None = None
    domain: str | None = None
    complexity: Complexity = "medium"
    kind: Kind = "workflow"
    mix: ToolMix = field(default_factory=ToolMix)
    count: int = 1
    per_family: int | None = None
    seed: int = 0
    dials: Dials = field(default=UNTURNED, repr=False)
    format: int = field(default=FORMAT, repr=False)
    """The format of blueprint that a model is told of. Unfinished runs are known by the repr."""

    def __post_init__(self) -> None:
        for name, allowed in (("complexity", get_args(Complexity)), ("kind", get_args(Kind))):
            if (value := getattr(self, name)) not in allowed:
                raise UsageError(f"There is no {name} {value!r}. {suggest(str(value), allowed)}")
        for name in ("scenario", "domain"):
            text = getattr(self, name)
            if text is not None and not text.strip():
                raise UsageError(f"The {name} is empty. Give one, or leave it out.")
            if text is not None and any("\ud800" <= character <= "\udfff" for character in text):
                raise UsageError(f"The {name} is not valid UTF-8 text.")
        if self.seed < 0:
            raise UsageError(f"The seed must be 0 or more, not {self.seed}.")
        if not self._fitting():
            possible = self._possible()
            raise UsageError(
                f"No {self.complexity} {self.kind} can have {self.mix}: its path needs "
                f"{possible[0]} to {possible[-1]} tools, and noise comes on top. "
                "Change --noise-ratio, --min-tools or --max-tools."
            )

    @property
    def needed_tools(self) -> list[int]:
        """The numbers of tools that a path may use, if the bounds rule any out."""
        return self._fitting() if self._fitting() != self._possible() else []

    def _possible(self) -> list[int]:
        return list(kind_spec(self.kind).tools[self.complexity])

    def _fitting(self) -> list[int]:
        return [count for count in self._possible() if self.mix.noise_for(count) is not None]
