"""Policies that understand nothing. What one of them earns, an agent can learn to earn as well.

Each is given more than an agent has, so that its figure errs on the high side.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from fqg_gen.blueprint.planner.words import words
from fqg_gen.challenge.model import SUBMIT, Challenge, Param, StateCheck, Step, Tool, optimal_steps
from fqg_gen.english import singular_name
from fqg_gen.env.arguments import has_type, leaves
from fqg_gen.env.episode import Episode
from fqg_gen.env.mentions import numbers_in, stands_in
from fqg_gen.env.nesting import names, places
from fqg_gen.env.play import Play, submit, unpacked
from fqg_gen.env.tools import is_write, params_of
from fqg_gen.rollout.agents import play_at_random
from fqg_gen.rollout.chat import Chat
from fqg_gen.seeding import SeededRandom

_FILLERS = {"a", "an", "and", "by", "for", "in", "it", "of", "on", "the", "to", "with"}


class Setting(NamedTuple):
    """What a policy plays with."""

    challenge: Challenge
    siblings: list[Challenge]
    """Others of its family."""
    trials: int
    """Of a policy that draws by chance."""


class Policy(NamedTuple):
    summary: str
    plays: Callable[[Setting], Iterator[Episode]]
    """It gives none where it does not apply."""
    must_earn_nothing: bool = False
    """Otherwise it may earn a part, and only a solved play is a fault."""


def _steps(challenge: Challenge) -> list[Step]:
    return optimal_steps(challenge) or [submit()]


def _submitting(challenge: Challenge, last: Step) -> Play:
    """`min_steps` is set aside, since any call that finds a row would count towards it."""
    limits = challenge.limits.model_copy(update={"min_steps": 0})
    return Play(challenge.model_copy(update={"limits": limits}), [last])


def _idle(setting: Setting) -> Iterator[Episode]:
    yield _submitting(setting.challenge, submit())


def _report(setting: Setting) -> Iterator[Episode]:
    yield _submitting(setting.challenge, _steps(setting.challenge)[-1])


def _no_writes(setting: Setting) -> Iterator[Episode]:
    challenge = setting.challenge
    if any(check.required for check in challenge.criteria(StateCheck)):
        writes = {tool.name for tool in challenge.tools if is_write(tool)}
        yield Play(challenge, (step for step in _steps(challenge) if step.tool not in writes))


def _sibling(setting: Setting) -> Iterator[Episode]:
    return (Play(setting.challenge, _steps(sibling)) for sibling in setting.siblings)


def _stated(challenge: Challenge) -> list[tuple[str, Any]]:
    """The values that the prompt gives, each with the name of the parameter that takes it."""
    params = {
        tool.name: tool.params if tool.page_size else params_of(tool) for tool in challenge.tools
    }
    steps = _steps(challenge)[:-1]
    passed = (leaf for step in steps for leaf in leaves(step.args, params.get(step.tool, {})))
    return [(name, value) for name, value, _ in passed if stands_in(value, challenge.prompt)]


def _random(setting: Setting) -> Iterator[Episode]:
    challenge = setting.challenge
    seen = [*_stated(challenge), *(("", number) for number in numbers_in(challenge.prompt))]
    for trial in range(setting.trials):
        chat = Chat(challenge)
        play_at_random(chat, SeededRandom(f"{challenge.id} {trial}"), list(seen))
        yield chat.episode


def _by_name(setting: Setting) -> Iterator[Episode]:
    """Always from the first row of a result, and then always from the last."""
    return (_ByName(setting.challenge, row).play() for row in (0, -1))


class _ByName:
    """Reads what it can, makes the write that the prompt's words suggest, and answers alike."""

    def __init__(self, challenge: Challenge, row: int) -> None:
        self._challenge, self._row = challenge, row
        self._episode = Episode(challenge)
        self._known = dict(_stated(challenge))
        self._cells: list[tuple[str, Any]] = []

    def play(self) -> Episode:
        challenge, episode = self._challenge, self._episode
        asked = _terms(challenge.prompt)
        ranked = sorted(challenge.tools, key=lambda tool: -_match(tool, asked))
        writes = bool(challenge.criteria(StateCheck))
        write = next((tool for tool in ranked if writes and is_write(tool)), None)
        reads = [tool for tool in ranked if not is_write(tool)]
        while len(episode.calls) < challenge.limits.max_steps - 1:
            room = challenge.limits.budget - episode.cost
            ready = (t for t in (write, *reads) if t and t.cost <= room and self._is_ready(t))
            if (tool := next(ready, None)) is None:
                break
            self._call(tool)
            write, reads = None if tool is write else write, [t for t in reads if t is not tool]
        episode.call(SUBMIT, self._answer())
        return episode

    def _is_ready(self, tool: Tool) -> bool:
        called = {call.tool for call in self._episode.calls}
        return called >= set(tool.depends_on) and self._args(params_of(tool)) is not None

    def _args(self, params: dict[str, Param]) -> dict[str, Any] | None:
        """None if a value is missing. An optional one is passed only if it has that very name."""
        wanted = {name: p for name, p in params.items() if not p.optional or name in self._known}
        args = {name: self._value(name, param) for name, param in wanted.items()}
        return None if None in args.values() else args

    def _value(self, name: str, param: Param) -> Any:
        if param.properties:
            return self._args(param.properties)
        if param.items:
            return self._list(name, param.items)
        if name in self._known:
            return self._known[name]
        if param.free or param.type == "boolean":
            return self._challenge.prompt if param.free else True
        # Such as amount for refund_amount. The id of one thing is never another's.
        wanted = _terms(name)
        near = (v for c, v in self._cells if wanted <= _terms(c) and has_type(v, param.type))
        return next(near, None)

    def _list(self, name: str, item: Param) -> list[Any] | None:
        """A whole column of the latest result that has one of that name, or else one item."""
        for call in reversed(self._episode.calls):
            cells = places(unpacked(call.result, call.result.rows))
            if found := [v for at, v in cells if _terms(names(at)[-1]) == _terms(name)]:
                return found
        one = self._value(name, item)
        return None if one is None else [one]

    def _call(self, tool: Tool) -> None:
        result = self._episode.call(tool.name, self._args(params_of(tool)))
        rows = unpacked(result, result.rows)
        for at, value in places(rows[self._row]) if rows else ():
            column = names(at)[-1]
            # The tool's name says what its id is the id of.
            self._cells.append((f"{tool.name} {column}", value))
            self._known.setdefault(column, value)

    def _answer(self) -> dict[str, Any]:
        if "answer" not in _steps(self._challenge)[-1].args:
            return {}
        question = _terms(re.split(r"(?<=[.?!])\s+", self._challenge.prompt.strip())[-1])

        def fit(cell: tuple[str, Any]) -> tuple[int, int]:
            tool, _, column = cell[0].partition(" ")
            return len(_terms(column) & question), len(_terms(tool) & question)

        return {"answer": max(reversed(self._cells), key=fit, default=("", None))[1]}


def _terms(text: str) -> set[str]:
    return set(map(singular_name, words(text).split())) - _FILLERS


def _match(tool: Tool, asked: set[str]) -> float:
    name, description = _terms(tool.name), _terms(tool.description or "")
    return sum(len(terms & asked) / (len(terms) or 1) for terms in (name, name, description))


POLICIES = {
    "idle": Policy("submit nothing", _idle, must_earn_nothing=True),
    "report": Policy("submit the right result, with no call", _report, must_earn_nothing=True),
    "no-writes": Policy("read and report, but write nothing", _no_writes, must_earn_nothing=True),
    "sibling": Policy("repeat what solved another of the family", _sibling),
    "by-name": Policy("pass values on by name, and match words", _by_name),
    "random": Policy("call any tool, with values it has seen", _random),
}
