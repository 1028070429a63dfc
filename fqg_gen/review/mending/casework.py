"""Mends casework. Its world settles the same requesters again, on the edited data."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fqg_gen.blueprint.casework.assembly import Assembly, Seat
from fqg_gen.blueprint.casework.compiler import Prepared, prepare
from fqg_gen.blueprint.casework.model import World
from fqg_gen.blueprint.casework.pool import DEALT, Requester
from fqg_gen.blueprint.compiler import header_of
from fqg_gen.blueprint.dials import Dials
from fqg_gen.blueprint.faults import fault
from fqg_gen.challenge.casework import Case
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.problems import Where
from fqg_gen.env.database import Row
from fqg_gen.env.judge import casework_of
from fqg_gen.env.nesting import places
from fqg_gen.env.tables import Seed, Table, build_seed
from fqg_gen.review.data_changes import compare_rows
from fqg_gen.review.mending.wording import BY_HAND, behind, by_hand

_DERIVED = ("decision", "reason", "decided_by", "evident", "wishes", "keys", "twins")


class _OnData(Assembly):
    """With these rows, in place of those that were drawn."""

    def __init__(self, seed_sql: str, *arguments: Any) -> None:
        self._given = seed_sql
        super().__init__(*arguments)

    def _seed_sql(self) -> str:
        return self._given


def mend_cases(world: World, edited: Challenge) -> tuple[Challenge, Challenge]:
    """The challenge as its world gives it, and as it is mended. Raises `Rejected`."""
    work, origin = casework_of(edited), edited.provenance
    if not origin or origin.seed is None or not origin.case:
        raise fault("It has lost the seed and case of its provenance.", ("provenance",), BY_HAND)
    dials = Dials(len(work.cases) if work.is_queue else 1, "search" if work.documents else "system")
    prepared = prepare(world, origin.seed)
    seats = list(_seats(prepared, work.cases, origin.case, dials.queue))
    frame = (
        prepared.setup,
        dials,
        prepared.handbook(dials),
        header_of(world, origin.case, origin.seed),
    )
    before = Assembly(*frame, seats).challenge(prepared.proofread)
    by_hand(_of_its_own(before, edited))
    old, new = build_seed(before.seed_sql), build_seed(edited.seed_sql)
    seats = [(_with_rows(who, old, new), block) for who, block in seats]
    due = _OnData(edited.seed_sql, *frame, seats).challenge(prepared.proofread)
    mended = edited.model_copy(deep=True)
    versions = list(zip(*(casework_of(c).cases for c in (before, due, mended)), strict=True))
    by_hand(problem for at, cases in enumerate(versions) for problem in _unsaid(at, *cases))
    for _, settled, case in versions:
        for key in _DERIVED:
            setattr(case, key, getattr(settled, key))
    roles = {tool.name: tool.role for tool in due.tools}
    for tool in mended.tools:
        tool.role = roles.get(tool.name, tool.role)
    mended.paths = [*due.paths, *(path for path in mended.paths if path.type != "optimal")]
    mended.outcome, mended.noise_ratio = due.outcome, due.noise_ratio
    return before, mended


def _seats(prepared: Prepared, cases: list[Case], number: int, queue: int) -> Iterator[Seat]:
    plans = prepared.world.procedures
    for at, case in enumerate(cases[:queue]):
        block = prepared.block(queue, ((number - 1) * queue + at) // (DEALT * len(plans)))
        people = [[who] for pool in block.pools for who in pool if who.n == case.n]
        if people and len(cases) > queue:
            people = [list(pair) for pair in block.with_second_request(people[0][0])]
        wanted = [c.procedure for c in (cases if len(cases) > queue else [case])]
        found = next((p for p in people if [plans[w.procedure].name for w in p] == wanted), None)
        if not found:
            problem = (
                f"Its world does not draw the requester {case.n} for this case. It was edited "
                "since, or the case was drawn with a focus."
            )
            raise fault(problem, ("casework", "cases", at), BY_HAND)
        yield from ((who, block) for who in found)


def _of_its_own(before: Challenge, edited: Challenge) -> Iterator[tuple[str, Where]]:
    """What the world's reads, words and twins were not written for."""

    def parts(challenge: Challenge) -> dict[Where, object]:
        work = casework_of(challenge)
        return {
            ("casework", "procedures"): work.procedures,
            ("casework", "parameters"): work.parameters,
            ("tools",): {t.name: (t.statements, t.guards, t.page_size) for t in challenge.tools},
            ("seed_sql",): {
                t.name: t.columns for t in build_seed(challenge.seed_sql).tables.values()
            },
        }

    was, now = parts(before), parts(edited)
    for where in (where for where in was if was[where] != now[where]):
        what = "tables" if where == ("seed_sql",) else where[-1]
        yield (
            f"Its {what} are not those of its world. Change them there, and compile it again.",
            where,
        )


def _with_rows(who: Requester, old: Seed, new: Seed) -> Requester:
    """Their rows as they are now, with any new one that refers to a record of theirs."""
    keys = {
        (name, row[table.columns.index(table.key[0])])
        for name, table in old.tables.items()
        for row in (who.rows[table.name] if table.key else ())
    }

    def own(table: Table) -> Iterator[Row]:
        at = [table.columns.index(column) for column in table.key]
        found = compare_rows(old.rows[table.name], new.rows[table.name], at)
        changed = dict(found.changed)
        yield from (changed.get(r, r) for r in who.rows[table.name] if r not in found.removed)
        for row in found.added:
            cells = dict(zip(map(str.lower, table.columns), row, strict=True))
            if any((k.parent.lower(), cells[k.column.lower()]) in keys for k in table.foreign_keys):
                yield row

    return replace(who, rows={table.name: list(own(table)) for table in new.tables.values()})


def _unsaid(at: int, *versions: Case) -> Iterator[tuple[str, Where]]:
    """What the requester says, as it was, as it is due and as the file has it."""
    said = [
        dict(places(case.model_dump(include={"opening", "answers", "change", "plea"})))
        for case in versions
    ]
    for place in dict.fromkeys(place for words in said for place in words):
        was, due, now = (words.get(place) or "" for words in said)
        what = f"The requester's {'.'.join(map(str, place))} in case {at + 1}"
        yield from behind(what, was, due, now, ("casework", "cases", at, *place))
