"""Pairs the challenges on two sides, and says what became of each."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from fqg_gen.blueprint.casework.model import World
from fqg_gen.blueprint.model import read_blueprint
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.ids import ChallengeId
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.challenge.reader import read_challenge
from fqg_gen.english import counted
from fqg_gen.review.card import Card, make_card
from fqg_gen.review.differences import ROUTINE, differences
from fqg_gen.review.files import on_all_cores
from fqg_gen.review.manifest_changes import in_manifest
from fqg_gen.review.policy_changes import PolicyChange, policy_changes
from fqg_gen.review.renames import Rename, renames
from fqg_gen.review.versions import File, Files
from fqg_gen.review.wording import cut

Status = Literal["added", "changed", "removed"]


class Version(NamedTuple):
    key: str
    file: File
    challenge: Challenge | None  # None if the file cannot be read as one.


@dataclass(frozen=True)
class Entry:
    status: Status
    name: str
    challenge: Challenge | None
    """The newest version that can be read."""
    card: Card | None = None
    """None for one that was removed."""
    notes: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return cut(self.challenge.id, 120) if self.challenge else self.name

    @property
    def rejected(self) -> bool:
        return self.card is not None and not self.card.verdict.ok

    @property
    def routine(self) -> bool:
        return bool(self.notes) and self.notes[0] in ROUTINE


@dataclass
class Diff:
    entries: list[Entry] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    """What became of blueprints and pack files."""
    policies: list[PolicyChange] = field(default_factory=list)
    renamed: dict[str, Rename] = field(default_factory=dict)
    """By each family's new name."""
    packs: list[str] = field(default_factory=list)
    """What only a manifest shows, such as a move between eval and train."""

    def overview(self) -> list[str]:
        """What concerns whole packs and families."""
        pairs = (
            f"The family {new} is paired with {old}, which had {shared}"
            for new, (old, shared) in sorted(self.renamed.items())
        )
        return [cut(line, 700) for line in (*self.packs, *pairs)]

    def families(self) -> list[list[Entry]]:
        """Those that most need a look come first."""
        grouped: dict[str, list[Entry]] = {}
        new_names = {rename.old: family for family, rename in self.renamed.items()}
        for entry in sorted(self.entries, key=lambda entry: entry.name):
            family = entry.challenge.family if entry.challenge else entry.name
            grouped.setdefault(new_names.get(family, family), []).append(entry)
        return sorted(grouped.values(), key=lambda family: min(map(_urgency, family)))

    def headline(self) -> str:
        if not self.entries:
            return "No challenge file changed." if self.packs else "No challenge changed."
        return f"{tally(self.entries)}, in {counted(len(self.families()), 'family')}."


def _urgency(entry: Entry) -> int:
    order = {"changed": 1, "added": 2, "removed": 3}
    return 0 if entry.rejected else 4 if entry.routine else order[entry.status]


def tally(entries: list[Entry]) -> str:
    counts = Counter(entry.status for entry in entries)
    text = ", ".join(f"{counts[s]:,} {s}" for s in ("added", "changed", "removed") if counts[s])
    rejected = sum(entry.rejected for entry in entries)
    return text + f" ({rejected:,} rejected)" * bool(rejected)


def alike(family: list[Entry], status: Status) -> list[list[Entry]]:
    """A family's entries of one status, with those that have the same notes together."""
    groups: dict[tuple[str, ...], list[Entry]] = {}
    for entry in family:
        if entry.status == status:
            groups.setdefault(entry.notes, []).append(entry)
    return list(groups.values())


def compare(old: Files, new: Files) -> Diff:
    equal = {key for key in old.keys() & new.keys() if old[key].digest == new[key].digest}
    was, now = _Side(old, equal), _Side(new, equal)
    # A generated file is named after its family, so those that are equal need not be read.
    staying = {id.family for key in equal if (id := ChallengeId.parse(PurePosixPath(key).stem))}
    staying |= {s.family for s in was.samples} & {s.family for s in now.samples}
    gone, come = ([s for s in side.samples if s.family not in staying] for side in (was, now))
    diff = Diff(renamed=renames(gone, come))
    earlier_names = {family: rename.old for family, rename in diff.renamed.items()}
    pairs = _paired(was.challenges, now.challenges, earlier_names)
    both = [(a.challenge, b.challenge) for a, b in pairs if a.challenge and b.challenge]
    worlds = {world.family: world for world in was.worlds.values()}
    edited = (
        (before, world)
        for key, world in now.worlds.items()
        if (before := was.worlds.get(key) or worlds.get(earlier_names.get(world.family, "")))
    )
    diff.policies = policy_changes(edited, both)
    diff.others = list(_others(was.others, now.others, earlier_names))
    for key in sorted(old.keys() & new.keys() - equal):
        if new[key].is_manifest:
            diff.packs += in_manifest(old[key], new[key], earlier_names)
    jobs: list[tuple[Version | None, Version]] = [*pairs]
    jobs += [(None, version) for version in now.challenges.values()]
    diff.entries += on_all_cores(partial(_entry, earlier_names), jobs)
    diff.entries += (Entry("removed", v.file.name, v.challenge) for v in was.challenges.values())
    return diff


