"""Tool turns through OpenAI's Responses API."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from fqg_gen import load
from fqg_gen.llm import PROVIDERS, ReplyPending, Tokens, import_replies, write_requests
from fqg_gen.llm.cache import cache_key
from fqg_gen.llm.completion import Completion
from tests.llm.conftest import HELLO, TOOLS, ask, turn
from tests.loopback import error, output, tool_calls
from tests.players import calls_of, evaluate, lines
from tests.samples import REFUND

THOUGHT = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "sealed"}
TEXT = {"type": "output_text", "text": "Looking.", "annotations": []}
SAID = {
    "type": "message",
    "id": "m_1",
    "role": "assistant",
    "phase": "commentary",
    "content": [TEXT],
}
RESULT = {"role": "tool", "tool_call_id": "c", "content": "7"}
REFUSAL = error(
    400,
    "Function tools with reasoning_effort are not supported for m in /v1/chat/completions. "
    "To use function tools, use /v1/responses or set reasoning_effort to 'none'.",
    param="reasoning_effort",
)


def call(name="f", arguments="{}", id="c"):
    ids = {"id": f"fc_{id}", "call_id": id}
    return {"type": "function_call", **ids, "name": name, "arguments": arguments}


@pytest.fixture
def openai(server, monkeypatch):
    """The loopback server stands where OpenAI itself would."""
    monkeypatch.setitem(PROVIDERS, "openai", replace(PROVIDERS["openai"], base_url=server.url))
    monkeypatch.setenv("OPENAI_API_KEY", "sk-loopback")


def test_a_turn_goes_there_and_its_reasoning_comes_back(server, connect, openai):
    server.script(output(THOUGHT, SAID, call(arguments='{"a": 1}')), output(SAID))
    model = connect(max_tokens=99, reasoning_effort="low")
    first = turn(model)
    assert (first.calls, first.message["content"]) == ([("c", "f", {"a": 1})], "Looking.")
    assert first.tokens == Tokens(100, 60, 20)
    turn(model, [*HELLO, first.message, RESULT])
    request = server.requests[1]
    assert (request.path, request.headers["authorization"]) == (
        "/v1/responses",
        "Bearer sk-loopback",
    )
    assert request.body == {
        "model": "m",
        "input": [
            *HELLO,
            *(THOUGHT, SAID, call(arguments='{"a": 1}')),
            {"type": "function_call_output", "call_id": "c", "output": "7"},
        ],
        "tools": [{"type": "function", **TOOLS[0]["function"], "strict": False}],
        "store": False,
        "include": ["reasoning.encrypted_content"],
        "max_output_tokens": 99,
        "reasoning": {"effort": "low"},
    }


def test_json_and_models_that_do_not_reason_stay_on_chat_completions(server, connect, openai):
    server.script({}, "Hello")
    ask(connect())
    turn(connect(model="ft:gpt-4.1-mini:acme::1"))
    assert [request.path for request in server.requests] == ["/v1/chat/completions"] * 2


def test_a_play_that_was_cached_from_chat_completions_carries_on(server, connect, cache, openai):
    key = cache_key(server.url, {"model": "m", "messages": HELLO, "tools": TOOLS}, 1, 0, 0)
    cache.put(key, Completion.parse(json.dumps(tool_calls(("f", {})).body)))
    server.script(output(SAID))
    turn(connect(), [*HELLO, turn(connect()).message, RESULT | {"tool_call_id": "id0"}])
    [request] = server.requests
    assert request.body["input"][1:] == [
        {"type": "function_call", "call_id": "id0", "name": "f", "arguments": "{}"},
        {"type": "function_call_output", "call_id": "id0", "output": "7"},
    ]


def test_eval_moves_there_when_told_to_and_resumes_from_the_cache(server):
    challenge = load(REFUND)
    calls = calls_of(challenge, challenge.path("optimal"))

    def respond(request):
        if request.path != "/v1/responses":
            return REFUSAL
        step = request.body["input"].count(THOUGHT)
        return output(THOUGHT, call(calls[step][0], json.dumps(calls[step][1]), f"c{step}"))

    server.respond_with(respond)
    first, again = (evaluate(server, REFUND, "--unchecked") for _ in range(2))
    assert "now uses the Responses API" in first.stderr
    assert json.loads(first.stdout)["overall"]["pass_at_1"] == 1
    assert (again.stdout, len(server.requests)) == (first.stdout, 1 + len(calls))


def test_a_resumed_play_stays_there(server, connect):
    server.script(REFUSAL, output(THOUGHT, call()), output(SAID))
    turn(connect(), [*HELLO, turn(connect()).message, RESULT])
    assert THOUGHT in server.requests[2].body["input"]


@pytest.mark.parametrize(
    ("items", "sent_back"),
    [
        ([THOUGHT], [{"role": "assistant", "content": "(nothing)"}]),
        ([THOUGHT, call("no name", '{"a": '), THOUGHT], [THOUGHT, call("invalid_name")]),
        (
            [THOUGHT | {"encrypted_content": None}, SAID],
            [{"role": "assistant", "content": "Looking."}],
        ),
    ],
    ids=["only reasoning", "broken call", "reasoning withheld"],
)
def test_what_would_be_refused_is_not_sent_back(server, connect, openai, items, sent_back):
    cut = output(*items, status="incomplete", incomplete_details={"reason": "max_output_tokens"})
    server.script(cut, output(SAID))
    first = turn(connect())
    turn(connect(), [*HELLO, first.message])
    assert (first.cut_off, server.requests[1].body["input"][1:]) == (True, sent_back)


def test_a_failed_response_is_retried_and_a_malformed_one_is_blank(server, connect, openai):
    failed = output(status="failed", error={"code": "server_error", "message": "Oops"})
    odd = output(7, {"type": "message", "content": "text"}, usage=[])
    server.script(failed, output(status="cancelled"), odd)
    got = turn(connect())
    assert (got.message["content"], got.calls, len(server.requests)) == ("", [], 3)


def test_a_turn_goes_through_a_batch_file(connect, cache, openai):
    model = connect(send=False)
    with pytest.raises(ReplyPending):
        turn(model)
    [file] = write_requests(Path("requests.jsonl"), model.pending)
    [line] = lines(file)
    assert (line["url"], line["body"]["input"]) == ("/v1/responses", HELLO)
    reply = {"custom_id": line["custom_id"], "response": {"body": output(THOUGHT, call()).body}}
    Path("replies.jsonl").write_text(json.dumps(reply))
    assert import_replies(Path("replies.jsonl"), cache).stored == 1
    assert turn(model).calls == [("c", "f", {})]
