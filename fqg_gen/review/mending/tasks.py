"""Mends a workflow or an incident, by following its paths on the edited data."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from fqg_gen.blueprint.faults import Rejected, sql_at
from fqg_gen.blueprint.limits import relimited
from fqg_gen.challenge.model import Challenge, Path, QueryCheck, Step
from fqg_gen.challenge.problems import Where
from fqg_gen.env.compare import tidy
from fqg_gen.env.database import Database
from fqg_gen.env.mentions import stands_in
from fqg_gen.env.nesting import free_places, places, put
from fqg_gen.env.play import Move, Play, pick_columns, unpacked
from fqg_gen.env.tables import build_seed
from fqg_gen.gates.knowledge import EVERYDAY_NUMBERS
from fqg_gen.gates.replay import SCORE_TOLERANCE
from fqg_gen.gates.subject import Played
from fqg_gen.review.data_changes import compare_data
from fqg_gen.review.mending.rubric import Expectations
from fqg_gen.review.mending.steps import Follower, Sources, sources_in, values_of
from fqg_gen.review.mending.wording import Change, by_hand, changed_cells, outdated

_NUMBER = r"(?<![\w.:-])[0-9]{1,15}(?:\.[0-9]{1,15})?(?![\w:-]|\.[0-9])"


class _Model(NamedTuple):
    """The optimal or the minimal path, from which the others take their values."""

    was: list[Step]
    now: list[Step]
    sources: Sources


class Mender:
    """`before` passes the gates. Raises `Rejected` for what only a person can put right."""

    def __init__(self, before: Challenge, edited: Challenge, *, prompt_fits: bool) -> None:
        """With `prompt_fits`, a blueprint has vouched for the prompt, so it is not searched."""
        self._before, self._edited, self._prompt_fits = before, edited, prompt_fits
        self._new = edited.model_copy(deep=True)
        self._changes: list[Change] = []
        self._note([*self._in_data(), *self._in_reports()])
        prompt = edited.prompt
        self._stated = {
            old: new
            for old, new in _one_to_one(self._changes).items()
            if stands_in(old, before.prompt)
            and not stands_in(old, prompt)
            and stands_in(new, prompt)
        }

    def mended(self) -> Challenge:
        new, edited = self._new, self._edited
        main = next(at for at, path in enumerate(new.paths) if path.type == "optimal")
        played, sources = self._traced(new.paths[main])
        moves = self._follow(main, new.paths[main].steps, sources)
        for old, move in zip(played.moves, moves, strict=True) if played else ():
            self._note(_in_move(old, move))
        steps = zip(edited.paths[main].steps, moves, strict=True)
        passed = [change for step, move in steps for change in _in_step(step, move.step)]
        self._note(passed)
        in_use = {value for move in moves for value in _values(move)}
        self._moved = {
            old: value
            for old, value in _one_to_one(self._changes).items()
            if old not in (*in_use, *EVERYDAY_NUMBERS) and not stands_in(old, edited.prompt)
        }
        optimal = new.paths[main].steps = [self._reworded(move.step) for move in moves]
        Expectations(
            self._before,
            self._moved,
            dropped={old for old, _ in passed} - {*EVERYDAY_NUMBERS},
            doubts=list(self._doubts(played, edited.paths[main].steps, sources)),
            reworded=self._before.prompt != edited.prompt and not self._prompt_fits,
        ).renew(new, optimal)
        models = [_Model(edited.paths[main].steps, optimal, sources)]
        for at, path in (pair for pair in enumerate(new.paths) if pair[1].type == "minimal"):
            sources = self._traced(path)[1]
            path.steps = [self._reworded(m.step) for m in self._follow(at, path.steps, sources)]
            models.append(_Model(edited.paths[at].steps, path.steps, sources))
        for at, path in enumerate(new.paths):
            if path.type in ("recovery", "instructive"):
                path.steps = self._from_a_wrong_row(at, models) or _carried(path.steps, models)
        return _rescored(new)

    def _note(self, changes: Iterable[Change]) -> None:
        self._changes += changes
        if not self._prompt_fits:
            by_hand(outdated(self._changes, self._before.prompt, self._edited.prompt))

    def _in_data(self) -> Iterator[Change]:
        """A value that other rows still hold counts only if a result shows it."""
        old, new = (build_seed(c.seed_sql) for c in (self._before, self._edited))
        for table, rows in compare_data(old, new)[1]:
            left = [set(new.cells(table.name, column)) for column in table.columns]
            for was, now in (*rows.changed, *((row, [None] * len(row)) for row in rows.removed)):
                yield from ((a, b) for a, b, c in zip(was, now, left, strict=True) if a not in c)

    def _in_reports(self) -> Iterator[Change]:
        """An incident's prompt quotes the report, as it is and as it should be."""
        for check in self._before.criteria(QueryCheck):
            for sql in (check.broken, check.reference):
                seeds = (build_seed(c.seed_sql) for c in (self._before, self._edited))
                with sql_at("seed_sql"):
                    yield from changed_cells(*(Database(s.image).query(sql).rows for s in seeds))

    def _traced(self, path: Path) -> tuple[Played | None, Sources]:
        for at, old in enumerate(self._before.paths):
            if old.type == path.type and _route(old.steps) == _route(path.steps):
                played = Played(self._before, at)
                sources = sources_in(played)
                # What does not give the old values from the old data cannot be trusted on the new.
                with suppress(Rejected):
                    moves = Follower(self._before, {}, ()).follow(old.steps, sources)
                    if [move.step for move in moves] == old.steps:
                        return played, sources
                problem = f"The values of the {path.type} path cannot be traced. Set them yourself."
                by_hand([(problem, ("paths",))])
        return None, [{} for _ in path.steps]

    def _follow(self, at: int, steps: list[Step], sources: Sources) -> list[Move]:
        return Follower(self._edited, self._stated, ("paths", at)).follow(steps, sources)

    def _from_a_wrong_row(self, at: int, models: list[_Model]) -> list[Step] | None:
        """A path that only picks otherwise works on from its row as the right one does."""
        steps = self._edited.paths[at].steps
        for was, _, sources in (model for model in models if _route(model.was) == _route(steps)):
            plan, own = [], []
            for step, right, found in zip(steps, was, sources, strict=True):
                plan.append(step.model_copy(update={"computed": right.computed}))
                same_pick = step.pick == right.pick
                own.append({k: v for k, v in found.items() if k[0] == "args" or same_pick})
            if [step.pick for step in steps] != [step.pick for step in was]:
                with suppress(Rejected):
                    pairs = zip(self._follow(at, plan, own), steps, strict=True)
                    return [m.step.model_copy(update={"computed": s.computed}) for m, s in pairs]
        return None

    def _reworded(self, step: Step) -> Step:
        """With the new values in the text that the agent words itself."""
        params = next((tool.params for tool in self._new.tools if tool.name == step.tool), {})
        words = sorted((old for old in self._moved if isinstance(old, str)), key=len, reverse=True)
        pattern = "|".join([*(rf"(?<!\w){re.escape(word)}(?!\w)" for word in words), _NUMBER])

        def replace(match: re.Match[str]) -> str:
            old = match[0] if match[0] in words else float(match[0])
            return str(self._moved.get(old, match[0]))

        args = step.args
        for at, text, _ in free_places(step.args, params):
            if isinstance(text, str) and text and at[0] not in step.computed:
                args = put(args, at, re.sub(pattern, replace, text))
        return step.model_copy(update={"args": args})

    def _doubts(self, played: Played | None, steps: list[Step], sources: Sources) -> Iterator[str]:
        """Edits of the optimal path or its tools, whose results only a person can vouch for."""
        if played is None:
            yield "the path makes other calls than before"
            return
        was, now = ({tool.name: tool for tool in c.tools} for c in (self._before, self._edited))
        rows = zip(played.path.steps, steps, sources, strict=True)
        for number, (old, new, traced) in enumerate(rows, 1):
            tool = now.get(new.tool)
            if tool and tool.statements != was[tool.name].statements:
                yield f"the SQL of {tool.name} was edited"
            free = (at for at, _, _ in free_places(old.args, tool.params if tool else {}))
            derived = [
                *traced,
                *(("args", *at) for at in (*free, *((name,) for name in old.computed))),
            ]
            if self._method(old, derived) != self._method(new, derived):
                yield f"step {number} was edited"

    def _method(self, step: Step, derived: list[Where]) -> object:
        """All of a step that does not follow from the data."""
        given = {
            at: self._stated.get(value, value)
            for at, value in values_of(step).items()
            if not any(at[: len(place)] == place for place in derived)
        }
        return given, step.computed, step.pick and (pick_columns(step.pick), step.pick.max)


