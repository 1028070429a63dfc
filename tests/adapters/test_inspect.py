import runpy
import sys

import pytest

from fqg_gen import UsageError, load, load_pack
from tests.players import calls_of, following
from tests.samples import FREIGHT, REFUND, ROOT

pytestmark = pytest.mark.extra


def mock_model(choose):
    """Inspect's mock, which makes the calls that `choose(messages, tools)` gives."""
    from inspect_ai.model import ModelOutput, ModelUsage, get_model
    from inspect_ai.tool import ToolCall

    def respond(messages, tools, tool_choice, config):
        output = ModelOutput.from_content("mockllm", "")
        output.message.tool_calls = [
            ToolCall(f"{len(messages)}-{number}", name, args)
            for number, (name, args) in enumerate(choose(messages, tools))
        ]
        # Or the mock would download a tokenizer to count them.
        output.usage = ModelUsage(input_tokens=90, output_tokens=10, total_tokens=100)
        return output

    return get_model("mockllm/model", custom_outputs=respond, memoize=False)


def sample_of(file, calls, **options):
    inspect_ai = pytest.importorskip("inspect_ai")
    from fqg_gen.adapters.inspect import pack_task

    turns = iter(calls)
    model = mock_model(lambda messages, tools: filter(None, [next(turns, None)]))
    [log] = inspect_ai.eval(pack_task(str(file)), model, display="none", **options)
    assert log.status == "success"
    return log.samples[0], {s.name: s.metrics["mean"].value for s in log.results.scores}


def test_a_mistyped_call_is_shown_as_an_error_and_paid_for():
    challenge = load(REFUND)
    calls = [("list_orders", {"customer_id": "4107"}), *calls_of(challenge, challenge.paths[0])]
    sample, means = sample_of(REFUND, calls)
    assert "customer_id must be a whole number" in sample.messages[3].error.message
    assert means == {"solved": 1, "score": pytest.approx(0.85 + 0.15 * 6 / 7)}
    assert sample.metadata["family"] == "refund-damaged-order"


def test_a_limit_of_inspects_grades_the_episode_as_it_stands():
    challenge = load(REFUND)
    sample, means = sample_of(REFUND, calls_of(challenge, challenge.paths[0]), token_limit=450)
    assert sample.limit.type == "token"
    assert means == {"solved": 0, "score": 0.5}


def test_a_model_that_only_talks_is_reminded_once():
    sample, means = sample_of(FREIGHT, [])
    assert [m.role for m in sample.messages] == ["system", "user", "assistant", "user", "assistant"]
    assert means == {"solved": 0, "score": 0}


def test_an_empty_split_is_refused():
    pytest.importorskip("inspect_ai")
    from fqg_gen.adapters.inspect import pack_task

    with pytest.raises(UsageError, match="None of these 1 challenges is in the eval split"):
        pack_task(str(REFUND), split="eval")


def test_the_example_plays_through_a_provider_of_inspects(server, monkeypatch, capsys):
    pytest.importorskip("inspect_ai")
    monkeypatch.setenv("LOOPBACK_BASE_URL", server.url)
    monkeypatch.setenv("LOOPBACK_API_KEY", "none")
    monkeypatch.setattr("fqg_gen.adapters.inspect.select", lambda *given: load_pack(REFUND))
    monkeypatch.setattr(sys, "argv", ["example", "openai-api/loopback/m"])
    optimal = following(load(REFUND), "optimal")

    def respond(request):
        response = optimal(request)
        response.body |= {"id": "1", "model": "m", "created": 0}
        response.body["usage"] = response.body["usage"] | {"total_tokens": 120}
        return response

    server.respond_with(respond)
    runpy.run_path(str(ROOT / "examples" / "inspect_eval.py"))
    assert "Level 1: 100% of 1 solved" in capsys.readouterr().out
    # A strict tool must require every argument, and `submit` requires none.
    assert not any(tool["function"]["strict"] for tool in server.requests[0].body["tools"])


def test_strict_tools_stay_if_the_user_asks_for_them(server):
    inspect_ai = pytest.importorskip("inspect_ai")
    from fqg_gen.adapters.inspect import pack_task

    model = inspect_ai.model.get_model(
        "openai-api/loopback/m", base_url=server.url, api_key="none", strict_tools=True
    )
    inspect_ai.eval(pack_task(str(REFUND)), model, display="none")
    assert all(tool["function"]["strict"] for tool in server.requests[0].body["tools"])
