"""What goes over the wire, in each dialect."""

from typing import Any, Literal

import jsonschema
import pytest
from pydantic import BaseModel, Field

from tests.llm.conftest import ask, stored
from tests.loopback import error


class Step(BaseModel):
    title: str = Field(min_length=1)
    default: int | None = None


class Plan(BaseModel):
    kind: Literal["plan"] = "plan"
    first: Step = Field(description="Where to start.")
    steps: list[Step] = Field(default_factory=list, max_length=3)


class Loose(BaseModel):
    rows: dict[str, Any]


def sent_schema(server, model, shape):
    server.script({})
    model.ask([{"role": "user", "content": "Hi"}], schema=shape.model_json_schema(), seed=0)
    return server.requests[0].body["response_format"]["json_schema"]


def test_deepseek_gets_json_mode_and_explicit_thinking(server, connect):
    server.script({}, {})
    ask(connect(provider="deepseek", max_tokens=500))
    ask(connect(provider="deepseek", reasoning_effort="none"))
    first, second = server.requests
    assert first.path == "/v1/chat/completions"
    assert "json" in first.prompt and '"a":{"type":"integer"}' in first.prompt
    assert first.body | {"messages": []} == {
        "model": "m",
        "messages": [],
        "response_format": {"type": "json_object"},
        "max_tokens": 500,
        "thinking": {"type": "enabled"},
        "reasoning_effort": "high",
    }
    assert second.body["thinking"] == {"type": "disabled"}
    assert "reasoning_effort" not in second.body


def test_openai_gets_its_own_token_limit(server, connect):
    server.script({})
    ask(connect(provider="openai", max_tokens=500, reasoning_effort="low"))
    body = server.requests[0].body
    assert (body["max_completion_tokens"], body["reasoning_effort"]) == (500, "low")
    assert "max_tokens" not in body


def test_a_schema_is_made_strict(server, connect):
    sent = sent_schema(server, connect(), Plan)
    schema = sent["schema"]
    assert sent["strict"] is True
    assert schema["required"] == ["kind", "first", "steps"]
    assert schema["properties"]["first"] == {
        "description": "Where to start.",
        "anyOf": [{"$ref": "#/$defs/Step"}],
    }
    assert schema["$defs"]["Step"] == {
        "type": "object",
        "properties": {
            "title": {"type": "string"},
            "default": {
                "description": "Default: null",
                "anyOf": [{"type": "integer"}, {"type": "null"}],
            },
        },
        "required": ["title", "default"],
        "additionalProperties": False,
    }
    jsonschema.validate(Plan(first=Step(title="Go")).model_dump(), schema)


def test_a_free_form_map_is_sent_as_it_is(server, connect):
    sent = sent_schema(server, connect(), Loose)
    assert (sent["strict"], sent["schema"]) == (False, Loose.model_json_schema())


def test_a_refused_format_is_stepped_down_and_remembered(server, connect):
    refusal = error(400, "This response_format type is unavailable now")
    server.script(refusal, refusal, {"a": 1}, {"a": 2})
    model = connect()
    assert [ask(model, seed=seed).json() for seed in (1, 2)] == [{"a": 1}, {"a": 2}]
    formats = [request.body.get("response_format", {}).get("type") for request in server.requests]
    assert formats == ["json_schema", "json_object", None, None]
    assert "JSON Schema" in server.requests[-1].prompt
    assert ask(connect(send=False), seed=2).json() == {"a": 2}


@pytest.mark.parametrize(("text", "sent"), [("Zoë 🙂", "Zoë 🙂"), ("bad \udcff", "bad ?")])
def test_any_text_can_be_sent(server, connect, text, sent):
    server.script({})
    ask(connect(), text)
    assert (server.requests[0].prompt, len(stored())) == (sent, 1)
