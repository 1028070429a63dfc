"""Derives a workflow's recovery and instructive paths."""

from collections.abc import Iterator

from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import WorkflowDraft
from fqg_gen.blueprint.slots import Slots
from fqg_gen.blueprint.walk import Walk
from fqg_gen.challenge.model import Challenge, Path, PathType, Pick, Step, Tool
from fqg_gen.env.arguments import has_type
from fqg_gen.env.play import Move, Play, spell_pick
from fqg_gen.env.tools import is_write

Plays = Iterator[tuple[str, list[Step]]]


def scored(
    challenge: Challenge, type: PathType, steps: list[Step], note: str | None = None
) -> Path:
    score = round(Play(challenge, steps).grade().score, 2)
    return Path(type=type, note=note, score=score, steps=steps)


def first_that(challenge: Challenge, type: PathType, plays: Plays) -> list[Path]:
    """The first play that solves, for a recovery, or that does not, for an instructive path."""
    for note, steps in plays:
        # Inserted steps would shift the numbers that `computed` refers to.
        plain = [step.model_copy(update={"computed": {}}) for step in steps]
        if Play(challenge, plain).grade().solved == (type == "recovery"):
            return [scored(challenge, type, plain, note)]
    return []


def without_reasons(steps: list[Step]) -> list[Step]:
    return [step.model_copy(update={"reasoning": None}) for step in steps]


def recoveries(challenge: Challenge, walk: Walk) -> Plays:
    steps = walk.steps
    for tool, index, call in _mistaken_calls(challenge, steps):
        if not is_write(tool):
            note = f"Tries {tool.name} before {steps[index].tool}."
            yield note, [*steps[:index], call, *steps[index:]]
    tools = {tool.name: tool for tool in challenge.tools}
    for index, step in enumerate(steps[:-1]):
        for name, value in step.args.items() if not is_write(tools[step.tool]) else ():
            slip = value[:-1] if isinstance(value, str) else str(value)
            call = Step(tool=step.tool, args=step.args | {name: slip})
            yield f"Mistypes {name} at first.", [*steps[:index], call, *steps[index:]]
    yield (
        "Passes an argument that the tool does not take.",
        [
            Step(tool=steps[0].tool, args=steps[0].args | {"details": True}),
            *steps,
        ],
    )


def temptations(challenge: Challenge, draft: WorkflowDraft, slots: Slots, walk: Walk) -> Plays:
    for index, calls in walk.calls.items():
        move = walk.play.moves[calls[0]]
        for pick in _other_picks(move):
            try:
                wrong = Walk(draft, walk.play.challenge, slots, picks={index: pick})
            except Rejected:
                continue  # The wrong row leads nowhere, so it tempts nobody for long.
            note = f"Takes the row of {move.step.tool} with {spell_pick(pick)}."
            yield note, without_reasons(wrong.steps)
    steps = without_reasons(walk.steps)
    writes = {tool.name for tool in challenge.tools if is_write(tool)}
    for tool, index, call in _mistaken_calls(challenge, steps):
        if tool.name in writes and steps[index].tool in writes:
            note = f"Calls {tool.name} in place of {steps[index].tool}."
            yield note, [*steps[:index], call, *steps[index + 1 :]]
    for index in reversed(range(len(steps))):
        if steps[index].tool in writes:
            yield f"Stops before {steps[index].tool}.", [*steps[:index], steps[-1]]
    answer = steps[-1].args.get("answer")
    for move in reversed(walk.play.moves) if answer is not None else ():
        for column, cell in (pair for row in move.result.rows[:2] for pair in row.items()):
            kind = "string" if isinstance(answer, str | list) else "number"
            if has_type(cell, kind) and column not in move.result.nested:
                note = f"Reports a {column} from {move.step.tool}."
                yield note, [*steps[:-1], Step(tool="submit", args={"answer": cell})]


def _other_picks(move: Move) -> Iterator[Pick]:
    pick = move.step.pick
    if pick is None:
        return
    if pick.max or pick.min:
        yield Pick(max=pick.max, min=pick.min)
        yield Pick(where=pick.where, max=pick.min, min=pick.max)
    for row in move.shown[:5] if pick.where else ():
        yield pick.model_copy(update={"where": {column: row[column] for column in pick.where}})


def _mistaken_calls(challenge: Challenge, steps: list[Step]) -> Iterator[tuple[Tool, int, Step]]:
    """Noise tools that can be called with the arguments of a step."""
    for index, step in enumerate(steps[:-1]):
        for tool in challenge.tools:
            args = {name: step.args[name] for name in tool.params if name in step.args}
            enough = all(name in args or param.optional for name, param in tool.params.items())
            if tool.role == "noise" and args and enough:
                yield tool, index, Step(tool=tool.name, args=args)
