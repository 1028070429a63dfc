"""Plays that differ from a path in one way: wrong ones, and ones that are just as good."""

from collections.abc import Iterator, Mapping
from itertools import combinations, islice, product
from typing import Any, NamedTuple

from fqg_gen.challenge.model import SUBMIT, Param, StateCheck, Step, Tool
from fqg_gen.challenge.problems import brief, dotted
from fqg_gen.env.arguments import has_type
from fqg_gen.env.guard import Access
from fqg_gen.env.nesting import free_places, names, places, put
from fqg_gen.env.play import spell, unpacked
from fqg_gen.env.tools import params_of
from fqg_gen.gates.answer_form import asks_for_order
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
    return _changed(subject, step.args, subject.tools[step.tool].params)


def _changed(
    subject: Subject, args: Mapping[str, Any], params: Mapping[str, Param]
) -> Iterator[tuple[str, Any]]:
    """Wrong values for each argument or field. An optional one is also left out, or put in."""
    for name, param in params.items():
        given = args.get(name)
        if (param.items or param).free and not (param.items or param).properties:
            continue
        value = param.default if given is None else given
        others = _likely(name, param, []) if value is None else _others(subject, param, value)
        others += [None] * param.optional
        yield from ((name, other) for other in others if other is not None or given is not None)


def _others(subject: Subject, param: Param, value: Any) -> list[Any]:
    if param.properties:
        return [value | {k: other} for k, other in _changed(subject, value, param.properties)]
    if param.items:
        lists = []
        for at, item in enumerate(value):
            others = _others(subject, param.items, item)
            lists += [value[:at] + value[at + 1 :], *(put(value, (at,), one) for one in others)]
            lists += [[*value, one] for one in (item, *others) if at == 0]
        return lists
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
        for name in step.args | subject.tools[step.tool].params:
            yield [_with(step, **{key: other}) for key, other in changed if key == name]
    used = {step.tool for step in played.path.steps}
    for tool in subject.challenge.tools:
        if tool.name in subject.writes and tool.name not in used:
            yield likely_calls(subject, played, tool)


def likely_calls(subject: Subject, played: Played, tool: Tool) -> list[Step]:
    """Calls that an agent might make after the path, most likely first."""
    records = [move.step.args for move in played.moves]
    records += [row for move in played.moves for row in unpacked(move.result, move.result.rows)]
    seen = [(names(at)[-1], value) for at, value in places(records)]
    seen += [(k, v) for record in records for k, v in record.items() if isinstance(v, list | dict)]
    touched = {table for table, _ in subject.access(tool.name).reads}
    for table in subject.seed.tables.values():
        if table.name.lower() in touched:
            rows = subject.seed.rows[table.name][:3]
            seen += [pair for row in rows for pair in zip(table.columns, row, strict=True)]
    return [Step.model_construct(tool=tool.name, args=a) for a in _mixes(params_of(tool), seen)]


def _likely(name: str, param: Param, seen: list[tuple[str, Any]]) -> list[Any]:
    fitting = [(key, value) for key, value in seen if has_type(value, param.type)]
    named = [value for key, value in fitting if key == name]
    if param.items:
        # The items of order_ids go by the name order_id.
        alike = [(name if name == f"{key}s" else key, value) for key, value in seen]
        return [*named, *([item] for item in _likely(name, param.items, alike))]
    if param.properties:
        return [*named, *_mixes(param.properties, seen)]
    stock = _STOCK.get(param.type, [1])
    return list(dict.fromkeys(param.enum or [*named, *(value for _, value in fitting), *stock]))


def _mixes(params: Mapping[str, Param], seen: list[tuple[str, Any]]) -> list[dict[str, Any]]:
    options = {name: [None] * p.optional + _likely(name, p, seen) for name, p in params.items()}
    ranks = [range(len(values)) for values in options.values()]
    # Each parameter's best value with every value of one other, before the remaining mixes.
    single = [
        tuple(rank * (at == i) for at in range(len(ranks)))
        for rank in range(_ADDED_TRIES)
        for i in range(len(ranks))
        if rank in ranks[i]
    ]
    mixes = dict.fromkeys([*single, *islice(product(*ranks), _ADDED_TRIES)])
    return [
        {k: options[k][r] for k, r in zip(options, mix, strict=True) if options[k][r] is not None}
        for mix in islice(mixes, 4 * _ADDED_TRIES)
    ]


def reworded(subject: Subject, played: Played) -> Iterator[Variation]:
    steps = played.path.steps
    for index, step in _writes(subject, played):
        for at, given, param in free_places(step.args, subject.tools[step.tool].params):
            text = f"Other words ({index + 1})." + f" {given}" * must_mention(subject)
            other = _others(subject, param, given)[:1] if param.enum else []
            value = other[0] if other else text if param.type == "string" else _nudge(given)
            changed = _with(step, **put(step.args, at, value))
            what = f"words the free argument {dotted(at)} of {step.tool} differently"
            yield Variation(what, index, [*steps[:index], changed, *steps[index + 1 :]])


def reordered(subject: Subject, played: Played) -> Iterator[Variation]:
    """Each list of a write backwards, unless the agent is told of an order."""
    steps = played.path.steps
    for index, step in _writes(subject, played):
        tool = subject.tools[step.tool]
        for name, value in step.args.items():
            if not isinstance(value, list) or len(value) < 2:
                continue
            told = (subject.challenge.prompt, tool.description, tool.params[name].description)
            if not any(map(asks_for_order, filter(None, told))):
                changed = _with(step, **{name: value[::-1]})
                what = f"reverses {name} of {step.tool}, for which the prompt states no order,"
                yield Variation(what, index, [*steps[:index], changed, *steps[index + 1 :]])


def must_mention(subject: Subject) -> bool:
    return any(check.mentions_sql for check in subject.challenge.criteria(StateCheck))


def with_text(subject: Subject, played: Played, text: str) -> Iterator[Variation]:
    """For each write with free text, the path with this text in its place."""
    steps = played.path.steps
    for index, step in _writes(subject, played):
        found = free_places(step.args, subject.tools[step.tool].params)
        if free := [at for at, _, param in found if param.type == "string" and not param.enum]:
            changed = step
            for at in free:
                changed = _with(changed, **put(changed.args, at, text))
            what = f"{' and '.join(map(dotted, free))} of {step.tool}"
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
