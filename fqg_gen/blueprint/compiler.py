"""The compiler: a pure function from a blueprint, a case and a seed to a verified challenge."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from fqg_gen.blueprint.dials import UNTURNED, Dials, Handbook
from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.blueprint.model import Blueprint, Draft
from fqg_gen.blueprint.noise import DEFAULT_NOISE_RATIO, ToolMix
from fqg_gen.challenge.ids import ChallengeId
from fqg_gen.challenge.model import Challenge, Provenance
from fqg_gen.challenge.problems import Where, dotted
from fqg_gen.challenge.writer import is_sql
from fqg_gen.env import allowance
from fqg_gen.errors import UsageError
from fqg_gen.gates.portability import REMEDY, newer_syntax
from fqg_gen.gates.verdict import Finding, Verdict
from fqg_gen.kinds import kind_spec
from fqg_gen.memory import cached
from fqg_gen.seeding import SeededRandom, digest

# Rises with any change that makes the same blueprint compile to other bytes.
VERSION = 3


class KindCompiler(Protocol):
    """The module that compiles the blueprints of one kind."""

    def compile_case(
        self, blueprint: Any, header: dict[str, Any], case: int, shape: Any, rng: SeededRandom
    ) -> tuple[Challenge, Verdict]:
        """`shape` is the `Dials` for an endless kind, and otherwise the `ToolMix`."""

    def count_cases(self, blueprint: Any) -> int:
        """Raises `Rejected` if they cannot be counted."""

    def tool_counts(self, blueprint: Any) -> tuple[int, ...]:
        """How many different tools its path may use. Empty if the kind takes no noise."""

    def gist(self, blueprint: Any) -> tuple[str, list[tuple[str, str]]]:
        """What makes it this puzzle: its request, and its solution's SQL with the role of each."""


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
    queue: int = 1,
    handbook: Handbook = "system",
) -> Challenge:
    """Compile one case, counted from 1, or raise `Rejected`. Equal arguments give equal bytes.

    Past the last case, the cases come round again with another draw of the data and the noise.
    A world has no last case and no noise, and takes `queue` and `handbook`.
    """
    if case < 1:
        raise UsageError(f"Cases are counted from 1, so there is no case {case}.")
    mix, dials = ToolMix(noise_ratio, min_tools, max_tools), Dials(queue, handbook)
    check_shape(blueprint.kind, mix, dials)
    return compile_case(blueprint, case, seed, mix, dials).challenge


def check_shape(kind: str, mix: ToolMix, dials: Dials) -> None:
    """Refuse settings that a kind would ignore."""
    endless = kind_spec(kind).endless
    if dials and not endless:
        raise UsageError(f"A queue and a searched handbook go with casework, not with {kind}.")
    if endless and mix != ToolMix():
        raise UsageError(
            "Every challenge of a world has all its tools, so casework takes no noise ratio and "
            "no bounds on tools."
        )


def header_of(blueprint: Blueprint, case: int, seed: int) -> dict[str, Any]:
    origin = blueprint.provenance or Provenance()
    return {
        "format": blueprint.format,
        "id": str(ChallengeId(blueprint.family, seed, case)),
        **blueprint.model_dump(include={"family", "title", "kind", "domain", "complexity", "tags"}),
        "provenance": origin.model_copy(update={"seed": seed, "case": case}),
    }


def chance_of(blueprint: Blueprint, case: int | None, seed: int | None) -> SeededRandom:
    return SeededRandom(digest(blueprint.family, case, seed))


def compile_case(
    blueprint: Blueprint, case: int, seed: int, mix: ToolMix, dials: Dials = UNTURNED
) -> Kept:
    header = header_of(blueprint, case, seed)
    shape = dials if kind_spec(blueprint.kind).endless else mix
    rng = chance_of(blueprint, case, seed)
    try:
        with allowance.limited():
            if blueprint.format > 1 and (findings := unportable(blueprint)):
                raise Rejected(findings)
            return Kept(*compiler_of(blueprint).compile_case(blueprint, header, case, shape, rng))
    except allowance.TooMuchWork as error:
        raise fault(str(error), ()) from None


def unportable(blueprint: Draft) -> list[Finding]:
    """In its queries, since the gates see only what reaches a challenge."""
    return [
        Finding(
            "deterministic", f"{dotted(where)} uses {what}, which is not portable. {REMEDY}", where
        )
        for where, sql in _sql_in(blueprint.model_dump(exclude={"distractors"}), ())
        for what in _newer(sql)
    ]


@cached(1024)
def _newer(sql: str) -> list[str]:
    return [what for _, what in newer_syntax(sql)]


def _sql_in(value: Any, where: Where) -> Iterator[tuple[Where, str]]:
    if isinstance(value, dict | list) and "input_schema" not in where:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _sql_in(item, (*where, key))
    elif isinstance(value, str) and any(map(is_sql, map(str, where))):
        yield where, value


def compiler_of(blueprint: Blueprint) -> KindCompiler:
    return cast(KindCompiler, import_module(kind_spec(blueprint.kind).compiler))


def count_cases(blueprint: Blueprint) -> int:
    return compiler_of(blueprint).count_cases(blueprint)


def fits(blueprint: Blueprint, mix: ToolMix) -> bool:
    """Whether the tools that the blueprint needs leave room for this mix."""
    counts = compiler_of(blueprint).tool_counts(blueprint)
    return not counts or any(mix.noise_for(count) is not None for count in counts)
