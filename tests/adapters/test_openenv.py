"""The real OpenEnv plays against `serve --openenv`, and against an exported folder."""

import asyncio
import json
import os
import re
import subprocess
import sys
import tomllib
from contextlib import AsyncExitStack, contextmanager
from itertools import cycle, islice
from pathlib import Path
from threading import Thread

os.environ |= {"GRADIO_ANALYTICS_ENABLED": "False", "HF_HUB_DISABLE_TELEMETRY": "1"}

import httpx
import pytest
from openenv import GenericEnvClient
from openenv.cli.__main__ import app as openenv_command
from openenv.cli._cli_utils import validate_env_structure
from openenv.core import harness
from openenv.core.env_server import Tool
from openenv.core.harness.collect import build_model_step
from openenv.core.llm_client import OpenAIClient
from typer.testing import CliRunner

from fqg_gen import load, load_pack
from fqg_gen.rollout.chat import Chat
from tests.adapters.scripts import STARTER, save_challenges, scripts_in
from tests.loopback import completion, tool_calls
from tests.players import calls_of
from tests.samples import REFUND, ROOT, run

pytestmark = pytest.mark.extra


@contextmanager
def serving(*command, **options):
    """Gives the address at which a Python command says that it listens."""
    with subprocess.Popen(
        [sys.executable, *command, "--port", "0"], stderr=subprocess.PIPE, text=True, **options
    ) as process:
        try:
            said = ""
            while not (found := re.search(r"http://127\.0\.0\.1:\d+", said)):
                line = process.stderr.readline()
                assert line, said
                said += line
            Thread(target=process.stderr.read, daemon=True).start()
            yield found[0]
        finally:
            process.terminate()
            process.wait()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return save_challenges(tmp_path_factory.mktemp("pack"))


@pytest.fixture(scope="module")
def scripts(folder):
    return scripts_in(folder)


@pytest.fixture(scope="module")
def url(folder):
    with serving("-m", "fqg_gen", "serve", folder, "--openenv", "--unchecked") as address:
        yield address


@pytest.fixture
def env(url):
    with GenericEnvClient(base_url=url).sync() as client:
        yield client


def validate(*arguments):
    result = CliRunner().invoke(openenv_command, ["validate", *arguments])
    assert result.exit_code == 0 and "Verdict: PASS" in result.output, result.output


def test_256_sessions_at_once_get_the_episodes_results_and_grades(url, scripts):
    async def play(client, script):
        steps = [await client.step({"tool": tool, "args": args}) for tool, args in script.calls]
        assert [json.loads(step.observation["result"]) for step in steps] == script.results
        assert (await client.state())["step_count"] == len(script.calls)
        if not script.ends:
            steps.append(await client.step({"tool": None}))
        *earlier, last = steps
        assert not any(step.done or step.reward or step.metadata for step in earlier)
        assert (last.done, last.reward) == (True, script.grade.score)
        assert last.metadata == {"solved": script.grade.solved}

    async def play_all():
        async with AsyncExitStack() as sessions:
            plays = []
            for script in islice(cycle(scripts), 256):  # All are open before any makes a call.
                client = await sessions.enter_async_context(GenericEnvClient(base_url=url))
                await client.reset(challenge=script.challenge.id)
                plays.append((client, script))
            await asyncio.gather(*(play(*pair) for pair in plays))

    asyncio.run(play_all())


def test_openenvs_harness_plays_with_a_model_and_gets_the_episodes_grades(
    url, env, scripts, server
):
    model = build_model_step(OpenAIClient(server.url, None, "m"))
    # Its harness raises on an unknown tool or broken JSON, before the server hears of the call.
    for script in (script for script in scripts if script.name not in ("clumsy", "lost")):
        choice = {"challenge": script.challenge.id}
        functions = [tool["function"] for tool in env.reset(**choice).observation["tools"]]
        session = harness.StepEnvSessionAdapter(
            GenericEnvClient(base_url=url),
            reset_kwargs=choice,
            tool_specs=[
                Tool(name=f["name"], description="-", input_schema=f["parameters"])
                for f in functions
            ],
            action_builder=lambda tool, args: {"tool": tool, "args": args},
            initial_messages_builder=lambda reset, task: reset.observation["messages"],
        )
        server.script(tool_calls(*script.calls), *[completion("That is all.")] * (not script.ends))
        rollout = harness.MCPHarnessAdapter().run_white_box(model, session)
        reward = session.verify(rollout.messages).env_reward
        session.close()
        assert reward == (script.grade.score if script.ends else 0)


