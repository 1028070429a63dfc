import re
from pathlib import Path

import pytest

from tests.loopback import completion, error, from_ollama, tool_calls
from tests.samples import run

COLOURS = completion({"colours": ["red"]})
CALL = tool_calls(("get_code", {"locker": "B"}))
TOLD = completion("It is 7319.")


def doctor(server, *replies):
    """The exit status, the result of each check, and all that was printed."""
    server.script(*replies)
    result = run("doctor", "--base-url", server.url, "--model", "m")
    checks = dict(re.findall(r"(?m)^(\w+) +(\w+)", result.stdout))
    return result.exit_code, checks, " ".join(result.output.split())


def test_a_sound_endpoint_passes_and_nothing_is_kept(server, monkeypatch):
    monkeypatch.setenv("FQG_GEN_API_KEY", "sk-loopback")
    server.pages["/v1/models"] = {"data": [{"id": "m", "max_model_len": 32768}]}
    status, checks, said = doctor(server, COLOURS, CALL, TOLD)
    assert (status, checks) == (
        0,
        dict.fromkeys(["Key", "Model", "JSON", "Tools", "Context"], "ok"),
    )
    assert "FQG_GEN_API_KEY works" in said and "32,768 tokens" in said and "3 model calls" in said
    assert server.requests[2].body["messages"][-1]["tool_call_id"] == "id0"
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("response", "status", "advice"),
    [
        (error(401, "No"), 2, "Set FQG_GEN_API_KEY"),
        (error(404, "No", code="model_not_found"), 2, "Choose another --model"),
        (error(503, "Down"), 1, "after 1 try: HTTP 503: Down. Check the address"),
    ],
)
def test_a_first_request_that_fails_ends_it_at_once(server, response, status, advice):
    got, checks, said = doctor(server, response)
    assert (got, checks, len(server.requests)) == (status, {}, 1)
    assert advice in said


@pytest.mark.parametrize(
    ("replies", "check", "result", "advice"),
    [
        ([completion("", finish_reason="length"), CALL, TOLD], "JSON", "failed", "Raise --max"),
        ([{"other": 1}, CALL, TOLD], "JSON", "failed", "does not fit the schema"),
        ([COLOURS, error(400, "m does not support tools")], "Tools", "failed", "no tool calls"),
        ([COLOURS, "\x1b[2Jget_code(B)"], "Tools", "failed", "wrote: [2Jget_code(B)"),
        ([COLOURS, CALL, error(413, "Too large")], "Tools", "failed", "Too large"),
        ([COLOURS, CALL, CALL], "Tools", "warning", "`eval` will run"),
    ],
)
def test_a_fault_is_named_and_the_other_checks_go_on(server, replies, check, result, advice):
    status, checks, said = doctor(server, *replies)
    rest = {"Key": "ok", "Model": "ok", "JSON": "ok", "Tools": "ok", "Context": "unknown"}
    assert (status, checks) == (int(result == "failed"), rest | {check: result})
    assert advice in said


@pytest.mark.parametrize(
    ("context", "result"), [(4096, "failed"), (8192, "warning"), (16384, "ok")]
)
def test_ollama_is_asked_for_its_context(server, context, result):
    server.pages["/api/ps"] = {"models": [{"name": "m:latest", "context_length": context}]}
    _, checks, said = doctor(server, *map(from_ollama, (COLOURS, CALL, TOLD)))
    assert checks["Context"] == result
    assert ("OLLAMA_CONTEXT_LENGTH=16384" in said) == (result != "ok")
