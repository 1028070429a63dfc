"""One play of a challenge. The verifier and every agent drive this same class."""

import json
import math
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from itertools import repeat
from typing import Any, Self

from pydantic_core import from_json

from fqg_gen.challenge.model import SUBMIT, Challenge, Tool
from fqg_gen.challenge.problems import brief
from fqg_gen.env import tools
from fqg_gen.env.arguments import Mistake
from fqg_gen.env.criteria import Outcome
from fqg_gen.env.database import Database, Rows, SQLError, seed_image
from fqg_gen.env.grading import Grade, grade
from fqg_gen.env.requester import Requester
from fqg_gen.env.submission import check_submission, describe_submit
from fqg_gen.env.tables import Snapshot, build_seed, snapshot_size
from fqg_gen.errors import FQGError
from fqg_gen.memory import cached

WRITTEN_AGAIN = "Not finished: the requester has written again."


@dataclass(slots=True)
class Result:
    """What a call gives back. Every value in it can be written as JSON."""

    rows: list[dict[str, Any]] = field(default_factory=list)
    error: str | None = None
    changed: int | None = None
    """How many rows a write changed. None for a read."""
    truncated: bool = False
    """Whether there were more rows than `max_rows`."""
    columns: tuple[str, ...] = ()
    next_page: int | None = None
    """Set if a paged tool has further rows."""
    nested: tuple[str, ...] = ()
    """Columns of JSON text, which a model is shown as lists and objects."""

    @property
    def succeeded(self) -> bool:
        """Whether the call counts for `depends_on`, `min_steps` and `called`."""
        return bool(self.rows or self.changed)

    @property
    def worked(self) -> bool:
        """Whether the call counts in casework, where a read may rightly find nothing."""
        return self.error is None and self.changed != 0


@dataclass(slots=True)
class Call:
    tool: str
    args: Any
    reasoning: str | None
    result: Result


class Episode:
    """A private copy of a challenge's world, and the calls made in it so far.

    It can be copied and pickled at any step, and used in a `with` block, which closes it.
    """

    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self.calls: list[Call] = []
        self.cost = 0.0
        self.done = False
        self._tools = {tool.name: tool for tool in challenge.tools}
        seed_image(challenge.seed_sql)  # A seed that is refused is no mistake of the agent's.
        self._database = Database(partial(seed_image, challenge.seed_sql), borrow=True)
        self._succeeded: list[str] = []
        self._submitted: dict[str, Any] = {}
        self._requester = Requester() if challenge.casework else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __copy__(self) -> Self:
        """A copy goes its own way from here, and shares only the challenge."""
        return deepcopy(self, {id(self.challenge): self.challenge, id(self._tools): self._tools})

    def close(self) -> None:
        """End the episode and free its database. It can still be graded."""
        self.done = True
        self._database.release()

    def view(self) -> dict[str, Any]:
        """All that an agent sees before its first call: any handbook, prompt, limits, tools."""
        work = self.challenge.casework
        return ({"handbook": work.handbook} if work else {}) | {
            "prompt": self.challenge.prompt,
            "limits": self.challenge.limits.model_dump(),
            "tools": [
                *map(tools.describe, self.challenge.tools),
                describe_submit(self.challenge),
            ],
        }

    def call(
        self, tool: str, args: Mapping[str, Any] | None = None, reasoning: str | None = None
    ) -> Result:
        """Make one call. An agent's mistake comes back in `error`, and never raises."""
        if self.done:
            return Result(error="The episode is over.")
        args = {} if args is None else args
        if type(args) is dict or isinstance(args, Mapping):
            args = dict(args)
        try:
            result = self._call(tool, args)
        except Mistake as mistake:
            result = Result(error=str(mistake))
        except SQLError as error:
            result = Result(error=f"{tool} failed: {error}.")
        if result.succeeded:
            self._succeeded.append(tool)
        self.calls.append(Call(tool, args, reasoning, result))
        if self.done or len(self.calls) >= self.challenge.limits.max_steps:
            self.close()
        return result

    def grade(self) -> Grade:
        """Grade the episode as it stands."""
        try:
            return grade(self.challenge, self._outcome())
        finally:
            self._database.release()

    def attempts(self) -> list[tuple[str, Any, bool]]:
        """Each call's tool and arguments, and whether it worked."""
        return [(call.tool, call.args, call.result.worked) for call in self.calls]

    def _call(self, name: str, args: Mapping[str, Any]) -> Result:
        tool = self._tools.get(name) if isinstance(name, str) else None
        if tool is None and name != SUBMIT:
            raise Mistake(f"There is no tool {brief(name, 60)}.")
        if tool is not None:
            self._pay(tool)
        if not isinstance(args, dict):
            raise Mistake("The arguments must be a mapping of names to values.")
        if tool is None:
            return self._submit(args)
        waiting = tool.depends_on and [t for t in tool.depends_on if t not in self._succeeded]
        if waiting:
            raise Mistake(f"{name} needs a successful call of {' and '.join(waiting)} first.")
        bound = tools.check_args(tool, args, self.challenge)
        if tool.builtin and (said := self._hear(name, bound)) is not None:
            return Result([{"answer": said}], columns=("answer",))
        found = tools.execute(tool, bound, self._database, self.challenge)
        result = shown(found, self.challenge.limits.max_rows)
        if self._requester and result.worked and not tool.builtin:
            self._hear(name, bound)
        if tool.nested:
            result.nested = tuple(tool.nested)
        return result

    def _pay(self, tool: Tool) -> None:
        # Rounded, or three calls at 0.1 would pass a budget of 0.3.
        total = self.cost + tool.cost
        total = total if total.is_integer() else round(total, 9)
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
        self._submitted = check_submission(self.challenge, args)
        if said := self._hear(SUBMIT, args):
            return Result(
                [{"status": WRITTEN_AGAIN, "message": said}], columns=("status", "message")
            )
        self.done = True
        return Result()

    def _hear(self, tool: str, args: Mapping[str, Any]) -> str | None:
        work = self.challenge.casework
        return self._requester.hear(tool, args, work) if self._requester and work else None

    def _outcome(self) -> Outcome:
        return Outcome(
            database=self._database,
            allowed=self._optimal_data,
            repeated=partial(self._optimal_data, 2),
            submitted=self._submitted,
            succeeded=set(self._succeeded),
            shown=[(call.args, call.result.rows) for call in self.calls if call.result.rows],
            cost=self.cost,
            reasons=[
                isinstance(c.reasoning, str) and bool(c.reasoning.strip()) for c in self.calls
            ],
            calls=self.attempts(),
        )

    def _optimal_data(self, times: int = 1) -> Snapshot:
        optimal = self.challenge.path("optimal")
        if optimal is None:
            raise FQGError(f"The challenge {self.challenge.id} has no optimal path.")
        writes = []
        for step in optimal.steps:
            if (tool := self._tools.get(step.tool)) and tools.is_write(tool):
                with suppress(Mistake):  # The `replay` gate objects to a call that fails.
                    args = tools.check_args(tool, step.args, self.challenge)
                    writes.append((tool.statements, args))
        return _data_after(self.challenge.seed_sql, json.dumps(writes * times))


