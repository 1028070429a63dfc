"""Measures a whole command and its workers. Needs psutil, which the extra `dask` has."""

import json
import os
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from fqg_gen import load_pack


@dataclass
class Measured:
    wall: float
    cpu: float
    megabytes: float
    load: float

    def __str__(self):
        return (
            f"{self.wall:.1f} s wall, {self.cpu:.1f} s CPU, {self.megabytes:.0f} MB at the peak, "
            f"load {self.load:.1f}"
        )


def timed(arguments, folder):
    """The whole command, from start to exit. CPU and memory include its workers."""
    before, start, peak = os.times(), time.monotonic(), 0
    command = [sys.executable, "-m", "fqg_gen", *map(str, arguments)]
    with tempfile.TemporaryFile("w+") as output:
        process = psutil.Popen(command, cwd=folder, stdout=output)
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.2)
        wall, after = time.monotonic() - start, os.times()
        output.seek(0)
        print(*(line for line in output if not line.startswith("Wrote ")), sep="", file=sys.stderr)
    if process.returncode:
        sys.exit("The command fell short.")
    cpu = after.children_user + after.children_system
    cpu -= before.children_user + before.children_system
    return Measured(wall, cpu, peak / 1e6, os.getloadavg()[0])


def timed_build(url, level, concurrency):
    with tempfile.TemporaryDirectory() as folder:
        pack = {"type": "pack", "format": 1, "tier": "benchmark", "levels": [level]}
        Path(folder, "pack.yaml").write_text(json.dumps(pack))
        flags = ["--base-url", url, "--model", "stand-in", "--concurrency", concurrency]
        measured = timed(["pack", "build", *flags], folder)
        if len(load_pack(folder)) != level["count"]:
            sys.exit("The build fell short.")
    return measured
