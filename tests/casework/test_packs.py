import json
from collections import Counter
from pathlib import Path

import pytest

from fqg_gen import load_pack
from tests.casework.library import world
from tests.casework.test_authoring import author
from tests.samples import blueprint, run


def build(*levels, flags=(), **settings):
    pack = {"type": "pack", "format": 1, "tier": "t", "levels": levels, **settings}
    Path("pack.yaml").write_text(json.dumps(pack))
    return run("pack", "build", "--jobs", 1, *flags)


def people(pack):
    return [case.n for challenge in pack for case in challenge.casework.cases]


@pytest.fixture(autouse=True)
def saved(isolated):
    world().save("w.yaml")


def test_levels_turn_the_dials_and_share_no_requester():
    level = {"blueprints": ["w.yaml"], "count": 2}
    result = build(level, level | {"handbook": "search"}, level | {"queue": 3}, noise_ratio=0.5)
    assert "6 challenges, 1 family, 6 distinct cases" in result.stdout
    pack = load_pack(".")
    shapes = [(len(c.casework.cases), bool(c.casework.documents)) for c in pack]
    assert shapes == [(1, False)] * 2 + [(1, True)] * 2 + [(3, False)] * 2
    assert len(set(people(pack))) == 10
    assert run("pack", "build", "--check").exit_code == 0


def test_a_world_is_split_by_case_and_outcome_and_stays_so_as_it_grows():
    level = {"blueprints": ["w.yaml"], "count": 30}
    assert "train 24, eval 6" in build(level).stdout
    held_out = load_pack(".").split("eval")
    assert set(Counter(challenge.outcome for challenge in held_out).values()) == {2}
    assert not set(people(held_out)) & set(people(load_pack(".").split("train")))
    build(level | {"count": 45})
    grown = load_pack(".").split("eval")
    assert set(held_out.ids) < set(grown.ids)
    assert set(Counter(challenge.outcome for challenge in grown).values()) == {3}
    third = load_pack(".", eval_fraction=1 / 3).split("eval")
    assert set(Counter(challenge.outcome for challenge in third).values()) == {5}


def test_a_plain_folder_is_split_in_the_same_way():
    run("new", "--blueprint", "w.yaml", "--count", 15)
    held_out = load_pack("generated").split("eval")
    assert sorted(challenge.outcome for challenge in held_out) == ["extend", "refer", "refuse"]


def test_a_pack_can_hold_out_whole_worlds():
    other = world(name="other")
    other.family = "other"
    other.save("other.yaml")
    level = {"blueprints": ["w.yaml", "other.yaml"], "count": 8}
    for hold_out, families in (("worlds", 1), ("cases", 2)):
        build(level, eval_fraction=0.5, hold_out=hold_out)
        held_out = load_pack(".").split("eval")
        assert (len(held_out), len(held_out.families)) == (4, families)


@pytest.mark.usefixtures("small_samples")
def test_a_level_has_one_world_written_and_other_dials_cost_no_call(server):
    server.respond_with(lambda request: author(request.prompt))
    flags = ("--base-url", server.url, "--model", "m")
    level = {"kind": "casework", "complexity": "easy", "count": 9, "scenarios": ["A tool library"]}
    assert "3 calls" in build(level, flags=(*flags, "--dry-run")).stdout
    assert build(level, flags=flags).exit_code == 0
    assert build(level | {"count": 12, "queue": 2}, flags=flags).exit_code == 0
    assert (len(people(load_pack("."))), len(server.requests)) == (24, 3)


def test_a_dial_on_a_level_of_workflows_is_refused_unless_it_is_inherited():
    assert "go with casework" in build({"count": 1, "queue": 2}).stderr
    assert build({"count": 1}, queue=2).exit_code == 0


def test_fqg_leaves_casework_out_and_says_so():
    blueprint().save("b.yaml")
    build({"blueprints": ["b.yaml"], "count": 1}, {"blueprints": ["w.yaml"], "count": 2})
    assert "Left out 2 challenges of casework" in run("export", "fqg", ".", "--out", "o").stderr
    result = run("export", "fqg", "level2", "--out", "p")
    assert (result.exit_code, "only casework" in result.stderr) == (2, True)
