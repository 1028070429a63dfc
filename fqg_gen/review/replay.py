"""Plays a challenge's own paths, and keeps what a reviewer wants to see of each call."""

import sys
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self

from fqg_gen.challenge.model import Challenge, Path
from fqg_gen.english import counted
from fqg_gen.env.grading import Grade
from fqg_gen.env.play import Move, Play, spell_pick
from fqg_gen.env.tables import Seed, Snapshot, build_seed
from fqg_gen.env.tools import is_write, params_of
from fqg_gen.gates.computed import steps_named
from fqg_gen.gates.knowledge import Need, trace
from fqg_gen.review.counterparts import with_queries
from fqg_gen.review.wording import cell, cut

PROMPT = 0
_MAX_ROWS = 12
_MAX_COLUMNS = 12
_MAX_CHANGES = 20
_MAX_QUEUE_TURNS = 60


class Argument(NamedTuple):
    name: str
    value: str
    origin: str


class Link(NamedTuple):
    """Values that flow into a call. With no names, it only has to come later."""

    source: int  # An earlier step's number, or PROMPT.
    names: tuple[str, ...]


class Row(NamedTuple):
    cells: list[str]
    picked: bool


@dataclass(frozen=True)
class Turn:
    number: int
    tool: str
    kind: Literal["read", "write", "submit"]
    arguments: list[Argument]
    links: list[Link]
    reasoning: str
    error: str
    returned: str
    """How many rows came back or changed, and which of them matters."""
    columns: list[str]
    rows: list[Row]
    changes: list[str]

    def abridged(self) -> Self:
        """For a terminal or a comment, which cannot scroll. Picked rows stay wherever they lie."""
        kept = sorted(range(len(self.rows)), key=lambda at: not self.rows[at].picked)[:_MAX_ROWS]
        rows = [self.rows[at] for at in sorted(kept)]
        is_part = len(self.rows) > _MAX_ROWS or len(self.columns) > _MAX_COLUMNS
        return replace(
            self,
            arguments=[Argument(n, cut(v, 2000), cut(o, 2000)) for n, v, o in self.arguments],
            returned=self.returned + "; the result is shown in part" * is_part,
            columns=[cut(column, 60) for column in self.columns[:_MAX_COLUMNS]],
            rows=[Row(list(map(cell, row.cells[:_MAX_COLUMNS])), row.picked) for row in rows],
        )


@dataclass(frozen=True)
class Replay:
    type: str
    note: str
    grade: Grade
    cost: float
    turns: list[Turn]
    steps: int
    """Of a long queue, only the first have a turn."""


def replay(challenge: Challenge, path: Path) -> Replay:
    """The challenge must have passed the gates `schema` and `sql`."""
    play, seed = Play(challenge), build_seed(challenge.seed_sql)
    changes = []
    shown = _MAX_QUEUE_TURNS if challenge.casework else len(path.steps)
    optimal = challenge.path("optimal") or path
    for step in with_queries(path.steps[:shown], optimal.steps[:shown]):
        after = play.data() if play.take(step).result.changed else seed.rows
        changes.append(_changes(seed, after))
        seed = replace(seed, rows=after)
    needs = trace(challenge, [_traceable(move, challenge) for move in play.moves])
    turns = [
        _turn(play, index, [need for need in needs if need.step == index], made)
        for index, made in enumerate(changes)
    ]
    for step in path.steps[shown:]:
        play.take(step)
    return Replay(path.type, path.note or "", play.grade(), play.cost, turns, len(path.steps))


def in_full(value: Any) -> str:
    return cell(value, sys.maxsize)


def _traceable(move: Move, challenge: Challenge) -> Move:
    """Without arguments that its tool lacks, which a path may pass to show a mistake."""
    tool = next((tool for tool in challenge.tools if tool.name == move.step.tool), None)
    args = {k: v for k, v in move.step.args.items() if tool is None or k in params_of(tool)}
    return replace(move, step=move.step.model_copy(update={"args": args}))


def _turn(play: Play, index: int, needs: list[Need], changes: list[str]) -> Turn:
    move = play.moves[index]
    step, result = move.step, move.result
    tool = next((tool for tool in play.challenge.tools if tool.name == step.tool), None)
    flows: dict[int, dict[str, None]] = {}
    for need in needs:
        for source in _sources(need, move):
            flows.setdefault(source, {})[need.name] = None
    earlier = [other.step.tool for other in play.moves[:index]]
    for name in tool.depends_on if tool else ():
        if name in earlier:
            flows.setdefault(earlier.index(name) + 1, {})
    unstated = "from the handbook" if play.challenge.casework else "stated nowhere"
    picked = {id(row) for row in move.rows} if step.pick else set()
    return Turn(
        number=index + 1,
        tool=step.tool,
        kind="submit" if tool is None else "write" if is_write(tool) else "read",
        arguments=[
            Argument(name, in_full(value), _origin(name, needs, move, unstated))
            for name, value in step.args.items()
        ],
        links=[Link(source, tuple(names)) for source, names in sorted(flows.items())],
        reasoning=step.reasoning or "",
        error=result.error or "",
        returned="" if tool is None or result.error else _returned(move),
        columns=list(result.columns),
        rows=[Row(list(map(in_full, row.values())), id(row) in picked) for row in result.rows],
        changes=changes,
    )


def _sources(need: Need, move: Move) -> list[int]:
    if need.origin == "result":
        return [need.likeliest.step + 1]
    if need.origin == "computed":
        return [at + 1 for at in steps_named(move.step.computed[need.name])] or [PROMPT]
    return [PROMPT] if need.origin == "prompt" else []


def _origin(name: str, needs: list[Need], move: Move, unstated: str) -> str:
    own = [need for need in needs if need.name == name and need.use != "pick"]
    if any(need.origin is None for need in own):
        return unstated
    if any(need.origin == "computed" for need in own):
        return f"worked out by {' '.join(move.step.computed[name].split())}"
    if len(own) > 1 and own[0].use == "identifier":
        sources = sorted({source for need in own for source in _sources(need, move)})
        return "names from " + ", ".join(f"step {s}" if s else "the prompt" for s in sources)
    origins = dict.fromkeys(f"from {n.describe()}" for n in own if n.origin != "chosen")
    return cell(", ".join(origins)) or "the agent's own choice"


def _returned(move: Move) -> str:
    result = move.result
    if result.changed is not None:
        return f"changed {counted(result.changed, 'row')}"
    text = f"returned {'over ' * result.truncated}{counted(len(result.rows), 'row')}"
    return f"{text}; takes the one with {spell_pick(move.step.pick)}" if move.step.pick else text


def _changes(before: Seed, after: Snapshot) -> list[str]:
    lines = [cell(before.spell(c)) for c in before.changes(after)[: _MAX_CHANGES + 1]]
    return [*lines[:-1], "and more"] if len(lines) > _MAX_CHANGES else lines
