"""A pack as Python sees it: a lazy sequence of challenges that can be narrowed, and its loading."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any, Literal, get_args, overload

from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.limits import relimited, verified_under
from fqg_gen.blueprint.model import Blueprint, load_blueprint
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Challenge, Complexity, Limits
from fqg_gen.challenge.problems import InvalidFile, suggest
from fqg_gen.challenge.reader import load, read_challenge
from fqg_gen.challenge.schema import build
from fqg_gen.errors import UsageError
from fqg_gen.files import file_digest, yaml_files
from fqg_gen.kinds import KINDS, Kind
from fqg_gen.memory import cached
from fqg_gen.pack.manifest import MANIFEST, Manifest, read_manifest
from fqg_gen.pack.model import EVAL_FRACTION
from fqg_gen.pack.split import Piece, Split, divide
from fqg_gen.rollout.evaluation import Task
from fqg_gen.seeding import SeededRandom

Words = str | Iterable[str] | None
Side = Literal["train", "eval", "all"]

_LABELS = ("id", "family", "kind", "domain", "complexity")


@dataclass(frozen=True, slots=True)
class Entry:
    """What is known of a challenge without reading its file."""

    id: str
    family: str
    tier: str
    level: int
    split: Split
    kind: str
    domain: str
    complexity: str
    path: Path
    _blueprint: Path = field(repr=False)
    _tags: tuple[str, ...] | None = field(repr=False)
    _digest: str | None = field(default=None, repr=False)
    _by_case: bool = field(default=False, repr=False)

    @property
    def held_out(self) -> bool:
        """Whether its whole family is on the eval side."""
        return self.split == "eval" and not self._by_case

    @property
    def blueprint_path(self) -> Path | None:
        return self._blueprint if os.path.isfile(self._blueprint) else None  # noqa: PTH113

    @property
    def is_as_built(self) -> bool:
        """Whether the file is still the one that a build verified."""
        return self._digest is not None and file_digest(self.path) == self._digest

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(load(self.path).tags) if self._tags is None else self._tags


@dataclass(frozen=True, repr=False)
class Pack(Sequence[Challenge]):
    """Challenges that are read when they are asked for. Narrowing gives a new pack.

    A narrowed pack knows nothing of the rest, so nothing taken from one side of the split can
    come from the other.
    """

    tier: str
    entries: tuple[Entry, ...]
    _limits: Mapping[str, Any] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.entries)

    @overload
    def __getitem__(self, index: int) -> Challenge: ...
    @overload
    def __getitem__(self, index: slice) -> "Pack": ...
    def __getitem__(self, index: int | slice) -> "Challenge | Pack":
        if isinstance(index, slice):
            return self._only(self.entries[index])
        return self._read(self.entries[index])

    def __iter__(self) -> Iterator[Challenge]:
        return map(self._read, self.entries)

    def __repr__(self) -> str:
        return f"<Pack {self.tier!r}: {len(self)} challenges in levels {self.levels}>"

    @property
    def levels(self) -> list[int]:
        """The numbers of the levels that have challenges here, rising from 1."""
        return sorted({entry.level for entry in self.entries})

    @property
    def ids(self) -> list[str]:
        return [entry.id for entry in self.entries]

    @property
    def families(self) -> list[str]:
        return list(self._blueprints)

    def entry(self, id: str) -> Entry:
        """A challenge's tier, level, split, labels and path."""
        if id not in self._by_id:
            raise UsageError(f"There is no challenge {id!r} here. {suggest(id, self._by_id)}")
        return self._by_id[id]

    def get(self, id: str) -> Challenge:
        return self._read(self.entry(id))

    def blueprint(self, family: str) -> Blueprint:
        """The blueprint from which `compile_blueprint` makes more challenges of a family."""
        if family not in self._blueprints:
            hint = suggest(family, self._blueprints)
            raise UsageError(f"There is no family {family!r} here. {hint}")
        if not (path := self._blueprints[family]).is_file():
            raise UsageError(f"The family {family} has no blueprint: {path} is missing.")
        return load_blueprint(path)

    def level(self, number: int) -> "Pack":
        if number not in self.levels:
            raise UsageError(f"There is no level {number!r} here, only {self.levels}.")
        return self._only(entry for entry in self.entries if entry.level == number)

    def filter(
        self,
        *,
        complexity: Words = None,
        domain: Words = None,
        kind: Words = None,
        family: Words = None,
        tags: Words = None,
    ) -> "Pack":
        """The challenges that have one of the values given for each label, and all the tags."""
        given = {"complexity": complexity, "domain": domain, "kind": kind, "family": family}
        wanted = {label: _words(words) for label, words in given.items() if words is not None}
        for label, allowed in (("complexity", get_args(Complexity)), ("kind", get_args(Kind))):
            if unknown := sorted(wanted.get(label, set()) - set(allowed)):
                hint = suggest(unknown[0], allowed)
                raise UsageError(f"There is no {label} {unknown[0]!r}. {hint}")
        needed = _words(tags or ())
        return self._only(
            entry
            for entry in self.entries
            if all(getattr(entry, label).lower() in words for label, words in wanted.items())
            and (not needed or needed <= _words(entry.tags))
        )

    def sample(self, count: int, seed: int = 0) -> "Pack":
        """So many different challenges, the same ones for the same seed."""
        if not 0 <= count <= len(self):
            raise UsageError(f"Cannot sample {count} of {len(self)} challenges.")
        return self._only(
            SeededRandom(str(seed)).shuffled(self.entries, "sample", lambda e: e.id)[:count]
        )

    def split(self, side: Split) -> "Pack":
        """The "train" or the "eval" side. A family lies wholly on one, unless it is a world."""
        if side not in get_args(Split):
            raise UsageError(f"There is no split {side!r}. {suggest(str(side), get_args(Split))}")
        return self._only(entry for entry in self.entries if entry.split == side)

    def with_limits(self, **limits: float) -> "Pack":
        """These challenges under another `max_steps`, `budget`, `min_steps` or `max_rows`.

        Each is read and verified now, so that a refusal does not come in the middle of training.
        """
        try:
            checked = build(Limits, {"max_steps": 1, "budget": 0} | limits, "with_limits")
        except InvalidFile as error:
            raise UsageError(str(error)) from None
        merged = {**self._limits, **checked.model_dump(include=set(limits))}
        for entry in self.entries:
            try:
                verified_under(load(entry.path), merged)
            except Rejected as error:
                raise UsageError(f"These limits are refused for {entry.id}:\n{error}") from None
        return replace(self, _limits=merged)

    def _only(self, entries: Iterable[Entry]) -> "Pack":
        return replace(self, entries=tuple(entries))

    def _read(self, entry: Entry) -> Challenge:
        challenge = load(entry.path)
        return relimited(challenge, self._limits) if self._limits else challenge

    @cached_property
    def _by_id(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in self.entries}

    @cached_property
    def _blueprints(self) -> dict[str, Path]:
        return {entry.family: entry._blueprint for entry in self.entries}


