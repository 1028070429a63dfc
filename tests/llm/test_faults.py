"""Each fault of an endpoint, through the real client."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from email.utils import formatdate

import pytest

from fqg_gen.errors import UsageError
from fqg_gen.llm import EndpointError
from tests.llm.conftest import ask, stored
from tests.loopback import Response, completion, error

PASSING = {
    "408": error(408, "Timeout"),
    "429": error(429, "Too fast", code="rate_limit_exceeded"),
    "500": error(500, "Oops"),
    "502 page": Response("<html>Bad gateway</html>", 502),
    "error in a 200": error(200, "Provider returned error", code=502),
    "error in a 200, no code": Response({"error": "Overloaded"}),
    "page in a 200": Response("<html>Hello</html>"),
    "keep-alive only": Response("\n\n\n"),
    "no choices": Response({"choices": []}),
    "deep body": Response("[" * 100_000),
    "aborted": completion('{"a"', finish_reason="aborted"),
    "no resources": completion("", finish_reason="insufficient_system_resource"),
    "finished in error": completion("", finish_reason="error"),
    "hang-up": replace(completion({}), hang_up=True),
    "bad encoding": replace(completion({}), headers={"Content-Encoding": "gzip"}),
}


@pytest.mark.parametrize("name", PASSING)
def test_a_passing_fault_is_retried_and_not_stored(server, connect, waits, name):
    server.script(PASSING[name], {"a": 1})
    assert ask(connect()).json() == {"a": 1}
    assert (len(server.requests), len(waits)) == (2, 1)
    assert ask(connect(send=False)).json() == {"a": 1}


def test_retries_slow_down_and_end(server, connect, waits):
    upstream = error(200, "Provider returned error", code=502, metadata={"raw": "GPU\x1b on fire"})
    server.respond_with(lambda request: upstream)
    with pytest.raises(EndpointError, match=r"after 5 tries: HTTP 502: .*GPU on fire"):
        ask(connect())
    assert waits == pytest.approx([1, 2, 4, 8], rel=0.25)
    assert stored() == []


@pytest.mark.parametrize(
    ("response", "message"),
    [
        (error(401, "Authentication Fails"), "refused the key in FQG_GEN_API_KEY"),
        (error(200, "No auth", code=401), "refused the key"),
        (error(200, "No", code="invalid_api_key"), "refused the key"),
        (error(402, "Insufficient Balance"), "no balance"),
        (error(200, "Add credits", code=402), "no balance"),
        (error(429, "No", type="insufficient_quota"), "no balance"),
        (error(429, "No", code="project_spend_limit_exceeded"), "no balance"),
        (error(400, "Model Not Exist"), "retired or misspelt"),
        (error(400, "The supported API model names are a or b"), "names are a or b"),
        (error(404, "No", code="model_not_found"), "retired or misspelt"),
        (error(403, "Forbidden"), "denied access"),
        (Response("404 page not found", 404), "usually ends in /v1"),
    ],
)
def test_wrong_settings_stop_the_run_at_once(server, connect, monkeypatch, response, message):
    monkeypatch.setenv("FQG_GEN_API_KEY", "sk-loopback")
    server.script(response)
    model = connect()
    for seed in (1, 2):
        with pytest.raises(UsageError, match=message):
            ask(model, seed=seed)
    assert (len(server.requests), stored()) == (1, [])


@pytest.mark.parametrize(
    "response",
    [
        error(413, "Too large"),
        error(403, "Your input was flagged"),
        error(500, "Too long", type="exceed_context_size_error"),
        error(429, "Tomorrow", headers={"Retry-After": "86400"}),
    ],
)
def test_a_refused_request_fails_alone(server, connect, response):
    server.script(response, {"a": 1})
    model = connect()
    with pytest.raises(EndpointError, match=response.body["error"]["message"]):
        ask(model)
    assert ask(model, seed=2).json() == {"a": 1}


@pytest.mark.parametrize(
    ("status", "headers", "seconds"),
    [
        (429, {"Retry-After": "150"}, 150),
        (429, {"Retry-After": "9", "retry-after-ms": "2500"}, 2.5),
        (503, {"Retry-After": "7"}, 7),
        (402, {"Retry-After": "3"}, 3),
        (429, {"Retry-After": "soon"}, pytest.approx(1, rel=0.25)),
    ],
)
def test_retry_after_is_obeyed(server, connect, waits, status, headers, seconds):
    server.script(error(status, "Wait", headers=headers), {})
    ask(connect())
    assert waits == [seconds]


def test_retry_after_may_be_a_date(server, connect, waits):
    def in_a_minute(request):
        return error(
            429, "Wait", headers={"Retry-After": formatdate(time.time() + 60, usegmt=True)}
        )

    server.script(in_a_minute, {})
    ask(connect())
    assert waits == [pytest.approx(60, abs=3)]


def test_a_rate_limit_pauses_other_threads(server, connect, waits):
    limited, released = threading.Event(), threading.Event()
    model = connect(notify=lambda note: (limited.set(), released.wait(10)))
    server.script(error(429, "Wait", headers={"Retry-After": "30"}), {}, {})
    with ThreadPoolExecutor() as pool:
        first = pool.submit(ask, model)
        limited.wait(10)
        ask(model, seed=2)
        waited_by_second = list(waits)
        released.set()
    assert (waited_by_second, first.result().json()) == ([30], {})


def test_keep_alive_before_a_reply_is_harmless(server, connect):
    server.script(replace(completion({"a": 1}), keep_alive=0.1))
    assert ask(connect()).json() == {"a": 1}


@pytest.mark.parametrize("stall", ["keep_alive", "silence"])
def test_the_timeout_covers_the_whole_call(server, connect, stall):
    server.respond_with(lambda request: replace(completion({}), **{stall: 30}))
    with pytest.raises(EndpointError, match=r"after 2 tries: timed out after 0\.1 s"):
        ask(connect(timeout=0.1))


@pytest.mark.parametrize(("setting", "value"), [("reasoning_effort", "max"), ("max_tokens", 9)])
def test_a_flag_is_blamed_only_if_it_was_given(server, connect, setting, value):
    server.respond_with(lambda request: error(400, "Unsupported value", param=setting))
    with pytest.raises(UsageError, match=f"refused --{setting.replace('_', '-')} {value} "):
        ask(connect(**{setting: value}))
    with pytest.raises(EndpointError, match="refused the request"):
        ask(connect())
