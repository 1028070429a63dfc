"""The YAML files on one side of a comparison: on disk, or in a git revision."""

import hashlib
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.challenge.yaml_nodes import MAX_BYTES, read_bytes
from fqg_gen.errors import UsageError
from fqg_gen.files import is_visible_yaml, yaml_files


class File(NamedTuple):
    name: str
    digest: str
    """Git's name for the content, so that equal files need not be read from a revision."""
    stored_size: int | None = None
    """None for a file on disk."""

    def content(self) -> bytes:
        if self.stored_size is None:
            return read_bytes(self.name)
        if self.stored_size > MAX_BYTES:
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


def _side(name: str) -> Files:
    path = Path(name)
    if os.path.isdir(name):  # noqa: PTH112 - Path.is_dir raises on a name that is too long.
        return {file.relative_to(path).as_posix(): _on_disk(file) for file in yaml_files(path)}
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
        if is_visible_yaml(PurePosixPath(key))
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
        {name: file for name, file in old.items() if is_visible_yaml(Path(name))},
        {name: _on_disk(Path(name)) for name in present if is_visible_yaml(Path(name))},
    )


def _on_disk(path: Path) -> File:
    try:
        content = read_bytes(path)
    except InvalidFile:
        return File(path.as_posix(), "")
    blob = b"blob %d\0%b" % (len(content), content)
    return File(path.as_posix(), hashlib.sha1(blob, usedforsecurity=False).hexdigest())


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
