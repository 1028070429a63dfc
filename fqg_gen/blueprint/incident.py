"""Compiles one variant of an incident blueprint."""

from collections.abc import Iterator
from typing import Any, get_args

from fqg_gen.blueprint import detours
from fqg_gen.blueprint.dice import Dice, digest
from fqg_gen.blueprint.dump import checked_seed, insert
from fqg_gen.blueprint.faults import Rejected, fault, sql_at
from fqg_gen.blueprint.holdouts import query_check, weaknesses
from fqg_gen.blueprint.model import Cause, IncidentBlueprint
from fqg_gen.blueprint.noise import ToolMix, add_noise
from fqg_gen.blueprint.slots import PLACEHOLDER, Slots, fill_text, records
from fqg_gen.blueprint.vary import vary
from fqg_gen.challenge.model import (
    CalledCheck,
    Challenge,
    DiagnosisCheck,
    EfficiencyCheck,
    Limits,
    Param,
    Path,
    QueryCheck,
    ReasoningCheck,
    Step,
    Tool,
)
from fqg_gen.challenge.problems import brief
from fqg_gen.env import lexer
from fqg_gen.env.compare import same_rows
from fqg_gen.env.database import Database, seed_image
from fqg_gen.env.tables import build_seed
from fqg_gen.gates.knowledge import identifiers
from fqg_gen.gates.text import numbers_in, stands_in
from fqg_gen.gates.verdict import Finding, Verdict

CHOICES = 8
_DROP_PERCENTS = (20, 20, 20, 15, 15, 15, 10, 10, 10, 10, 5, 5, 5, 5, 5, 0)
_OWN_TABLES = ("report_definitions", "change_log", "scheduler_runs")
_MAX_TABLES = 6


def needed_counts(blueprint: IncidentBlueprint | None) -> tuple[int, ...]:
    """How many tools the path may use: check_airflow is noise unless it holds a clue."""
    return (7,) if blueprint and _clue_in_runs(blueprint) else (6, 7)


def _clue_in_runs(blueprint: IncidentBlueprint) -> bool:
    return any(entry.bearing == "clue" for entry in blueprint.scheduler_runs)


def compile_incident(
    blueprint: IncidentBlueprint, header: dict[str, Any], mix: ToolMix, dice: Dice
) -> tuple[Challenge, Verdict]:
    checked_seed(blueprint.seed_sql)
    for index, holdout in enumerate(blueprint.holdouts):
        with sql_at("holdouts", index):
            seed_image(blueprint.seed_sql, holdout)
    written = query_check(blueprint, blueprint.holdouts)
    findings = [*weaknesses(blueprint, blueprint.seed_sql, written), *_misfits(blueprint)]
    try:
        _prompt(blueprint, blueprint.seed_sql)
    except Rejected as error:
        findings += error.findings
    if findings:
        raise Rejected(findings)
    seed_sql, check, (prompt, slots) = _variant(blueprint, dice)
    airflow_is_noise = not _clue_in_runs(blueprint) and bool(mix.noise_for(6))
    tools = _tools(blueprint)
    airflow = [tools.pop().model_copy(update={"role": "noise"})] if airflow_is_noise else []
    steps = _investigation(blueprint, slots, not airflow_is_noise)
    wrong = [cause for cause in get_args(Cause) if cause != blueprint.cause]
    choices = [blueprint.cause, *dice.shuffled(wrong, "other causes")[: CHOICES - 1]]
    evidence = "check_airflow" if _clue_in_runs(blueprint) else "check_logs"
    challenge = Challenge(
        **header,
        prompt=prompt,
        seed_sql=seed_sql + _own_tables(blueprint),
        tools=tools,
        noise_ratio=0,
        limits=Limits(max_steps=15, budget=20, min_steps=2),
        paths=[Path(type="optimal", score=1, steps=steps)],
        rubric=[
            DiagnosisCheck(
                id="cause",
                check="diagnosis",
                weight=0.3,
                cause=blueprint.cause,
                choices=dice.shuffled(choices, "choices"),
                locations=blueprint.locations,
            ),
            check,
            EfficiencyCheck(id="efficient", check="efficiency", weight=0.1, required=False),
            CalledCheck(
                id="evidence", check="called", weight=0.05, required=False, tools=[evidence]
            ),
            ReasoningCheck(id="explained", check="reasoning", weight=0.05, required=False),
        ],
    )

    def finish(mixed: Challenge) -> Challenge:
        paths = [
            *mixed.paths,
            *detours.first_that(mixed, "recovery", _recoveries(steps)),
            *detours.first_that(mixed, "instructive", _temptations(blueprint, steps)),
        ]
        return mixed.model_copy(update={"paths": paths})

    return add_noise(
        challenge, blueprint.distractors, mix, dice, finish, always=airflow, writes=False
    )


