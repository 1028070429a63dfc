import json
import re
from collections import Counter
from pathlib import Path

import pytest

from fqg_gen import Episode, Rejected, UsageError, compile_blueprint, load, load_blueprint, verify
from fqg_gen.blueprint.casework.layout import laid_out
from fqg_gen.blueprint.casework.trial import examine
from fqg_gen.env import lexer
from fqg_gen.memory import forget
from fqg_gen.rollout.chat import Chat
from tests.casework.library import case_of, first, play, rules, singles, steps, world
from tests.samples import WORLDS, blueprint, draft, run

ENDLESS = "WITH RECURSIVE up(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM up)"
MANY_ROWS = "INSERT INTO extensions (loan_no, weeks, fee) SELECT loan_no, i, 1 FROM loans, series;"


def test_cases_are_balanced_over_outcomes_reasons_and_rules():
    cases = list(map(case_of, singles()))
    assert sorted(Counter(case.decision for case in cases).values()) == [16, 17, 17]
    for decision in ("refuse", "refer"):
        reasons = Counter(case.reason for case in cases if case.decision == decision).values()
        assert max(reasons) - min(reasons) <= 1
    deciding = Counter(id for case in cases for id in case.decided_by)
    assert min(deciding[rule["id"]] for rule in rules()) >= 4


def test_no_case_comes_again_and_any_can_be_made_alone():
    later = [compile_blueprint(world(), case) for case in (51, 52, 9001)]
    people = [case_of(challenge).n for challenge in (*singles(), *later)]
    assert len(set(people)) == len(people)
    forget()
    assert compile_blueprint(world(), 37).to_yaml() == singles()[36].to_yaml()


def test_all_that_an_agent_sees_but_the_opening_is_the_same_for_every_outcome():
    views = {json.dumps([chat.rules, chat.functions]) for chat in map(Chat, singles())}
    (view,) = views
    assert "Cost:" not in view
    assert "Nobody will answer" not in view
    assert "Refuse if the member owes more than 15 euros. [refuse: unpaid_balance]" in view


def test_a_seed_sets_the_parameters_in_both_the_sentences_and_the_sql():
    limits = set()
    for seed in (0, 5, 7):
        challenge = compile_blueprint(world(), seed=seed)
        limits.add(limit := challenge.casework.parameters["max_balance"])
        assert f"owes more than {limit} euros" in challenge.casework.handbook
    assert len(limits) > 1


def test_a_file_stands_alone_and_reads_back_whole():
    for challenge in (singles()[0], compile_blueprint(world(), queue=6, handbook="search")):
        challenge.save("c.yaml")
        assert load("c.yaml") == challenge
        assert verify(load("c.yaml")).ok
        Path("c.yaml").unlink()


def test_a_searched_handbook_leads_to_every_rule_and_dates_its_amendments():
    tenses = set()
    for seed in range(4):
        challenge = compile_blueprint(world(), seed=seed, handbook="search")
        work, episode = challenge.casework, Episode(challenge)
        assert "owes more than" not in episode.view()["handbook"]
        found = episode.call("search_handbook", {"query": "extending a loan"}).rows
        assert found[0]["title"] == "Extending a loan"
        assert any("Eastleigh" in row["title"] for row in found)
        ids, texts = [found[0]["id"]], []
        for id in ids:
            texts.append(episode.call("read_document", {"id": id}).rows[0]["text"])
            ids += re.findall(r"HB-\d+", texts[-1])
        versions = [
            (day[1] if (day := re.match(r"From ([\d-]+),", text)) else "", int(figure[1]))
            for text in texts
            if (figure := re.search(r"owes more than (\d+)", text))
        ]
        in_force = max(version for version in versions if version[0] <= "2026-03-16")
        assert in_force[1] == work.parameters["max_balance"]
        assert len({figure for _, figure in versions}) == len(versions)
        tenses |= {day > "2026-03-16" for day, _ in versions if day}
    assert tenses == {False, True}


