"""Divides a pack into train and eval: whole families, and the cases of each world."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from fqg_gen.seeding import SeededRandom

Split = Literal["train", "eval"]


class Piece(NamedTuple):
    """A challenge, as far as the split is concerned."""

    id: str
    family: str
    level: int
    by_case: bool
    outcome: str | None

    @property
    def unit(self) -> str:
        """What goes to one side as a whole."""
        return self.id if self.by_case else self.family


def divide(
    pieces: Iterable[Piece], fraction: float, known: Mapping[str, Split]
) -> dict[str, Split]:
    """The side of each unit. A world has its share of each outcome in each level."""
    levels: dict[int, list[str]] = {}
    outcomes: dict[tuple[int, str, str], list[str]] = {}
    for piece in pieces:
        if piece.by_case:
            outcomes.setdefault((piece.level, piece.family, piece.outcome or ""), []).append(
                piece.id
            )
        else:
            levels.setdefault(piece.level, []).append(piece.family)
    cases = assign((outcomes[group] for group in sorted(outcomes)), fraction, known)
    return assign(levels.values(), fraction, known) | cases


def assign(
    groups: Iterable[Iterable[str]], fraction: float, known: Mapping[str, Split]
) -> dict[str, Split]:
    """Those in `known` stay where they are, and the rest make up each group's share."""
    sides: dict[str, Split] = {}
    held_out = 0
    for group in groups:
        names = [name for name in dict.fromkeys(group) if name not in sides]
        total = len(sides) + len(names)
        wanted = round(fraction * total)
        if 0 < fraction < 1:
            wanted = min(max(wanted, 1), total - 1)
        held_out += sum(known.get(name) == "eval" for name in names)
        for name in SeededRandom("split").shuffled(names, "families"):
            sides[name] = known.get(name, "eval" if held_out < wanted else "train")
            held_out += name not in known and sides[name] == "eval"
    return sides
