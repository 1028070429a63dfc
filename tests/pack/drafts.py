"""Stands in for a model: makes up sound drafts that differ in structure and in wording."""

import hashlib
import json
import random
import re

from fqg_gen.blueprint.model import WorkflowBlueprint

HOPS = {"easy": 1, "medium": 3, "hard": 6}
_TERMS = ("a", "b", "ABS(a)", "MAX(a, b)", "MIN(a, b)", "COALESCE(b, 1)", "ROUND(a)", "(a + b)")
_TESTS = ("{} > 0", "{} >= 1", "{} IS NOT NULL", "{} <> 0", "{} NOT IN (0)", "NOT {} < 0")


def words(rng, count):
    def syllable():
        return rng.choice("bdfgklmnprstvz") + rng.choice("aeiou")

    return ["".join(syllable() for _ in range(4)) for _ in range(count)]


def draft(seed, complexity="easy", cases=2, *, wording=None):
    """A chain of look-ups that ends in one write. `wording` renames it and nothing else."""
    rng, hops = random.Random(f"structure {seed}"), HOPS[complexity]
    naming = random.Random(f"wording {seed if wording is None else wording}")
    tables, people, patter = words(naming, hops), words(naming, cases + 1), words(naming, 12)

    def amount():
        terms = rng.choices(_TERMS, k=rng.randint(3, 5))
        return "".join(rng.choice((" + ", " * ")) + term for term in terms)[3:]

    def holds():
        return " AND ".join(rng.choice(_TESTS).format(amount()) for _ in range(2))

    seed_sql = "CREATE TABLE log (item_id INTEGER NOT NULL, amount INTEGER NOT NULL);\n"
    tools, steps, joins = [], [], ""
    for hop, table in enumerate(tables):
        link = f"INTEGER NOT NULL REFERENCES {tables[hop - 1]} (id)" if hop else "TEXT NOT NULL"
        rows = ", ".join(
            f"({100 * hop + 101 + n}, {100 * hop + 1 + n if hop else repr(name)}, "
            f"{rng.randint(21, 90)}, {rng.randint(21, 90)})"
            for n, name in enumerate(people)
        )
        seed_sql += (
            f"CREATE TABLE {table} (id INTEGER PRIMARY KEY, link {link}, a INTEGER, b INTEGER);\n"
            f"INSERT INTO {table} VALUES {rows};\n"
        )
        formula = amount()
        sql = f"SELECT id, {formula} AS amount FROM {table} WHERE link = :link AND {holds()}"
        tools.append(_tool(f"find_{table}", sql, link="integer" if hop else "string"))
        source = ("cell", f"step{hop}.id") if hop else ("slot", "name")
        steps.append({"tool": f"find_{table}", "args": [_value("link", *source)]})
        joins += f" JOIN {table} t{hop} ON t{hop}.link = t{hop - 1}.id" if hop else f"{table} t0"
    sql = "INSERT INTO log VALUES (:item_id, :amount)"
    tools.append(_tool("record", sql, item_id="integer", amount="integer"))
    args = [("item_id", "id"), ("amount", "amount")]
    steps.append(
        {"tool": "record", "args": [_value(n, "cell", f"step{hops}.{c}") for n, c in args]}
    )
    return {
        "name": " ".join(patter[:2]),
        "title": " ".join(patter[:4]),
        "domain": "testing",
        "tags": [complexity, "made-up"],
        "seed_sql": seed_sql,
        "tools": tools,
        "distractors": [
            _tool(f"count_{word}", f"SELECT COUNT(*) + {n} AS total FROM log")
            for n, word in enumerate(patter[:8])
        ],
        "cases_sql": f"SELECT t0.link AS name, t{hops - 1}.id AS item_id FROM {joins} "
        f"ORDER BY t0.id LIMIT {cases}",
        "request": f"Record the amount for {{name}}: {' '.join(patter)}.",
        "steps": steps,
        "goals": [
            {
                "id": "recorded",
                "sql": "SELECT item_id, amount FROM log",
                "expect_sql": f"SELECT id, {formula} FROM {tables[-1]} WHERE id = :item_id",
            }
        ],
    }


def blueprint(family, complexity="easy", cases=2, *, seed=None, **fields):
    header = {"type": "blueprint", "format": 1, "kind": "workflow", "complexity": complexity}
    return WorkflowBlueprint(
        **draft(seed or family, complexity, cases) | header | {"family": family} | fields
    )


def answer(request, cases=2):
    """The reply to a request for scenarios or for a blueprint. Equal requests get equal ones."""
    seed = hashlib.sha256(json.dumps(request.body).encode()).hexdigest()
    if asks_for_scenarios(request):
        rng, domains = random.Random(seed), re.findall(r"^\d+\. (.+?);", request.prompt, re.M)
        ideas = [{"domain": domain, "scenario": " ".join(words(rng, 8))} for domain in domains]
        return {"scenarios": ideas}
    return draft(seed, re.search(r"Complexity: (\w+)", request.prompt)[1], cases)


def asks_for_scenarios(request):
    return "scenarios for such tests" in request.prompt


def _tool(name, sql, **params):
    return {
        "name": name,
        "description": name.replace("_", " ").capitalize() + ".",
        "params": [{"name": key, "type": type} for key, type in params.items()],
        "sql": sql,
    }


def _value(name, source, value):
    return {"name": name, "source": source, "value": value}
