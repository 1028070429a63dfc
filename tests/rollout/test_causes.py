"""Why a workflow or an incident failed, and what is made of that."""

import json
import shutil
from pathlib import Path

import pytest

from fqg_gen import load, load_pack
from fqg_gen.rollout.chat import Chat
from fqg_gen.rollout.trial import Trial
from tests.pack.conftest import build, write_blueprints, write_pack
from tests.players import calls_of, lines
from tests.samples import FREIGHT, REFUND, ROOT, SEEDS, changed, run

READS = calls_of(load(REFUND), load(REFUND).path("optimal"))[:3]
DONE = ("submit", {"answer": 84.5})


def refund(**args):
    return "issue_refund", {"payment_id": 88647, "amount": 84.5, "reason": "damaged"} | args


def failure(challenge, calls):
    chat = Chat(challenge)
    for tool, args in calls:
        chat.make(tool, args)
    [found] = Trial.of(chat, []).failures
    return found


@pytest.mark.parametrize(
    ("calls", "cause", "words"),
    [
        ([refund(payment_id=88213, amount=19.99), DONE], "wrong_row", "payment_id is 88213, not"),
        ([refund(amount=48.5), DONE], "wrong_amount", "amount is 48.5, not 84.5"),
        ([refund(reason="late"), DONE], "wrong_value", "'late', not 'damaged'"),
        ([DONE], "missing_write", "refunds: added payment_id=88647"),
        ([refund(), refund(), DONE], "extra_write", "does not call for refunds"),
        ([refund(), ("close_account", {"customer_id": 4107})], "noise_tool", "close_account"),
        (READS * 3, "limit", "its 12 steps"),
        ([refund()], "no_answer", "stopped calling tools after 4 calls"),
        ([refund(), ("submit", {"answer": []})], "no_answer", "gave no answer"),
        ([refund(), ("submit", {"answer": 85})], "wrong_amount", "85, not 84.5"),
        ([refund(), ("submit", {"answer": "soon"})], "unexplained", "no other row"),
        (
            [("get_payment", {"order_id": 70311}), refund(), ("submit", {"answer": 19.99})],
            "wrong_row",
            "the amount of another row of get_payment",
        ),
        (
            [("list_archived_orders", READS[1][1]), refund(), ("submit", {"answer": 61045})],
            "noise_tool",
            "came from the noise tool list_archived_orders",
        ),
    ],
)
def test_a_workflow(calls, cause, words):
    found = failure(load(REFUND), [*READS, *calls])
    assert (found.cause, words in found.detail) == (cause, True), found.detail


def test_both_sides_are_shown_and_useless_calls_are_told_apart():
    found = failure(load(REFUND), [("find_customer", {}), DONE])
    assert (found.cause, found.actual) == ("failed_calls", ["answer: 84.5"])
    assert found.expected[0] == "refunds: added payment_id=88647, amount=84.5, reason='damaged'"
    assert "1 call failed, the last with: find_customer" in found.detail
    guesses = [("get_payment", {"order_id": 123}), ("list_orders", {"customer_id": 9})]
    found = failure(load(REFUND), [READS[0], *guesses, DONE])
    assert (found.cause, "order_id 123" in found.detail) == ("made_up_key", True)
    assert failure(load(REFUND), [*READS, *guesses, DONE]).cause == "missing_write"


def test_a_right_answer_with_no_look_at_its_grounds():
    edits = ("format: 1", "format: 2"), ("expect: 84.5}", "expect: 84.5, rests_on: [70958]}")
    assert failure(changed(REFUND, *edits), [refund(), DONE]).cause == "not_read"


def test_an_incident():
    challenge = load(FREIGHT)
    *reads, (_, said) = calls_of(challenge, challenge.path("optimal"))
    for wrong, cause in (
        ({"location": "a.b"}, "wrong_diagnosis"),
        ({"sql": "SELECT 1"}, "wrong_fix"),
    ):
        assert failure(challenge, [*reads, ("submit", said | wrong)]).cause == cause


def test_eval_prints_the_groups_and_stores_each_cause():
    said = run("eval", REFUND, "--model", "noop", "--out", "out").stdout
    assert "1 of 1   100%   21% to 100%  left the work undone" in said
    assert lines("out/transcripts.jsonl")[0]["failures"][0]["cause"] == "undone"
    assert lines("out/challenges.jsonl")[0]["reference"][-1] == {"tool": "submit", "args": DONE[1]}


def evaluated(path, **models):
    for out, model in models.items():
        assert run("eval", path, "--model", model, "--out", out, "--unchecked").exit_code == 0


def test_diff_says_what_was_gained_and_lost_and_whether_by_chance():
    for number in range(8):
        challenge = load(REFUND)
        challenge.id = challenge.family = f"family{number}"
        challenge.save(f"set/{number}.yaml")
    evaluated("set", a="noop", b="optimal")
    said = run("diff", "a", "b").stdout
    assert "from 0.0% to 100.0%: 8 gained and 0 lost.\nThat is more than chance: p = 0.008" in said
    assert "left the work undone  8    0" in said
    assert "| family0 | 1 of 1 | 0 of 1 |" in run("diff", "b", "a", "--format", "markdown").stdout
    for number, other in enumerate(load_pack("set")):
        other.family = "one"
        other.save(f"set/{number}.yaml")
    evaluated("set", c="optimal", d="noop")
    assert "may be chance: p = 1.000 by a sign test, on 1 up" in run("diff", "d", "c").stdout
    assert "some that changed in between" in run("diff", "a", "c").stderr
    assert "set is no folder that `fqg-gen eval` wrote" in run("diff", "a", "set").stderr


def test_an_evaluation_of_the_first_release_is_compared_and_gains_its_causes_when_run_again():
    shutil.copytree(ROOT / "tests" / "frozen" / "format1", ".", dirs_exist_ok=True)
    evaluated("pack", better="optimal")
    assert "2 gained and 0 lost" in run("diff", "evaluation", "better").stdout
    assert "Run the same `fqg-gen eval` again" in run("new", "--focus", "evaluation").stderr
    evaluated("pack", evaluation="noop")
    assert json.loads(Path("evaluation/report.json").read_text())["failures"]["cause"]
    Path("better/transcripts.jsonl").write_text("{")
    assert "transcripts.jsonl:1 is damaged" in run("diff", "evaluation", "better").stderr


def test_a_focus_on_workflows_draws_only_unplayed_cases_of_families_for_training():
    write_pack({"blueprints": write_blueprints("one", "two", cases=5)}, eval_fraction=0.5)
    build()
    evaluated("pack", failed="noop", passed="optimal")
    [family] = load_pack("pack").split("train").families
    result = run("new", "--focus", "failed", "--count", 4)
    assert "Left out 2 failures in families that are held out" in result.stderr
    assert "no more fresh cases" in result.stderr
    assert load_pack("generated").ids == [f"{family}-s0-c{case}" for case in (3, 4, 5)]
    assert "failed nowhere" in run("new", "--focus", "passed").stderr
    assert "Drop --kind" in run("new", "--focus", "failed", "--kind", "incident").stderr
    assert "takes no scenario" in run("new", "--focus", "failed", "a refund").stderr
    assert "Give the folder that" in run("new", "--focus", SEEDS).stderr
