"""Plays that differ from a path in one way: wrong ones, and ones that are just as good."""

from collections.abc import Iterator
from itertools import combinations, islice, product
from typing import Any, NamedTuple

from fqg_gen.challenge.model import SUBMIT, Param, StateCheck, Step, Tool
from fqg_gen.challenge.problems import brief
from fqg_gen.env.arguments import has_type
from fqg_gen.env.guard import Access
from fqg_gen.env.play import spell
from fqg_gen.env.tools import params_of
from fqg_gen.gates.subject import Played, Subject

_SIBLINGS = 2
_ADDED_TRIES = 24
_SWAPS = 40
_STOCK: dict[str, list[Any]] = {"string": ["text"], "boolean": [True, False]}


class Variation(NamedTuple):
    what: str
    step: int
    steps: list[Step]
    must_differ: bool = False  # It is wrong only if it leaves other data.
    tools: tuple[str, ...] = ()


def _with(step: Step, **args: Any) -> Step:
    return step.model_copy(update={"args": step.args | args})


def _writes(subject: Subject, played: Played) -> list[tuple[int, Step]]:
    return [(i, step) for i, step in enumerate(played.path.steps) if step.tool in subject.writes]


def wrong(subject: Subject, played: Played) -> Iterator[Variation]:
    """Each write dropped, repeated and changed, and the answer changed."""
    steps = played.path.steps
    for index, step in _writes(subject, played):
        before, after = steps[:index], steps[index + 1 :]
        yield Variation(f"leaves out {spell(step)}", index, before + after)
        yield Variation(f"calls {spell(step)} twice", index, [*before, step, step, *after], True)
        for name, other in _changed_args(subject, step):
            what = f"calls {spell(step)} with {name}={brief(other, 60)} instead"
            yield Variation(what, index, [*before, _with(step, **{name: other}), *after], True)
    answer = steps[-1].args.get("answer")
    for other in _other_answers(answer) if answer is not None else ():
        what = f"answers {brief(other, 60)} instead of {brief(answer, 60)}"
        yield Variation(what, len(steps) - 1, [*steps[:-1], _with(steps[-1], answer=other)])


def _other_answers(answer: Any) -> list[Any]:
    if isinstance(answer, list):
        return [answer[1:], [_nudge(answer[0]), *answer[1:]]] if answer else [[0]]
    return [_nudge(answer)]


def _nudge(value: Any) -> Any:
    if isinstance(value, bool):
        return not value
    return value + 1 if isinstance(value, int | float) else f"other {value}"


def _changed_args(subject: Subject, step: Step) -> Iterator[tuple[str, Any]]:
    for name, param in subject.tools[step.tool].params.items():
        if not param.free:
            yield from ((name, other) for other in _others(subject, param, step.args[name]))


def _others(subject: Subject, param: Param, value: Any) -> list[Any]:
    if param.enum:
        return [choice for choice in param.enum if choice != value][:5]
    if param.type in ("boolean", "number"):
        return [_nudge(value)]
    # A made-up key only breaks a foreign key. Another row's key is the mistake that happens.
    siblings = (
        cell
        for rows in subject.seed.rows.values()
        for column in zip(*rows, strict=True)
        if value in column
        for cell in column
        if cell != value and has_type(cell, param.type)
    )
    return list(dict.fromkeys([_nudge(value), *islice(dict.fromkeys(siblings), _SIBLINGS)]))


def extra_writes(subject: Subject, played: Played) -> Iterator[list[Step]]:
    """Groups of like calls. One of each that changes the data is added to the path."""
    for _, step in _writes(subject, played):
        changed = list(_changed_args(subject, step))
        for name in step.args:
            yield [_with(step, **{key: other}) for key, other in changed if key == name]
    used = {step.tool for step in played.path.steps}
    for tool in subject.challenge.tools:
        if tool.name in subject.writes and tool.name not in used:
            yield likely_calls(subject, played, tool)


