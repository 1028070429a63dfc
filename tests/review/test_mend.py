"""`mend` follows an edit of the data, and never makes a wrong challenge look right."""

import os
import re
import shutil
from pathlib import Path

import pytest

from fqg_gen import load, verify
from fqg_gen.blueprint.editing import rewrite
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.challenge.model import Step
from fqg_gen.challenge.reader import read_challenge
from tests.review.test_pull_request import git
from tests.samples import REFUND, ROOT, edited, run

PRICE = ("70958, 84.5)", "70958, 91.25)")


def mend(path, *options, status=0):
    before = Path(path).read_bytes()
    result = run("mend", path, *options)
    assert result.exit_code == status, result.output
    assert verify(load(path)).ok if status == 0 else Path(path).read_bytes() == before
    return " ".join(result.stdout.split())


def starter(pattern, *edits):
    return edited(next((ROOT / "generated" / "starter").glob(f"level*/{pattern}.yaml")), *edits)


def test_a_price_is_followed_from_git_and_nothing_else_is_touched(monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    for name in ("GIT_DIR", "GIT_INDEX_FILE"):
        monkeypatch.delenv(name, raising=False)
    comment = ("84.5, damaged]]", "84.5, damaged]]  # Zoë's own.")
    path = edited(REFUND, comment, PRICE)
    assert "Name a copy of that version with --before" in mend(path, status=1)
    git("init")
    for edits in ([comment], [comment, PRICE]):
        edited(REFUND, *edits)
        git("add .")
        git("-c user.name=a -c user.email=a@example.com commit -m step")
    wanted = path.read_bytes().replace(b"84.5", b"91.25").replace(b"\n", b"\r\n")
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert "The answer changed from 84.5 to 91.25" in mend(path)
    assert path.read_bytes() == wanted
    path.write_bytes(wanted.replace(b"70958, 91.25)", b"70958, 7.5)"))
    mend(path)
    assert path.read_bytes() == wanted.replace(b"91.25", b"7.5")


def test_every_path_follows_a_pick_to_another_row():
    path = edited(REFUND, ("2025-02-03", "2025-04-03"))
    mend(path, "--before", REFUND)
    assert [p.steps[-1].args["answer"] for p in load(path).paths] == [19.99, 19.99, 84.5]
    assert load(path).rubric[0].expect == [[88213, 19.99, "damaged"]]


def test_keys_in_checks_and_values_from_the_prompt_or_in_free_text_follow():
    own = [("FROM refunds", "FROM refunds WHERE payment_id = 88647"), ("your order.", "84.50.")]
    shutil.copy(edited(REFUND, *own), "old.yaml")
    email = [("Holt', 'mira.", "Holt', 'mia."), ("customer mira.", "customer mia.")]
    path = edited(REFUND, *own, *email, ("2025-02-03", "2025-04-03"))
    mend(path, "--before", "old.yaml")
    assert "WHERE payment_id = 88213" in path.read_text()
    assert "We have refunded 19.99." in path.read_text()
    assert "mira.holt" not in path.read_text()


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ([("Holt', 'mira.", "Holt', 'mia.")], "The prompt states 'mira.holt@example.com', which"),
        ([("2025-02-03", "2025-03-18")], "2 rows tie"),
        ([PRICE, ("id, :amount,", "id, :amount / 2,")], "the SQL of issue_refund was edited"),
        ([("{max: placed_on}", "{min: placed_on}")], "step 2 was edited"),
        ([("in full", "by half"), ("expect: 84.5", "expect: 42.25")], "both the prompt and that"),
        ([("70958, 84.5)", "70958 84.5)")], "[sql]"),
    ],
)
def test_what_only_a_person_can_settle_is_left_as_it_is(edits, words):
    assert words in mend(edited(REFUND, *edits), "--before", REFUND, status=1)


def test_a_value_is_not_guessed_from_cells_that_have_come_apart():
    total = (
        "AS order_id, placed_on FROM orders",
        "AS order_id, placed_on, 84.5 AS total FROM orders",
    )
    shutil.copy(edited(REFUND, total), "old.yaml")
    text = mend(edited(REFUND, total, PRICE), "--before", "old.yaml", status=1)
    assert "took answer from cells that agreed, and that now hold 84.5 and 91.25" in text


def test_a_blueprint_gives_the_earlier_version_and_says_when_the_task_is_gone():
    path = starter("approve-capped-*-c1", ("175.18),", "180.0),"))
    text = mend(path)
    assert "rests_on of the criterion right_answer changed" in text
    assert load(path).rubric[0].expect == [["approved", 540]]
    assert not re.search(r"525\.54|103\.65|175\.18", path.read_text())
    path = starter("approve-capped-*-c1", ("175.18),", "400.0),"))
    assert "no longer finds this case" in mend(path, status=1)


def test_an_incident_is_not_passed_until_its_prompt_has_the_new_figures():
    sale = ("'2025-03-11', 51.17)", "'2025-03-11', 52.17)")
    text = mend(starter("promoted-*-c1", sale), status=1)
    assert "states 347.01, which is now 350.01" in text
    assert "states 184.22, which is now 185.22" in text
    path = starter("promoted-*-c1", sale, ("347.01", "350.01"), ("184.22", "185.22"))
    assert "nothing to mend" in mend(path)


def test_a_case_gets_its_new_outcome_calls_and_twins_once_the_requester_agrees():
    own = ("'T3765062', 'sold_before'", "'T3765062', 'own'")
    comment = (
        "      - tool: refer_appeal\n        args:\n",
        "      - tool: refer_appeal\n        args:  # Mine.\n",
    )
    text = mend(starter("parking-*-c1", own), status=1)
    said = re.search("vehicle_possession in case 1 .* would now say '(.*)'", text)[1]
    old = re.search(r"(?s)The new owner had it.*?written\.", Path("edited.yaml").read_text())[0]
    path = starter("parking-*-c1", own, (old, said), comment)
    assert "from refer (vehicle_sold) to reduce" in mend(path)
    mended = load(path)
    assert mended.paths[0].steps[-2].args == {"ticket_no": "T3765062", "new_amount": 37}
    assert (mended.outcome, len(mended.casework.cases[0].twins) > 3) == ("reduce", True)
    assert "# Mine." in path.read_text()
    rule = ("covering_permits > 0", "covering_permits > 1")
    assert "not those of its world" in mend(starter("parking-*-c1", rule), status=1)


def test_comments_outlive_the_lines_that_are_written_anew():
    path = edited(
        REFUND,
        ("    note: Refunds the older order.", "    note: 'No #1.'  # One."),
        ("    score: 0.9\n", "    # Two.\n    score: 0.9\n"),
        ("[support, billing]", "[support,  # Three.\n  billing]"),
    )
    old, new = load(path), load(path)
    del new.paths[2]
    new.tags, new.outcome = ["other"], "added"
    new.paths[1].steps[:1] = [Step(tool="a"), Step(tool="b", args={"text": "two\nlines"})]
    rewrite(path, old, new, read_challenge)
    assert load(path) == new
    assert re.findall("#.*", path.read_text()) == ["# Three.", "# Two.", "# One."]
    path = edited(
        REFUND,
        ("expect: 84.5", "expect: *a"),
        (
            "damaged}}\n      - {tool: submit, args: {answer: 84.5",
            "damaged}}\n      - {tool: submit, args: {answer: &a 84.5",
        ),
    )
    new = load(path)
    new.rubric[1].expect = 1
    with pytest.raises(Rejected, match="cannot be edited safely"):
        rewrite(path, load(path), new, read_challenge)
