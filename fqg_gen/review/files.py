"""Finds the YAML files under some paths, and works through them on every core."""

from collections.abc import Callable, Iterable, Iterator
from itertools import starmap
from pathlib import Path
from typing import TypeVar

from fqg_gen.files import yaml_files
from fqg_gen.workers import jobs_for, open_executor

A = TypeVar("A")
B = TypeVar("B")
T = TypeVar("T")


def each_file(work: Callable[[Path, bool], T | None], paths: Iterable[Path]) -> Iterator[T]:
    """The results of `work(file, named)`, in order. A file found in a folder is not named."""
    named: dict[Path, bool] = {}
    for path in paths:
        if path.is_dir():
            for file in yaml_files(path):
                named.setdefault(file, False)
        else:
            named[path] = True
    return filter(None, on_all_cores(work, list(named.items())))


def on_all_cores(
    work: Callable[[A, B], T], jobs: list[tuple[A, B]], processes: int | None = None
) -> Iterator[T]:
    with open_executor(processes or jobs_for(len(jobs)), None) as pool:
        if pool is None:
            yield from starmap(work, jobs)
        else:
            yield from pool.map(work, *zip(*jobs, strict=True), chunksize=8)
