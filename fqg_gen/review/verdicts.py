"""Gives a file its verdict, whatever its type and whatever is wrong with it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from fqg_gen.blueprint.casework.model import World
from fqg_gen.blueprint.casework.trial import examine
from fqg_gen.blueprint.compiler import count_cases, unportable
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import read_blueprint
from fqg_gen.blueprint.noise import ToolMix
from fqg_gen.blueprint.trial import try_all, try_out
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Record
from fqg_gen.challenge.problems import InvalidFile, Problem, brief
from fqg_gen.english import counted
from fqg_gen.gates.run import refused, verify_document, with_lines
from fqg_gen.gates.verdict import GateReport, Verdict
from fqg_gen.pack.loading import Pack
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


def rejection(error: Rejected, document: Document) -> Verdict:
    """The verdict on a blueprint that the compiler has rejected."""
    gates: dict[str, GateReport] = {}
    for finding in error.findings:
        gates.setdefault(finding.gate, GateReport(finding.gate, "failed")).findings.append(finding)
    return with_lines(Verdict(gates), document)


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
    """A blueprint is rejected as `new` would reject it. Other cases that fail are warnings."""
    blueprint = read_blueprint(document)
    try:
        if isinstance(blueprint, World):
            return with_lines(examine(blueprint), document)
        passed = try_out(blueprint, 0, ToolMix())
    except Rejected as error:
        return rejection(error, document)
    verdict = next(iter(passed.values())).verdict
    trial, total = try_all(blueprint, passed), count_cases(blueprint)
    tried, failed = len(trial.kept) + len(trial.failed), len(trial.failed)
    cases = f"its {'' if tried == total else 'first '}{counted(tried, 'case')}"
    summary = (
        f"{failed} of {cases} fail{'s' * (failed == 1)}" if failed else f"each of {cases} passes"
    )
    report = verdict.gates["cases"] = GateReport("cases", "passed", summary)
    for finding, numbers in trial.faults():
        named = ", ".join(map(str, numbers[:10])) + " and more" * (len(numbers) > 10)
        message = f"{summary}. In case{'s' * (len(numbers) > 1)} {named}: {finding.message}"
        report.warnings.append(replace(finding, message=message))
    report.warnings += unportable(blueprint)
    return with_lines(verdict, document)


def rejected_in(pack: Pack) -> list[Checked]:
    """The challenges that `check` rejects. One that is still as its build wrote it has passed."""
    paths = [entry.path for entry in pack.entries if not entry.is_as_built]
    return [result for result in check_paths(paths) if not result.verdict.ok]
