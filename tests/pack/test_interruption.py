import json
import signal
import subprocess
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from types import SimpleNamespace

import pytest

from fqg_gen import load_pack
from fqg_gen.llm import EndpointError, Model, ReplyCache, resolve_endpoint
from fqg_gen.llm.throttle import Throttle
from fqg_gen.pack.building import build_pack
from fqg_gen.pipeline.runner import Authoring
from tests.pack import drafts
from tests.pack.conftest import build, tree, write_pack

IN_FLIGHT = 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGINT"])
def test_a_killed_build_resumes_and_sends_again_only_what_was_in_flight(model, name):
    calls, hung, release = count(), threading.Semaphore(0), threading.Event()

    def hang_after_three(request):
        if next(calls) >= 3:
            hung.release()
            release.wait(60)
        return drafts.answer(request)

    model.respond_with(hang_after_three)
    write_pack({"count": 10})
    flags = ["pack", "build", "pack", "--jobs", "1", "--concurrency", str(IN_FLIGHT)]
    # A shell that starts the tests in the background has them ignore Ctrl-C.
    start = "import signal as s, fqg_gen.cli as c; s.signal(2, s.default_int_handler); c.main()"
    with subprocess.Popen([sys.executable, "-c", start, *flags]) as process:
        assert all(hung.acquire(timeout=60) for _ in range(IN_FLIGHT))
        process.send_signal(getattr(signal, name))
        assert process.wait(30) != 0
    release.set()
    assert tree() == {}
    in_flight = {json.dumps(request.body) for request in model.requests[3:]}
    build()
    sent = Counter(json.dumps(request.body) for request in model.requests)
    assert {body for body in sent if sent[body] > 1} == in_flight
    assert (len(in_flight), len(sent)) == (IN_FLIGHT, 6)
    write_pack({"count": 10}, folder="calm")
    build(folder="calm")
    assert tree() == tree("calm")


def test_two_builds_at_once_take_turns(model, tmp_path):
    write_pack({"count": 4})

    def one(name):
        asked = Model(resolve_endpoint(), ReplyCache(tmp_path / name))
        return build_pack("pack", authoring=Authoring(asked))

    with ThreadPoolExecutor() as threads:
        reports = list(threads.map(one, "ab"))
    assert sorted((report.ok, report.usage.calls) for report in reports) == [(True, 0), (True, 3)]
    assert len(load_pack("pack")) == 4
    build("--check")


def test_requests_that_a_busy_endpoint_turns_away_are_sent_again():
    seats, all_came, turns = threading.Semaphore(2), threading.Barrier(8), count()

    def ask(messages):
        seated = seats.acquire(blocking=False)
        if next(turns) < 8:
            all_came.wait(30)
        if not seated:
            raise EndpointError("HTTP 429")
        seats.release()
        return messages

    throttle = Throttle(SimpleNamespace(endpoint=None, ask=ask), 8)
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(throttle.ask, range(8))) == list(range(8))
    assert next(turns) >= 14
