"""The examples that need no extra, and the README's Python. Adapters' tests run the others."""

import re
import runpy
from pathlib import Path

import pytest

from fqg_gen import compile_blueprint, load_blueprint
from tests.samples import ROOT


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("compare_agents", "level 1 100%"),
        ("database_tasks", "hard: "),
        ("pack_curriculum", "Level 6, hard incident"),
    ],
)
def test_an_example_runs(name, words, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", [name])
    runpy.run_path(str(ROOT / "examples" / f"{name}.py"), run_name="__main__")
    assert words in capsys.readouterr().out


def test_the_forgetful_agent_is_told_the_rule_that_it_forgets(monkeypatch, capsys):
    world = load_blueprint(ROOT / "examples" / "own-agent" / "world.yaml")
    for case in (15, 16):
        compile_blueprint(world, case).save(f"tasks/{case}.yaml")
    monkeypatch.setattr("sys.argv", ["forgetful_agent", "tasks", "out"])
    runpy.run_path(str(ROOT / "examples" / "forgetful_agent.py"), run_name="__main__")
    assert "cancel_booking.larder_full_refund" in capsys.readouterr().out


def test_the_readme_runs():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", readme, re.S)[1], names)
    assert names["episode"].grade().score == 1
    assert len(list(Path("my-tasks").glob("*.yaml"))) == 3


def test_links_between_the_docs_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for file, anchor in re.findall(r"\]\(([^)#:]*)#?([\w-]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
                slugs = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
                assert anchor in slugs, (page.name, file, anchor)
