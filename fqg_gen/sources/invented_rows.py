"""Invents rows for a schema with Faker. It is given no row of the source, so none can leak."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from faker import Faker

from fqg_gen.blueprint.planner.words import words
from fqg_gen.english import singular
from fqg_gen.seeding import SeededRandom
from fqg_gen.sources.schema import Column, Data, Link, Record, Table, cells, parents_first
from fqg_gen.sources.slicer import FAMILY_SIZES

_ROOT_ROWS = 10
_FIRST_DAY = datetime(2025, 1, 6, 8)
_PEOPLE = (
    r"customer|client|user|member|employee|staff|person|patient|student|teacher|author|artist|actor"
    r"|doctor|agent|owner|guest|driver|contact|manager|tenant|nurse|vet\b|instructor"
)
_FIRMS = r"company|supplier|vendor|shipper|carrier|publisher|organi[sz]ation|tenant|brand"
# Matched against the table's noun and the column's words together. The first that fits is taken.
_TEXTS: dict[str, Callable[[Faker], str]] = {
    r"e ?mail( address)?$": lambda fake: fake.safe_email(),
    r"(first|given|fore) ?name$": lambda fake: fake.first_name(),
    r"(last|family|sur) ?name$": lambda fake: fake.last_name(),
    r"(user ?name|login)$": lambda fake: fake.user_name(),
    r"(phone|fax|mobile)( number)?$": lambda fake: fake.numerify("555-01##-####"),
    r"(post(al)? ?code|zip( code)?)$": lambda fake: fake.postcode(),
    r"(city|town)( name)?$": lambda fake: fake.city(),
    r"country( name)?$": lambda fake: fake.country(),
    r"(state|region|district)( name)?$": lambda fake: fake.state(),
    r"(address|street) ?[0-9]?$": lambda fake: fake.street_address(),
    r"(url|website|home ?page)$": lambda fake: f"https://example.com/{fake.slug()}",
    r"(status|stage)$": lambda fake: fake.random_element(("open", "pending", "closed")),
    r"(priority|level|tier)$": lambda fake: fake.random_element(("low", "normal", "high")),
    r"\b(id|code|sku|ref|reference|number|no|isbn|tag)$": lambda fake: fake.bothify(
        "??-%###"
    ).upper(),
    rf"({_PEOPLE}|full) ?name$": lambda fake: f"{fake.first_name()} {fake.last_name()}",
    rf"({_FIRMS})( ?name)?$": lambda fake: fake.company(),
    r"(description|notes?|comments?|body|message|text)$": lambda fake: fake.sentence(),
    r"": lambda fake: " ".join(fake.words(2)).title(),
}
_MOMENT = re.compile(r"(date|\bday|\bat|\bon)$")


def invent(tables: list[Table], rng: SeededRandom) -> Data:
    fake = Faker("en_US")
    fake.seed_instance(rng.seed)
    data: Data = {}
    late: list[tuple[Table, Link]] = []  # Links to a table that has no rows yet.
    for table in parents_first(tables):
        ready = [link for link in table.links if link.parent in data]
        late += [(table, link) for link in table.links if link not in ready]
        rows = [
            {column.name: _cell(fake, table, column, index) for column in table.columns}
            for index in range(sum(FAMILY_SIZES) if ready else _ROOT_ROWS)
        ]
        _link(fake, table, rows, ready, data)
        for names in filter(None, (table.key, *table.uniques)):
            rows = list({cells(row, names): row for row in rows}.values())
        data[table.name] = rows
    for table, link in late:
        _link(fake, table, data[table.name], [link], data)
    return data


def _link(fake: Faker, table: Table, rows: list[Record], links: list[Link], data: Data) -> None:
    """The first link gathers the rows in families. Links that share a column agree on it."""
    families = [family for family, size in enumerate(FAMILY_SIZES) for _ in range(size)]
    for index, row in enumerate(rows):
        filled: Record = {}
        for link in links:
            pairs = list(zip(link.columns, link.targets, strict=True))
            parents = [
                p for p in data[link.parent] if all(filled.get(c, p[t]) == p[t] for c, t in pairs)
            ]
            if link.columns in (table.key, *table.uniques):
                place = index
            else:
                place = families[index] if link is links[0] else fake.random_int(0, _ROOT_ROWS - 1)
            parent = parents[place % len(parents)] if parents else None
            is_top = parent is row and not any(
                c.required for c in table.columns if c.name in link.columns
            )
            filled = {c: parent[t] if parent and not is_top else None for c, t in pairs} | filled
        row.update(filled)


def _cell(fake: Faker, table: Table, column: Column, index: int) -> Any:
    name, is_unique = words(column.name), (column.name,) in (table.key, *table.uniques)
    if column.choices:
        turn = index if is_unique else fake.random_int(0, len(column.choices) - 1)
        return column.choices[turn % len(column.choices)]
    if column.kind == "boolean" or (
        column.kind == "integer" and re.match(r"(is|has) |active", name)
    ):
        return int(fake.boolean(70))
    if column.kind == "integer":
        if is_unique or column.name in table.key:
            return index + 1
        return fake.random_int(1995, 2024) if "year" in name else fake.random_int(21, 480)
    if column.kind == "real":
        return fake.random_int(2100, 48000) / 100
    if column.kind in ("date", "timestamp") or _MOMENT.search(name):
        moment = _FIRST_DAY + timedelta(
            days=fake.random_int(0, 300), minutes=fake.random_int(0, 600)
        )
        return str(moment if column.kind == "timestamp" else moment.date())
    about = f"{singular(words(table.name))} {name}"
    return next(make for pattern, make in _TEXTS.items() if re.search(pattern, about))(fake)
