"""Writes data as SQL, one row a line, in an order that foreign keys accept."""

import graphlib
import re
from collections.abc import Iterable

from sqlglot.dialects.sqlite import SQLite

from fqg_gen.blueprint.faults import Rejected
from fqg_gen.env import lexer
from fqg_gen.env.database import Database, Row, SQLError
from fqg_gen.env.tables import Change, Seed, Snapshot, Table, build_seed
from fqg_gen.gates.sql import check_seed
from fqg_gen.gates.syntax import parse
from fqg_gen.gates.verdict import GateReport
from fqg_gen.memory import cached


def checked_seed(seed_sql: str) -> Seed:
    report = GateReport("sql")
    check_seed(seed_sql, report)
    if report.findings:
        raise Rejected(report.findings)
    return build_seed(seed_sql)


def seed_script(seed: Seed, rows: Snapshot) -> str:
    lines = [re.sub(r"[ \t\r]+\n", "\n", statement) + ";" for statement in seed.schema]
    lines += [insert(t.name, t.columns, rows[t.name]) for t in parents_first(seed) if rows[t.name]]
    return "\n".join(lines) + "\n"


def parents_first(seed: Seed) -> list[Table]:
    def in_use(table: Table, column: str) -> bool:
        index = table.columns.index(table.column(column) or table.columns[0])
        return any(row[index] is not None for row in seed.rows[table.name])

    for only_filled in (False, True):
        parents = {
            name: [
                link.parent.lower()
                for link in table.foreign_keys
                if link.parent.lower() != name and (not only_filled or in_use(table, link.column))
            ]
            for name, table in seed.tables.items()
        }
        try:
            return [seed.tables[n] for n in graphlib.TopologicalSorter(parents).static_order()]
        except graphlib.CycleError:
            continue
    return list(seed.tables.values())


def insert(table: str, columns: Iterable[str], rows: list[Row]) -> str:
    lines = ",\n".join(f"  ({', '.join(map(cell_sql, row))})" for row in rows)
    return f"INSERT INTO {name(table)} ({', '.join(map(name, columns))}) VALUES\n{lines};"


def change_script(seed: Seed, changes: list[Change], actions: tuple[str, ...]) -> str:
    """The statements that make these changes, with the kinds of change in the order given."""
    lines = []
    tables = parents_first(seed)
    for action in actions:
        for table in tables[::-1] if action == "delete" else tables:
            ours = [c for c in changes if c.action == action and c.table == table.name]
            if action == "insert" and ours:
                lines.append(insert(table.name, table.columns, [c.values for c in ours]))
            elif action != "insert":
                lines += [_statement(table, change) for change in ours]
    return "\n".join(lines) + "\n"


def _statement(table: Table, change: Change) -> str:
    cells = list(zip(change.columns, change.values, strict=True))
    target = name(table.name)
    if change.action == "update":
        *key, (column, value) = cells
        return f"UPDATE {target} SET {name(column)} = {cell_sql(value)} WHERE {matching(key)};"
    if table.key:
        return f"DELETE FROM {target} WHERE {matching([c for c in cells if c[0] in table.key])};"
    one = f"SELECT MIN(rowid) FROM {target} WHERE {matching(cells)}"
    return f"DELETE FROM {target} WHERE rowid = ({one});"


def matching(cells: list[tuple[str, object]]) -> str:
    return " AND ".join(f"{name(c)} {'IS' if v is None else '='} {cell_sql(v)}" for c, v in cells)


def cell_sql(value: object) -> str:
    if isinstance(value, float):
        return lexer.literal(float(f"{value:.15g}"))
    return re.sub(r"[\n\r]", lambda m: f"' || char({ord(m[0])}) || '", lexer.literal(value))


@cached(4096)
def name(identifier: str) -> str:
    """An identifier, quoted only if SQLite or sqlglot would not take it bare."""
    if re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", identifier):
        try:
            probe = f"SELECT {identifier} FROM (SELECT 'bare' AS {lexer.quote(identifier)})"
            if identifier.upper() in SQLite.Tokenizer.KEYWORDS:
                parse(
                    f"INSERT INTO {identifier} ({identifier}) SELECT {identifier} FROM {identifier}"
                )
            if Database().query(probe).rows == [("bare",)]:
                return identifier
        except SQLError:
            return lexer.quote(identifier)
    return lexer.quote(identifier)
