"""What makes a world's challenges harder, with no model."""

from dataclasses import dataclass
from typing import Literal, get_args

from fqg_gen.challenge.casework import MAX_QUEUE
from fqg_gen.errors import UsageError

Handbook = Literal["system", "search"]
NOT_SEARCHED = "Your own policy is always the system message, so the handbook cannot be searched."


@dataclass(frozen=True)
class Dials:
    queue: int = 1
    """How many cases a challenge has."""
    handbook: Handbook = "system"
    """Whether the rules stand in the system message, or in documents that must be searched."""

    def __post_init__(self) -> None:
        if not 1 <= self.queue <= MAX_QUEUE:
            raise UsageError(f"A queue has 1 to {MAX_QUEUE} cases, not {self.queue}.")
        if self.handbook not in get_args(Handbook):
            raise UsageError(f"The handbook is system or search, not {self.handbook!r}.")

    def __bool__(self) -> bool:
        """Whether any has been turned."""
        return self != UNTURNED


UNTURNED = Dials()
