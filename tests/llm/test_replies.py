"""Getting JSON out of what a model wrote."""

import json

import pytest

from fqg_gen.llm import UnusableReply
from fqg_gen.llm.completion import Completion
from fqg_gen.llm.reply import Reply
from tests.llm.conftest import ask
from tests.loopback import completion

TRICKY = {"a": 'x </think> ```json {"b": 1} ``` <think> } \\'}


def reply(content):
    return Reply.from_completion(Completion.parse(json.dumps(completion(content).body)))


@pytest.mark.parametrize("value", [{"a": 1}, TRICKY])
@pytest.mark.parametrize(
    "wrapping",
    [
        "@",
        "```json\n@\n```",
        "Here it is, with {slots}:\n```\n@\n```\nUse {} for nothing.",
        'It starts {"a": ... like so:\n```json\n@\n```',
        "Sure! @ Anything else?",
        '<think>Perhaps {"a": "a much longer draft than the answer is, by far"}</think>@',
        'Perhaps {"a": [1, 2, 3, 4, 5]} or {"b": ...\n</think>\n\n@',
    ],
)
def test_the_object_is_found(wrapping, value):
    assert reply(wrapping.replace("@", json.dumps(value))).json() == value


def test_raw_newlines_in_strings_are_kept():
    assert reply('{"sql": "SELECT 1\n\tFROM t"}').json() == {"sql": "SELECT 1\n\tFROM t"}


def test_content_may_come_in_parts():
    parts = [{"type": "thinking", "text": "Hm"}, {"type": "text", "text": '{"a": 1}'}]
    assert reply(parts).text == '{"a": 1}'


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("I cannot.", "no JSON object"),
        ('[{"a": 1}]', "array"),
        ('{"a": {"b": 1}\n "c": 2}', "Expecting ',' delimiter at line 2, column 2"),
        ('{"a": "</think>", "b": {"c": 1},, }', "line 1"),
        ('{"a": {"b": 1}, "c": "unfinished', "Unterminated string starting at line 1"),
        ('{a: {"b": 1}}', "line 1, column 2"),
        ('<think>Perhaps {"a": 1}', "blank"),
        ('{"a": NaN}', "NaN"),
        ('{"a": [1e999]}', "infinite"),
        ('{"a": "\\ud800"}', "surrogate"),
        ('{"\ud800": 1}', "surrogate"),
        pytest.param('{"a": ' + "9" * 5000 + "}", "digits", id="long number"),
        pytest.param('{"a":' * 100 + "1" + "}" * 100, "nested", id="deep"),
        pytest.param('{"a":' * 50_000 + "1" + "}" * 50_000, "nested", id="absurdly deep"),
    ],
)
def test_unusable_content(content, message):
    with pytest.raises(UnusableReply, match=message):
        reply(content).json()


@pytest.mark.parametrize(
    ("response", "message"),
    [
        (completion("     "), "blank"),
        (completion(None, reasoning_content='{"a": 1}'), "blank"),
        (completion('{"a": {"b": 1}', finish_reason="length"), "cut off"),
        (completion("", finish_reason="length", reasoning_content="Hm"), "cut off"),
        (completion(None, refusal="Not that."), "refused: Not that"),
        (completion("", finish_reason="content_filter"), "content filter"),
    ],
)
def test_an_unusable_reply_is_paid_for_once(server, connect, response, message):
    server.script(response)
    for _ in range(2):
        with pytest.raises(UnusableReply, match=message):
            ask(connect()).json()
    assert len(server.requests) == 1


def test_white_space_up_to_the_token_limit_is_harmless(server, connect):
    server.script(completion('{"a": 1}' + "\n" * 500, finish_reason="length"))
    assert ask(connect()).json() == {"a": 1}


def test_reasoning_is_kept_out_of_the_text(server, connect):
    server.script(completion('<think>Hm</think>\n```\n{"a": 1}\n```', reasoning_content="Well"))
    answer = ask(connect())
    assert (answer.text, answer.json()) == ('```\n{"a": 1}\n```', {"a": 1})
    assert answer.message["reasoning_content"] == "Well"
