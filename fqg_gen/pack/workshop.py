"""Gets challenges compiled: once each, wherever the executor runs, and kept out of memory."""

from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from fqg_gen.blueprint import compiler
from fqg_gen.files import write_atomic
from fqg_gen.pack import tasks
from fqg_gen.pack.folder import Folder, content_digest, file_digest
from fqg_gen.pack.manifest import Manifest
from fqg_gen.pack.progress import Progress
from fqg_gen.pack.settings import Tuning
from fqg_gen.pack.tasks import Order, Refusal, Survey
from fqg_gen.seeding import digest
from fqg_gen.workers import in_order

_CHUNK = 5


class Stored(NamedTuple):
    """A blueprint or a challenge on disk."""

    digest: str
    path: Path


class Workshop:
    def __init__(
        self, folder: Folder, executor: Executor | None, progress: Progress, *, write: bool
    ) -> None:
        """Without `write`, every challenge is compiled afresh, and only its digest is kept."""
        self.rejections: Counter[str] = Counter()
        """Cases that did not pass, by gate."""
        self._folder = folder
        self._executor = executor
        self._progress = progress
        self._write = write
        self._results: dict[str, Stored | Refusal] = {}
        self._built: dict[str, Stored] = {}
        self._unwritten: dict[Path, bytes] = {}

    def remember(self, manifest: Manifest) -> None:
        """Take an earlier build's file as compiled, if it has the same inputs and is untouched."""
        for name, (family, case) in manifest.challenges().items():
            key = digest(manifest.compiler, family.digest, case.case, case.seed, case.settings)
            self._built[key] = Stored(case.digest, self._folder.root / name)

    def store(self, text: str, key: str | None = None) -> Stored:
        """Put aside a challenge under the key of its inputs, or a blueprint under its digest."""
        stored_digest = content_digest(text.encode())
        path = self._folder.staged(key or stored_digest)
        if self._write:
            write_atomic(path, text)
        elif key is None:
            self._unwritten[path] = text.encode()
        return Stored(stored_digest, path)

    def survey(self, paths: Iterable[Path]) -> Iterator[Survey]:
        calls = ((str(path), self._read(path)) for path in paths)
        return in_order(self._executor, tasks.survey, calls)

    def trial(self, text: str, seed: int, tuning: Tuning) -> tuple[Stored, Survey, list[Refusal]]:
        """Raises `Rejected` for an unsound draft. Safe to call from several threads.

        Refusals are returned only if the limits leave no case standing.
        """
        call = (compiler.VERSION, text.encode(), seed, tuning)
        [(survey, results)] = in_order(self._executor, tasks.trial, [call])
        blueprint = self.store(text)
        for case, result in results.items():
            if isinstance(result, str):
                self.store(result, _key(blueprint, Order(case, seed, tuning)))
        refusals = [result for result in results.values() if isinstance(result, Refusal)]
        return blueprint, survey, refusals if len(refusals) == len(results) else []

    def compile(self, label: str, orders: list[tuple[Stored, Order]]) -> list[Stored | Refusal]:
        keys = [_key(*pair) for pair in orders]
        missing = [pair for pair, key in zip(orders, keys, strict=True) if not self._known(key)]
        chunks = []
        for blueprint, pairs in groupby(sorted(missing, key=lambda p: p[0]), lambda p: p[0]):
            own = [order for _, order in pairs]
            chunks += [(blueprint, own[at : at + _CHUNK]) for at in range(0, len(own), _CHUNK)]
        calls = ((compiler.VERSION, self._read(stored.path), own) for stored, own in chunks)
        answers = in_order(self._executor, tasks.compile_orders, calls)
        done = 0
        for (blueprint, own), results in zip(chunks, answers, strict=True):
            for order, result in zip(own, results, strict=True):
                key = _key(blueprint, order)
                self._results[key] = self.store(result, key) if isinstance(result, str) else result
                if isinstance(result, Refusal):
                    self.rejections.update({finding.gate for finding in result.findings})
            done += len(own)
            self._progress.show(label, done, len(missing))
        return [self._results[key] for key in keys]

    def _read(self, path: Path) -> bytes:
        return self._unwritten.get(path) or path.read_bytes()

    def _known(self, key: str) -> bool:
        if key not in self._results and self._write:
            built, staged = self._built.get(key), self._folder.staged(key)
            if built and file_digest(built.path) == built.digest:
                self._results[key] = built
            elif found := file_digest(staged):
                self._results[key] = Stored(found, staged)
        return key in self._results


def _key(blueprint: Stored, order: Order) -> str:
    return digest(compiler.VERSION, blueprint.digest, order.case, order.seed, order.tuning.digest)
