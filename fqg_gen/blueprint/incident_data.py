"""Gives each incident of a family its own data, so that no result can be memorised."""

from collections.abc import Iterator
from typing import Any

from fqg_gen.blueprint.amounts import places_of
from fqg_gen.blueprint.dump import change_script, seed_script
from fqg_gen.blueprint.faults import column_named, fault, sql_at, table_named
from fqg_gen.blueprint.model import IncidentDraft
from fqg_gen.env.database import Database, Row, SQLError, seed_image
from fqg_gen.env.tables import Seed, Snapshot, Table, build_seed
from fqg_gen.seeding import SeededRandom

_SPREAD = 0.3
_ORDERS = (("delete", "update", "insert"), ("insert", "update", "delete"))


def vary(draft: IncidentDraft, rng: SeededRandom, drop_percent: int) -> tuple[str, list[str]]:
    """The seed and the holdouts, changed alike: a row that two of them share stays shared."""
    seed = build_seed(draft.seed_sql)
    states = [seed.rows]
    for index, holdout in enumerate(draft.holdouts):
        with sql_at("holdouts", index):
            states.append(seed.snapshot(Database(seed_image(draft.seed_sql, holdout))))
    places = _places(draft, seed)
    dropped = set(_dropped(draft, seed, states, rng, drop_percent))
    base, *others = (
        {
            table.name: [
                tuple(
                    _jitter(cell, places[table.name, column], rng)
                    if (table.name, column) in places
                    else cell
                    for column, cell in zip(table.columns, row, strict=True)
                )
                for row in state[table.name]
                if _identity(table, row) not in dropped
            ]
            for table in seed.tables.values()
        }
        for state in states
    )
    seed_sql = seed_script(seed, base)
    with sql_at("vary_columns"):
        varied = build_seed(seed_sql)
        scripts = [_script(seed_sql, varied, rows) for rows in others if varied.changes(rows)]
    return seed_sql, scripts


def _script(seed_sql: str, seed: Seed, rows: Snapshot) -> str:
    first, second = (change_script(seed, seed.changes(rows), order) for order in _ORDERS)
    try:
        seed_image(seed_sql, first)
    except SQLError:  # An update refers to a row that is inserted.
        seed_image(seed_sql, second)
        return second
    return first


def _places(draft: IncidentDraft, seed: Seed) -> dict[tuple[str, str], int]:
    """The columns to vary, each with the decimal places that its numbers have."""
    places = {}
    for index, name in enumerate(draft.vary_columns):
        column = column_named(seed, name, "vary_columns", ("vary_columns", index))
        places[column] = places_of(seed.cells(*column))
    return places


def _jitter(cell: Any, places: int, rng: SeededRandom) -> Any:
    """Equal numbers stay equal, so that a duplicate is still one. Signs and zeros stay."""
    if not isinstance(cell, int | float):
        return cell
    factor = 1 + _SPREAD * (rng.below(2001, "jitter", abs(float(cell))) / 1000 - 1)
    return type(cell)(round(cell * factor, places)) or cell


def _identity(table: Table, row: Row) -> tuple[str, Row]:
    return table.name, tuple(row[table.columns.index(c)] for c in table.key) or row


def _dropped(
    draft: IncidentDraft, seed: Seed, states: list[Snapshot], rng: SeededRandom, percent: int
) -> Iterator[tuple[str, Row]]:
    for index, name in enumerate(draft.vary_tables):
        table = table_named(seed, name, "vary_tables", ("vary_tables", index))
        referred = _referred(table, seed, states) - {None}
        for row in seed.rows[table.name]:
            identity = _identity(table, row)
            if referred.isdisjoint(row) and rng.below(100, "drop", identity) < percent:
                yield identity


def _referred(parent: Table, seed: Seed, states: list[Snapshot]) -> set[Any]:
    """The values by which any row, of the seed or of a holdout, refers to this table."""
    values: set[Any] = set()
    for child in seed.tables.values():
        for link in child.foreign_keys:
            if link.parent.lower() != parent.name.lower():
                continue
            column = child.column(link.column)
            if column is None:
                raise fault(
                    f"{child.name}.{link.column} is generated and refers to {parent.name}, so no "
                    f"row can be dropped safely. Take {parent.name} out of vary_tables.",
                    ("vary_tables",),
                )
            index = child.columns.index(column)
            values.update(row[index] for state in states for row in state[child.name])
    return values
