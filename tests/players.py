"""Worked plays as a model would send them."""

import json
from pathlib import Path

from fqg_gen import Episode
from tests.loopback import tool_calls
from tests.samples import run


def calls_of(challenge, path):
    """Each step as (tool, arguments), with its reason where the rubric asks for reasons."""
    asks = any(criterion.check == "reasoning" for criterion in challenge.rubric)
    return [
        (step.tool, step.args | ({"reasoning": step.reasoning} if asks and step.reasoning else {}))
        for step in path.steps
    ]


def grade_of(challenge, path):
    episode = Episode(challenge)
    for step in path.steps:
        episode.call(step.tool, step.args, step.reasoning)
    return episode.grade()


def following(challenge, type):
    """A responder that takes a path, one call a turn."""
    calls = calls_of(challenge, challenge.path(type))
    return lambda request: tool_calls(
        calls[sum(message["role"] == "tool" for message in request.body["messages"])]
    )


def evaluate(server, path, *flags):
    return run("eval", path, "--base-url", server.url, "--model", "m", "--json", *flags)


def lines(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]
