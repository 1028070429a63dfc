"""`fqg-gen mend`"""

from pathlib import Path

import click

from fqg_gen.cli.common import FILE, say
from fqg_gen.errors import UsageError


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=FILE)
@click.option(
    "--before",
    type=FILE,
    help="The workflow or incident before the edit.  [default: from git, or its blueprint]",
)
def mend(files: tuple[Path, ...], before: Path | None) -> None:
    """Work out again what follows from a hand edit of a challenge's data.

    The paths are played on the edited data, and their values, the rubric and the scores follow. A
    file is written in place, and only if it then passes every gate. Words are never changed: where
    the prompt states an old value, you are told what to change.
    """
    from fqg_gen.pack.manifest import MANIFEST
    from fqg_gen.review.mending import run
    from fqg_gen.review.terminal import finding_lines, one_line, wrapped

    if before and len(files) > 1:
        raise UsageError("--before is the earlier version of one file. Give only that file.")
    failed = False
    for file in files:
        result = run.mend(file, before)
        ok = result.verdict.ok
        state = "left as it is" if not ok else "mended" if result.changes else "nothing to mend"
        lines = [one_line(f"{file}: {state}")]
        for title, notes in (
            (f"Edited, compared with {result.origin}", result.edits),
            ("Changed to match" if ok else "Would change to match", result.changes),
        ):
            lines += [one_line(f"  {title}:")] * bool(notes)
            lines += (wrapped(one_line(note), " " * 4, " " * 6) for note in notes)
        click.echo("\n".join([*lines, *finding_lines(str(file), result.verdict)]))
        failed |= not ok
        if ok and result.edits and not result.prompt_fits:
            say("Read the prompt once more: no gate can tell whether its story fits the new data.")
        if (
            ok
            and (result.edits or result.changes)
            and (file.resolve().parent.parent / MANIFEST).exists()
        ):
            say(f"Next: fqg-gen pack keep {file}")
    if failed:
        raise click.exceptions.Exit(1)
