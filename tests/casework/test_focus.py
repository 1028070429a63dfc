"""From an evaluation to the next set: `--focus`, and fitting a world to a solver."""

import json
from pathlib import Path

import pytest

from benchmarks.clerks import deciding, forgetful, scripted, slipping
from fqg_gen import load_pack
from fqg_gen.env.judge import Judge
from fqg_gen.rollout.agents import BUILT_IN
from tests.casework.library import case_of, singles, world
from tests.casework.test_packs import build, people
from tests.samples import run

PROCEDURE = world().procedures[0]
WAITING = next(rule for rule in PROCEDURE.rules if rule.id == "others_waiting")


@pytest.fixture(autouse=True)
def saved(isolated):
    world().save("set/blueprints/library.yaml")


@pytest.fixture
def agent(monkeypatch):
    """Has a scripted agent play wherever `random` is named."""
    return lambda player: monkeypatch.setitem(BUILT_IN, "random", player)


def evaluate(path, out):
    result = run("eval", path, "--model", "random", "--out", out, "--json", "--unchecked")
    return json.loads(result.stdout)


def new(*flags, status=0):
    result = run("new", "--jobs", 1, *flags)
    assert result.exit_code == status, result.output
    return result


def facts(challenge):
    return next(Judge(challenge).worked_sittings()).facts


def test_a_focused_set_has_fresh_cases_of_the_rule_each_beside_a_near_twin(agent):
    agent(forgetful(PROCEDURE, WAITING))
    for challenge in singles()[:15]:
        challenge.save(f"set/{challenge.id}.yaml")
    assert evaluate("set", "first")["overall"]["pass_at_1"] > 0.8
    new("--focus", "first", "--count", 8, "--out", "more")
    more = [load_pack("more").get(f"library-s0-c{case}") for case in range(17, 25)]
    assert not set(people(more)) & set(people(singles()))
    assert all("others_waiting" in case_of(c).decided_by for c in more[::2])
    twins = [(c.outcome, facts(c)["waiting"] > 0, facts(c)["plan"] == "trade") for c in more[1::2]]
    assert set(twins) == {("extend", True, True), ("extend", False, False)}
    assert evaluate("more", "second")["overall"]["pass_at_1"] == 0.5
    new("--focus", "second", "--count", 1, "--queue", 4, "--out", "third")
    assert not set(people(load_pack("third"))) & set(people(more))


def test_a_figure_that_is_not_in_force_is_named_and_aimed_at(agent):
    def decide(sitting):
        return sitting.policy.ruling(sitting.facts | sitting.judge.work.superseded)

    agent(scripted("dated", lambda challenge, seed: deciding(decide, challenge)))
    aim = {"procedure": "extend_loan", "superseded": True, "weight": 1}
    family = {"family": "library", "failures": 1, "aims": [aim]}
    focus = {"type": "focus", "format": 1, "evaluated": "x", "families": [family]}
    Path("focus.json").write_text(json.dumps(focus))
    assert "no blueprint for library" in new("--focus", "focus.json", status=2).stderr
    flags = ("--blueprint", "set/blueprints/library.yaml", "--handbook", "search")
    new("--focus", "focus.json", "--count", 4, *flags)
    report = evaluate("generated", "first")
    assert report["overall"]["pass_at_1"] == 0.5
    assert {row["name"] for row in report["failures"]["cause"]} == {"superseded"}


def test_a_level_with_a_focus_is_for_training_and_leaves_the_eval_side_as_it_is(agent):
    agent(BUILT_IN["noop"])
    level = {"blueprints": ["set/blueprints/library.yaml"], "count": 6}
    build(level, eval_fraction=0.5)
    before = load_pack(".")
    evaluated, held_out = people(before), before.split("eval").ids
    run("eval", ".", "--model", "noop", "--split", "eval", "--out", "evals/first")
    assert build(level, {"focus": "evals/first", "count": 4}, eval_fraction=0.5).exit_code == 0
    assert load_pack(".").split("eval").ids == held_out
    assert len(set(people(load_pack(".").level(2))) - set(evaluated)) == 4
    for name in ("report.json", "transcripts.jsonl", "challenges.jsonl"):
        Path("evals/first", name).unlink()
    assert run("pack", "build", "--check", "--jobs", 1).exit_code == 0
    build(level, eval_fraction=1, hold_out="worlds")
    run("eval", ".", "--model", "noop", "--out", "evals/second")
    assert "held out" in new("--focus", "evals/second", status=2).stderr


SOLVED = ("--blueprint", "set/blueprints/library.yaml", "--solver", "random")


def test_a_pack_is_fitted_to_its_solver_and_rebuilds_with_no_play(agent, monkeypatch):
    monkeypatch.setattr("fqg_gen.pipeline.fitting._PLAYS", 1)
    agent(slipping(20))
    level = {"blueprints": ["set/blueprints/library.yaml"], "count": 1, "pass_rate": [0.3, 0.6]}
    assert "Fitted library to random: queue" in build(level, solver="random").stderr
    assert {2 <= len(c.casework.cases) <= 6 for c in load_pack(".")} == {True}
    agent(scripted("absent", lambda challenge, seed: pytest.fail("It played again")))
    assert "0 written" in build(level, solver="random").stdout


def test_the_top_and_the_bottom_are_said_and_a_given_queue_stays(agent, monkeypatch):
    monkeypatch.setattr("fqg_gen.pipeline.fitting.MAX_QUEUE", 2)
    monkeypatch.setattr("fqg_gen.pipeline.fitting._PLAYS", 1)
    flags = (*SOLVED, "--solver-trials", 2)
    agent(BUILT_IN["optimal"])
    said = new(*flags, status=1).stderr
    assert (
        "too strong for library: it passes 100% at the hardest setting, queue 2, handbook s" in said
    )
    assert "10 were too easy" in new(*flags, "--queue", 1, status=1).stderr
    agent(BUILT_IN["noop"])
    assert "too weak for library" in new(*flags, status=1).stderr
