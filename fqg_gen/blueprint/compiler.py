"""The compiler: a pure function from a blueprint, a case and a seed to a verified challenge."""

from typing import Any, NamedTuple

from fqg_gen.blueprint import incident, workflow
from fqg_gen.blueprint.dump import checked_seed
from fqg_gen.blueprint.faults import fault
from fqg_gen.blueprint.model import Blueprint, IncidentBlueprint
from fqg_gen.blueprint.noise import DEFAULT_NOISE_RATIO, ToolMix
from fqg_gen.challenge.ids import ChallengeId
from fqg_gen.challenge.model import Challenge, Provenance
from fqg_gen.env import allowance
from fqg_gen.errors import UsageError
from fqg_gen.gates.verdict import Verdict
from fqg_gen.seeding import SeededRandom, digest

# Rises with any change that makes the same blueprint compile to other bytes.
VERSION = 1
# An incident's cases are draws of its data, of which there is no end.
INCIDENT_CASES = 50


class Kept(NamedTuple):
    challenge: Challenge
    verdict: Verdict


def compile_blueprint(
    blueprint: Blueprint,
    case: int = 1,
    seed: int = 0,
    noise_ratio: float = DEFAULT_NOISE_RATIO,
    *,
    min_tools: int | None = None,
    max_tools: int | None = None,
) -> Challenge:
    """Compile one case, counted from 1, or raise `Rejected`. Equal arguments give equal bytes.

    Past the last case, the cases come round again with other keys and noise.
    """
    if case < 1:
        raise UsageError(f"Cases are counted from 1, so there is no case {case}.")
    return compile_case(blueprint, case, seed, ToolMix(noise_ratio, min_tools, max_tools)).challenge


def compile_case(blueprint: Blueprint, case: int, seed: int, mix: ToolMix) -> Kept:
    origin = blueprint.provenance or Provenance()
    header: dict[str, Any] = {
        "format": 1,
        "id": str(ChallengeId(blueprint.family, seed, case)),
        **blueprint.model_dump(include={"family", "title", "kind", "domain", "complexity", "tags"}),
        "provenance": origin.model_copy(update={"seed": seed, "case": case}),
    }
    rng = SeededRandom(digest(blueprint.family, case, seed))
    try:
        with allowance.limited():
            if isinstance(blueprint, IncidentBlueprint):
                return Kept(*incident.compile_incident(blueprint, header, mix, rng))
            return Kept(*workflow.compile_workflow(blueprint, header, case, mix, rng))
    except allowance.TooMuchWork as error:
        raise fault(str(error), ()) from None


def count_cases(blueprint: Blueprint) -> int:
    """Raises `Rejected` if the seed or the cases query is at fault."""
    if isinstance(blueprint, IncidentBlueprint):
        return INCIDENT_CASES
    return len(workflow.cases(blueprint, checked_seed(blueprint.seed_sql)))


def fits(blueprint: Blueprint, mix: ToolMix) -> bool:
    """Whether the tools that the blueprint needs leave room for this mix."""
    if isinstance(blueprint, IncidentBlueprint):
        counts = incident.needed_counts(blueprint)
    else:
        counts = (len({step.tool for step in blueprint.steps}),)
    return any(mix.noise_for(count) is not None for count in counts)
