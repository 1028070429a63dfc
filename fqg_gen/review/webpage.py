"""One offline HTML page that lists entries and shows one at a time, however many there are."""

import base64
import gzip
import hashlib
import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple, get_args

import jinja2

from fqg_gen.challenge.model import Role
from fqg_gen.env import tools
from fqg_gen.env.criteria import grader
from fqg_gen.review import graph, wording
from fqg_gen.review.terminal import harmless

# The characters of a chunk. Larger ones compress a little better, and take longer to open.
_CHUNK = 500_000


@dataclass(frozen=True)
class Entry:
    id: str
    """What a link names it by."""
    name: str
    """Stands in for an id that an earlier entry has."""
    rank: int
    """The list is in the order of rank, and then of name."""
    facets: dict[str, list[str]]
    words: list[str]
    """What a search finds it by, besides its id and its facets."""
    row: str
    details: str


class Chart(NamedTuple):
    """The counts of a facet, each of which filters the list."""

    key: str
    title: str
    upright: bool
    bars: list[tuple[str, int]]


class _Listed(NamedTuple):
    """What the script holds of every entry. It knows these fields by their order."""

    id: str
    facets: dict[str, list[str]]
    words: str
    row: str
    chunk: int
    place: int


class Page:
    """Compresses details as they are added, so that neither writer nor browser holds them all."""

    def __init__(self) -> None:
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        """Of each facet, the entries that have each value."""
        self._listed: list[tuple[tuple[int, str], _Listed]] = []
        self._ids: set[str] = set()
        self._first: Entry | None = None
        self._chunks: list[str] = []
        # Neighbours share most lines, but lie further apart than gzip looks back.
        self._lines: dict[str, int] = {}
        self._details: list[list[int]] = []

    def add(self, entry: Entry) -> None:
        id = harmless(entry.name if entry.id in self._ids else entry.id)
        self._ids.add(entry.id)
        facets = {key: list(map(harmless, values)) for key, values in entry.facets.items()}
        for key, values in entry.facets.items():
            self.counts[key].update(values)
        texts = [entry.id, *entry.words, *(value for own in facets.values() for value in own)]
        words = " ".join(dict.fromkeys(" ".join(texts).lower().split()))
        listed = _Listed(id, facets, words, entry.row, len(self._chunks), len(self._details))
        self._listed.append((_order(entry), listed))
        self._first = min(self._first or entry, entry, key=_order)
        lines = self._lines
        self._details.append([lines.setdefault(s, len(lines)) for s in entry.details.split("\n")])
        if sum(map(len, lines)) + sum(map(len, self._details)) > _CHUNK:
            self._close_chunk()

    def html(self, template: str, **fields: Any) -> str:
        """The template extends `page.html`."""
        self._close_chunk()
        style, script = (
            (files("fqg_gen.review") / "page" / name).read_text(encoding="utf-8")
            for name in ("report.css", "report.js")
        )
        return _template(template).render(
            index=_packed([listed for _, listed in sorted(self._listed, key=lambda x: x[0])]),
            chunks=self._chunks,
            first=self._first,
            style=style,
            script=script,
            script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
            **fields,
        )

    def _close_chunk(self) -> None:
        if self._details:
            self._chunks.append(_packed([list(self._lines), self._details]))
            self._lines, self._details = {}, []


def macros(template: str) -> Any:
    """A template's macros, as functions that give escaped HTML."""
    return _template(template).module


def natural(text: str) -> str:
    """Sorts level2 before level10."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(12), text)


def _order(entry: Entry) -> tuple[int, str]:
    return entry.rank, natural(entry.name)


def _packed(value: Any) -> str:
    text = json.dumps(value, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()


def _template(name: str) -> jinja2.Template:
    return _environment().get_template(name)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("fqg_gen.review", "page"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda v: harmless(v) if type(v) is str and not v.isprintable() else v,
    )
    environment.globals.update(
        wording=wording, graph=graph, grader=grader, tools=tools, roles=get_args(Role)
    )
    return environment


def is_report(path: Path) -> bool:
    """Every release has put this line above the title. An empty file has nothing to lose."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(100_000)
    return not start or b'<p class="eyebrow">fqg-gen report</p>' in start
