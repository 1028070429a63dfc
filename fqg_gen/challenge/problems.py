"""What is wrong with a stored file, and where."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from fqg_gen.errors import FQGError

# Keys and list positions that lead to a value. One more number counts lines within a text.
Where = tuple[str | int, ...]
_MAX_NAMES = 1000


@dataclass(frozen=True)
class Problem:
    message: str
    where: Where = ()
    line: int | None = None


class InvalidFile(FQGError):
    """A file, or a model's reply, does not have the shape that its format asks for."""

    def __init__(self, name: str, problems: list[Problem]) -> None:
        super().__init__(name, problems)
        self.name = name
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(
            f"{self.name}{f':{p.line}' if p.line else ''}: {p.message}" for p in self.problems
        )


def dotted(where: Where) -> str:
    """A place as people write it: `tools[2].cost`."""
    return "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in where).lstrip(".")


def suggest(name: str, names: Iterable[str]) -> str:
    """A sentence that offers the nearest name, or else lists the first few."""
    known = list(islice(names, _MAX_NAMES))
    spelt = {other[:100].lower(): other for other in reversed(known)}
    near = difflib.get_close_matches(name[:100].lower(), spelt, n=1)
    if near:
        return f"Did you mean '{spelt[near[0]]}'?"
    return f"Use one of: {', '.join(known[:20])}." if known else "There are none."


def brief(value: object, width: int = 200) -> str:
    """A value for a message, cut short."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # Python refuses to spell a huge or very deep value.
        text = f"a huge {type(value).__name__}"
    return text if len(text) <= width else text[: width - 3] + "..."
