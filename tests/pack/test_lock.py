"""Rebuilding from blueprints and the manifest, with no model."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fqg_gen import load, load_pack, verify
from fqg_gen.pack.building import build_pack
from fqg_gen.pack.folder import Folder
from tests.pack.conftest import build, changed, tree, write_blueprints, write_pack

FIRST = Path("pack/level1/one-s0-c1.yaml")


@pytest.fixture
def built():
    write_blueprints("one", "two")
    write_pack({"blueprints": ["one"]}, {"blueprints": ["blueprints/two.yaml"]})
    build()
    return tree()


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


def test_a_rebuild_in_a_pool_and_another_locale_gives_the_same_bytes(model):
    write_pack({"count": 3}, {"scenarios": ["Rebook a café table"], "limits": {"max_rows": 9}})
    build()
    before, calls = tree(), len(model.requests)
    for folder in (".fqg-gen", "pack/level1", "pack/level2"):
        shutil.rmtree(folder)
    foreign = {"TZ": "Asia/Kathmandu", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONHASHSEED": "5"}
    command = [sys.executable, "-m", "fqg_gen", "pack", "build", "pack", "--jobs", "2"]
    subprocess.run(command, env=os.environ | foreign | {"PYTHONCOERCECLOCALE": "0"}, check=True)
    assert tree() == before
    build("--out", "copy")
    assert tree("copy") == before
    assert len(model.requests) == calls
    assert [verify(challenge).ok for challenge in load_pack("copy")] == [True] * 5


def test_changing_one_level_touches_only_its_files(built):
    stamp = FIRST.stat().st_mtime_ns
    build("--set", "level2.noise_ratio=0.6")
    assert changed(built, tree()) == {
        "manifest.json",
        "level2/two-s0-c1.yaml",
        "level2/two-s0-c2.yaml",
    }
    assert FIRST.stat().st_mtime_ns == stamp
    build()
    assert tree() == built


def test_limits_are_applied_and_a_path_that_they_break_is_dropped(built):
    single = {"one-s0-c1": {"limits": {"max_steps": 3}}}
    write_pack({"blueprints": ["one"], "challenges": single}, {"blueprints": ["two"]})
    assert load(FIRST).path("recovery")
    build("--set", "level1.limits.budget=3")
    tight = load(FIRST)
    assert (tight.limits.max_steps, tight.limits.budget, tight.path("recovery")) == (3, 3, None)
    assert verify(tight).ok
    assert load_pack("pack").get("one-s0-c2").limits.max_steps > 3


def test_limits_that_make_a_challenge_unsolvable_are_refused(built):
    result = build("--set", "level1.noise_ratio=0", "--set", "level2.limits.budget=1", status=2)
    assert "refused for two-s0-c1" in result.stderr
    assert "needs budget 3" in result.stderr
    assert tree() == built


def test_settings_for_a_challenge_that_is_not_there_are_reported(built):
    write_pack({"blueprints": ["one"], "challenges": {"one-s0-c9": {"noise_ratio": 0}}})
    assert "settings for one-s0-c9, which it does not hold" in build(status=1).stderr


def test_check_tells_the_causes_of_drift_apart_and_writes_nothing(built):
    FIRST.write_bytes(FIRST.read_bytes().replace(b"\n", b"\r\n"))
    assert build("--check").stdout == ""
    assert "two-s0-c1.yaml: its settings changed" in (
        build("--check", "--set", "level2.noise_ratio=0", status=1).stdout
    )
    edit(FIRST, "Record the", "Note the")
    Path("pack/level1/one-s0-c2.yaml").unlink()
    edit("pack/blueprints/two.yaml", "Record the", "Note the")
    before = tree()
    assert build("--check", status=1).stdout.splitlines() == [
        "pack/level1/one-s0-c1.yaml: edited by hand. "
        f"Keep it with `fqg-gen pack keep {FIRST}`, or remove it to have it rebuilt.",
        "pack/level1/one-s0-c2.yaml: missing",
        "pack/level2/two-s0-c1.yaml: its blueprint blueprints/two.yaml was edited",
        "pack/level2/two-s0-c2.yaml: its blueprint blueprints/two.yaml was edited",
    ]
    assert tree() == before


def test_a_compiler_upgrade_is_named_and_rebuilt(built, monkeypatch):
    monkeypatch.setattr("fqg_gen.blueprint.compiler.VERSION", 99)
    monkeypatch.setattr("fqg_gen.blueprint.tools.WRITE_COST", 3)
    lines = build("--check", status=1).stdout.splitlines()
    assert [": compiler upgrade from version" in line for line in lines] == [True] * 4
    assert "4 written" in build().stdout
    build("--check")


def test_edited_and_foreign_files_are_never_replaced_or_removed(built):
    edit(FIRST, "Record the", "Note the")
    edit("pack/level2/two-s0-c2.yaml", "Record the", "Note the")
    Path("pack/level2/notes.yaml").write_text("mine: true\n")
    before = tree()
    write_pack({"blueprints": ["one"], "noise_ratio": 0.5})
    result = build(status=1)
    assert f"{FIRST} was edited" in result.stderr
    assert "level2/two-s0-c2.yaml, since it was edited" in result.stdout
    assert changed(before, tree()) == {
        "manifest.json",
        "level1/one-s0-c2.yaml",
        "level2/two-s0-c1.yaml",
    }


def test_one_pack_is_not_built_over_another(built):
    other = write_pack({"blueprints": ["../pack/blueprints/one.yaml"]}, folder="other", tier="new")
    assert "holds another pack" in build("--out", "pack", folder=other, status=2).stderr
    assert tree() == built
    shutil.copy(other, "pack/second.yaml")
    assert "holds another pack" in build(folder="pack/second.yaml", status=2).stderr


def test_a_full_disk_while_files_are_moved_in_loses_nothing(built, monkeypatch):
    place = Folder._place

    def full(self, source, target):
        if target.parent.name == "level2":
            raise OSError(errno.ENOSPC, "No space left on device")
        place(self, source, target)

    with monkeypatch.context() as patch:
        patch.setattr(Folder, "_place", full)
        assert "No space left" in build("--set", "noise_ratio=0.6", status=1).stderr
    assert load(FIRST).noise_ratio == 0.6
    assert build_pack("pack").ok
    assert tree() == built


def test_cases_come_round_again_only_when_fresh_ones_run_out():
    write_pack(*[{"blueprints": write_blueprints("one", "two"), "count": 3}] * 2, per_family=None)
    assert "6 challenges, 2 families, 4 distinct cases" in build().stdout
    pack = load_pack("pack")
    assert pack.level(1).ids == ["one-s0-c1", "one-s0-c2", "two-s0-c1"]
    assert pack.level(2).ids == ["one-s0-c3", "one-s0-c4", "two-s0-c2"]


def test_a_level_that_cannot_reach_its_count_says_so(built):
    assert "Level 1 has 2 of 5 challenges" in build("--set", "level1.count=5", status=1).stderr


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"blueprints/one.yaml",\n', '"blueprints/../../x.yaml",\n', "families[0].blueprint"),
        ('"format": 1', '"format": 2', "Upgrade fqg-gen"),
        ('"levels"', "<<<<<<< HEAD", "not valid JSON"),
    ],
)
def test_a_damaged_manifest_stops_the_build(built, old, new, message):
    edit("pack/manifest.json", old, new)
    before = tree()
    assert message in build(status=1).stderr
    assert tree() == before
