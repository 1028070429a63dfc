"""What an edit leaves untrue in the words of a challenge. Only a person may change those."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from fqg_gen.blueprint.faults import Rejected
from fqg_gen.challenge.problems import Where
from fqg_gen.env.compare import tidy
from fqg_gen.env.database import Row
from fqg_gen.env.mentions import stands_in
from fqg_gen.gates.verdict import Finding
from fqg_gen.review.data_changes import compare_rows
from fqg_gen.review.wording import edits, literal

BY_HAND = "by hand"
_SHORT = 300
# A value as it was, and as it is. The second is None if nothing took its place.
Change = tuple[Any, Any]


def by_hand(problems: Iterable[tuple[str, Where]]) -> None:
    """Raises `Rejected` if there are any."""
    if findings := [Finding(BY_HAND, *problem) for problem in dict.fromkeys(problems)]:
        raise Rejected(findings)


def changed_cells(old: Sequence[Row], new: Sequence[Row]) -> Iterator[Change]:
    rows = compare_rows(old, new)
    pairs = [(old[0], new[0])] if len(old) == len(new) == 1 else rows.changed
    yield from (pair for both in pairs for pair in zip(*both, strict=False) if pair[0] != pair[1])
    left = {cell for row in new for cell in row}
    gone = [] if len(old) == len(new) == 1 else rows.removed
    yield from ((cell, None) for row in gone for cell in row if cell not in left)


def outdated(changes: Iterable[Change], was: str, now: str) -> Iterator[tuple[str, Where]]:
    """Old values that the prompt still states. `was` is the prompt before the edit."""
    for old, new in changes:
        updated = was != now and new is not None and stands_in(new, now)
        if old is not None and stands_in(old, now) and not updated:
            fate = "is gone from the data" if new is None else f"is now {literal(tidy(new))}"
            yield f"The prompt states {literal(tidy(old))}, which {fate}. Reword it.", ("prompt",)


def behind(what: str, was: str, due: str, now: str, where: Where) -> Iterator[tuple[str, Where]]:
    """A blueprint worded a text as `was`, and would now word it as `due`. It may be reworded."""
    before, wanted, found = (set(re.findall(r"\w+(?:[.,:/-]\w+)*", t)) for t in (was, due, now))
    if before != wanted != found and (wanted - before - found or (before - wanted) & found):
        fitting = (
            f"would now say {due!r}"
            if len(due) < _SHORT
            else f"would now word it so that {edits(now, due)}"
        )
        yield f"{what} no longer fits the data. Its blueprint {fitting}.", where
