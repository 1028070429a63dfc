"""Runs the gates in order."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from pkgutil import resolve_name

from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.problems import InvalidFile, Problem
from fqg_gen.challenge.reader import read_challenge
from fqg_gen.env import allowance
from fqg_gen.gates import (
    deterministic,
    grounded,
    labels,
    leak,
    optimal,
    replay,
    rubric,
    schema,
    sql,
    trivial,
    unambiguous,
)
from fqg_gen.gates.subject import Subject
from fqg_gen.gates.verdict import Finding, GateReport, Verdict
from fqg_gen.kinds import kind_spec

GATES = {
    "schema": schema.check,
    "sql": sql.check,
    "replay": replay.check,
    "deterministic": deterministic.check,
    "grounded": grounded.check,
    "unambiguous": unambiguous.check,
    "leak": leak.check,
    "trivial": trivial.check,
    "rubric": rubric.check,
    "optimal": optimal.check,
    "labels": labels.check,
}
_BLOCKING = ("schema", "sql", "replay")


def verify(challenge: Challenge) -> Verdict:
    """Run every gate on a challenge."""
    return run_gates(challenge, _gates_of(challenge))


def _gates_of(challenge: Challenge) -> Mapping[str, Callable[[Subject, GateReport], None]]:
    return resolve_name(kind_spec(challenge.kind).gates)  # type: ignore[no-any-return]


def limited_for(challenge: Challenge) -> AbstractContextManager[None]:
    cases = len(challenge.casework.cases) if challenge.casework else 1
    return allowance.limited(allowance.for_cases(cases))


def run_gates(challenge: Challenge, names: Iterable[str], *, stop_early: bool = False) -> Verdict:
    gates = _gates_of(challenge)
    verdict = _nothing_run(gates)
    subject = Subject(challenge, verdict)
    with limited_for(challenge):
        for name in names:
            report = verdict.gates[name]
            report.status, report.format = "passed", challenge.format
            stop = stop_early or name in _BLOCKING
            try:
                gates[name](subject, report)
            except allowance.TooMuchWork as error:
                report.reject(str(error))
                stop = True
            if report.findings:
                report.status, report.summary = "failed", ""
                if stop:
                    break
    return verdict


def verify_file(path: str | os.PathLike[str]) -> Verdict:
    """Like `verify(load(path))`, but a file that cannot be loaded gets findings, all with lines."""
    try:
        return verify_document(Document(path))
    except InvalidFile as error:
        return refused(error.problems)


def verify_document(document: Document) -> Verdict:
    return with_lines(verify(read_challenge(document)), document)


def with_lines(verdict: Verdict, document: Document) -> Verdict:
    """Give each finding its line in a document that has been read."""
    for report in verdict.gates.values():
        for found in (report.findings, report.warnings):
            found[:] = [replace(f, line=document.line(f.where)) for f in found]
    return verdict


def refused(problems: list[Problem]) -> Verdict:
    """The verdict on a file that does not have its format's shape."""
    verdict = _nothing_run(GATES)
    findings = [Finding("schema", p.message, p.where, p.line or 1) for p in problems]
    verdict.gates["schema"] = GateReport("schema", "failed", findings=findings)
    return verdict


def _nothing_run(names: Iterable[str]) -> Verdict:
    return Verdict({name: GateReport(name) for name in names})
