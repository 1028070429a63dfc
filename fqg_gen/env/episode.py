"""One play of a challenge. The verifier and every agent drive this same class."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from fqg_gen.challenge.model import SUBMIT, Challenge, NoSideEffects, Tool
from fqg_gen.challenge.problems import brief
from fqg_gen.env import tools
from fqg_gen.env.database import Database, Rows, SQLError
from fqg_gen.env.grading import Grade, Outcome, grade
from fqg_gen.env.tables import Snapshot, build_seed
from fqg_gen.env.tools import Mistake
from fqg_gen.errors import FQGError


@dataclass(frozen=True)
class Result:
    """What a call gives back. Every value in it can be written as JSON."""

    rows: list[dict[str, Any]] = field(default_factory=list)
    error: str | None = None
    changed: int | None = None
    """How many rows a write changed. None for a read."""
    truncated: bool = False
    """Whether there were more rows than `max_rows`."""
    columns: tuple[str, ...] = ()

    @property
    def succeeded(self) -> bool:
        """Whether the call counts for `depends_on`, `min_steps` and `called`."""
        return bool(self.rows or self.changed)


@dataclass(frozen=True)
class Call:
    tool: str
    args: Any
    reasoning: str | None
    result: Result


class Episode:
    """A private copy of a challenge's world, and the calls made in it so far."""

    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self.calls: list[Call] = []
        self.cost = 0.0
        self.done = False
        self._tools = {tool.name: tool for tool in challenge.tools}
        self._seed = build_seed(challenge.seed_sql)
        self._database = Database(self._seed.image)
        self._succeeded: list[str] = []
        self._submitted: dict[str, Any] = {}

    def view(self) -> dict[str, Any]:
        """All that an agent may see before its first call: prompt, limits and tools."""
        return {
            "prompt": self.challenge.prompt,
            "limits": self.challenge.limits.model_dump(),
            "tools": [
                *map(tools.describe, self.challenge.tools),
                tools.describe_submit(self.challenge),
            ],
        }

    def call(
        self, tool: str, args: Mapping[str, Any] | None = None, reasoning: str | None = None
    ) -> Result:
        """Make one call. An agent's mistake comes back in `error`, and never raises."""
        if self.done:
            return Result(error="The episode is over.")
        try:
            result = self._call(tool, {} if args is None else args)
        except Mistake as mistake:
            result = Result(error=str(mistake))
        except SQLError as error:
            result = Result(error=f"{tool} failed: {error}.")
        if result.succeeded:
            self._succeeded.append(tool)
        kept = dict(args) if isinstance(args, Mapping) else args
        self.calls.append(Call(tool, {} if args is None else kept, reasoning, result))
        self.done = self.done or len(self.calls) >= self.challenge.limits.max_steps
        return result

    def grade(self) -> Grade:
        """Grade the episode as it stands."""
        return grade(self.challenge, self._outcome())

    def _call(self, name: str, args: Mapping[str, Any]) -> Result:
        tool = self._tools.get(name) if isinstance(name, str) else None
        if tool is None and name != SUBMIT:
            raise Mistake(f"There is no tool {brief(name, 60)}.")
        if tool is not None:
            self._pay(tool)
        if not isinstance(args, Mapping):
            raise Mistake("The arguments must be a mapping of names to values.")
        if tool is None:
            return self._submit(args)
        waiting = [other for other in tool.depends_on if other not in self._succeeded]
        if waiting:
            raise Mistake(f"{name} needs a successful call of {' and '.join(waiting)} first.")
        found = tools.execute(tool, tools.check_args(tool, args), self._database)
        return shown(found, self.challenge.limits.max_rows, tools.is_write(tool))

    def _pay(self, tool: Tool) -> None:
        # Rounded, or three calls at 0.1 would pass a budget of 0.3.
        total = round(self.cost + tool.cost, 9)
        budget = self.challenge.limits.budget
        if total > budget:
            self.done = True
            raise Mistake(
                f"{tool.name} costs {tool.cost:g}, but {budget - self.cost:g} of the budget of "
                f"{budget:g} is left. The episode is over."
            )
        self.cost = total

    def _submit(self, args: Mapping[str, Any]) -> Result:
        needed = self.challenge.limits.min_steps
        if len(self._succeeded) < needed:
            raise Mistake(
                f"submit needs {needed} successful calls first; so far {len(self._succeeded)}."
            )
        self._submitted = tools.check_submission(self.challenge, args)
        self.done = True
        return Result()

    def _snapshot(self) -> Snapshot:
        return self._seed.snapshot(self._database) if self._database.changes else self._seed.rows

    def _outcome(self) -> Outcome:
        compared = bool(self._database.changes and self.challenge.criteria(NoSideEffects))
        world = self.challenge.model_dump_json(exclude={"rubric", "limits"}) if compared else ""
        return Outcome(
            database=self._database,
            data=self._snapshot() if compared else self._seed.rows,
            allowed=_optimal_data(world) if compared else self._seed.rows,
            submitted=self._submitted,
            succeeded=set(self._succeeded),
            cost=self.cost,
            reasons=[
                isinstance(c.reasoning, str) and bool(c.reasoning.strip()) for c in self.calls
            ],
        )


@lru_cache(maxsize=256)
def _optimal_data(world: str) -> Snapshot:
    """The data that the optimal path leaves. Keyed by content, since a challenge can be edited."""
    rest = {
        "rubric": [{"id": "unchanged", "check": "no_side_effects"}],
        "limits": {"max_steps": 1000, "budget": 1e15},
    }
    challenge = Challenge.model_validate(json.loads(world) | rest)
    optimal = challenge.path("optimal")
    if optimal is None:
        raise FQGError(f"The challenge {challenge.id} has no optimal path.")
    episode = Episode(challenge)
    for step in optimal.steps:
        episode.call(step.tool, step.args)
    return episode._snapshot()


def shown(found: Rows, max_rows: int, write: bool = False) -> Result:
    """A statement's rows as the agent gets them."""
    columns = found.columns
    if len({name.lower() for name in columns}) < len(columns):
        lower = [name.lower() for name in columns]
        columns = tuple(
            f"{name}:{earlier}" if (earlier := lower[:i].count(lower[i])) else name
            for i, name in enumerate(columns)
        )
    rows = [dict(zip(columns, map(_plain, row), strict=True)) for row in found.rows[:max_rows]]
    changed = found.changed if write else None
    return Result(rows, None, changed, len(found.rows) > max_rows, columns)


def _plain(cell: Any) -> Any:
    if type(cell) is bytes:
        return cell.hex()
    return str(cell) if type(cell) is float and math.isinf(cell) else cell
