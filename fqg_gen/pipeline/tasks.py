"""The work that is handed to an `Executor`. It is pure, and needs no files in common."""

import gc
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fqg_gen.blueprint import compiler
from fqg_gen.blueprint.dials import UNTURNED, Dials
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.limits import verified_under
from fqg_gen.blueprint.model import Blueprint, parse_blueprint
from fqg_gen.blueprint.noise import ToolMix
from fqg_gen.blueprint.trial import try_out
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.env.database import seed_image
from fqg_gen.env.pool import pool_of
from fqg_gen.env.tables import build_seed
from fqg_gen.errors import FQGError, UsageError
from fqg_gen.gates.verdict import Finding
from fqg_gen.kinds import kind_spec
from fqg_gen.pipeline.duplicates import Signature, signature
from fqg_gen.seeding import digest


@dataclass(frozen=True)
class Tuning:
    """The settings that shape a compiled challenge."""

    mix: ToolMix
    limits: dict[str, float] = field(default_factory=dict)
    dials: Dials = UNTURNED

    @property
    def digest(self) -> str:
        mix, dials = self.mix, self.dials.turned
        return digest(mix.noise_ratio, mix.min_tools, mix.max_tools, self.limits, *dials)[:8]


class Order(NamedTuple):
    case: int
    seed: int
    tuning: Tuning
    endless: bool = False
    """Whether it is of a world."""

    @property
    def chunk(self) -> int:
        """How many go to a worker at once. A world's cases are drawn a block at a time."""
        return max(100 // self.tuning.dials.queue, 1) if self.endless else 5


class Refusal(NamedTuple):
    findings: list[Finding]
    by_limits: bool = False
    """The challenge is sound under the compiler's own limits."""


class Survey(NamedTuple):
    labels: dict[str, Any]
    """The fields that a manifest repeats."""
    signature: Signature

    @property
    def endless(self) -> bool:
        return kind_spec(self.labels["kind"]).endless


def survey(name: str, source: bytes) -> Survey:
    try:
        return _survey(parse_blueprint(source))
    except InvalidFile as error:
        raise InvalidFile(name, error.problems) from None
    except Rejected as error:
        raise FQGError(f"{name} has no cases:\n{error}") from None


def compile_orders(version: int, source: bytes, orders: list[Order]) -> list[str | Refusal]:
    """The text of each challenge, or why there is none."""
    _check_version(version)
    blueprint = parse_blueprint(source)
    results: list[str | Refusal] = []
    for case, seed, tuning, endless in orders:
        try:
            kept = compiler.compile_case(blueprint, case, seed, tuning.mix, tuning.dials)
            results.append(_finish(kept.challenge, tuning))
        except Rejected as error:
            results.append(Refusal(error.findings))
        # A world's data never comes again, and its compiled SQL is large.
        for cache in (pool_of, build_seed, seed_image) if endless else ():
            cache.cache_clear()
    if len(orders) > 1 and orders[0].endless:
        gc.collect()  # The syntax trees of its twins are cycles, which would pile up.
    return results


def trial(
    version: int, source: bytes, seed: int, tuning: Tuning
) -> tuple[Survey, dict[int, str | Refusal]]:
    """Judge a draft as it will be read from its file, and keep the cases compiled on the way."""
    _check_version(version)
    blueprint = parse_blueprint(source)
    passed = try_out(blueprint, seed, tuning.mix)
    results = {case: _finish(kept.challenge, tuning) for case, kept in passed.items()}
    return _survey(blueprint), results


def _finish(challenge: Challenge, tuning: Tuning) -> str | Refusal:
    try:
        return (verified_under(challenge, tuning.limits) if tuning.limits else challenge).to_yaml()
    except Rejected as error:
        return Refusal(error.findings, by_limits=True)


def _survey(blueprint: Blueprint) -> Survey:
    labels = blueprint.model_dump(include={"family", "kind", "domain", "complexity", "tags"})
    return Survey(labels | {"cases": compiler.count_cases(blueprint)}, signature(blueprint))


def _check_version(version: int) -> None:
    if version != compiler.VERSION:
        raise UsageError(
            f"A worker has version {compiler.VERSION} of the compiler, and this machine version "
            f"{version}. Install the same fqg-gen on both."
        )
