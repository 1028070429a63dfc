"""Plain text for the terminal."""

import textwrap
import unicodedata
from collections.abc import Iterator

from fqg_gen.challenge.model import Challenge, QueryCheck
from fqg_gen.columns import aligned
from fqg_gen.english import counted
from fqg_gen.env.play import spell, spell_pick
from fqg_gen.gates.verdict import Verdict

WIDTH = 100
_MOST_QUEUE_STEPS = 30


def harmless(text: str) -> str:
    """Text whose control characters are spelt out, so that a file cannot drive the terminal."""
    return "".join(
        ascii(c)[1:-1]
        if c != "\n"
        and (
            unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp")
            or unicodedata.bidirectional(c) in ("LRO", "RLO", "LRE", "RLE", "LRI", "RLI", "FSI")
        )
        else c
        for c in text
    )


def one_line(text: str) -> str:
    return harmless(text).replace("\n", "\\n")


def wrapped(text: str, first: str, rest: str | None = None) -> str:
    indent = " " * len(first) if rest is None else rest
    return textwrap.fill(
        text, WIDTH, initial_indent=first, subsequent_indent=indent, break_on_hyphens=False
    )


def summary(challenge: Challenge, verdict: Verdict) -> str:
    """A challenge's prompt, its optimal path with the source of each value, and the checks."""
    lines = [
        one_line(
            f"{challenge.title} ({challenge.kind}, {challenge.domain}, {challenge.complexity})"
        ),
        "",
        "Prompt",
        *(wrapped(line, "  ") for line in harmless(challenge.prompt).strip().split("\n")),
        "",
        "Optimal path",
    ]
    optimal = challenge.path("optimal")
    writes_sql = challenge.criteria(QueryCheck)  # Then every name in a query has a source.
    steps = optimal.steps if optimal else []
    shown = steps[:_MOST_QUEUE_STEPS] if challenge.casework else steps
    for number, step in enumerate(shown, 1):
        pick = f", then the row with {spell_pick(step.pick)}" if step.pick else ""
        lines.append(wrapped(one_line(spell(step) + pick), f"  {number:>2}. "))
        sources = (f"{s.name}: {s.origin}" for s in verdict.sources if s.step == number)
        if not writes_sql and (text := "; ".join(dict.fromkeys(sources))):
            lines.append(wrapped(one_line(text), " " * 8))
        if challenge.casework and step.reasoning:
            lines.append(wrapped(one_line(step.reasoning), " " * 8))
    lines += [f"  and {counted(len(steps) - len(shown), 'more step')}"] * (shown != steps)
    return "\n".join([*lines, "", "Checks", checks(verdict)])


def checks(verdict: Verdict) -> str:
    marks = {"passed": "ok", "failed": "FAILED", "skipped": "skipped", "not applicable": "n/a"}
    return "\n".join(
        wrapped(one_line(report.summary), f"  {mark:<7} {name:<14}") or f"  {mark:<7} {name}"
        for name, report in verdict.gates.items()
        for mark in ["warning" if report.warnings and not report.findings else marks[report.status]]
    )


def census(verdict: Verdict) -> Iterator[str]:
    """Of a world: what each rule decides, and the share of each outcome."""
    for found in verdict.census:
        rules = [(f"  {id}", f"{count:,}") for id, count in found["rules"].items()]
        shares = found["outcomes"].items()
        outcomes = [(f"  {name}", f"{s['drawn']:.0%}", f"{s['kept']:.0%}") for name, s in shares]
        yield f"\n{found['procedure']}"
        yield from aligned([("  Rule", f"Cases decided, of {found['drawn']} drawn"), *rules])
        yield from aligned([("  Outcome", "As drawn", "In challenges"), *outcomes])
        for cause, count in found.get("left_out", {}).items():
            yield wrapped(one_line(f"{count:,} more were left out. {cause}"), "  ", "    ")
    for heading, lines in verdict.untested.items():
        yield f"\n{heading}: {len(lines):,}"
        yield from (wrapped(one_line(line), "  - ") for line in lines)


def finding_lines(name: str, verdict: Verdict) -> list[str]:
    marked = [*(("", f) for f in verdict.findings), *(("warning: ", w) for w in verdict.warnings)]
    return [one_line(f"{name}:{f.line}: {mark}[{f.gate}] {f.message}") for mark, f in marked]
