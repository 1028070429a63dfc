"""What two versions of a pack's manifest say that no challenge file does."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress

from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.english import counted
from fqg_gen.pack.manifest import Case, Family, Manifest
from fqg_gen.review.versions import File

_MOST_NAMED = 5


def in_manifest(old: File, new: File, earlier_names: Mapping[str, str]) -> Iterator[str]:
    """Moves between eval and train, and then the edits that are kept."""
    before, after = _read(old), _read(new)
    if before and after:
        yield from _moves(before, after, earlier_names)
        yield from _kept(before, after)
    elif before or after:
        which = "old" if after else "new"
        yield f"The {which} version of {new.name} cannot be read, so the split is not compared"


def _read(file: File) -> Manifest | None:
    """Other programs have files of this name too."""
    with suppress(InvalidFile, ValueError):
        return Manifest.model_validate_json(file.content())
    return None


def _cases(manifest: Manifest) -> dict[str, tuple[Family, Case]]:
    return {f.id_of(c.case, c.seed): (f, c) for f, c in manifest.challenges().values()}


def _moves(old: Manifest, new: Manifest, earlier_names: Mapping[str, str]) -> Iterator[str]:
    before = _cases(old)
    whole = {family.family: family.split for family, case in before.values() if not case.split}
    moved: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for id, (family, case) in _cases(new).items():
        name = earlier_names.get(family.family, family.family)
        # Where a family lay on one side as a whole, so did the cases that it has gained since.
        twin = before.get(name + id.removeprefix(family.family))
        was, now = (twin and twin[1].split) or whole.get(name), case.split or family.split
        if was and was != now:
            named = moved[family.family, was, now]
            named += [id.removeprefix(f"{family.family}-")] * bool(case.split or name not in whole)
    for (name, side, other), cases in moved.items():
        who, shown = "The family", ""
        if cases:
            who = f"{counted(len(cases), 'case')} of"
            shown = f": {', '.join(cases[:_MOST_NAMED])}" + " and more" * (len(cases) > _MOST_NAMED)
        yield f"{who} {name} moved from {side} to {other}{shown}"


def _kept(old: Manifest, new: Manifest) -> Iterator[str]:
    was, now = (
        {id: case.kept_edit for id, (_, case) in _cases(manifest).items() if case.kept_edit}
        for manifest in (old, new)
    )
    yield from (f"The pack keeps {id} as edited by hand" for id in now if now[id] != was.get(id))
    yield from (f"The pack no longer keeps the edit of {id}" for id in was if id not in now)
