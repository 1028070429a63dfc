"""The real verifiers plays the installed taskset, with a scripted model on loopback."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import prime_runs
import pytest
import verifiers.v1 as vf
from verifiers.v1.cli.eval.runner import run_eval
from verifiers.v1.configs.cli.eval import EvalConfig
from verifiers.v1.serve.client import EnvClient
from verifiers.v1.serve.server import EnvServer

from fqg_gen import UsageError, load, load_pack
from fqg_gen.rollout.chat import Chat
from tests.adapters.scripts import STARTER, save_challenges, scripts_in
from tests.loopback import completion, error, tool_calls
from tests.players import calls_of, following, lines
from tests.samples import REFUND, edited

pytestmark = pytest.mark.extra

TASKSET = "fqg-gen-taskset"


@pytest.fixture(autouse=True)
def nothing_leaves(isolated, monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith("PRIME_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PRIME_RUNS_MODE", "disabled")
    monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "1")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("verifiers.v1.runtimes.subprocess.CACHE_DIR", tmp_path)


def whole(response):
    """verifiers insists on fields that our own client can do without."""
    if response.status == 200:
        usage = response.body["usage"] | {"total_tokens": 120}
        response.body |= {"id": "1", "created": 1, "model": "m", "usage": usage}
    return response


def command(name, *flags):
    program = Path(sys.executable).with_name(name)
    done = subprocess.run([program, TASKSET, *map(str, flags)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def configured(server, path=REFUND, **env):
    taskset = {"id": TASKSET, "path": str(path), "split": "all"} | env.pop("taskset", {})
    client = {"base_url": server.url, "api_key_var": "NO_KEY"}
    return EvalConfig(env={"taskset": taskset, **env}, client=client, model="m", rich=None)


def trace_of(server, respond, **env):
    server.respond_with(lambda request: whole(respond(request)))
    [episode] = asyncio.run(run_eval(configured(server, **env)))
    return episode.traces[0]


def test_vf_eval_gives_the_episodes_results_and_grades(server, tmp_path):
    scripts = scripts_in(save_challenges(tmp_path / "pack"))
    waiting = {}
    for number, script in enumerate(scripts):
        chat = Chat(script.challenge)
        waiting.setdefault(json.dumps([chat.messages, chat.tools]), []).append(number)
    rollouts = max(map(len, waiting.values()))
    turns = {opening: iter(numbers * rollouts) for opening, numbers in waiting.items()}

    def respond(request):
        """Knows a challenge by what `eval` would send, and says which script it follows."""
        said, tools = request.body["messages"], request.body["tools"]
        number = int(said[2]["content"]) if said[2:] else next(turns[json.dumps([said, tools])])
        made = sum(message["role"] == "tool" for message in said)
        calls = scripts[number].calls[made : made + 1 + made]  # Ever more in one message.
        return whole(tool_calls(*calls, content=str(number)) if calls else completion(None))

    server.respond_with(respond)
    command(
        "vf-eval",
        *("--env.taskset.path", "pack", "--env.taskset.split", "all", "-r", rollouts),
        *("--client.base-url", server.url, "--client.api-key-var", "NO_KEY", "-m", "m"),
        *("--no-rich", "--run.name", "run"),
    )
    played = set()
    for episode in lines("outputs/run/traces.jsonl"):
        trace = vf.WireTrace.model_validate(episode["traces"][0])
        assert trace.ok, trace.errors
        played.add(number := int(trace.assistant_messages[0].content))
        script = scripts[number]
        assert trace.task.key == script.challenge.id
        assert (trace.reward, trace.metrics["solved"]) == (script.grade.score, script.grade.solved)
        results = [json.loads(message.content) for message in trace.tool_messages]
        assert results == script.results[: len(results)]  # No request carries the last ones.
        assert script.ends or results == script.results
        assert trace.num_branches == 1  # Or a trainer would make several samples of it.
        assert trace.agent.config.runtime.type == "subprocess"
    assert len(played) == len(scripts)


def test_the_server_that_a_trainer_uses_rebuilds_a_task_from_its_data(server):
    server.respond_with(lambda request: whole(following(load(REFUND), "optimal")(request)))
    config = configured(server)
    [task] = vf.load_taskset(config.env.taskset)

    async def play():
        host = EnvServer(config.env, "tcp://127.0.0.1:0")
        serving, client = asyncio.create_task(host.run()), EnvClient(host.address)
        try:
            data = task.data.model_dump(mode="json")
            return await client.run(
                task_data=data, client=config.client, model="m", sampling=config.sampling
            )
        finally:
            await client.close()
            serving.cancel()

    assert asyncio.run(play()).traces[0].reward == 1


def test_vf_validate_plays_the_optimal_path():
    Path("pack").mkdir()
    load(REFUND).save("pack/sound.yaml")
    wrong = edited(REFUND, ("expect: 84.5", "expect: 1"), ("order-1", "order-2"))
    wrong.rename("pack/wrong.yaml")
    flags = ("--taskset.path", "pack", "--taskset.split", "all", "--runtime.type", "subprocess")
    command("vf-validate", *flags, "--no-rich")
    [results] = Path("outputs").rglob("results.jsonl")
    assert {row["name"][-1]: row["valid"] for row in lines(results)} == {"1": True, "2": False}


def test_a_run_is_uploaded_only_if_the_user_says_so(server, monkeypatch):
    modes, init = [], prime_runs.init

    def record(mode, id=None, **run):
        modes.append(mode)
        return init(mode="disabled", **run)

    monkeypatch.setattr(prime_runs, "init", record)
    monkeypatch.delenv("PRIME_RUNS_MODE")
    trace_of(server, lambda request: completion("No."))
    monkeypatch.setenv("PRIME_RUNS_MODE", "online")
    trace_of(server, lambda request: completion("No."))
    assert modes == ["disabled", "online"]


def test_a_harness_with_a_shell_is_refused(server):
    trace = trace_of(server, lambda request: completion("No."), agent={"harness": {"id": "bash"}})
    assert "could read the answers" in trace.last_error.message
    assert not server.requests


def test_a_trace_holds_no_answer(server):
    trace_of(server, lambda request: completion("No."))
    [file] = Path("outputs").rglob("traces.jsonl")
    stored = file.read_text(encoding="utf-8")
    assert "mira.holt@example.com" in stored
    assert not any(secret in stored for secret in ("Mira Holt", "SELECT", "rubric", "noise"))


@pytest.mark.parametrize("limit", ["turns", "context"])
def test_a_play_that_is_cut_short_is_graded_as_it_stands(server, limit):
    chat = Chat(challenge := load(REFUND))
    calls = calls_of(challenge, challenge.path("optimal"))[:-1]
    for call in calls:
        chat.call(*call)
    server.script(whole(tool_calls(*calls)))
    too_long = error(400, "This model's maximum context length is 8 tokens.")
    agent = {"max_turns": 1} if limit == "turns" else {}
    trace = trace_of(server, lambda request: too_long, agent=agent)
    assert trace.ok and 0 < trace.reward == chat.episode.grade().score < 1


def test_a_fault_of_the_endpoint_gives_no_reward(server):
    trace = trace_of(server, lambda request: error(401, "Who are you?"))
    assert "Who are you?" in trace.last_error.message and not trace.rewards


def test_a_run_may_bring_its_own_system_prompt(server):
    Path("system.txt").write_text("Be brief.")
    trace_of(server, lambda request: completion("No."), taskset={"system_prompt": "system.txt"})
    assert server.requests[0].body["messages"][0]["content"] == "Be brief."


def test_the_tasks_are_the_train_split_unless_another_is_named():
    def ids(**given):
        config = vf.taskset_config_type(TASKSET)(id=TASKSET, **given)
        return [task.key for task in vf.load_taskset(config)]

    level = load_pack(STARTER).level(4)
    assert ids(path=str(STARTER), level=4) == level.split("train").ids
    assert ids(path=str(STARTER), level=4, split="eval") == level.split("eval").ids
    with pytest.raises(UsageError, match=r"--env\.taskset\.path"):
        ids()
