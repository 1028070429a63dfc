"""`audit` finds pay for no work, and `export` and `eval` warn of what `check` rejects."""

import json
import shutil
from pathlib import Path

import pytest

from fqg_gen import load_pack
from tests.pack.conftest import build, write_blueprints, write_pack
from tests.samples import CASES, GRADING, REFUND, ROOT, edited, run

STARTER = ROOT / "generated" / "starter"


def audit(*args):
    report = json.loads(run("audit", *args, "--json").stdout)
    return {f"{row['kind']}.{row['check']}": row for row in report["checks"]}, report["noise"]


def test_the_starter_pack_pays_nothing_for_no_work():
    checks, noise = audit(STARTER, "--trials", 10)
    for kind in ("workflow", "incident"):
        assert checks[f"{kind}.idle"]["mean_score"] == checks[f"{kind}.report"]["mean_score"] == 0
        assert checks[f"{kind}.random"]["share"] < 0.01
        assert checks[f"{kind}.shared-prompts"]["at_fault"] == 0
    assert (checks["workflow.no-writes"]["tried"], checks["workflow.no-writes"]["share"]) == (54, 0)
    assert (checks["workflow.sibling"]["share"], checks["incident.sibling"]["share"]) == (0, 1)
    assert noise["workflow"]["names"]["cancel_*"] == 8
    readme = " ".join((ROOT / "README.md").read_text(encoding="utf-8").split())
    assert f"{checks['workflow.by-name']['at_fault']} of the 60 workflows" in readme


def test_it_names_the_challenges_at_fault_and_fails_on_a_threshold():
    result = run("audit", REFUND, "--max", 1, "--max", "report=0")
    assert "report: refund-damaged-order-1" in result.stdout
    assert (result.exit_code, result.stderr.count("is at fault")) == (1, 1)
    excused = ["--max", "workflow.report=1", "--max", "no-writes=1", "--max", "by-name=1"]
    assert run("audit", REFUND, "--max", 0.5, *excused).exit_code == 0


def test_passing_values_on_by_name_solves_what_needs_no_choice():
    checks, _ = audit(GRADING, "--trials", 0)
    assert checks["workflow.by-name"]["challenges"] == ["number-spelling-a", "text-as-number-a"]


def test_a_prompt_on_both_sides_of_a_packs_split_is_found():
    write_pack({"count": 2, "blueprints": write_blueprints("a", "b")})
    build()
    pack = load_pack("pack")
    train, held_out = (pack.split(side).entries[0] for side in ("train", "eval"))
    assert audit("pack")[0]["workflow.shared-prompts"]["at_fault"] == 0
    shutil.copy(train.path, held_out.path)
    assert audit("pack")[0]["workflow.shared-prompts"]["challenges"] == [held_out.id]


@pytest.mark.parametrize(
    ("limit", "words"), [("reprot=0", "report"), ("5", "from 0 to 1"), ("nan", "from 0 to 1")]
)
def test_a_threshold_that_could_never_fail_is_refused(limit, words):
    result = run("audit", REFUND, "--max", limit)
    assert result.exit_code == 2 and words in result.stderr


@pytest.mark.parametrize("edit", [("CREATE TABLE", "CREATE TABEL"), ("tools:", "tool:")])
def test_a_broken_file_is_named(edit):
    result = run("audit", edited(REFUND, edit))
    assert result.exit_code == 1 and "edited.yaml" in result.stderr


@pytest.mark.parametrize(
    "command",
    [
        ["export", "sft", "--out", "out.jsonl"],
        ["export", "tasks", "--out", "out.jsonl"],
        ["export", "fqg", "--out", "out"],
        ["eval", "--model", "optimal"],
    ],
)
def test_a_file_that_check_rejects_is_not_used_in_silence(command):
    flawed = CASES / "flawed" / "leak--answer-in-tool-description.yaml"
    told = run(*command, flawed).stderr
    assert "[leak]" in told and "`fqg-gen check` rejects 1 challenge of 1" in told
    assert "rejects" not in run(*command, flawed, "--unchecked").stderr


def test_of_a_built_pack_only_an_edited_file_is_verified_again(monkeypatch):
    write_pack({"count": 2, "blueprints": write_blueprints("a", "b")})
    build()
    path = load_pack("pack").entries[0].path
    path.write_text(path.read_text().replace("score: 1", "score: 0.5", 1))
    checked = []
    monkeypatch.setattr("fqg_gen.review.verdicts.check_paths", lambda p: checked.extend(p) or [])
    run("export", "tasks", "pack", "--split", "all", "--out", "out.jsonl")
    assert checked == [Path(path)]
