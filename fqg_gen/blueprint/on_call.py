"""What every incident has: the on-call tools, their tables, and the plays that use them."""

from typing import Any

from fqg_gen.blueprint import side_paths
from fqg_gen.blueprint.dump import insert
from fqg_gen.blueprint.incident_prompt import one_line
from fqg_gen.blueprint.model import IncidentBlueprint
from fqg_gen.blueprint.slots import Slots
from fqg_gen.challenge.model import (
    Param,
    Step,
    Tool,
)
from fqg_gen.env.tables import build_seed
from fqg_gen.gates.knowledge import identifiers


def own_tables(blueprint: IncidentBlueprint) -> str:
    def entries(table: str, second: str) -> str:
        rows = sorted((e.at, e.source, e.message) for e in getattr(blueprint, table))
        columns = ("at", second, "message")
        declared = ", ".join(f"{column} TEXT NOT NULL" for column in columns)
        return f"CREATE TABLE {table} ({declared});\n{insert(table, columns, list(rows))}\n"

    report = (blueprint.report, one_line(blueprint.broken_sql))
    return (
        "CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);\n"
        f"{insert('report_definitions', ('name', 'definition'), [report])}\n"
        f"{entries('change_log', 'source')}{entries('scheduler_runs', 'job')}"
    )


def standard_tools(blueprint: IncidentBlueprint) -> list[Tool]:
    """The standard tools, with check_airflow last."""
    day = Param(type="string", description="As YYYY-MM-DD.")
    listed = ["list_tables"]
    return [
        Tool(name="list_tables", builtin=True, role="required", cost=0.5),
        Tool(name="inspect_schema", builtin=True, role="required", depends_on=listed),
        Tool(name="run_sql", builtin=True, role="required", cost=2, depends_on=listed),
        Tool(
            name="show_report",
            description="Show the query behind the report.",
            role="required",
            sql="SELECT name, definition FROM report_definitions",
        ),
        Tool(
            name="diff_report",
            description="Compare the report's figures for two days.",
            role="required",
            cost=1.5,
            params={"date_a": day, "date_b": day},
            sql=blueprint.diff_sql.strip(),
        ),
        Tool(
            name="check_logs",
            description="Read the pipeline's change log, newest first.",
            role="required",
            sql="SELECT at, source, message FROM change_log ORDER BY at DESC",
        ),
        Tool(
            name="check_airflow",
            description="Read the scheduler's run history, newest first.",
            role="required",
            sql="SELECT at, job, message FROM scheduler_runs ORDER BY at DESC",
        ),
    ]


def investigation(blueprint: IncidentBlueprint, slots: Slots, airflow: bool) -> list[Step]:
    def step(tool: str, reasoning: str, **args: Any) -> Step:
        return Step(tool=tool, args=args, reasoning=reasoning)

    days = {name: str(slots[name]) for name in ("date_a", "date_b")}
    return [
        step("show_report", "See how the report is calculated."),
        step("diff_report", "Confirm the symptom.", **days),
        step("check_logs", "Look for a change around that time."),
        *([step("check_airflow", "Look for an unusual run.")] if airflow else []),
        step("list_tables", "See what data there is."),
        *(
            step("inspect_schema", f"Learn the columns of {t}.", table=t)
            for t in inspected(blueprint)
        ),
        step("run_sql", "Test the suspicion on the data.", query=blueprint.probe_sql.strip()),
        step(
            "submit",
            "The data confirms the cause.",
            cause=blueprint.cause,
            location=blueprint.locations[0],
            sql=blueprint.alternative_sql.strip(),
        ),
    ]


def recoveries(steps: list[Step]) -> side_paths.Plays:
    table = next(step.args["table"] for step in steps if step.tool == "inspect_schema")
    at = [step.tool for step in steps].index("inspect_schema")
    star = Step(tool="run_sql", args={"query": f"SELECT * FROM {table}"}, reasoning="Look at rows.")
    yield "Asks for * before it knows the columns.", [*steps[:at], star, *steps[at:]]


def temptations(blueprint: IncidentBlueprint, steps: list[Step]) -> side_paths.Plays:
    fixes = [("Fixes only one of the two places.", sql) for sql in blueprint.half_fixes]
    fixes += [("Submits a fix that does not hold for all data.", s) for s in blueprint.near_misses]
    for note, sql in [*fixes, ("Leaves the query as it is.", blueprint.broken_sql)]:
        last = Step(tool="submit", args=steps[-1].args | {"sql": sql.strip()})
        yield note, [*side_paths.without_reasons(steps[:3]), last]


def tables_in(blueprint: IncidentBlueprint, *queries: str) -> list[str]:
    seed = build_seed(blueprint.seed_sql)
    stored = {name.lower(): name for name in (*seed.rows, *seed.views)}
    names = (name for sql in queries for name in identifiers(blueprint.seed_sql, sql))
    return list(dict.fromkeys(stored[name] for name in names if name in stored))


def inspected(blueprint: IncidentBlueprint) -> list[str]:
    seed = build_seed(blueprint.seed_sql)
    found = seed.find(blueprint.locations[0])
    tables = tables_in(blueprint, blueprint.alternative_sql, blueprint.probe_sql)
    return list(dict.fromkeys([*tables, *([found[0].name] if found else [])]))
