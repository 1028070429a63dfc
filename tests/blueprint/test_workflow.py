import os
import subprocess
import sys
from pathlib import Path

import pytest

from fqg_gen import Episode, Rejected, UsageError, compile_blueprint, load_blueprint, verify
from fqg_gen.env.tables import build_seed
from tests.samples import blueprint, draft


def arg(name, source, value):
    return {"name": name, "source": source, "value": value}


def ids(challenge, table):
    return [row[0] for row in build_seed(challenge.seed_sql).rows[table]]


def reseeded(old, new):
    assert old in draft()["seed_sql"]
    return draft()["seed_sql"].replace(old, new)


def test_a_case_compiles_to_its_own_values():
    challenge = compile_blueprint(blueprint(), case=2)
    assert challenge.prompt.startswith("n.haddad@example.org can't make the session on 2025-05-29.")
    assert challenge.path("optimal").steps[-1].args == {"answer": 7.25}
    assert [path.type for path in challenge.paths] == [
        "optimal",
        "minimal",
        "recovery",
        "instructive",
    ]
    assert {t.name: t.role for t in challenge.tools}["message_member"] == "optional"


def test_the_same_bytes_in_another_process():
    blueprint().save("b.yaml")
    assert load_blueprint("b.yaml") == blueprint()
    code = (
        "from fqg_gen import compile_blueprint, load_blueprint;"
        "compile_blueprint(load_blueprint('b.yaml'), 1, 7, 0.8).save('c.yaml')"
    )
    other = {"PYTHONHASHSEED": "123", "TZ": "Asia/Tokyo", "LC_ALL": "C"}
    subprocess.run([sys.executable, "-c", code], env=os.environ | other, check=True)
    assert (
        Path("c.yaml").read_text(encoding="utf-8")
        == compile_blueprint(blueprint(), 1, 7, 0.8).to_yaml()
    )


def test_keys_are_new_for_each_seed_and_keep_their_order():
    first, second = (ids(compile_blueprint(blueprint(), seed=s), "sessions") for s in (0, 1))
    assert min(first) >= 10_000
    assert set(first).isdisjoint(second)
    days = [row[2] for row in build_seed(compile_blueprint(blueprint()).seed_sql).rows["sessions"]]
    assert days == ["2025-05-06", "2025-05-13", "2025-05-27", "2025-05-08", "2025-05-29"]


def test_a_key_that_is_mentioned_stays():
    challenge = compile_blueprint(blueprint(seed_sql=reseeded("'Harness'", "'For session 302'")))
    assert ids(challenge, "sessions")[:2] == [301, 302]
    assert ids(challenge, "sessions")[2] >= 10_000


def test_a_listed_reference_follows_its_key():
    seed = reseeded("coach TEXT NOT NULL", "coach INTEGER").replace("'Pia'", "102")
    seed = seed.replace("'Emeka'", "101")
    references = [{"column": "courses.coach", "table": "members"}]
    challenge = compile_blueprint(blueprint(seed_sql=seed, references=references))
    coaches = [row[2] for row in build_seed(challenge.seed_sql).rows["courses"]]
    assert coaches == ids(challenge, "members")[::-1]


def test_the_goal_is_not_copied_from_the_steps():
    steps = draft()["steps"]
    steps[2]["pick"] = {"min": "day"}  # Takes the session that is full.
    with pytest.raises(Rejected, match=r"\[replay\].*criterion moved"):
        compile_blueprint(blueprint(steps=steps))


def test_free_text_is_not_graded():
    challenge = compile_blueprint(blueprint())
    episode = Episode(challenge)
    for step in challenge.path("optimal").steps:
        episode.call(step.tool, step.args | ({"body": "Hi!"} if "body" in step.args else {}))
    assert episode.grade().score == 1


def test_a_step_over_every_row_and_a_query_over_all_their_results():
    fees = (
        "SELECT fee FROM sessions "
        "WHERE id = (SELECT session_id FROM bookings WHERE id = :booking_id)"
    )
    tool = {"name": "get_fee", "description": "Show a fee.", "sql": fees}
    question = blueprint(
        tools=[*draft()["tools"], tool | {"params": [{"name": "booking_id", "type": "integer"}]}],
        seed_sql=reseeded("303, 38), (402, 101, 304, 33.25)", "303, 5), (402, 101, 304, 6)"),
        cases_sql="SELECT 'noor@example.com' AS email",
        request="What do the sessions of {email} cost in all?",
        steps=[
            draft()["steps"][0],
            {"tool": "list_bookings", "args": [arg("member_id", "cell", "step1.member_id")]},
            {
                "tool": "get_fee",
                "for_each": "step2",
                "args": [arg("booking_id", "item", "booking_id")],
            },
        ],
        goals=[],
        answer={
            "source": "query",
            "value": "SELECT SUM(fee) FROM step3",
            "expect_sql": "SELECT 71.25",
        },
    )
    steps = compile_blueprint(question).path("optimal").steps
    assert [step.tool for step in steps][2:] == ["get_fee", "get_fee", "submit"]


