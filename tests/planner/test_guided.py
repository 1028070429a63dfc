from pathlib import Path

import pytest

from fqg_gen import FQGGenerator, UsageError, load, verify
from tests.samples import run

TERMS = {
    "verb": "refund",
    "thing": "order",
    "person": "customer",
    "worker": "clerk",
    "subject": "product",
    "examples": ["Desk Lamp", "Kettle", "Rug", "Toaster"],
    "amount": "price",
    "before": "delivered",
    "after": "refunded",
    "reason": "A parcel arrived damaged.",
}
REFUND = "Refund a damaged order"


@pytest.fixture
def guided(server):
    generator = FQGGenerator("small", base_url=server.url)

    def generate(scenario, complexity="easy", **terms):
        server.script(TERMS | terms)
        return generator.generate(scenario, complexity=complexity, guided=True)

    return generate


@pytest.fixture
def new(server):
    return lambda *args: run("new", *args, "--base-url", server.url, "--model", "small")


def calls(challenge):
    return [step.tool for step in challenge.paths[0].steps[:-1]]


@pytest.mark.parametrize("complexity", ["easy", "medium"])
@pytest.mark.parametrize(
    ("scenario", "verb", "tag", "tool"),
    [
        (REFUND, "refund", "update", "refund_order"),
        ("Place an order for a customer", "place", "insert", "place_order"),
        ("Reassign an order to another clerk", "reassign", "move", "set_order_clerk"),
        ("How much did a customer pay for orders?", "pay", "question", "list_customer_orders"),
    ],
)
def test_the_scenario_decides_the_task(guided, server, scenario, verb, tag, tool, complexity):
    challenge = guided(scenario, complexity, verb=verb)
    assert (challenge.tags[0], challenge.complexity) == (tag, complexity)
    assert tool in calls(challenge)
    assert challenge.prompt.startswith("A parcel arrived damaged. ")
    assert (challenge.provenance.scenario, challenge.provenance.model) == (scenario, "small")
    assert len(server.requests) == 1
    assert verify(challenge).ok


def test_all_means_every_row(guided):
    assert calls(guided("Refund all orders of a customer", "medium")).count("refund_order") > 1


def test_the_model_is_shown_examples_and_asked_for_no_sql(guided, server):
    guided(REFUND)
    [request] = server.requests
    roles = [message["role"] for message in request.body["messages"]]
    assert roles == ["system", *["user", "assistant"] * 4, "user"]
    assert "SQL" not in request.prompt
    asked = request.body["response_format"]["json_schema"]["schema"]["properties"]
    assert list(asked) == list(TERMS)
    assert asked["verb"]["pattern"].startswith("^(refu|dama|orde)")


def test_names_that_clash_are_replaced_without_asking_again(guided):
    challenge = guided(REFUND, person="orders", worker="the", subject="order", before="refunded")
    for text in ("TABLE clients", "TABLE agents", "TABLE categories", "'pending'"):
        assert text in challenge.seed_sql


@pytest.mark.parametrize(
    "fault",
    [{"verb": "return"}, {"after": "x'); DROP TABLE orders"}, {"examples": ["Rug"] * 4}],
)
def test_a_bad_reply_is_asked_for_again_as_it_was(new, server, fault):
    server.script(TERMS | fault, TERMS)
    result = new(REFUND, "--guided")
    assert result.exit_code == 0
    assert server.requests[0].body == server.requests[1].body
    [path] = Path("generated").glob("*.yaml")
    assert "refund_order" in calls(load(path))


def test_free_authoring_that_keeps_failing_suggests_guided(new, server):
    server.respond_with(lambda request: "I am only a small model.")
    result = new(REFUND, "--repairs", 0)
    assert result.exit_code == 1
    assert "try --guided" in result.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "needs a scenario"),
        ({"description": REFUND, "kind": "incident"}, "workflows only"),
        ({"description": REFUND, "complexity": "hard"}, "easy and medium"),
        ({"description": REFUND, "database": __file__}, "only one of"),
    ],
)
def test_what_guided_cannot_do_is_refused_before_any_request(server, options, message):
    with pytest.raises(UsageError, match=message):
        FQGGenerator("small", base_url=server.url).generate(guided=True, **options)
    assert server.requests == []
