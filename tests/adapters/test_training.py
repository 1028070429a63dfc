import json
import runpy
import sys
from pathlib import Path

import pytest

from fqg_gen import UsageError, load, load_pack
from fqg_gen.adapters.trl import environment_factory
from fqg_gen.rollout.chat import Chat
from tests.players import lines
from tests.samples import CASES, FREIGHT, REFUND, ROOT, edited, run

SOUND = CASES / "sound"


def exported(target, path, *flags, out="out.jsonl"):
    assert run("export", target, path, "--out", out, *flags).exit_code == 0
    return lines(out)


def environment(file):
    [row] = exported("tasks", file)
    made = environment_factory(file)[row["environment"]]()
    made.reset(**row)
    return made


def test_the_openai_flavor_pairs_calls_with_results_and_ends_with_submit():
    [row] = exported("sft", REFUND)
    assert row.keys() == {"messages", "tools"}
    call, result = row["messages"][2]["tool_calls"][0], row["messages"][3]
    assert call["function"]["arguments"] == '{"email": "mira.holt@example.com"}'
    assert result["tool_call_id"] == call["id"]
    assert json.loads(result["content"]) == {"rows": [{"customer_id": 4107, "name": "Mira Holt"}]}
    assert row["messages"][-1]["tool_calls"][0]["function"]["name"] == "submit"


def test_the_mistake_of_a_recovery_is_not_trained_on():
    incident = load_pack(ROOT / "generated" / "starter").filter(kind="incident").entries[0]
    optimal, recovery = exported("sft", incident.path)
    assert not any("weight" in message for message in optimal["messages"])
    messages = recovery["messages"]
    [at] = [at for at, message in enumerate(messages) if message.get("weight") == 0]
    assert "error" in json.loads(messages[at + 1]["content"])


def test_the_splits_share_no_family_and_train_is_the_default():
    pack = load_pack(SOUND)
    for flags, side in ([], "train"), (["--split", "eval"], "eval"):
        prompts = {challenge.prompt.strip() for challenge in pack.split(side)}
        plays = exported("sft", SOUND, *flags, out=f"sft-{side}")
        assert {row["messages"][1]["content"] for row in plays} == prompts
        tasks = exported("tasks", SOUND, *flags, out=f"tasks-{side}")
        assert [row["challenge"] for row in tasks] == pack.split(side).ids


def test_a_path_that_does_not_solve_is_not_exported():
    result = run("export", "sft", edited(REFUND, ("expect: 84.5", "expect: 1")), "--out", "x")
    assert result.exit_code == 1 and "refund-damaged-order-1: Its optimal path" in result.stderr
    assert not Path("x").exists()


def test_another_file_is_not_replaced():
    before = exported("sft", REFUND)
    assert exported("sft", REFUND) == before
    assert run("export", "tasks", REFUND, "--out", "out.jsonl").exit_code == 2
    assert lines("out.jsonl") == before


def test_a_task_is_the_same_whatever_the_answers_are():
    other = edited(REFUND, ("84.5", "61.25"), ("88647", "88111"), ("role: noise", "role: optional"))
    assert exported("tasks", other, out="other") == exported("tasks", REFUND)


def test_an_environments_name_never_changes():
    assert exported("tasks", REFUND)[0]["environment"] == "tools-4907a85b196e6129"


def test_a_wrong_argument_uses_a_step_in_trl():
    made = environment(REFUND)
    results = [json.loads(made.list_orders(self=1)) for _ in range(12)]
    assert "has no argument 'self'" in results[0]["error"]
    assert [result.get("done") for result in results[-2:]] == [None, True]


def test_a_row_of_another_format_is_refused():
    with pytest.raises(UsageError, match="export tasks"):
        environment(REFUND).reset(format=2, challenge="refund-damaged-order-1")


@pytest.mark.extra
@pytest.mark.parametrize("sample", [FREIGHT, REFUND])
def test_transformers_derives_the_tools_that_eval_shows(sample):
    utils = pytest.importorskip("transformers.utils")
    edits = [
        ("close_account", "reset"),
        ("email: {", "from: {"),
        (":email", ":from"),
        ("Find a customer", "Returns:a customer"),
    ]
    file = edited(sample, *edits) if sample == REFUND else sample
    made = environment(file)
    names = [name for name in vars(type(made)) if not name.startswith("_")]
    derived = [utils.get_json_schema(getattr(made, name))["function"] for name in names]
    for theirs, ours in zip(derived, Chat(load(file)).functions, strict=True):
        assert theirs["name"] == ours["name"]
        assert theirs["description"].replace(" :", ":") == ours["description"]
        assert theirs["parameters"].get("required", []) == ours["parameters"]["required"]
        for name, schema in ours["parameters"]["properties"].items():
            assert schema.items() <= theirs["parameters"]["properties"][name].items() or (
                name == "answer"
            )


@pytest.mark.extra
def test_the_grpo_example_trains(monkeypatch):
    pytest.importorskip("trl")
    script = ROOT / "examples" / "train_grpo.py"
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)  # TRL reports its use.
    monkeypatch.setattr(sys, "argv", [str(script), "--out", "grpo", "--steps", "2"])
    runpy.run_path(str(script), run_name="__main__")
    steps = json.loads(Path("grpo/steps.json").read_text())
    assert len(steps) == 2 and all(step["reward"] > 0 for step in steps)
