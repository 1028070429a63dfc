"""Checks that an incident's data tells a real fix from a near miss."""

from collections.abc import Iterator

from fqg_gen.blueprint.faults import sql_at
from fqg_gen.blueprint.model import IncidentBlueprint
from fqg_gen.challenge.model import QueryCheck
from fqg_gen.challenge.problems import brief
from fqg_gen.env.compare import same_results
from fqg_gen.env.database import Database, seed_image
from fqg_gen.env.fixes import expected_results, passes, results
from fqg_gen.env.guard import QUERY
from fqg_gen.gates.mutants import mutants
from fqg_gen.gates.sql import check_statement
from fqg_gen.gates.verdict import Finding

# Whether a fix rounds to cents, or when, is not what an incident is about.
TOLERANCE = 0.01


def query_check(blueprint: IncidentBlueprint, holdouts: list[str]) -> QueryCheck:
    return QueryCheck(
        id="fix",
        check="query",
        weight=0.5,
        tolerance=TOLERANCE,
        reference=blueprint.reference_sql.strip(),
        broken=blueprint.broken_sql.strip(),
        holdouts=holdouts,
    )


def weaknesses(blueprint: IncidentBlueprint, seed_sql: str, check: QueryCheck) -> Iterator[Finding]:
    database = Database(seed_image(seed_sql))
    for field in ("reference_sql", "broken_sql", "alternative_sql"):
        with sql_at(field):
            check_statement(getattr(blueprint, field), QUERY, database)
            results(getattr(blueprint, field), check, seed_sql)
    right = expected_results(check, seed_sql)

    def differs_today(sql: str, other: str) -> bool:
        ours, theirs = (database.query(query).rows for query in (sql, other))
        return not same_results([ours], [theirs], TOLERANCE)

    if not differs_today(check.broken, check.reference):
        message = "On the seed, broken_sql gives the right result. Add rows that show the fault."
        yield Finding("holdouts", message, ("broken_sql",))
    for index, rows in enumerate(results(blueprint.alternative_sql, check, seed_sql)):
        if not same_results([rows], [right[index]], TOLERANCE):
            message = (
                f"On {f'holdout {index}' if index else 'the seed'}, alternative_sql gives "
                f"{brief(rows, 400)}, and reference_sql gives {brief(right[index], 400)}. Two "
                "right fixes must agree: mend one, or remove data that the request leaves open."
            )
            yield Finding("holdouts", message, ("alternative_sql",))
            break
    for field in ("near_misses", "half_fixes"):
        for index, sql in enumerate(getattr(blueprint, field)):
            with sql_at(field, index):
                database.query(sql)
            if passes(sql, check, seed_sql):
                message = f"{field}[{index}] passes as a fix. Add a holdout on which it goes wrong."
                yield Finding("holdouts", message, (field, index))
            elif field == "half_fixes" and not (
                differs_today(sql, check.broken) and differs_today(sql, check.reference)
            ):
                message = f"On the seed, {field}[{index}] must differ from both broken and fixed."
                yield Finding(
                    "holdouts", f"{message} Let both places matter there.", (field, index)
                )
    for mutant in mutants(check.reference, database):
        if passes(mutant.sql, check, seed_sql):
            message = (
                f"A query that is reference_sql but {mutant.what} passes as a fix. Add rows to a "
                "holdout on which it goes wrong or, if that part can never matter, take it out of "
                "reference_sql."
            )
            yield Finding("holdouts", message, ("holdouts",))
