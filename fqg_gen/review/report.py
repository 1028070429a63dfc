"""One self-contained HTML page on a set of challenges."""

import base64
import hashlib
import re
from collections import Counter
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple, get_args

import jinja2

from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Complexity, Role
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.env.criteria import grader
from fqg_gen.errors import UsageError
from fqg_gen.files import write_atomic
from fqg_gen.kinds import KINDS
from fqg_gen.review import graph, wording
from fqg_gen.review.card import Card, cards_in
from fqg_gen.review.terminal import harmless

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


class _Chart(NamedTuple):
    key: str
    title: str
    upright: bool
    bars: list[tuple[str, int]]


def write_report(path: Path, out: Path) -> list[Card]:
    if out.suffix.lower() in (".yaml", ".yml", ".json"):
        raise UsageError(f"--out names the HTML page, so it cannot be {out}.")
    place = path.parent if _is_pack_file(path) else path
    cards = cards_in([place])
    write_atomic(out, _page(place.resolve().name, cards))
    return cards


def _is_pack_file(path: Path) -> bool:
    try:
        return Document(path).file_type == "pack"
    except InvalidFile:
        return False


def _page(title: str, cards: list[Card]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("fqg_gen.review", "page"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: harmless(value) if type(value) is str else value,
    )
    environment.globals.update(wording=wording, graph=graph, grader=grader, roles=get_args(Role))
    style, script = (
        (files("fqg_gen.review") / "page" / name).read_text(encoding="utf-8")
        for name in ("report.css", "report.js")
    )
    ordered = sorted(cards, key=lambda card: (card.verdict.ok, _natural(card.name)))
    rows = [(card, _facets(card)) for card in ordered]
    return environment.get_template("report.html").render(
        title=title,
        rows=rows,
        families=len({card.challenge.family for card in cards if card.challenge}),
        rejected=sum(not card.verdict.ok for card in cards),
        wrong_plays=sum(card.verdict.wrong_plays for card in cards),
        charts=[_chart(key, Counter(facets[key] for _, facets in rows)) for key in _FACETS],
        style=style,
        script=script,
        script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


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


def _chart(key: str, counts: Counter[str]) -> _Chart:
    title, upright = _FACETS[key]
    bars = sorted(counts.items(), key=lambda bar: _natural(bar[0]))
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
    return _Chart(key, title, upright, bars)


def _natural(text: str) -> str:
    """Sorts level2 before level10."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(12), text)
