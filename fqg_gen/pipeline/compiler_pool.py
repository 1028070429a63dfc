"""Gets blueprints tried and challenges compiled: once each, wherever the executor runs."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, Protocol

from fqg_gen.blueprint import compiler
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.blueprint.vary_guess import varied_first
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.reader import read_challenge
from fqg_gen.files import content_digest, file_digest
from fqg_gen.pipeline import tasks
from fqg_gen.pipeline.progress import Progress
from fqg_gen.pipeline.tasks import Order, Refusal, Survey, Tuning
from fqg_gen.seeding import digest
from fqg_gen.workers import in_order


class Stored(NamedTuple):
    """A blueprint or a challenge: on disk, unless it has `content`."""

    digest: str
    path: Path
    content: bytes = b""
    outcome: str | None = None
    """Of a single case of casework in a pack, whose split needs it."""

    @classmethod
    def at(cls, path: Path) -> "Stored":
        return cls(file_digest(path) or "", path)

    def read(self) -> bytes:
        return self.content or self.path.read_bytes()

    def load(self) -> Challenge:
        return read_challenge(Document(self.path, self.read()))


class Store(Protocol):
    """Where texts wait until they are kept or passed over."""

    def store(self, text: str, key: str | None = None) -> Stored:
        """Put aside a challenge under the key of its inputs, or a blueprint under none."""

    def find(self, key: str) -> Stored | None: ...


class MemoryStore:
    """Holds only the latest texts, which is enough to spare the cases of a trial a second pass."""

    def __init__(self) -> None:
        self._latest: deque[tuple[str | None, Stored]] = deque(maxlen=200)

    def store(self, text: str, key: str | None = None) -> Stored:
        stored = Stored(content_digest(text.encode()), Path(), text.encode())
        self._latest.append((key, stored))
        return stored

    def find(self, key: str) -> Stored | None:
        return dict(self._latest.copy()).get(key)


class Tried(NamedTuple):
    """A blueprint that has passed its trial."""

    blueprint: Stored
    survey: Survey
    refusal: Refusal | None
    """Set if the limits leave none of the sampled cases standing, which no repair can mend."""


class CompilerPool:
    def __init__(self, store: Store, executor: Executor | None, progress: Progress) -> None:
        self.store = store
        self.rejections: Counter[str] = Counter()
        """Cases that did not pass, by gate."""
        self.executor, self._progress = executor, progress
        self._refusals: dict[str, Refusal] = {}

    def survey(self, blueprints: Iterable[Stored]) -> Iterator[Survey]:
        calls = ((str(stored.path), stored.read()) for stored in blueprints)
        return in_order(self.executor, tasks.survey, calls)

    def varied_first(self, blueprint: Blueprint) -> list[Blueprint]:
        return next(in_order(self.executor, varied_first, [(blueprint,)]))

    def trial(self, seed: int, tuning: Tuning, blueprint: Blueprint) -> Tried:
        """Raises `Rejected` for an unsound draft. Safe to call from several threads."""
        text = blueprint.to_yaml()
        call = (compiler.VERSION, text.encode(), seed, tuning)
        [(survey, results)] = in_order(self.executor, tasks.trial, [call])
        stored = self.store.store(text)
        for case, result in results.items():
            if isinstance(result, str):
                self.store.store(result, _key(stored, Order(case, seed, tuning)))
        refusals = [result for result in results.values() if isinstance(result, Refusal)]
        none_left = refusals and len(refusals) == len(results)
        return Tried(stored, survey, refusals[0] if none_left else None)

    def compile(self, label: str, orders: list[tuple[Stored, Order]]) -> list[Stored | Refusal]:
        keys = [_key(*pair) for pair in orders]
        known = {
            key: hit for key in keys if (hit := self._refusals.get(key) or self.store.find(key))
        }
        missing = [pair for pair, key in zip(orders, keys, strict=True) if key not in known]
        chunks = []
        for blueprint, pairs in groupby(sorted(missing, key=lambda p: p[0]), lambda p: p[0]):
            own = [order for _, order in pairs]
            size = own[0].chunk
            chunks += [(blueprint, own[at : at + size]) for at in range(0, len(own), size)]
        calls = ((compiler.VERSION, stored.read(), own) for stored, own in chunks)
        answers = in_order(self.executor, tasks.compile_orders, calls)
        done = 0
        for (blueprint, own), results in zip(chunks, answers, strict=True):
            for order, result in zip(own, results, strict=True):
                key = _key(blueprint, order)
                if isinstance(result, Refusal):
                    known[key] = self._refusals[key] = result
                    self.rejections.update({finding.gate for finding in result.findings})
                else:
                    known[key] = self.store.store(result, key)
            done += len(own)
            self._progress.show(label, done, len(missing))
        return [known[key] for key in keys]


def inputs_key(version: int, blueprint: str, case: int, seed: int, settings: str) -> str:
    """Equal for challenges that compile to equal bytes. Blueprint and settings are digests."""
    return digest(version, blueprint, case, seed, settings)


def _key(blueprint: Stored, order: Order) -> str:
    return inputs_key(compiler.VERSION, blueprint.digest, *order[:2], order.tuning.digest)
