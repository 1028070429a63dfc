import re
from pathlib import Path

import pytest

from fqg_gen import UsageError, load_pack
from fqg_gen.pack.settings import read_spec
from tests.pack.conftest import build, run, write_pack

PACK = """\
type: pack
format: 1
tier: Basic
noise_ratio: 0.2
limits: {budget: 30}
levels:
  - count: 2
    limits: {max_steps: 12}
    challenges:
      one-s0-c1: {noise_ratio: 0.6, limits: {max_rows: 9}}
  - limits: {budget: null}
"""


def test_settings_inherit_field_by_field_and_say_from_where():
    Path("fqg-gen.yaml").write_text("type: project\nformat: 1\nseed: 7\nlimits: {max_rows: 20}\n")
    write_pack().write_text(PACK)
    first, second = read_spec("pack", {"level2.noise_ratio": 0.5, "limits.min_steps": 1}).levels
    assert first.tuning.limits == {"max_steps": 12, "budget": 30, "min_steps": 1, "max_rows": 20}
    assert first.tuning_of("one-s0-c1").limits["max_rows"] == 9
    assert second.tuning.limits == {"min_steps": 1, "max_rows": 20}
    assert (first.seed, first.count, second.count) == (7, 2, 10)
    assert [level.tuning.mix.noise_ratio for level in (first, second)] == [0.2, 0.5]
    shown = re.sub(" +", " ", run("settings", "pack", "--set", "domains=Law, sport").stdout)
    for line in ("limits.budget 30.0 pack/pack.yaml:5", "limits.max_steps 12 pack/pack.yaml:8"):
        assert line in shown
    assert "level1/one-s0-c1\n noise_ratio 0.6 pack/pack.yaml:10\n" in shown
    assert re.search(r"seed 7 .*fqg-gen.yaml:3", shown)
    assert "domains Law, sport override" in shown


def test_an_override_beats_a_single_challenge():
    write_pack().write_text(PACK)
    level = read_spec("pack", {"noise_ratio": 0}).levels[0]
    assert level.tuning_of("one-s0-c1").mix.noise_ratio == 0


def test_a_project_file_outside_the_repository_is_not_read():
    Path("fqg-gen.yaml").write_text("type: project\nformat: 1\nseed: 7\n")
    write_pack({})
    Path("pack/.git").mkdir()
    assert read_spec("pack").levels[0].seed == 0


def test_scenarios_come_from_a_file_as_windows_saves_it():
    write_pack({"scenarios": ["Rebook"], "scenarios_file": "s.txt"})
    Path("pack/s.txt").write_bytes("\ufeffCafé refund \r\n\r\n# later\r\nRebook\r\n".encode())
    assert read_spec("pack").levels[0].scenarios == ["Rebook", "Café refund"]
    Path("pack/s.txt").write_text("Café refund", encoding="utf-16")
    assert read_spec("pack").levels[0].scenarios == ["Rebook", "Café refund"]
    Path("pack/s.txt").write_text("Café refund", encoding="cp1252")
    with pytest.raises(UsageError, match=r"s\.txt:1: The file is not UTF-8"):
        read_spec("pack")


@pytest.mark.parametrize(
    ("level", "flags", "message"),
    [
        ({"cuont": 3}, [], "pack.yaml:7: levels[0] has the unknown field 'cuont'. Did you mean"),
        ({"count": 0}, [], "pack.yaml:7: levels[0].count"),
        ({"blueprints": ["gone"]}, [], "pack.yaml:8: There is no blueprint 'gone'"),
        ({"scenarios_file": "gone.txt"}, [], "gone.txt: The file cannot be read"),
        ({"scenarios": ["Rebook"]}, [], "A model must write families for level 1"),
        ({"domains": ["alchemy"]}, [], "no starter blueprint is a"),
        ({}, ["--set", "noise=0.5"], "Did you mean 'noise_ratio'?"),
        ({}, ["--set", "noise_ratio=2"], "Cannot set noise_ratio"),
        ({}, ["--set", "level3.count=2"], "the pack has levels 1 to 1"),
        ({}, ["--set", "count"], "--set takes KEY=VALUE"),
        ({}, ["--set", "seed=!!bool x"], "cannot be read"),
        ({}, ["--set", "seed=!!timestamp x"], "cannot be read"),
        ({}, ["--set", "seed=" + "[" * 1000], "cannot be read"),
        ({"complexity": "hard"}, ["--set", "limits.max_steps=5"], "in fewer than 8 steps"),
        ({}, ["--regenerate", "level9"], "no level or family 'level9'"),
        ({}, ["--check", "--dry-run"], "Give --check or --dry-run, not both."),
    ],
)
def test_wrong_settings_are_named(level, flags, message):
    write_pack(level)
    assert message in build(*flags, status=2).stderr
    assert not Path("pack/manifest.json").exists()


def test_the_example_builds_with_no_key_and_is_never_overwritten():
    run("init", "mine")
    assert "exists" in run("init", "mine", status=2).stderr
    result = build("--set", "count=1", folder="mine")
    assert "Level 3 draws on the starter blueprints" in result.stderr
    assert [c.complexity for c in load_pack("mine")] == ["easy", "medium", "hard"]
