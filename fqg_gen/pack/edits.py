"""Challenges that a pack keeps as a person edited them, in place of what their blueprints give."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from fqg_gen.blueprint.faults import Rejected
from fqg_gen.errors import FQGError, UsageError
from fqg_gen.files import write_atomic
from fqg_gen.gates.run import verify
from fqg_gen.pack.folder import Folder
from fqg_gen.pack.manifest import MANIFEST, Case, Edit, Family, Manifest, read_manifest
from fqg_gen.pipeline.compiler_pool import Stored

# The manifest states these once for a family, and a pack is filtered by them unread.
_LABELS = ("family", "kind", "domain", "complexity", "tags")


def how_to_keep(path: Path) -> str:
    return f"Keep it with `fqg-gen pack keep {path}`, or remove it to have it rebuilt."


def keep(paths: Iterable[Path], notify: Callable[[str], None]) -> None:
    """Record each file in its pack's manifest. A pack takes all of its files, or none."""
    packs: dict[Path, list[Path]] = {}
    for path in paths:
        root = path.resolve().parent.parent
        if not (root / MANIFEST).is_file():
            raise UsageError(f"{path} lies in no level of a built pack, so no build replaces it.")
        packs.setdefault(root, []).append(path)
    for root, files in packs.items():
        with Folder(root).locked(notify):
            if manifest := read_manifest(root):
                challenges = manifest.challenges()
                for path in files:
                    name = path.resolve().relative_to(root).as_posix()
                    if name not in challenges:
                        raise UsageError(f"{path} is none of the challenges of its pack.")
                    _record(Stored.at(path), *challenges[name])
                write_atomic(root / MANIFEST, manifest.to_json())


def _record(file: Stored, family: Family, case: Case) -> None:
    if file.digest == case.digest:
        raise UsageError(f"{file.path} is as the build wrote it, so there is no edit to keep.")
    case.outcome = _verified(file, family, case).outcome
    case.kept_edit = Edit(
        digest=file.digest, replaces=case.digest, blueprint=family.digest, settings=case.settings
    )


def _verified(file: Stored, family: Family, case: Case) -> Stored:
    """The file with its outcome. Raises `FQGError` if it cannot stand in for that case."""
    challenge = file.load()
    wanted = {"id": family.id_of(case.case, case.seed)} | family.model_dump(include=set(_LABELS))
    for label, value in wanted.items():
        if getattr(challenge, label) != value:
            raise FQGError(
                f"{file.path} cannot be kept, since its `{label}` is not the pack's. "
                f"Set it back to {value!r}."
            )
    if not (verdict := verify(challenge)).ok:
        raise FQGError(
            f"{file.path} cannot be kept, since the gates reject it:\n"
            f"{Rejected(verdict.findings)}\n"
            f"`fqg-gen mend {file.path}` works out again what follows from an edit."
        )
    return file._replace(outcome=challenge.outcome)


class KeptEdits:
    """Carries the edits that a lock records into the next build."""

    def __init__(self, lock: Manifest | None, home: Path, notify: Callable[[str], None]) -> None:
        self._edits: dict[str, tuple[Edit, Stored]] = {}
        self._faults: dict[str, str] = {}
        for name, (family, case) in lock.challenges().items() if lock else ():
            if not (edit := case.kept_edit):
                continue
            id, file = family.id_of(case.case, case.seed), Stored.at(home / name)
            if file.digest in ("", case.digest):
                notify(f"The kept edit of {file.path} is gone, so a build compiles it afresh.")
                continue
            try:
                file = _verified(file, family, case)
            except FQGError as error:
                self._faults[id] = str(error)
                file = file._replace(outcome=case.outcome)
            self._edits[id] = edit, file

    def mark(self, family: Family, case: Case) -> None:
        if found := self._edits.get(family.id_of(case.case, case.seed)):
            case.kept_edit, case.outcome = found[0], found[1].outcome

    def files(self, manifest: Manifest) -> dict[str, Stored]:
        return {name: self._edits[id][1] for name, id, _, _ in self._held(manifest)}

    def problems(self, manifest: Manifest) -> Iterator[str]:
        for _, id, family, case in self._held(manifest):
            edit, file = self._edits[id]
            if id in self._faults:
                yield self._faults[id]
            elif file.digest != edit.digest:
                yield f"{file.path} was edited again since it was kept. {how_to_keep(file.path)}"
            elif case.digest != edit.replaces:
                yield (
                    f"{file.path} is kept as edited, so it does not follow a later change of "
                    f"{_moved(edit, family, case)}. To go on so, run `fqg-gen pack keep "
                    f"{file.path}` again. Or remove it to have it rebuilt."
                )

    def _held(self, manifest: Manifest) -> Iterator[tuple[str, str, Family, Case]]:
        for name, (family, case) in manifest.challenges().items():
            if case.kept_edit:
                yield name, family.id_of(case.case, case.seed), family, case


def _moved(edit: Edit, family: Family, case: Case) -> str:
    changed = {
        f"its blueprint {family.blueprint}": edit.blueprint != family.digest,
        "its settings": edit.settings != case.settings,
    }
    return " and ".join(what for what, differs in changed.items() if differs) or "the compiler"
