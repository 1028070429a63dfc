"""Files that an earlier release stored open whole. Those under frozen/ are never edited."""

import shutil
from pathlib import Path

import pytest

from fqg_gen import Episode, compile_blueprint, load, load_blueprint, load_pack, verify
from fqg_gen.llm import Model, ReplyCache, resolve_endpoint
from fqg_gen.rollout.metrics import Metrics
from tests.samples import ROOT, run


@pytest.fixture(autouse=True)
def copy(isolated):
    shutil.copytree(ROOT / "tests" / "frozen" / "format1", ".", dirs_exist_ok=True)


@pytest.mark.parametrize("name", ["level1/workflow-s3-c1", "level2/incident-s3-c1"])
def test_a_challenge_verifies_and_each_path_scores_as_it_did(name):
    challenge = load(f"pack/{name}.yaml")
    assert verify(challenge).ok
    for path in challenge.paths:
        episode = Episode(challenge)
        for step in path.steps:
            episode.call(step.tool, step.args, step.reasoning)
        assert episode.grade().score == pytest.approx(path.score, abs=0.005)


@pytest.mark.parametrize("kind", ["workflow", "incident"])
def test_a_blueprint_compiles(kind):
    assert compile_blueprint(load_blueprint(f"pack/blueprints/{kind}.yaml")).kind == kind


def test_a_pack_loads_from_its_manifest_and_rebuilds_with_no_model():
    ids = ["workflow-s3-c1", "incident-s3-c1"]
    assert (load_pack("pack").tier, list(load_pack("pack").ids)) == ("frozen", ids)
    shutil.rmtree("pack/level1")
    assert run("pack", "build", "pack").exit_code == 0
    rebuilt = load_pack("pack").get(ids[0])
    assert (rebuilt.noise_ratio, rebuilt.limits.max_steps) == (0.4, 20)


def test_a_cached_reply_is_found_under_the_same_request():
    endpoint = resolve_endpoint(model="m", base_url="http://127.0.0.1:9/v1")
    model = Model(endpoint, ReplyCache(Path("cache")), send=False)
    messages = [{"role": "user", "content": "Say hello in JSON."}]
    assert model.ask(messages, schema={"type": "object"}, seed=1).json() == {"hello": "world"}


def test_metrics_keep_their_episodes():
    metrics = Metrics("metrics.db")
    assert (metrics.summary().total, metrics.summary().success_rate) == (4, 0.75)
    assert metrics.path_distribution()["recovery"] == 0.25
