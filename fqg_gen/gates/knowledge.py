"""Traces each value that a path uses back to where an agent could have got it."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from fqg_gen.challenge.model import PAGE, SUBMIT, Challenge, Param
from fqg_gen.challenge.problems import brief
from fqg_gen.env import allowance, lexer
from fqg_gen.env.arguments import leaves
from fqg_gen.env.compare import same_answer, unmatched
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.guard import QUERY
from fqg_gen.env.mentions import holds, stands_in
from fqg_gen.env.nesting import all_params, names, places
from fqg_gen.env.play import Move, Record, unpacked
from fqg_gen.env.tables import build_seed
from fqg_gen.env.tools import params_of
from fqg_gen.gates.computed import compute, gathered, steps_named

EVERYDAY_NUMBERS = (0, 1, 2, 7, 12, 24, 60, 100, 1000)
_DATE_WORDS = re.compile(
    r"%[a-zA-Z]|\b((second|minute|hour|day|month|year)s?|start of|weekday|unixepoch)\b"
)
_JSON_PATH = re.compile(r'\$(\.[\w-]+|\."[^"]+"|\[(#-)?[0-9]{1,9}\])*')
_JSON_PART = re.compile(r'\.([\w-]+)|\."([^"]+)"|([0-9]+)\]')


class Column(NamedTuple):
    step: int
    name: str
    settled: bool  # Whether the agent can tell which row is meant, or needs them all.


@dataclass
class Need:
    """A plain value that a step uses. A list or an object has one for each that it holds."""

    step: int
    name: str
    value: Any
    use: Literal["args", "pick", "identifier"]
    origin: Literal["chosen", "prompt", "computed", "result"] | None = None
    columns: list[Column] = field(default_factory=list)
    fault: str = ""  # Why its `computed` query does not count.
    in_text: bool = False  # A free text has to mention it.

    @property
    def likeliest(self) -> Column:
        """Of the columns that hold the value, the one that an agent would take it from."""
        return min(self.columns, key=lambda c: (not c.settled, c.name != self.name))

    def describe(self) -> str:
        if self.origin == "result":
            return f"{self.likeliest.name} of step {self.likeliest.step + 1}"
        words = {"chosen": "the agent's own choice", "prompt": "the prompt", None: "unknown"}
        return words.get(self.origin, "worked out from earlier results")


def trace(challenge: Challenge, moves: list[Move], mentions: Collection[Any] = ()) -> list[Need]:
    needs = list(_needs(challenge, moves, mentions))
    for need in needs:
        if need.origin is not None:
            continue
        if stands_in(need.value, challenge.prompt):
            need.origin = "prompt"
            continue
        need.columns = list(_columns(need, moves, needs))
        sql = moves[need.step].step.computed.get(need.name) if need.use == "args" else None
        if need.in_text and any(column.settled for column in need.columns):
            sql = None  # The query may read more than this value needs.
        if sql is not None:
            need.fault = _computed_fault(sql, need, moves, challenge)
        if sql is not None and not need.fault:
            need.origin = "computed"
        elif need.columns:
            need.origin = "result"
    return needs


def _needs(challenge: Challenge, moves: list[Move], mentions: Collection[Any]) -> Iterator[Need]:
    tools = {tool.name: tool for tool in challenge.tools}
    for index, move in enumerate(moves):
        step = move.step
        tool = tools.get(step.tool)
        for name, value in step.args.items():
            if value is None or (step.tool == SUBMIT and name == "cause"):
                continue
            if name == PAGE and tool and tool.page_size:
                yield Need(index, name, value, "args", "chosen")
                continue
            if name != "answer" and (tool is None or tool.builtin):
                sql = name in ("sql", "query")
                names = (
                    identifiers(challenge.seed_sql, str(value)) if sql else str(value).split(".")
                )
                yield from (Need(index, name, part.strip(), "identifier") for part in names)
                continue
            params = params_of(tool) if tool else {name: Param(type="string")}
            for _, item, param in leaves({name: value}, params):
                chosen = isinstance(item, bool) or item == "" or is_open(param)
                yield Need(index, name, item, "args", "chosen" if chosen else None)
                if param.free:
                    told = (mention for mention in mentions if holds(str(item), mention))
                    yield from (Need(index, name, one, "args", in_text=True) for one in told)
        for column, value in step.pick.where.items() if step.pick else ():
            yield Need(index, column, value, "pick", "chosen" if value in (0, 1, None) else None)


def is_open(param: Param) -> bool:
    """Whether the agent can fill the parameter without being told a value."""
    return param.free or param.type == "boolean" or len(set(param.enum or ())) == 1


def identifiers(seed_sql: str, sql: str) -> list[str]:
    """The seed's table and column names that a query spells out."""
    seed = build_seed(seed_sql)
    try:
        reads = Database(seed.image, borrow=True).access(sql, QUERY).reads
    except SQLError:
        return []
    stored = {*seed.tables, *(view.lower() for view in seed.views)}
    real = {name for table, column in reads if table in stored for name in (table, column)}
    words = lexer.tokens(sql)
    spelt = (t.name for i, t in enumerate(words) if not i or words[i - 1].word != "as")
    return list(dict.fromkeys(name for name in spelt if name and name in real - {"rowid"}))


