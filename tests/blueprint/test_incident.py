from functools import cache

import pytest

from fqg_gen import Episode, Rejected, compile_blueprint, load_blueprint
from fqg_gen.challenge.model import DiagnosisCheck, QueryCheck
from fqg_gen.env.database import Database, seed_image
from fqg_gen.env.lexer import literal
from tests.samples import STARTERS, blueprint, draft

INCIDENTS = [path for path in STARTERS if "\nkind: incident\n" in path.read_text(encoding="utf-8")]


@cache
def compiled(path):
    return compile_blueprint(load_blueprint(path), case=3, seed=11)


def rows(challenge, query="reference"):
    sql = getattr(challenge.criteria(QueryCheck)[0], query)
    return Database(seed_image(challenge.seed_sql)).query(sql).rows


def submitted(challenge, **args):
    episode = Episode(challenge)
    episode.call("show_report")
    episode.call("check_logs")
    assert episode.call("submit", args).error is None
    return episode.grade()


def test_the_starters_cover_every_cause():
    assert {load_blueprint(path).cause for path in INCIDENTS} >= {
        *("key_mismatch", "join_fanout", "timezone_shift", "duplicate_load"),
        *("null_handling", "unit_mismatch", "soft_delete", "stale_dimension"),
    }


@pytest.mark.parametrize("path", INCIDENTS, ids=lambda path: path.stem)
def test_only_real_work_earns_credit(path):
    challenge = compiled(path)
    fix, diagnosis = challenge.criteria(QueryCheck)[0], challenge.criteria(DiagnosisCheck)[0]
    assert Episode(challenge).grade().score == submitted(challenge).score == 0
    constants = "VALUES " + ", ".join(f"({', '.join(map(literal, r))})" for r in rows(challenge))
    for sql in (constants, fix.broken, "DELETE FROM change_log", "no idea"):
        assert submitted(challenge, sql=sql).score == 0
    stuffed = {"cause": " ".join(diagnosis.choices), "location": " ".join(diagnosis.locations * 2)}
    assert submitted(challenge, **stuffed).score == 0
    names = [f"c{i}" for i in range(len(rows(challenge)[0]))]
    other = (
        f"WITH t ({', '.join(names)}) AS ({fix.reference}) SELECT {', '.join(names[::-1])} FROM t"
    )
    right = {"cause": diagnosis.cause, "location": diagnosis.locations[-1].upper()}
    assert submitted(challenge, sql=other, **right).solved
    unseen = Episode(challenge)
    for tool, args in (("list_tables", {}), ("check_logs", {}), ("submit", right | {"sql": other})):
        assert unseen.call(tool, args).error is None
    assert unseen.grade().score == 0


def test_a_family_differs_in_data_figures_and_the_place_of_the_cause():
    family = [compile_blueprint(blueprint("incident"), case) for case in range(1, 9)]
    assert len({str(rows(challenge)) for challenge in family}) == 8
    assert len({c.rubric[0].choices.index("sign_error") for c in family}) >= 4
    for challenge in family:
        assert any(
            f"{town} at {total}," in challenge.prompt for town, total in rows(challenge, "broken")
        )
        assert challenge.prompt.endswith("exactly these columns: town, takings.")


def test_the_default_terms():
    challenge = compile_blueprint(blueprint("incident"))
    tools = {tool.name: tool for tool in challenge.tools}
    costs = {"list_tables": 0.5, "run_sql": 2, "diff_report": 1.5, "check_airflow": 1}
    assert {name: tools[name].cost for name in costs} == costs
    assert tools["inspect_schema"].depends_on == tools["run_sql"].depends_on == ["list_tables"]
    assert list(challenge.limits.model_dump().values()) == [15, 20, 2, 50]


def test_partial_credit_for_a_diagnosis():
    challenge = compile_blueprint(blueprint("incident"))
    assert submitted(challenge, cause="sign_error").credits["cause"] == 0.6
    assert (
        submitted(challenge, cause="soft_delete", location="payments.kind").credits["cause"] == 0.3
    )


def test_columns_must_line_up_in_every_row():
    challenge = compile_blueprint(blueprint("incident"))
    reference = challenge.criteria(QueryCheck)[0].reference
    crossed = (
        f"WITH t AS ({reference}) SELECT a.town, b.takings FROM "
        "(SELECT town, RANK() OVER (ORDER BY town) n FROM t) a JOIN "
        "(SELECT takings, RANK() OVER (ORDER BY town DESC) n FROM t) b USING (n)"
    )
    assert submitted(challenge, sql=crossed).credits["fix"] == 0


def test_holdouts_that_update_and_delete_and_data_that_is_thinned():
    holdouts = [
        *draft("incident")["holdouts"],
        "DELETE FROM repairs; DELETE FROM payments WHERE id = 14",
    ]
    holdouts.append(
        "INSERT INTO shops VALUES (9, 'Rye'); UPDATE payments SET shop_id = 9 WHERE id > 15"
    )
    varied = blueprint("incident", holdouts=holdouts, vary_columns=[], vary_tables=["payments"])
    challenge = compile_blueprint(varied, seed=2)
    assert Database(seed_image(challenge.seed_sql)).query("SELECT id FROM payments").rows != [
        (n,) for n in range(11, 18)
    ]
    assert "UPDATE payments SET shop_id = 9" in challenge.criteria(QueryCheck)[0].holdouts[-1]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"holdouts": draft("incident")["holdouts"][1:]}, "adds DISTINCT"),
        ({"holdouts": draft("incident")["holdouts"][1:]}, "hard-codes today's values of town"),
        ({"reference_sql": draft("incident")["reference_sql"].replace("GROUP", "WHERE p.day > '2020' GROUP")}, "drops the condition"),  # noqa: E501
        ({"near_misses": [draft("incident")["alternative_sql"]]}, r"near_misses\[0\] passes"),
        ({"alternative_sql": draft("incident")["broken_sql"]}, "must agree"),
        ({"broken_sql": draft("incident")["reference_sql"]}, "gives the right result"),
        ({"vary_columns": []}, "same result"),
        ({"request": "It shows 147.6 on {date_a} and {date_b}."}, "Use a slot"),
        ({"request": "A sign error on {date_a} and {date_b}?"}, "leak"),
        ({"complexity": "hard"}, "two places"),
        ({"complexity": "medium"}, "misleading"),
        ({"reference_sql": " "}, "reference_sql is empty"),
        ({"broken_sql": "\n"}, "broken_sql is empty"),
        ({"diff_sql": " "}, "diff_sql is empty"),
        ({"seed_sql": draft("incident")["seed_sql"] + "CREATE VIEW Change_Log AS SELECT 1;"}, "Rename yours"),  # noqa: E501
        ({"seed_sql": draft("incident")["seed_sql"] + "CREATE TABLE t (a, b AS (a) REFERENCES shops);", "vary_tables": ["shops"]}, "t.b is generated"),  # noqa: E501
    ],
)  # fmt: skip
def test_a_weak_blueprint_is_sent_back(fields, words):
    with pytest.raises(Rejected, match=words):
        compile_blueprint(blueprint("incident", **fields))