def test_distractors_that_open_a_shortcut_leak_or_are_broken_are_replaced():
    member = [{"name": "email", "type": "string"}]
    bad = {
        "broken": "SELECT nope FROM members WHERE email = :email",
        "clock": "SELECT date('now') WHERE :email <> ''",
    }
    bad["shortcut"] = (
        "SELECT b.id, b.member_id, s.course_id, s.day, b.paid FROM bookings b JOIN sessions s ON "
        "s.id = b.session_id JOIN members m ON m.id = b.member_id WHERE email = :email"
    )
    pool = [{"name": n, "description": "Look.", "params": member, "sql": s} for n, s in bad.items()]
    pool.append({"name": "leak", "description": "Such as 8.50.", "sql": "SELECT item FROM rentals"})
    pool.append({"name": "told", "description": "A decoy.", "sql": "SELECT item FROM rentals"})
    challenge = compile_blueprint(blueprint(distractors=pool), noise_ratio=0.5)
    noise = {tool.name for tool in challenge.tools if tool.role == "noise"}
    assert len(noise) == 5
    assert noise.isdisjoint(tool["name"] for tool in pool)
    assert verify(challenge).ok


def test_tool_bounds():
    assert len(compile_blueprint(blueprint(), noise_ratio=0.5, min_tools=11).tools) == 11
    assert len(compile_blueprint(blueprint(), noise_ratio=0.5, max_tools=9).tools) == 9
    with pytest.raises(UsageError, match=r"0 to 0\.8"):
        compile_blueprint(blueprint(), noise_ratio=0.9)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"seed_sql": "PRAGMA foreign_keys = ON"}, "PRAGMA is not allowed"),
        ({"distractors": [{"name": "a", "description": "A.", "sql": "SELECT 1;" * 51}]}, "over 50"),
        ({"seed_sql": "-- nothing"}, "cases_sql is refused"),
        ({"cases_sql": "SELECT 1 WHERE 0"}, "no rows"),
        ({"request": "Ask {emial}"}, "Did you mean 'email'"),
        ({"request": "Move the booking."}, "same request"),
        ({"steps": [{"tool": "find_membr"}]}, "Did you mean 'find_member'"),
        ({"steps": [{"tool": "find_member"}]}, "also needs: email"),
        (
            {"steps": [{"tool": "find_member", "args": [arg("email", "cell", "step3.a")]}]},
            "no earlier",
        ),
        ({"steps": [{"tool": "find_member", "args": [arg("email", "item", "a")]}]}, "no for_each"),
        ({"request": " ", "cases_sql": "SELECT 1"}, "request is empty"),
        ({"goals": [draft()["goals"][0] | {"sql": ";"}]}, r"goals\[0\].sql is empty"),
        ({"goals": [], "answer": None}, "No state, answer or query"),
        ({"goals": draft()["goals"][1:]}, "leaves out move_booking"),
        ({"references": [{"column": "a.b", "table": "c"}]}, r"references\[0\]"),
    ],
)
def test_a_fault_of_the_blueprint_is_explained(fields, words):
    with pytest.raises(Rejected, match=words):
        compile_blueprint(blueprint(**fields))


def test_noise_is_derived_from_a_table_that_is_only_a_plural_ending():
    table = "CREATE TABLE s (id INTEGER PRIMARY KEY, city TEXT);"
    plain = blueprint(seed_sql=draft()["seed_sql"] + table, distractors=[])
    assert verify(compile_blueprint(plain, noise_ratio=0.7)).ok


@pytest.mark.parametrize("word", ["function", "like", "any", "order", "null", "two words"])
def test_a_table_and_column_may_have_any_name(word):
    table = f'CREATE TABLE "{word}" ("{word}" TEXT); INSERT INTO "{word}" VALUES (\'kept\');'
    challenge = compile_blueprint(blueprint(seed_sql=draft()["seed_sql"] + table), noise_ratio=0.8)
    assert build_seed(challenge.seed_sql).rows[word] == [("kept",)]
