"""Moves a blueprint's file to the newest format, and keeps its comments and its layout."""

import re
from pathlib import Path

from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.blueprint.model import FORMAT, Blueprint, read_blueprint
from fqg_gen.blueprint.trial import try_all
from fqg_gen.blueprint.vary_guess import varied_first
from fqg_gen.challenge import yaml_nodes
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.challenge.writer import to_yaml
from fqg_gen.files import write_atomic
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
            write_atomic(path.resolve(), _edited(path, new))
            return new
    raise Rejected(findings)


def _edited(path: Path, new: Blueprint) -> str:
    text = yaml_nodes.decode(str(path), yaml_nodes.read_bytes(path))
    line_end = "\r\n" if "\r\n" in text else "\n"
    text = re.sub(r"(?m)^(format[ \t]*:[ \t]*)1\b", rf"\g<1>{new.format}", text, count=1)
    if added := new.model_dump(include={"vary"}, exclude_defaults=True):
        text += ("\n" * (2 - text.endswith("\n")) + to_yaml(added)).replace("\n", line_end)
    try:
        if read_blueprint(Document(path, text.encode())).model_dump() == new.model_dump():
            return text
    except InvalidFile:
        pass
    lines = to_yaml({"format": new.format} | added)
    raise fault(f"Its layout cannot be edited safely. Set these by hand: {lines}", ("format",))
