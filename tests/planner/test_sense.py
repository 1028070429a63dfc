import re

import pytest

from fqg_gen.blueprint.planner import sense
from fqg_gen.blueprint.planner.world import World
from fqg_gen.seeding import SeededRandom
from tests.planner.test_planner import planner

TABLES = {
    "countries (id, country TEXT)": "'Land {n}'",
    "cities (id, city TEXT, country_id INT REFERENCES countries)": "'Town {n}', {up}",
    "agents (id, full_name TEXT, hire_date TEXT, salary REAL)": "'Al {n}', {day}, 40000.5",
    "customers (id, full_name TEXT, birth_date TEXT, gender TEXT, city_id INT REFERENCES cities)": (
        "'Cy {n}', {day}, 'g{odd}', {up}"
    ),
    "orders (id, status TEXT, order_date TEXT, due_date TEXT, total REAL, "
    "customer_id INT REFERENCES customers, agent_id INT REFERENCES agents)": (
        "'s{odd}', {day}, {day}, {n}.5, {up}, {up}"
    ),
    "payments (id, amount REAL, order_id INT REFERENCES orders)": "{n}.5, {up}",
}


def seed_of(tables):
    sql = ""
    for table, cells in tables.items():
        values = (
            {"n": n, "up": 101 + n % 3, "day": f"'2025-01-{n - 90}'"} for n in range(101, 110)
        )
        rows = (f"({v['n']}, {cells.format(**v, odd=v['n'] % 2)})" for v in values)
        sql += f"CREATE TABLE {table.replace('(id', '(id INTEGER PRIMARY KEY')};"
        sql += f"INSERT INTO {table.split()[0]} VALUES {', '.join(rows)};"
    return sql


@pytest.fixture(autouse=True)
def few_tries(monkeypatch):
    monkeypatch.setattr("fqg_gen.blueprint.planner.blueprints._TRIES", 60)


def test_only_what_a_person_would_change_is_changed():
    survey = planner(seed_of(TABLES), "easy").survey(SeededRandom("a"))
    writes = {t.name for b in survey for t in b.tools if re.match("set_|add_city", t.name)}
    assert writes == {
        "set_agent_salary",
        "set_order_agent",
        "set_order_due_date",
        "set_order_status",
    }


def test_a_payment_is_not_named_by_its_id_nor_a_customer_picked_by_age():
    entities = World(seed_of(TABLES)).entities
    assert [e.noun for e in entities if not sense.is_nameable(e)] == ["payment"]
    assert [e.noun for e in entities if sense.timeline(e)] == ["order"]


@pytest.mark.parametrize(
    ("table", "cells", "spoken"),
    [
        ("revenue (id, revenue REAL)", "{n}.5", ["revenue"]),
        ("addresses (id, address TEXT)", "'{n} Elm Row'", ["address"]),
        ("holidays (id, holiday TEXT)", "{day}", ["holiday"]),
        ("cities (id, city TEXT)", "'Town {n}'", ["name"]),
        ("cities (id, city TEXT, name TEXT)", "'T{n}', 'Town {n}'", ["city", "name"]),
    ],
)
def test_a_column_named_like_its_table_is_called_a_name_only_if_it_is_one(table, cells, spoken):
    (entity,) = World(seed_of({table: cells})).entities
    assert [field.words for field in entity.fields[1:]] == spoken
