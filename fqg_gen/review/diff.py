"""Pairs the challenges on two sides, and says what became of each."""

from collections import Counter, deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from fqg_gen.blueprint.casework.model import World
from fqg_gen.blueprint.model import read_blueprint
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.challenge.reader import read_challenge
from fqg_gen.english import counted
from fqg_gen.review.card import Card, make_card
from fqg_gen.review.differences import ROUTINE, differences
from fqg_gen.review.files import on_all_cores
from fqg_gen.review.policy_changes import PolicyChange, in_challenges, in_world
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

    def families(self) -> list[list[Entry]]:
        """Those that most need a look come first."""
        grouped: dict[str, list[Entry]] = {}
        for entry in sorted(self.entries, key=lambda entry: entry.name):
            family = entry.challenge.family if entry.challenge else entry.name
            grouped.setdefault(family, []).append(entry)
        return sorted(grouped.values(), key=lambda family: min(map(_urgency, family)))

    def headline(self) -> str:
        if not self.entries:
            return "No challenge changed."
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
    (was, others_was), (now, others_now) = (_read(side, equal) for side in (old, new))
    diff = Diff()
    for key, (type, name) in sorted((others_was | others_now).items()):
        word = "added" if key not in others_was else "changed" if key in others_now else "removed"
        diff.others.append(f"{type} {word}: {name}")
    pairs: list[tuple[Version | None, Version]] = []
    for identity in _IDENTITIES:
        waiting: dict[Hashable, deque[Version]] = {}
        for version in was.values():
            waiting.setdefault(identity(version), deque()).append(version)
        for version in list(now.values()):
            if (mark := identity(version)) is not None and waiting.get(mark):
                pairs.append((was.pop(waiting[mark].popleft().key), now.pop(version.key)))
    both = [(a.challenge, b.challenge) for a, b in pairs if a and a.challenge and b.challenge]
    policies = in_challenges(both)
    for key in sorted(others_was.keys() & others_now.keys()):
        before, after = _world(old[key]), _world(new[key])
        if before and after and after.family not in policies:
            diff.policies += filter(None, [in_world(before, after)])
    diff.policies += policies.values()
    pairs += [(None, version) for version in now.values()]
    diff.entries += on_all_cores(_entry, pairs)
    diff.entries += (Entry("removed", v.file.name, v.challenge) for v in was.values())
    return diff


def _world(file: File) -> World | None:
    with suppress(InvalidFile):
        blueprint = read_blueprint(Document(file.name, file.content()))
        return blueprint if isinstance(blueprint, World) else None
    return None


def _case(version: Version) -> Hashable:
    """Another seed gives a generated challenge another id and file, but it is the same task."""
    challenge = version.challenge
    case = challenge.provenance.case if challenge and challenge.provenance else None
    return (challenge.family, case) if challenge and case else None


# Tried in turn on whatever is still unpaired.
_IDENTITIES: tuple[Callable[[Version], Hashable], ...] = (
    lambda v: v.challenge and (v.key, v.challenge.id),
    lambda v: v.challenge and v.challenge.id,
    _case,
    lambda v: v.key,
)


def _read(files: Files, equal: set[str]) -> tuple[dict[str, Version], dict[str, tuple[str, str]]]:
    challenges, others = {}, {}
    for key in sorted(files.keys() - equal):
        file = files[key]
        try:
            document = Document(file.name, file.content())
            if (type := document.file_type) != "challenge":
                others[key] = (type, file.name)
            elif not key or any(map(document.field, ("seed_sql", "family", "noise_ratio"))):
                # The rest is YAML of other programs, which any repository has.
                challenges[key] = Version(key, file, read_challenge(document))
        except InvalidFile:
            challenges[key] = Version(key, file, None)
    return challenges, others


def _entry(old: Version | None, new: Version) -> Entry:
    name = new.file.name
    card = make_card(name, None if new.file.stored_size is None else new.file.content())
    if old is None:
        return Entry("added", name, new.challenge, card)
    if old.challenge and new.challenge:
        moved = old.key != new.key and old.challenge.id == new.challenge.id
        same = old.file.digest == new.file.digest
        notes = [] if same else differences(old.challenge, new.challenge)
        notes += [f"It moved from {old.file.name}"] * moved
    else:
        notes = [f"The {'old' if new.challenge else 'new'} version cannot be read as a challenge"]
    short = tuple(cut(note, 700) for note in notes)
    return Entry("changed", name, new.challenge or old.challenge, card, short)
