"""What goes over the wire, in each dialect."""

import json
from typing import Any, Literal

import jsonschema
import pytest
from pydantic import BaseModel, Field

from fqg_gen.blueprint.model import draft_model
from fqg_gen.challenge.schema import json_schema
from fqg_gen.llm import EndpointError, ReplyPending
from tests.llm.conftest import HELLO, ask, stored
from tests.loopback import Response, error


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


MAX_ITEMS = "output_format.schema: For 'array' type, property 'maxItems' is not supported"
INVALID = {"code": 400, "message": "Request contains an invalid argument."}
SCHEMA_REFUSALS = {
    "anthropic": error(400, MAX_ITEMS),
    "openrouter": error(200, "Provider returned error", code=400, metadata={"raw": MAX_ITEMS}),
    "gemini": Response(json.dumps([{"error": INVALID}]), 400),
    "states": error(400, "The specified schema produces a constraint that has too many states"),
}


def draft(model, seed=0):
    return model.ask(HELLO, schema=json_schema(draft_model("workflow")), seed=seed)


def formats(server):
    return [request.body["response_format"]["type"] for request in server.requests]


@pytest.mark.parametrize("name", SCHEMA_REFUSALS)
def test_a_refused_schema_is_sent_plainer_and_cached_as_first_asked(server, connect, name):
    def respond(request):
        return SCHEMA_REFUSALS[name] if '"maxItems"' in json.dumps(request.body) else {"a": 1}

    server.respond_with(respond)
    notes = []
    model = connect(notify=notes.append)
    assert draft(model).json() == draft(model, seed=1).json() == {"a": 1}
    assert formats(server) == ["json_schema"] * 3
    assert "maxItems: " in json.dumps(server.requests[-1].body)
    assert [note.endswith("now uses a plainer schema.") for note in notes] == [True]
    assert draft(connect(send=False)).json() == {"a": 1}


def test_a_batch_file_has_the_plainer_schema_for_models_known_to_need_it(connect):
    model = connect(provider="openrouter", model="anthropic/claude-x", send=False)
    with pytest.raises(ReplyPending):
        draft(model)
    sent = json.dumps(model.pending)
    assert "maxItems: " in sent and '"maxItems"' not in sent


def test_an_unexplained_refusal_leads_to_json_mode_only_if_that_helps(server, connect):
    refusal = SCHEMA_REFUSALS["gemini"]
    server.script(*[refusal] * 5, {}, {})
    model = connect()
    with pytest.raises(EndpointError, match="invalid argument"):
        draft(model)
    draft(model, seed=1)
    draft(model, seed=2)
    assert formats(server) == ["json_schema", "json_schema", "json_object"] * 2 + ["json_object"]


def test_azure_gets_the_token_limit_under_the_name_that_it_asks_for(server, connect):
    refusal = (
        "Unsupported parameter: 'max_tokens' is not supported with this model. "
        "Use 'max_completion_tokens' instead."
    )
    server.script(error(400, refusal, param="max_tokens"), {}, {})
    model = connect(max_tokens=500)
    ask(model)
    ask(model, seed=2)
    limits = [{k: v for k, v in r.body.items() if "max" in k} for r in server.requests]
    assert limits == [{"max_tokens": 500}, *[{"max_completion_tokens": 500}] * 2]
    assert ask(connect(max_tokens=500, send=False)).json() == {}


@pytest.mark.parametrize(("text", "sent"), [("Zoë 🙂", "Zoë 🙂"), ("bad \udcff", "bad ?")])
def test_any_text_can_be_sent(server, connect, text, sent):
    server.script({})
    ask(connect(), text)
    assert (server.requests[0].prompt, len(stored())) == (sent, 1)
