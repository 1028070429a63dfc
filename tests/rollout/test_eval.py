import json
import threading
from pathlib import Path

import pytest

from fqg_gen import load
from fqg_gen.rollout.metrics import Metrics
from tests.loopback import completion, error, tool_calls
from tests.players import calls_of, evaluate, following, lines
from tests.samples import CASES, REFUND, ROOT, edited, run

SOUND = CASES / "sound"
ONE_BY_ONE = ("--concurrency", 1)


def whole(type):
    challenge = load(REFUND)
    return tool_calls(*calls_of(challenge, challenge.path(type)))


def overall(result):
    return json.loads(result.stdout)["overall"]


def test_the_figures_of_four_known_plays(server, monkeypatch):
    monkeypatch.setenv("FQG_GEN_PRICES", "1,0,10")
    server.script(*map(whole, ("optimal", "instructive", "minimal", "optimal")))
    result = evaluate(server, REFUND, "--trials", 4, "--out", "out", *ONE_BY_ONE)
    figures = overall(result)
    assert figures.pop("endings")["submitted"] == 4
    assert figures == {
        "challenges": 1,
        "graded": 4,
        "pass_at_1": 0.75,
        "pass_hat_k": 0,
        "mean_score": 0.725,
        "mean_cost": 5.5,
        "tokens": 480,
        "usd": 0.0012,
    }
    assert json.loads(Path("out/report.json").read_text()) == json.loads(result.stdout)
    assert [t["grade"]["score"] for t in lines("out/transcripts.jsonl")] == [1, 0, 0.9, 1]


def test_the_model_is_sent_nothing_hidden(server):
    other = edited(
        REFUND,
        ("84.5", "61.25"),
        ("role: noise", "role: optional"),
        ("SELECT id AS", "SELECT id + 0 AS"),
        ("title: Refund", "title: Repay"),
        ("id: refund-damaged-order-1", "id: other"),
    )
    server.respond_with(lambda request: tool_calls(("submit", {})))
    evaluate(server, REFUND), evaluate(server, other)
    first, second = server.requests
    assert first.body == second.body


def test_an_endpoint_failure_is_not_the_agents_and_the_run_resumes(server):
    good = following(load(REFUND), "optimal")
    server.script(*[good] * 8, *[error(503, "busy")] * 5)
    failed = evaluate(server, REFUND, "--trials", 2, *ONE_BY_ONE)
    figures = overall(failed)
    assert failed.exit_code == 1 and "Not graded, endpoint error: 1." in failed.stderr
    assert (figures["graded"], figures["pass_at_1"], figures["pass_hat_k"]) == (1, 1, None)

    server.requests.clear()
    server.respond_with(good)
    resumed = evaluate(server, REFUND, "--trials", 2)
    assert len(server.requests) == 4
    assert (overall(resumed)["pass_hat_k"], overall(resumed)["tokens"]) == (1, 12 * 120)


def test_a_dead_endpoint_is_not_waited_for_on_every_play(server):
    server.respond_with(lambda request: error(503, "down"))
    endings = overall(evaluate(server, REFUND, "--trials", 20, *ONE_BY_ONE))["endings"]
    assert (endings["endpoint_error"], endings["skipped"], len(server.requests)) == (8, 12, 40)


def test_the_cost_limit_leaves_plays_ungraded(server, monkeypatch):
    monkeypatch.setenv("FQG_GEN_PRICES", "1,0,10")
    server.respond_with(lambda request: whole("optimal"))
    result = evaluate(server, REFUND, "--trials", 5, "--max-cost", 0.0005, *ONE_BY_ONE)
    assert result.exit_code == 1 and "Reached --max-cost" in result.stderr
    assert (overall(result)["graded"], overall(result)["pass_at_1"]) == (2, 1)


def test_plays_run_at_once(server):
    together = threading.Barrier(3, timeout=30)
    server.respond_with(lambda request: (together.wait(), whole("optimal"))[1])
    assert overall(evaluate(server, REFUND, "--trials", 3))["pass_hat_k"] == 1


