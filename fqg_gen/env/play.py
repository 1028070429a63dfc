"""Plays worked steps in the real environment, and keeps what the gates need to see."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from fqg_gen.challenge.model import PAGE, SUBMIT, Challenge, Pick, Step
from fqg_gen.challenge.problems import brief
from fqg_gen.env.arguments import spell_call
from fqg_gen.env.compare import order, same_value, squeeze
from fqg_gen.env.criteria import Outcome
from fqg_gen.env.database import Database
from fqg_gen.env.episode import Episode, Result, as_json
from fqg_gen.env.requester import Requester
from fqg_gen.env.tables import Snapshot, build_seed

Record = dict[str, Any]


@dataclass(frozen=True)
class Move:
    step: Step
    result: Result
    rows: list[Record]  # Those that the pick selects, or else all that were shown.
    before: list[Record] = field(default_factory=list)  # Those of the pages that it continues.

    @property
    def shown(self) -> list[Record]:
        return self.before + self.result.rows if self.before else self.result.rows


def move_of(step: Step, result: Result, last: Move | None) -> Move:
    """A call for the next page continues the last move, so that their rows make one result."""
    before: list[Record] = []
    if last and last.result.next_page and last.step.tool == step.tool:
        before = last.shown if step.args == next_page(last).args else []
    return Move(step, result, picked(before + result.rows, step.pick), before)


def next_page(move: Move) -> Step:
    return move.step.model_copy(update={"args": move.step.args | {PAGE: move.result.next_page}})


def unpacked(result: Result, rows: list[Record]) -> list[Record]:
    """Rows of a result as the agent sees them, with lists and objects for nested columns."""
    return as_json(replace(result, rows=rows))["rows"] if result.nested else rows


class Play(Episode):
    def __init__(self, challenge: Challenge, steps: Iterable[Step] = ()) -> None:
        super().__init__(challenge)
        self.moves: list[Move] = []
        for step in steps:
            self.take(step)

    def take(self, step: Step) -> Move:
        result = self.call(step.tool, step.args, step.reasoning)
        self.moves.append(move_of(step, result, self.moves[-1] if self.moves else None))
        return self.moves[-1]

    @property
    def database(self) -> Database:
        return self._database

    @property
    def requester(self) -> Requester:
        return self._requester or Requester()

    def data(self) -> Snapshot:
        seed = build_seed(self.challenge.seed_sql)
        return seed.snapshot(self._database) if self._database.changed else seed.rows

    def outcome(self) -> Outcome:
        return self._outcome()


def picked(rows: list[Record], pick: Pick | None) -> list[Record]:
    if pick is None:
        return rows
    for column, wanted in pick.where.items():
        rows = [row for row in rows if column in row and _matches(row[column], wanted)]
    for extreme, by in ((max, pick.max), (min, pick.min)):
        if by is not None:
            rows = [row for row in rows if row.get(by) is not None]
            best = extreme((row[by] for row in rows), key=order, default=None)
            rows = [row for row in rows if same_value(row[by], best)]
    return rows


def _matches(cell: Any, wanted: Any) -> bool:
    if cell is None or wanted is None:
        return cell is wanted
    return same_value(cell, wanted) or squeeze(cell) == squeeze(wanted)


def pick_columns(pick: Pick) -> list[str]:
    return [*pick.where, *(column for column in (pick.max, pick.min) if column)]


def spell(step: Step) -> str:
    return spell_call(step.tool, step.args)


def spell_pick(pick: Pick) -> str:
    parts = [f"{column} = {brief(value, 60)}" for column, value in pick.where.items()]
    parts += [f"the {w} {c}" for w, c in (("largest", pick.max), ("smallest", pick.min)) if c]
    return " and ".join(parts)


def submit(**args: Any) -> Step:
    return Step(tool=SUBMIT, args=args)
