"""Prints the planner's first requests for each database, so that they can be read and labelled.

Run from the repository's root: python -m benchmarks.database_requests
The labels of this output are in tests/planner/labelled-requests.tsv.
"""

from itertools import islice
from pathlib import Path

from benchmarks.database_tasks import SAMPLES
from fqg_gen.blueprint.noise import ToolMix
from fqg_gen.blueprint.planner.blueprints import Planner
from fqg_gen.challenge.model import Provenance
from fqg_gen.env.database import Database
from fqg_gen.env.tables import build_seed
from fqg_gen.seeding import SeededRandom
from fqg_gen.sources.sample import Source

SCHEMAS = sorted((Path(__file__).parent.parent / "tests" / "planner" / "schemas").iterdir())

if __name__ == "__main__":
    for path in [*SAMPLES, *SCHEMAS]:
        seed_sql = Source(path, schema_only=path in SCHEMAS).sample(0).seed_sql
        database = Database(build_seed(seed_sql).image)
        for complexity in ("easy", "medium", "hard"):
            planner = Planner(seed_sql, complexity, ToolMix(), "general", Provenance())
            for blueprint in islice(planner.survey(SeededRandom(f"a{complexity}")), 5):
                cases = database.query(blueprint.cases_sql)
                slots = dict(zip(cases.columns, cases.rows[0], strict=True))
                print(path.name, complexity, blueprint.request.format(**slots), sep="\t")
