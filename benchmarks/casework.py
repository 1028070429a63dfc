"""Many cases from one world, and for each starter world a long queue and the size of its files.

Run from the repository's root: python -m benchmarks.casework [COUNT]
"""

import argparse
import re
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.pack_run import timed
from fqg_gen import compile_blueprint, load_blueprint
from fqg_gen.memory import collect_less, forget

STARTERS = sorted(Path("generated/starter/blueprints").resolve().glob("*.yaml"))


def many(path, count):
    with tempfile.TemporaryDirectory() as folder:
        measured = timed(["new", "--blueprint", path, "--count", count], folder)
        texts = (file.read_text("utf-8") for file in Path(folder).glob("generated/*.yaml"))
        found = [(re.search(r'"n": (\d+)', text)[1], len(text.encode())) for text in texts]
    people, size = len({n for n, _ in found}), median(size for _, size in found) / 1000
    print(f"{len(found):,} cases of {path.stem}, with {people:,} different requesters: {measured}")
    print(f"The median file has {size:.1f} kB")


def each_world(world):
    size = median(len(compile_blueprint(world, case).to_yaml().encode()) for case in range(1, 51))
    forget()
    start = time.perf_counter()
    compile_blueprint(world, queue=100).to_yaml()
    seconds, rules = time.perf_counter() - start, sum(len(p.rules) for p in world.procedures)
    print(
        f"{world.family}, {rules} rules: the median of 50 single cases has {size / 1000:.1f} kB, "
        f"and a queue of 100 takes {seconds:.1f} s",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=10_000)
    count = parser.parse_args().count
    collect_less()
    worlds = {path: b for path in STARTERS if (b := load_blueprint(path)).kind == "casework"}
    for world in worlds.values():
        each_world(world)
    if count:
        many(next(path for path, world in worlds.items() if world.domain == "enterprise"), count)


if __name__ == "__main__":
    main()