def test_rows_that_sqlite_numbers_get_ids_of_their_own_with_their_children():
    history = (
        "INSERT INTO extensions (loan_no, weeks, fee) SELECT loan_no, 1, 5 FROM loans;"
        "INSERT INTO receipts SELECT id, loan_no FROM extensions;"
    )
    table = "CREATE TABLE receipts (extension INTEGER REFERENCES extensions, loan_no TEXT);"
    own = draft("world")
    longer = world(seed_sql=own["seed_sql"] + table, data_sql=own["data_sql"] + history)
    database = Episode(compile_blueprint(longer, queue=3))._database
    pairs = database.own(
        "SELECT e.loan_no, r.loan_no FROM extensions e JOIN receipts r ON extension = id"
    )
    assert len(pairs) > 8
    assert all(one == other for one, other in pairs)


@pytest.mark.parametrize("name", ["amount_paid", "debt_code"])
def test_a_deciding_value_has_a_twin_though_its_name_ends_like_a_key(name):
    spread = "roll('balance', -900, 900) / 100.0"
    renamed = world(
        ("pick('balance', -9.5, -0.5, 0, 0.5, 4, 18.2)", spread),
        ("max_balance", "most"),
        ("waive_balance", "waive"),
        ("unpaid_balance", "unpaid"),
        ("balance", name),
    )
    challenge = first(renamed, lambda case: case.decided_by == ["unpaid"])
    assert play(challenge, steps(challenge)[1:])[1] == ["unearned"]


def test_an_exception_for_a_row_of_the_same_day_must_be_looked_for():
    table = "CREATE TABLE closures (member_no TEXT NOT NULL REFERENCES members, day TEXT NOT NULL);"
    drawn = (
        "INSERT INTO closures SELECT member_no, CASE WHEN chance('shut', 15) THEN min(due_on) ELSE "
        "date(:today, roll('day', -300, -200) || ' days') END FROM loans GROUP BY member_no;"
    )
    fact = "(SELECT count(*) FROM closures x WHERE x.member_no = m.member_no AND day = due_on)"
    sql = "SELECT day FROM closures WHERE member_no = :member_no ORDER BY day"
    tool = {"name": "list_closures", "description": "List the days when their branch was shut."}
    tool |= {"params": draft("world")["tools"][1]["params"], "sql": sql}
    read = {"tool": "list_closures", "args": {"member_no": "member_no"}}
    excusing = world(
        ("r.damaged, r.voice", f"r.damaged, r.voice, due_on, {fact} AS shut"),
        ("days_late > grace_days", "days_late > grace_days AND NOT shut"),
        seed_sql=draft("world")["seed_sql"] + table,
        data_sql=draft("world")["data_sql"] + drawn,
        tools=[tool],
        procedure={"reads": [*draft("procedure")["reads"], read]},
    )
    challenge = first(excusing, lambda case: case.decided_by == ["long_overdue"])
    blind = [call for call in steps(challenge) if call[0] != "list_closures"]
    assert play(challenge, blind)[1] == ["unearned"]


def test_what_the_opening_alone_decides_needs_no_look():
    rule = {"id": "too_long", "text": "Refuse a request for 5 weeks.", "when": "weeks = 5"}
    rule |= {"decision": "refuse", "reason": "too_long"}
    challenge = first(world(procedure={"rules": rules(rule)}), lambda c: c.reason == "too_long")
    assert case_of(challenge).evident == ["too_long"]
    assert play(challenge, steps(challenge)[-1:])[0].solved


