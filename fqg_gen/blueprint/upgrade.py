"""Moves a blueprint's file to the newest format."""

from pathlib import Path

from fqg_gen.blueprint.editing import set_fields
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import FORMAT, Blueprint
from fqg_gen.blueprint.trial import try_all
from fqg_gen.blueprint.vary_guess import varied_first
from fqg_gen.gates.verdict import Finding


def upgrade(path: Path, old: Blueprint, *, redraw: bool) -> Blueprint:
    """Rewrite the file, or raise `Rejected` if a case that passes now would then fail."""
    before = try_all(old)
    if not before.kept:
        raise Rejected([finding for finding, _ in before.faults()])
    plain = old.model_copy(update={"format": FORMAT})
    findings: list[Finding] = []
    for new in varied_first(plain) if redraw else [plain]:
        faults = try_all(new).faults()
        findings = [finding for finding, cases in faults if before.kept.keys() & set(cases)]
        if not findings:
            set_fields(path, new, "format", "vary")
            return new
    raise Rejected(findings)
