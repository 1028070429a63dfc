"""The results of `check`, for people and for programs."""

from pathlib import Path
from typing import Any

from fqg_gen.gates.verdict import Verdict
from fqg_gen.review.terminal import checks, one_line


def as_text(path: Path, verdict: Verdict, verbose: bool) -> str:
    lines = [f"{path}:{f.line}: [{f.gate}] {f.message}" for f in verdict.findings]
    if skipped := [name for name, report in verdict.gates.items() if report.status == "skipped"]:
        lines.append(f"{path}: skipped until that is mended: {', '.join(skipped)}")
    text = "\n".join(map(one_line, lines or [f"{path}: ok"]))
    return f"{text}\n{checks(verdict)}" if verbose else text


def as_record(path: Path, verdict: Verdict) -> dict[str, Any]:
    return {
        "file": str(path),
        "ok": verdict.ok,
        "findings": [
            {"gate": f.gate, "line": f.line, "message": f.message} for f in verdict.findings
        ],
        "gates": {
            name: {"status": report.status, "summary": report.summary}
            for name, report in verdict.gates.items()
        },
    }
