"""Gives each challenge of a workflow its own names, codes, amounts, dates and order of rows.

A draw is used only if the case is still the same task: about the same rows, with the same labels.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from fqg_gen.blueprint import names
from fqg_gen.blueprint.amounts import Amounts
from fqg_gen.blueprint.dump import seed_script
from fqg_gen.blueprint.faults import column_named, table_named
from fqg_gen.blueprint.keys import Column, queries, replace_keys
from fqg_gen.blueprint.model import Vary, WorkflowBlueprint, WorkflowDraft
from fqg_gen.blueprint.slots import Slots
from fqg_gen.env import lexer
from fqg_gen.env.compare import order
from fqg_gen.env.database import Row
from fqg_gen.env.mentions import numbers_in
from fqg_gen.env.tables import Seed, Table, is_id
from fqg_gen.gates.knowledge import EVERYDAY_NUMBERS
from fqg_gen.seeding import SeededRandom

DATE = re.compile(r"(?<![\w-])((?:19|20)[0-9]{2})-([0-9]{2})-([0-9]{2})(?![0-9])")
CODE = re.compile(r"(?<![\w-])([A-Za-z][\w-]*?)([1-9][0-9]{3,14})(?![\w-])")
# Letters and digits in no order that means anything, as in a tracking code or a commit's hash.
OPAQUE = re.compile(r"(?<![\w-])(?=[\w-]*[0-9])(?=[\w-]*[A-Za-z])[\w-]{7,40}(?![\w-])")
_TOKEN = re.compile(r"[\w-]+")
NAME = re.compile(r"[A-Z][a-zà-öø-ÿ\u0100-\u017f]+")
_YEAR = re.compile(r"(?<![\w.-])(?:19|20)[0-9]{2}(?![\w]|\.[0-9])")
_WORD = re.compile(r"[^\W\d_]+")
_HANDLE = re.compile(r"\b(?:[a-z][._])?[a-z]+\b")
_TITLES = {"Dr", "Mr", "Mrs", "Ms", "Miss", "Prof", "The", "St", "Van", "De", "Al", "Mc", "Jr"}
_SURNAME_COLUMN = re.compile(r"(?i)last|sur|family")
# In percent. The later ones are for amounts that lie close to a threshold.
_SPREADS = (40, 40, 40, 20, 20, 10, 10, 5, 5, 2, 2, 1)


class Draw(NamedTuple):
    blueprint: WorkflowBlueprint
    """With the new seed, and with its own dates moved."""
    moves: set[tuple[Any, Any]]
    """Each cell's old value and its new one."""

    def same_case(self, old: Slots, rows: list[Slots]) -> Slots | None:
        """The one among the new cases that is about the same things."""
        known = {before for before, _ in self.moves}

        def agrees(name: str, before: Any, now: Any) -> bool:
            if before in known and (isinstance(before, str) or is_id(name)):
                return (before, now) in self.moves
            is_label = before is None or (
                isinstance(before, str) and not re.search("[0-9]", before)
            )
            return before == now or not is_label

        found = [r for r in rows if all(agrees(name, old[name], r[name]) for name in old)]
        # Cases that differ only in numbers keep those.
        found = found if len(found) < 2 else [r for r in found if self._numbers_agree(old, r)]
        return found[0] if len(found) == 1 else None

    def _numbers_agree(self, old: Slots, new: Slots) -> bool:
        return all(old[name] == new[name] or (old[name], new[name]) in self.moves for name in old)


