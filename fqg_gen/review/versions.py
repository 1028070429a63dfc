"""The YAML files and manifests on one side of a comparison: on disk, or in a git revision."""

import hashlib
import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.challenge.yaml_nodes import MAX_BYTES, read_bytes
from fqg_gen.errors import UsageError
from fqg_gen.files import is_visible_yaml, yaml_files
from fqg_gen.pack.manifest import MANIFEST

# It has a line for each challenge, so it outgrows the limit of other files.
_MAX_MANIFEST_BYTES = 100_000_000


class File(NamedTuple):
    name: str
    digest: str
    """Git's name for the content, so that equal files need not be read from a revision."""
    stored_size: int | None = None
    """None for a file on disk."""

    @property
    def is_manifest(self) -> bool:
        return PurePosixPath(self.name).name == MANIFEST

    def content(self) -> bytes:
        most = _MAX_MANIFEST_BYTES if self.is_manifest else MAX_BYTES
        if self.stored_size is None:
            return read_bytes(self.name, most)
        if self.stored_size > most:
            return bytes(MAX_BYTES + 1)  # It is refused for its size alone.
        return _git("cat-file", "blob", self.digest)


# By the path below what was named. A file that is named itself is under "".
Files = dict[str, File]


def sides(names: Sequence[str], base: str | None) -> tuple[Files, Files]:
    """The old files and the new, from OLD and NEW, or from a base branch and some paths."""
    if base is not None:
        return _since(base, names or ["."])
    if len(names) != 2:
        raise UsageError("Give OLD and NEW, or --base BRANCH.")
    old, new = map(_side, names)
    if ("" in old) != ("" in new):
        raise UsageError(f"Of {names[0]} and {names[1]}, only one is a file. Give two of a kind.")
    return old, new


def committed(path: Path, most: int) -> Iterator[tuple[str, bytes]]:
    """The latest commits that changed a file, each with its content. None outside git."""
    here, name = ("-C", str(path.absolute().parent)), f"./{path.name}"
    with suppress(UsageError):
        for commit in _git(*here, "rev-list", f"-{most}", "HEAD", "--", name).decode().split():
            yield commit[:7], _git(*here, "cat-file", "blob", f"{commit}:{name}")


def _side(name: str) -> Files:
    path = Path(name)
    if os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises on a name that is too long.
        files = yaml_files(path)
        # A pack's manifest lies above its levels.
        homes = {path, *(file.parent.parent for file in files if file.parent != path)}
        files += filter(Path.is_file, (home / MANIFEST for home in homes))
        return {file.relative_to(path).as_posix(): _on_disk(file) for file in files}
    if os.path.exists(name):  # noqa: PTH110
        return {"": _on_disk(path)}
    try:
        digest = _resolve(name)
    except UsageError:
        raise UsageError(f"{name} is no file, folder or git revision.") from None
    _, colon, inner = name.partition(":")
    if _git("cat-file", "-t", digest).strip() == b"blob":
        return {"": File(inner or name, digest, int(_git("cat-file", "-s", digest)))}
    # A bare revision stands for the working folder as it was then, as `.` does for the present.
    found = _in_tree(digest, *["--full-tree"] * bool(colon), "--")
    return {
        key: file._replace(name=str(PurePosixPath(inner, key)))
        for key, file in found.items()
        if _is_compared(key)
    }


def _since(base: str, paths: Sequence[str]) -> tuple[Files, Files]:
    """As in a pull request, what the base has gained since the branch left it does not count."""
    _git("rev-parse", "--git-dir")
    try:
        fork = _git("merge-base", _resolve(base), "HEAD").decode().strip()
    except UsageError:
        raise UsageError(
            f"{base} is no revision that shares history with HEAD. Mend the name, or fetch it: "
            "a shallow clone needs `git fetch --unshallow`, or `fetch-depth: 0` on GitHub."
        ) from None
    old = _in_tree(fork, "--", *paths)
    listed = _git("ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *paths)
    present = [name for name in map(os.fsdecode, listed.split(b"\0")) if Path(name).is_file()]
    for path in paths:
        prefix = Path(os.path.relpath(path))
        if not any(Path(name).is_relative_to(prefix) for name in (*old, *present)):
            raise UsageError(f"Git sees no file under {path}, now or in {base}.")
    return (
        {name: file for name, file in old.items() if _is_compared(name)},
        {name: _on_disk(Path(name)) for name in present if _is_compared(name)},
    )


def _is_compared(name: str) -> bool:
    path = PurePosixPath(name)
    return is_visible_yaml(path.with_suffix(".yaml") if path.name == MANIFEST else path)


def _on_disk(path: Path) -> File:
    file = File(path.as_posix(), "")
    try:
        content = file.content()
    except InvalidFile:
        return file
    blob = b"blob %d\0%b" % (len(content), content)
    return file._replace(digest=hashlib.sha1(blob, usedforsecurity=False).hexdigest())


def _in_tree(tree: str, *arguments: str) -> Files:
    files = {}
    for entry in filter(None, _git("ls-tree", "-r", "-l", "-z", tree, *arguments).split(b"\0")):
        about, _, name = os.fsdecode(entry).partition("\t")
        _, kind, digest, size = about.split()
        if kind == "blob":
            files[name] = File(name, digest, int(size))
    return files


def _resolve(name: str) -> str:
    return _git("rev-parse", "--verify", "--end-of-options", name).decode().strip()


def _git(*arguments: str) -> bytes:
    try:
        done = subprocess.run(["git", "--literal-pathspecs", *arguments], capture_output=True)
    except FileNotFoundError:
        raise UsageError("Comparing revisions needs git, which is not installed.") from None
    if done.returncode:
        raise UsageError(f"git says: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout
