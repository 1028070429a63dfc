"""Gives a file its verdict, whatever its type and whatever is wrong with it."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import read_blueprint
from fqg_gen.blueprint.noise import ToolMix
from fqg_gen.blueprint.trial import try_out
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Record
from fqg_gen.challenge.problems import InvalidFile, Problem, brief
from fqg_gen.gates.run import refused, verify_document, with_lines
from fqg_gen.gates.verdict import GateReport, Verdict
from fqg_gen.pack.model import PackFile, ProjectFile
from fqg_gen.review.files import each_file

_SETTINGS: dict[str, type[Record]] = {"pack": PackFile, "project": ProjectFile}


class Checked(NamedTuple):
    path: Path
    type: str
    verdict: Verdict


def check_paths(paths: Iterable[Path]) -> Iterator[Checked]:
    return each_file(_check, paths)


def failure(error: Exception) -> Verdict:
    """The verdict on a file that raised. Even a bug of ours must not stop the other files."""
    if isinstance(error, InvalidFile):
        return refused(error.problems)
    return refused([Problem(f"fqg-gen failed on this file, which is a bug: {brief(error)}.")])


def _check(path: Path, named: bool) -> Checked | None:
    type = "challenge"
    try:
        document = Document(path)
        type = document.file_type
        if type == "blueprint" and named:
            return Checked(path, type, _compile(document))
        if type == "blueprint":
            read_blueprint(document)
        elif type in _SETTINGS:
            document.read(_SETTINGS[type])
        elif type == "challenge" or named:
            return Checked(path, type, verify_document(document))
    except Exception as error:
        return Checked(path, type, failure(error))
    report = GateReport("schema", "passed", "every field is in place")
    return Checked(path, type, Verdict({"schema": report})) if named else None


def _compile(document: Document) -> Verdict:
    try:
        return next(iter(try_out(read_blueprint(document), 0, ToolMix()).values())).verdict
    except Rejected as error:
        gates: dict[str, GateReport] = {}
        for finding in error.findings:
            report = gates.setdefault(finding.gate, GateReport(finding.gate, "failed"))
            report.findings.append(finding)
        return with_lines(Verdict(gates), document)