class Redrawer:
    def __init__(self, blueprint: WorkflowBlueprint, vary: Vary, seed: Seed) -> None:
        self._blueprint, self._vary, self._seed = blueprint, vary, seed
        self._texts = [c for rows in seed.rows.values() for r in rows for c in r if type(c) is str]
        self._own_text = own_text(blueprint, seed)
        self._shuffled = [
            table_named(seed, name, "vary.shuffle", ("vary", "shuffle")).name
            for name in vary.shuffle
        ]
        self._scaled = self._columns("amounts")

    def draw(self, rng: SeededRandom) -> Draw | None:
        """None if the amounts or the dates allow no such draw."""
        amounts = self._draw_amounts(rng)
        words, codes = self._draw_names(rng), self._draw_codes(rng)
        if amounts is None:
            return None
        handles, move_dates = self._handles(words), self._draw_dates(rng)

        def changed(table: str, column: str, cell: Any) -> Any:
            if (table, column) in self._scaled and cell in amounts:
                return type(cell)(amounts[cell])
            if isinstance(cell, int) and "year" in column.lower():
                return int(move_dates(str(cell)))
            if not isinstance(cell, str):
                return cell
            # An address or a user name holds names in lower case.
            text = cell if " " in cell else _HANDLE.sub(lambda m: handles.get(m[0], m[0]), cell)
            is_address = " " not in cell and bool({"@", "."} & set(cell))
            text = _WORD.sub(lambda m: _renamed(m[0], words, is_address), text)
            return move_dates(_TOKEN.sub(lambda m: codes.get(m[0], m[0]), text))

        seed = self._seed
        try:
            rows = {
                t.name: [
                    tuple(map(changed, [t.name] * len(r), t.columns, r)) for r in seed.rows[t.name]
                ]
                for t in seed.tables.values()
            }
            fields = self._blueprint.model_dump(
                include=set(WorkflowDraft.model_fields) - {"seed_sql"}
            )
            moved = WorkflowDraft(**_each_text(fields, move_dates), seed_sql="-")
            seed = replace(seed, rows=rows, schema=tuple(map(move_dates, seed.schema)))
        except ValueError:  # The 29th of February has no place in that year.
            return None
        rows = replace_keys(moved, seed, rng, self._shuffled)
        moves = {
            pair
            for name, before in self._seed.rows.items()
            for old, new in zip(before, rows[name], strict=True)
            for pair in zip(old, new, strict=True)
        }
        for name in self._shuffled:
            rows[name] = _reordered(seed.tables[name.lower()], rows[name], rng)
        update = dict(moved) | {"seed_sql": seed_script(seed, rows)}
        return Draw(self._blueprint.model_copy(update=update), moves)

    def _draw_names(self, rng: SeededRandom) -> dict[str, str]:
        """A word that the blueprint's own text has, such as Grant or May, stays."""
        is_surname: dict[str, bool] = {}
        for table, column in self._columns("people"):
            for cell in self._seed.cells(table, column):
                words = [
                    w for w in _WORD.findall(str(cell)) if NAME.fullmatch(w) and w not in _TITLES
                ]
                last_alone = _SURNAME_COLUMN.search(column) or len(words) < len(str(cell).split())
                for place, word in enumerate(words):
                    is_surname.setdefault(word, place > 0 or (len(words) == 1 and bool(last_alone)))
        firms = set()
        for table, column in self._columns("firms"):
            for first in (str(cell).split(" ")[0] for cell in self._seed.cells(table, column)):
                if NAME.fullmatch(first) and first not in _TITLES:
                    is_surname.setdefault(first, True)
                    firms.add(first)
        if not is_surname:
            return {}
        own = set(_WORD.findall(self._own_text.lower()))
        present = own | set(_WORD.findall(" ".join(self._texts).lower()))
        drawn: dict[str, str] = {}
        for surname, pool in ((False, names.GIVEN), (True, names.FAMILY)):
            old = sorted(
                w for w, kind in is_surname.items() if kind == surname and w.lower() not in own
            )
            free = [name for name in rng.shuffled(pool, "names") if name.lower() not in present]
            for word in old[: len(free)]:
                # A firm keeps its initial, which the prefixes of its codes often have.
                alike = (name for name in free if word in firms and name[0] == word[0])
                drawn[word] = next(alike, free[0])
                free.remove(drawn[word])
        return drawn

    def _handles(self, drawn: dict[str, str]) -> dict[str, str]:
        """Names as user names and domains have them: m.chen, mchen and haldenfoods."""

        def spellings(words: list[str]) -> list[str]:
            initial = [f"{words[0][0]}{mark}{words[-1]}" for mark in (".", "_", "")]
            return [text.lower() for text in (*initial, "".join(words[:2]), "".join(words))]

        handles: dict[str, str] = {}
        for column in (*self._columns("people"), *self._columns("firms")):
            for cell in self._seed.cells(*column):
                if len(old := [w for w in _WORD.findall(str(cell)) if w not in _TITLES]) > 1:
                    new = [drawn.get(word, word) for word in old]
                    handles |= dict(zip(spellings(old), spellings(new), strict=True))
        return {old: new for old, new in handles.items() if old not in self._own_text}

    def _draw_codes(self, rng: SeededRandom) -> dict[str, str]:
        """Numbered codes with one prefix move together. Other codes get other digits."""
        cells = [
            str(cell) for column in self._columns("codes") for cell in self._seed.cells(*column)
        ]
        series: dict[tuple[str, int], set[int]] = {}
        for match in filter(None, map(CODE.fullmatch, cells)):
            series.setdefault((match[1], len(match[2])), set()).add(int(match[2]))
        drawn: dict[str, str] = {}
        for (prefix, digits), numbers in series.items():
            if not any(str(number) in self._own_text for number in numbers):
                room = 9 * 10 ** (digits - 1) - (max(numbers) - min(numbers))
                shift = 10 ** (digits - 1) + rng.below(room, "code", prefix) - min(numbers)
                drawn |= {f"{prefix}{n}": f"{prefix}{n + shift}" for n in numbers}
        opaque = {code for c in cells if not CODE.fullmatch(c) for code in OPAQUE.findall(c)}
        taken = opaque | set(drawn.values())
        for code in sorted(opaque - drawn.keys()):
            parts = enumerate(code)
            new = "".join(str(1 + rng.below(9, code, at)) if c.isdigit() else c for at, c in parts)
            if new not in taken and code not in self._own_text and not DATE.search(code):
                drawn[code] = new
                taken.add(new)
        return drawn

    def _draw_amounts(self, rng: SeededRandom) -> dict[float, float] | None:
        for attempt, spread in enumerate(_SPREADS):
            step = spread * (0.1 + 0.9 * rng.below(1000, "factor", attempt) / 1000) / 100
            factor = 1 + step if rng.below(2, "up", attempt) else 1 / (1 + step)
            if (scaled := self._amounts.scaled(factor)) is not None:
                return scaled
        return None

    @cached_property
    def _amounts(self) -> Amounts:
        sql = (
            token for text in queries(self._blueprint, self._seed) for token in lexer.tokens(text)
        )
        stated = {float(t.text) for t in sql if t.kind == "number" and "x" not in t.word}
        stated = stated.difference(EVERYDAY_NUMBERS).union(numbers_in(self._blueprint.request))
        # A figure that a sentence of the data quotes has to stay, but is no threshold.
        prose = " ; ".join(text for text in self._texts if " " in text.strip())
        values = {cell for column in self._scaled for cell in self._seed.cells(*column)}
        quoted = {n for n in numbers_in(prose) if n in values and (n > 20 or n != int(n))}
        return Amounts(self._seed, self._scaled, stated | quoted)

    def _draw_dates(self, rng: SeededRandom) -> Callable[[str], str]:
        """A function that moves the dates in a text, or raises `ValueError` if it cannot."""
        if self._vary.dates == "weeks":
            shift = timedelta(weeks=rng.below(200, "weeks") - 130)
            return lambda text: DATE.sub(lambda m: str(date.fromisoformat(m[0]) + shift), text)
        if self._vary.dates == "years":
            years = rng.below(15, "years") - 10
            used = {match[1] for text in self._texts for match in DATE.finditer(text)}

            def move(text: str) -> str:
                used_here = used | {match[1] for match in DATE.finditer(text)}
                text = _YEAR.sub(lambda m: str(int(m[0]) + years * (m[0] in used_here)), text)
                return DATE.sub(lambda m: str(date.fromisoformat(m[0])), text)

            return move
        return str

    def _columns(self, field: str) -> list[Column]:
        return [
            column_named(self._seed, name, f"vary.{field}", ("vary", field, index))
            for index, name in enumerate(getattr(self._vary, field))
        ]


