"""English plurals, articles and lists."""

import re
from collections.abc import Iterable

_PLURALS = {
    "analysis": "analyses",
    "child": "children",
    "diagnosis": "diagnoses",
    "equipment": "equipment records",
    "news": "news",
    "person": "people",
    "quiz": "quizzes",
    "series": "series",
    "shelf": "shelves",
    "species": "species",
    "staff member": "staff members",
    **{word: f"{word}es" for word in ("alias", "bonus", "bus", "campus", "status", "virus")},
    # Regular, but their plurals look like those of other words.
    **{word: f"{word}s" for word in ("cache", "calorie", "cookie", "movie", "sku", "tie")},
}
_SINGULARS = {many: one for one, many in _PLURALS.items()} | {"staff": "staff member"}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural(noun)}"


def singular(noun: str) -> str:
    *first, last = noun.split()
    return " ".join([*first, _SINGULARS.get(last) or singular_name(last)])


def singular_name(name: str) -> str:
    """Of a name in code, such as order_items or FilmSeries, which keeps its form."""
    head, last = re.findall(r"(?s)^(.*?)([A-Z]?[a-z]*)$", name)[0]
    if last.lower() in _PLURALS:
        return name
    one = _SINGULARS.get(last.lower())
    if one and " " not in one:  # A name in code cannot take two words.
        return f"{head}{last[0]}{one[1:]}"
    stem = re.sub(r"(?<=ss|ch|sh|[^a-z]x|ox|ax)es$|(?<![sue])s$|(?<=[^i]e)s$", "", name)
    return re.sub(r"ies$", "y", stem) or name


def plural(noun: str) -> str:
    *first, last = noun.split()
    ending = "es" if re.search(r"(s|x|ch|sh)$", last) else "s"
    return " ".join([*first, _PLURALS.get(last) or re.sub(r"(?<=[^aeiou])y$", "ie", last) + ending])


def a(noun: str) -> str:
    return f"{'an' if re.match('[aeio]|up|un[^i]', noun) else 'a'} {noun}"


def listed(items: Iterable[str]) -> str:
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last
