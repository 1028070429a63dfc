"""How many challenges and families the planner keeps from each database, with no model.

Run from the repository's root: python -m benchmarks.database_tasks [FILE...]
"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from typing import NamedTuple

SAMPLES = sorted((Path(__file__).parent.parent / "tests" / "sources" / "data").iterdir())


class Run(NamedTuple):
    kept: int
    families: int
    wall: float
    cpu: float
    megabytes: float

    def __str__(self):
        return (
            f"{self.kept} challenges in {self.families} families, {self.wall:.1f} s wall, "
            f"{self.cpu:.1f} s CPU, {self.megabytes:.0f} MB, load {os.getloadavg()[0]:.1f}"
        )


def new(database, *flags):
    """Keep 30 challenges. The memory figure is right on Linux, which counts it in kilobytes."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "fqg_gen", "new", "--database", database, "--count", "30"]
        command += [*flags, "--out", folder, "--cache", f"{folder}/cache"]
        start = time.monotonic()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        *_, usage = os.wait4(process.pid, 0)
        wall = time.monotonic() - start
        families = [path.stem.rsplit("-", 2)[0] for path in Path(folder).glob("*.yaml")]
    cpu = usage.ru_utime + usage.ru_stime
    return Run(len(families), len(set(families)), wall, cpu, usage.ru_maxrss / 1000)


if __name__ == "__main__":
    for path, complexity in product(sys.argv[1:] or SAMPLES, ("easy", "medium", "hard")):
        print(
            f"{Path(path).name}, {complexity}: {new(path, '--complexity', complexity)}", flush=True
        )
