"""A pack's folder. Files are made aside and moved in at the end, and only its own are replaced."""

import hashlib
import json
import re
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from fqg_gen.blueprint.model import blueprint_model
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.schema import write_schema
from fqg_gen.errors import FQGError
from fqg_gen.files import WORK_FOLDER, keep_out_of_git, write_atomic
from fqg_gen.kinds import KINDS
from fqg_gen.pack.manifest import BLUEPRINT_FILE, MANIFEST

_OURS = re.compile(rf"{BLUEPRINT_FILE}|level[0-9]+/[a-z0-9-]+\.yaml")


def content_digest(content: bytes) -> str:
    """Git may have changed the line ends, which is no edit."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def file_digest(path: Path) -> str | None:
    try:
        return content_digest(path.read_bytes())
    except FileNotFoundError:
        return None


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
        """Wait for any other build. SQLite's lock is portable, and dies with its process."""
        keep_out_of_git(self._work)
        try:
            connection = sqlite3.connect(self._work / "lock", timeout=0.2, isolation_level=None)
        except sqlite3.Error as error:
            raise FQGError(f"Cannot lock {self._work}: {error}.") from None
        with closing(connection):
            if not self._lock(connection):
                notify(f"Waiting for another build of {self.root} to end.")
                while not self._lock(connection):
                    pass
            yield

    def _lock(self, connection: sqlite3.Connection) -> bool:
        try:
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                return False
            raise FQGError(f"Cannot lock {self._work}: {error}.") from None
        return True

    def staged(self, key: str) -> Path:
        """Where a file waits to be moved in. A run that was cut short finds it again."""
        return self._staged / key

    def commit(
        self,
        manifest: str,
        wanted: Mapping[str, tuple[str, Path]],
        owned: Mapping[str, str],
        theirs: set[Path],
    ) -> Changes:
        """Put in place each wanted file, given its digest and a copy, and then the manifest.

        `owned` has the digests of what earlier builds wrote. `theirs` is never removed.
        """
        changes = Changes()
        # Should we be killed, the ledger tells the next build which files are ours.
        ledger = self._read_ledger() | set(owned.items())
        found = {name: file_digest(self.root / name) for name in wanted}
        stale = [name for name, (digest, _) in wanted.items() if found[name] != digest]
        for name in stale:
            free = found[name] is None or (name, found[name]) in ledger
            (changes.written if free else changes.blocked).append(name)
        ledger |= {(name, wanted[name][0]) for name in changes.written}
        write_atomic(self._ledger, json.dumps({"format": 1, "files": sorted(ledger)}))
        if file_digest(self.root / MANIFEST) != content_digest(manifest.encode()):
            # Before anything is moved, as this is the last write that needs much room.
            write_atomic(self.staged(MANIFEST), manifest)
        else:
            self.staged(MANIFEST).unlink(missing_ok=True)
        for name in changes.written:
            self._place(wanted[name][1], self.root / name)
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
