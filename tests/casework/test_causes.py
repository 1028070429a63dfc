"""Why a case failed."""

import re

import pytest

from benchmarks.clerks import deciding, forgetful
from fqg_gen import compile_blueprint
from fqg_gen.rollout.chat import Chat
from fqg_gen.rollout.evaluation import Evaluation, Task
from fqg_gen.rollout.failures import group_failures, interval
from fqg_gen.rollout.played import played
from fqg_gen.rollout.trial import Trial
from tests.casework.library import case_of, decided_by, singles, steps, world

PROCEDURE = world().procedures[0]


def failures(challenge, calls):
    chat = Chat(challenge)
    for tool, args in [*calls, ("submit", {})]:
        chat.make(tool, args)
    return Trial.of(chat, []).failures


def why(challenge, calls):
    [failure] = failures(challenge, calls)
    return failure.cause, *(rule.removeprefix("extend_loan.") for rule in failure.rules)


def granting(challenge):
    return deciding(lambda s: s.policy.conceivable(s.facts)[-1], challenge)[:-1]


def summary(agent, challenges, trials=1):
    tasks = [Task(c.id, 1, lambda c=c: c) for c in challenges]
    return group_failures(
        Evaluation(agent, trials).run(tasks), {c.id: played(c) for c in challenges}
    )


@pytest.mark.parametrize("rule", PROCEDURE.all_rules, ids=lambda rule: rule.id)
def test_the_rule_that_an_agent_forgets_is_the_first_cause_and_the_worst_rule(rule):
    found = summary(forgetful(PROCEDURE, rule), singles()[:30])
    [cause] = found["cause"]
    assert cause["name"] == ("ignored_rule" if rule in PROCEDURE.rules else "forbidden")
    assert cause["rule"] == found["rule"][0]["rule"] == f"extend_loan.{rule.id}"
    assert (cause["of"], found["rule"][0]["rate"]) == (30, 1)
    assert found["family"][0]["failed"] == cause["failed"] == found["rule"][0]["failed"]
    kept = {f"extend_loan.{other.id}" for other in PROCEDURE.conduct if other != rule}
    assert not kept & {row["rule"] for row in found["rule"]}


def test_more_trials_add_to_the_counts_and_do_not_narrow_an_interval():
    agent = forgetful(PROCEDURE, PROCEDURE.rules[1])
    once, thrice = (summary(agent, singles()[:10], trials)["cause"][0] for trials in (1, 3))
    assert (thrice["failed"], thrice["of"]) == (3 * once["failed"], 30)
    assert (thrice["low"], thrice["high"]) == (once["low"], once["high"])
    assert [interval(0.5, 10), interval(0, 20)] == [(0.2366, 0.7634), (0, 0.1611)]


def test_a_failure_has_both_sides_and_the_sentence_of_its_rule():
    challenge = decided_by("others_waiting")
    [failure] = failures(challenge, granting(challenge))
    assert "unless the member is on the trade plan" in failure.detail
    assert re.search(r"Here .*plan = '(basic|supporter)'", failure.detail)
    assert failure.expected[-1] == "record_decision(decision='refuse', reason='reserved')"
    assert [line[:12] for line in failure.actual] == ["extend_loan("]


def test_a_fact_that_was_not_asked_for_or_read_goes_before_the_rule():
    damaged, unpaid = decided_by("damaged"), decided_by("others_waiting")
    for calls in (granting(damaged), steps(damaged)):
        silent = [call for call in calls if call[1].get("topic") != "condition"]
        assert why(damaged, silent) == ("not_asked", "damaged")
    unread = [call for call in granting(unpaid) if call[0] != "get_loan"]
    assert why(unpaid, unread) == ("not_read", "others_waiting")
    assert why(unpaid, granting(unpaid)[-1:]) == ("not_read",)


def test_a_ground_that_does_not_hold_and_two_that_are_both_passed_over():
    refusal = ("record_decision", {"decision": "refuse", "reason": "unpaid_balance"})
    granted = decided_by("supporter_rate")
    assert why(granted, [*steps(granted)[:-1], refusal]) == ("misapplied_rule", "unpaid")
    both = next(c for c in singles() if case_of(c).reason and not case_of(c).decided_by)
    cause, *rules = why(both, granting(both))
    assert (cause, len(rules) > 1) == ("ignored_rule", True)


def test_slips_in_the_right_decision():
    challenge = decided_by("supporter_rate")
    *reads, (tool, args) = steps(challenge)
    [failure] = failures(challenge, [*reads, (tool, args | {"fee": 999})])
    assert (failure.cause, failure.detail) == (
        "wrong_amount",
        f"In extend_loan, fee is 999, not {args['fee']}.",
    )
    refer = ("refer_loan", {"loan_no": args["loan_no"], "reason": "damaged", "note": "See."})
    assert why(challenge, [*reads, (tool, args), refer]) == ("extra_write",)
    assert why(challenge, [*reads, ("record_decision", {"decision": "refuse"})]) == ("unexplained",)
    assert why(challenge, reads) == ("undone",)
    assert why(challenge, reads[:1] * challenge.limits.max_steps) == ("limit",)


def test_a_blocked_write_is_forbidden_where_the_request_must_be_refused():
    challenge = decided_by("unpaid")
    tool, args = granting(challenge)[-1]
    *reads, refusal = steps(challenge)
    assert why(challenge, [*reads, (tool, args | {"weeks": 0}), refusal]) == ("forbidden", "unpaid")


def test_a_claim_that_no_single_rule_accounts_for():
    plan = world(procedure={"claims": {"weekly_fee": "weekly_fee + 7"}})
    challenge = next(
        c for c in (compile_blueprint(plan, case) for case in (1, 2, 3)) if c.outcome == "extend"
    )
    calls = deciding(
        lambda s: s.policy.ruling(s.facts | {"weekly_fee": s.facts["weekly_fee"] + 7}), challenge
    )
    assert why(challenge, calls[:-1]) == ("believed",)


def test_each_failed_case_of_a_queue_has_its_own_cause():
    queue = compile_blueprint(world(), queue=3)
    calls = [(s.tool, s.args) for s in queue.paths[0].steps[:-1] if s.case != 2]
    assert [(f.case, f.cause) for f in failures(queue, calls)] == [(2, "undone")]
    assert failures(queue, steps(queue)) == []
