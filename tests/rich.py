"""A workflow whose tools have optional arguments, lists, objects, pages, guards and nesting."""

from fqg_gen import compile_blueprint, load_blueprint
from tests.samples import ROOT, edited

SHIP = ROOT / "tests" / "fixtures" / "ship-missing-items.blueprint.yaml"


def shipping(*edits, case=1):
    return compile_blueprint(load_blueprint(edited(SHIP, *edits)), case)


def step_of(challenge, tool):
    """The last call of a tool on the optimal path."""
    return [step for step in challenge.path("optimal").steps if step.tool == tool][-1]


def tool_of(challenge, name):
    return next(tool for tool in challenge.tools if tool.name == name)
