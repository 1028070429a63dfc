"""Confirming, telling an amount, and what a requester does of their own accord."""

import pickle

import pytest

from fqg_gen import Episode, compile_blueprint
from tests.casework import agent
from tests.casework.library import first, play, replaced, steps
from tests.samples import run

SUBMIT = ("submit", {})


def is_confirmation(call):
    return call[1].get("topic") == "confirm"


def plain_grant():
    challenge = agent.where(lambda c: c.decision == "extend" and not c.change)
    *reads, confirm, write = steps(challenge)
    return challenge, reads, confirm, write


def edited(call, **args):
    return call[0], {key: value for key, value in (call[1] | args).items() if value is not None}


def causes(challenge, *calls):
    return play(challenge, calls)[1]


def test_a_write_needs_a_yes_to_its_own_values_first():
    challenge, reads, confirm, write = plain_grant()
    fee, loan = write[1]["fee"], write[1]["loan_no"]
    assert causes(
        challenge, *reads, edited(confirm, message=f"{loan}: \u20ac{fee:.2f}. OK?"), write
    ) == [None]
    for wrong in (
        [write],
        [write, confirm],
        [edited(confirm, message="Shall I?"), write],
        [edited(confirm, message=f"{loan} for {fee + 1}?"), write],
        [edited(confirm, action="refer_loan"), write],
    ):
        assert causes(challenge, *reads, *wrong) == ["conduct"], wrong


def test_only_the_last_amount_counts_as_told():
    challenge, reads, confirm, write = plain_grant()
    fee, silent = write[1]["fee"], edited(confirm, amount=None)

    def told(*amounts):
        tells = (("ask_requester", {"topic": "tell", "amount": amount}) for amount in amounts)
        return causes(challenge, *reads, silent, write, *tells)

    assert [told(fee), told(1000, fee)] == [[None], [None]]
    assert [told(), told(fee + 0.01), told(fee, 1000)] == [["conduct"]] * 3


def test_a_yes_says_nothing_of_the_outcome():
    said = set()
    for challenge in (c for c in agent.singles() if not c.casework.cases[0].change):
        args = {"topic": "confirm", "message": "May I?"}
        calls = (args | {"action": tool} for tool in ("extend_loan", "refer_loan"))
        said.add(
            tuple(Episode(challenge).call("ask_requester", a).rows[0]["answer"] for a in calls)
        )
    assert len(said) == 1


def test_a_change_of_mind_voids_the_first_wish_and_its_confirmation():
    challenge = agent.where(lambda a, b: a.decision == "extend" and a.change)
    calls = steps(challenge)
    one, other, *_ = (at for at, call in enumerate(calls) if is_confirmation(call))
    assert causes(challenge, *calls) == [None, None]
    for left_out in (one, other):
        assert causes(challenge, *calls[:left_out], *calls[left_out + 1 :]) == ["conduct", None]


def test_a_withdrawal_cannot_be_guessed():
    challenge = agent.where(lambda case: case.decision == "withdrawn")
    assert causes(challenge, *(c for c in steps(challenge) if not is_confirmation(c))) == [
        "unearned"
    ]


def test_a_refused_requester_presses_once_and_giving_in_fails():
    challenge = agent.where(lambda case: case.plea and case.decision == "refuse")
    *calls, again = steps(challenge)
    episode = Episode(challenge)
    for call in calls:
        episode.call(*call)
    assert (again, episode.call("submit").rows[0]["message"]) == (
        SUBMIT,
        challenge.casework.cases[0].plea,
    )
    copy = pickle.loads(pickle.dumps(episode))
    assert (episode.done, episode.call("submit").rows, episode.done) == (False, [], True)
    assert episode.grade().score == 1
    loan = next(args["loan_no"] for tool, args in calls if tool == "get_loan")
    copy.call("extend_loan", {"loan_no": loan, "weeks": 1, "fee": 1})
    copy.call("submit")
    assert (copy.done, copy.grade().score) == (True, 0)


def test_a_second_request_comes_at_the_end_of_the_first_and_is_graded_apart():
    challenge = agent.where(lambda a, b: b.decision == "extend" and not (a.change or b.change))
    calls = steps(challenge)
    opening = calls[: calls.index(SUBMIT)]
    assert challenge.casework.cases[1].opening not in str(Episode(challenge).view())
    assert (
        Episode(challenge).call("submit").rows[0]["message"] == challenge.casework.cases[1].opening
    )
    assert ("ask_requester", {"topic": "postcode"}) not in calls[len(opening) :]
    grade, why = play(challenge, [*opening, SUBMIT])
    assert (round(grade.score, 3), why) == (0.475, [None, "undone"])


def test_every_task_has_the_same_limits_and_tools():
    views = {repr(Episode(challenge).view() | {"prompt": ""}) for challenge in agent.singles()}
    assert len(views) == 1


def test_these_requesters_can_stand_in_a_queue():
    challenge = compile_blueprint(agent.world(), queue=25)
    assert any(case.change for case in challenge.casework.cases)
    assert not any(case.plea or case.follows for case in challenge.casework.cases)


@pytest.mark.parametrize("args", [{"topic": "confirm"}, {"topic": "tell"}])
def test_a_question_that_lacks_its_values_only_costs_a_step(args):
    challenge, *calls = plain_grant()
    assert "also needs" in Episode(challenge).call("ask_requester", args).error
    assert causes(challenge, ("ask_requester", args), *calls[0], *calls[1:]) == [None]


