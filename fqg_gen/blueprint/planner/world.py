"""A seed as the planner sees it: things with fields, and the links between them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from fqg_gen.blueprint.dump import checked_seed, insert, parents_first
from fqg_gen.blueprint.dump import name as sql_name
from fqg_gen.blueprint.planner.fields import Field, Role, role_of, type_of
from fqg_gen.blueprint.planner.words import TERM, identifier, words
from fqg_gen.english import plural, singular
from fqg_gen.env.database import Database, Row
from fqg_gen.env.lexer import quote
from fqg_gen.env.tables import Table

Fields = tuple[Field, ...]

_MAX_DETAILS = 9
_RANK = ("label", "state", "date", "amount", "number", "text", "other", "stamp")


@dataclass(eq=False)
class Entity:
    table: Table
    rows: list[Row]
    noun: str
    name: str  # In the names of tools.
    fields: Fields
    parents: list["Link"] = field(default_factory=list, repr=False)
    children: list["Link"] = field(default_factory=list, repr=False)

    @property
    def sql(self) -> str:
        return sql_name(self.table.name)

    @property
    def nouns(self) -> str:
        return plural(self.noun)

    @property
    def key(self) -> Fields:
        return self.named(self.table.key)

    @property
    def shown(self) -> Fields:
        """What its read tools return: keys, and the most telling of the other fields."""
        others = (f for f in self.fields if f.role not in ("key", "stamp") and f.values)
        best = sorted(others, key=lambda f: _RANK.index(f.role))[:_MAX_DETAILS]
        return tuple(f for f in self.fields if f.role == "key" or f in best)

    @property
    def handles(self) -> list[Fields]:
        """The ways in which a person would name one row."""
        parts = ("first|given|fore", "last|family|sur")
        names = [f for p in parts for f in self.shown if re.fullmatch(f"({p}) ?name", f.words)]
        found: list[Fields] = [(f,) for f in self.having("label") if f not in names]
        found += [tuple(names)] if len(names) == 2 else []
        own_key = len(self.key) == 1 and not any(link.columns == self.key for link in self.parents)
        if not found:  # Such as a city by its column `city`.
            own = (f for f in self.having("text") if words(f.column) == self.noun)
            found = [(f,) for f in own if len(f.values) >= 0.9 * len(self.rows)]
        return found or ([self.key] if own_key else [])

    def named(self, columns: Iterable[str]) -> Fields:
        return tuple(f for c in columns for f in self.fields if f.column.lower() == c.lower())

    def having(self, *roles: str) -> list[Field]:
        return [f for f in self.shown if f.role in roles]

    def cells(self, row: Row, fields: Fields) -> Row:
        return tuple(row[self.fields.index(f)] for f in fields)


@dataclass(frozen=True, eq=False)
class Link:
    child: Entity
    columns: Fields
    parent: Entity
    targets: Fields

    @property
    def pairs(self) -> list[tuple[Field, Field]]:
        return list(zip(self.columns, self.targets, strict=True))

    @property
    def role(self) -> str:
        """What the parent is to the child, such as a customer's "support rep"."""
        own = re.sub(r" (id|no|number|code|key)$", "", self.columns[0].words)
        same = own in (self.parent.noun, self.parent.noun.split()[0], "id")
        twin = self.columns[0].column.lower() == self.targets[0].column.lower()
        return self.parent.noun if same or twin or len(self.columns) > 1 else own

    @property
    def is_plain(self) -> bool:
        return self.role == self.parent.noun

    @property
    def reads_as_noun(self) -> bool:
        """False for a role such as "reports to" or "approved by"."""
        return not re.search(r"\b(to|by|via|from|for|at|of|in|on|with)$", self.role)