def likely_calls(subject: Subject, played: Played, tool: Tool) -> list[Step]:
    """Calls that an agent might make after the path, most likely first."""
    seen: list[tuple[str, Any]] = [p for move in played.moves for p in move.step.args.items()]
    seen += [pair for move in played.moves for row in move.result.rows for pair in row.items()]
    touched = {table for table, _ in subject.access(tool.name).reads}
    for table in subject.seed.tables.values():
        if table.name.lower() in touched:
            rows = subject.seed.rows[table.name][:3]
            seen += [pair for row in rows for pair in zip(table.columns, row, strict=True)]
    options = []
    for name, param in params_of(tool).items():
        fitting = [(key, value) for key, value in seen if has_type(value, param.type)]
        stock = _STOCK.get(param.type, [1])
        named = [value for key, value in fitting if key == name]
        values = param.enum or [*named, *(value for _, value in fitting), *stock]
        options.append(list(dict.fromkeys(values)))
    # Each parameter's best value with every value of one other, before the remaining mixes.
    first = [values[0] for values in options]
    single = [
        (*first[:i], values[rank], *first[i + 1 :])
        for rank in range(_ADDED_TRIES)
        for i, values in enumerate(options)
        if rank < len(values)
    ]
    mixes = dict.fromkeys([*single, *islice(product(*options), _ADDED_TRIES)])
    return [
        Step.model_construct(tool=tool.name, args=dict(zip(params_of(tool), mix, strict=True)))
        for mix in islice(mixes, 4 * _ADDED_TRIES)
    ]


def reworded(subject: Subject, played: Played) -> Iterator[Variation]:
    steps = played.path.steps
    for index, step in _writes(subject, played):
        for name, param in subject.tools[step.tool].params.items():
            if param.free:
                text = f"Other words ({index + 1})."
                text += f" {step.args[name]}" * must_mention(subject)
                other = _others(subject, param, step.args[name])[:1] if param.enum else []
                value = other[0] if other else text if param.type == "string" else None
                changed = _with(step, **{name: _nudge(step.args[name]) if value is None else value})
                what = f"words the free argument {name} of {step.tool} differently"
                yield Variation(what, index, [*steps[:index], changed, *steps[index + 1 :]])


def must_mention(subject: Subject) -> bool:
    return any(check.mentions_sql for check in subject.challenge.criteria(StateCheck))


def with_text(subject: Subject, played: Played, text: str) -> Iterator[Variation]:
    """For each write with free text, the path with this text in its place."""
    steps = played.path.steps
    for index, step in _writes(subject, played):
        params = subject.tools[step.tool].params
        if free := [n for n, p in params.items() if p.free and p.type == "string" and not p.enum]:
            changed = _with(step, **dict.fromkeys(free, text))
            what = f"{' and '.join(free)} of {step.tool}"
            yield Variation(what, index, [*steps[:index], changed, *steps[index + 1 :]])


def extra_read(subject: Subject, played: Played) -> Iterator[Variation]:
    steps, limits = played.path.steps, subject.challenge.limits
    for index, step in enumerate(steps[:-1]):
        if step.tool != SUBMIT and step.tool not in subject.writes:
            cost = played.cost + subject.tools[step.tool].cost
            if len(steps) < limits.max_steps and cost <= limits.budget:
                what = f"reads {spell(step)} once more at the end"
                yield Variation(what, index, [*steps[:-1], step, steps[-1]])
                return


def swaps(subject: Subject, played: Played) -> Iterator[tuple[int, int]]:
    """Pairs of writes that are independent of each other and of all that lies between."""
    steps, moves = played.path.steps, played.moves
    touches = {s.tool: subject.access(s.tool) for s in steps if s.tool != SUBMIT}

    def independent(a: int, b: int) -> bool:
        if steps[a].tool not in subject.writes or steps[b].tool not in subject.writes:
            return True
        if any(n.step == b and n.columns and n.columns[0].step == a for n in played.needs):
            return False
        ours, theirs = touches[steps[a].tool], touches[steps[b].tool]
        return steps[a].tool == steps[b].tool or not (_sees(ours, theirs) or _sees(theirs, ours))

    writes = [index for index, _ in _writes(subject, played) if not moves[index].result.error]
    pairs = sorted(combinations(writes, 2), key=lambda pair: pair[1] - pair[0])
    for first, second in pairs[:_SWAPS]:
        between = range(first + 1, second)
        if independent(first, second) and all(
            independent(first, k) and independent(k, second) for k in between
        ):
            yield first, second


def _sees(tool: Access, other: Access) -> bool:
    """Whether one tool reads, updates or deletes what the other changes."""
    rows_changed = other.inserts | other.deletes
    columns = tool.reads | tool.updates
    tables = {table for table, _ in columns} | tool.deletes
    updated = {table for table, _ in other.updates}
    return bool(tables & rows_changed or columns & other.updates or tool.deletes & updated)
