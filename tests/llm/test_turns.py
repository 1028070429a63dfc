import pytest

from fqg_gen import UsageError
from fqg_gen.llm.cache import cache_key
from tests.llm.conftest import HELLO, TOOLS, stored, turn
from tests.loopback import completion, error, tool_calls


def test_a_turn_is_paid_once_and_keeps_its_price(server, connect, monkeypatch):
    monkeypatch.setenv("FQG_GEN_PRICES", "1,0,10")
    server.script(tool_calls(("f", {"a": 1}), reasoning_content="Hm."))
    first, again = turn(connect(max_tokens=9)), turn(connect(max_tokens=9))
    assert first == again
    assert (first.calls, first.usd) == ([("id0", "f", {"a": 1})], 0.0003)
    assert first.message["reasoning_content"] == "Hm."
    [request] = server.requests
    assert request.body == {"model": "m", "messages": HELLO, "tools": TOOLS, "max_tokens": 9}


@pytest.mark.parametrize("text", ['{"a": ', "[1]", '{"a": NaN}', '{"a": "\\ud800"}', "[" * 9999])
def test_malformed_arguments_stay_text_and_are_not_sent_back(server, connect, text):
    server.script(tool_calls(("f", text)))
    got = turn(connect())
    assert got.calls[0].args == text
    assert got.message["tool_calls"][0]["function"]["arguments"] == "{}"


def test_loose_calls_are_made_regular(server, connect):
    calls = [
        {"id": "call_1", "function": {"name": "f", "arguments": {"a": 1}}, "signature": "s"},
        {"function": {"name": "no such name"}},
        7,
    ]
    server.script(completion(None, tool_calls=calls))
    got = turn(connect(), [*HELLO, {"role": "tool", "tool_call_id": "call_1", "content": ""}])
    assert got.calls == [
        ("call_2", "f", {"a": 1}),
        ("call_3", "no such name", {}),
        ("call_4", "None", {}),
    ]
    assert got.message["tool_calls"][0]["signature"] == "s"
    assert got.message["tool_calls"][1]["function"]["name"] == "invalid_name"


def test_a_blank_reply_is_not_sent_back_empty_and_keeps_its_key(server, connect):
    server.script(completion(None), "Done")
    messages = [*HELLO, turn(connect()).message, *HELLO]
    turn(connect(), messages)
    assert server.requests[1].body["messages"][1] == {"role": "assistant", "content": "(nothing)"}
    assert messages[1]["content"] == ""
    key = cache_key(server.url, {"model": "m", "messages": messages, "tools": TOOLS}, 1, 0, 0)
    assert key in [file.stem for file in stored()]


def test_empty_text_beside_a_call_becomes_null_where_it_is_refused(server, connect):
    refusal = error(400, "messages: text content blocks must be non-empty")
    server.script(tool_calls(("f", {})), refusal, "Done")
    messages = [*HELLO, turn(connect()).message]
    assert turn(connect(), messages).message["content"] == "Done"
    assert [request.body["messages"][1]["content"] for request in server.requests[1:]] == ["", None]


def test_a_model_without_tools_stops_the_run(server, connect):
    server.script(error(400, "library/m:latest does not support tools"))
    with pytest.raises(UsageError, match="offers no tool calls with m"):
        turn(connect())
