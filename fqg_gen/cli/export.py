"""`fqg-gen export`"""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from fqg_gen.cli import common
from fqg_gen.cli.common import say
from fqg_gen.english import counted
from fqg_gen.errors import UsageError

if TYPE_CHECKING:
    from fqg_gen.pack.loading import Pack, Side

_path = click.argument("path", type=click.Path(exists=True, path_type=Path))
_file = click.option(
    "--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The JSONL file."
)
_folder = click.option("--out", required=True, type=common.FOLDER, help="The folder to write.")
_SIDES = click.Choice(["train", "eval", "all"])
_split = click.option("--split", type=_SIDES, default="train", show_default=True)
_splits = click.option("--split", type=_SIDES, default="all", show_default=True)


@click.group()
def export() -> None:
    """Write a pack, a folder or one challenge in another tool's format.

    It warns of challenges that `check` rejects.
    """


@export.command()
@_path
@click.option("--out", required=True, type=common.FOLDER, help="The folder that gets .fqg.")
@common.unchecked_option
def fqg(path: Path, out: Path, unchecked: bool) -> None:
    """Write a tree that the fqg package loads and plays."""
    from fqg_gen.adapters.fqg import export_fqg

    _wrote(export_fqg(_select(path, "all", unchecked), out, say))


@export.command()
@_path
@_file
@_split
@click.option("--flavor", type=click.Choice(["openai", "trl"]), default="openai", show_default=True)
@click.option(
    "--conversations", is_flag=True, help="For casework: the agent talks with the requester."
)
@common.unchecked_option
def sft(
    path: Path,
    out: Path,
    split: "Side",
    flavor: Literal["openai", "trl"],
    conversations: bool,
    unchecked: bool,
) -> None:
    """Write optimal and recovery plays, for fine-tuning."""
    from fqg_gen.adapters.jsonl import write_rows
    from fqg_gen.adapters.sft import sft_rows

    pack = _select(path, split, unchecked)
    count = write_rows(out, sft_rows(pack, flavor, conversations), "messages")
    say(f"{counted(count, 'play')} of {counted(len(pack), 'challenge')} (--split {split}).")
    _wrote(out)


@export.command()
@_path
@_file
@_split
@common.unchecked_option
def tasks(path: Path, out: Path, split: "Side", unchecked: bool) -> None:
    """Write prompts with no answers, for GRPO with TRL."""
    from fqg_gen.adapters.jsonl import write_rows
    from fqg_gen.adapters.tasks import task_rows

    count = write_rows(out, task_rows(_select(path, split, unchecked)), "prompt")
    say(f"{counted(count, 'task')} (--split {split}).")
    _wrote(out)


@export.command()
@_path
@_folder
@_splits
@common.unchecked_option
def dataset(path: Path, out: Path, split: "Side", unchecked: bool) -> None:
    """Write a Hugging Face dataset whose rows play alone."""
    from fqg_gen.adapters.dataset import export_dataset

    pack = _select(path, split, unchecked)
    export_dataset(pack, out)
    say(f"{counted(len(pack), 'row')} (--split {split}). Keep the column `answers` from the agent.")
    _wrote(out)


@export.command()
@_path
@_folder
@_splits
@common.unchecked_option
def openenv(path: Path, out: Path, split: "Side", unchecked: bool) -> None:
    """Write an OpenEnv server that `openenv push` takes."""
    from fqg_gen.adapters.openenv_export import export_openenv

    if out.resolve().is_relative_to(path.resolve()):
        raise UsageError(
            f"The copies would be taken for challenges of {path}. Choose another --out."
        )
    pack = _select(path, split, unchecked)
    export_openenv(pack, out)
    say(f"{counted(len(pack), 'challenge')} (--split {split}). The folder holds their answers.")
    _wrote(out)


def _select(path: Path, split: "Side", unchecked: bool) -> "Pack":
    from fqg_gen.pack.loading import select

    return common.warn_of_rejected(select(path, split), unchecked)


def _wrote(path: Path) -> None:
    from fqg_gen.review.terminal import one_line

    click.echo(one_line(f"Wrote {path}"))
