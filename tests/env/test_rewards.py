"""Right plays pass, wrong ones fail, and only work that was done is paid."""

import pytest

from fqg_gen import Episode, compile_blueprint, load, verify, verify_file
from fqg_gen.blueprint.faults import Rejected
from tests.samples import DEPOSIT, GRADING, REFUND, blueprint, changed, draft, edited

KEYS, SPELLING, VERSIONS, ROUNDING, RANKED = (
    GRADING / f"{name}.yaml"
    for name in (
        "generated-keys", "number-spelling", "text-as-number", "unstated-rounding", "ranked-list"
    )
)  # fmt: skip
NEWER = ("format: 1", "format: 2")
CUT = ("ROUND(100.0 * grown / sown, 2)", "CAST(100.0 * 100 * grown / sown AS INT) / 100.0")
HIGHEST = ("ranked from most sold to least sold", "highest sales first")
RESTS = ("expect: 84.5}", "expect: 84.5, rests_on: [84.5]}")


def play(challenge, *calls, **submitted):
    with Episode(challenge) as episode:
        for tool, args in (*calls, ("submit", submitted)):
            episode.call(tool, args)
    return episode.grade()


def calls_of(challenge):
    *calls, last = challenge.path("optimal").steps
    return [(step.tool, step.args) for step in calls], last.args


def objections(verdict):
    return " ".join(finding.message for finding in (*verdict.findings, *verdict.warnings))


def test_new_rows_may_come_in_any_order_but_must_be_the_right_ones():
    assert play(load(KEYS), ("add_two", {"one": 5733, "other": 5107})).score == 1
    assert play(load(KEYS), ("add_two", {"one": 5733, "other": 5901})).score == 0


@pytest.mark.parametrize(
    ("declared", "column", "value", "free"),
    [
        ("id TEXT PRIMARY KEY", "id", "'P-' || (SELECT COUNT(*) + 1 FROM picks)", True),
        ("id INTEGER PRIMARY KEY", "id", "(SELECT IFNULL(MAX(id), 1000) + 10 FROM picks)", True),
        ("line_no INTEGER", "line_no", "(SELECT COUNT(*) + 1 FROM picks)", True),
        ("discount REAL", "discount", "(SELECT COUNT(*) * 2.5 FROM picks)", False),
    ],
)
def test_a_number_that_the_tool_makes_up_is_generated_too(declared, column, value, free):
    insert = f'"INSERT INTO picks ({column}, part_id) VALUES ({value}, :NAME)"'
    inserts = [
        (f"'INSERT INTO picks (part_id) VALUES (:{name})'", insert.replace("NAME", name))
        for name in ("one", "other")
    ]
    challenge = changed(KEYS, ("picks (id INTEGER PRIMARY KEY", f"picks ({declared}"), *inserts)
    assert play(challenge, ("add_two", {"one": 5733, "other": 5107})).solved == free
    assert not play(challenge, *[("add_two", {"one": 5733, "other": 5107})] * 2).solved


def test_a_key_that_the_agent_chooses_is_its_own_to_get_right():
    challenge = changed(
        KEYS,
        ("(part_id) VALUES (:one)", "VALUES (:one + 1, 5107)"),
        ("(part_id) VALUES (:other)", "VALUES (:other + 1, 5733)"),
    )
    assert not play(challenge, ("add_two", {"one": 5733, "other": 5107})).solved


def test_a_new_row_must_still_belong_to_the_right_new_parent():
    challenge = changed(
        KEYS,
        ("INSERT INTO parts", "CREATE TABLE tags (pick_id INTEGER, label TEXT); INSERT INTO parts"),
        ("other: {type: integer}", "other: {type: integer}\n    tag: {type: integer}"),
        (
            "(:other)']",
            "(:other)', \"INSERT INTO tags SELECT id, 'urgent' FROM picks WHERE part_id = :tag\"]",
        ),
        ("other: 5733}", "other: 5733, tag: 5107}"),
    )
    swapped = {"one": 5733, "other": 5107}
    assert play(challenge, ("add_two", swapped | {"tag": 5107})).solved
    assert not play(challenge, ("add_two", swapped | {"tag": 5733})).solved