class _Other(NamedTuple):
    type: str
    name: str
    family: str | None


class _Side:
    """The files of one side that the other does not have just so, by key."""

    def __init__(self, files: Files, equal: set[str]) -> None:
        self.challenges: dict[str, Version] = {}
        self.others: dict[str, _Other] = {}
        self.worlds: dict[str, World] = {}
        for key in sorted(key for key in files.keys() - equal if not files[key].is_manifest):
            try:
                self._read(key, files[key])
            except InvalidFile:
                self.challenges[key] = Version(key, files[key], None)
        readable = (v.challenge for v in self.challenges.values() if v.challenge)
        self.samples: list[World | Challenge] = [*self.worlds.values(), *readable]

    def _read(self, key: str, file: File) -> None:
        document = Document(file.name, file.content())
        if (type := document.file_type) != "challenge":
            self.others[key] = _Other(type, file.name, document.field("family"))
            with suppress(InvalidFile):
                if type == "blueprint" and isinstance(found := read_blueprint(document), World):
                    self.worlds[key] = found
        elif not key or any(map(document.field, ("seed_sql", "family", "noise_ratio"))):
            # The rest is YAML of other programs, which any repository has.
            self.challenges[key] = Version(key, file, read_challenge(document))


def _paired(
    was: dict[str, Version], now: dict[str, Version], earlier_names: Mapping[str, str]
) -> list[tuple[Version, Version]]:
    """Takes the pairs out of both sides."""

    def case(version: Version) -> Hashable:
        """Another seed gives a generated challenge another id and file, but it is the same task."""
        c = version.challenge
        number = c.provenance.case if c and c.provenance else None
        return (earlier_names.get(c.family, c.family), number) if c and number else None

    # Tried in turn on whatever is still unpaired.
    identities: tuple[Callable[[Version], Hashable], ...] = (
        lambda v: v.challenge and (v.key, v.challenge.id),
        lambda v: v.challenge and v.challenge.id,
        case,
        lambda v: v.key,
    )
    pairs = []
    for identity in identities:
        waiting: dict[Hashable, deque[Version]] = {}
        for version in was.values():
            waiting.setdefault(identity(version), deque()).append(version)
        for version in list(now.values()):
            if (mark := identity(version)) is not None and waiting.get(mark):
                pairs.append((was.pop(waiting[mark].popleft().key), now.pop(version.key)))
    return pairs


def _others(
    was: dict[str, _Other], now: dict[str, _Other], earlier_names: Mapping[str, str]
) -> Iterator[str]:
    gone, come = (
        {a[key].family for key in a.keys() - b.keys()} for a, b in ((was, now), (now, was))
    )
    renamed = {
        name
        for new, old in earlier_names.items()
        if new in come and old in gone
        for name in (new, old)
    }
    for key, (type, name, family) in sorted((was | now).items()):
        if key in was and key in now:
            yield f"{type} changed: {name}"
        elif key in now:
            yield f"{type} {'renamed' if family in renamed else 'added'}: {name}"
        elif family not in renamed:
            yield f"{type} removed: {name}"


def _entry(earlier_names: Mapping[str, str], old: Version | None, new: Version) -> Entry:
    name = new.file.name
    card = make_card(name, None if new.file.stored_size is None else new.file.content())
    if old is None:
        return Entry("added", name, new.challenge, card)
    if old.challenge and new.challenge:
        moved = old.key != new.key and old.challenge.id == new.challenge.id
        same = old.file.digest == new.file.digest
        renamed = earlier_names.get(new.challenge.family) == old.challenge.family
        notes = [] if same else differences(old.challenge, new.challenge, renamed=renamed)
        notes += [f"It moved from {old.file.name}"] * moved
    else:
        notes = [f"The {'old' if new.challenge else 'new'} version cannot be read as a challenge"]
    short = tuple(cut(note, 700) for note in notes)
    return Entry("changed", name, new.challenge or old.challenge, card, short)
