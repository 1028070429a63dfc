"""What the gates found, and what they established."""

from dataclasses import dataclass, field
from typing import Any, Literal

from fqg_gen.challenge.problems import Where

Status = Literal["passed", "failed", "skipped", "not applicable"]
_MAX_FINDINGS = 500  # Of one gate. A hostile file could cause tens of thousands.


@dataclass(frozen=True)
class Finding:
    """One gate's objection, with its evidence and how to mend it."""

    gate: str
    message: str
    where: Where = ()
    """The keys and list positions that lead to the fault."""
    line: int | None = None
    """Known only where a file was checked."""
    tools: tuple[str, ...] = ()
    """Tools without which the objection would not stand."""


@dataclass(frozen=True)
class ValueOrigin:
    """Where an agent gets one value of the optimal path."""

    step: int
    """Counted from 1."""
    name: str
    value: Any
    origin: str


@dataclass
class GateReport:
    gate: str
    status: Status = "skipped"
    summary: str = ""
    """What the gate established, if it did not object."""
    findings: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    """Objections that do not reject the file."""
    format: int = 2
    """That of the file."""

    def reject(self, message: str, where: Where = (), tools: tuple[str, ...] = ()) -> None:
        _add(self.findings, Finding(self.gate, message, where, tools=tools))

    def reject_or_warn(self, message: str, where: Where = (), tools: tuple[str, ...] = ()) -> None:
        """An objection that came with format 2. Files that were kept before it stay so."""
        finding = Finding(self.gate, message, where, tools=tools)
        _add(self.findings if self.format > 1 else self.warnings, finding)


def _add(findings: list[Finding], finding: Finding) -> None:
    if len(findings) < _MAX_FINDINGS and finding not in findings:
        findings.append(finding)


@dataclass
class Verdict:
    gates: dict[str, GateReport]
    sources: list[ValueOrigin] = field(default_factory=list)
    wrong_plays: int = 0
    """How many wrong plays the rubric was tried on."""
    optimality: Literal["proved", "bounded"] | None = None
    """`bounded` means that the search stopped early, and only that no step can be dropped."""
    census: list[dict[str, Any]] = field(default_factory=list)
    """Of a world: for each procedure, what each rule decides and the share of each outcome."""
    untested: dict[str, list[str]] = field(default_factory=dict)
    """Of a world over a user's own tools or policy: what no task turns on, by heading."""

    @property
    def findings(self) -> list[Finding]:
        return [finding for report in self.gates.values() for finding in report.findings]

    @property
    def warnings(self) -> list[Finding]:
        """Objections that do not reject the file, such as those newer than its format."""
        return [warning for report in self.gates.values() for warning in report.warnings]

    @property
    def ok(self) -> bool:
        return all(r.status in ("passed", "not applicable") for r in self.gates.values())
