"""A card in Markdown, with the optimal path as a Mermaid graph."""

from collections.abc import Iterator
from textwrap import indent
from typing import get_args

from fqg_gen.challenge.model import Challenge, Role
from fqg_gen.english import counted
from fqg_gen.env.criteria import grader
from fqg_gen.review import wording
from fqg_gen.review.card import Card
from fqg_gen.review.markdown import code, folded, label, quote, table, text
from fqg_gen.review.replay import PROMPT, Replay, Turn

_SHAPES = {"read": "[{}]", "write": "[[{}]]", "submit": "([{}])"}


def card_markdown(card: Card) -> str:
    challenge = card.challenge
    if challenge is None:
        return "\n\n".join([f"## {code(card.name)}", "**Verdict: rejected**", findings(card)])
    parts = [
        f"## {text(challenge.title)}",
        f"{code(challenge.id)} ({text(wording.labels(challenge))})",
        folded("Handbook", quote(challenge.casework.handbook)) if challenge.casework else "",
        quote(challenge.prompt),
        *workings(card, challenge),
        f"**Verdict: {'ok' if card.verdict.ok else 'rejected'}**",
        findings(card),
        table(
            ("Gate", "Result", "Established"),
            ((name, r.status, text(r.summary)) for name, r in card.verdict.gates.items()),
        ),
    ]
    return "\n\n".join(filter(None, parts))


def findings(card: Card, most: int | None = None) -> str:
    found = [(f.gate, f) for f in card.verdict.findings]
    found += [(f"{w.gate} (warning)", w) for w in card.verdict.warnings]
    lines = [
        f"- {code(f'{card.name}:{f.line}')} **{gate}**: {text(wording.cut(f.message, 600))}"
        for gate, f in found[:most]
    ]
    if len(lines) < len(found):
        lines.append(f"- and {len(found) - len(lines):,} more in that file")
    return "\n".join(lines)


def workings(card: Card, challenge: Challenge) -> Iterator[str]:
    """Any cases, the tools, the optimal path and the rubric, as paragraphs."""
    for case in card.cases:
        rows = case.rows(opening=len(card.cases) > 1)
        yield f"**Case {case.number}:** {text(case.title)}"
        yield "\n".join(f"- {name}: {text(words)}" for name, words in rows)
    roles = {role: [t.name for t in challenge.tools if t.role == role] for role in get_args(Role)}
    yield "**Tools**"
    yield "\n".join(f"- {r}: {', '.join(map(code, names))}" for r, names in roles.items() if names)
    if card.replays:
        optimal = card.replays[0]
        yield f"**Optimal path** (cost {optimal.cost:g} of {challenge.limits.budget:g})"
        yield _graph(optimal)
        yield from (_turn(turn.abridged()) for turn in optimal.turns)
        if hidden := optimal.steps - len(optimal.turns):
            yield f"And {counted(hidden, 'more step')}."
        changes = [f"- step {t.number}: {code(line)}" for t in optimal.turns for line in t.changes]
        yield from ["**Rows changed**", "\n".join(changes)] if changes else ["**No row changes.**"]
    yield "**Rubric**"
    demands = ((c, *grader(c, challenge).demand()) for c in challenge.rubric)
    yield table(
        ("Criterion", "Share", "Asks"),
        (
            (code(c.id), wording.stake(c, challenge), text(words) + f": {code(sql)}" * bool(sql))
            for c, words, sql in demands
        ),
    )


def _graph(replay: Replay) -> str:
    lines = ["flowchart TD", f'  s{PROMPT}(["prompt"])']
    for turn in replay.turns:
        node = f"s{turn.number}"
        lines.append(f"  {node}" + _SHAPES[turn.kind].format(label(f"{turn.number} {turn.tool}")))
        for source, names in turn.links:
            arrow = f"-->|{label(wording.cut(', '.join(names), 60))}|" if names else "-.->"
            lines.append(f"  s{source} {arrow} {node}")
        if not turn.links:
            lines.append(f"  s{turn.number - 1} ~~~ {node}")  # Unseen, and only keeps the order.
    return "\n".join(["```mermaid", *lines, "```"])


def _turn(turn: Turn) -> str:
    mark = f"{turn.number}. "
    result = f"failed: {turn.error}" if turn.error else turn.returned
    lines = [f"{code(turn.tool)} {text(result)}".rstrip()]
    for name, value, origin in turn.arguments:
        lines.append(f"- {code(f'{name} = {value}')} ({text(origin)})")
    if turn.rows:
        rows = (
            [f"**{text(c)}**" if row.picked and c.strip() else text(c) for c in row.cells]
            for row in turn.rows
        )
        lines += ["", table(map(text, turn.columns), rows)]
    return mark + indent("\n".join(lines), " " * len(mark)).lstrip()
