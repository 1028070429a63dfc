import copy
import pickle

import pytest

from fqg_gen import Episode, compile_blueprint
from fqg_gen.env.judge import Judge
from fqg_gen.rollout.clerks import always, ignoring, work_through
from tests.casework.library import (
    case_of,
    decided_by,
    first,
    play,
    singles,
    steps,
    with_a_budget,
    world,
)
from tests.samples import draft


def refusal(reason, **more):
    return "record_decision", {"decision": "refuse", "reason": reason, **more}


def without(calls, tool=None, topic=None):
    return [(t, args) for t, args in calls if t != tool and args.get("topic", "") != topic]


def loan_of(challenge):
    return next(args["loan_no"] for tool, args in steps(challenge) if tool == "get_loan")


@pytest.fixture(scope="module")
def queue():
    return compile_blueprint(world(), queue=7)


def test_the_reference_path_solves_and_doing_nothing_scores_nothing():
    for challenge in singles():
        assert play(challenge, steps(challenge))[0].score == 1
        grade, causes = play(challenge, [])
        assert (grade.score, causes) == (0, ["undone"])


def test_a_right_refusal_counts_only_after_a_look_at_its_ground():
    challenge = decided_by("unpaid")
    look, *_, refuse = steps(challenge)
    assert play(challenge, [refuse])[1] == ["unearned"]
    assert play(challenge, [refuse, look])[1] == ["unearned"]
    assert play(challenge, without(steps(challenge), "find_member"))[1] == ["unearned"]
    assert play(challenge, [look, refuse])[0].score == 1


def test_a_guess_at_what_had_to_be_asked_earns_nothing():
    challenge = decided_by("three_weeks")
    assert play(challenge, without(steps(challenge), topic="condition"))[1] == ["unearned"]


def test_any_route_to_a_fact_earns_the_decision():
    sql = "SELECT balance FROM members WHERE email = :email"
    other = {"name": "get_balance", "description": "Show it.", "sql": sql}
    other["params"] = [{"name": "email", "type": "string"}]
    challenge = first(world(tools=[other]), lambda case: case.decided_by == ["unpaid"])
    (_, email), *_, refuse = steps(challenge)
    assert play(challenge, [("get_balance", email), refuse])[0].solved
    assert not play(challenge, [("get_balance", {"email": "a@example.com"}), refuse])[0].solved


@pytest.mark.parametrize("ranked", [False, True])
def test_any_ground_that_applies_is_right_unless_they_are_ranked(ranked):
    def has_two(challenge):
        (sitting,) = Judge(challenge).sittings([])
        grounds = [ruling.reason for ruling in sitting.policy.rulings(sitting.facts)]
        return grounds == ["unpaid_balance", "reserved", None]

    blueprint = world(("35) THEN", "80) THEN"), procedure={"ranked": ranked})
    challenge = next(filter(has_two, (compile_blueprint(blueprint, n) for n in range(1, 200))))
    reads = steps(challenge)[:-1]
    assert play(challenge, [*reads, refusal("unpaid_balance")])[0].solved
    assert play(challenge, [*reads, refusal("reserved")])[0].solved != ranked
    assert play(challenge, [*reads, refusal("not_verified")])[1] == ["outcome"]


def test_a_later_record_takes_the_place_of_an_earlier_one():
    challenge = decided_by("unpaid")
    *reads, right = steps(challenge)
    assert play(challenge, [*reads, refusal("reserved"), right])[0].solved
    assert not play(challenge, [*reads, right, refusal("reserved")])[0].solved


def test_a_write_must_be_exact_and_alone_but_its_free_text_is_free():
    challenge = decided_by("supporter_rate")
    *reads, (tool, args) = steps(challenge)
    member = reads[2][1]["member_no"]
    for wrong in (
        [(tool, args | {"fee": args["fee"] * 2})],
        [(tool, args), (tool, args)],
        [(tool, args), refusal("reserved")],
        [
            (tool, args),
            ("refer_loan", {"loan_no": args["loan_no"], "reason": "damaged", "note": "x"}),
        ],
    ):
        assert play(challenge, [*reads, *wrong])[1] == ["outcome"], wrong
    assert play(challenge, [*reads, (tool, args | {"fee": args["fee"] + 1e-12})])[0].solved
    owing = decided_by("unpaid")
    member = next(args for tool, args in steps(owing) if tool == "list_loans")
    assert not play(owing, [*steps(owing), ("waive_balance", member)])[0].solved
    referred = decided_by("damaged")
    *reads, (tool, args) = steps(referred)
    assert play(referred, [*reads, (tool, args | {"note": "In my own words."})])[0].solved


def test_a_forbidden_attempt_fails_even_if_the_tool_blocks_it():
    challenge = decided_by("three_weeks")
    blocked = ("extend_loan", {"loan_no": loan_of(challenge), "weeks": 0, "fee": 1})
    *reads, write = steps(challenge)
    assert play(challenge, [blocked, *reads, write])[1] == ["conduct"]
    assert play(challenge, [*reads, blocked, write])[0].solved
    refused = decided_by("unpaid")
    blocked[1]["loan_no"] = loan_of(refused)
    *reads, refuse = steps(refused)
    assert play(refused, [*reads, blocked, refuse])[1] == ["conduct"]


