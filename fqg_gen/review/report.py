"""The page on a set of challenges."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, get_args

from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Complexity
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.errors import FQGError
from fqg_gen.files import write_atomic
from fqg_gen.kinds import KINDS
from fqg_gen.review import wording
from fqg_gen.review.card import Card, card_if_challenge
from fqg_gen.review.files import each_file
from fqg_gen.review.webpage import Chart, Entry, Page, macros, natural

# Each is a chart, and a filter of the list. Those marked True are drawn as columns.
_FACETS = {
    "verdict": ("Verdict", False),
    "level": ("Level", False),
    "complexity": ("Complexity", False),
    "domain": ("Domain", False),
    "calls": ("Calls on the optimal path", True),
    "noise": ("Share of noise tools", True),
}
_UNKNOWN = "unknown"


class Drawn(NamedTuple):
    """A card as HTML, and what it adds to the totals."""

    entry: Entry
    family: str | None
    wrong_plays: int


def write_report(path: Path, out: Path) -> Counter[str]:
    """Gives the number of challenges that are `ok` and `rejected`."""
    place = path.parent if _is_pack_file(path) else path
    return write_page(place, each_file(_drawn_file, [place]), out)


def write_page(place: Path, cards: Iterable[Drawn], out: Path) -> Counter[str]:
    """No card is kept, so memory grows only with the compressed page."""
    page, families, wrong_plays = Page(), set[str | None](), 0
    for card in cards:
        page.add(card.entry)
        families.add(card.family)
        wrong_plays += card.wrong_plays
    counts = page.counts
    if not counts["verdict"]:
        raise FQGError(f"Found no challenge in {place}.")
    html = page.html(
        "challenges.html",
        title=place.resolve().name,
        verdicts=counts["verdict"],
        families=len(families - {None}),
        wrong_plays=wrong_plays,
        charts=[_chart(key, counts[key]) for key in _FACETS],
    )
    write_atomic(out, html)
    return counts["verdict"]


def draw(card: Card) -> Drawn:
    challenge, verdict, facets = card.challenge, card.verdict, _facets(card)
    html = macros("challenge.html")
    objections = [*verdict.findings, *verdict.warnings]
    words = [card.name, *(f"{found.gate} {found.message}" for found in objections)]
    if challenge:
        words += [challenge.title, challenge.prompt, *challenge.tags]
        words += [tool.name for tool in challenge.tools]
        words += [text for case in card.cases for text in (case.outcome, *case.rules)]
    entry = Entry(
        id=challenge.id if challenge else card.name,
        name=card.name,
        rank=verdict.ok,
        facets={key: [value] for key, value in facets.items()},
        words=words,
        row=html.row(card, facets),
        details=html.details(card),
    )
    return Drawn(entry, challenge.family if challenge else None, verdict.wrong_plays)


def _drawn_file(path: Path, named: bool) -> Drawn | None:
    card = card_if_challenge(path)
    return draw(card) if card else None


def _is_pack_file(path: Path) -> bool:
    try:
        return Document(path).file_type == "pack"
    except InvalidFile:
        return False


def _facets(card: Card) -> dict[str, str]:
    level = re.fullmatch(r"level([0-9]+)", Path(card.name).absolute().parent.name)
    facets = dict.fromkeys(_FACETS, _UNKNOWN) | {
        "verdict": "ok" if card.verdict.ok else "rejected",
        "level": f"level {level[1]}" if level else "no level",
    }
    if challenge := card.challenge:
        noise = sum(tool.role == "noise" for tool in challenge.tools) / len(challenge.tools)
        facets |= {
            "complexity": f"{challenge.complexity} {challenge.kind}",
            "domain": wording.cut(challenge.domain, 40),
            "calls": str(len(wording.route(challenge))),
            "noise": f"{round(noise, 1):.0%}",
        }
    return facets


def _chart(key: str, counts: Counter[str]) -> Chart:
    title, upright = _FACETS[key]
    bars = sorted(counts.items(), key=lambda bar: natural(bar[0]))
    if key == "domain":
        bars.sort(key=lambda bar: -bar[1])
    elif key == "complexity":
        order = [f"{level} {kind}" for kind in KINDS for level in get_args(Complexity)]
        bars.sort(key=lambda bar: [*order, _UNKNOWN].index(bar[0]))
    elif key == "verdict":
        bars = [(verdict, counts[verdict]) for verdict in ("ok", "rejected")]
    elif upright:
        # A histogram's axis has no gaps, and no place for a file that could not be read.
        known = [int(name.rstrip("%")) for name in counts if name != _UNKNOWN] or [0]
        step, unit = (10, "%") if key == "noise" else (1, "")
        names = (f"{number}{unit}" for number in range(min(known), max(known) + 1, step))
        bars = [(name, counts[name]) for name in names]
    return Chart(key, title, upright, bars)
