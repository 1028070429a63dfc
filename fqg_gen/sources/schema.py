"""What is kept of a source's schema, whichever database it came from."""

import graphlib
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Kind = Literal["integer", "real", "boolean", "date", "timestamp", "text", "binary"]
Names = tuple[str, ...]
Record = dict[str, Any]
# Each table's rows, by the table's name.
Data = dict[str, list[Record]]

_MAX_NAMED = 40


@dataclass
class Column:
    name: str
    kind: Kind = "text"
    required: bool = False
    choices: Names = ()  # From an enum or a CHECK. A repeat makes a value more likely.
    default: Any = None


class Link(NamedTuple):
    columns: Names
    parent: str
    targets: Names = ()  # Until the links are resolved, none stands for the parent's key.


@dataclass
class Table:
    name: str
    columns: list[Column] = field(default_factory=list)
    key: Names = ()
    uniques: list[Names] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    is_masked: bool = False

    def column(self, name: str) -> Column | None:
        return next((c for c in self.columns if c.name.lower() == name.lower()), None)

    def spelt(self, names: Names) -> Names:
        """The names as the columns declare them, or none if one is no column."""
        found = tuple(column.name for name in names if (column := self.column(name)))
        return found if len(found) == len(names) else ()


@dataclass
class Notes:
    """What the user is told about a source: names, gathered under what happened to them."""

    _names: dict[str, dict[str, None]] = field(default_factory=dict)

    def add(self, what: str, name: str) -> None:
        self._names.setdefault(what, {})[name] = None

    def lines(self) -> list[str]:
        return [
            f"{what}: {', '.join([*names][:_MAX_NAMED])}"
            + (f" and {len(names) - _MAX_NAMED} more." if len(names) > _MAX_NAMED else ".")
            for what, names in self._names.items()
        ]


def cells(row: Record, names: Names) -> tuple[Any, ...]:
    return tuple(row[name] for name in names)


def keyed_columns(table: Table, tables: list[Table]) -> set[str]:
    """The columns that identify a row, or are at either end of a link."""
    ends = [link.columns for link in table.links]
    ends += [link.targets for other in tables for link in other.links if link.parent == table.name]
    return {name for names in (table.key, *ends) for name in names}


def root_columns(tables: list[Table]) -> dict[tuple[str, str], tuple[str, str]]:
    """For each table and column, the one at which its foreign keys end, or else itself."""
    parent = {
        (table.name, column): (link.parent, target)
        for table in tables
        for link in table.links
        for column, target in zip(link.columns, link.targets, strict=True)
    }
    roots = {(t.name, c.name): (t.name, c.name) for t in tables for c in t.columns}
    for _ in parent:
        roots = {column: parent.get(root, root) for column, root in roots.items()}
    return roots


def parents_first(tables: list[Table]) -> list[Table]:
    """A cycle is broken wherever it is met."""
    by_name = {table.name: table for table in tables}
    parents = {t.name: [k.parent for k in t.links if k.parent != t.name] for t in tables}
    while True:
        try:
            return [by_name[name] for name in graphlib.TopologicalSorter(parents).static_order()]
        except graphlib.CycleError as error:
            parent, child = error.args[1][:2]
            parents[child].remove(parent)
