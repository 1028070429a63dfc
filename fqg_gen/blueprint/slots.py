"""Slots: the columns of a blueprint's cases, and how they are put into text and SQL."""

import re
from typing import Any

from fqg_gen.blueprint.faults import fault
from fqg_gen.challenge.problems import Where, dotted, suggest
from fqg_gen.env import lexer
from fqg_gen.env.compare import tidy
from fqg_gen.env.database import Rows
from fqg_gen.env.episode import shown

Slots = dict[str, Any]
PLACEHOLDER = re.compile(r"\{(\w+)\}")


def records(found: Rows) -> list[Slots]:
    rows = shown(found, len(found.rows)).rows
    return [{name: tidy(value) for name, value in row.items()} for row in rows]


def slot(slots: Slots, name: str, where: Where) -> Any:
    if name not in slots:
        hint = suggest(name, slots)
        raise fault(f"{dotted(where)} uses the slot '{name}', which is no column. {hint}", where)
    return slots[name]


def fill_text(template: str, slots: Slots, where: Where) -> str:
    def spell(match: re.Match[str]) -> str:
        value = slot(slots, match[1], where)
        if value is None:
            raise fault(f"The slot '{match[1]}' of {dotted(where)} is NULL. Mend its query.", where)
        return str(value)

    return PLACEHOLDER.sub(spell, template)


def fill_sql(sql: str, slots: Slots, where: Where) -> str:
    def spell(token: lexer.Token) -> str | None:
        if token.kind != "param":
            return None
        text = lexer.literal(slot(slots, token.text[1:], where))
        return f"({text})" if text[0] == "-" else text

    filled = lexer.rewrite(sql, spell).strip().rstrip(";")
    if not filled:
        raise fault(f"{dotted(where)} is empty. Give a query.", where, "sql")
    return filled
