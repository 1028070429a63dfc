"""Lists the reads that an agent could make along a path, and what each would teach."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from itertools import islice, product
from typing import Any

from fqg_gen.challenge.model import PAGE, SUBMIT, CalledCheck, Param, Step, Tool
from fqg_gen.env import allowance, lexer
from fqg_gen.env.arguments import Mistake, has_type, leaves
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.episode import Result, shown
from fqg_gen.env.mentions import fold, holds, numbers_in, stands_in
from fqg_gen.env.nesting import places
from fqg_gen.env.play import Move, Record, pick_columns, picked, unpacked
from fqg_gen.env.tools import check_args, execute, params_of
from fqg_gen.gates import knowledge
from fqg_gen.gates.computed import steps_named
from fqg_gen.gates.search import Action, Facts, Lesson, Need
from fqg_gen.gates.subject import Played, Subject

MAX_CALLS_PER_TOOL = 400
MAX_CALLS = 6000


def _fact(value: Any) -> Hashable:
    return fold(value) if isinstance(value, str) else round(value, 6)


def _any_of(*facts: Hashable) -> Need:
    return Need(tuple(frozenset([fact]) for fact in facts))


def _in_turn(action: Action) -> Action:
    """A call of a paged tool. Only the page before it tells an agent that there is this one."""
    step = action.step
    call = (PAGE, step.tool, repr(sorted(pair for pair in step.args.items() if pair[0] != PAGE)))
    page = step.args.get(PAGE)
    page = page if isinstance(page, int) else 1
    action.lessons.append(Lesson(frozenset([(*call, page)])))
    action.needs += (_any_of((*call, page - 1)),) * (page > 1)
    return action


def _split(value: Any) -> tuple[list[Any], list[list[Any]]]:
    """The plain values of a row, and the lists in it that offer a choice of items."""
    cells, lists, waiting = [], [], [value]
    for one in waiting:
        if isinstance(one, dict):
            waiting += one.values()
        elif not isinstance(one, list):
            cells += [] if one is None else [one]
        elif len(one) > 1:
            lists.append(one)
        else:
            waiting += one
    return cells, lists


class Reads:
    """A fact is a known value, ("called", tool), a page, or ("result", step) for a query."""

    def __init__(self, subject: Subject, played: Played) -> None:
        self.subject, self.played = subject, played
        self.moves = played.moves
        self.prompt = subject.challenge.prompt
        self.complete = True  # Whether every call within the search's terms was tried.
        self.sought = [n for n in played.needs if n.origin in ("result", "computed")]
        self._cells: dict[Any, Facts] = {}
        self.fixed: list[Action] = []
        self.declared: list[Action] = []
        for index, move in enumerate(self.moves):
            is_fixed = move.step.tool in (*subject.writes, SUBMIT)
            (self.fixed if is_fixed else self.declared).append(self._declared(index, move))
        self.others = list(self._others())

    def _declared(self, index: int, move: Move) -> Action:
        tool = self.subject.tools.get(move.step.tool)
        needs = [self._need(n) for n in self.sought if n.step == index and n.use != "pick"]
        if tool:
            needs += [_any_of(("called", name)) for name in tool.depends_on]
        else:
            rewarded = {t for c in self.subject.challenge.criteria(CalledCheck) for t in c.tools}
            called = {m.step.tool for m in self.moves if m.result.succeeded}
            needs += [_any_of(("called", name)) for name in sorted(rewarded & called)]
        result = move.result
        rows = [] if result.truncated or result.next_page else unpacked(result, move.shown)
        lessons = [
            *[Lesson(frozenset([("called", move.step.tool)]))] * result.succeeded,
            *(lesson for taught in self._lessons(rows) for lesson in taught),
            self._as_declared(index, result),
        ]
        cost = tool.cost if tool else 0
        action = Action(move.step, cost, tuple(needs), lessons, {len(self.fixed)})
        return _in_turn(action) if tool and tool.page_size else action

    def _need(self, need: knowledge.Need) -> Need:
        ways = [frozenset([_fact(need.value)])]
        if need.origin == "computed":
            sql = self.moves[need.step].step.computed[need.name]
            ways.append(frozenset(("result", i) for i in steps_named(sql) if i < need.step))
        return Need(tuple(ways))

    def _facts(self, cells: list[Any]) -> Facts:
        """The cells, and the sought values that stand in them."""
        for cell in cells:
            if cell not in self._cells:
                inside = (_fact(need.value) for need in self.sought if holds(cell, need.value))
                self._cells[cell] = frozenset([_fact(cell), *inside])
        return frozenset().union(*(self._cells[cell] for cell in cells))

    def _lessons(self, rows: list[Any], needs: tuple[Need, ...] = ()) -> Iterator[list[Lesson]]:
        """What any agent learns of each row: a lone one, or the only one with a known value.

        The items of a nested list are rows in their turn, once their own row is found.
        """
        allowance.spend(len(rows) // 10)
        parts = list(map(_split, rows))
        held = [
            {_fact(c): c for c in (*cells, *(c for _, c in places(lists) if c is not None))}
            for cells, lists in parts
        ]
        counts = Counter(fact for row in held for fact in row)
        for (cells, lists), row in zip(parts, held, strict=True):
            own = [fact for fact in row if counts[fact] == 1]
            is_clear = len(rows) == 1 or any(stands_in(row[fact], self.prompt) for fact in own)
            if not is_clear and not own:
                yield []
                continue
            found = needs if is_clear else (*needs, _any_of(*own))
            inner = (x for items in lists for taught in self._lessons(items, found) for x in taught)
            yield [Lesson(self._facts(cells), found), *inner]

    def _as_declared(self, index: int, result: Result) -> Lesson:
        """What the path learns at a step, from that step's result or one that can stand for it."""
        move = self.moves[index]
        needs = tuple(self._need(n) for n in self.sought if n.step == index and n.use == "pick")
        rows = move.rows if result is move.result else picked(result.rows, move.step.pick)
        is_lone = len(rows) == 1 and (move.step.pick or not result.next_page)
        facts = set(self._facts(_split(unpacked(result, rows))[0] if is_lone else []))
        for need in self.sought:
            # An ambiguous value is granted, or `unambiguous` would not be alone to object.
            ambiguous = need.columns if need.origin == "result" else []
            usable = [c for c in need.columns if c.settled] or ambiguous
            for column in (c for c in usable if c.step == index):
                if result is move.result or _same(rows, move.rows, [column.name]):
                    facts.add(_fact(need.value))
        named = {
            token.name or token.text
            for later in self.moves[index + 1 :]
            for sql in later.step.computed.values()
            if index in steps_named(sql)
            for token in lexer.tokens(sql)
        }
        columns = [c for c in move.result.columns if c.lower() in named] or [*move.result.columns]
        if result is move.result or _same(rows, move.rows, columns):
            facts.add(("result", index))
        return Lesson(frozenset(facts), needs)

    def _stands_for(self, move: Move, result: Result) -> bool:
        """Whether a result offers the same choice of rows as a step of the path."""
        theirs = move.shown
        is_cut = result.truncated or (result.next_page and not move.result.next_page)
        if not theirs or len(result.rows) != len(theirs) or is_cut:
            return False
        if move.step.pick:
            return _same(result.rows, theirs, pick_columns(move.step.pick))
        return any(_same(result.rows, theirs, [column]) for column in move.result.columns)

    def _at_once(self, result: Result) -> Iterator[Lesson]:
        """What a call with a list teaches, if it has the rows that the path gets one by one."""
        for tool in dict.fromkeys(move.step.tool for move in self.moves):
            own = {i: m for i, m in enumerate(self.moves) if m.step.tool == tool}
            rows = [row for move in own.values() for row in move.result.rows]
            if len(own) > 1 and rows and _same(result.rows, rows, list(rows[0])):
                yield from (self._as_declared(index, move.result) for index, move in own.items())

    def _others(self) -> Iterator[Action]:
        subject = self.subject
        values = self._values()
        reads = [tool for tool in subject.challenge.tools if tool.name not in subject.writes]
        calls = {tool.name: self._calls(tool, values) for tool in reads}
        tables = {
            tool.name: {name for name, _ in subject.access(tool.name).reads} for tool in reads
        }
        database = Database(subject.seed.image, borrow=True)
        data, changed = subject.seed.rows, set[str]()
        current: dict[str, list[Action]] = {}
        tried = 0
        for stage, fixed in enumerate(self.fixed):
            for tool in reads:
                if stage == 0 or tables[tool.name] & changed or (tool.guards and changed):
                    tried += len(calls[tool.name])
                    self.complete &= tried <= MAX_CALLS
                    found = (
                        a for args in calls[tool.name] for a in self._try(tool, args, database)
                    )
                    current[tool.name] = list(found) if tried <= MAX_CALLS else []
                    yield from current[tool.name]
                for action in current[tool.name]:
                    action.stages.add(stage)
            if fixed.step.tool != SUBMIT:
                write = subject.tools[fixed.step.tool]
                bound = check_args(write, fixed.step.args, subject.challenge)
                database.transact(write.statements, bound)
                before, data = data, subject.seed.snapshot(database)
                changed = {name.lower() for name in data if data[name] != before[name]}

    def _values(self) -> list[Any]:
        """Arguments of the path, then what the prompt says of numbers, dates and the data."""
        used = [n.value for n in self.played.needs if n.value is not None]
        cells = (cell for rows in self.subject.seed.rows.values() for row in rows for cell in row)
        texts = dict.fromkeys(cell for cell in cells if isinstance(cell, str))
        folded = fold(self.prompt)
        stated = [text for text in texts if fold(text) in folded and stands_in(text, self.prompt)]
        marked = re.findall(r"\b[\w.@-]*[0-9@][\w.@-]*\b", self.prompt)
        return list(dict.fromkeys([*used, *stated, *marked, *numbers_in(self.prompt)]))

    def _calls(self, tool: Tool, values: list[Any]) -> list[dict[str, Any]]:
        if any(re.search(r"\b(like|instr|glob)\b", sql, re.I) for sql in tool.statements):
            values = list(dict.fromkeys([*values, *re.findall(r"\w{3,}", self.prompt)]))
        return self._mixes(tool.params if tool.page_size else params_of(tool), values)

    def _mixes(self, params: Mapping[str, Param], values: list[Any]) -> list[dict[str, Any]]:
        options = [[None] * p.optional + self._options(p, values) for p in params.values()]
        mixes = list(islice(product(*options), MAX_CALLS_PER_TOOL + 1))
        self.complete &= len(mixes) <= MAX_CALLS_PER_TOOL
        return [{k: v for k, v in zip(params, mix, strict=True) if v is not None} for mix in mixes]

    def _lists(self, item: Param, values: list[Any]) -> list[list[Any]]:
        """Each item alone, and those that the path passes under one name. Others go untried."""
        items = self._options(item, values)
        self.complete &= len(items) < 2
        passed: dict[tuple[str, str], list[Any]] = {}
        for move in self.moves:
            for name, value in move.step.args.items():
                group = passed.setdefault((move.step.tool, name), [])
                given = value if isinstance(value, list) else [value]
                group += [one for one in given if one in items and one not in group]
        lists = [*passed.values(), *([one] for one in items)]
        return list({repr(one): one for one in lists if one}.values())

    def _options(self, param: Param, values: list[Any]) -> list[Any]:
        if param.items:
            return self._lists(param.items, values)
        if param.properties:
            return self._mixes(param.properties, values)
        if param.type == "boolean":
            return [True, False]
        fitting = param.enum or [value for value in values if has_type(value, param.type)]
        return [
            value
            for value in fitting
            if knowledge.is_open(param)
            or stands_in(value, self.prompt)
            or any(value == need.value for need in self.sought)
        ]

    def _try(self, tool: Tool, args: dict[str, Any], database: Database) -> Iterator[Action]:
        """A call that finds rows, and one more for each further page."""
        challenge = self.subject.challenge
        unpaged = tool.model_copy(update={"page_size": None}) if tool.page_size else tool
        try:
            found = execute(unpaged, check_args(tool, args, challenge), database, challenge)
        except (SQLError, Mistake):
            return
        if not found.rows:
            return
        size = min(tool.page_size or len(found.rows), len(found.rows))
        most = challenge.limits.max_rows
        whole = shown(found, len(found.rows) if size <= most else most)
        whole.nested = tuple(tool.nested)
        needs = [_any_of(("called", name)) for name in tool.depends_on]
        for _, value, param in leaves(args, params_of(tool)):
            if not knowledge.is_open(param) and not stands_in(value, self.prompt):
                ways = (w for n in self.sought if n.value == value for w in self._need(n).ways)
                needs.append(Need(tuple(dict.fromkeys(ways))))
        taught = list(self._lessons([] if whole.truncated else unpacked(whole, whole.rows)))
        ends = range(size, len(whole.rows) + size, size)[: challenge.limits.max_steps]
        for page, end in enumerate(ends, 1):
            result = whole
            if end < len(whole.rows):
                result = replace(whole, rows=whole.rows[:end], next_page=page + 1)
            lessons = [Lesson(frozenset([("called", tool.name)]))]
            lessons += [lesson for row in taught[end - size : end] for lesson in row]
            for index, move in enumerate(self.moves):
                if self._stands_for(move, result):
                    lessons.append(self._as_declared(index, result))
            if any(isinstance(value, list) for value in args.values()) and not result.truncated:
                lessons += self._at_once(result)
            step = Step.model_construct(
                tool=tool.name, args=args | ({PAGE: page} if page > 1 else {})
            )
            action = Action(step, tool.cost, tuple(needs), lessons, set())
            yield _in_turn(action) if tool.page_size else action


def _same(a: list[Record], b: list[Record], columns: list[str]) -> bool:
    if not a or not b or not all(column in a[0] and column in b[0] for column in columns):
        return False
    ours, theirs = (Counter(tuple(row[c] for c in columns) for row in rows) for rows in (a, b))
    return ours == theirs