def own_text(blueprint: WorkflowBlueprint, seed: Seed) -> str:
    """What the blueprint says outside its rows, in which no name or code is redrawn."""
    literals = (t.text for sql in queries(blueprint, seed) for t in lexer.tokens(sql))
    values = [
        v for step in blueprint.steps for v in (*step.args, *(step.pick.where if step.pick else ()))
    ]
    tools = (*blueprint.tools, *blueprint.distractors)
    params = [param for tool in tools for param in tool.params]
    parts: Iterable[object] = (
        blueprint.request,
        *(text for text in literals if text[0] in "'0123456789"),
        *(value.value for value in values if value.source == "literal"),
        *(choice for param in params for choice in param.enum or ()),
        *(choice for param in params for field in param.fields for choice in field.enum or ()),
        *(param.default for param in params if param.default is not None),
        *(guard.message for tool in tools for guard in tool.guards),
    )
    return "\n".join(map(str, parts))


def _renamed(word: str, drawn: dict[str, str], any_case: bool) -> str:
    if any_case and word.islower():
        return drawn.get(word.capitalize(), word).lower()
    return drawn.get(word, word)


def _reordered(table: Table, rows: list[Row], rng: SeededRandom) -> list[Row]:
    if table.has_rowid_key:  # Its new keys have shuffled it.
        return sorted(rows, key=lambda row: order(row[table.columns.index(table.key[0])]))
    return rng.shuffled(rows, table.name)


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _each_text(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_each_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
