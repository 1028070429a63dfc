"""Seeded properties of the starter blueprints."""

import random
from functools import cache
from itertools import permutations, product

import pytest

from fqg_gen import compile_blueprint, load, load_blueprint, verify
from fqg_gen.blueprint.compiler import count_cases
from fqg_gen.challenge.model import Path, Step, Tool
from fqg_gen.env.arguments import has_type
from fqg_gen.env.mentions import numbers_in, stands_in
from fqg_gen.env.play import Play
from fqg_gen.env.tools import is_write
from tests.samples import STARTERS

blueprint_at = cache(load_blueprint)
WORKFLOWS = [path for path in STARTERS if "\nkind: workflow\n" in path.read_text(encoding="utf-8")]
EASY = [path for path in WORKFLOWS if "\ncomplexity: easy\n" in path.read_text(encoding="utf-8")]


@pytest.mark.parametrize("path", STARTERS, ids=lambda path: path.stem)
def test_any_case_seed_and_ratio_passes_every_gate(path):
    rng = random.Random(path.stem)
    ratios = rng.choice([0, 0.8]), round(rng.uniform(0, 0.8), 2)
    # A world draws hundreds of requesters for each seed.
    for ratio in [rng.choice(ratios)] if blueprint_at(path).kind == "casework" else ratios:
        case = rng.randint(1, count_cases(blueprint_at(path)))
        compile_blueprint(blueprint_at(path), case, rng.randrange(10**9), ratio).save("c.yaml")
        challenge = load("c.yaml")
        assert verify(challenge).findings == []
        noise = sum(tool.role == "noise" for tool in challenge.tools)
        assert abs(noise - ratio * len(challenge.tools)) <= 0.5 + 1e-9
        assert challenge.path("recovery") and challenge.path("instructive")


def test_noise_is_plausible_and_stands_anywhere():
    places, alike, lengths = [], [], {True: [], False: []}
    for path in WORKFLOWS[::2]:
        tools = compile_blueprint(blueprint_at(path), noise_ratio=0.5).tools
        needed = [set(tool.params) for tool in tools if tool.role != "noise"]
        for index, tool in enumerate(tools):
            assert tool.cost == (2 if is_write(tool) else 1)
            lengths[tool.role == "noise"].append(len(tool.description))
            if tool.role == "noise":
                places.append(index / (len(tools) - 1))
                alike.append(set(tool.params) in needed)
    noise_length, needed_length = (sum(lengths[k]) / len(lengths[k]) for k in (True, False))
    assert 0.35 < sum(places) / len(places) < 0.65
    assert sum(alike) / len(alike) >= 0.5
    assert 0.8 < noise_length / needed_length < 1.25


def cheaper_by_brute_force(challenge):
    """Try every order of up to three reads, written apart from the gate's own search."""
    steps = challenge.path("optimal").steps
    tools = {tool.name: tool for tool in challenge.tools}
    fixed = [s for s in steps if s.tool == "submit" or is_write(tools[s.tool])]
    cost = sum(tools[s.tool].cost for s in steps if s not in fixed)
    values = {v for s in steps for v in s.args.values() if not isinstance(v, list)}
    values |= set(numbers_in(challenge.prompt))
    calls = []
    for tool in (tool for tool in challenge.tools if not is_write(tool)):
        options = [[v for v in values if has_type(v, p.type)] for p in tool.params.values()]
        for mix in product(*options):
            step = Step(tool=tool.name, args=dict(zip(tool.params, mix, strict=True)))
            step.pick = next(
                (s.pick for s in steps if s.tool == tool.name.removeprefix("twin_")), None
            )
            move = Play(challenge, [step]).moves[0]
            calls += [move] if move.result.rows else []
    for size in range(4):
        for reads in permutations(calls, size):
            if sum(tools[m.step.tool].cost for m in reads) < cost and suffice(
                challenge, reads, fixed
            ):
                return True
    return False


def suffice(challenge, reads, fixed):
    learnt = set()

    def known(value):
        return value in learnt or stands_in(value, challenge.prompt)

    for move in reads:
        if not all(map(known, move.step.args.values())):
            return False
        rows = move.result.rows
        cells = [cell for row in rows for cell in set(row.values())]
        marked = [r for r in rows if any(known(c) and cells.count(c) == 1 for c in r.values())]
        for row in marked + (move.rows if len(move.rows) == 1 else []):
            learnt |= set(row.values())
    free = {n for tool in challenge.tools for n, param in tool.params.items() if param.free}
    return all(known(v) for step in fixed for name, v in step.args.items() if name not in free)


def test_the_optimal_gate_agrees_with_brute_force():
    rng = random.Random(5)
    outcomes = []
    for path in EASY:
        base = compile_blueprint(blueprint_at(path), noise_ratio=0.4)
        steps = base.path("optimal").steps
        if any(step.computed or isinstance(step.args.get("answer"), list) for step in steps):
            continue
        reads = [t for t in base.tools if t.role != "noise" and not is_write(t)]
        for _ in range(4):
            # Random costs, a twin of a needed read, and a tool that shows a last value outright.
            last = rng.choice([v for step in steps[-2:] for v in step.args.values()])
            told = Tool(name="tell", description="Tell.", role="noise", sql=f"SELECT {last!r} AS v")
            twin = rng.choice(reads)
            twin = twin.model_copy(update={"name": f"twin_{twin.name}", "role": "noise"})
            tools = [
                tool.model_copy(update={"cost": rng.choice([1, 1, 2, 3]), "depends_on": []})
                for tool in (*base.tools, twin, told)
            ]
            challenge = base.model_copy(deep=True, update={"tools": tools})
            challenge.limits.budget = 100
            challenge.paths = [Path(type="optimal", score=1, steps=steps)]
            report = verify(challenge).gates["optimal"]
            outcomes.append(cheaper_by_brute_force(challenge))
            assert report.status == ("failed" if outcomes[-1] else "passed"), (path, report)
    assert 3 <= sum(outcomes) <= len(outcomes) - 3
