"""What makes a world's challenges harder, or aims them at a weakness, with no model."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from pydantic import Field

from fqg_gen.challenge.casework import MAX_QUEUE
from fqg_gen.challenge.record import Record
from fqg_gen.errors import UsageError

Handbook = Literal["system", "search"]
DIALS = ("queue", "handbook")
NOT_SEARCHED = "Your own policy is always the system message, so the handbook cannot be searched."


class Aim(Record, frozen=True):
    """The cases of a procedure that turn on one rule, or else those with one outcome."""

    procedure: str
    rule: str | None = None
    outcome: str | None = None
    superseded: bool = False
    """With a searched handbook, those in which a figure that is not in force would mislead."""
    weight: Annotated[int, Field(ge=1, le=10**9)]
    """Its share of the cases, relative to the others."""


@dataclass(frozen=True)
class Dials:
    queue: int = 1
    """How many cases a challenge has."""
    handbook: Handbook = "system"
    """Whether the rules stand in the system message, or in documents that must be searched."""
    aims: tuple[Aim, ...] = field(default=(), repr=False)
    """With any, half the cases are those, and the rest their near twins."""
    aimed_at: str = field(default="", repr=False)
    """Stands for the set that showed the weakness, so that other people are drawn than it has."""

    def __post_init__(self) -> None:
        if not 1 <= self.queue <= MAX_QUEUE:
            raise UsageError(f"A queue has 1 to {MAX_QUEUE} cases, not {self.queue}.")
        if self.handbook not in get_args(Handbook):
            raise UsageError(f"The handbook is system or search, not {self.handbook!r}.")

    def __bool__(self) -> bool:
        """Whether any has been turned."""
        return self != UNTURNED

    def __str__(self) -> str:
        return f"queue {self.queue}, handbook {self.handbook}"

    @property
    def turned(self) -> tuple[object, ...]:
        """What a digest takes of them. Manifests hold such digests, so unused ones add nothing."""
        aimed = (self.aimed_at, self.aims) if self.aims else ()
        return (self.queue, self.handbook, *aimed) if self else ()


UNTURNED = Dials()
