"""How often random play wins on the starter workflows, and whether noise gives itself away.

Run from the repository's root: python -m benchmarks.fairness
"""

import random

from fqg_gen import compile_blueprint, load_blueprint, load_pack
from tests.blueprint.test_properties import WORKFLOWS, play_at_random

TELLS = {
    "position": lambda tool, place: place,
    "cost": lambda tool, place: tool.cost,
    "name length": lambda tool, place: len(tool.name),
    "description length": lambda tool, place: len(tool.description),
    "parameters": lambda tool, place: len(tool.params),
}


def separation(challenges, measure):
    """The chance that a noise tool measures more than a needed one of its challenge."""
    pairs = []
    for challenge in challenges:
        measured = [(t.role == "noise", measure(t, i)) for i, t in enumerate(challenge.tools)]
        pairs += [(a, b) for noise, a in measured if noise for other, b in measured if not other]
    return sum((a > b) + (a == b) / 2 for a, b in pairs) / len(pairs)


def main():
    rng = random.Random(0)
    pack = load_pack("generated/starter")
    for level in pack.levels:
        solved = [play_at_random(c, rng) for c in pack.level(level) for _ in range(500)]
        print(f"Level {level}: random play solves {sum(solved)} of {len(solved):,}")
    blueprints = [load_blueprint(path) for path in WORKFLOWS]
    for ratio in (0.3, 0.8):
        challenges = [compile_blueprint(b, n, n, ratio) for b in blueprints for n in (1, 2, 3)]
        found = ", ".join(f"{name} {separation(challenges, m):.2f}" for name, m in TELLS.items())
        alike = [
            any(t.params.keys() == n.params.keys() for n in c.tools if n.role != "noise")
            for c in challenges
            for t in c.tools
            if t.role == "noise"
        ]
        print(
            f"Noise {ratio}: {found}; {sum(alike) / len(alike):.0%} take a needed tool's arguments"
        )


if __name__ == "__main__":
    main()
