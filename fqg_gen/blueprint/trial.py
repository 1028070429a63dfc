"""Decides whether a blueprint as a whole is sound, by compiling its cases."""

import re
from pkgutil import resolve_name
from typing import NamedTuple

from fqg_gen.blueprint.compiler import Kept, compile_case, count_cases
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.blueprint.noise import ToolMix
from fqg_gen.gates.verdict import Finding
from fqg_gen.kinds import kind_spec

# A review tries this many times the cases that authoring does.
_THOROUGH = 16


class Trial(NamedTuple):
    kept: dict[int, Kept]
    failed: dict[int, list[Finding]]

    def faults(self) -> list[tuple[Finding, list[int]]]:
        """Each fault once, with the cases that have it."""
        found: dict[tuple[str, str], tuple[Finding, list[int]]] = {}
        for case, findings in self.failed.items():
            for finding in findings:
                _, cases = found.setdefault((finding.gate, _gist(finding.message)), (finding, []))
                cases += [case] * (case not in cases)
        return list(found.values())


def try_out(blueprint: Blueprint, seed: int, mix: ToolMix) -> dict[int, Kept]:
    """The cases that were compiled on the way. Raises `Rejected` if the blueprint is unsound."""
    kept: dict[int, Kept] = resolve_name(kind_spec(blueprint.kind).trial)(blueprint, seed, mix)
    return kept


def try_sample(blueprint: Blueprint, seed: int, mix: ToolMix) -> dict[int, Kept]:
    """The sampled cases that pass. Raises `Rejected` if most fail: the rest may pass by luck."""
    trial = _try(blueprint, kind_spec(blueprint.kind).sample, seed, mix, {})
    if len(trial.kept) < len(trial.failed):
        raise Rejected([finding for finding, _ in trial.faults()])
    return trial.kept


def try_all(blueprint: Blueprint, passed: dict[int, Kept] | None = None) -> Trial:
    """Every case, unless there are very many. Raises `Rejected` if they cannot be counted.

    Those that have `passed` at seed 0 and the usual mix are not compiled again.
    """
    return _try(blueprint, _THOROUGH * kind_spec(blueprint.kind).sample, 0, ToolMix(), passed or {})


def _try(
    blueprint: Blueprint, most: int, seed: int, mix: ToolMix, passed: dict[int, Kept]
) -> Trial:
    trial = Trial({}, {})
    for case in range(1, min(count_cases(blueprint), most) + 1):
        try:
            trial.kept[case] = passed.get(case) or compile_case(blueprint, case, seed, mix)
        except Rejected as error:
            trial.failed[case] = error.findings
    return trial


def _gist(message: str) -> str:
    """A message without its values, so that one fault in many cases or paths is told once."""
    values = r"^The case \(.*?\)|'[^']*'|(?<![\[\w])[0-9][0-9.]*|optimal|minimal"
    return re.sub(values, "", message)[:160]
