"""Files that an earlier release stored open whole. Those under frozen/ are never edited."""

import shutil
from pathlib import Path

import pytest

from fqg_gen import Episode, compile_blueprint, load, load_blueprint, load_pack, verify
from fqg_gen.llm import Model, ReplyCache, resolve_endpoint
from fqg_gen.rollout.metrics import Metrics
from tests.samples import ROOT, run

FROZEN = ROOT / "tests" / "frozen"
CHALLENGES = sorted([*FROZEN.glob("*/pack/level*/*.yaml"), *FROZEN.glob("format2/*.yaml")])


@pytest.fixture(autouse=True)
def copy(isolated):
    shutil.copytree(FROZEN / "format1", ".", dirs_exist_ok=True)


@pytest.mark.parametrize("path", CHALLENGES, ids=lambda path: path.stem)
def test_a_challenge_verifies_and_each_path_scores_as_it_did(path):
    challenge = load(path)
    assert verify(challenge).ok
    for worked in challenge.paths:
        episode = Episode(challenge)
        for step in worked.steps:
            episode.call(step.tool, step.args, step.reasoning)
        assert episode.grade().score == pytest.approx(worked.score, abs=0.005)


@pytest.mark.parametrize("kind", ["workflow", "incident"])
def test_a_blueprint_compiles(kind):
    assert compile_blueprint(load_blueprint(f"pack/blueprints/{kind}.yaml")).kind == kind


@pytest.mark.parametrize("path", sorted(FROZEN.glob("format2/blueprints/*")))
def test_a_blueprint_in_format_2_compiles(path):
    assert compile_blueprint(load_blueprint(path)).format == 2


def test_a_pack_loads_from_its_manifest_and_rebuilds_with_no_model():
    ids = ["workflow-s3-c1", "incident-s3-c1"]
    assert (load_pack("pack").tier, list(load_pack("pack").ids)) == ("frozen", ids)
    shutil.rmtree("pack/level1")
    assert run("pack", "build", "pack").exit_code == 0
    rebuilt = load_pack("pack").get(ids[0])
    assert (rebuilt.noise_ratio, rebuilt.limits.max_steps) == (0.4, 20)


def test_a_pack_of_an_own_agent_keeps_its_edit_through_a_build():
    shutil.copytree(FROZEN / "own-agent1", "own")
    assert run("pack", "build", "own/pack").exit_code == 0
    assert load_pack("own/pack").get("own-s0-c1").title == "The front desk"


def test_an_evaluation_with_causes_is_drawn_compared_and_focused_on():
    shutil.copytree(FROZEN / "own-agent1", "own")
    run("report", "own/evaluation", "--out", "r.html")
    assert "extend_loan.long_overdue" in Path("r.html").read_text(encoding="utf-8")
    run("eval", "own/pack", "--model", "optimal", "--out", "better")
    assert "2 gained and 0 lost" in run("diff", "own/evaluation", "better").stdout
    run("new", "--focus", "own/evaluation", "--count", 2, "--out", "next")
    assert list(load_pack("next").ids) == ["own-s0-c3", "own-s0-c4"]


def test_a_cached_reply_is_found_under_the_same_request():
    endpoint = resolve_endpoint(model="m", base_url="http://127.0.0.1:9/v1")
    model = Model(endpoint, ReplyCache(Path("cache")), send=False)
    messages = [{"role": "user", "content": "Say hello in JSON."}]
    assert model.ask(messages, schema={"type": "object"}, seed=1).json() == {"hello": "world"}


def test_metrics_keep_their_episodes():
    metrics = Metrics("metrics.db")
    assert (metrics.summary().total, metrics.summary().success_rate) == (4, 0.75)
    assert metrics.path_distribution()["recovery"] == 0.25
