"""Files on disk: safe writes, the working folder, and the data that ships with the package."""

import hashlib
import os
import uuid
from collections.abc import Callable
from pathlib import Path, PurePath

from fqg_gen.errors import FQGError, UsageError

WORK_FOLDER = Path(".fqg-gen")


class Occupied(FQGError):
    """A file with other content is in the way."""


def write_atomic(path: Path, text: str) -> None:
    """Write UTF-8 text so that a crash leaves the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with partial.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:  # A full disk names no file, and other faults the hidden one.
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        partial.unlink(missing_ok=True)


def check_replaceable(path: Path, flag: str, is_ours: Callable[[Path], bool]) -> None:
    """The rule of every output flag: a command replaces only what that command wrote."""
    if path.exists() and not is_ours(path):
        raise UsageError(
            f"{path} exists, and is not as this command writes it, so it was left as it is. "
            f"Choose another {flag}, or remove it."
        )


def write_new(path: Path, text: str) -> None:
    """Write a file, unless one with other content is already there."""
    if not path.exists():
        write_atomic(path, text)
    elif path.read_bytes().replace(b"\r\n", b"\n") != text.encode():
        raise Occupied(
            f"{path} exists with different content and was left as it is. "
            "Choose another --seed or --out, or remove the file."
        )


def keep_out_of_git(folder: Path) -> None:
    """Create a folder of our own that git ignores, whatever the project's own rules are."""
    if not (folder / ".gitignore").exists():
        write_atomic(folder / ".gitignore", "*\n")


def shipped(name: str) -> Path:
    """A folder at the top of the repository, which a wheel carries inside the package."""
    package = Path(__file__).parent
    return package / "_data" / name if (package / "_data").is_dir() else package.parent / name


def is_visible_yaml(relative: PurePath) -> bool:
    hidden = any(part.startswith(".") and part != ".." for part in relative.parts)
    return relative.suffix.lower() in (".yaml", ".yml") and not hidden


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files in and below a folder, leaving out hidden ones."""
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += (Path(parent, name) for name in names if is_visible_yaml(PurePath(name)))
    # A pipe or a device could block for ever. A broken link stays, to be reported.
    return sorted(path for path in found if os.path.isfile(path) or not os.path.exists(path))  # noqa: PTH110, PTH113


def content_digest(content: bytes) -> str:
    """Git may have changed the line ends, which is no edit."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def file_digest(path: Path) -> str | None:
    try:
        return content_digest(path.read_bytes())
    except FileNotFoundError:
        return None
