import pytest

from fqg_gen import Rejected
from fqg_gen.blueprint.faults import sql_at
from fqg_gen.env.database import Database
from fqg_gen.env.tables import build_seed

ROWS = ", ".join(f"({n})" for n in range(2500))
SEED = f"CREATE TABLE t (a INTEGER); INSERT INTO t VALUES {ROWS};"
QUERY = "SELECT SUM((SELECT COUNT(*) FROM t u WHERE u.a = t.a)) FROM t"


def test_a_query_past_the_work_limit_is_told_of_the_index_that_mends_it():
    with pytest.raises(Rejected, match="add CREATE INDEX"), sql_at("cases_sql"):
        Database(build_seed(SEED).image).query(QUERY)
    indexed = build_seed(f"{SEED} CREATE INDEX by_a ON t (a);")
    assert Database(indexed.image).query(QUERY).rows == [(2500,)]
