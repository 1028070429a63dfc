"""Works out what a path's answer rests on: values that any honest route to it must show."""

import json
from dataclasses import replace
from typing import Any

from fqg_gen.challenge.model import Challenge, Scalar, Step
from fqg_gen.challenge.problems import Where
from fqg_gen.env import lexer
from fqg_gen.env.database import SQLError
from fqg_gen.env.mentions import stands_in
from fqg_gen.env.nesting import names, places, put
from fqg_gen.env.play import Move, Play, unpacked
from fqg_gen.env.tables import is_id
from fqg_gen.gates.computed import compute, steps_named

_MOST = 8
_MAX_CELLS_TRIED = 60


def grounds(challenge: Challenge, steps: list[Step]) -> list[Scalar]:
    """The answer itself if a result shows it, and otherwise the cells that decide it.

    Asking for too much would fail a right play, so whatever another route might lack is left out:
    keys, and values that the writes change.
    """
    play = Play(challenge, steps[:-1])
    answer, sql = steps[-1].args.get("answer"), steps[-1].computed.get("answer")
    items = answer if isinstance(answer, list) else [answer]
    cells: list[tuple[str, Any]] = (
        _deciding(sql, play.moves) if sql else [("", item) for item in items]
    )
    seen = play.outcome().has_seen
    cells = [(n, v) for n, v in cells if v and not stands_in(v, challenge.prompt) and seen(v)]
    cells = [(name, value) for name, value in cells if not is_id(name)] or cells
    made = len(play.moves)
    for move in play.moves[:made]:
        if move.result.changed is None:
            play.take(move.step)
    again = [cell for m in play.moves[made:] for _, cell in places(unpacked(m.result, m.shown))]
    values = list(dict.fromkeys(value for _, value in cells))
    return ([value for value in values if value in again] or values)[:_MOST]


def _deciding(sql: str, moves: list[Move]) -> list[tuple[str, Any]]:
    """The cells without which the query gives something else, each with its column's name."""
    named = {token.name for token in lexer.tokens(sql)}
    shown = {
        i: unpacked(moves[i].result, moves[i].rows) for i in steps_named(sql) if i < len(moves)
    }
    # A place is a step, a row and a column, and then the way into a nested cell.
    cells = {(i, *at): cell for i, rows in shown.items() for at, cell in places(rows)}

    def result(changed: list[Move]) -> Any:
        try:
            return compute(sql, changed).rows
        except SQLError:
            return None

    def decides(place: Where) -> bool:
        at, number, column = int(place[0]), int(place[1]), str(place[2])
        cell = json.dumps(put(shown[at][number][column], place[3:], None)) if place[3:] else None
        rows = put(moves[at].rows, (number, column), cell)
        return bool(result([*moves[:at], replace(moves[at], rows=rows), *moves[at + 1 :]]) != right)

    right = result(moves)
    tried = [place for place in cells if str(place[2]).lower() in named][:_MAX_CELLS_TRIED]
    deciding = list(filter(decides, tried))
    # Where only words of the prompt decide, as in a count, a row's first cell stands for it.
    first = {place[:2]: cell for place, cell in reversed(cells.items())}
    firsts = [("id", first[row]) for row in sorted({place[:2] for place in deciding or cells})]
    return [(names(place)[-1], cells[place]) for place in deciding] + firsts
