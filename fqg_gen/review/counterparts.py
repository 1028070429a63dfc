"""Finds the steps of the optimal path in another play."""

from collections.abc import Callable

from fqg_gen.challenge.model import Step
from fqg_gen.env import lexer
from fqg_gen.gates.computed import steps_named

# The closest first, so that a mistyped call does not take the place of its correction.
_LIKENESSES: tuple[Callable[[Step, Step], bool], ...] = (
    lambda ours, theirs: (ours.tool, ours.args) == (theirs.tool, theirs.args),
    lambda ours, theirs: ours.tool == theirs.tool,
    lambda ours, theirs: ours.args.items() <= theirs.args.items(),
)


def with_queries(steps: list[Step], optimal: list[Step]) -> list[Step]:
    """Lends `computed` queries, which other paths are stored without, and renumbers their tables.

    A query is only a candidate: tracing drops one that does not give the step's value.
    """
    places = counterparts(steps, optimal)
    names = {f"step{theirs + 1}": f"step{ours + 1}" for theirs, ours in places.items()}
    lent = list(steps)
    for theirs, ours in places.items():
        queries = {
            name: lexer.rewrite(sql, lambda token: names.get(token.name or ""))
            for name, sql in optimal[theirs].computed.items()
            if places.keys() >= set(steps_named(sql))
        }
        lent[ours] = steps[ours].model_copy(update={"computed": queries | steps[ours].computed})
    return lent


def counterparts(steps: list[Step], optimal: list[Step]) -> dict[int, int]:
    """Where each optimal step lies in `steps`."""
    places: dict[int, int] = {}
    free = dict(enumerate(steps))
    for alike in _LIKENESSES:
        for theirs, wanted in enumerate(optimal):
            for ours, step in free.items() if theirs not in places else ():
                if alike(step, wanted):
                    places[theirs] = ours
                    del free[ours]
                    break
    return places