@cached(256, 32, size=snapshot_size)
def _data_after(seed_sql: str, writes: str) -> Snapshot:
    """Keyed by content, since a challenge can be edited."""
    seed = build_seed(seed_sql)
    database = Database(seed.image, borrow=True)
    for statements, args in json.loads(writes):
        with suppress(SQLError):
            database.transact(statements, args)
    return seed.snapshot(database)


def shown(found: Rows, max_rows: int) -> Result:
    """A statement's rows as the agent gets them."""
    columns, cells = _distinct(found.columns), found.rows[:max_rows]
    if not found.plain:
        cells = [tuple(map(_plain, row)) for row in cells]
    rows = [*map(dict, map(zip, repeat(columns), cells))]
    return Result(rows, None, found.changed, len(found.rows) > max_rows, columns, found.next_page)


def as_json(result: Result) -> dict[str, Any]:
    """A result as every adapter shows it, with only the keys that say something."""
    if result.error is not None:
        return {"error": result.error}
    rows = result.rows
    if result.nested:
        rows = [row | {c: _unpacked(row[c]) for c in result.nested if c in row} for row in rows]
    fields: dict[str, Any] = {"rows": rows} if result.columns else {}
    if result.changed is not None:
        fields["changed"] = result.changed
    if result.truncated:
        fields["truncated"] = True
    if result.next_page:
        fields["next_page"] = result.next_page
    return fields


def _unpacked(cell: Any) -> Any:
    try:
        return from_json(cell, allow_inf_nan=False) if isinstance(cell, str) else cell
    except ValueError:
        return cell


@cached(1024)
def _distinct(columns: tuple[str, ...]) -> tuple[str, ...]:
    lower = [name.lower() for name in columns]
    return tuple(
        f"{name}:{earlier}" if (earlier := lower[:i].count(lower[i])) else name
        for i, name in enumerate(columns)
    )


def _plain(cell: Any) -> Any:
    if type(cell) is bytes:
        return cell.hex()
    return str(cell) if type(cell) is float and math.isinf(cell) else cell
