"""Raw replies on disk, one file each, so that nothing is paid for twice."""

import hashlib
import json
import os
import re
from pathlib import Path
from typing import Any

from fqg_gen.errors import UsageError
from fqg_gen.files import keep_out_of_git, write_atomic
from fqg_gen.llm.completion import Completion, load_object

_FORMAT = 1


def cache_key(base_url: str, body: dict[str, Any], seed: int, generation: int, attempt: int) -> str:
    # Not sorted: the order of a schema's properties is the order in which a model writes them.
    identity = json.dumps([base_url, body, seed, generation, attempt], separators=(",", ":"))
    return hashlib.sha256(identity.encode()).hexdigest()


def is_cache_key(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{64}", value) is not None


class ReplyCache:
    """The replies under `folder`. Nothing is created until there is something to store."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._replies = folder / "replies"

    def get(self, key: str) -> Completion | None:
        """The stored reply. A damaged file counts as none, and the next `put` replaces it."""
        path = self._replies / f"{key}.json"
        try:
            entry = load_object(path.read_bytes())
        except FileNotFoundError:
            return None
        except OSError as error:
            raise self._unusable(error.strerror) from None
        version, body = entry.get("format"), entry.get("body")
        if isinstance(version, int) and version > _FORMAT:
            raise UsageError(
                f"{path} has cache format {version}, but this fqg-gen reads format {_FORMAT}. "
                "Upgrade fqg-gen, or choose another --cache."
            )
        if version != _FORMAT or not isinstance(body, str):
            return None
        completion = Completion.parse(body)
        return None if completion.problem else completion

    def put(self, key: str, completion: Completion) -> bool:
        """Store a reply and return True, unless one is there: later requests may build on it."""
        if self.get(key):
            return False
        self.prepare()
        entry = json.dumps({"format": _FORMAT, "body": completion.raw})
        try:
            write_atomic(self._replies / f"{key}.json", entry + "\n")
        except OSError as error:
            raise self._unusable(error.strerror) from None
        return True

    def prepare(self) -> None:
        """Make sure that a reply can be stored. Worth knowing before it is paid for."""
        try:
            keep_out_of_git(self._replies)
        except OSError as error:
            raise self._unusable(error.strerror) from None
        if not os.access(self._replies, os.W_OK):
            raise self._unusable("It is read-only")

    def _unusable(self, reason: str | None) -> UsageError:
        return UsageError(
            f"Cannot use {self._replies} as the reply cache: {reason}. Choose another --cache."
        )
