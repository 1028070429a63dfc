"""The folder that `new` writes to: which seed is next, and which cases it already has."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from fqg_gen.author.job import Job
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import blueprint_model
from fqg_gen.challenge.ids import ChallengeId
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.schema import write_schema
from fqg_gen.files import Occupied, keep_out_of_git, write_atomic, write_new
from fqg_gen.pipeline.pass_rate import Difficulty
from fqg_gen.pipeline.runner import Pipeline
from fqg_gen.pipeline.supplies import Delivery, FellShort, Supply
from fqg_gen.seeding import digest


class Output:
    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self.folder, self._notify = folder, notify
        self.families: set[str] = set()
        self.reused = 0
        """How many of the challenges that were added repeat a case."""
        self._present: dict[str, set[ChallengeId]] = defaultdict(set)
        for id in self._ids():
            self._present[id.family].add(id)

    def fill(
        self,
        job: Job,
        supply: Supply,
        pipeline: Pipeline,
        work: Path,
        seed: int | None,
        difficulty: Difficulty | None = None,
        wrote: Callable[[Delivery, Path], None] = lambda delivery, path: None,
    ) -> None:
        """Write the job's challenges, with the next free seed unless one is given."""
        source = supply.name + (f" {difficulty.solver} {difficulty.band!r}" if difficulty else "")
        with self._seed(job, source, work, seed) as taken:
            self._notify(f"Seed {taken}.")
            supply.run(
                replace(job, seed=taken),
                pipeline,
                lambda delivery: wrote(delivery, self._add(delivery, not supply.inputs.blueprint)),
                difficulty,
                sorted(self.folder.glob("blueprints/*.yaml")),
            )

    def _add(self, delivery: Delivery, with_blueprint: bool) -> Path:
        id, labels = delivery.id, delivery.survey.labels
        if with_blueprint and id.family not in self.families:
            path = self.folder / "blueprints" / f"{id.family}.yaml"
            if not path.exists():  # The name holds a digest, so a file is this one or an edit.
                write_atomic(path, delivery.blueprint.read().decode())
            write_schema(blueprint_model(labels["kind"]), path.parent)
            self._notify(f"Blueprint: {path}")
        self.families.add(id.family)
        others = self._present[id.family]
        if not delivery.survey.endless:
            self.reused += any(
                o != id and (o.case - id.case) % labels["cases"] == 0 for o in others
            )
        others.add(id)
        path = self.folder / f"{id}.yaml"
        write_new(path, delivery.challenge.read().decode())
        write_schema(Challenge, self.folder)
        return path

    @contextmanager
    def _seed(self, job: Job, source: str, work: Path, given: int | None) -> Iterator[int]:
        """The seed for a run, which no other run is given until this one has done what it can.

        A mark in the folder says that a seed is in use, and a note under `work` says by which
        command. `source` tells apart runs of one job that draw on different things.
        """
        source += repr(job.dials) if job.dials else ""
        name = digest(str(self.folder.resolve()), repr(replace(job, seed=0)), source)[:16]
        with ExitStack() as stack:
            if given is None:
                note = _free_note(work / "unfinished", name, stack)
                given = self._claim(note)
                claims = [self._mark(given), note]
            else:
                claims = []
                if self._take(given):
                    stack.callback(self._mark(given).unlink, missing_ok=True)
            try:
                yield given
            except (FellShort, Rejected, Occupied):  # The same seed would only end the same way.
                _remove(claims)
                raise
            _remove(claims)

    def _claim(self, note: Path) -> int:
        """The seed of this command's unfinished run, or else the lowest that is not in use."""
        with suppress(FileNotFoundError, ValueError, LookupError, TypeError):  # None, or damaged.
            seed = int(json.loads(note.read_bytes())["seed"])
            self._take(seed)
            return seed
        seed, used = 0, {id.seed for id in self._ids()}
        while True:
            if seed not in used and self._take(seed):
                # Another run may have begun and ended since the folder was read.
                if seed not in (used := {id.seed for id in self._ids()}):
                    write_atomic(note, json.dumps({"format": 1, "seed": seed}))
                    return seed
                self._mark(seed).unlink()
            seed += 1

    def _take(self, seed: int) -> bool:
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            self._mark(seed).touch(exist_ok=False)
        except FileExistsError:
            return False
        return True

    def _mark(self, seed: int) -> Path:
        return self.folder / f".seed-{seed}-unfinished"

    def _ids(self) -> Iterator[ChallengeId]:
        return filter(None, (ChallengeId.parse(path.stem) for path in self.folder.glob("*.yaml")))


def _free_note(folder: Path, name: str, stack: ExitStack) -> Path:
    """The command's note. One that is locked belongs to a twin that is still running."""
    keep_out_of_git(folder)
    for twin in count():
        note = folder / f"{name}{f'-{twin}' if twin else ''}.json"
        with suppress(Timeout):
            stack.enter_context(FileLock(note.with_suffix(".lock"), timeout=0))
            break
    return note


def _remove(paths: list[Path]) -> None:
    for path in paths:
        path.unlink(missing_ok=True)