FAULTS = [
    ("rules", "The rule three_weeks of extend_loan decides 0 of 400", ("weeks > 3", "weeks > 9")),
    (
        "observable",
        "Add to `reads` a call that shows",
        ("weekly_fee, waiting FROM", "weekly_fee FROM"),
    ),
    ("observable", "Ask about condition", ("'condition'", "'postcode'")),
    ("observable", "in words that fit one record", ("the {item}", "the tool")),
    ("grounded", "find_member is given email", ("{email}", "{name}")),
    ("rules", "leaves the same data", ("(:loan_no, :weeks, :fee)", "(:loan_no, :weeks, 0 * :fee)")),
    ("schema", "which no sentence states", ("more than {max_balance}", "more than 20")),
    ("schema", "which the SQL does not use", ("balance > max_balance", "balance > 15")),
    ("sql", "no such column: days", ("days_late > grace_days", "days > grace_days")),
    ("sql", "reads the clock", ("julianday(:today)", "julianday('now')")),
    (
        "sql",
        "roll('weeks', 5, 1) has wrong arguments",
        ("roll('weeks', 1, 5)", "roll('weeks', 5, 1)"),
    ),
    ("sql", "gives 2 rows", ("WHERE r.n = :n", ", (SELECT 1 UNION SELECT 2) WHERE r.n = :n")),
    ("data", "do not go together", ("'L' || roll('loan' || item, 1000000, 9999999)", "item")),
    (
        "data",
        "all requesters share",
        ("INSERT INTO members", "UPDATE catalogue SET weekly_fee = 1; INSERT INTO members"),
    ),
    ("data", "finds a row for only", ("WHERE r.n = :n", "WHERE r.n = :n AND r.damaged")),
    ("data", "over 150 rows", ("roll('loans', 2, 4);", f"4; {MANY_ROWS}")),
    ("sql", "data_sql is refused", ("roll('loans', 2, 4)", f"({ENDLESS} SELECT MAX(i) FROM up)")),
    (
        "sql",
        "facts_sql",
        ("WHERE r.n = :n", f"WHERE r.n = :n AND ({ENDLESS} SELECT MAX(i) FROM up)"),
    ),
    ("sql", "rules is refused", ("weeks > 3", f"weeks > ({ENDLESS} SELECT MAX(i) FROM up)")),
]


@pytest.mark.parametrize(("gate", "words", "edit"), FAULTS, ids=[fault[1] for fault in FAULTS])
def test_a_fault_of_a_world_is_named(gate, words, edit):
    with pytest.raises(Rejected) as error:
        examine(world(edit))
    gates = {finding.gate for finding in error.value.findings if words in finding.message}
    assert gates & {gate, "replay" if gate == "observable" else gate}, error.value


def test_check_counts_what_each_rule_decides_and_the_share_of_each_outcome():
    world().save("w.yaml")
    text = run("check", "w.yaml").stdout
    assert re.search(r"\n  unpaid +40\n", text)
    assert re.search(r"\n  refer +16% +34%\n", text)
    assert "run `fqg-gen proofread`" in text
    [record] = json.loads(run("check", "w.yaml", "--json").stdout)
    assert record["census"][0]["rules"]["unpaid"] == 40


@pytest.mark.parametrize("share", [0.3, 0.6, 0.9])
def test_a_world_that_is_cut_off_is_rejected_with_a_line(share):
    text = world().to_yaml()
    Path("w.yaml").write_text(text[: int(share * len(text))], encoding="utf-8")
    result = run("check", "w.yaml")
    assert result.exit_code == 1
    assert re.match(r"w\.yaml:\d+: \[schema\]", result.stdout)
    assert "bug" not in result.stdout


def test_a_finding_points_at_the_line_of_its_rule():
    world(("weeks > 3", "weeks > 9")).save("w.yaml")
    line = int(run("check", "w.yaml").stdout.split(":")[1])
    assert "three_weeks" in Path("w.yaml").read_text(encoding="utf-8").splitlines()[line - 1]


def test_settings_that_a_kind_would_ignore_are_refused():
    with pytest.raises(UsageError, match="go with casework"):
        compile_blueprint(blueprint(), queue=2)
    with pytest.raises(UsageError, match="takes no noise ratio"):
        compile_blueprint(world(), noise_ratio=0.5)
    assert "1 to 200 cases" in run("new", "--kind", "casework", "--queue", 201).stderr


def test_laying_out_sql_changes_only_its_spaces():
    sql = f"SELECT 'a  long {'text ' * 30}', -- and a, comment\n {'x, ' * 60}y FROM t"
    wrapped = laid_out({"facts_sql": sql, "text": sql})
    assert wrapped["text"] == sql
    assert [t.text for t in lexer.tokens(wrapped["facts_sql"])] == [
        t.text for t in lexer.tokens(sql)
    ]
    assert max(map(len, wrapped["facts_sql"].splitlines()[1:])) <= 100


@pytest.mark.parametrize("path", WORLDS, ids=lambda path: path.stem)
def test_a_starter_world_is_proofread_as_it_stands(path):
    """`make check-starter` runs the gates on each, which is too slow for here."""
    shipped = load_blueprint(path)
    assert shipped.proofread == [shipped.stamp(procedure) for procedure in shipped.procedures]
