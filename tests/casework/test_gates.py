"""A challenge file is verified alone, so each guarantee must hold against an edit of that file."""

from pathlib import Path

import pytest

from fqg_gen import compile_blueprint, verify_file
from tests.casework.library import decided_by, world
from tests.samples import edited

FAULTS = [
    ("schema", "is not among the outcomes", ("otherwise: extend", "otherwise: grant")),
    ("sql", "no such column: owed", ("balance > max_balance", "owed > max_balance")),
    ("replay", "fails case 1: the right outcome is", ("max_balance: 15", "max_balance: 150")),
    (
        "replay",
        "nothing on the reference path",
        ("plan, balance FROM members", "plan FROM members"),
    ),
    ("deterministic", "reads the clock", ("julianday(:today)", "julianday('now') * 0 + 2461115.5")),
    ("interface", "No built-in tool offers 'reserved'", ("reserved, unpaid", "unpaid")),
    ("grounded", "find_member is given email", ("@example", "@elsewhere.example", 2)),
    ("earned", "could be guessed", ("SET balance = ", "SET balance = 99 + 0 * ")),
    ("rules", "Correct what the case states", ("decided_by: [unpaid]", "decided_by: [damaged]")),
    ("cued", "the rule unpaid stands neither", ("4. Refuse if the member owes", "4. Mind if")),
]


@pytest.fixture
def sound():
    decided_by("unpaid").save("sound.yaml")
    return Path("sound.yaml")


def objections(path):
    return [(finding.gate, finding.message) for finding in verify_file(path).findings]


@pytest.mark.parametrize(("gate", "words", "edit"), FAULTS, ids=[fault[1] for fault in FAULTS])
def test_each_gate_objects(sound, gate, words, edit):
    text = sound.read_text(encoding="utf-8")
    assert edit[0] in text
    sound.write_text(text.replace(*edit), encoding="utf-8")
    found = objections(sound)
    assert any(own == gate and words in message for own, message in found), found


def test_a_shortcut_that_leaves_the_same_data_is_found():
    decided_by("long_overdue").save("c.yaml")
    inert = (
        "INSERT INTO referrals (loan_no, reason, note) VALUES (:loan_no, :reason, :note)",
        "UPDATE loans SET waiting = 9 WHERE loan_no = :loan_no AND :reason <> :note",
    )
    same = (
        "INSERT INTO extensions (loan_no, weeks, fee) VALUES (:loan_no, :weeks, :fee)",
        "UPDATE loans SET waiting = 9 WHERE loan_no = :loan_no",
    )
    found = objections(edited(Path("c.yaml"), inert, same, ("(7 * :weeks)", "(0 * :weeks)")))
    assert any(gate == "shortcuts" and "leaves the same data" in text for gate, text in found)


def test_calls_whose_order_shows_in_the_data_are_found():
    refer = world().procedures[0].outcomes["refer"].calls[0].model_dump()
    other = refer | {"args": refer["args"] | {"reason": "'damaged'"}}
    outcomes = world().procedures[0].model_dump()["outcomes"] | {"refer": {"calls": [refer, other]}}
    twice = world(procedure={"outcomes": outcomes})
    made = (compile_blueprint(twice, case) for case in range(1, 20))
    next(c for c in made if c.casework.cases[0].reason == "long_overdue").save("c.yaml")
    last_wins = (
        "INSERT INTO referrals (loan_no,",
        "REPLACE INTO referrals (id, loan_no,",
    )
    found = objections(
        edited(Path("c.yaml"), last_wins, ("(:loan_no, :reason", "(1, :loan_no, :reason"))
    )
    assert any(gate == "equal" and "in another order" in text for gate, text in found), found


def test_a_document_that_nothing_points_to_is_found():
    challenge = compile_blueprint(world(), handbook="search")
    first = next(page for page in challenge.casework.documents if page.title == "Extending a loan")
    first.text = first.text.partition("The rules are in")[0]
    challenge.save("c.yaml")
    assert {gate for gate, _ in objections("c.yaml")} == {"cued"}
