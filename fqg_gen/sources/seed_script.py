"""Writes tables and rows as a seed: plain SQLite, with keys but no defaults, checks or triggers."""

from collections.abc import Iterable

from sqlglot.dialects.sqlite import SQLite

from fqg_gen.blueprint.dump import insert
from fqg_gen.blueprint.dump import name as sql_name
from fqg_gen.env.compare import order
from fqg_gen.env.lexer import quote
from fqg_gen.sources.schema import Column, Data, Names, Record, Table, cells, parents_first

_TYPES = {"integer": "INTEGER", "boolean": "INTEGER", "real": "REAL"}


def seed_sql(tables: list[Table], data: Data) -> str:
    ordered = parents_first(tables)
    lines = [_create(table, ordered, data) for table in ordered]
    for table in ordered:
        columns = tuple(column.name for column in table.columns)
        rows = sorted(data[table.name], key=lambda row: [*map(order, cells(row, table.key))])
        if rows:
            lines.append(insert(table.name, columns, [cells(row, columns) for row in rows]))
    return "\n".join(lines) + "\n"


def _create(table: Table, tables: list[Table], data: Data) -> str:
    rows = data[table.name]
    parts = [_column(column, rows) for column in table.columns]
    parts += [f"PRIMARY KEY ({_listed(table.key)})"] if table.key else []
    targets = [link.targets for t in tables for link in t.links if link.parent == table.name]
    for names in dict.fromkeys([*table.uniques, *targets]):
        if names != table.key and table.spelt(names) and _is_unique(names, rows):
            parts.append(f"UNIQUE ({_listed(names)})")
    for link in table.links:
        text = f"FOREIGN KEY ({_listed(link.columns)}) REFERENCES {_name(link.parent)}"
        # In a cycle no order of inserts will do, so the check waits for the end.
        later = " DEFERRABLE INITIALLY DEFERRED" * _leads_to(link.parent, table.name, tables)
        parts.append(f"{text} ({_listed(link.targets)}){later}")
    # SQLite keeps the remark, so a world that holds the real rows is not taken for one of these.
    remark = " /* personal data is masked */" * table.is_masked
    return f"CREATE TABLE {_name(table.name)} ({remark}\n  " + ",\n  ".join(parts) + "\n);"


def _column(column: Column, rows: list[Record]) -> str:
    """The rows decide the type: SQLite lets any column hold text, but a seed may not."""
    found = {type(row[column.name]) for row in rows}
    declared = _TYPES.get(column.kind, "TEXT")
    if str in found:
        declared = "TEXT"
    elif float in found or (int in found and declared == "TEXT"):
        declared = "REAL" if float in found else "INTEGER"
    required = column.required and type(None) not in found
    return f"{_name(column.name)} {declared}{' NOT NULL' * required}"


def _is_unique(names: Names, rows: list[Record]) -> bool:
    values = [tuple(map(str, found)) for row in rows if None not in (found := cells(row, names))]
    return len(set(values)) == len(values)


def _leads_to(start: str, end: str, tables: list[Table]) -> bool:
    reached = {start}
    for _ in tables:
        reached |= {link.parent for t in tables if t.name in reached for link in t.links}
    return start != end and end in reached


def _name(name: str) -> str:
    """SQLite takes a column called `function` bare, but sqlglot does not."""
    return quote(name) if name.upper() in SQLite.Tokenizer.KEYWORDS else sql_name(name)


def _listed(names: Iterable[str]) -> str:
    return ", ".join(map(_name, names))