def _carried(steps: list[Step], models: list[_Model]) -> list[Step]:
    """Each call or value that these steps shared with a model becomes what that one has."""
    pairs = [pair for model in models for pair in zip(model.was, model.now, strict=True)]
    calls = {repr((old.tool, old.args, old.pick)): new for old, new in pairs}
    values = {repr(arg): new.args[arg[0]] for old, new in pairs for arg in old.args.items()}

    def carried(step: Step) -> Step:
        if twin := calls.get(repr((step.tool, step.args, step.pick))):
            return step.model_copy(update={"args": twin.args, "pick": twin.pick})
        args = {arg[0]: values.get(repr(arg), arg[1]) for arg in step.args.items()}
        return step.model_copy(update={"args": args})

    return list(map(carried, steps))


def _route(steps: list[Step]) -> list[str]:
    return [step.tool for step in steps]


def _values(move: Move) -> list[Any]:
    """What a step is given, and the row that it finds if there is just one."""
    cells = places(unpacked(move.result, move.rows if len(move.rows) == 1 else []))
    return [*values_of(move.step).values(), *(cell for _, cell in cells)]


def _in_move(old: Move, new: Move) -> Iterator[Change]:
    rows = (
        [tuple(c for _, c in places(r)) for r in unpacked(m.result, m.rows)] for m in (old, new)
    )
    yield from changed_cells(*rows)
    yield from _in_step(old.step, new.step)


def _in_step(old: Step, new: Step) -> Iterator[Change]:
    was, now = values_of(old), values_of(new)
    if was.keys() == now.keys():
        yield from ((was[at], now[at]) for at in was if was[at] != now[at])


def _one_to_one(changes: list[Change]) -> dict[Any, Any]:
    pairs = {(old, tidy(new)) for old, new in changes if old not in (None, "") and new is not None}
    times = Counter(old for old, _ in pairs)
    return {old: new for old, new in pairs if times[old] == 1}


def _rescored(challenge: Challenge) -> Challenge:
    """A recovery that no longer solves, or an instructive path that does, is dropped."""
    for path in (path for path in challenge.paths if path.type == "minimal"):
        score = Play(challenge, path.steps).grade().score
        if abs(score - path.score) > SCORE_TOLERANCE:
            path.score = round(score, 2)
    return relimited(challenge, {})
