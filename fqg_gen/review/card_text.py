"""A card for the terminal."""

from collections.abc import Iterator
from typing import get_args

from click import style

from fqg_gen.challenge.model import Challenge, Role
from fqg_gen.columns import aligned, column_widths
from fqg_gen.english import counted
from fqg_gen.env.criteria import grader
from fqg_gen.review import wording
from fqg_gen.review.card import Card
from fqg_gen.review.replay import Turn
from fqg_gen.review.terminal import WIDTH, checks, finding_lines, harmless, one_line, wrapped

_PAD = " " * 6


def card_text(card: Card) -> str:
    """With colours, which `click.echo` leaves out where there is no terminal."""
    lines = list(_body(card, card.challenge)) if card.challenge else []
    word, colour = ("ok", "green") if card.verdict.ok else ("rejected", "red")
    lines.append(_heading("Verdict: ") + style(word, fg=colour, bold=True))
    if card.challenge:
        lines.append(checks(card.verdict))
    if findings := finding_lines(card.name, card.verdict):
        lines += ["", *findings]
    return "\n".join(lines).lstrip("\n")


def _heading(text: str) -> str:
    return "\n" + style(text, bold=True)


def _line(text: str, first: str, rest: str | None = None) -> str:
    return wrapped(one_line(" ".join(wording.cut(text, 5000).split())), first, rest)


def _body(card: Card, challenge: Challenge) -> Iterator[str]:
    yield style(one_line(challenge.title), bold=True)
    yield style(one_line(f"{challenge.id} ({wording.labels(challenge)})"), dim=True)
    if challenge.casework:
        yield _heading("Handbook")
        yield from _paragraphs(challenge.casework.handbook)
    yield _heading("Prompt")
    yield from _paragraphs(challenge.prompt)
    for case in card.cases:
        yield _heading(one_line(f"Case {case.number}: {case.title}"))
        rows = case.rows(opening=len(card.cases) > 1)
        yield from (_line(text, f"  {label:<12}") for label, text in rows)
    yield _heading("Tools")
    for role in get_args(Role):
        if names := [tool.name for tool in challenge.tools if tool.role == role]:
            yield _line(", ".join(names), f"  {role:<10}")
    if card.replays:
        optimal, limits = card.replays[0], challenge.limits
        yield _heading("Optimal path") + (
            f" ({optimal.steps} of {limits.max_steps} steps, "
            f"cost {optimal.cost:g} of {limits.budget:g})"
        )
        for turn in optimal.turns:
            yield from _turn(turn.abridged())
        if hidden := optimal.steps - len(optimal.turns):
            yield f"  and {counted(hidden, 'more step')}"
        yield _heading("Rows changed")
        changes = [(turn.number, line) for turn in optimal.turns for line in turn.changes]
        yield from [_line(line, f"  {number:>2}. ") for number, line in changes] or ["  none"]
    yield _heading("Rubric")
    width = min(max(len(criterion.id) for criterion in challenge.rubric), 24)
    for criterion in challenge.rubric:
        words, sql = grader(criterion, challenge).demand()
        head = f"  {wording.cut(one_line(criterion.id), 24):<{width}}  "
        head += f"{wording.stake(criterion, challenge):<11}"
        yield _line(words, head)
        if sql:
            yield style(_line(sql, " " * len(head)), dim=True)


def _paragraphs(text: str) -> Iterator[str]:
    return (wrapped(line, "  ") for line in harmless(wording.cut(text, 50_000)).strip().split("\n"))


def _turn(turn: Turn) -> Iterator[str]:
    yield f"  {turn.number:>2}. " + style(one_line(turn.tool), fg="cyan", bold=True)
    for name, value, origin in turn.arguments:
        yield _line(f"{name} = {value}  ({origin})", _PAD, _PAD + "  ")
    if turn.error:
        yield style(_line(f"failed: {turn.error}", _PAD), fg="red")
    if turn.returned:
        yield _line(turn.returned, _PAD + "-> ")
    if turn.rows:
        yield from _table(turn)


def _table(turn: Turn) -> Iterator[str]:
    grid = [list(map(one_line, cells)) for cells in (turn.columns, *(r.cells for r in turn.rows))]
    widths = column_widths(grid)
    while sum(widths) + 2 * len(widths) > WIDTH - 7 and max(widths) > 8:
        widths[widths.index(max(widths))] -= 1
    head, *lines = aligned([list(map(wording.cut, cells, widths)) for cells in grid])
    yield style(f"{_PAD}   {head}", dim=True)
    for row, line in zip(turn.rows, lines, strict=True):
        yield style(f"{_PAD} * {line}", fg="green") if row.picked else f"{_PAD}   {line}"
