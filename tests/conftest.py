"""Every test runs in an empty folder, with no keys, and can reach this machine only."""

import gc
import os
import socket

import pytest

from fqg_gen.memory import collect_less
from tests.loopback import Server

PREFIXES = ("DEEPSEEK_", "FQG_GEN_", "OLLAMA_", "OPENAI_", "OPENROUTER_")
LOOPBACK = ("127.0.0.1", "::1", "localhost")


@pytest.fixture(autouse=True, scope="module")
def short_collections():
    """What earlier modules imported and cached is not searched for cycles again."""
    collect_less()
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    for name in list(os.environ):
        if name.startswith(PREFIXES) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    # No test needs an authority's certificate, and each new client would read them all.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    monkeypatch.setattr(os, "fsync", lambda file: None)  # Nor does any outlast a power cut.

    def allow(host):
        # Not an OSError, which the client would take for a passing fault and retry.
        if host not in LOOPBACK:
            pytest.fail(f"A test tried to reach {host}")

    def guarded(connect):
        def checked(self, address):
            if self.family in (socket.AF_INET, socket.AF_INET6):
                allow(address[0])
            return connect(self, address)

        return checked

    def look_up(host, *arguments, real=socket.getaddrinfo, **keywords):
        allow(host)
        return real(host, *arguments, **keywords)

    monkeypatch.setattr(socket.socket, "connect", guarded(socket.socket.connect))
    monkeypatch.setattr(socket.socket, "connect_ex", guarded(socket.socket.connect_ex))
    monkeypatch.setattr(socket, "getaddrinfo", look_up)


@pytest.fixture
def waits(monkeypatch):
    """The seconds that the client waited before retries. No time really passes."""
    seconds = []
    monkeypatch.setattr("fqg_gen.llm.sender.sleep", seconds.append)
    monkeypatch.setattr("fqg_gen.llm.sender.monotonic", lambda: sum(seconds))
    return seconds


@pytest.fixture
def server(waits):
    with Server() as running:
        yield running
