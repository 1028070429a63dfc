"""A pack keeps a challenge as a person edited it."""

from pathlib import Path

import pytest

from fqg_gen import load_pack
from fqg_gen.files import file_digest
from tests.pack.conftest import build, changed, run, tree, write_blueprints, write_pack
from tests.pack.test_lock import FIRST, edit


@pytest.fixture
def kept():
    write_pack({"blueprints": write_blueprints("one")})
    build()
    edit(FIRST, "Record the", "Note the")
    assert f"fqg-gen pack keep {FIRST}" in build(status=1).stderr
    run("keep", FIRST)
    return tree()


def test_a_kept_edit_is_green_and_is_loaded_and_copied(kept):
    build("--check")
    assert "Kept as edited  level1/one-s0-c1.yaml" in build().stdout
    assert tree() == kept
    build("--out", "copy")
    assert tree("copy") == kept
    assert "Note the" in load_pack("copy").get("one-s0-c1").to_yaml()
    FIRST.unlink()
    assert "kept edit of pack/level1/one-s0-c1.yaml is gone" in build().stderr
    assert changed(kept, tree()) == {"manifest.json", "level1/one-s0-c1.yaml"}
    build("--check")


def test_the_user_is_told_what_has_moved_on_until_it_is_kept_again(kept):
    said = build("--check", "--set", "noise_ratio=0.6", status=1).stdout
    assert "does not follow a later change of its settings" in said
    edit("pack/blueprints/one.yaml", "Record the", "File the")
    for _ in range(2):
        assert "change of its blueprint blueprints/one.yaml" in build(status=1).stderr
    run("keep", FIRST)
    build("--check")
    assert "one-s0-c1.yaml, since it was edited" in build("--set", "seed=1").stdout
    assert FIRST.read_bytes() == kept["level1/one-s0-c1.yaml"]


def test_only_what_the_gates_pass_is_kept(kept):
    digest = file_digest(FIRST)
    edit(FIRST, "Note the", "Log the")
    assert "edited again" in build("--check", status=1).stdout
    edit(FIRST, "score: 1\n", "score: 0.5\n")
    assert "the gates reject it" in run("keep", FIRST, status=1).stderr
    assert tree()["manifest.json"] == kept["manifest.json"]
    edit("pack/manifest.json", digest, file_digest(FIRST))
    assert "the gates reject it" in build("--check", status=1).stdout
    edit(FIRST, "id: one-s0-c1", "id: mine")
    assert "Set it back to 'one-s0-c1'" in run("keep", FIRST, status=1).stderr
    assert "no edit to keep" in run("keep", "pack/level1/one-s0-c2.yaml", status=2).stderr
    assert "none of the challenges" in run("keep", "pack/blueprints/one.yaml", status=2).stderr
    assert "no level of a built pack" in run("keep", Path("pack/pack.yaml"), status=2).stderr