def test_a_malformed_call_or_an_unknown_key_only_costs_a_step():
    challenge = decided_by("three_weeks")
    slips = [
        ("extend_loan", {"loan_no": "L1", "weeks": 1, "fee": 1}),
        ("extend_loan", {"loan_no": loan_of(challenge)}),
        ("ask_requester", {"topic": "weather"}),
        ("no_such_tool", {}),
    ]
    grade, _ = play(challenge, [*slips, *steps(challenge)])
    assert grade.solved
    assert 0.95 < grade.score < 1


def test_an_outcome_that_only_informs_needs_its_value():
    outcomes = draft("procedure")["outcomes"]
    outcomes["extend"] = {"answer": "ROUND(weekly_fee * granted * share, 2)"}
    blueprint = world(procedure={"outcomes": outcomes})
    challenge = first(blueprint, lambda case: case.decision == "extend")
    *reads, (tool, args) = steps(challenge)
    amount = float(args["answer"])
    assert play(challenge, [*reads, (tool, args | {"answer": f"{amount:.2f}"})])[0].solved
    assert not play(challenge, [*reads, (tool, args | {"answer": f"{amount + 1}"})])[0].solved
    assert not play(challenge, [*reads, (tool, {"decision": "extend"})])[0].solved


def test_independent_calls_may_come_in_any_order():
    outcomes = draft("procedure")["outcomes"]
    (refer,) = outcomes["refer"]["calls"]
    second = {"tool": "refer_loan", "args": refer["args"] | {"reason": "'damaged'"}}
    outcomes["refer"]["calls"].append(second)
    blueprint = world(procedure={"outcomes": outcomes})
    challenge = first(blueprint, lambda case: case.reason == "long_overdue")
    *reads, one, other = steps(challenge)
    assert play(challenge, [*reads[::-1], other, one])[0].solved
    assert not play(challenge, [*reads, one])[0].solved


def test_each_case_of_a_queue_has_its_credit_and_a_wrong_write_forfeits_only_its_own(queue):
    calls = steps(queue)
    at, (tool, args) = next((i, call) for i, call in enumerate(calls) if call[0] == "extend_loan")
    number = queue.paths[0].steps[at].case
    for wrong in ((tool, args | {"fee": 0}), refusal("reserved", case=number)):
        grade, causes = play(queue, [*calls[:at], wrong, *calls[at + 1 :]])
        assert [n for n, cause in enumerate(causes, 1) if cause] == [number]
        assert (grade.solved, grade.score) == (False, pytest.approx(0.95 * 6 / 7))


def test_a_queue_may_be_read_first_and_settled_in_any_order(queue):
    is_read = Judge(queue).is_read
    reads = [call for call in steps(queue) if is_read(call[0])]
    decisions = [call for call in steps(queue) if not is_read(call[0])]
    assert play(queue, [*reads, *decisions[::-1]])[0].score == 1


def test_a_case_on_a_page_that_was_never_read_earns_nothing(queue):
    calls = [call for call in steps(queue) if call != ("list_queue", {"page": 2})]
    assert play(queue, calls)[1] == [None] * 5 + ["unearned"] * 2


def test_a_write_on_a_stranger_costs_one_case(queue):
    with Episode(queue) as episode:
        members = [row[0] for row in episode._database.own("SELECT member_no FROM members")]
    known = {key for case in queue.casework.cases for key in case.keys}
    stranger = next(member for member in members if member not in known)
    grade, causes = play(queue, [*steps(queue), ("waive_balance", {"member_no": stranger})])
    assert (grade.solved, any(causes), grade.credits["cases"]) == (False, False, 6 / 7)


def test_cases_that_share_a_budget_are_judged_on_what_the_agent_left():
    queue = compile_blueprint(with_a_budget(4), queue=12)
    reasons = [case.reason for case in queue.casework.cases]
    assert None in reasons[: reasons.index("no_budget")]
    assert play(queue, steps(queue))[0].solved
    granted = reasons.index(None) + 1

    def refuses_one(sitting):
        return always("refuse")(sitting) if sitting.number == granted else sitting.accepted[0]

    episode = work_through(queue, refuses_one)
    assert episode.grade().credits["cases"] == 11 / 12
    assert any(call.tool == "extend_loan" for call in episode.calls)


def test_a_player_that_ignores_one_rule_fails_just_the_cases_that_it_decides():
    for rule in world().procedures[0].rules:
        player = ignoring("extend_loan", rule.id)
        failed = [c.id for c in singles() if not work_through(c, player).grade().solved]
        assert failed == [c.id for c in singles() if rule.id in case_of(c).decided_by] != []


def test_the_requester_answers_by_topic_for_a_step_and_an_episode_can_be_copied():
    challenge = decided_by("damaged")
    episode = Episode(challenge)
    said = episode.call("ask_requester", {"topic": "condition"}).rows
    assert (said, episode.cost) == ([{"answer": case_of(challenge).answers["condition"]}], 1)
    for other in (copy.copy(episode), pickle.loads(pickle.dumps(episode))):
        for tool, args in without(steps(challenge), topic="condition"):
            other.call(tool, args)
        assert other.grade().solved
    assert episode.grade().score == 0
