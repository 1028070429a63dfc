"""English plurals, articles and lists."""

import re
from collections.abc import Iterable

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


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def regular_singular(name: str) -> str:
    stem = re.sub(r"(?<=ss|ch|sh|[^a-z]x|ox)es$|(?<![sue])s$|(?<=[^i]e)s$", "", name)
    return re.sub(r"ies$", "y", stem) or name


def singular(noun: str) -> str:
    *first, last = noun.split()
    return " ".join([*first, _SINGULARS.get(last) or regular_singular(last)])


def plural(noun: str) -> str:
    *first, last = noun.split()
    ending = "es" if re.search(r"(s|x|ch|sh)$", last) else "s"
    return " ".join([*first, _PLURALS.get(last) or re.sub(r"(?<=[^aeiou])y$", "ie", last) + ending])


def a(noun: str) -> str:
    return f"{'an' if re.match('[aeio]|up|un[^i]', noun) else 'a'} {noun}"


def listed(items: Iterable[str]) -> str:
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last
