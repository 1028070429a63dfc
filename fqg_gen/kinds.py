"""The kinds of challenge. Models and compilers are named, not imported, to keep `--help` quick."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from fqg_gen.errors import UsageError


@dataclass(frozen=True)
class KindSpec:
    summary: str
    draft: str
    """The part of a blueprint that a model writes, as `module:Class`."""
    blueprint: str
    compiler: str
    """A module with the functions of `blueprint.compiler.KindCompiler`."""
    system_prompt: str
    sample: int
    """How many cases are compiled to judge a blueprint."""
    tools: Mapping[str, range]
    """By complexity, how many different tools a path may use."""
    calls: Mapping[str, range]
    """By complexity, the calls before `submit` on the optimal path."""
    measured_by_calls: bool
    """Whether `calls` is what complexity means, and so is held to by a gate."""
    fqg_domain: str
    """The fqg package wants one of its eight domains, which are all from software work."""
    request_prompt: str = "request.j2"
    scenarios_prompt: str = "scenarios.j2"
    gates: str = "fqg_gen.gates.run:GATES"
    trial: str = "fqg_gen.blueprint.trial:try_sample"
    """The function that judges a blueprint as a whole."""
    endless: bool = False
    """Whether a blueprint is a world, which never runs out of cases and takes dials, not noise."""


KINDS = {
    "workflow": KindSpec(
        summary="reach a goal with tools",
        draft="fqg_gen.blueprint.model:WorkflowDraft",
        blueprint="fqg_gen.blueprint.model:WorkflowBlueprint",
        compiler="fqg_gen.blueprint.workflow",
        system_prompt="workflow.j2",
        sample=6,
        tools={"easy": range(1, 4), "medium": range(2, 7), "hard": range(3, 13)},
        calls={"easy": range(1, 4), "medium": range(4, 7), "hard": range(7, 200)},
        measured_by_calls=True,
        fqg_domain="deployment",
    ),
    "incident": KindSpec(
        summary="mend a wrong report",
        draft="fqg_gen.blueprint.model:IncidentDraft",
        blueprint="fqg_gen.blueprint.model:IncidentBlueprint",
        compiler="fqg_gen.blueprint.incident",
        system_prompt="incident.j2",
        sample=2,
        tools=dict.fromkeys(("easy", "medium", "hard"), range(6, 8)),
        calls=dict.fromkeys(("easy", "medium", "hard"), range(7, 200)),
        measured_by_calls=False,
        fqg_domain="debugging",
    ),
    "casework": KindSpec(
        summary="settle requests under a policy",
        draft="fqg_gen.blueprint.casework.model:WorldDraft",
        blueprint="fqg_gen.blueprint.casework.model:World",
        compiler="fqg_gen.blueprint.casework.compiler",
        system_prompt="world.j2",
        sample=6,
        tools=dict.fromkeys(("easy", "medium", "hard"), range(1, 100)),
        calls=dict.fromkeys(("easy", "medium", "hard"), range(1, 200)),
        measured_by_calls=False,
        fqg_domain="deployment",
        request_prompt="world-request.j2",
        scenarios_prompt="world-scenarios.j2",
        gates="fqg_gen.gates.casework.whole:GATES",
        trial="fqg_gen.blueprint.casework.trial:try_world",
        endless=True,
    ),
}

if TYPE_CHECKING:
    Kind = str
else:
    Kind = Literal[tuple(KINDS)]


def kind_spec(name: str) -> KindSpec:
    if name not in KINDS:
        raise UsageError(f"There is no kind {name[:60]!r}. Use one of: {', '.join(KINDS)}.")
    return KINDS[name]