def _variant(blueprint: IncidentBlueprint, dice: Dice) -> tuple[str, QueryCheck, tuple[str, Slots]]:
    """The first draw of the data that gives another result and is as telling as the original."""
    original = Database(seed_image(blueprint.seed_sql)).query(blueprint.reference_sql).rows
    reason = "The varied data gives the same result."
    for draw, percent in enumerate(_DROP_PERCENTS):
        seed_sql, holdouts = vary(blueprint, Dice(digest(dice.seed, draw)), percent)
        check = query_check(blueprint, holdouts)
        if same_rows(Database(seed_image(seed_sql)).query(check.reference).rows, original):
            continue
        try:
            if weakness := next(weaknesses(blueprint, seed_sql, check), None):
                raise Rejected([weakness])
            return seed_sql, check, _prompt(blueprint, seed_sql)
        except Rejected as error:
            reason = f"With the data varied: {error.findings[0].message}"
    raise fault(
        f"{reason} List in vary_columns the independent amounts that the report uses, and in "
        "vary_tables the tables whose rows it counts.",
        ("vary_columns",),
    )


def _tables_in(blueprint: IncidentBlueprint, *queries: str) -> list[str]:
    seed = build_seed(blueprint.seed_sql)
    stored = {name.lower(): name for name in (*seed.rows, *seed.views)}
    names = (name for sql in queries for name in identifiers(blueprint.seed_sql, sql))
    return list(dict.fromkeys(stored[name] for name in names if name in stored))


def _inspected(blueprint: IncidentBlueprint) -> list[str]:
    seed = build_seed(blueprint.seed_sql)
    found = seed.find(blueprint.locations[0])
    tables = _tables_in(blueprint, blueprint.alternative_sql, blueprint.probe_sql)
    return list(dict.fromkeys([*tables, *([found[0].name] if found else [])]))


def _misfits(blueprint: IncidentBlueprint) -> Iterator[Finding]:
    """Where the incident is not what its complexity promises, or does not fit the terms."""
    tables = _tables_in(blueprint, blueprint.reference_sql)
    easy = blueprint.complexity == "easy"
    bearings = [entry.bearing for entry in (*blueprint.change_log, *blueprint.scheduler_runs)]
    own = [name for name in _OWN_TABLES if name in build_seed(blueprint.seed_sql).tables]
    rules = [
        (
            len(tables) == 2 if easy else len(tables) >= 3,
            f"reference_sql reads {len(tables)} tables. An easy incident's reads exactly two, and "
            "any other's three or more.",
            "reference_sql",
        ),
        (
            len(_inspected(blueprint)) <= _MAX_TABLES,
            f"The fix and the probe may read at most {_MAX_TABLES} tables between them.",
            "probe_sql",
        ),
        ("clue" in bearings, "No log entry or run has the bearing 'clue'. Add one.", "change_log"),
        ("none" in bearings, "No log entry or run is irrelevant. Add some.", "change_log"),
        (easy or "lead" in bearings, "No entry is a misleading 'lead'. Add one.", "change_log"),
        (
            blueprint.complexity != "hard" or len(set(blueprint.half_fixes)) >= 2,
            "A hard incident needs a fix in two places. Give both half_fixes.",
            "half_fixes",
        ),
        (not own, f"The compiler adds the table {', '.join(own)}. Rename yours.", "seed_sql"),
    ]
    yield from (Finding("blueprint", text, (field,)) for holds, text, field in rules if not holds)


