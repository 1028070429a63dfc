"""Turns the names of tables and columns into English words and into names for tools."""

import re
import unicodedata
from collections.abc import Iterable

from fqg_gen.blueprint import derive

_PLURALS = {
    "child": "children",
    "equipment": "equipment records",
    "movie": "movies",
    "person": "people",
    "series": "series",
    "species": "species",
    "staff member": "staff members",
    "status": "statuses",
}
_SINGULARS = {many: one for one, many in _PLURALS.items()} | {"staff": "staff member"}


def words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name)
    return " ".join(re.findall(r"[^\W_]+", spaced)).lower() or "value"


def identifier(text: str, fallback: str = "") -> str:
    """A name for a tool or a parameter, which must be ASCII."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    return "_".join(re.findall(r"[a-z0-9]+", plain)).lstrip("0123456789_")[:40] or fallback


def singular(noun: str) -> str:
    *first, last = noun.split()
    return " ".join([*first, _SINGULARS.get(last) or derive.singular(last) or last])


def plural(noun: str) -> str:
    *first, last = noun.split()
    ending = "es" if re.search(r"(s|x|ch|sh)$", last) else "s"
    return " ".join([*first, _PLURALS.get(last) or re.sub(r"(?<=[^aeiou])y$", "ie", last) + ending])


def a(noun: str) -> str:
    return f"{'an' if re.match('[aeio]|up|un[^i]', noun) else 'a'} {noun}"


def listed(items: Iterable[str]) -> str:
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last