def _columns(need: Need, moves: list[Move], needs: list[Need]) -> Iterator[Column]:
    for index, move in enumerate(moves[: need.step]):
        # A pick that fails is the concern of `unambiguous` alone.
        rows = move.rows or move.shown
        allowance.spend(len(rows) * len(move.result.columns) // 50)
        for name, cells in _cells(move, rows):
            if any(holds(cell, need.value) for cell in cells):
                # A pick chooses a row, and not one of the items that are nested in it.
                is_picked = move.step.pick is not None
                settled = (
                    (is_picked and name not in move.result.nested)
                    or need.use == "identifier"
                    or (
                        (is_picked or not move.result.next_page)
                        and _settled(cells, need, index, needs, cut=move.result.truncated)
                    )
                )
                yield Column(index, name, settled)
        if need.name == "answer" and not rows and move.result.changed == need.value:
            yield Column(index, "the number of rows changed", True)


def _cells(move: Move, rows: list[Record]) -> Iterator[tuple[str, list[Any]]]:
    """Each column with its cells. A nested one comes once for each of its fields."""
    for name in move.result.columns:
        if name not in move.result.nested:
            yield name, [row[name] for row in rows]
            continue
        fields: dict[tuple[str, ...], list[Any]] = {}
        for at, cell in places([row[name] for row in unpacked(move.result, rows)]):
            fields.setdefault(names(at), []).append(cell)
        yield from ((name, cells) for cells in fields.values())


def _settled(cells: list[Any], need: Need, step: int, needs: list[Need], cut: bool) -> bool:
    if all(holds(cell, need.value) for cell in cells):
        return True
    used = [other.value for other in needs if other.step > step and other.origin != "chosen"]
    filled = [cell for cell in cells if cell is not None]
    several = len(set(filled)) > 1
    return several and not cut and all(any(holds(c, value) for value in used) for c in filled)


def _computed_fault(sql: str, need: Need, moves: list[Move], challenge: Challenge) -> str:
    try:
        found = compute(sql, moves[: need.step])
    except SQLError as error:
        return f"its computed query fails: {error}"
    step, rows = moves[need.step].step, found.rows
    given = step.args[need.name]
    used = [m.step.args.get(need.name) for m in moves if m.step.tool == step.tool]
    param = next((t.params.get(need.name) for t in challenge.tools if t.name == step.tool), None)
    returned = [row[0] for row in rows]
    tokens = lexer.tokens(sql)
    if need.in_text:
        # The words around the value are the agent's own.
        agrees = holds(returned if isinstance(given, str) else rows, need.value)
        tokens = tuple(t for t in tokens if t.kind != "string" or holds(t.unquoted, need.value))
    elif param and param.type in ("array", "object"):
        records = [dict(zip(found.columns, row, strict=True)) for row in rows]
        whole, each = gathered(records, param), [gathered([record], param) for record in records]
        agrees = _same(given, whole) or _serves(given, each, used)
        returned = [whole] if len(rows) == 1 else whole
    elif isinstance(given, list):
        agrees = any(same_answer(given, v) for v in (returned, [c for row in rows for c in row]))
    else:
        agrees = _serves(given, returned, used)
    if not agrees:
        return f"its computed query returns {brief(returned[0] if len(rows) == 1 else returned)}"
    prompt, keys = challenge.prompt, _keys(sql, moves[: need.step], param)
    unstated = [t.text for t in tokens if not (_is_stated(t, prompt) or _is_key(t, keys, prompt))]
    if unstated:
        return (
            f"its computed query uses {', '.join(dict.fromkeys(unstated))}, "
            "which the prompt does not state"
        )
    return ""


def _serves(given: Any, returned: list[Any], used: list[Any]) -> bool:
    """One query may serve a step that is repeated for each of its rows."""
    return any(_same(given, value) for value in returned) and all(
        any(_same(other, value) for other in used) for value in returned
    )


def _same(given: Any, value: Any) -> bool:
    if isinstance(given, dict) and isinstance(value, dict):
        fields = {key for key in given if given[key] is not None}
        return fields == value.keys() and all(_same(given[key], value[key]) for key in fields)
    if isinstance(given, list) and isinstance(value, list):
        return len(given) == len(value) and not unmatched(given, value, _same)
    return not isinstance(given, dict | list) and same_answer(given, value)


def _keys(sql: str, earlier: list[Move], param: Param | None) -> set[str]:
    """The fields that the agent is shown, in the results that a query reads and in a parameter."""
    keys = {key for _, one in all_params({"": param} if param else {}) for key in one.properties}
    for move in (earlier[index] for index in steps_named(sql) if index < len(earlier)):
        for at, _ in places(unpacked(move.result, move.shown)) if move.result.nested else ():
            keys.update(names(at[2:]))
    return keys


def _is_key(token: lexer.Token, keys: set[str], prompt: str) -> bool:
    """Whether a literal only names fields, as '$.sku' does."""
    if token.kind != "string" or not keys:
        return False
    if not _JSON_PATH.fullmatch(token.unquoted):
        return token.unquoted in keys
    return all(
        _is_stated_number(int(position), prompt) if position else (key or quoted) in keys
        for key, quoted, position in _JSON_PART.findall(token.unquoted)
    )


def _is_stated(token: lexer.Token, prompt: str) -> bool:
    if token.kind == "number":
        text = token.text
        number = int(text, 16) if text[:2].lower() == "0x" else float(text)
        return _is_stated_number(number, prompt)
    if token.kind != "string":
        return token.kind != "blob"
    rest = re.sub(r"^[\W_]+|[\W_]+$", "", _DATE_WORDS.sub("", token.unquoted.lower()))
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", rest):
        return _is_stated_number(float(rest), prompt)
    return not rest or stands_in(token.unquoted.strip("%"), prompt)


def _is_stated_number(number: float, prompt: str) -> bool:
    return number in EVERYDAY_NUMBERS or stands_in(number, prompt) or stands_in(-number, prompt)