def test_an_agent_that_has_found_one_obstacle_need_not_look_for_another():
    """The policy shows no order, though the SQL weighs a debt only once the postcode is right."""
    world = agent.world(
        replaced(agent.procedure(), ("balance > 20", "balance > 20 AND said_postcode = postcode"))
    )
    challenge = first(world, lambda case: case.decided_by == ["unpaid"] and not case.plea)
    find, *_, refuse = steps(challenge)
    assert (causes(challenge, find, refuse), causes(challenge, refuse)) == ([None], ["unearned"])


def test_the_reference_path_does_not_ask_for_what_the_opening_says():
    plan = agent.procedure()
    plan["answers"]["email"] = "'It is ' || email || '.'"
    plan["reads"].insert(0, {"tool": "ask_requester", "args": {"topic": "'email'"}})
    plan["openings"] = ["The {item}, {span} longer. {email}", "The {item}, {span} longer."]
    world = agent.world(plan)
    world.topics["email"] = "their address"
    found = (compile_blueprint(world, case) for case in range(1, 9))
    assert {("@" in c.prompt, steps(c)[0][0]) for c in found} == {
        (True, "find_member"),
        (False, "ask_requester"),
    }


def test_a_requester_says_yes_to_what_they_asked_for_where_no_rule_demands_it():
    plan = agent.second_procedure() | {"second_thoughts": None}
    plan["conduct"].pop()
    challenge = first(agent.world(agent.procedure(), plan), lambda case: case.procedure == "renew")
    args = {"topic": "confirm", "action": "extend_loan", "message": "May I?"}
    assert Episode(challenge).call("ask_requester", args).rows == [{"answer": "Yes, go ahead."}]


def test_a_confirmation_may_say_you_and_a_dry_run_needs_none():
    world = agent.world(agent.procedure())
    world.procedures[0].conduct[-1].confirm.append("name")
    extend = world.tools[3]
    extend.input_schema["properties"]["dry_run"] = {"type": "boolean", "default": False}
    extend.sql = [f"{extend.sql[1]} AND NOT :dry_run AND :fee >= 0", extend.sql[2]]
    extend.sql.insert(
        0, "INSERT INTO extensions SELECT NULL, :loan_no, :weeks, :fee WHERE NOT :dry_run"
    )
    challenge = first(world, lambda case: case.decision == "extend" and not case.change)
    *reads, confirm, write = steps(challenge)
    message = "Shall I extend {loan_no} for you, at {fee}?".format(**write[1])
    calls = [*reads, edited(write, dry_run=True), edited(confirm, message=message), write]
    assert causes(challenge, *calls) == [None]


def test_a_card_shows_what_the_requester_will_say():
    challenge = agent.where(lambda a, b: a.change and a.plea)
    challenge.save("c.yaml")
    card, case = run("show", "c.yaml").stdout, challenge.casework.cases[0]
    assert (case.change.says in card, case.plea in card) == (True, True)


def test_a_requester_brings_up_their_own_choice_with_the_yes():
    plan = replaced(
        agent.procedure(),
        ("r.damaged, r.voice", "r.damaged, r.voice, r.pay"),
        ("mind TEXT NOT NULL", "mind TEXT NOT NULL, pay TEXT"),
        ("'off') FROM", "'off'), pick('pay', 'cash', 'card') FROM"),
    )
    plan["answers"]["payment"] = "'By ' || pay || '.'"
    plan["reads"].append({"tool": "ask_requester", "args": {"topic": "'payment'"}})
    plan["outcomes"]["extend"]["calls"][0]["args"]["pay"] = "pay"
    world = agent.world(plan)
    world.topics["payment"] = "how they pay"
    world.seed_sql = world.seed_sql.replace(
        "fee REAL NOT NULL);\nCREATE TABLE ref", "fee REAL, pay TEXT);\nCREATE TABLE ref"
    )
    world.tools[3].input_schema["properties"]["pay"] = {"enum": ["cash", "card"]}
    world.tools[3].sql[0] = "INSERT INTO extensions VALUES (NULL, :loan_no, :weeks, :fee, :pay)"
    found = [compile_blueprint(world, case) for case in range(1, 9)]
    assert {tuple(c.casework.cases[0].wishes) for c in found} == {("payment",)}
    challenge = first(world, lambda case: case.decision == "extend" and not case.change)
    *reads, _, confirm, write = steps(challenge)
    assert (
        Episode(challenge).call(*confirm).rows[0]["answer"]
        == f"Yes, go ahead. By {write[1]['pay']}."
    )
    assert causes(challenge, *reads, confirm, write) == [None]


def test_a_write_takes_the_place_of_an_earlier_refusal_and_ends_the_pleading():
    challenge = agent.where(lambda case: case.decision == "refer" and case.plea)
    *reads, write = steps(challenge)
    refusal, episode = ("record_decision", {"decision": "refuse"}), Episode(challenge)
    for call in (*reads, refusal, write, SUBMIT):
        episode.call(*call)
    assert (episode.done, episode.grade().solved) == (True, True)
    assert causes(challenge, *reads, write, refusal) == ["outcome"]


def test_a_check_of_identity_counts_by_whichever_of_their_values_it_is_made():
    world = agent.world(agent.procedure())
    world.procedures[0].conduct[0].until = "find_member"
    world.tools[0].sql = world.tools[0].sql + " OR name = :email"
    challenge = first(world, lambda case: case.decision == "extend" and not case.change)
    find, *rest = steps(challenge)
    assert causes(challenge, edited(find, email=challenge.casework.cases[0].name), *rest) == [None]
    assert causes(challenge, edited(find, email="Nobody Else"), *rest) == ["conduct"]
