"""The speed of episodes, gates and commands, each beside its reference.

Run from the repository's root: python -m benchmarks.speed
"""

import gc
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from operator import call
from pathlib import Path
from statistics import median
from unittest.mock import patch

import sqlglot

from fqg_gen import Episode, compile_blueprint, load, load_blueprint, load_pack, verify
from fqg_gen.env.tables import build_seed
from fqg_gen.gates.run import GATES
from fqg_gen.memory import collect_less, forget

STARTER = Path("generated/starter").resolve()
FQG = Path("build/fqg/0.4.1").resolve()
COMMAND = [sys.executable, "-m", "fqg_gen"]


def best(work, rounds=5):
    """Processor seconds, which other work on the machine disturbs least."""
    times = []
    for _ in range(rounds):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def wall(command, rounds, **options):
    # An installed package has its bytecode, so a clone must be allowed to write it.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True, env=environment, **options)
        times.append(time.perf_counter() - start)
    return min(times)


def play(challenge):
    episode = Episode(challenge)
    for step in challenge.paths[0].steps:
        episode.call(step.tool, step.args)
    return episode


def statements(challenge):
    tools = {tool.name: tool.statements for tool in challenge.tools}
    return [(sql, s.args) for s in challenge.paths[0].steps[:-1] for sql in tools[s.tool]]


def restored(image):
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.deserialize(image)
    return connection


def bare(challenge):
    """A graded episode in sqlite3 alone."""
    calls = statements(challenge)
    calls += [(criterion.sql, {}) for criterion in challenge.rubric if criterion.check == "state"]
    image = build_seed(challenge.seed_sql).image

    def run():
        connection = restored(image)
        for sql, args in calls:
            connection.execute(sql, args).fetchall()
        connection.close()

    return run


def floor(challenge):
    """The least that the steps can cost: one connection, no sandbox, and nothing checked."""
    calls, connection = statements(challenge), restored(build_seed(challenge.seed_sql).image)
    connection.execute("PRAGMA foreign_keys = ON")

    def run():
        connection.execute("BEGIN")
        for sql, args in calls:
            cursor = connection.execute(sql, args)
            names = [column[0] for column in cursor.description or ()]
            [dict(zip(names, row, strict=True)) for row in cursor]
        connection.rollback()

    return run


def fqg_rate(folder):
    if not FQG.exists():
        return None
    subprocess.run(
        [*COMMAND, "export", "fqg", STARTER, "--out", folder], check=True, capture_output=True
    )
    script = [sys.executable, "benchmarks/speed_fqg.py", Path(folder, ".fqg")]
    environment = os.environ | {"PYTHONPATH": str(FQG)}
    return float(subprocess.check_output(script, env=environment).splitlines()[-1])


def each(run, items):
    """Seconds for one pass. Many short rounds are likelier to meet a quiet moment than few long."""
    return best(lambda: [run(item) for item in items * 5], rounds=100) / 5


def episodes(medium, folder):
    steps = sum(len(challenge.paths[0].steps) for challenge in medium)
    step = each(lambda challenge: play(challenge).done, medium) / steps
    least = each(call, [floor(challenge) for challenge in medium]) / steps
    theirs = fqg_rate(folder)
    beside = f"{theirs:,.0f} in fqg 0.4.1: {1 / step / theirs:.1f}x" if theirs else "no fqg here"
    print(f"Steps a second, with resets: {1 / step:,.0f}; {beside}")
    print(f"A step: {step * 1e6:.0f} us; its SQL and rows alone: {least * 1e6:.0f} us")
    ours = each(lambda challenge: play(challenge).grade(), medium) / len(medium)
    plain = each(call, [bare(challenge) for challenge in medium]) / len(medium)
    print(f"Graded episode: {ours * 1e6:.0f} us; sqlite3 {plain * 1e6:.0f} us: {ours / plain:.1f}x")


def cold_gates(challenge):
    times = []
    for _ in range(3):
        forget()
        gc.collect()
        times.append(best(lambda: verify(challenge), 1))
    return min(times)


def gates(medium):
    ours = median(map(cold_gates, medium))
    parse = median(best(lambda c=c: sqlglot.parse(c.seed_sql, read="sqlite")) for c in medium)
    print(
        f"Gates, medium: {ours * 1e3:.0f} ms; one parse {parse * 1e3:.1f} ms: {ours / parse:.1f}x"
    )
    blueprint = load_blueprint(next(STARTER.glob("blueprints/offboard-*")))
    blueprint.seed_sql += (
        ";CREATE TABLE visitors (id INTEGER PRIMARY KEY, name TEXT, day TEXT);"
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100) "
        "INSERT INTO visitors SELECT i, 'Visitor ' || char(65 + i % 26), '2025-01-01' FROM n;"
    )
    hard = compile_blueprint(blueprint, noise_ratio=0.64)
    rows = sum(map(len, build_seed(hard.seed_sql).rows.values()))
    print(f"Gates, hard ({len(hard.tools)} tools, {rows} rows): {cold_gates(hard) * 1e3:.0f} ms")


def commands(folder):
    ours, click = wall([*COMMAND, "--help"], 9), wall([sys.executable, "-c", "import click"], 9)
    print(f"--help: {ours * 1e3:.0f} ms; import click {click * 1e3:.0f} ms: {ours / click:.1f}x")
    new = [*COMMAND, "new", "--offline", "--domain", "enterprise", "--complexity", "medium"]
    print(f"new with no model: {wall(new, 9, cwd=folder):.2f} s")
    many = Path(folder, "many")
    blueprints = map(load_blueprint, sorted(STARTER.glob("blueprints/*.yaml")))
    medium = [b for b in blueprints if b.complexity == "medium" and b.kind != "casework"]
    for index in range(1000):
        blueprint = medium[index % len(medium)]
        challenge = compile_blueprint(blueprint, index // len(medium) + 1)
        challenge.save(many / f"{challenge.id}.yaml")
    print(f"check on 1,000 medium challenges: {wall([*COMMAND, 'check', many], 3):.1f} s")
    shares(sorted(many.glob("*.yaml"))[::4])


def shares(files):
    """Where the time of `check` goes. What gates share counts for the first that needs it."""
    spent = Counter()

    def timed(name, work, *args):
        start = time.process_time()
        result = work(*args)
        spent[name] += time.process_time() - start
        return result

    collect_less()
    with patch.dict(GATES, {name: partial(timed, name, gate) for name, gate in GATES.items()}):
        for file in files:
            verify(timed("reading YAML", load, file))
    parts = (f"{name} {seconds / spent.total():.0%}" for name, seconds in spent.most_common())
    print(f"Of {spent.total() / len(files) * 1e3:.0f} ms a file: {', '.join(parts)}")


def main():
    medium = list(load_pack(STARTER).filter(complexity="medium"))
    workflows = [challenge for challenge in medium if challenge.kind == "workflow"]
    with tempfile.TemporaryDirectory() as folder:
        episodes(workflows, folder)
        gates(workflows)
        commands(folder)


if __name__ == "__main__":
    main()