@pytest.mark.parametrize("written", ["65", "65.0"])
@pytest.mark.parametrize(("speed", "solved"), [(65, True), (65.0, True), (65.01, False)])
def test_a_number_is_the_same_however_it_is_spelt(written, speed, solved):
    challenge = changed(SPELLING, ("speed: 65}", f"speed: {written}}}"))
    assert play(challenge, ("limit_speed", {"van_id": 5107, "speed": speed})).solved == solved


@pytest.mark.parametrize(("answer", "solved"), [("3.10", True), ("3.1", False), (3.1, False)])
def test_a_code_that_looks_like_a_number_is_text(answer, solved):
    assert play(load(VERSIONS), answer=answer).solved == solved


@pytest.mark.parametrize("answer", [58.5, "58.5", "58.50"])
def test_an_amount_is_still_a_number(answer):
    assert play(load(ROUNDING), answer=answer).solved


@pytest.mark.parametrize(
    ("sample", "edits", "words"),
    [
        (ROUNDING, [], "how to round"),
        (ROUNDING, [CUT], "how to round"),
        (RANKED, [], "any order passes"),
        (RANKED, [HIGHEST], "any order passes"),
        (REFUND, [], "no call at all"),
        (REFUND, [RESTS, NEWER], "without making the writes"),
        (REFUND, [], "blank scores 1"),
    ],
)  # fmt: skip
def test_a_newer_objection_rejects_format_2_and_only_warns_of_format_1(sample, edits, words):
    if NEWER not in edits:
        older = verify_file(edited(sample, *edits))
        assert older.ok and words in objections(older)
    newer = verify_file(edited(sample, *{*edits, NEWER}))
    assert any(words in finding.message for finding in newer.findings)


def test_the_remedies_end_the_objections():
    rounded = [("grown?", "grown? Round to 0.01.")]
    rounded.append(("expect: 58.5}", "expect: 58.5, rests_on: [347, 203]}"))
    ranked = [("  expect: [", "  ordered: true\n  rests_on: [jam]\n  expect: [")]
    assert objections(verify_file(edited(ROUNDING, NEWER, *rounded))) == ""
    assert objections(verify_file(edited(RANKED, NEWER, *ranked))) == ""
    challenge, read = load("edited.yaml"), ("list_sales", {"shop": "Quay"})
    assert play(challenge, read, answer=["jam", "tea", "oats"]).solved
    assert not play(challenge, read, answer=["oats", "tea", "jam"]).solved


def test_a_newer_field_needs_the_newer_format():
    verdict = verify_file(edited(RANKED, ("  expect: [", "  ordered: true\n  expect: [")))
    assert not verdict.ok and "needs `format: 2`" in objections(verdict)
    with pytest.raises(Rejected, match="needs `format: 2`"):
        compile_blueprint(blueprint(vary={"dates": "weeks"}))


def test_format_1_keeps_its_grades():
    challenge = load(REFUND)
    assert 0 < play(challenge, answer=84.5).score < 1
    assert play(load(RANKED), answer=["oats", "tea", "jam"]).solved


def test_an_answer_pays_only_with_the_writes():
    challenge = compile_blueprint(blueprint(format=2))
    calls, answer = calls_of(challenge)
    assert play(challenge, *calls, **answer).score == 1
    assert play(challenge, **answer).score == play(challenge, *calls[:3], **answer).score == 0
    assert 0 < play(challenge, *calls, answer=1).score < 1


def test_an_answer_earns_nothing_until_its_grounds_were_seen():
    challenge = compile_blueprint(blueprint(format=2))
    calls, answer = calls_of(challenge)
    assert set(challenge.rubric[2].rests_on) == {46.5, 38}
    assert play(challenge, *calls[3:], **answer).credits["right_answer"] == 0
    assert play(challenge, *calls[::-1], **answer).solved