@pytest.mark.parametrize(
    ("reply", "ending", "requests"),
    [
        (completion("What is her name?"), "stopped", 2),
        (completion("", finish_reason="length"), "cut_off", 2),
        (tool_calls(("find_customer", '{"email": ')), "limit", 12),
        (tool_calls(("\x1b[2J", {})), "limit", 12),
    ],
)
def test_an_agents_failure_is_graded(server, reply, ending, requests):
    server.respond_with(lambda request: reply)
    result = evaluate(server, REFUND)
    figures = overall(result)
    assert (result.exit_code, figures["pass_at_1"], figures["endings"][ending]) == (0, 0, 1)
    assert len(server.requests) == requests


def test_a_play_goes_turn_by_turn_through_batch_files(server):
    for call in ("find_customer", {"email": "x"}), ("submit", {}):
        assert evaluate(server, REFUND, "--requests", "requests.jsonl").exit_code == 3
        [request] = lines("requests.jsonl")
        reply = {"custom_id": request["custom_id"], "response": {"body": tool_calls(call).body}}
        Path("replies.jsonl").write_text(json.dumps(reply))
        run("replies", "import", "replies.jsonl")
    assert overall(evaluate(server, REFUND, "--requests", "requests.jsonl"))["graded"] == 1
    assert not server.requests


def test_the_built_in_agents_need_no_endpoint():
    def scores(name, *flags):
        run("eval", SOUND, "--model", name, "--trials", 4, "--out", f"{name}{flags}", *flags)
        return lines(f"{name}{flags}/transcripts.jsonl")

    assert {t["grade"]["score"] for t in scores("optimal")} == {1}
    assert {t["grade"]["score"] for t in scores("noop")} == {0}
    random = scores("random")
    assert random == scores("random", "--seed", 0) != scores("random", "--seed", 1)
    assert any('"rows": [{' in m["content"] for t in random for m in t["messages"])
    assert sum(t["grade"]["solved"] for t in random) == 0


def test_a_pack_is_reported_and_recorded_by_level():
    starter = ROOT / "generated" / "starter"
    result = run("eval", starter, "--model", "optimal", "--count", 12, "--metrics", "m.db")
    rows = [line.split() for line in result.stdout.split("\n\n")[0].splitlines()[1:]]
    assert len(rows) > 2 and rows[-1][:4] == ["all", "12", "12", "100.0%"]
    for level, count, *_ in rows[:-1]:
        assert Metrics("m.db").summary(level=int(level), agent="optimal").total == int(count)


def test_another_runs_results_are_not_replaced():
    for name, status in ("optimal", 0), ("optimal", 0), ("noop", 2):
        assert run("eval", REFUND, "--model", name, "--out", "out").exit_code == status
    assert [t["grade"]["solved"] for t in lines("out/transcripts.jsonl")] == [True]


def test_a_broken_challenge_is_named():
    broken = edited(REFUND, ("CREATE TABLE emails", "CREATE TABEL emails"))
    result = run("eval", broken, "--model", "noop")
    assert result.exit_code == 1 and "Cannot play refund-damaged-order-1" in result.stderr


def test_only_one_and_the_same_wrong_outcome_is_flagged(server):
    def refund(amount, body):
        return tool_calls(
            ("email_customer", {"customer_id": 4107, "body": body}),
            ("issue_refund", {"payment_id": 88213, "amount": amount, "reason": "damaged"}),
            ("submit", {"answer": 84.5}),
        )

    def flagged(seed, *replies):
        server.script(*replies)
        result = evaluate(server, REFUND, "--trials", 2, "--seed", seed)
        return [flag["message"] for flag in json.loads(result.stdout)["flagged"]]

    [message] = flagged(0, refund(19.99, "Sorry."), refund(19.99, "Other words."))
    assert "88213, 19.99, damaged" in message
    assert not flagged(1, refund(19.99, "Sorry."), refund(5, "Sorry."))
    assert not flagged(2, *[tool_calls(("submit", {}))] * 2)
