"""Guesses a workflow's `vary` from its data, and keeps what leaves its cases whole."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from fqg_gen.blueprint import workflow
from fqg_gen.blueprint.dump import checked_seed
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import Blueprint, Vary, WorkflowBlueprint
from fqg_gen.blueprint.workflow_data import CODE, DATE, NAME, OPAQUE, Redrawer, own_text
from fqg_gen.env import allowance
from fqg_gen.env.tables import MONEY, Seed, Table, is_id
from fqg_gen.seeding import SeededRandom

# Of a column's name, or of its table's. Only the end counts, since member_tier names no member.
_PEOPLE = re.compile(
    r"(?i)^(first|last|full|given|family|sur|fore)$|(employee|staff|patient|student|member|people"
    r"|person|passenger|user|child(ren)?|manager|approver|author"
    r"|contact|crew|guest|tenant|relative)s?$"
)
# Words such as driver, but also folder, so the cells must look like people too.
_MAYBE_PEOPLE = re.compile(r"(?i)(er|or|ist|ant|ee|ian|client|_by)s?$")
_FIRMS = re.compile(r"(?i)(supplier|vendor|compan(y|ie)|merchant|provider)s?$")
_FIRMS_OR_PEOPLE = re.compile(r"(?i)(customer|client|contractor)s?$")
_OPAQUE = re.compile(
    r"(?i)track|sha$|hash|commit|serial|barcode|key|token|file_?name|ref(erence)?$"
)
_NO_AMOUNT = re.compile(
    r"(?i)exchange|percent|pct|version|rating|grade|year|\.(lat|lon|lng|temp|ph$)|itude"
)
_BY_WEEK = re.compile(r"(?i)(mon|tues|wednes|thurs|fri|satur|sun|week)day|weekend|%[wW]\b")
_BY_MONTH = re.compile(
    r"\b(Jan|Febr)uary|\b(March|April|June|July|August|(Sept|Nov|Dec)ember|October)\b"
    r"|\b(in|of) May\b|(?<![\w-])(19|20)[0-9]{2}(-[0-9]{2}|-Q[1-4])(?![-\w])"
)
_OWN_CALENDAR = re.compile(
    r"(?i)month|\byear|quarter|%[Ymdj](?!-%[md])(?<!-%d)|\b(19|20)[0-9]{2}\b(?!-)"
)
_DRAWS = 4


def varied_first(blueprint: Blueprint) -> list[Blueprint]:
    """The blueprint with a guessed `vary`, and then as it is, for when that fails the gates."""
    if isinstance(blueprint, WorkflowBlueprint):
        try:
            with allowance.limited():
                vary = _guess(blueprint)
        except (Rejected, allowance.TooMuchWork):
            vary = None  # The compiler tells what is wrong.
        if vary:
            return [blueprint.model_copy(update={"vary": vary}), blueprint]
    return [blueprint]


def _guess(blueprint: WorkflowBlueprint) -> Vary | None:
    seed = checked_seed(blueprint.seed_sql)
    written = workflow.cases(blueprint, seed)

    @cache
    def leaves_whole(vary: str) -> bool:
        """Whether no case is another task in more than one draw."""
        redrawer, spoilt = Redrawer(blueprint, Vary.model_validate_json(vary), seed), set[int]()
        for n in range(_DRAWS):
            draw = redrawer.draw(SeededRandom(f"guess {n}"))
            found = workflow.redrawn_cases(draw, written[:20], len(written))
            lost = {case for case, place in enumerate(found) if place is None}
            if lost & spoilt:
                return False
            spoilt |= lost
        return True

    def holds(fields: dict[str, Any]) -> bool:
        return not any(fields.values()) or leaves_whole(Vary(**fields).model_dump_json())

    fields: dict[str, Any] = {"dates": _dates(blueprint, seed), "shuffle": []}
    for table in seed.tables.values():
        fields["shuffle"] += [table.name] * (len(seed.rows[table.name]) > 1)
        for column in table.columns:
            for field in _uses(seed, table, column):
                fields.setdefault(field, []).append(f"{table.name}.{column}")
    if not holds(fields):
        kept: dict[str, Any] = {}
        for field, whole in fields.items():
            kept |= {field: whole} if holds(kept | {field: whole}) else {}
            # Amounts agree with each other only if all are scaled.
            for item in whole if field not in (*kept, "dates", "amounts") else ():
                more = {field: [*kept.get(field, []), item]}
                kept |= more if holds(kept | more) else {}
        fields = kept
    return Vary(**fields) if any(fields.values()) else None


def _uses(seed: Seed, table: Table, column: str) -> Iterator[str]:
    cells = seed.cells(table.name, column)
    if not cells:
        return
    if all(isinstance(cell, int | float) for cell in cells):
        keys = {*table.key, *(link.column for link in table.foreign_keys)}
        measures = any(isinstance(cell, float) for cell in cells) or (
            MONEY.search(column) and max(cells) > 20
        )
        fixed = column in keys or is_id(column) or _NO_AMOUNT.search(f"{table.name}.{column}")
        if measures and not fixed:
            yield "amounts"
    elif all(CODE.fullmatch(str(cell)) for cell in cells) or (
        _OPAQUE.search(column) and all(OPAQUE.match(str(cell)) for cell in cells)
    ):
        yield "codes"
    elif all(NAME.match(str(cell)) and len(str(cell).split()) <= 4 for cell in cells):
        firsts = [str(cell).removeprefix("Dr ").removeprefix("Dr. ").split()[0] for cell in cells]
        who = re.sub("(?i)_?name$", "", column) or table.name
        known = sum(first in _given_names() for first in firsts) >= len(cells) / 2
        if _FIRMS.search(who):
            yield "firms"
        elif _PEOPLE.search(who) or (known and _MAYBE_PEOPLE.search(who)):
            yield "people"
        elif _FIRMS_OR_PEOPLE.search(who):
            yield "firms"


@cache
def _given_names() -> frozenset[str]:
    from faker.providers.person.en import Provider  # Slow to import.

    return frozenset(Provider.first_names)


def _dates(blueprint: WorkflowBlueprint, seed: Seed) -> str | None:
    columns = [seed.cells(t.name, c) for t in seed.tables.values() for c in t.columns]
    texts = [[cell for cell in cells if isinstance(cell, str)] for cells in columns]
    days = [[match[3] for text in cells for match in DATE.finditer(text)] for cells in texts]
    if not any(days):
        return None
    # Names of columns, such as monthly_fee, say nothing of what is done with the dates.
    own = own_text(blueprint, seed)
    everything = "\n".join([own, *(text for cells in texts for text in cells)])
    periods = any(len(column) > 2 and set(column) <= {"01", "28", "30", "31"} for column in days)
    if not (periods or _BY_MONTH.search(everything) or _OWN_CALENDAR.search(own)):
        return "weeks"
    return None if _BY_WEEK.search(everything) else "years"
