"""Ollama drops what does not fit its context, and still answers with a 200."""

import pytest

from fqg_gen.author.job import Job
from fqg_gen.author.prompts import Prompts
from fqg_gen.errors import UsageError
from fqg_gen.gates.verdict import Finding
from fqg_gen.llm import EndpointError
from tests.llm.conftest import SCHEMA, ask, stored, turn
from tests.loopback import completion, from_ollama


def ollama(server, context, read, wrote):
    models = [{"name": "other:latest", "context_length": 99}]
    models += [{"name": "m:latest", "context_length": context}] if context else []
    server.pages["/api/ps"] = {"models": models}
    server.respond_with(lambda request: from_ollama(completion({"a": 1}), read, wrote))


def repair(model):
    """About 3,250 tokens of request, of which 60 are the scenario, and 2,000 of draft."""
    prompts, findings = Prompts(), [Finding("schema", "A field is missing.")]
    request = prompts.draft(Job("Refund a late order", kind="incident"), 0)
    messages = prompts.repair(request, "[1, 2], " * 400, findings, "repair.j2")
    return model.ask(messages, schema=SCHEMA, seed=1)


def test_a_reply_that_outgrew_the_context_stops_the_run(server, connect):
    ollama(server, 4096, read=3300, wrote=900)
    with pytest.raises(UsageError, match=r"4,096 tokens is too short.*OLLAMA_CONTEXT_LENGTH=16384"):
        ask(connect())
    assert stored() == []


def test_a_repair_that_lost_its_scenario_stops_the_run(server, connect):
    ollama(server, 4096, read=3250, wrote=10)
    with pytest.raises(UsageError, match="OLLAMA_CONTEXT_LENGTH"):
        repair(connect())


def test_a_repair_that_fits_is_taken(server, connect):
    ollama(server, 6144, read=5300, wrote=500)
    assert repair(connect()).json() == {"a": 1}


@pytest.mark.parametrize(("request_", "context"), [(turn, 8192), (ask, 16384)])
def test_a_long_play_or_a_runaway_reply_fails_alone(server, connect, request_, context):
    ollama(server, context, read=100, wrote=context)
    with pytest.raises(EndpointError, match=f"OLLAMA_CONTEXT_LENGTH={2 * context}"):
        request_(connect())


def test_a_deep_cut_is_noticed_where_the_context_is_not_given(server, connect):
    ollama(server, None, read=100, wrote=20)
    with pytest.raises(UsageError, match=r"only 100 tokens.*OLLAMA_CONTEXT_LENGTH"):
        ask(connect(), "word " * 101)
    assert ask(connect(), "word " * 100).json() == {"a": 1}
