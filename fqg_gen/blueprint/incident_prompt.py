"""Words an incident's prompt, with figures computed from its data."""

from fqg_gen.blueprint.faults import fault, sql_at
from fqg_gen.blueprint.model import IncidentBlueprint
from fqg_gen.blueprint.slots import PLACEHOLDER, Slots, fill_text, records
from fqg_gen.challenge.problems import brief
from fqg_gen.env import lexer
from fqg_gen.env.database import Database, seed_image
from fqg_gen.env.mentions import numbers_in, stands_in


def write_prompt(blueprint: IncidentBlueprint, seed_sql: str) -> tuple[str, Slots]:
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
                f"WITH broken AS ({one_line(blueprint.broken_sql)}), "
                f"fixed AS ({one_line(blueprint.reference_sql)}) "
                f"SELECT * FROM ({one_line(blueprint.figures_sql)})"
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


def one_line(sql: str) -> str:
    """A query without its comments, which might give the fault away."""
    text, end = "", 0
    for token in lexer.tokens(sql):
        text += (" " if token.start > end else "") + token.text
        end = token.start + len(token.text)
    return text.strip("; ")