def test_a_session_shows_what_eval_shows_and_no_more(env, scripts):
    chat = Chat(scripts[0].challenge)
    seen = env.reset(challenge=scripts[0].challenge.id, episode_id="e").observation
    assert seen == {"messages": chat.messages, "tools": chat.tools, "result": None, "metadata": {}}
    assert env.state() == {"episode_id": "e", "step_count": 0, "challenge": scripts[0].challenge.id}


def test_arguments_may_be_text_and_the_score_is_paid_once(env, scripts):
    script = next(script for script in scripts if script.name == "optimal")
    for _ in range(2):
        env.reset(challenge=script.challenge.id)
        calls = [*script.calls, script.calls[-1], (None, {})]
        steps = [env.step({"tool": tool, "args": json.dumps(args)}) for tool, args in calls]
        assert [(step.done, step.reward) for step in steps[-3:]] == [(1, 1), (1, 0), (1, 0)]


def test_a_reset_that_names_no_challenge_draws_from_the_train_split(env, folder):
    def drawn(**choice):
        env.reset(**choice)
        return env.state()["challenge"]

    pack = load_pack(folder)
    assert {drawn(seed=seed) for seed in range(60)} == set(pack.split("train").ids)
    assert len({drawn(seed=1) for _ in range(5)}) == 1 < len({drawn() for _ in range(20)})
    assert drawn(split="eval", index=1) == pack.split("eval").ids[1]


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        ({"challenge": "nothing"}, "There is no challenge 'nothing'"),
        ({"challange": "x"}, "and not 'challange'"),
        ({"split": "test"}, "only train and eval"),
        ({"index": -1}, "index must be from 0 to"),
    ],
)
def test_a_wrong_reset_says_why_and_leaves_no_episode(env, choice, words):
    env.reset()
    with pytest.raises(RuntimeError, match=words):
        env.reset(**choice)
    with pytest.raises(RuntimeError, match="Call reset first"):
        env.step({"tool": "submit"})


def test_plain_http_says_that_it_keeps_no_episode(url):
    response = httpx.post(f"{url}/step", json={"action": {"tool": "submit"}})
    assert response.status_code == 400 and "WebSocket session" in response.text


def test_an_export_serves_its_pack_with_its_own_copy_of_the_code():
    assert run("export", "openenv", STARTER, "--out", "out").exit_code == 0
    validate_env_structure(Path("out"))  # What `openenv push` demands.
    validate("out", "--level", "static", "--skip-build")

    ours = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    theirs = tomllib.loads(Path("out/pyproject.toml").read_text())["project"]["dependencies"]
    needed = ours["dependencies"] + ours["optional-dependencies"]["openenv"]
    assert sorted(map(sorted, theirs)) == sorted(map(sorted, needed))  # Bounds change places.

    Path("fqg_gen.py").write_text("raise SystemExit('The export used another fqg_gen.')")
    pack, alone = load_pack(STARTER), os.environ | {"PYTHONPATH": str(Path.cwd())}
    with serving("-m", "uvicorn", "server.app:app", cwd="out", env=alone) as url:
        validate("--url", url)
        listed = httpx.post(f"{url}/fqg_gen/tasks", json={"split": "eval"}).json()["tasks"]
        labels = ("level", "split", "family", "kind", "domain", "complexity")
        assert listed == [
            {"challenge": entry.id} | {label: getattr(entry, label) for label in labels}
            for entry in pack.split("eval").entries
        ]
        with GenericEnvClient(base_url=url).sync() as env:
            for index, challenge in enumerate(pack.split("eval")):
                env.reset(split="eval", index=index)
                calls = calls_of(challenge, challenge.path("optimal"))
                assert sum(env.step({"tool": t, "args": a}).reward for t, a in calls) == 1


def test_a_packs_name_stays_text_in_the_export():
    folder = Path('9 "x"\n[a](b) $name')
    load(REFUND).save(folder / "a.yaml")
    assert run("export", "openenv", folder, "--out", "out").exit_code == 0
    validate("out", "--level", "static", "--skip-build")
    assert "class XabnameEnv(" in Path("out/client.py").read_text()
    assert '\n# 9 "x" \\[a\\](b) \\$name\n' in Path("out/README.md").read_text()
