"""Replaces surrogate keys with seeded ones, which can be neither guessed nor memorised."""

import re
from collections.abc import Collection, Iterator

from sqlglot import exp

from fqg_gen.blueprint.faults import fault
from fqg_gen.blueprint.model import WorkflowDraft
from fqg_gen.env import lexer
from fqg_gen.env.database import SQLError
from fqg_gen.env.tables import Seed, Snapshot, Table, is_id
from fqg_gen.gates.syntax import parse
from fqg_gen.memory import cached
from fqg_gen.seeding import SeededRandom

Column = tuple[str, str]

_FIRST_KEY = 10_000
# Numbers up to this are everywhere, so only their context can show that one is a key.
_SMALL = 20


def replace_keys(
    draft: WorkflowDraft, seed: Seed, rng: SeededRandom, shuffle: Collection[str] = ()
) -> Snapshot:
    """The seed's rows with new keys. These keep their order, but in the tables to `shuffle`."""
    holders = _holders(draft, seed)
    mentioned = _mentioned(draft, seed)
    compared = list(_compared(draft, seed))
    mapping: dict[Column, dict[int, int]] = {}
    start = _FIRST_KEY + rng.below(_FIRST_KEY, "first key")
    for root in rng.shuffled(holders, "key ranges"):
        keys = sorted({v for c in holders[root] for v in seed.cells(*c) if isinstance(v, int)})
        names = {column.lower() for _, column in holders[root]}
        pinned = mentioned | {number for column, number in compared if column in names}
        # To keep the order, all keys up to the last one that is mentioned stay too.
        floor = max((key for key in keys if key in pinned), default=None)
        free = [key for key in keys if floor is None or key > floor]
        if root[0] in shuffle:
            free = rng.shuffled(free, root[0])
        start = max(start, (floor or 0) + 1)
        stride = max(6000 // max(len(free), 1), 100)
        new = {k: start + i * stride + rng.below(stride, root, i) for i, k in enumerate(free)}
        start += (len(free) + 2) * stride
        mapping |= dict.fromkeys(holders[root], new)
    return {
        table.name: [
            tuple(
                mapping.get((table.name, column), {}).get(cell, cell)
                for column, cell in zip(table.columns, row, strict=True)
            )
            for row in seed.rows[table.name]
        ]
        for table in seed.tables.values()
    }


def _holders(draft: WorkflowDraft, seed: Seed) -> dict[Column, list[Column]]:
    """Each surrogate key, with every column that holds its values."""
    parent: dict[Column, Column] = {}
    for table in seed.tables.values():
        for link in table.foreign_keys:
            target = _key_of(seed.tables[link.parent.lower()], link.parent_column)
            if target and (column := table.column(link.column)):
                parent[table.name, column] = target
    for index, reference in enumerate(draft.references):
        found, other = seed.find(reference.column), seed.tables.get(reference.table.lower())
        if not found or not other or not (target := _key_of(other, None)):
            message = f"references[{index}] must name a table.column, and a table with a key."
            raise fault(message, ("references", index))
        parent[found[0].name, found[1]] = target
    roots = [
        (table.name, table.key[0])
        for table in seed.tables.values()
        if table.has_rowid_key and is_id(table.key[0]) and (table.name, table.key[0]) not in parent
    ]
    holders: dict[Column, list[Column]] = {root: [] for root in roots}
    keys = {root: set(seed.cells(*root)) for root in roots}
    for table in seed.tables.values():
        for name in table.columns:
            root = (table.name, name)
            for _ in parent:
                root = parent.get(root, root)
            if root not in holders and is_id(root[1]) and (values := set(seed.cells(*root))):
                # An undeclared reference is followed where only one table has all its values.
                fits = [other for other in roots if values <= keys[other]]
                root = fits[0] if len(fits) == 1 else root
            if root in holders:
                holders[root].append((table.name, name))
    return holders


def _key_of(table: Table, column: str | None) -> Column | None:
    name = table.column(column) if column else table.key[0] if len(table.key) == 1 else None
    return (table.name, name) if name else None


def queries(draft: WorkflowDraft, seed: Seed) -> Iterator[str]:
    yield from (draft.cases_sql, *seed.schema)
    for tool in (*draft.tools, *draft.distractors):
        yield from [tool.sql] if isinstance(tool.sql, str) else tool.sql
        yield from (guard.query for guard in tool.guards)
    for goal in draft.goals:
        yield from filter(None, (goal.sql, goal.expect_sql, goal.mentions_sql))
    for step in draft.steps:
        yield from (str(arg.value) for arg in step.args if arg.source == "query")
        yield from [step.for_each] if step.for_each else []
    yield from [draft.answer.expect_sql] if draft.answer else []


def _mentioned(draft: WorkflowDraft, seed: Seed) -> set[int]:
    """Numbers in the request, in SQL and in text cells. A key among them must stay as it is."""
    texts = [draft.request, *queries(draft, seed)]
    texts += [str(a.value) for step in draft.steps for a in step.args if a.source == "literal"]
    texts += [str(p.default) for tool in (*draft.tools, *draft.distractors) for p in tool.params]
    texts += [c for rows in seed.rows.values() for row in rows for c in row if isinstance(c, str)]
    found = re.findall(r"(#?)(?<![\w.])([1-9][0-9]{0,17})(?!\w|\.[0-9])", "\n".join(texts), re.A)
    return {int(number) for mark, number in found if mark or int(number) > _SMALL}


def _compared(draft: WorkflowDraft, seed: Seed) -> Iterator[tuple[str, int]]:
    """Small numbers that SQL compares with a column or a step passes, with that name."""
    for step in draft.steps:
        for arg in step.args:
            if arg.source == "literal" and re.fullmatch(r"[0-9]{1,2}", str(arg.value)):
                yield arg.name.lower(), int(arg.value)
    for sql in queries(draft, seed):
        yield from _compared_in(sql)


@cached(1024, per_character=2)
def _compared_in(sql: str) -> list[tuple[str, int]]:
    if not any(token.kind == "number" for token in lexer.tokens(sql)):
        return []
    try:
        tree = parse(sql.strip().rstrip(";"))
    except SQLError:
        return []  # It is reported where it is run.
    found = []
    for test in tree.find_all(exp.Predicate):
        parts = list(test.iter_expressions())
        for column in (part for part in parts if isinstance(part, exp.Column)):
            found += [(column.name.lower(), int(p.name)) for p in parts if _is_whole(p)]
    return found


def _is_whole(node: exp.Expr) -> bool:
    return isinstance(node, exp.Literal) and node.is_number and node.name.isdecimal()
