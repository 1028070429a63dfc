"""Finds the files under some paths, and runs the gates on each."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import read_blueprint
from fqg_gen.blueprint.noise import ToolMix
from fqg_gen.blueprint.trial import try_out
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.gates.run import refused, verify_document
from fqg_gen.gates.verdict import GateReport, Verdict

_OTHER_TYPES = ("blueprint", "pack", "manifest", "rejected")
# Below this, starting processes costs more than it saves.
_POOL_FROM = 40


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files in and below a folder, leaving out hidden ones."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml")
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def check_paths(paths: Iterable[Path]) -> Iterator[tuple[Path, Verdict]]:
    named: dict[Path, bool] = {}
    for path in paths:
        named |= dict.fromkeys(yaml_files(path), False) | named if path.is_dir() else {path: True}
    if len(named) < _POOL_FROM or os.cpu_count() == 1:
        verdicts: Iterable[Verdict | None] = map(_check, named, named.values())
        yield from ((p, v) for p, v in zip(named, verdicts, strict=True) if v)
        return
    pool = ProcessPoolExecutor()
    try:
        verdicts = pool.map(_check, named, named.values(), chunksize=8)
        yield from ((p, v) for p, v in zip(named, verdicts, strict=True) if v)
    finally:
        pool.shutdown(cancel_futures=True)


def _check(path: Path, named: bool) -> Verdict | None:
    try:
        document = Document(path)
        kind = (document.field("type") or "").lower()
        if kind in _OTHER_TYPES and not named:
            return None
        return _check_blueprint(document) if kind == "blueprint" else verify_document(document)
    except InvalidFile as error:
        return refused(error.problems)


def _check_blueprint(document: Document) -> Verdict:
    try:
        return try_out(read_blueprint(document), 0, ToolMix())[0].verdict
    except Rejected as error:
        gates: dict[str, GateReport] = {}
        for finding in error.findings:
            report = gates.setdefault(finding.gate, GateReport(finding.gate, "failed"))
            report.findings.append(replace(finding, line=document.line(finding.where)))
        return Verdict(gates)
