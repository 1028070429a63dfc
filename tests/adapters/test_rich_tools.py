"""The players and adapters, with tools that take lists, objects and optional arguments."""

import json

import pytest

from fqg_gen.adapters.arguments import Caller
from fqg_gen.adapters.flow import flow_of
from fqg_gen.adapters.fqg_challenge import as_fqg
from fqg_gen.adapters.tasks import environment_name
from fqg_gen.env.episode import Episode
from fqg_gen.rollout import person
from fqg_gen.rollout.agents import BUILT_IN
from fqg_gen.rollout.chat import Chat
from fqg_gen.rollout.shortcuts import POLICIES, Setting
from tests.adapters.test_conformance import mcp
from tests.adapters.test_inspect import sample_of
from tests.adapters.test_training import environment
from tests.players import calls_of
from tests.rich import shipping, step_of, tool_of


@pytest.fixture
def challenge():
    made = shipping()
    made.save("c.yaml")
    return made


@pytest.fixture
def with_nulls(challenge):
    step_of(challenge, "ship").args |= {"speed": None, "note": None}
    return challenge.path("optimal")


def test_trl_takes_lists_and_nulls(challenge, with_nulls):
    made = environment("c.yaml")
    results = [getattr(made, tool)(**args) for tool, args in calls_of(challenge, with_nulls)]
    assert json.loads(results[1])["next_page"] == 2
    assert made.get_reward() == 1


@pytest.mark.extra
def test_mcp_takes_lists_and_nulls(challenge, with_nulls):
    assert mcp([(challenge, with_nulls)])[0]["score"] == 1


@pytest.mark.extra
def test_inspect_takes_lists_and_nulls(challenge, with_nulls):
    assert sample_of("c.yaml", calls_of(challenge, with_nulls))[1] == {"solved": 1, "score": 1}


@pytest.mark.extra
def test_transformers_tells_the_model_the_fields(challenge):
    utils = pytest.importorskip("transformers.utils")
    made = environment("c.yaml")
    ship, hold = (utils.get_json_schema(m)["function"] for m in (made.ship, made.hold_lots))
    assert hold["parameters"]["properties"]["lot_ids"]["items"] == {"type": "integer"}
    assert ship["parameters"]["required"] == ["order_id", "address", "parcels"]
    shown = ship["parameters"]["properties"]
    assert shown["parcels"]["items"] == {"type": "object"}
    assert "[{lot_id: integer, qty: integer}]" in shown["parcels"]["description"]
    assert "parcels.qty: In pieces." in shown["parcels"]["description"]
    assert 'default "standard"' in shown["speed"]["description"]


def test_an_environments_name_tells_the_newer_fields_apart(challenge):
    names = {environment_name(challenge)}
    ship = tool_of(challenge, "ship")
    for record, field, value in [
        (ship.params["speed"], "default", "express"),
        (ship.params["note"], "optional", False),
        (ship.params["parcels"].items.properties["qty"], "type", "number"),
        (ship.params["address"].properties["city"], "optional", True),
        (tool_of(challenge, "list_orders"), "page_size", None),
    ]:
        setattr(record, field, value)
        names.add(environment_name(challenge))
    assert len(names) == 6


def test_a_person_types_lists_and_objects(challenge):
    lines = [
        " ".join([tool, *(f"{name}={json.dumps(value)}" for name, value in args.items())])
        for tool, args in calls_of(challenge, challenge.path("optimal"))
    ]
    typed, shown, chat = iter(["ship address={street", *lines]), [], Chat(challenge)
    assert person.play(chat, lambda prompt: next(typed), shown.append)
    assert chat.episode.grade().score == 1
    text = " ".join(" ".join(shown).split())
    assert 'parcels: [{lot_id: integer, qty: integer}], speed?: standard | express = "st' in text
    assert "Write an object as JSON" in text and "Call again with page=2." in text
    assert '{"street": "Mill Lane", "city": "Leeds"}' in text


def test_the_random_player_makes_well_formed_calls(challenge):
    calls = []
    for seed in range(20):
        BUILT_IN["random"].play(chat := Chat(challenge), seed)
        calls += chat.episode.calls
    assert not [c for c in calls if " must be " in (c.result.error or "")]
    assert {"speed" in call.args for call in calls if call.tool == "ship"} == {True, False}


def test_passing_values_by_name_fills_lists(challenge):
    first, _ = plays = list(POLICIES["by-name"].plays(Setting(challenge, [], 1)))
    assert not any(play.grade().solved for play in plays)
    assert "list_orders" in [call.tool for call in first.calls if call.result.succeeded]
    [skus] = [call.args["skus"] for call in plays[1].calls if call.tool == "find_lots"]
    assert skus == ["MUG-4471", "JUG-5820", "PAN-6093"]


def test_the_orchestration_game_fills_in_pages_and_lists(challenge):
    caller = Caller(episode := Episode(challenge), flow_of(challenge))
    for step in challenge.path("optimal").steps[:-1]:
        caller.call(tool_of(challenge, step.tool))
    caller.call(tool_of(challenge, "discard_lots"))
    assert [c.args for c in episode.calls[:-1]] == [s.args for s in challenge.paths[0].steps[:-1]]
    assert episode.calls[-1].args == step_of(challenge, "hold_lots").args


@pytest.mark.extra
def test_the_orchestration_game_is_observed_to_its_end(challenge):
    pytest.importorskip("gymnasium")
    from fqg_gen.adapters.orchestration import OrchestrationEnv

    env, names = OrchestrationEnv("c.yaml"), ["submit", *(tool.name for tool in challenge.tools)]
    env.reset()
    results = [env.step(names.index(step.tool)) for step in challenge.path("optimal").steps]
    assert results[-1][4]["is_success"]


def test_in_fqg_a_page_waits_for_the_one_before(challenge):
    waits = {e["id"]: e["depends_on"] for e in as_fqg(challenge)["extensions"]}
    assert waits["list_orders.3"] == ["find_customer", "list_orders.2"]
    assert "list_orders.3" in waits["get_order"]
