"""The folder that `new` writes to: which seed is next, and which cases it already has."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from fqg_gen.author.drawing import FellShort
from fqg_gen.author.job import Job
from fqg_gen.blueprint.compiler import Kept, count_cases
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.schema import write_schema
from fqg_gen.files import keep_out_of_git, write_atomic, write_new
from fqg_gen.seeding import digest

_ID = re.compile(r"(.+)-s([0-9]+)-c([0-9]+)")


class Output:
    def __init__(self, folder: Path, work: Path, job: Job, source: str) -> None:
        """`source` tells apart runs of the same job that draw on different blueprints or models."""
        self.folder = folder
        found = (_ID.fullmatch(path.stem) for path in folder.glob("*.yaml"))
        self._present = {(m[1], int(m[2]), int(m[3])) for m in found if m}
        name = digest(str(folder.resolve()), repr(replace(job, seed=0)), source)[:16]
        self._unfinished = work / "unfinished" / f"{name}.json"

    @contextmanager
    def seed(self, given: int | None) -> Iterator[int]:
        """The seed for a run. One that is claimed stays so until the run has done what it can."""
        if given is not None:
            yield given
            return
        try:
            yield self._claim_seed()
        except FellShort:
            self._unfinished.unlink(missing_ok=True)
            raise
        self._unfinished.unlink(missing_ok=True)

    def fill(
        self,
        pairs: Iterable[tuple[Blueprint, Kept]],
        notify: Callable[[str], None],
        *,
        save_blueprints: bool,
    ) -> Iterator[tuple[Kept, Path]]:
        """Write each challenge as it comes."""
        families, reused = set(), 0
        for blueprint, kept in pairs:
            if save_blueprints and blueprint.family not in families:
                notify(f"Blueprint: {self.add_blueprint(blueprint)}")
            families.add(blueprint.family)
            reused += self.repeats_a_case(blueprint, kept.challenge)
            yield kept, self.add(kept.challenge)
        if reused:
            notify(f"Fresh cases ran out: {reused} of these reuse a case, with new keys and noise.")

    def _claim_seed(self) -> int:
        """The seed of this command's unfinished run, or else the lowest that has no output."""
        with suppress(FileNotFoundError, ValueError, LookupError, TypeError):  # None, or damaged.
            return int(json.loads(self._unfinished.read_bytes())["seed"])
        taken = {seed for _, seed, _ in self._present}
        seed = next(seed for seed in count() if seed not in taken)
        keep_out_of_git(self._unfinished.parent)
        write_atomic(self._unfinished, json.dumps({"format": 1, "seed": seed}))
        return seed

    def add_blueprint(self, blueprint: Blueprint) -> Path:
        """A file of that name stays: the name holds a digest, so it is this one or an edit."""
        path = self.folder / "blueprints" / f"{blueprint.family}.yaml"
        if not path.exists():
            blueprint.save(path)
        write_schema(type(blueprint), path.parent)
        return path

    def add(self, challenge: Challenge) -> Path:
        path = self.folder / f"{challenge.id}.yaml"
        write_new(path, challenge.to_yaml())
        write_schema(Challenge, self.folder)
        self._present.add(_parts(challenge))
        return path

    def repeats_a_case(self, blueprint: Blueprint, challenge: Challenge) -> bool:
        ours, size = _parts(challenge), count_cases(blueprint)
        return any(
            other != ours and other[0] == ours[0] and (other[2] - ours[2]) % size == 0
            for other in self._present
        )


def _parts(challenge: Challenge) -> tuple[str, int, int]:
    family, seed, case = challenge.id.rsplit("-", 2)
    return family, int(seed[1:]), int(case[1:])
