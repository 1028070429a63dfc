"""Plays a path on edited data, and takes each value from where it came before the edit."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from fqg_gen.blueprint.faults import Rejected, fault, sql_at
from fqg_gen.blueprint.slots import records
from fqg_gen.challenge.model import SUBMIT, AnswerCheck, Challenge, Param, Step
from fqg_gen.challenge.problems import Where, brief
from fqg_gen.english import counted
from fqg_gen.env.compare import same_answer, tidy
from fqg_gen.env.mentions import stands_in
from fqg_gen.env.nesting import names, places, put
from fqg_gen.env.play import Move, Play, unpacked
from fqg_gen.gates.computed import compute, gathered, typed
from fqg_gen.gates.knowledge import Need
from fqg_gen.gates.subject import Played
from fqg_gen.gates.unambiguous import pick_fault
from fqg_gen.review.mending.wording import BY_HAND

# How the compiler takes a column of the rows for which a step is repeated.
_OF_AN_ITEM = re.compile(r'SELECT "?(\w+)"? FROM \((.*)\)', re.DOTALL)
_CHANGED = (0, "the number of rows changed")


class Cell(NamedTuple):
    step: int
    place: Where
    """A row and a column, and then the way into a nested value."""
    rows: int
    """How many the result had."""


class Source(NamedTuple):
    """The cells that showed a value. If it is a list, each stands for its whole column."""

    value: Any
    cells: list[Cell]


# For each step, by the value's place in it.
Sources = list[dict[Where, Source]]


def values_of(step: Step) -> dict[Where, Any]:
    return dict(places(step.model_dump(include={"args": True, "pick": {"where"}})))


def _cells(move: Move) -> dict[Where, Any]:
    if not move.rows and move.result.changed is not None:
        return {_CHANGED: move.result.changed}
    return dict(places(unpacked(move.result, move.rows)))


def _column(move: Move, place: Where) -> list[Any]:
    return [cell for at, cell in _cells(move).items() if names(at) == names(place)]


def _same(one: Any, other: Any, *, ordered: bool = False) -> bool:
    """A number may be passed as text."""
    if one == other or None in (one, other) or type(one) is type(other) is str:
        return bool(one == other)
    return same_answer(one, other, ordered=ordered)


def sources_in(played: Played) -> Sources:
    """What the gates traced to results, down to the cell."""
    moves = played.moves
    found: Sources = [{} for _ in moves]
    for need in (n for n in played.needs if n.origin == "result" and n.use != "identifier"):
        step, cells = moves[need.step].step, list(_showing(need, moves))
        head = ("args", need.name) if need.use == "args" else ("pick", "where", need.name)
        whole = step.args.get(need.name) if need.use == "args" else None
        if isinstance(whole, list) and (
            columns := [c for c in cells if _same(whole, _column(moves[c.step], c.place))]
        ):
            found[need.step][head] = Source(whole, columns)
            continue
        for at, value in values_of(step).items():
            if at[: len(head)] == head and value == need.value and cells and not need.in_text:
                alike = [cell for cell in cells if names(cell.place)[-1] == names(at)[-1]]
                found[need.step][at] = Source(value, alike or cells)
    return found


def _showing(need: Need, moves: list[Move]) -> Iterator[Cell]:
    for step, name, settled in dict.fromkeys(need.columns):
        for place, cell in _cells(moves[step]).items() if settled else ():
            if place[1] == name and _same(cell, need.value):
                yield Cell(step, place, len(moves[step].rows))


class Follower:
    """Raises `Rejected` where the edit leaves a step with no one value. `where` is the path's."""

    def __init__(self, challenge: Challenge, stated: Mapping[Any, Any], where: Where) -> None:
        """`stated` has the new spelling of values that the prompt gives."""
        self._challenge, self._stated, self._where = challenge, stated, where
        self._params = {tool.name: tool.params for tool in challenge.tools}
        self._ordered = any(check.ordered for check in challenge.criteria(AnswerCheck))
        self.play = Play(challenge)

    def follow(self, steps: list[Step], sources: Sources) -> list[Move]:
        self._repeats = Counter((s.tool, *pair) for s in steps for pair in s.computed.items())
        self._made: Counter[tuple[str, str, str]] = Counter()
        for step, own in zip(steps, sources, strict=True):
            move = self.play.take(self._renewed(step, own))
            if move.result.error:
                raise self._fault(f"fails: {move.result.error}", taken=True)
            if problem := pick_fault(move):
                raise self._fault(problem, taken=True)
        return self.play.moves

    def _renewed(self, step: Step, sources: dict[Where, Source]) -> Step:
        fields, prompt = step.model_dump(), self._challenge.prompt
        params, values = self._params.get(step.tool, {}), values_of(step)
        same = partial(_same, ordered=self._ordered and step.tool == SUBMIT)
        for at, value in values.items():
            if at not in sources and value in self._stated:
                fields = put(fields, at, self._stated[value])
        values |= {("args", name): value for name, value in step.args.items()}
        for at, source in sources.items():
            # One who has since put a value into the prompt means that one.
            if at not in values or (values[at] != source.value and stands_in(values[at], prompt)):
                continue
            if not same(values[at], new := self._shown(source, names(at)[-1], values[at])):
                fields = put(fields, at, str(new) if isinstance(values[at], str) else new)
        for name in step.computed.keys() & step.args.keys():
            new = self._computed(step, name, params.get(name))
            fields["args"][name] = step.args[name] if same(step.args[name], new) else new
        return Step(**fields)

    def _shown(self, source: Source, name: str, now: Any) -> Any:
        found: list[Any] = []
        for step, place, rows in source.cells:
            move = self.play.moves[step]
            if isinstance(source.value, list):
                found.append([tidy(cell) for cell in _column(move, place)])
            elif len(move.rows) == rows and _cells(move).get(place) is not None:
                found.append(tidy(_cells(move)[place]))
            elif rows == 1 or not any(_same(now, cell) for cell in _column(move, place)):
                had = f"step {step + 1}, which now gives {counted(len(move.rows), 'row')}"
                raise self._fault(f"took {name} from {had} and not that value. Mend the data.")
        others = [value for value in found if not _same(value, found[0])]
        if others and (now == source.value or not any(_same(now, value) for value in found)):
            raise self._fault(
                f"took {name} from cells that agreed, and that now hold {brief(found[0])} and "
                f"{brief(others[0])}. Make them agree again, or give the step the new value."
            )
        return found[0] if found and not others else now

    def _computed(self, step: Step, name: str, param: Param | None) -> Any:
        sql, given = step.computed[name], step.args[name]
        key = (step.tool, name, sql)
        turn, repeats = self._made[key], self._repeats[key]
        self._made[key] += 1
        # Asked for one column, SQLite may order the rows otherwise, and so mix up the calls.
        item = _OF_AN_ITEM.fullmatch(sql) if repeats > 1 else None
        with sql_at(*self._where, "steps", len(self.play.moves), "computed", name):
            rows = records(compute(item[2] if item else sql, self.play.moves))
        rows = [{name: row.get(item[1])} for row in rows] if item else rows
        values = [next(iter(row.values())) for row in rows]
        if step.tool == SUBMIT and isinstance(given, list):
            return values if len(rows) != 1 else list(rows[0].values())
        if param and param.type in ("array", "object"):
            return gathered([rows[turn]] if len(rows) == repeats > 1 else rows, param)
        if None not in values and len(rows) == (repeats if item else 1):
            return typed(values[turn if item else 0], param)
        if len(rows) == repeats and any(_same(given, value) for value in values):
            return given
        raise self._fault(
            f"works out {name} for {counted(repeats, 'call')}, but its query now gives "
            f"{brief(values)}. Give the path a call for each value, or mend the data."
        )

    def _fault(self, problem: str, *, taken: bool = False) -> Rejected:
        number = len(self.play.moves) + (not taken)
        return fault(f"Step {number} {problem}", (*self._where, "steps", number - 1), BY_HAND)
