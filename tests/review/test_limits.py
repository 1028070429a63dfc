"""Small files that would take unbounded memory or time are refused."""

import pytest

from fqg_gen import verify
from tests.samples import REFUND, changed

LONG_ROWS = (
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 390) "
    "SELECT hex(zeroblob(9900)) || i AS v FROM n"
)


def with_tool(sql):
    return ("tools:\n", f"tools:\n  - {{name: big, description: x, role: noise, sql: '{sql}'}}\n")


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        (
            [
                with_tool(LONG_ROWS),
                ("    steps:\n", "    steps:\n" + "      - {tool: big}\n" * 10),
                ("{max_steps: 12, budget: 12}", "{max_steps: 99, budget: 99, max_rows: 999}"),
            ],
            "more SQL work than the limit",
        ),
        (
            [with_tool("SELECT 1 FROM " + " JOIN ".join(f"orders o{i}" for i in range(40)))],
            "sqlglot cannot parse it",
        ),
    ],
    ids=["kept results", "joins"],
)
def test_runaway_work_is_a_finding(edits, words):
    assert words in verify(changed(REFUND, *edits)).findings[0].message
