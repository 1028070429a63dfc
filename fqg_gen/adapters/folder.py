"""Writes an export of several files, in place of those that the same export wrote before."""

import json
from collections.abc import Mapping
from pathlib import Path

from fqg_gen.errors import UsageError
from fqg_gen.files import content_digest, file_digest, write_atomic

_FORMAT = 1


def write_folder(folder: Path, export: str, files: Mapping[str, str]) -> None:
    """Writes nothing if a file in the way is the user's, as one is once it has been edited."""
    record = folder / f".fqg-gen-{export}.json"
    before = _read_record(record)
    digests = {name: content_digest(text.encode()) for name, text in files.items()}
    for name in digests | before:
        if not (folder / name).resolve().is_relative_to(folder.resolve()):
            raise UsageError(f"{folder / name} leads out of {folder}. Choose another --out.")
    found = {name: file_digest(folder / name) for name in digests | before}
    for name, digest in digests.items():
        if found[name] not in (None, digest, before.get(name)):
            raise UsageError(
                f"{folder / name} is not as `export {export}` wrote it, so nothing was written. "
                "Choose another --out, or remove the file."
            )
    for name, text in files.items():
        if found[name] != digests[name]:
            write_atomic(folder / name, text)
    for name in before.keys() - files.keys():
        if found[name] == before[name]:
            (folder / name).unlink()
    write_atomic(record, json.dumps({"format": _FORMAT, "files": digests}, indent=2) + "\n")


def _read_record(path: Path) -> dict[str, str]:
    try:
        record = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except ValueError:
        record = None
    match record:
        case {"format": format, "files": dict(files)} if format == _FORMAT:
            return {name: str(digest) for name, digest in files.items()}
    raise UsageError(f"{path} is no list of files in format {_FORMAT}. Choose another --out.")
