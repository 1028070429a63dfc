"""Tokens, cost and the cost limit."""

from contextlib import nullcontext

import pytest

from fqg_gen.errors import UsageError
from fqg_gen.llm import CostLimit, Tokens
from tests.llm.conftest import ask
from tests.loopback import completion

MILLIONS = {"prompt_tokens": 2_000_000, "completion_tokens": 1_000_000}


@pytest.mark.parametrize(
    "hits",
    [{"prompt_cache_hit_tokens": 10**6}, {"prompt_tokens_details": {"cached_tokens": 10**6}}],
)
def test_the_summary_tells_paid_from_cached(server, connect, hits):
    server.script(completion({}, usage=MILLIONS | hits))
    model = connect(provider="deepseek", model=None)
    assert str(model.usage) == "No model calls"
    assert ask(model).tokens == ask(model).tokens == Tokens(2_000_000, 1_000_000, 1_000_000)
    assert str(model.usage) == (
        "1 model call (2,000,000 tokens in, 1,000,000 out, about $1.5060); "
        "1 reply from the cache (2,000,000 tokens in, 1,000,000 out, not paid again)"
    )


def test_an_interrupted_generation_is_counted(server, connect):
    server.script(completion("", finish_reason="aborted"), {})
    model = connect()
    ask(model)
    assert str(model.usage) == "2 model calls (200 tokens in, 40 out, cost unknown)"


def test_the_limit_stops_calls_but_not_the_cache(server, connect, monkeypatch):
    monkeypatch.setenv("FQG_GEN_PRICES", "1, 0, 2")
    server.respond_with(lambda request: completion({"a": 1}, usage=MILLIONS))
    model = connect(max_cost=5)
    ask(model, seed=1)
    ask(model, seed=2)
    with pytest.raises(CostLimit, match=r"--max-cost \$5: about \$8\.0000"):
        ask(model, seed=3)
    assert (ask(model, seed=1).json(), len(server.requests)) == ({"a": 1}, 2)


@pytest.mark.parametrize(
    ("own_key", "upstream", "cost"), [(False, 0.25, 0.25), (True, 5, 5.25), (True, None, None)]
)
def test_openrouter_reports_its_own_cost(server, connect, own_key, upstream, cost):
    report = {"is_byok": own_key, "cost_details": {"upstream_inference_cost": upstream}}
    server.script(completion({}, usage=MILLIONS | report | {"cost": 0.25}), {})
    model = connect(provider="openrouter", max_cost=1)
    ask(model)
    assert model.usage.cost == cost
    with pytest.raises(CostLimit) if own_key else nullcontext():
        ask(model, seed=2)


def test_thinking_that_shows_only_in_the_total_is_paid_as_output(server, connect, monkeypatch):
    monkeypatch.setenv("FQG_GEN_PRICES", "0, 0, 1")
    server.script(completion({}, usage=MILLIONS | {"total_tokens": 9_000_000}))
    model = connect(max_cost=5)
    assert ask(model).tokens.output == 7_000_000
    with pytest.raises(CostLimit, match=r"about \$7\.0000"):
        ask(model, seed=2)


@pytest.mark.parametrize("usage", [None, {"prompt_tokens": "many", "completion_tokens": None}])
def test_a_limit_is_not_kept_blindly(server, connect, usage):
    server.script(completion({}, usage=usage))
    model = connect(provider="deepseek", model=None, max_cost=1)
    ask(model)
    with pytest.raises(CostLimit, match="did not report"):
        ask(model, seed=2)


@pytest.mark.parametrize("prices", ["", "1,2", "a,b,c", "1,nan,1", "-1,0,0"])
def test_a_limit_needs_prices(connect, monkeypatch, prices):
    monkeypatch.setenv("FQG_GEN_PRICES", prices)
    with pytest.raises(UsageError, match="FQG_GEN_PRICES"):
        connect(max_cost=1)
