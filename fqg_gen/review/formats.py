"""The results of `check`, for people and for programs."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from fqg_gen.english import counted
from fqg_gen.review.terminal import census, checks, finding_lines, one_line
from fqg_gen.review.verdicts import Checked

_NOT_XML = re.compile("[\ufffe\uffff]")


def formatted(results: Iterable[Checked], format: str, verbose: bool) -> Iterator[str]:
    """The output, piece by piece. Text and annotations come as each file is done."""
    if format == "json":
        yield json.dumps([_record(result) for result in results], indent=2)
    elif format == "junit":
        yield _junit(list(results))
    elif format == "github":
        yield from (line for result in results for line in _annotations(result))
    else:
        yield from (_text(result, verbose) for result in results)


def _text(result: Checked, verbose: bool) -> str:
    path, type, verdict = result
    lines = finding_lines(str(path), verdict)
    skipped = [name for name, report in verdict.gates.items() if report.status == "skipped"]
    if skipped and type == "challenge":
        lines.append(one_line(f"{path}: skipped until that is mended: {', '.join(skipped)}"))
    hint = " (a pack file; name its folder to check its challenges)" if type == "pack" else ""
    hint = f" (with {counted(len(verdict.warnings), 'warning')})" if verdict.warnings else hint
    text = "\n".join(lines + [one_line(f"{path}: ok{hint}")] * (not verdict.findings))
    whole = verbose or verdict.census
    return "\n".join([text, *[checks(verdict)] * bool(whole), *census(verdict)])


def _record(result: Checked) -> dict[str, Any]:
    path, _, verdict = result
    return {
        "file": str(path),
        "ok": verdict.ok,
        **{
            key: [{"gate": f.gate, "line": f.line, "message": f.message} for f in found]
            for key, found in (("findings", verdict.findings), ("warnings", verdict.warnings))
        },
        "gates": {
            name: {"status": report.status, "summary": report.summary}
            for name, report in verdict.gates.items()
        },
    } | {key: found for key in ("census", "untested") if (found := getattr(verdict, key))}


def _annotations(result: Checked) -> Iterator[str]:
    # GitHub finds a file by its path from the top of the repository, wherever the step runs.
    path, top = result.path.absolute(), Path(os.environ.get("GITHUB_WORKSPACE") or Path.cwd())
    name = Path(os.path.relpath(path, top)) if path.is_relative_to(top) else result.path
    file = _command_text(name.as_posix()).replace(":", "%3A").replace(",", "%2C")
    for level, found in (("error", result.verdict.findings), ("warning", result.verdict.warnings)):
        for finding in found:
            place = f"file={file},line={finding.line},title=fqg-gen {finding.gate}"
            yield f"::{level} {place}::{_command_text(finding.message)}"


def _command_text(text: str) -> str:
    return one_line(text).replace("%", "%25")


def _junit(results: list[Checked]) -> str:
    rejected = sum(not result.verdict.ok for result in results)
    counts = {"tests": str(len(results)), "failures": str(rejected), "errors": "0"}
    root = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(root, "testsuite", {"name": "fqg-gen check", **counts})
    for path, _, verdict in results:
        names = {"classname": path.parent.as_posix(), "name": path.name, "file": path.as_posix()}
        case = ElementTree.SubElement(suite, "testcase", {k: one_line(v) for k, v in names.items()})
        if verdict.findings:
            first = verdict.findings[0]
            case.set("line", str(first.line))
            about = {"type": first.gate, "message": one_line(first.message)}
            text = "\n".join(finding_lines(path.as_posix(), verdict))
            ElementTree.SubElement(case, "failure", about).text = text
    ElementTree.indent(root)
    xml = _NOT_XML.sub("\ufffd", ElementTree.tostring(root, "unicode"))
    # ASCII, so that the report is the same whatever the encoding of standard output.
    xml = xml.encode("ascii", "xmlcharrefreplace").decode()
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}'
