"""Requests out and replies in, with no key and no connection."""

import json
from pathlib import Path
from types import SimpleNamespace

import click
import pytest

from fqg_gen.cli.common import wait_for_replies
from fqg_gen.errors import UsageError
from fqg_gen.llm import ImportSummary, ReplyPending, import_replies, write_requests
from tests.llm.conftest import ask, stored
from tests.loopback import batch_line, completion, error
from tests.players import lines

REQUESTS, OUTPUT = Path("requests.jsonl"), Path("output.jsonl")
KEY = "a" * 64


def queue(model, *seeds):
    for seed in seeds:
        with pytest.raises(ReplyPending):
            ask(model, seed=seed)
    return list(model.pending)


def test_a_round_trip_leaves_failed_lines_pending(server, connect, cache):
    model = connect(send=False)
    first, second = queue(model, 1, 2)
    assert write_requests(REQUESTS, model.pending) == [REQUESTS]
    assert len(lines(REQUESTS)) == 2
    failure = {"custom_id": second, "response": None, "error": {"message": "Expired"}}
    OUTPUT.write_text(json.dumps(failure) + "\n" + batch_line(first, {"a": 1}))
    assert import_replies(OUTPUT, cache) == ImportSummary(1, 0, ["line 1: Expired"])

    model = connect(send=False)
    assert ask(model, seed=1).json() == {"a": 1}
    assert queue(model, 2) == [second]
    write_requests(REQUESTS, model.pending)
    assert server.requests == []

    server.script({})
    ask(connect(), seed=2)
    assert json.loads(REQUESTS.read_text()) == {
        "custom_id": second,
        "method": "POST",
        "url": "/v1/chat/completions",
        "body": server.requests[0].body,
    }


def test_a_minimal_line_from_windows(connect, cache):
    (key,) = queue(connect(send=False), 1)
    body = {"choices": [{"message": {"content": '{"a": "x\u2028y"}'}}]}
    line = json.dumps({"custom_id": key, "response": {"body": body}}, ensure_ascii=False)
    OUTPUT.write_bytes(f"\ufeff{line}\r\n\r\n".encode())
    assert import_replies(OUTPUT, cache) == ImportSummary(stored=1)
    assert ask(connect(send=False)).json() == {"a": "x\u2028y"}


def test_a_stored_reply_is_never_overwritten(connect, cache):
    (key,) = queue(connect(send=False), 1)
    OUTPUT.write_text(batch_line(key, {"a": 1}) + batch_line(key, {"a": 2}))
    assert import_replies(OUTPUT, cache) == ImportSummary(stored=1, known=1)
    assert ask(connect(send=False)).json() == {"a": 1}


def answered(response):
    fields = {"status_code": response.status, "body": response.body}
    return json.dumps({"custom_id": "b" * 64, "response": fields}).encode()


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b"{broken", "not a JSON object"),
        (b'{"a": "\xff"}', "not a JSON object"),
        (batch_line("../outside", {}).encode(), "custom_id"),
        (batch_line(["b" * 64], {}).encode(), "custom_id"),
        (answered(error(500, "Oops")), "HTTP 500: Oops"),
        (answered(error(200, "Inside")), "Inside"),
        (answered(completion("", finish_reason="aborted")), "interrupted"),
        (json.dumps({"custom_id": "b" * 64}).encode(), "not a chat completion"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_does_not_stop_the_rest(cache, line, reason):
    OUTPUT.write_bytes(b"\n" + line + b"\n" + batch_line(KEY, {}).encode())
    (failure,) = import_replies(OUTPUT, cache).failed
    assert failure.startswith("line 2: ") and reason in failure
    assert list(Path().rglob("*.json")) == stored() == [Path(f"cache/replies/{KEY}.json")]


def test_importing_the_wrong_file(cache):
    write_requests(REQUESTS, {KEY: {"model": "m"}})
    with pytest.raises(UsageError, match="holds requests, not replies"):
        import_replies(REQUESTS, cache)
    with pytest.raises(UsageError, match="Cannot read"):
        import_replies(OUTPUT, cache)


def own_batch(*ids):
    lines = ({"custom_id": id, "method": "POST", "url": "/v1/x", "body": {}} for id in ids)
    return "".join(json.dumps(line) + "\n" for line in lines)


@pytest.mark.parametrize(
    "text",
    ["My notes", batch_line(KEY, {}), own_batch("request-1"), own_batch("b" * 64, "a" * 64)],
    ids=["notes", "replies", "own", "own-hashed"],
)
def test_another_file_is_not_overwritten(text):
    OUTPUT.write_text(text)
    with pytest.raises(UsageError, match="not as this command writes it"):
        write_requests(OUTPUT, {KEY: {"model": "m"}})
    assert OUTPUT.read_text() == text


def test_a_file_holds_at_most_50_000_requests():
    pending = {f"{number:064}": {"model": "m"} for number in range(50_001)}
    files = write_requests(REQUESTS, pending)
    assert [file.read_text().count("\n") for file in files] == [50_000, 1]


def test_a_file_stays_within_its_size_and_old_parts_go(monkeypatch):
    monkeypatch.setattr("fqg_gen.llm.batch._MOST_BYTES", 3000)
    pending = {key * 64: {"model": "m", "messages": "é" * 200} for key in "abcde"}
    files = write_requests(REQUESTS, pending)
    assert [len(lines(file)) for file in files] == [2, 2, 1]
    assert max(file.stat().st_size for file in files) <= 3000
    assert [line["custom_id"] for file in files for line in lines(file)] == list(pending)
    write_requests(REQUESTS, {KEY: pending[KEY]})
    assert list(Path().iterdir()) == [REQUESTS]


def test_each_model_and_url_has_a_file_of_its_own(capsys):
    bodies = {"a": {"model": "m"}, "b": {"model": "n"}, "c": {"model": "m", "input": []}}
    with pytest.raises(click.exceptions.Exit):
        wait_for_replies(SimpleNamespace(pending=bodies), REQUESTS)
    names = ["requests.jsonl", "requests.part2.jsonl", "requests.part3.jsonl"]
    assert "3 requests to {}, {} and {}. Have each".format(*names) in capsys.readouterr().err
    assert [(line["custom_id"], line["url"]) for name in names for line in lines(name)] == [
        ("a", "/v1/chat/completions"),
        ("c", "/v1/responses"),
        ("b", "/v1/chat/completions"),
    ]
