"""Writes challenges for the `fqg` package, 0.4.1 and 0.3.2, which need not be installed."""

import io
import os
import re
import struct
import tempfile
import zipfile
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import yaml

from fqg_gen.adapters.fqg_challenge import FORMAT, NO_CASEWORK, as_fqg
from fqg_gen.adapters.words import embed
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.writer import to_yaml
from fqg_gen.english import counted
from fqg_gen.errors import FQGError, UsageError
from fqg_gen.files import check_replaceable, write_new
from fqg_gen.kinds import KINDS, kind_spec
from fqg_gen.pack.loading import Pack

__all__ = ["export_fqg", "write_fqg_challenge"]

_OUR_FILE = re.compile(
    r"config\.yaml|embeddings/(queries|extensions)\.npz|levels/level\d+/(config|challenge\d+)\.yaml"
)
_QUERY_SIZE, _EXTENSION_SIZE = 128, 64
_LOSSES = (
    "fqg plays only the choice and order of calls. Data, arguments, costs, submit, the rubric, "
    "and recovery and instructive paths are left out."
)
_STEP_LIMIT = (
    "Where a challenge has noise, its step limit is the optimal path's length. fqg's metrics count "
    "those episodes as failures, so judge them by reward or by score()."
)


def write_fqg_challenge(challenge: Challenge, path: str | os.PathLike[str]) -> None:
    """Write one `challenge<N>.yaml` for a level of an existing tree. Never overwrites another."""
    write_new(Path(path), to_yaml(as_fqg(challenge)))


def export_fqg(
    pack: Pack, out: str | os.PathLike[str], notify: Callable[[str], None] | None = None
) -> Path:
    """Add the pack to `out/.fqg` as one tier, whole or not at all. Returns `out/.fqg`."""
    if not pack:
        raise UsageError("There is no challenge to export.")
    playable = pack.filter(kind=[name for name, kind in KINDS.items() if not kind.endless])
    if not playable:
        raise UsageError(f"The pack has only casework. {NO_CASEWORK}")
    if notify and len(playable) < len(pack):
        left_out = counted(len(pack) - len(playable), "challenge")
        notify(f"Left out {left_out} of casework. {NO_CASEWORK}")
    pack = playable
    # The tier names a folder, and comes from a file that anyone may have written.
    tier = re.sub(r"[^a-z0-9_]+", "-", pack.tier.lower())[:64].strip("-_") or "pack"
    converted = _convert(pack)
    root = Path(out) / ".fqg"
    _write_tier(root / "game" / tier, _files(pack, tier, converted))
    if notify:
        notify(f"Open it with FQG({tier!r}, fqg_path={str(root)!r}).")
        notify(_LOSSES)
        if any(content["meta"]["__has_noise"] for content in converted.values()):
            notify(_STEP_LIMIT)
    return root


def _convert(pack: Pack) -> dict[str, dict[str, Any]]:
    converted, refusals = {}, []
    for entry in pack.entries:
        try:
            converted[entry.id] = as_fqg(pack.get(entry.id))
        except FQGError as error:
            refusals.append(str(error))
        else:
            # fqg's own split cuts through families, but it can filter on a tag.
            converted[entry.id]["meta"]["tags"].append(f"split-{entry.split}")
    if refusals:
        raise FQGError("\n  ".join(["Nothing was exported, because:", *refusals]))
    return converted


def _files(pack: Pack, tier: str, converted: dict[str, dict[str, Any]]) -> dict[str, bytes]:
    documents: dict[str, dict[str, Any]] = {"config.yaml": {"tier": {"name": tier}}}
    for number in pack.levels:
        level = pack.level(number)
        documents[f"levels/level{number}/config.yaml"] = _level_config(level)
        for place, id in enumerate(level.ids, 1):
            documents[f"levels/level{number}/challenge{place}.yaml"] = converted[id]
    queries = {id: embed(c["query"]["base"], _QUERY_SIZE) for id, c in converted.items()}
    extensions = {
        f"{id}/{e['id']}": embed(f"{e['id']} {e['description']}", _EXTENSION_SIZE)
        for id, content in converted.items()
        for e in content["extensions"]
    }
    return {
        **{name: to_yaml(document).encode() for name, document in documents.items()},
        "embeddings/queries.npz": _npz(queries),
        "embeddings/extensions.npz": _npz(extensions),
    }


def _level_config(level: Pack) -> dict[str, Any]:
    kind = Counter(entry.kind for entry in level.entries).most_common(1)[0][0]
    complexity = Counter(entry.complexity for entry in level.entries).most_common(1)[0][0]
    return {
        "meta": {
            "domain": kind_spec(kind).fqg_domain,
            "complexity": complexity,
            "extra": {"fqg_gen": {"format": FORMAT}},
        }
    }


def _npz(vectors: Mapping[str, tuple[float, ...]]) -> bytes:
    """NumPy's archive of float32 vectors, without NumPy and without a timestamp."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, vector in vectors.items():
            header = f"{{'descr': '<f4', 'fortran_order': False, 'shape': ({len(vector)},)}}"
            padded = f"{header:117}\n".encode()
            numbers = struct.pack(f"<{len(vector)}f", *vector)
            content = b"\x93NUMPY\x01\x00" + struct.pack("<H", len(padded)) + padded + numbers
            archive.writestr(zipfile.ZipInfo(f"{name}.npy"), content)
    return buffer.getvalue()


def _write_tier(folder: Path, files: dict[str, bytes]) -> None:
    check_replaceable(folder, "--out", _is_our_tier)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".part-", dir=folder.parent.parent) as scratch:
        staged = Path(scratch) / folder.name
        for name, content in files.items():
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).write_bytes(content)
        if folder.exists():
            folder.rename(Path(scratch) / ".replaced")
        staged.rename(folder)


def _is_our_tier(folder: Path) -> bool:
    """Whether it has our files and no others, each laid out as we write it."""
    files = {p.relative_to(folder).as_posix(): p for p in folder.rglob("*") if p.is_file()}
    if not files or not all(map(_OUR_FILE.fullmatch, files)):
        return False
    try:
        texts = {n: p.read_text(encoding="utf-8") for n, p in files.items() if p.suffix == ".yaml"}
        laid_out = all(to_yaml(yaml.safe_load(text)) == text for text in texts.values())
    except (ValueError, yaml.YAMLError):
        return False
    return laid_out and all("fqg_gen" in t for name, t in texts.items() if name != "config.yaml")
