"""Lays out a replay as a column of calls, with an arc for each value that is passed on."""

from typing import NamedTuple

from fqg_gen.review.replay import Replay

ROW = 44  # The height of a call, which the page's style sheet takes from here.
_LANE = 11
_MARGIN = 16
_MAX_LANES = 8


class Arc(NamedTuple):
    source: int
    target: int
    shape: str  # SVG path data, with the calls' left edge at x = 0.
    names: tuple[str, ...]


class Graph(NamedTuple):
    width: int
    height: int
    arcs: list[Arc]


def lay_out(replay: Replay) -> Graph:
    """All that leaves one call shares a lane, and short reaches get the inner lanes."""
    links = [(link, turn.number) for turn in replay.turns for link in turn.links]
    reach = {link.source: target for link, target in links}
    lanes: dict[int, int] = {}
    for source in sorted(reach, key=lambda source: reach[source] - source):
        taken = {n for other, n in lanes.items() if other < reach[source] and source < reach[other]}
        lanes[source] = min(set(range(_MAX_LANES)) - taken, default=_MAX_LANES)
    arcs = [
        Arc(link.source, target, _shape(link.source, target, lanes[link.source]), link.names)
        for link, target in links
    ]
    width = _MARGIN + _LANE * max(lanes.values(), default=0) + 4
    return Graph(width, ROW * (len(replay.turns) + 1), arcs)


def _shape(source: int, target: int, lane: int) -> str:
    # It leaves below a call's middle and arrives above it, so that the two never overlap.
    start, end = source * ROW + ROW // 2 + 6, target * ROW + ROW // 2 - 6
    x = -_MARGIN - lane * _LANE
    return f"M0 {start}H{x + 6}q-6 0-6 6V{end - 6}q0 6 6 6H-1m-4-3.5l4 3.5l-4 3.5"
