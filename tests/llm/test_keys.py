"""A key goes to its own endpoint, and nowhere else."""

import logging
import traceback
from dataclasses import replace

import pytest

from fqg_gen.errors import UsageError
from fqg_gen.llm import PROVIDERS
from tests.llm.conftest import ask, stored
from tests.loopback import Response, Server, error

KEY = "sk-very/secret"


@pytest.fixture
def other_keys(monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", f"private-{name}")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: private\nAuthorization: Bearer private")
    monkeypatch.setenv("OPENAI_BASE_URL", "private")
    monkeypatch.setenv("DEEPSEEK_API_KEY", "private")
    monkeypatch.setenv("OPENROUTER_API_KEY", "private")


@pytest.mark.parametrize("provider", [None, *PROVIDERS])
@pytest.mark.parametrize("key", ["", KEY])
def test_another_host_gets_only_its_own_key(
    server, connect, other_keys, monkeypatch, provider, key
):
    monkeypatch.setenv("FQG_GEN_API_KEY", key)
    server.script({})
    ask(connect(provider=provider))
    assert "private" not in repr(server.requests)
    assert server.requests[0].headers.get("authorization") == (f"Bearer {key}" if key else None)


def test_openai_itself_gets_its_key_and_organization(server, connect, other_keys, monkeypatch):
    monkeypatch.setitem(PROVIDERS, "openai", replace(PROVIDERS["openai"], base_url=server.url))
    server.script({})
    ask(connect())
    headers = server.requests[0].headers
    assert headers["authorization"] == "Bearer private-API_KEY"
    assert headers["openai-organization"] == "private-ORG_ID"


def test_a_redirect_is_not_followed(server, connect):
    with Server() as other:
        server.script(Response("", 307, {"Location": f"{other.url}/{KEY}?token=1"}))
        with pytest.raises(UsageError, match=rf"redirects to {other.url}/\[key\]\. "):
            ask(connect(api_key=KEY))
        assert other.requests == []


def test_a_local_server_is_not_reached_through_a_proxy(server, connect, monkeypatch):
    with Server() as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url.removesuffix("/v1"))
        server.script({"a": 1})
        assert ask(connect(api_key=KEY)).json() == {"a": 1}
        assert proxy.requests == []


@pytest.mark.parametrize("key", [KEY, "sk-1"])
def test_an_echoed_key_is_in_no_message_or_log(server, connect, caplog, key):
    caplog.set_level(logging.DEBUG)
    server.script(error(500, f"Failed for {key}"), error(401, f"Wrong key: {key}"))
    notes = []
    with pytest.raises(UsageError, match=r"Wrong key: \[key\]") as caught:
        ask(connect(api_key=key, notify=notes.append))
    assert key not in "".join([*notes, caplog.text, *traceback.format_exception(caught.value)])


@pytest.mark.parametrize("echo", [KEY, KEY.replace("/", r"\/"), KEY.replace("-", r"\u002D")])
def test_an_echoed_key_is_not_stored(server, connect, echo):
    server.script(f'{{"a": "{echo}"}}')
    assert ask(connect(api_key=KEY)).json() == {"a": "[key]"}
    assert "secret" not in stored()[0].read_text()


def test_a_placeholder_key_does_not_spoil_a_reply(server, connect):
    server.script({"a": "none"})
    assert ask(connect(api_key="none")).json() == {"a": "none"}