class World:
    def __init__(self, seed_sql: str) -> None:
        """Raises `Rejected` if the seed is at fault."""
        self._seed = checked_seed(seed_sql)
        self._database = Database(self._seed.image)
        by_name: dict[str, Entity] = {}
        for key, table in self._seed.tables.items():
            by_name[key] = self._entity(table, [entity.name for entity in by_name.values()])
        self.entities = list(by_name.values())
        for child in self.entities:
            keys = self._pragma("foreign_key_list", child.table)
            for _, group in groupby(sorted(keys, key=lambda k: (-k[0], k[1])), key=lambda k: k[0]):
                parts = list(group)
                parent = by_name[parts[0][2].lower()]
                targets = parent.named(p[4] for p in parts if p[4]) or parent.key
                link = Link(child, child.named(p[3] for p in parts), parent, targets)
                child.parents.append(link)
                parent.children.append(link)

    def count(self, sql: str) -> int:
        return len(self._database.query(sql).rows)

    def around(self, used: Iterable[Entity]) -> str:
        """A seed with all rows of these tables, and of the others only what they refer to."""
        kept = {entity: dict.fromkeys(entity.rows) for entity in used}
        waiting = list(kept)
        while waiting:
            child = waiting.pop()
            for link in child.parents:
                wanted = {child.cells(row, link.columns) for row in kept[child]}
                parent, size = link.parent, len(kept.get(link.parent, ()))
                rows = [row for row in parent.rows if parent.cells(row, link.targets) in wanted]
                if parent not in kept or len(kept[parent] | dict.fromkeys(rows)) > size:
                    kept[parent] = kept.get(parent, {}) | dict.fromkeys(rows)
                    waiting.append(parent)
        order = parents_first(self._seed)
        entities = sorted(kept, key=lambda entity: order.index(entity.table))
        lines = [f"{entity.table.sql};" for entity in entities]
        for entity in entities:
            if rows := [row for row in entity.rows if row in kept[entity]]:
                lines.append(insert(entity.table.name, entity.table.columns, rows))
        return "\n".join(lines) + "\n"

    def _pragma(self, name: str, table: Table) -> list[Row]:
        return self._database.own(f"PRAGMA {name}({quote(table.name)})")

    def _entity(self, table: Table, taken: list[str]) -> Entity:
        rows, noun = self._seed.rows[table.name], singular(words(table.name))
        name = _unused(identifier(noun, "table"), taken)
        keys = {c.lower() for c in (*table.key, *(link.column for link in table.foreign_keys))}
        keys |= {
            link.parent_column.lower()
            for other in self._seed.tables.values()
            for link in other.foreign_keys
            if link.parent_column and link.parent.lower() == table.name.lower()
        }
        # "The city of the city" would not read well, but a revenue's `revenue` is not its name.
        is_named = any(words(column).endswith("name") for column in table.columns)
        own_name = noun if re.fullmatch(f"{TERM}|category", noun) and not is_named else None
        fields: list[Field] = []
        for index, column, declared, required, *_ in self._pragma("table_info", table):
            cells = [row[index] for row in rows if row[index] is not None]
            spelt = f"{noun} id" if column.lower() == "id" else words(column)
            if column.lower() in keys:  # Such as `customerid`.
                spelt = re.sub(r"(?<=[a-z]{3})(?<!uu|gu)id$", " id", spelt)
            role = "key" if column.lower() in keys else role_of(spelt, cells)
            is_text = role != "key" and all(isinstance(cell, str) for cell in cells)
            fields.append(
                Field(
                    column,
                    _unused(identifier(spelt, "column"), [f.name for f in fields]),
                    "name" if spelt == own_name and is_text else _spoken(spelt, role, cells),
                    type_of(cells, declared),
                    role,
                    tuple(dict.fromkeys(cells)),
                    bool(required),
                )
            )
        return Entity(table, rows, noun, name, tuple(fields))


def _spoken(words: str, role: Role, cells: list[object]) -> str:
    """Neither "the hired on of the vet" nor "its is active" would read well."""
    if role == "date" and not re.search("date|day|time", words):
        return f'"{words}" date'
    return f'"{words}" flag' if role == "state" and set(cells) == {0, 1} else words


def _unused(name: str, taken: list[str]) -> str:
    options = (name, *(f"{name}_{number}" for number in range(2, len(taken) + 2)))
    return next(option for option in options if option not in taken)
