"""Choosing an endpoint. Nothing here sends a request."""

import subprocess
import sys

import pytest

from fqg_gen.errors import UsageError
from fqg_gen.llm import Model, endpoint_is_set, resolve_endpoint
from tests.llm.conftest import ask

LOCAL = "http://127.0.0.1:8000/v1"
DEEPSEEK = "https://api.deepseek.com"


def where(**flags):
    endpoint = resolve_endpoint(**flags)
    return endpoint.provider, endpoint.base_url, endpoint.model


def test_a_deepseek_key_is_enough(monkeypatch):
    monkeypatch.setenv("DEEPSEEK_API_KEY", "sk-deepseek\n")
    assert endpoint_is_set()
    assert where() == ("deepseek", DEEPSEEK, "deepseek-flash")
    assert resolve_endpoint().api_key == "sk-deepseek"
    assert "sk-deepseek" not in repr(resolve_endpoint())


def test_an_openai_key_or_an_empty_variable_selects_nothing(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-openai")
    monkeypatch.setenv("FQG_GEN_MODEL", "")
    assert not endpoint_is_set()
    assert resolve_endpoint().api_key is None


def test_a_model_alone_means_deepseek():
    assert endpoint_is_set(model="deepseek-v4-pro")
    assert where(model="deepseek-v4-pro") == ("deepseek", DEEPSEEK, "deepseek-v4-pro")


def test_a_flag_beats_the_environment(monkeypatch):
    monkeypatch.setenv("FQG_GEN_BASE_URL", LOCAL)
    monkeypatch.setenv("FQG_GEN_MODEL", "local")
    assert where() == ("custom", LOCAL, "local")
    assert where(model="other") == ("custom", LOCAL, "other")
    assert where(base_url="http://[::1]:9/v1/") == ("custom", "http://[::1]:9/v1", "local")
    assert where(provider="deepseek") == ("deepseek", DEEPSEEK, "deepseek-flash")


@pytest.mark.parametrize("path", ["", "/", "/v1", ":443/v1/chat/completions"])
def test_a_providers_own_url_is_that_provider(path):
    assert where(base_url=DEEPSEEK + path) == ("deepseek", DEEPSEEK, "deepseek-flash")


@pytest.mark.parametrize(
    ("flags", "key"),
    [
        ({}, "DEEPSEEK"),
        ({"provider": "openai"}, "OPENAI"),
        ({"provider": "openrouter"}, "OPENROUTER"),
        ({"provider": "ollama"}, None),
        ({"base_url": DEEPSEEK}, "DEEPSEEK"),
        ({"base_url": "http://api.deepseek.com"}, "FQG_GEN"),
        ({"base_url": DEEPSEEK + ".example"}, "FQG_GEN"),
        ({"base_url": LOCAL, "provider": "deepseek"}, "FQG_GEN"),
        ({"api_key": "given"}, "given"),
    ],
)
def test_each_endpoint_gets_its_own_key(monkeypatch, flags, key):
    for name in ("DEEPSEEK", "OPENAI", "OPENROUTER", "FQG_GEN"):
        monkeypatch.setenv(f"{name}_API_KEY", name)
    assert resolve_endpoint(model="m", **flags).api_key == key


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"base_url": LOCAL}, "Pass --model"),
        ({"provider": "acme"}, "Choose from deepseek, openai"),
        ({"model": "deepseek-chat"}, "retired. Use --model deepseek-flash"),
        ({"base_url": "localhost:8000"}, "not valid"),
        ({"base_url": "http://localhost:secret"}, "not valid"),
        ({"base_url": "http://[::1"}, "not valid"),
        ({"base_url": "http://a..b/v1"}, "not valid"),
        ({"base_url": "http://me:secret@localhost"}, "FQG_GEN_API_KEY"),
        ({"base_url": "http://localhost/v1?key=secret"}, "FQG_GEN_API_KEY"),
        ({"api_key": "secret\nsecret"}, "character that no key has"),
        ({"reasoning_effort": "huge"}, "--reasoning-effort"),
        ({"max_tokens": 0}, "--max-tokens"),
        ({"timeout": float("nan")}, "--timeout"),
    ],
)
def test_wrong_settings(flags, message):
    with pytest.raises(UsageError, match=message) as caught:
        resolve_endpoint(**flags)
    assert "secret" not in str(caught.value)


def test_a_missing_key_matters_only_when_sending(cache, monkeypatch):
    monkeypatch.delattr("fqg_gen.llm.sender.Sender.send")
    model = Model(resolve_endpoint(), cache)
    with pytest.raises(UsageError, match="DEEPSEEK_API_KEY is not set"):
        ask(model)
    assert not cache.folder.exists()


def test_openai_is_imported_only_on_use():
    code = "import sys, fqg_gen.llm; print('openai' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