def tasks_in(pack: Pack) -> list[Task]:
    return [Task(entry.id, entry.level, partial(pack.get, entry.id)) for entry in pack.entries]


def shared_challenge(pack: Pack, id: str) -> Challenge:
    """Like `pack.get`, but read once for all callers, so it must not be changed."""
    path = pack.entry(id).path
    stat = path.stat() if path.exists() else None
    return _shared(path, stat and (stat.st_mtime_ns, stat.st_size), tuple(pack._limits.items()))


@cached(2000, 256, size=lambda challenge: 100_000 + len(challenge.seed_sql))
def _shared(path: Path, stamp: object, limits: tuple[tuple[str, Any], ...]) -> Challenge:
    return relimited(load(path), dict(limits)) if limits else load(path)


def _words(words: str | Iterable[str]) -> set[str]:
    return {word.lower() for word in ([words] if isinstance(words, str) else words)}


PackOrPath = str | os.PathLike[str] | Pack


def load_pack(path: str | os.PathLike[str], *, eval_fraction: float | None = None) -> Pack:
    """Open a pack file, a built pack's folder or one of its levels.

    Any other folder of challenge files, or one such file, gives a pack of one level. An
    `eval_fraction` other than the pack's own splits the families anew.
    """
    if eval_fraction is not None and not 0 <= eval_fraction <= 1:
        raise UsageError(f"eval_fraction must be from 0 to 1, not {eval_fraction}.")
    given = Path(path)
    if not given.exists():
        raise UsageError(f"There is no file or folder {given}.")
    # Absolute, since files are read later, perhaps from another working folder.
    place = Path(os.path.normpath(given.absolute()))
    if place.name == MANIFEST:
        place = place.parent
    if place.is_file() and Document(place).file_type == "pack":
        manifest = read_manifest(place.parent)
        if not manifest or manifest.is_of_another(place):
            raise UsageError(
                f"{given} is not built. Run `fqg-gen pack build {given}`, or load the folder "
                "that was its --out."
            )
        return _built(place.parent, manifest, eval_fraction)
    if place.is_dir() and (manifest := read_manifest(place)):
        return _built(place, manifest, eval_fraction)
    if place.name.startswith("level") and (manifest := read_manifest(place.parent)):
        # Through the manifest, so that a level alone has the same split as its pack.
        for level in manifest.levels:
            if place.name == f"level{level.number}":
                return _built(place.parent, manifest, eval_fraction).level(level.number)
    return _loose(place, EVAL_FRACTION if eval_fraction is None else eval_fraction)


