"""Compiles the challenges of a world."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from fqg_gen.blueprint.casework.aimed import AimedBlock
from fqg_gen.blueprint.casework.assembly import Assembly, Seat
from fqg_gen.blueprint.casework.handbook import Handbook, write_handbook
from fqg_gen.blueprint.casework.model import World
from fqg_gen.blueprint.casework.pool import DEALT, SPARES, Block
from fqg_gen.blueprint.casework.setup import Setup
from fqg_gen.blueprint.dials import Dials
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.challenge.model import Challenge
from fqg_gen.env import allowance
from fqg_gen.gates.run import verify
from fqg_gen.gates.verdict import Finding, Verdict
from fqg_gen.memory import cached
from fqg_gen.seeding import SeededRandom

_SECOND_REQUESTS_TRIED = 2


class Prepared:
    """What all challenges of one world and seed have in common."""

    def __init__(self, world: World, seed: int) -> None:
        self.world, self.setup = world, Setup(world, world.procedures, seed)
        self.proofread = {p.name for p in world.procedures if world.stamp(p) in world.proofread}
        self._handbooks: dict[Dials, Handbook] = {}

    def handbook(self, dials: Dials) -> Handbook:
        if dials not in self._handbooks:
            self._handbooks[dials] = write_handbook(self.setup, dials)
        return self._handbooks[dials]

    def block(self, queue: int, number: int) -> Block:
        return _block(self, Dials(queue), number)

    def challenge(
        self, header: dict[str, Any], seats: list[Seat], dials: Dials
    ) -> tuple[Challenge, Verdict]:
        """Raises `Rejected`, with findings that point into the challenge."""
        with allowance.limited(2 * allowance.for_cases(len(seats)), apart=True):
            assembly = Assembly(self.setup, dials, self.handbook(dials), header, seats)
            challenge = assembly.challenge(self.proofread)
            verdict = verify(challenge)
        if verdict.findings:
            raise Rejected(verdict.findings)
        return challenge, verdict


def prepare(world: World, seed: int) -> Prepared:
    return _prepare(world.model_dump_json(), seed)


@cached(8, per_character=10)
def _prepare(world: str, seed: int) -> Prepared:
    return Prepared(World.model_validate_json(world), seed)


@cached(2)
def _block(prepared: Prepared, dials: Dials, number: int) -> Block:
    if dials.aims:
        return AimedBlock(prepared.setup, dials, prepared.handbook(dials).superseded, number)
    return Block(prepared.setup, dials.queue, number)


def compile_case(
    world: World, header: dict[str, Any], case: int, dials: Dials, rng: SeededRandom
) -> tuple[Challenge, Verdict]:
    """A requester whose case a gate objects to gives way to a spare with the same outcome."""
    prepared = prepare(world, header["provenance"].seed)
    places = range((case - 1) * dials.queue, case * dials.queue)
    size = DEALT if dials.aims else DEALT * len(world.procedures)
    blocks = [
        _block(prepared, dials if dials.aims else Dials(dials.queue), at // size) for at in places
    ]
    slots = [block.slots[place % size] for block, place in zip(blocks, places, strict=True)]
    turns = [0] * dials.queue
    for pair in islice(blocks[0].with_second_request(slots[0][0]), _SECOND_REQUESTS_TRIED):
        with suppress(Rejected):
            return prepared.challenge(header, [(who, blocks[0]) for who in pair], dials)
    while True:
        seats = [(s[turn], block) for s, turn, block in zip(slots, turns, blocks, strict=True)]
        try:
            return prepared.challenge(header, seats, dials)
        except Rejected as error:
            blamed = {at for f in error.findings if (at := _seat(f, dials)) is not None}
            if not blamed or any(turns[at] == SPARES for at in blamed):
                raise in_world(error, seats, dials) from None
            turns = [turn + (at in blamed) for at, turn in enumerate(turns)]


def _seat(finding: Finding, dials: Dials) -> int | None:
    if finding.where[:2] == ("casework", "cases"):
        return int(finding.where[2])
    return 0 if dials.queue == 1 else None


def in_world(error: Rejected, seats: list[Seat], dials: Dials) -> Rejected:
    """Findings on a challenge, pointed at the procedure that it came from."""
    moved = []
    for finding in error.findings:
        at = _seat(finding, dials)
        where = () if at is None else ("procedures", seats[at][0].procedure)
        moved.append(
            finding if finding.where[:1] == ("procedures",) else replace(finding, where=where)
        )
    return Rejected(moved)


def count_cases(world: World) -> int:
    """A world is one puzzle, drawn again and again."""
    prepare(world, 0)
    return 1


def tool_counts(world: World) -> tuple[int, ...]:
    return ()


def gist(world: World) -> tuple[str, list[tuple[str, str]]]:
    """Short conditions are alike in any policy, so it is their names that tell worlds apart."""
    rules = [rule for procedure in world.procedures for rule in procedure.rules]
    return " ".join(rule.text for rule in rules), [(rule.id, rule.when) for rule in rules]
