"""Nothing is paid for twice."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from fqg_gen.errors import UsageError
from fqg_gen.llm import ReplyPending
from fqg_gen.llm.cache import cache_key
from tests.llm.conftest import ask, stored
from tests.loopback import completion


def test_the_raw_body_is_stored_and_found_whatever_the_key(server, connect):
    server.script({"a": 1})
    assert ask(connect(api_key="sk-first")) == ask(connect(api_key="sk-second"))
    entry = json.loads(stored()[0].read_text())
    assert entry == {"format": 1, "body": json.dumps(completion({"a": 1}).body)}
    assert list(Path().rglob(".gitignore")) == [Path("cache/replies/.gitignore")]


def test_each_part_of_the_key_tells_requests_apart(server, connect):
    model, other_url = connect(send=False), connect(send=False, base_url=f"{server.url}/other")
    for change in ({}, {}, {"text": "Bye"}, {"seed": 2}, {"generation": 1}, {"attempt": 1}):
        for each in (model, other_url):
            with pytest.raises(ReplyPending):
                ask(each, **change)
    assert len(model.pending | other_url.pending) == 10


def test_the_key_is_stable():
    # A change here would make every user pay for their replies again.
    assert cache_key("url", {"model": "m"}, 1, 2, 3).startswith("76020abbf1e774fd")


@pytest.mark.parametrize("damage", [b"", b"\xff{", b"[]", b'{"format": 1, "body": "{}"}'])
def test_a_damaged_file_is_a_miss(server, connect, damage):
    server.script({"a": 1}, {"a": 2})
    ask(connect())
    stored()[0].write_bytes(damage)
    assert [ask(connect()).json(), ask(connect()).json()] == [{"a": 2}, {"a": 2}]


def test_a_newer_format_is_an_error(server, connect):
    server.script({})
    ask(connect())
    stored()[0].write_text('{"format": 2}')
    with pytest.raises(UsageError, match=r"format 2.*Upgrade"):
        ask(connect())


def test_an_unusable_folder_is_found_before_paying(server, connect):
    Path("cache").write_text("A file")
    with pytest.raises(UsageError, match="Choose another --cache"):
        ask(connect())
    assert server.requests == []


def test_threads_pay_once_for_each_question(server, connect):
    server.respond_with(lambda request: {"a": request.prompt})
    model, questions = connect(), [str(number // 2) for number in range(64)]
    with ThreadPoolExecutor(32) as pool:
        answers = list(pool.map(lambda text: ask(model, text).json()["a"], questions))
    assert answers == questions
    assert (len(server.requests), model.usage.calls, model.usage.cached_replies) == (32, 32, 32)
