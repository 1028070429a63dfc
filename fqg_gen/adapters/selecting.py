"""The part of a pack that a command or an adapter is asked to use."""

import os
from typing import Literal

from fqg_gen.errors import UsageError
from fqg_gen.pack.loading import load_pack
from fqg_gen.pack.selection import Pack

Source = str | os.PathLike[str] | Pack
Side = Literal["train", "eval", "all"]


def select(source: Source, split: Side = "all", level: int | None = None) -> Pack:
    """Never empty, since a run or a file with no challenge in it would pass for a result."""
    pack = source if isinstance(source, Pack) else load_pack(source)
    if level is not None:
        pack = pack.level(level)
    if not pack:
        raise UsageError("The pack has no challenge.")
    chosen = pack if split == "all" else pack.split(split)
    if not chosen:
        raise UsageError(
            f"None of these {len(pack)} challenges is in the {split} split, which takes whole "
            "families. Choose the other split, or all."
        )
    return chosen
