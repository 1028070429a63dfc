"""Decides which tables, columns and links of a source go into a seed, and names the rest."""

from collections import Counter
from collections.abc import Callable

from fqg_gen.blueprint.planner.words import words
from fqg_gen.english import singular
from fqg_gen.sources.schema import Link, Notes, Table, keyed_columns
from fqg_gen.sources.secrets import LEFT_OUT, is_secret_name

MAX_TABLES = 40
MAX_COLUMNS = 30


def tidy(tables: list[Table], holds: Callable[[Table, Link], bool], notes: Notes) -> list[Table]:
    """`holds` says whether the rows bear out a link that only the names suggest."""
    for table in tables:
        table.key = table.spelt(table.key)
        table.uniques = [names for unique in table.uniques if (names := table.spelt(unique))]
    for table in tables:
        _resolve_links(table, tables, notes)
        for link in _suggested_links(table, tables):
            if holds(table, link):
                table.links.append(link)
                what = "Took for foreign keys, though none is declared"
                notes.add(what, f"{table.name}.{link.columns[0]} -> {link.parent}")
    kept = _best_linked(tables)
    for table in tables:
        if table.name not in kept:
            notes.add(f"Left out tables beyond the {MAX_TABLES} best linked", table.name)
        table.links = [link for link in table.links if link.parent in kept]
    tables = [table for table in tables if table.name in kept]
    for table in tables:
        _drop_columns(table, keyed_columns(table, tables), notes)
    return [table for table in tables if table.columns]


def _resolve_links(table: Table, tables: list[Table], notes: Notes) -> None:
    links = []
    for link in table.links:
        parent = next((t for t in tables if t.name.lower() == link.parent.lower()), None)
        columns = table.spelt(link.columns)
        targets = parent.spelt(link.targets or parent.key) if parent else ()
        if parent is None or not columns or len(columns) != len(targets):
            what = "Left out foreign keys whose target does not exist"
            notes.add(what, f"{table.name}.{'+'.join(link.columns)}")
            continue
        links.append(Link(columns, parent.name, targets))
    table.links = list(dict.fromkeys(links))


def _suggested_links(table: Table, tables: list[Table]) -> list[Link]:
    """Such as from `customer_id` to the key of `customers`."""
    linked = {name for link in table.links for name in link.columns}
    parents = {
        f"{singular(words(parent.name))}id".replace(" ", ""): parent
        for parent in tables
        if len(parent.key) == 1 and parent is not table
    }
    return [
        Link((column.name,), parent.name, parent.key)
        for column in table.columns
        if column.name not in linked
        and (parent := parents.get(words(column.name).replace(" ", "")))
    ]


def _best_linked(tables: list[Table]) -> set[str]:
    """Grows from the table with most links, so that those kept hang together."""
    pairs = [(table.name, link.parent) for table in tables for link in table.links]
    degree = Counter(name for pair in pairs for name in pair)
    kept: set[str] = set()
    while len(kept) < min(len(tables), MAX_TABLES):
        near = Counter(name for pair in pairs if kept.intersection(pair) for name in pair)
        rest = (table.name for table in tables if table.name not in kept)
        kept.add(max(rest, key=lambda name: (near[name], degree[name])))
    return kept


def _drop_columns(table: Table, keyed: set[str], notes: Notes) -> None:
    for index, column in enumerate(list(table.columns)):
        reasons = {
            "binary columns": column.kind == "binary",
            LEFT_OUT: is_secret_name(column.name),
            f"columns beyond a table's first {MAX_COLUMNS}": index >= MAX_COLUMNS,
        }
        reason = next((reason for reason, applies in reasons.items() if applies), None)
        if reason and column.name not in keyed:
            notes.add(f"Left out {reason}", f"{table.name}.{column.name}")
            table.columns.remove(column)
    table.uniques = [unique for unique in table.uniques if table.spelt(unique)]
