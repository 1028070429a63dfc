"""The flow of values along a challenge's optimal path: which call feeds which."""

from dataclasses import dataclass
from typing import Any

from fqg_gen.challenge.model import Challenge
from fqg_gen.env.play import Move, Play
from fqg_gen.errors import FQGError
from fqg_gen.gates.computed import steps_named
from fqg_gen.gates.knowledge import Need, trace
from fqg_gen.gates.run import run_gates


@dataclass(frozen=True)
class ArgumentOrigin:
    """Where an argument, or one item of it, comes from: a column of one step, or a query."""

    argument: str
    value: Any
    steps: tuple[int, ...]
    column: str | None = None
    sql: str | None = None


@dataclass(frozen=True)
class Stage:
    """One step of the optimal path."""

    move: Move
    required: bool
    """Whether the minimal path makes this call too."""
    stated: dict[str, Any]
    """The arguments that stand in the prompt."""
    sources: list[ArgumentOrigin]
    after: frozenset[int]
    """The steps that must have run for all its arguments to be known."""


def flow_of(challenge: Challenge) -> list[Stage]:
    """The optimal path's steps, `submit` last. Refuses a challenge whose paths do not play."""
    findings = run_gates(challenge, ("schema", "sql", "replay"), stop_early=True).findings
    optimal = challenge.path("optimal")
    if findings or optimal is None:
        causes = " ".join(finding.message for finding in findings)
        raise FQGError(f"{challenge.id} does not pass `fqg-gen check`. {causes}")
    moves = Play(challenge, optimal.steps).moves
    needs = trace(challenge, moves)
    required = _required(challenge, moves)
    stages: list[Stage] = []
    # A row can be used only once the values by which it is picked are known as well.
    usable_after: list[set[int]] = []
    for index, move in enumerate(moves):
        own = [need for need in needs if need.step == index]
        found = [(n, source) for n in own if (source := _source(n, moves, required))]
        sources = [source for need, source in found if need.use != "pick"]
        picks = [step for need, source in found if need.use == "pick" for step in source.steps]
        last_page = [index - 1] if move.before else []
        usable_after.append({index}.union(*(usable_after[step] for step in (*picks, *last_page))))
        after = frozenset(s for source in sources for i in source.steps for s in usable_after[i])
        after = after.union(last_page)
        told = [n.name for n in own if n.use == "args" and n.origin == "prompt"]
        sought = {n.name for n in own if n.use == "args" and n.origin not in ("prompt", "chosen")}
        stated = {name: move.step.args[name] for name in told if name not in sought}
        stages.append(Stage(move, index in required, stated, sources, after))
    return stages


def _required(challenge: Challenge, moves: list[Move]) -> set[int]:
    minimal = challenge.path("minimal")
    if minimal is None:
        return set(range(len(moves)))
    matched: set[int] = set()
    for step in minimal.steps:
        alike = [i for i, m in enumerate(moves) if m.step.tool == step.tool and i not in matched]
        equal = [i for i in alike if moves[i].step.args == step.args]
        matched.update((equal or alike)[:1])
    return matched


def _source(need: Need, moves: list[Move], required: set[int]) -> ArgumentOrigin | None:
    sql = moves[need.step].step.computed.get(need.name) if need.use == "args" else None
    # A worked-out number can stand in the prompt by chance, so the declared query comes first.
    if sql is not None and need.origin != "chosen" and not need.fault:
        steps = steps_named(sql)
        if all(step < need.step for step in steps):
            return ArgumentOrigin(need.name, need.value, steps, sql=sql)
    if need.origin != "result":
        return None
    # Of several results that hold the value, prefer one that the minimal path has too.
    column = min(
        need.columns, key=lambda c: (not c.settled, c.step not in required, c.name != need.name)
    )
    return ArgumentOrigin(need.name, need.value, (column.step,), column=column.name)
