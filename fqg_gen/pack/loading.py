"""Opens a built pack, or any challenge files, as a `Pack`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Literal

from fqg_gen.challenge.document import Document
from fqg_gen.challenge.reader import read_challenge
from fqg_gen.errors import UsageError
from fqg_gen.files import yaml_files
from fqg_gen.pack.manifest import MANIFEST, Manifest, assign, read_manifest
from fqg_gen.pack.model import EVAL_FRACTION
from fqg_gen.pack.selection import Entry, Pack

PackOrPath = str | os.PathLike[str] | Pack
Side = Literal["train", "eval", "all"]

_LABELS = ("id", "family", "kind", "domain", "complexity")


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
    return _resplit(_loose(place), EVAL_FRACTION if eval_fraction is None else eval_fraction)


def _built(folder: Path, manifest: Manifest, eval_fraction: float | None) -> Pack:
    entries = tuple(
        Entry(
            family.id_of(case.case, case.seed),
            family.family,
            manifest.tier,
            level.number,
            family.split,
            family.kind,
            family.domain,
            family.complexity,
            folder / level.file_of(family, case),
            folder / family.blueprint,
            tuple(family.tags),
        )
        for level in manifest.levels
        for family in level.families
        for case in family.challenges
    )
    pack = Pack(manifest.tier, entries)
    if eval_fraction is None or eval_fraction == manifest.eval_fraction:
        return pack
    return _resplit(pack, eval_fraction)


def _loose(place: Path) -> Pack:
    folder = place if place.is_dir() else place.parent
    entries: dict[str, Entry] = {}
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
        name = f"{Path(family).name}.yaml"
        homes = [home / "blueprints" / name for home in (path.parent, path.parent.parent)]
        blueprint = next(filter(os.path.isfile, homes), homes[0])
        entries[id] = Entry(
            id, family, folder.name, 1, "train", kind, domain, complexity, path, blueprint, None
        )
    if not entries:
        raise UsageError(
            f"There is no challenge in {place}. If it holds a pack file, run `fqg-gen pack build`."
        )
    return Pack(folder.name, tuple(entries.values()))


def _resplit(pack: Pack, fraction: float) -> Pack:
    sides = assign((pack.level(number).families for number in pack.levels), fraction, {})
    return Pack(pack.tier, tuple(replace(e, split=sides[e.family]) for e in pack.entries))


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
