"""A pack's folder. Files are made aside and moved in at the end, and only its own are replaced."""

import json
import re
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from fqg_gen.blueprint.model import blueprint_model
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.schema import write_schema
from fqg_gen.files import WORK_FOLDER, content_digest, file_digest, keep_out_of_git, write_atomic
from fqg_gen.kinds import KINDS
from fqg_gen.pack.manifest import BLUEPRINT_FILE, MANIFEST, Manifest
from fqg_gen.pipeline.compiler_pool import Stored, inputs_key

_OURS = re.compile(rf"{BLUEPRINT_FILE}|level[0-9]+/[a-z0-9-]+\.yaml")


@dataclass
class Changes:
    written: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    blocked: list[str] = field(default_factory=list)
    """Files that are in the way and not the pack's to replace."""
    abandoned: list[str] = field(default_factory=list)
    """Files that have left the pack, and stay since a person edited them."""


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._work = root / WORK_FOLDER / "build"
        self._staged = self._work / "staged"
        self._ledger = self._staged / "owned.json"

    @contextmanager
    def locked(self, notify: Callable[[str], None]) -> Iterator[None]:
        """Wait for any other build."""
        keep_out_of_git(self._work)
        lock = FileLock(self._work / "lock")
        try:
            held = lock.acquire(timeout=0.2)
        except Timeout:
            notify(f"Waiting for another build of {self.root} to end.")
            held = lock.acquire()
        with held:
            yield

    def staged(self, key: str) -> Path:
        """Where a file waits to be moved in. A run that was cut short finds it again."""
        return self._staged / key

    def commit(
        self,
        manifest: str,
        wanted: Mapping[str, Stored],
        owned: Mapping[str, str],
        theirs: set[Path],
    ) -> Changes:
        """Put in place each wanted file, and then the manifest.

        `owned` has the digests of what earlier builds wrote. `theirs` is never removed.
        """
        changes = Changes()
        # Should we be killed, the ledger tells the next build which files are ours.
        ledger = self._read_ledger() | set(owned.items())
        found = {name: file_digest(self.root / name) for name in wanted}
        stale = [name for name, stored in wanted.items() if found[name] != stored.digest]
        for name in stale:
            free = found[name] is None or (name, found[name]) in ledger
            (changes.written if free else changes.blocked).append(name)
        ledger |= {(name, wanted[name].digest) for name in changes.written}
        write_atomic(self._ledger, json.dumps({"format": 1, "files": sorted(ledger)}))
        if file_digest(self.root / MANIFEST) != content_digest(manifest.encode()):
            # Before anything is moved, as this is the last write that needs much room.
            write_atomic(self.staged(MANIFEST), manifest)
        else:
            self.staged(MANIFEST).unlink(missing_ok=True)
        for name in changes.written:
            self._place(wanted[name].path, self.root / name)
        if self.staged(MANIFEST).exists():
            self._place(self.staged(MANIFEST), self.root / MANIFEST)
        for name in sorted({name for name, _ in ledger} - wanted.keys()):
            path = self.root / name
            if path.resolve() in theirs or (digest := file_digest(path)) is None:
                continue
            if (name, digest) not in ledger:
                changes.abandoned.append(name)
                continue
            path.unlink()
            changes.removed.append(name)
            if all(other.match(".*.schema.json") for other in path.parent.iterdir()):
                shutil.rmtree(path.parent)
        for folder in {(self.root / name).parent for name in wanted}:
            is_level = folder.name.startswith("level")
            for model in [Challenge] if is_level else map(blueprint_model, KINDS):
                write_schema(model, folder)
        shutil.rmtree(self._staged)
        return changes

    def _place(self, source: Path, target: Path) -> None:
        if source.parent != self._staged:
            source = Path(shutil.copyfile(source, self.staged("copy")))
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)

    def _read_ledger(self) -> set[tuple[str, str]]:
        try:
            files = json.loads(self._ledger.read_bytes())["files"]
            return {(name, digest) for name, digest in files if _OURS.fullmatch(name)}
        except (FileNotFoundError, ValueError, LookupError, TypeError):
            return set()  # Without it, files are only left alone.


class Staging:
    """Keeps what a build compiles out of memory, and knows what earlier builds compiled."""

    def __init__(self, folder: Folder, built: Manifest | None, *, write: bool) -> None:
        """Without `write`, every challenge is compiled afresh, and only its digest is kept."""
        self._folder, self._write = folder, write
        self._found: dict[str, Stored] = {}
        self._built: dict[str, Stored] = {}
        if built:
            for name, (family, case) in built.challenges().items():
                if case.kept_edit:
                    continue  # Its recorded outcome is the edit's.
                key = inputs_key(built.compiler, family.digest, case.case, case.seed, case.settings)
                self._built[key] = Stored(case.digest, folder.root / name, outcome=case.outcome)

    def store(self, text: str, key: str | None = None) -> Stored:
        digest = content_digest(text.encode())
        path = self._folder.staged(key or digest)
        if self._write:
            write_atomic(path, text)
        stored = Stored(digest, path, b"" if self._write or key else text.encode(), _outcome(text))
        return self._found.setdefault(key or digest, stored)

    def find(self, key: str) -> Stored | None:
        """An earlier build's file counts if it has the same inputs and is untouched."""
        if key not in self._found and self._write:
            built, staged = self._built.get(key), self._folder.staged(key)
            if built and file_digest(built.path) == built.digest:
                self._found[key] = built
            elif staged.exists():
                outcome = _outcome(staged.read_text(encoding="utf-8"))
                self._found[key] = Stored.at(staged)._replace(outcome=outcome)
        return self._found.get(key)


def _outcome(text: str) -> str | None:
    """From a file as we write it, which would be slow to parse."""
    found = re.search(r'\noutcome: "?(\w+)', text)
    return found[1] if found else None
