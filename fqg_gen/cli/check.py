"""`fqg-gen check`"""

import json
from pathlib import Path

import click

from fqg_gen.cli.common import counted, say
from fqg_gen.errors import FQGError


@click.command()
@click.argument(
    "paths",
    metavar="PATH...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, path_type=Path),
)
@click.option("--json", "as_json", is_flag=True, help="Print a list of {file, ok, findings}.")
@click.option("--verbose", "-v", is_flag=True, help="Also print what each gate established.")
def check(paths: tuple[Path, ...], as_json: bool, verbose: bool) -> None:
    """Run the gates on challenge files, or on all of them in folders.

    A blueprint is checked, by compiling it, only if it is named itself.
    """
    from fqg_gen.review.checking import check_paths
    from fqg_gen.review.formats import as_record, as_text

    checked = []
    for path, verdict in check_paths(paths):
        checked.append((path, verdict))
        if not as_json:
            click.echo(as_text(path, verdict, verbose))
    if as_json:
        click.echo(json.dumps([as_record(*pair) for pair in checked], indent=2))
    if not checked:
        raise FQGError(f"Found no challenge to check in {', '.join(map(str, paths))}.")
    rejected = sum(not verdict.ok for _, verdict in checked)
    files = counted(len(checked), "file")
    say(f"Checked {files}: {len(checked) - rejected} ok, {rejected} rejected.")
    if rejected:
        raise click.exceptions.Exit(1)
