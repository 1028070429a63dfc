"""Every path of the starter pack gets the same grade through every adapter that carries arguments.

Each player takes (challenge, path) pairs and gives their grades, or only their scores where the
adapter gives no more.
"""

import asyncio
import json
from dataclasses import asdict
from functools import cache
from itertools import product

import pytest

from fqg_gen import load, load_pack
from fqg_gen.adapters.sft import sft_rows
from fqg_gen.adapters.tasks import task_rows
from fqg_gen.adapters.trl import environment_factory
from fqg_gen.rollout import person
from fqg_gen.rollout.chat import Chat
from tests.loopback import Server, tool_calls
from tests.players import calls_of, evaluate, grade_of, lines
from tests.samples import ROOT

STARTER = ROOT / "generated" / "starter"
read_once = cache(load)


@cache
def starter():
    return [(challenge, path) for challenge in load_pack(STARTER) for path in challenge.paths]


@pytest.fixture(autouse=True)
def files_are_read_once(monkeypatch):
    monkeypatch.setattr("fqg_gen.pack.loading.load", read_once)


class Script:
    """A model that takes the paths in turn, each in one message. Queues can look alike."""

    def __init__(self, plays, by_round=False):
        self._by_round = by_round
        self.most = max(len(challenge.paths) for challenge, _ in plays)
        self._challenges = {}
        for c, path in plays:
            if path is c.paths[0]:
                key = (c.prompt.strip(), *(tool.name for tool in c.tools), "submit")
                self._challenges.setdefault(key, []).append(c)
        self._turns = {key: self._in_turn(alike) for key, alike in self._challenges.items()}

    def _in_turn(self, alike):
        rounds = range(self.most)
        order = (
            ((c, n) for n, c in product(rounds, alike))
            if self._by_round
            else product(alike, rounds)
        )
        return (calls_of(c, c.paths[n % len(c.paths)]) for c, n in order)

    def calls(self, prompt, tool_names):
        return next(self._turns[prompt, *tool_names])


def in_order(plays, grades):
    """From grades by challenge and play number."""
    return [grades[challenge.id, challenge.paths.index(path) + 1] for challenge, path in plays]


def terminal(plays):
    for challenge, path in plays:
        chat = Chat(challenge)
        typed = (f"{tool} {json.dumps(args)}" for tool, args in calls_of(challenge, path))
        assert person.play(chat, lambda prompt, typed=typed: next(typed), lambda text: None)
        yield asdict(chat.episode.grade())


def endpoint(plays):
    script = Script(plays)

    def respond(request):
        names = [tool["function"]["name"] for tool in request.body["tools"]]
        return tool_calls(*script.calls(request.body["messages"][1]["content"], names))

    with Server() as server:
        server.respond_with(respond)
        evaluate(server, STARTER, "--trials", script.most, "--concurrency", 1, "--out", "out")
    transcripts = lines("out/transcripts.jsonl")
    return in_order(plays, {(t["challenge"], t["trial"]): t["grade"] for t in transcripts})


def trl(plays):
    factories = environment_factory(STARTER)
    rows = {row["challenge"]: row for row in task_rows(load_pack(STARTER))}
    pool = {name: factory() for name, factory in factories.items()}  # TRL reuses them too.
    for challenge, path in plays:
        environment = pool[rows[challenge.id]["environment"]]
        environment.reset(**rows[challenge.id])
        for tool, args in calls_of(challenge, path):
            getattr(environment, tool)(**args)
        yield {"score": environment.get_reward()}


def mcp(plays):
    client = pytest.importorskip("mcp").Client
    from fqg_gen.adapters.mcp import build_server

    async def play(challenge, path):
        async with client(build_server(Chat(challenge), lambda: None)) as session:
            results = [await session.call_tool(*call) for call in calls_of(challenge, path)]
        return results[-1].meta["fqg-gen/grade"]

    return [asyncio.run(play(*pair)) for pair in plays]


def inspect(plays):
    inspect_ai = pytest.importorskip("inspect_ai")
    from fqg_gen.adapters.inspect import pack_task
    from tests.adapters.test_inspect import mock_model

    script = Script(plays, by_round=True)
    model = mock_model(lambda said, tools: script.calls(said[1].text, [t.name for t in tools]))
    options = {"epochs": script.most, "max_samples": 1, "display": "none", "log_realtime": False}
    [log] = inspect_ai.eval(pack_task(str(STARTER)), model, **options)
    scores = {(sample.id, sample.epoch): sample.scores["grade"] for sample in log.samples}
    return [score.value | score.metadata for score in in_order(plays, scores)]


def actions(path):
    return [json.dumps(s.model_dump(include={"tool", "args", "reasoning"})) for s in path.steps]


def gym(plays):
    gymnasium = pytest.importorskip("gymnasium")
    env = gymnasium.make("fqg_gen.adapters.gym:fqg_gen/ToolCalls-v0", challenges=STARTER)
    for challenge, path in plays:
        env.reset(options={"challenge": challenge.id})
        *_, (_, reward, _, _, info) = map(env.step, actions(path))
        yield {"solved": info["is_success"], "score": reward, "credits": info["credits"]}


def torchrl(plays):
    envs = pytest.importorskip("torchrl.envs")
    import gymnasium

    inner = gymnasium.make("fqg_gen.adapters.gym:fqg_gen/ToolCalls-v0", challenges=STARTER)
    env = envs.GymWrapper(inner)
    for challenge, path in plays:
        state = env.reset(options={"challenge": challenge.id})
        for action in actions(path):
            state = env.step(state.set("action", action))
            reward, state = state["next", "reward"].item(), env.step_mdp(state)
        yield {"score": pytest.approx(reward)}  # A tensor holds it in 32 bits.


@pytest.mark.parametrize(
    "player",
    [
        terminal,
        endpoint,
        trl,
        *(pytest.param(player, marks=pytest.mark.extra) for player in (mcp, inspect, gym, torchrl)),
    ],
)
def test_every_adapter_gives_the_episodes_grade(player):
    plays = starter()
    for (challenge, path), grade in zip(plays, player(plays), strict=True):
        expected = asdict(grade_of(challenge, path))
        assert grade == {key: expected[key] for key in grade}, (challenge.id, path.type)
        assert expected["score"] == pytest.approx(path.score, abs=0.00501)


@pytest.mark.parametrize("flavor", ["openai", "trl"])
def test_exported_plays_get_their_grade_when_played_again(flavor):
    plays = [(c, path) for c, path in starter() if path.type in ("optimal", "recovery")]
    rows = sft_rows({challenge.id: challenge for challenge, _ in plays}.values(), flavor)
    for (challenge, path), row in zip(plays, rows, strict=True):
        chat, results = Chat(challenge), []
        for message in row["messages"][2::2]:
            call = message["tool_calls"][0]["function"]
            args = json.loads(call["arguments"]) if flavor == "openai" else call["arguments"]
            results.append(chat.call(call["name"], args)[0])
        assert results[:-1] == [message["content"] for message in row["messages"][3::2]]
        assert chat.episode.grade() == grade_of(challenge, path)