def _built(folder: Path, manifest: Manifest, eval_fraction: float | None) -> Pack:
    entries = tuple(
        Entry(
            family.id_of(case.case, case.seed),
            family.family,
            manifest.tier,
            level.number,
            case.split or family.split,
            family.kind,
            family.domain,
            family.complexity,
            folder / level.file_of(family, case),
            folder / family.blueprint,
            tuple(family.tags),
            case.digest,
            family.endless and manifest.hold_out == "cases",
        )
        for level in manifest.levels
        for family in level.families
        for case in family.challenges
    )
    pack = Pack(manifest.tier, entries)
    if eval_fraction is None or eval_fraction == manifest.eval_fraction:
        return pack
    pieces = [piece for level in manifest.levels for piece in level.pieces(manifest.hold_out)]
    return _resplit(pack, pieces, eval_fraction)


def _loose(place: Path, fraction: float) -> Pack:
    folder = place if place.is_dir() else place.parent
    entries: dict[str, Entry] = {}
    asking: dict[str, set[str]] = {}
    blueprints: dict[str, Path] = {}
    pieces: list[Piece] = []
    for path in yaml_files(place) if place.is_dir() else [place]:
        document = Document(path)
        if document.file_type != "challenge" and path != place:
            continue
        document.expect("challenge")
        labels = [document.field(label) or "" for label in _LABELS]
        if not all(labels):
            challenge = read_challenge(document)
            labels = [getattr(challenge, label) for label in _LABELS]
        id, family, kind, domain, complexity = labels
        if id in entries:
            raise UsageError(f"{entries[id].path} and {path} have the same id, {id}. Keep one.")
        asking.setdefault(document.field("prompt") or id, set()).add(family)
        by_case = kind in KINDS and KINDS[kind].endless
        pieces.append(Piece(id, family, 1, by_case, document.field("outcome")))
        if family not in blueprints:
            blueprints[family] = blueprint_near(path, family)
        blueprint = blueprints[family]
        entry = Entry(
            id, family, folder.name, 1, "train", kind, domain, complexity, path, blueprint, None
        )
        entries[id] = replace(entry, _by_case=by_case)
    if not entries:
        raise UsageError(
            f"There is no challenge in {place}. If it holds a pack file, run `fqg-gen pack build`."
        )
    return _resplit(Pack(folder.name, tuple(entries.values())), pieces, fraction, asking.values())


def blueprint_near(challenge: Path, family: str) -> Path:
    """Where it is, or else where it should be. A person may have given its file any name."""
    homes = [home / "blueprints" for home in (challenge.parent, challenge.parent.parent)]
    usual = [home / f"{Path(family).name}.yaml" for home in homes]
    others = (path for home in homes for path in yaml_files(home) if _family_in(path) == family)
    return next(chain(filter(os.path.isfile, usual), others), usual[0])


def _family_in(path: Path) -> str | None:
    with suppress(InvalidFile):
        return Document(path).field("family")
    return None


def _resplit(
    pack: Pack, pieces: list[Piece], fraction: float, alike: Iterable[set[str]] = ()
) -> Pack:
    """Families that are `alike` share a prompt, so they go to one side."""
    groups = {family: {family} for family in pack.families}
    for families in alike:
        joined = set().union(*(groups[family] for family in families))
        groups |= dict.fromkeys(joined, joined)
    first = {family: min(group) for family, group in groups.items()}
    pieces = [p if p.by_case else p._replace(family=first[p.family]) for p in pieces]
    sides = divide(pieces, fraction, {})
    placed = zip(pack.entries, pieces, strict=True)
    return Pack(pack.tier, tuple(replace(entry, split=sides[p.unit]) for entry, p in placed))


def select(source: PackOrPath, split: Side = "all", level: int | None = None) -> Pack:
    """Never empty, since a run or a file with no challenge in it would pass for a result."""
    pack = source if isinstance(source, Pack) else load_pack(source)
    if level is not None:
        pack = pack.level(level)
    if not pack:
        raise UsageError("The pack has no challenge.")
    chosen = pack if split == "all" else pack.split(split)
    if not chosen:
        raise UsageError(
            f"None of these {len(pack)} challenges is in the {split} split, which takes whole "
            "families. Choose the other split, or all."
        )
    return chosen
