"""Fills in the arguments in the orchestration game, where the agent only names the tool."""

from typing import Any

from fqg_gen.adapters.flow import ArgumentOrigin, Stage
from fqg_gen.challenge.model import SUBMIT, Param, Tool
from fqg_gen.english import singular_name
from fqg_gen.env.arguments import has_type
from fqg_gen.env.compare import same_value
from fqg_gen.env.database import SQLError
from fqg_gen.env.episode import Episode, Result
from fqg_gen.env.nesting import places, put
from fqg_gen.env.play import Move, move_of, unpacked
from fqg_gen.env.tools import params_of
from fqg_gen.gates.computed import compute

_OWN_WORDS = "See the request."


class Caller:
    """Makes the calls of one episode."""

    def __init__(self, episode: Episode, stages: list[Stage]) -> None:
        self._episode = episode
        self._stages = stages
        self._worked = [stage.move for stage in stages]
        self._made: dict[int, Move] = {}
        # With the request's values from the start, or only path tools would work as first calls.
        self._known = [pair for stage in reversed(stages) for pair in stage.stated.items()]

    def call(self, tool: Tool) -> None:
        steps = [i for i, move in enumerate(self._worked) if move.step.tool == tool.name]
        if not steps:
            args = self._by_name_and_type(params_of(tool))
            result = self._episode.call(tool.name, args)
            self._learn(args, result, result.rows)
            return
        # A call beyond those of the path repeats the last, with whatever that does to the data.
        for index in [i for i in steps if i not in self._made] or steps[-1:]:
            if (declared := self._declared(index)) is not None:
                step = self._worked[index].step
                result = self._episode.call(tool.name, declared)
                made = step.model_copy(update={"args": declared})
                move = move_of(made, result, self._made.get(index - 1))
                if result.error is None:
                    self._made.setdefault(index, move)
                self._learn(declared, result, move.rows)
                return
        self._episode.call(tool.name)  # Fails for want of arguments, at the usual cost.

    def submit(self) -> None:
        """With the answer if its sources have run, and otherwise without."""
        self._episode.call(SUBMIT, self._declared(len(self._stages) - 1))

    def _declared(self, index: int) -> dict[str, Any] | None:
        stage = self._stages[index]
        if not stage.after <= self._made.keys():
            return None
        args = dict(stage.move.step.args)
        for source in stage.sources:
            if all(self._made[i].rows == self._worked[i].rows for i in source.steps):
                continue
            # Another order of writes gave other rows: take what now stands in the value's place.
            now = [self._made.get(i, move) for i, move in enumerate(self._worked)]
            pairs = zip(_cells(source, self._worked), _cells(source, now), strict=False)
            found = [new for old, new in pairs if same_value(old, source.value)]
            if not found:
                return None
            for at, value in places(stage.move.step.args[source.argument], (source.argument,)):
                if value == source.value:
                    args = put(args, at, found[0])
        return args

    def _by_name_and_type(self, params: dict[str, Param]) -> dict[str, Any]:
        """The latest fitting values of the mandatory ones. One that is missing fails the call."""
        found = {name: self._latest(name, p) for name, p in params.items() if not p.optional}
        return {name: value for name, value in found.items() if value is not None}

    def _latest(self, name: str, param: Param) -> Any:
        latest = (value for known, value in reversed(self._known) if known == name)
        value = next((v for v in (*latest, *_open_values(param)) if _fits(v, param)), None)
        if value is None and param.items:
            item = self._latest(singular_name(name), param.items)
            return None if item is None else [item]
        if value is None and param.properties:
            return self._by_name_and_type(param.properties)
        return value

    def _learn(self, args: dict[str, Any], result: Result, rows: list[dict[str, Any]]) -> None:
        if result.error is None:
            self._known += args.items()
            self._known += [pair for row in reversed(rows) for pair in row.items()]


def _cells(source: ArgumentOrigin, moves: list[Move]) -> list[Any]:
    if source.sql is None:
        move = moves[source.steps[0]]
        column = [row.get(source.column or "") for row in unpacked(move.result, move.rows)]
        return [cell for _, cell in places(column)]
    try:
        rows = compute(source.sql, moves).rows
    except SQLError:
        return []
    return [cell for row in rows for cell in row]


def _open_values(param: Param) -> list[Any]:
    """What an agent can pass without having been told anything."""
    return param.enum or [False, *([_OWN_WORDS] if param.free else [])]


def _fits(value: Any, param: Param) -> bool:
    return has_type(value, param.type) and (not param.enum or value in param.enum)
