"""Near misses of a query: small changes that a good set of holdouts tells from the real thing."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlglot import exp

from fqg_gen.env import lexer
from fqg_gen.env.database import Database, SQLError
from fqg_gen.gates.syntax import parse

_MAX_MUTANTS = 40


class Mutant(NamedTuple):
    what: str
    sql: str


def mutants(sql: str, seed: Database) -> list[Mutant]:
    """Those that SQLite can run, each once."""
    tree = parse(next(lexer.statements(sql))[1])
    found: dict[str, Mutant] = {}
    for position, node in enumerate(tree.walk()):
        for what, replacement in _changes(node, seed, sql):
            copy = tree.copy()
            target = list(copy.walk())[position]
            if target is copy:
                copy = replacement
            else:
                target.replace(replacement)
            text = copy.sql("sqlite", copy=False)
            try:
                seed.query(text)
            except SQLError:
                continue
            found.setdefault(text, Mutant(what, text))
            if len(found) == _MAX_MUTANTS:
                return list(found.values())
    return list(found.values())


def _changes(node: exp.Expr, seed: Database, sql: str) -> Iterator[tuple[str, exp.Expr]]:
    if _is_filter(node):
        yield f"drops the condition {_show(node)}", exp.true()
    if isinstance(node, exp.Sum | exp.Avg) and not isinstance(node.this, exp.Distinct):
        yield f"takes MAX in place of {_show(node)}", exp.Max(this=node.this.copy())
        if not isinstance(node.parent, exp.Window):
            distinct = type(node)(this=exp.Distinct(expressions=[node.this.copy()]))
            yield f"adds DISTINCT to {_show(node)}", distinct
    if isinstance(node, exp.Count) and not isinstance(node.parent, exp.Window):
        inner = node.this
        if isinstance(inner, exp.Distinct):
            yield f"drops DISTINCT from {_show(node)}", exp.Count(this=inner.expressions[0].copy())
        else:
            yield f"counts at most 1 for {_show(node)}", exp.Max(this=exp.Literal.number(1))
    if isinstance(node, exp.Select) and node.parent is None:
        yield from _hard_coded(node, seed, sql)


def _is_filter(node: exp.Expr) -> bool:
    """One condition of a WHERE, HAVING or ON, unless it is all that joins two tables."""
    if isinstance(node, exp.And | exp.Boolean):
        return False
    top = node
    while isinstance(top.parent, exp.And):
        top = top.parent
    in_join = isinstance(top.parent, exp.Join) and top.arg_key == "on"
    return isinstance(top.parent, exp.Where | exp.Having) or (in_join and top is not node)


def _hard_coded(select: exp.Select, seed: Database, sql: str) -> Iterator[tuple[str, exp.Expr]]:
    """The query, made to know only those keys of its first column that it gives today."""
    found = seed.query(sql)
    keys = list(dict.fromkeys(row[0] for row in found.rows if row[0] is not None))
    first = select.expressions[0]
    if len(found.columns) < 2 or not keys or first.find(exp.AggFunc) or len(found.rows) < 2:
        return
    names = ", ".join(f"c{i}" for i in range(len(found.columns)))
    listed = ", ".join(map(lexer.literal, keys))
    text = (
        f"WITH fixed ({names}) AS ({select.sql('sqlite')}) "
        f"SELECT {names} FROM fixed WHERE c0 IN ({listed}) OR c0 IS NULL"
    )
    yield f"hard-codes today's values of {found.columns[0]}", parse(text)


def _show(node: exp.Expr) -> str:
    text = node.sql("sqlite")
    return text if len(text) <= 90 else text[:87] + "..."
