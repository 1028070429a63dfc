"""Verified challenges for tool-using agents. The names in `__all__` are the public interface."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fqg_gen.api.conversation import Conversation
    from fqg_gen.api.evaluating import evaluate
    from fqg_gen.api.generator import FQGGenerator
    from fqg_gen.blueprint.casework.model import World
    from fqg_gen.blueprint.compiler import compile_blueprint
    from fqg_gen.blueprint.faults import Rejected
    from fqg_gen.blueprint.model import (
        Blueprint,
        IncidentBlueprint,
        WorkflowBlueprint,
        load_blueprint,
    )
    from fqg_gen.challenge.model import Challenge
    from fqg_gen.challenge.problems import InvalidFile
    from fqg_gen.challenge.reader import load
    from fqg_gen.env.episode import Episode, Result
    from fqg_gen.env.grading import Grade
    from fqg_gen.errors import FQGError, UsageError
    from fqg_gen.gates.run import verify, verify_file
    from fqg_gen.gates.verdict import Finding, Verdict
    from fqg_gen.pack.loading import Pack, load_pack
    from fqg_gen.review.audit import audit
    from fqg_gen.rollout.results import EvalResults

__all__ = [
    "Blueprint",
    "Challenge",
    "Conversation",
    "Episode",
    "EvalResults",
    "FQGError",
    "FQGGenerator",
    "Finding",
    "Grade",
    "IncidentBlueprint",
    "InvalidFile",
    "Pack",
    "Rejected",
    "Result",
    "UsageError",
    "Verdict",
    "WorkflowBlueprint",
    "World",
    "audit",
    "compile_blueprint",
    "evaluate",
    "load",
    "load_blueprint",
    "load_pack",
    "verify",
    "verify_file",
]

# Imported on first use, so that `fqg-gen --help` does not wait for pydantic and sqlglot.
_HOMES = {
    "api.generator": ["FQGGenerator"],
    "blueprint.compiler": ["compile_blueprint"],
    "blueprint.faults": ["Rejected"],
    "blueprint.model": ["Blueprint", "IncidentBlueprint", "WorkflowBlueprint", "load_blueprint"],
    "blueprint.casework.model": ["World"],
    "challenge.model": ["Challenge"],
    "challenge.problems": ["InvalidFile"],
    "challenge.reader": ["load"],
    "env.episode": ["Episode", "Result"],
    "env.grading": ["Grade"],
    "errors": ["FQGError", "UsageError"],
    "gates.run": ["verify", "verify_file"],
    "gates.verdict": ["Finding", "Verdict"],
    "pack.loading": ["Pack", "load_pack"],
    "api.evaluating": ["evaluate"],
    "review.audit": ["audit"],
    "rollout.results": ["EvalResults"],
    "api.conversation": ["Conversation"],
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
