"""Guesses what a column is for, from its name and its values."""

import re
from dataclasses import dataclass
from statistics import median
from typing import Any, Literal

from fqg_gen.blueprint.dump import name as sql_name
from fqg_gen.challenge.model import ParamType

# A label names a row, a state is one of a few values, and an amount can be added up or raised.
# A stamp is the database's own bookkeeping, which nobody asks about.
Role = Literal["key", "label", "state", "date", "amount", "number", "text", "stamp", "other"]

_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}([ T][0-9:.+Z-]+)?")
_STAMP = re.compile(r"\b(last (update|edit)\w*|updated|modified|row ?guid|row ?version)\b")
_LABEL = re.compile(r"(name|title|e ?mail|\b(code|number|no|ref|reference|sku|isbn|label|tag))$")
_PLACE = re.compile(r"\b(post\w*|zip|phone|fax|address|city|country|region|ship|billing|courtesy)")
_STATE = re.compile(r"(status|stage|priority|tier|level|rating|grade|severity|phase|condition)$")
_AMOUNT = re.compile(
    r"(amount|price|cost|total|fee|quantity|qty|salary|rate|freight|balance|budget|stock|hours"
    r"|limit|points|weight|credits|pay|charge|deposit)"
)
_NO_MEASURE = re.compile(r"\b(id|no|number|code|zip|year|version|phone|lat\w*|lon\w*|lng)$")
_SHORT = 40


@dataclass(frozen=True, eq=False)
class Field:
    column: str
    name: str  # In parameters and results.
    words: str
    type: ParamType
    role: Role
    values: tuple[Any, ...]  # The distinct ones, without NULL.
    required: bool

    @property
    def sql(self) -> str:
        return sql_name(self.column)

    def sayable(self, cell: str) -> str:
        """SQL that holds if a cell can stand in a request or an answer just as it is."""
        if self.type != "string":
            return f"{cell} IS NOT NULL"
        return f"{cell} = TRIM({cell}) AND LENGTH({cell}) BETWEEN 1 AND {2 * _SHORT}"

    @property
    def alias(self) -> str:
        return sql_name(self.name)

    @property
    def is_day(self) -> bool:
        return self.role == "date" and all(len(value) == len("2000-01-01") for value in self.values)


def type_of(cells: list[Any], declared: str) -> ParamType:
    if not cells:
        return "integer" if "INT" in declared else "string"
    if all(isinstance(cell, int) for cell in cells):
        return "integer"
    return "number" if all(isinstance(cell, int | float) for cell in cells) else "string"


def role_of(words: str, cells: list[Any]) -> Role:
    """`cells` holds no NULL."""
    if not cells:
        return "other"
    if _STAMP.search(words):
        return "stamp"
    if all(isinstance(cell, int | float) for cell in cells):
        return _number_role(words, cells)
    if not all(isinstance(cell, str) for cell in cells) or median(map(len, cells)) > _SHORT:
        return "other"
    if all(_DATE.fullmatch(cell) for cell in cells):
        return "date"
    distinct = len(set(cells))
    if _PLACE.search(words):
        return "text"
    if _LABEL.search(words):
        return "label" if distinct >= 0.7 * len(cells) else "text"
    few = distinct <= (8 if _STATE.search(words) else min(5, len(cells) // 4))
    return "state" if few and distinct > 1 else "text"


def _number_role(words: str, cells: list[Any]) -> Role:
    if _NO_MEASURE.search(words):
        return "other"
    if _AMOUNT.search(words):
        return "amount"
    if set(cells) == {0, 1}:
        return "state"
    # A share, such as a discount of 0.15, is not to be raised by 5.
    is_money = any(isinstance(cell, float) for cell in cells) and max(cells) > 1
    return "amount" if is_money else "number"
