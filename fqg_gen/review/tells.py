"""What the look of a tool gives away about whether it is noise."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from fqg_gen.blueprint.planner.words import words
from fqg_gen.challenge.model import Challenge

# A name is a tell once this many families have it, always as noise.
_FEWEST_FAMILIES = 3


class Look(NamedTuple):
    name: str
    is_noise: bool
    measures: dict[str, float]

    @property
    def patterns(self) -> tuple[str, str]:
        return f"{words(self.name).split()[0]}_*", self.name


def looks(challenge: Challenge) -> list[Look]:
    return [
        Look(
            tool.name,
            tool.role == "noise",
            {
                "position": place,
                "cost": tool.cost,
                "name length": len(tool.name),
                "description length": len(tool.description or ""),
                "parameters": len(tool.params),
            },
        )
        for place, tool in enumerate(challenge.tools)
    ]


def telling_names(tools: Iterable[tuple[str, Look]]) -> dict[str, int]:
    """Among tools and their families, the verbs and names that are always noise, and how often."""
    uses: Counter[str] = Counter()
    families: dict[str, set[str]] = defaultdict(set)
    verbs: dict[str, str] = {}
    needed: set[str] = set()
    for family, look in tools:
        verbs[look.name] = look.patterns[0]
        for pattern in look.patterns:
            uses[pattern] += 1
            families[pattern].add(family)
        needed.update(() if look.is_noise else look.patterns)
    found = {p for p in uses.keys() - needed if len(families[p]) >= _FEWEST_FAMILIES}
    return {p: n for p, n in uses.most_common() if p in found and verbs.get(p) not in found}


def separation(challenges: Iterable[list[Look]]) -> dict[str, float]:
    """For each measure, the chance that a noise tool has more than a needed one beside it."""
    wins: dict[str, float] = defaultdict(float)
    pairs = 0
    for tools in challenges:
        for noise in (look for look in tools if look.is_noise):
            for needed in (look for look in tools if not look.is_noise):
                pairs += 1
                for name, more in noise.measures.items():
                    wins[name] += (more > needed.measures[name]) + (
                        more == needed.measures[name]
                    ) / 2
    return {name: round(won / pairs, 3) for name, won in wins.items()}
