"""Writes the rubric of one case of a workflow."""

from collections import Counter
from typing import Any

from fqg_gen.blueprint.faults import fault, sql_at
from fqg_gen.blueprint.model import WorkflowBlueprint
from fqg_gen.blueprint.slots import Slots, fill_sql, records
from fqg_gen.blueprint.walk import Walk
from fqg_gen.challenge.model import (
    AnswerCheck,
    CalledCheck,
    Challenge,
    Criterion,
    EfficiencyCheck,
    NoSideEffects,
    StateCheck,
    Step,
)
from fqg_gen.challenge.problems import brief
from fqg_gen.env.database import Database
from fqg_gen.env.nesting import free_places, put
from fqg_gen.env.play import Play
from fqg_gen.env.tables import build_seed
from fqg_gen.env.tools import is_write
from fqg_gen.gates.grounds import grounds

_EFFICIENCY_WEIGHT = _OPTIONAL_WEIGHT = 0.1
_MARKER = "wording of its own"


def rubric(
    blueprint: WorkflowBlueprint, world: Challenge, slots: Slots, walk: Walk
) -> list[Criterion]:
    """Outcomes come from the blueprint's own queries and never from the walk, which they test."""
    before = Database(build_seed(world.seed_sql).image)

    def expected(sql: str, *where: str | int) -> list[list[Any]]:
        with sql_at(*where):
            return [list(r.values()) for r in records(before.query(fill_sql(sql, slots, where)))]

    checks: list[StateCheck | AnswerCheck | CalledCheck] = [
        StateCheck(
            id=goal.id,
            check="state",
            weight=1,
            required=not goal.optional,
            sql=fill_sql(goal.sql, slots, ("goals", index, "sql")),
            expect=expected(goal.expect_sql, "goals", index, "expect_sql"),
            mentions_sql=fill_sql(goal.mentions_sql, slots, ("goals", index, "mentions_sql"))
            if goal.mentions_sql
            else None,
        )
        for index, goal in enumerate(blueprint.goals)
    ]
    if blueprint.answer:
        items = [row[0] for row in expected(blueprint.answer.expect_sql, "answer", "expect_sql")]
        if not items or None in items or (len(items) > 1 and not blueprint.answer.is_list):
            message = f"answer.expect_sql gives {brief(items)}. It must give one value, or a list."
            raise fault(message, ("answer", "expect_sql"))
        answer = items if blueprint.answer.is_list else items[0]
        check = AnswerCheck(id="right_answer", check="answer", weight=1, expect=answer)
        if blueprint.format > 1:
            check.ordered = blueprint.answer.ordered and blueprint.answer.is_list
            check.after_writes = any(goal.required for goal in checks)
            check.rests_on = grounds(world, walk.steps)
        checks.append(check)
    if reads := [t.name for t in world.tools if t.role == "optional" and not is_write(t)]:
        checks.append(
            CalledCheck(id="looked", check="called", weight=1, required=False, tools=reads)
        )
    counts = Counter(check.required for check in checks)
    shares = {
        True: 1 - _EFFICIENCY_WEIGHT - _OPTIONAL_WEIGHT * (False in counts),
        False: _OPTIONAL_WEIGHT,
    }
    for each in checks:
        each.weight = round(shares[each.required] / counts[each.required], 3)
    return [
        *checks,
        EfficiencyCheck(
            id="efficient", check="efficiency", weight=_EFFICIENCY_WEIGHT, required=False
        ),
        NoSideEffects(
            id="nothing_else", check="no_side_effects", ignore=_ignored(world, walk.steps)
        ),
    ]


def _ignored(world: Challenge, steps: list[Step]) -> list[str]:
    """Columns that take the agent's own words, and in format 1 those of generated keys."""
    seed = build_seed(world.seed_sql)
    params = {tool.name: tool.params for tool in world.tools}
    marked = [step.model_copy() for step in steps[:-1]]
    for step in marked:
        for at, _, _ in free_places(step.args, params[step.tool]):
            step.args = put(step.args, at, _MARKER)
    changes = seed.changes(Play(world, marked).data())
    cells = [
        (change, column, value)
        for change in changes
        for column, value in zip(change.columns, change.values, strict=True)
    ]
    ignored = [f"{c.table}.{column}" for c, column, value in cells if _MARKER in str(value).lower()]
    for table in seed.tables.values() if world.format == 1 else ():
        if not table.has_rowid_key or any(k.column in table.key for k in table.foreign_keys):
            continue
        last = max(
            (row[table.columns.index(table.key[0])] for row in seed.rows[table.name]), default=0
        )
        new = {v for c, k, v in cells if c[:2] == ("insert", table.name) and k in table.key}
        if len(new) > 1 and max(new) == last + len(new):
            ignored.append(f"{table.name}.{table.key[0]}")
            for change, column, value in cells:
                links = seed.tables[change.table.lower()].foreign_keys
                if value in new and any(k[:2] == (column, table.name) for k in links):
                    ignored.append(f"{change.table}.{column}")
    return list(dict.fromkeys(ignored))
