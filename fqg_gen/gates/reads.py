"""Lists the reads that an agent could make along a path, and what each would teach."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import islice, product
from typing import Any

from fqg_gen.challenge.model import SUBMIT, CalledCheck, Param, Step, Tool
from fqg_gen.env import allowance, lexer
from fqg_gen.env.arguments import Mistake, has_type
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.episode import Result, shown
from fqg_gen.env.mentions import fold, holds, numbers_in, stands_in
from fqg_gen.env.play import Move, Record, pick_columns, picked
from fqg_gen.env.tools import execute, params_of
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


class Reads:
    """A fact is a known value, ("called", tool), or ("result", step) for a computed query."""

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
        lessons = [
            *self._lessons(move.step.tool, move.result),
            self._as_declared(index, move.result),
        ]
        return Action(move.step, tool.cost if tool else 0, tuple(needs), lessons, {len(self.fixed)})

    def _need(self, need: knowledge.Need) -> Need:
        ways = [frozenset([_fact(need.value)])]
        if need.origin == "computed":
            sql = self.moves[need.step].step.computed[need.name]
            ways.append(frozenset(("result", i) for i in steps_named(sql) if i < need.step))
        return Need(tuple(ways))

    def _facts(self, row: Record) -> Facts:
        """A row's cells, and the sought values that stand in them."""
        for cell in row.values():
            if cell is not None and cell not in self._cells:
                inside = (_fact(need.value) for need in self.sought if holds(cell, need.value))
                self._cells[cell] = frozenset([_fact(cell), *inside])
        return frozenset().union(*(self._cells[c] for c in row.values() if c is not None))

    def _lessons(self, tool: str, result: Result) -> list[Lesson]:
        """What any agent learns: a lone row, or the only row that holds a known value."""
        lessons = [Lesson(frozenset([("called", tool)]))] if result.succeeded else []
        if len(result.rows) == 1 and not result.truncated:
            return [*lessons, Lesson(self._facts(result.rows[0]))]
        allowance.spend(len(result.rows) // 10)
        held = [{_fact(c): c for c in row.values() if c is not None} for row in result.rows]
        counts = Counter(fact for row in held for fact in row)
        for row, cells in zip(result.rows, held, strict=True) if not result.truncated else ():
            own = [fact for fact in cells if counts[fact] == 1]
            if any(stands_in(cells[fact], self.prompt) for fact in own):
                lessons.append(Lesson(self._facts(row)))
            elif own:
                lessons.append(Lesson(self._facts(row), (_any_of(*own),)))
        return lessons

    def _as_declared(self, index: int, result: Result) -> Lesson:
        """What the path learns at a step, from that step's result or one that can stand for it."""
        move = self.moves[index]
        needs = tuple(self._need(n) for n in self.sought if n.step == index and n.use == "pick")
        rows = picked(result.rows, move.step.pick)
        facts: set[Hashable] = set(self._facts(rows[0])) if len(rows) == 1 else set()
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
        theirs = move.result
        if not theirs.rows or len(result.rows) != len(theirs.rows) or result.truncated:
            return False
        if move.step.pick:
            return _same(result.rows, theirs.rows, pick_columns(move.step.pick))
        return any(_same(result.rows, theirs.rows, [column]) for column in theirs.columns)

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
                if stage == 0 or tables[tool.name] & changed:
                    tried += len(calls[tool.name])
                    self.complete &= tried <= MAX_CALLS
                    found = (self._try(tool, a, database) for a in calls[tool.name])
                    current[tool.name] = [a for a in found if a] if tried <= MAX_CALLS else []
                    yield from current[tool.name]
                for action in current[tool.name]:
                    action.stages.add(stage)
            if fixed.step.tool != SUBMIT:
                database.transact(subject.tools[fixed.step.tool].statements, fixed.step.args)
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
        params = params_of(tool)
        if any(re.search(r"\b(like|instr|glob)\b", sql, re.I) for sql in tool.statements):
            values = list(dict.fromkeys([*values, *re.findall(r"\w{3,}", self.prompt)]))
        options = [self._options(param, values) for param in params.values()]
        mixes = list(islice(product(*options), MAX_CALLS_PER_TOOL + 1))
        self.complete &= len(mixes) <= MAX_CALLS_PER_TOOL
        return [dict(zip(params, mix, strict=True)) for mix in mixes]

    def _options(self, param: Param, values: list[Any]) -> list[Any]:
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

    def _try(self, tool: Tool, args: dict[str, Any], database: Database) -> Action | None:
        try:
            found = execute(tool, args, database, self.subject.challenge)
        except (SQLError, Mistake):
            return None
        if not found.rows:
            return None
        result = shown(found, self.subject.challenge.limits.max_rows)
        needs = [_any_of(("called", name)) for name in tool.depends_on]
        for name, value in args.items():
            if not knowledge.is_open(params_of(tool)[name]) and not stands_in(value, self.prompt):
                ways = (w for n in self.sought if n.value == value for w in self._need(n).ways)
                needs.append(Need(tuple(dict.fromkeys(ways))))
        lessons = self._lessons(tool.name, result)
        for index, move in enumerate(self.moves):
            if self._stands_for(move, result):
                lessons.append(self._as_declared(index, result))
        step = Step.model_construct(tool=tool.name, args=args)
        return Action(step, tool.cost, tuple(needs), lessons, set())


def _same(a: list[Record], b: list[Record], columns: list[str]) -> bool:
    if not a or not b or not all(column in a[0] and column in b[0] for column in columns):
        return False
    ours, theirs = (Counter(tuple(row[c] for c in columns) for row in rows) for rows in (a, b))
    return ours == theirs
