"""Decides whether a blueprint as a whole is sound, from a sample of its cases."""

import re

from fqg_gen.blueprint.compiler import Kept, compile_case, count_cases
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.blueprint.noise import ToolMix
from fqg_gen.gates.verdict import Finding
from fqg_gen.kinds import kind_spec


def try_out(blueprint: Blueprint, seed: int, mix: ToolMix) -> dict[int, Kept]:
    """The sampled cases that pass. Raises `Rejected` if most fail: the rest may pass by luck."""
    sample = min(count_cases(blueprint), kind_spec(blueprint.kind).sample)
    kept: dict[int, Kept] = {}
    findings: dict[tuple[str, str], Finding] = {}
    for case in range(1, sample + 1):
        try:
            kept[case] = compile_case(blueprint, case, seed, mix)
        except Rejected as error:
            for finding in error.findings:
                findings.setdefault((finding.gate, _gist(finding.message)), finding)
    if 2 * len(kept) < sample:
        raise Rejected(list(findings.values()))
    return kept


def _gist(message: str) -> str:
    """A message without its values, so that one fault in many cases or paths is told once."""
    return re.sub(r"'[^']*'|(?<![\[\w])[0-9][0-9.]*|optimal|minimal", "", message)[:160]
