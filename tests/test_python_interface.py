"""Making many, evaluating a function and auditing, with the public names alone."""

import json

import pytest
from openai.types.chat import ChatCompletionMessage

import fqg_gen
from fqg_gen import FQGGenerator, UsageError, audit, evaluate, load
from tests.pack import drafts
from tests.players import calls_of
from tests.samples import REFUND


def test_every_public_name_is_there_and_documented():
    assert all(getattr(fqg_gen, name).__doc__ for name in fqg_gen.__all__)


def test_the_loop_from_tasks_to_an_evaluation_to_more_tasks():
    drafts.blueprint("one", cases=5).save("set/blueprints/mine.yaml")
    generator = FQGGenerator(offline=True)
    pack = generator.generate_many(2, "set", blueprint="set/blueprints/mine.yaml")
    assert (type(pack), pack.ids) == (fqg_gen.Pack, ["one-s0-c1", "one-s0-c2"])
    assert isinstance(pack.blueprint("one"), fqg_gen.WorkflowBlueprint)
    results = evaluate(lambda messages, tools: "I would rather not.", pack, name="shy")
    assert (results.pass_rate, results.report["agent"]) == (0, "shy")
    assert "left the work undone" in str(results)
    assert [trial.failures[0].cause for trial in results.trials()] == ["undone"] * 2
    assert generator.generate_many(1, "more", focus=results.folder).ids == ["one-s0-c3"]
    idle = next(row for row in audit(pack, trials=1)["checks"] if row["check"] == "idle")
    assert (idle["tried"], idle["at_fault"]) == (2, 0)
    with pytest.raises(UsageError, match="1 or more"):
        generator.generate_many(0, "none")


@pytest.mark.parametrize("form", [dict, ChatCompletionMessage])
def test_a_function_plays_as_a_model_does_and_cannot_change_the_transcript(form):
    calls = calls_of(load(REFUND), load(REFUND).path("optimal"))

    def agent(messages, tools):
        name, args = calls[sum(message["role"] == "tool" for message in messages)]
        assert name in [tool["function"]["name"] for tool in tools]
        messages.clear()
        function = {"name": name, "arguments": json.dumps(args)}
        return form(
            role="assistant", tool_calls=[{"id": name, "type": "function", "function": function}]
        )

    results = evaluate(agent, REFUND, trials=2, concurrency=2, out="out")
    assert (results.pass_rate, results.report["agent"]) == (1, "agent")
    assert [len(trial.messages) for trial in results.trials()] == [2 + 2 * len(calls)] * 2


@pytest.mark.parametrize("reply", [None, {"choices": []}, [("submit", {})]])
def test_a_reply_that_is_no_message_is_refused(reply):
    with pytest.raises(UsageError, match="must give a text, or one message"):
        evaluate(lambda messages, tools: reply, REFUND)
