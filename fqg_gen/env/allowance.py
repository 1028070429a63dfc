"""A limit on all the SQL work of one job, since many bounded statements still add up."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from fqg_gen.errors import FQGError

# A unit is one statement, or a thousand of SQLite's instructions. A hard challenge takes about
# 2,000. The count decides; the clock is only for instructions that are slow by design.
MAX_UNITS = 200_000
MAX_SECONDS = 15
AN_INDEX = "If it searches a large table, add CREATE INDEX on the columns searched to seed_sql"


class TooMuchWork(FQGError):
    def __str__(self) -> str:
        return (
            "Checking this needs far more SQL work than the limit allows. "
            f"{AN_INDEX}. Otherwise use fewer rows, tools or steps, or simpler queries."
        )


@dataclass
class _Left:
    units: int
    deadline: float  # In the thread's processor time.
    earliest: float  # By the wall clock, which is far cheaper to read and never runs slower.


_left: ContextVar[_Left | None] = ContextVar("left", default=None)


@contextmanager
def limited(times: float = 1, *, apart: bool = False) -> Iterator[None]:
    """Within another such block, the work counts against that one's limit, unless it is `apart`."""
    seconds = MAX_SECONDS * times
    fresh = _Left(int(MAX_UNITS * times), time.thread_time() + seconds, time.monotonic() + seconds)
    token = _left.set(fresh if apart else _left.get() or fresh)
    try:
        yield
    finally:
        _left.reset(token)


def for_cases(count: int) -> float:
    """How many times the usual work a queue may take."""
    return max(count / 25, 1)


def spend(units: int) -> None:
    left = _left.get()
    if left is not None:
        left.units -= units
        late = time.monotonic() > left.earliest and time.thread_time() > left.deadline
        if left.units < 0 or late:
            raise TooMuchWork