def _prompt(blueprint: IncidentBlueprint, seed_sql: str) -> tuple[str, Slots]:
    database = Database(seed_image(seed_sql))
    fixed, broken = (database.query(q) for q in (blueprint.reference_sql, blueprint.broken_sql))
    if fixed.columns != broken.columns or not all(map(str.isidentifier, fixed.columns)):
        raise fault(
            f"broken_sql returns {brief(broken.columns)} and reference_sql {brief(fixed.columns)}. "
            "Give both the same columns, each named with AS.",
            ("reference_sql",),
        )
    typed = numbers_in(PLACEHOLDER.sub(" ", blueprint.request))
    for cell in (cell for row in (*fixed.rows, *broken.rows) for cell in row):
        if cell in typed and cell > 31 and not 1900 < cell < 2100 and cell not in (100, 1000):
            message = f"The request quotes {cell}, which changes with the data. Use a slot."
            raise fault(message, ("request",))
    with sql_at("figures_sql"):
        rows = records(
            database.query(
                f"WITH broken AS ({_one_line(blueprint.broken_sql)}), "
                f"fixed AS ({_one_line(blueprint.reference_sql)}) "
                f"SELECT * FROM ({_one_line(blueprint.figures_sql)})"
            )
        )
    if len(rows) != 1:
        raise fault(f"figures_sql returns {len(rows)} rows. It must return one.", ("figures_sql",))
    request = fill_text(blueprint.request, rows[0], ("request",)).strip()
    if not all(stands_in(rows[0].get(name, "\0"), request) for name in ("date_a", "date_b")):
        message = "figures_sql must give date_a and date_b, and the request must mention both."
        raise fault(message, ("request",))
    return (
        f"{request}\n\nSubmit the cause, one column at its root, and a corrected query that stays "
        f"right as new data arrives. It must return exactly these columns: "
        f"{', '.join(fixed.columns)}."
    ), rows[0]


def _one_line(sql: str) -> str:
    """A query without its comments, which might give the fault away."""
    text, end = "", 0
    for token in lexer.tokens(sql):
        text += (" " if token.start > end else "") + token.text
        end = token.start + len(token.text)
    return text.strip("; ")


def _own_tables(blueprint: IncidentBlueprint) -> str:
    def entries(table: str, second: str) -> str:
        rows = sorted((e.at, e.source, e.message) for e in getattr(blueprint, table))
        columns = ("at", second, "message")
        declared = ", ".join(f"{column} TEXT NOT NULL" for column in columns)
        return f"CREATE TABLE {table} ({declared});\n{insert(table, columns, list(rows))}\n"

    report = (blueprint.report, _one_line(blueprint.broken_sql))
    return (
        "CREATE TABLE report_definitions (name TEXT PRIMARY KEY, definition TEXT NOT NULL);\n"
        f"{insert('report_definitions', ('name', 'definition'), [report])}\n"
        f"{entries('change_log', 'source')}{entries('scheduler_runs', 'job')}"
    )


def _tools(blueprint: IncidentBlueprint) -> list[Tool]:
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


def _investigation(blueprint: IncidentBlueprint, slots: Slots, airflow: bool) -> list[Step]:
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
            for t in _inspected(blueprint)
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


def _recoveries(steps: list[Step]) -> detours.Plays:
    table = next(step.args["table"] for step in steps if step.tool == "inspect_schema")
    at = [step.tool for step in steps].index("inspect_schema")
    star = Step(tool="run_sql", args={"query": f"SELECT * FROM {table}"}, reasoning="Look at rows.")
    yield "Asks for * before it knows the columns.", [*steps[:at], star, *steps[at:]]


def _temptations(blueprint: IncidentBlueprint, steps: list[Step]) -> detours.Plays:
    fixes = [("Fixes only one of the two places.", sql) for sql in blueprint.half_fixes]
    fixes += [("Submits a fix that does not hold for all data.", s) for s in blueprint.near_misses]
    for note, sql in [*fixes, ("Leaves the query as it is.", blueprint.broken_sql)]:
        last = Step(tool="submit", args=steps[-1].args | {"sql": sql.strip()})
        yield note, [*detours.without_reasons(steps[:3]), last]
