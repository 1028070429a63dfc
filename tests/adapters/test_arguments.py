"""The rules of the orchestration game, which need no Gymnasium."""

import pytest

from fqg_gen import Episode, load
from fqg_gen.adapters.arguments import Caller
from fqg_gen.adapters.flow import flow_of
from tests.samples import DEPOSIT, REFUND, SEEDS, changed


def play(challenge, names):
    episode = Episode(challenge)
    caller = Caller(episode, flow_of(challenge))
    tools = {tool.name: tool for tool in challenge.tools}
    for name in names.split():
        caller.submit() if name == "submit" else caller.call(tools[name])
    return episode


@pytest.mark.parametrize("sample", [REFUND, DEPOSIT, SEEDS])
def test_naming_the_optimal_tools_makes_the_optimal_calls(sample):
    steps = load(sample).path("optimal").steps
    episode = play(load(sample), " ".join(step.tool for step in steps))
    assert [call.args for call in episode.calls] == [step.args for step in steps]
    assert episode.grade().score == 1


def test_a_tool_of_the_path_fails_until_its_sources_have_run():
    episode = play(load(REFUND), "find_customer get_payment list_orders get_payment")
    assert [call.result.succeeded for call in episode.calls] == [True, False, True, True]
    assert episode.calls[1].result.error == "get_payment also needs: order_id."
    assert episode.cost == 4


def test_the_answer_is_given_only_once_its_source_has_run():
    early = play(load(REFUND), "find_customer list_orders submit")
    assert (early.done, early.calls[-1].args, early.grade().score) == (True, {}, 0)
    late = play(load(REFUND), "find_customer list_orders get_payment submit")
    assert (late.calls[-1].args, late.grade().score) == ({"answer": 84.5}, 0.25)


def test_a_repeated_tool_makes_whichever_of_its_calls_is_ready():
    episode = play(
        load(DEPOSIT),
        "find_tenant list_leases read_water_meter add_charge add_charge list_inspections "
        "list_findings add_charge pay_back_deposit submit",
    )
    kinds = [call.args.get("kind") for call in episode.calls if call.tool == "add_charge"]
    assert kinds == ["water", None, "damage"]
    assert episode.grade().solved


def test_one_call_too_many_has_its_real_effect():
    names = "find_customer list_orders get_payment issue_refund issue_refund submit"
    assert play(load(REFUND), names).grade().credits["nothing_else"] == 0


def test_other_tools_take_known_values_by_name():
    episode = play(load(REFUND), "close_account find_customer close_account")
    assert episode.calls[0].result.error == "close_account also needs: customer_id."
    assert (episode.calls[2].args, episode.calls[2].result.changed) == ({"customer_id": 4107}, 1)


CLOSE = "{type: integer}\n    sql: UPDATE customers SET active = 0 WHERE id = :customer_id"


def test_a_known_value_of_another_type_is_not_taken():
    challenge = changed(REFUND, (CLOSE, CLOSE.replace("integer", "string")))
    assert play(challenge, "find_customer close_account").calls[1].args == {}


def test_other_tools_get_the_requests_values_and_fill_open_parameters():
    challenge = changed(
        REFUND,
        (
            f"customer_id: {CLOSE}",
            "email: {type: string}\n      why: {type: string, enum: [fraud, wish]}\n"
            "      note: {type: string, free: true}\n"
            "    sql: UPDATE customers SET name = :why || :note WHERE email = :email",
        ),
    )
    assert play(challenge, "close_account").calls[0].args == {
        "email": "mira.holt@example.com",
        "why": "fraud",
        "note": "See the request.",
    }


@pytest.mark.parametrize("computed", ["", ", computed: {answer: SELECT number FROM step4}"])
def test_a_value_comes_from_this_play_when_the_order_of_writes_changed_it(computed):
    challenge = changed(
        REFUND,
        (":reason)", ":reason) RETURNING 500 + (SELECT count(*) FROM emails) AS number"),
        ("{answer: 84.5}", "{answer: 500}" + computed),
        ("expect: 84.5", "expect: 500"),
    )
    names = "find_customer email_customer list_orders get_payment issue_refund submit"
    assert play(challenge, names).calls[-1].args == {"answer": 501}
