"""Holds whole families out for evaluation, since cases of one family give each other away."""

from collections.abc import Iterable, Mapping

from fqg_gen.pack.manifest import Split
from fqg_gen.seeding import SeededRandom

EVAL_FRACTION = 0.2


def assign(
    levels: Iterable[Iterable[str]], fraction: float, known: Mapping[str, Split]
) -> dict[str, Split]:
    """The side of each family. Those in `known` stay, and the rest make up each level's share."""
    sides: dict[str, Split] = {}
    held_out = 0
    for level in levels:
        families = [name for name in dict.fromkeys(level) if name not in sides]
        total = len(sides) + len(families)
        wanted = round(fraction * total)
        if 0 < fraction < 1:
            wanted = min(max(wanted, 1), total - 1)
        held_out += sum(known.get(name) == "eval" for name in families)
        for name in SeededRandom("split").shuffled(families, "families"):
            sides[name] = known.get(name, "eval" if held_out < wanted else "train")
            held_out += name not in known and sides[name] == "eval"
    return sides