def test_a_value_that_a_call_only_echoes_was_not_seen():
    challenge = changed(
        VERSIONS,
        NEWER,
        ("SELECT code FROM sites WHERE name = :name", "SELECT :name AS code"),
        ("expect: '3.10'}", "expect: '3.10', rests_on: ['3.10']}"),
    )
    assert play(challenge, ("get_site", {"name": "3.10"}), answer="3.10").score == 0


def with_message(challenge, body):
    calls, answer = calls_of(challenge)
    return play(challenge, *calls[:-1], (calls[-1][0], calls[-1][1] | {"body": body}), **answer)


@pytest.mark.parametrize("blank", ["", "  \n", "\u200b", "..."])
def test_blank_text_earns_nothing(blank):
    challenge = compile_blueprint(blueprint(format=2))
    assert with_message(challenge, blank).credits["told"] == 0
    assert with_message(challenge, "移動しました").score == 1


def mentioning(sql):
    fields = draft()
    fields["goals"][1]["mentions_sql"] = sql
    text = "SELECT 'It costs ' || ROUND(step3.fee - step2.paid, 2) || ' more.' FROM step2, step3"
    fields["steps"][4]["args"][1] |= {"source": "query", "value": text}
    return compile_blueprint(blueprint(format=2, **fields))


@pytest.mark.parametrize(
    ("body", "credit"), [("Please bring £8.50.", 1), ("Moved.", 0), ("Bring 18.5.", 0)]
)
def test_a_message_must_mention_what_the_blueprint_names(body, credit):
    challenge = mentioning("SELECT body, :extra FROM messages")
    assert with_message(challenge, body).credits["told"] == credit


def test_a_value_to_mention_must_be_one_that_an_agent_can_find():
    fields = draft()
    fields["goals"][1]["mentions_sql"] = "SELECT body, 'Pia' FROM messages"
    fields["steps"][4]["args"][1]["value"] = "Pia expects you."
    with pytest.raises(Rejected, match="must mention 'Pia' in body"):
        compile_blueprint(blueprint(format=2, **fields))
    # A read that serves only the message is no needless one.
    course = {"name": "course_id", "source": "cell", "value": "step2.course_id"}
    look = {
        "tool": "get_course",
        "args": [course],
        "optional": True,
        "reasoning": "Find the coach.",
    }
    fields["steps"].insert(4, look)
    verdict = verify(compile_blueprint(blueprint(format=2, **fields)))
    assert [s.origin for s in verdict.sources if s.value == "Pia"] == ["coach of step 5"]


def test_a_demand_for_mentions_that_any_text_meets_is_rejected():
    with pytest.raises(Rejected, match="Any free text meets mentions_sql"):
        mentioning("SELECT body FROM messages")


@pytest.mark.parametrize(
    ("sql", "portable"),
    [
        ("concat(code, 'x')", False),
        ("(SELECT group_concat(name ORDER BY name) FROM sites)", False),
        ("printf('%.2f', 2.675)", False),
        ("date('2025-02-31')", False),
        ("date('2025-02-' || 31)", False),
        ("strftime('%F', '2025-02-03')", False),
        ("(0.1 + 0.2 / 3) || ''", False),
        ("printf('%.2f', ROUND(2.675, 2))", True),
        ("date('2025-01-31', '+1 day')", True),
        ("'concat(a)'", True),
        ("rank() OVER (ORDER BY name)", True),
    ],
)
def test_what_differs_between_versions_of_sqlite_is_rejected_on_each(sql, portable):
    rests = ("expect: '3.10'}", "expect: '3.10', rests_on: ['3.10']}")
    query = ("sql: SELECT code FROM", f"sql: |-\n    SELECT code, {sql} AS more FROM")
    assert verify(changed(VERSIONS, NEWER, rests, query)).ok == portable


def test_the_order_of_writes_that_only_takes_other_keys_is_no_fault():
    challenge = changed(DEPOSIT, ("charges.id, ", ""))
    calls, answer = calls_of(challenge)
    first, second = (at for at, call in enumerate(calls) if call[0] == "add_charge")
    calls[first], calls[second] = calls[second], calls[first]
    assert play(challenge, *calls, **answer).score == 1
