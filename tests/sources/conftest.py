from pathlib import Path

import pytest

from fqg_gen.blueprint.dump import checked_seed
from fqg_gen.env.database import Database
from fqg_gen.sources.sample import Source

DATA = Path(__file__).parent / "data"
PERSONAL = "Pass --mask (in a pack, `mask: true`) to replace what looks personal in"


class Sampled:
    """A sample whose seed has passed the gate `sql`."""

    def __init__(self, path, seed=0, **options):
        sample = Source(Path(path), **options).sample(seed)
        self.sql, self.notes = sample.seed_sql, sample.notes
        self.seed = checked_seed(self.sql)
        self.rows = Database(self.seed.image).own

    def column(self, sql):
        return [row[0] for row in self.rows(sql)]


@pytest.fixture
def dump():
    def sample(text, **options):
        Path("dump.sql").write_bytes(text if isinstance(text, bytes) else text.encode())
        return Sampled("dump.sql", **options)

    return sample
