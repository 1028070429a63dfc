"""The sample challenges and blueprints that tests start from."""

import json
from pathlib import Path

from click.testing import CliRunner

from fqg_gen import load
from fqg_gen.blueprint.model import IncidentBlueprint, WorkflowBlueprint
from fqg_gen.cli import main

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
REPLIES = ROOT / "tests" / "fixtures" / "replies"
GRADING = ROOT / "tests" / "fixtures" / "grading"
_SHIPPED = sorted((ROOT / "generated" / "starter" / "blueprints").glob("*.yaml"))
WORLDS = [path for path in _SHIPPED if "\nkind: casework\n" in path.read_text(encoding="utf-8")]
STARTERS = [path for path in _SHIPPED if path not in WORLDS]

REFUND = CASES / "sound" / "refund-damaged-order.yaml"
SEEDS = CASES / "sound" / "seed-bank-best-lot.yaml"
DEPOSIT = CASES / "sound" / "settle-rental-deposit.yaml"
FREIGHT = CASES / "sound" / "freight-cost-doubled.yaml"
APPEALS = CASES / "sound" / "appeal-totals-too-high.yaml"


def edited(sample, *edits):
    """Write a copy of a sample into the working folder, with each (old, new) replaced."""
    text = sample.read_text(encoding="utf-8")
    for old, new in edits:
        assert old in text, old
        text = text.replace(old, new)
    path = Path("edited.yaml")
    path.write_text(text, encoding="utf-8")
    return path


def changed(sample, *edits):
    return load(edited(sample, *edits))


def draft(kind="workflow", **fields):
    """The example that the prompt shows the model."""
    path = ROOT / "prompts" / "examples" / f"{kind}.json"
    return json.loads(path.read_text(encoding="utf-8")) | fields


def blueprint(kind="workflow", **fields):
    model, complexity = {
        "workflow": (WorkflowBlueprint, "medium"),
        "incident": (IncidentBlueprint, "easy"),
    }[kind]
    header = {"type": "blueprint", "format": 1, "family": "sample", "complexity": complexity}
    return model(kind=kind, **header | draft(kind, **fields))


def run(*args, input=None):
    return CliRunner().invoke(main, list(map(str, args)), input, catch_exceptions=False)
