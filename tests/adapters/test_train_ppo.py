import json
import sys
from pathlib import Path

import pytest

from fqg_gen import load_pack
from tests.samples import ROOT

pytestmark = pytest.mark.extra

FIRST_LEVEL = ROOT / "generated" / "starter" / "level1"


@pytest.fixture
def example(monkeypatch):
    pytest.importorskip("sb3_contrib")
    monkeypatch.syspath_prepend(ROOT / "examples")
    return pytest.importorskip("train_ppo")


def test_unseen_challenges_share_no_request_with_training(example):
    train = load_pack(FIRST_LEVEL).split("train")[:2]
    unseen = list(example.unseen_challenges(train))
    assert {challenge.family for challenge in unseen} == set(train.families)
    trained_on = list(example.with_variants(train))
    assert len({challenge.seed_sql for challenge in trained_on}) == 4 * len(train)
    prompts = {challenge.prompt for challenge in (*trained_on, *unseen)}
    assert len(prompts) == len(train) + len(unseen)


def test_a_short_run_learns_the_first_level_and_saves_a_model_that_loads(example, monkeypatch):
    monkeypatch.setattr(example, "CASES_TRIED", 1)
    monkeypatch.setattr(example, "TRAINING_SEEDS", [101])
    monkeypatch.setattr(example, "RANDOM_PLAYS", 5)
    monkeypatch.setattr(sys, "argv", ["train_ppo.py", str(FIRST_LEVEL), "--steps", "6144"])
    example.main()
    run = json.loads(Path("build/ppo/seed0.json").read_text())
    learnt = run["curve"][-1]["success"]["training"]
    assert run["random play"]["training"] < 0.15 < 0.5 < learnt
    model = example.MaskablePPO.load("build/ppo/seed0.zip")
    assert example.Exam(list(load_pack(FIRST_LEVEL).split("train"))).of_model(model) == learnt
