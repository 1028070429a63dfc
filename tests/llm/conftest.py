from pathlib import Path

import pytest

from fqg_gen.llm import Model, ReplyCache, resolve_endpoint

SCHEMA = {"type": "object", "properties": {"a": {"type": "integer"}}}
TOOLS = [{"type": "function", "function": {"name": "f", "parameters": {"type": "object"}}}]
HELLO = [{"role": "user", "content": "Hello"}]


def ask(model, text="Hello", *, seed=1, **keywords):
    return model.ask([{"role": "user", "content": text}], schema=SCHEMA, seed=seed, **keywords)


def turn(model, messages=HELLO):
    return model.take_turn(messages, tools=TOOLS, seed=1)


def stored():
    return sorted(Path("cache/replies").glob("*.json"))


@pytest.fixture
def cache():
    return ReplyCache(Path("cache"))


@pytest.fixture
def connect(server, cache):
    """Makes a Model that talks to the loopback server."""

    def make(*, max_cost=None, send=True, notify=None, **settings):
        endpoint = resolve_endpoint(**{"base_url": server.url, "model": "m", **settings})
        return Model(endpoint, cache, max_cost=max_cost, send=send, notify=notify)

    return make
