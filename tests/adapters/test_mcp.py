import asyncio
import json
import sys
from pathlib import Path

import pytest

from fqg_gen import load
from tests.players import calls_of, lines
from tests.samples import REFUND, run

pytestmark = pytest.mark.extra


def over_stdio(play):
    mcp = pytest.importorskip("mcp")
    args = ["-m", "fqg_gen", "serve", str(REFUND), "--out", "plays.jsonl"]

    async def connect():
        async with mcp.Client(
            mcp.StdioServerParameters(command=sys.executable, args=args)
        ) as client:
            await play(client)

    asyncio.run(connect())
    return lines("plays.jsonl")


def test_a_client_plays_to_the_end():
    challenge = load(REFUND)

    async def play(client):
        assert "mira.holt@example.com" in client.instructions
        assert (await client.get_prompt("task")).messages[0].content.text == client.instructions
        tools = (await client.list_tools()).tools
        assert [tool.name for tool in tools] == [*(t.name for t in challenge.tools), "submit"]
        wrong = await client.call_tool("list_orders", {"customer_id": "4107"})
        assert wrong.is_error and "whole number" in wrong.content[0].text
        for call in calls_of(challenge, challenge.path("minimal")):
            result = await client.call_tool(*call)
        assert json.loads(result.content[0].text) == {"done": True}
        assert result.meta["fqg-gen/grade"]["score"] == 0.9
        assert (await client.call_tool("submit", {})).is_error

    [transcript] = over_stdio(play)
    assert (transcript["ending"], transcript["cost"]) == ("submitted", 6)


def test_a_play_that_is_left_is_graded_as_it_stands():
    async def play(client):
        await client.call_tool(
            "issue_refund", {"payment_id": 88647, "amount": 84.5, "reason": "damaged"}
        )

    [transcript] = over_stdio(play)
    assert (transcript["ending"], transcript["grade"]["score"]) == ("stopped", 0.5)


def test_another_file_is_not_written_to():
    pytest.importorskip("mcp")
    Path("notes.txt").write_text("mine")
    result = run("serve", REFUND, "--out", "notes.txt")
    assert result.exit_code == 2 and "holds no transcripts" in result.stderr
    assert Path("notes.txt").read_text() == "mine"
