"""Compiles one variant of an incident blueprint."""

from collections.abc import Iterator
from typing import Any, get_args

from fqg_gen.blueprint import side_paths
from fqg_gen.blueprint.dump import checked_seed
from fqg_gen.blueprint.faults import Rejected, fault, sql_at
from fqg_gen.blueprint.holdouts import query_check, weaknesses
from fqg_gen.blueprint.incident_data import vary
from fqg_gen.blueprint.incident_prompt import one_line, write_prompt
from fqg_gen.blueprint.model import Cause, IncidentBlueprint
from fqg_gen.blueprint.noise import ToolMix, add_noise
from fqg_gen.blueprint.on_call import (
    inspected,
    investigation,
    own_tables,
    recoveries,
    standard_tools,
    tables_in,
    temptations,
)
from fqg_gen.blueprint.slots import Slots
from fqg_gen.challenge.model import (
    CalledCheck,
    Challenge,
    DiagnosisCheck,
    EfficiencyCheck,
    Limits,
    Path,
    QueryCheck,
    ReasoningCheck,
    Scalar,
)
from fqg_gen.env.compare import same_rows
from fqg_gen.env.database import Database, seed_image
from fqg_gen.env.tables import build_seed
from fqg_gen.gates.verdict import Finding, Verdict
from fqg_gen.seeding import SeededRandom, digest

CHOICES = 8
# Its cases are draws of its data, of which there is no end.
_CASES = 50
_DROP_PERCENTS = (20, 20, 20, 15, 15, 15, 10, 10, 10, 10, 5, 5, 5, 5, 5, 0)
_OWN_TABLES = ("report_definitions", "change_log", "scheduler_runs")
_MAX_TABLES = 6


def count_cases(blueprint: IncidentBlueprint) -> int:
    return _CASES


def tool_counts(blueprint: IncidentBlueprint) -> tuple[int, ...]:
    """check_airflow is noise unless it holds a clue."""
    return (7,) if _clue_in_runs(blueprint) else (6, 7)


def gist(blueprint: IncidentBlueprint) -> tuple[str, list[tuple[str, str]]]:
    queries = (blueprint.broken_sql, blueprint.reference_sql)
    return blueprint.request, [(f"{blueprint.cause} ", sql) for sql in queries]


def _clue_in_runs(blueprint: IncidentBlueprint) -> bool:
    return any(entry.bearing == "clue" for entry in blueprint.scheduler_runs)


def compile_case(
    blueprint: IncidentBlueprint, header: dict[str, Any], case: int, mix: ToolMix, rng: SeededRandom
) -> tuple[Challenge, Verdict]:
    checked_seed(blueprint.seed_sql)
    for field in ("reference_sql", "broken_sql", "diff_sql"):
        if not getattr(blueprint, field).strip():
            raise fault(f"{field} is empty. Give a query.", (field,), "sql")
    for index, holdout in enumerate(blueprint.holdouts):
        with sql_at("holdouts", index):
            seed_image(blueprint.seed_sql, holdout)
    written = query_check(blueprint, blueprint.holdouts)
    findings = [*weaknesses(blueprint, blueprint.seed_sql, written), *_broken_promises(blueprint)]
    try:
        write_prompt(blueprint, blueprint.seed_sql)
    except Rejected as error:
        findings += error.findings
    if findings:
        raise Rejected(findings)
    seed_sql, check, (prompt, slots) = _variant(blueprint, rng)
    airflow_is_noise = not _clue_in_runs(blueprint) and bool(mix.noise_for(6))
    tools = standard_tools(blueprint)
    airflow = [tools.pop().model_copy(update={"role": "noise"})] if airflow_is_noise else []
    steps = investigation(blueprint, slots, not airflow_is_noise)
    wrong = [cause for cause in get_args(Cause) if cause != blueprint.cause]
    choices = [blueprint.cause, *rng.shuffled(wrong, "other causes")[: CHOICES - 1]]
    # Nobody can mend a query that they have not read.
    grounds: list[Scalar] = [one_line(blueprint.broken_sql)] if blueprint.format > 1 else []
    evidence = "check_airflow" if _clue_in_runs(blueprint) else "check_logs"
    challenge = Challenge(
        **header,
        prompt=prompt,
        seed_sql=seed_sql + own_tables(blueprint),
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
                choices=rng.shuffled(choices, "choices"),
                locations=blueprint.locations,
                rests_on=grounds,
            ),
            check.model_copy(update={"rests_on": grounds}),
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
            *side_paths.first_that(mixed, "recovery", recoveries(steps)),
            *side_paths.first_that(mixed, "instructive", temptations(blueprint, steps)),
        ]
        return mixed.model_copy(update={"paths": paths})

    return add_noise(
        challenge, blueprint.distractors, mix, rng, finish, always=airflow, writes=False
    )


def _variant(
    blueprint: IncidentBlueprint, rng: SeededRandom
) -> tuple[str, QueryCheck, tuple[str, Slots]]:
    """The first draw of the data that gives another result and is as telling as the original."""
    original = Database(seed_image(blueprint.seed_sql)).query(blueprint.reference_sql).rows
    reason = "The varied data gives the same result."
    for draw, percent in enumerate(_DROP_PERCENTS):
        seed_sql, holdouts = vary(blueprint, SeededRandom(digest(rng.seed, draw)), percent)
        check = query_check(blueprint, holdouts)
        if same_rows(Database(seed_image(seed_sql)).query(check.reference).rows, original):
            continue
        try:
            if weakness := next(weaknesses(blueprint, seed_sql, check), None):
                raise Rejected([weakness])
            return seed_sql, check, write_prompt(blueprint, seed_sql)
        except Rejected as error:
            reason = f"With the data varied: {error.findings[0].message}"
    raise fault(
        f"{reason} List in vary_columns the independent amounts that the report uses, and in "
        "vary_tables the tables whose rows it counts.",
        ("vary_columns",),
    )


def _broken_promises(blueprint: IncidentBlueprint) -> Iterator[Finding]:
    """Where the incident is not what its complexity promises, or does not fit the terms."""
    tables = tables_in(blueprint, blueprint.reference_sql)
    easy = blueprint.complexity == "easy"
    bearings = [entry.bearing for entry in (*blueprint.change_log, *blueprint.scheduler_runs)]
    seed = build_seed(blueprint.seed_sql)
    own = [name for name in _OWN_TABLES if name in (*seed.tables, *map(str.lower, seed.views))]
    rules = [
        (
            len(tables) == 2 if easy else len(tables) >= 3,
            f"reference_sql reads {len(tables)} tables. An easy incident's reads exactly two, and "
            "any other's three or more.",
            "reference_sql",
        ),
        (
            len(inspected(blueprint)) <= _MAX_TABLES,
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
