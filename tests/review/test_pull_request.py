"""Runs the shipped workflow's own commands on a branch."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from fqg_gen import load
from tests.samples import FREIGHT, REFUND, ROOT, SEEDS, run


def git(command):
    subprocess.run(["git", *shlex.split(command)], check=True, capture_output=True)


@pytest.fixture
def branch(monkeypatch):
    """One challenge is added and one broken by hand. Meanwhile main has gained another."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    for name in ("GIT_DIR", "GIT_INDEX_FILE", "GITHUB_WORKSPACE"):
        monkeypatch.delenv(name, raising=False)
    commit = "-c user.name=a -c user.email=a@example.com commit -m step"
    git("init -b main")
    for sample, name in ((REFUND, "refund"), (FREIGHT, "freight")):
        load(sample).save(f"generated/{name}.yaml")
        git("add .")
        git(commit)
    git("update-ref refs/remotes/origin/main main")
    git("switch -c topic main~1")
    load(SEEDS).save("generated/sémis.yaml")
    path = Path("generated/refund.yaml")
    path.write_text(path.read_text().replace("[[88647, 84.5,", "[[88647, 48.5,"))
    return next(n for n, line in enumerate(path.read_text().split("\n"), 1) if "48.5" in line)


def test_the_workflow_points_at_the_broken_line_and_tells_the_rest(branch):
    workflow = yaml.safe_load((ROOT / "examples" / "review-challenges.yml").read_bytes())
    steps = {step.get("name"): step.get("run") for step in workflow["jobs"]["review"]["steps"]}
    env = os.environ | workflow["env"]
    env |= {"GITHUB_BASE_REF": "main", "GITHUB_STEP_SUMMARY": "summary", "RUNNER_TEMP": "."}
    env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"
    described, checked = (
        subprocess.run(["bash", "-eo", "pipefail", "-c", steps[name]], env=env, capture_output=True)
        for name in ("Describe the changes", "Run the gates")
    )
    assert (described.returncode, checked.returncode) == (0, 1)
    assert checked.stdout.startswith(b"::error file=generated/refund.yaml,line=%d," % branch)
    comment = Path("comment.md").read_text(encoding="utf-8")
    assert "1 added, 1 changed (1 rejected), in 2 families." in comment
    assert f"`generated/refund.yaml:{branch}` **replay**" in comment
    assert "The rows that refunded expects changed" in comment
    assert load(SEEDS).title in comment
    assert "```mermaid" in comment


def test_revisions_stand_where_files_and_folders_do(branch, monkeypatch):
    assert "+ generated/freight.yaml" in run("diff", "main~1", "main").stdout
    assert "1 changed" in run("diff", "main:generated/refund.yaml", "generated/refund.yaml").stdout
    whole = "1 added, 1 changed, 1 removed"
    assert whole in run("diff", "main:generated", "generated").stdout
    monkeypatch.chdir("generated")
    assert whole in run("diff", "main", ".").stdout
    assert whole in run("diff", "main:generated", ".").stdout
    assert "+ sémis.yaml" in run("diff", "--base", "main").stdout


def test_a_wrong_base_or_path_is_no_empty_diff(branch):
    assert "mian is no revision" in run("diff", "--base", "mian").stderr
    assert "no file under genrated" in run("diff", "--base", "main", "genrated").stderr
