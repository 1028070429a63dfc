"""`fqg-gen check`"""

from itertools import tee
from pathlib import Path

import click

from fqg_gen.cli.common import say
from fqg_gen.english import counted
from fqg_gen.errors import FQGError


@click.command()
@click.argument(
    "paths",
    metavar="PATH...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, path_type=Path),
)
@click.option(
    "--format",
    type=click.Choice(["text", "json", "github", "junit"]),
    help="github annotates the lines of a pull request; junit is a test report.  [default: text]",
)
@click.option(
    "--json", "as_json", is_flag=True, help="Print a list of {file, ok, findings, warnings}."
)
@click.option("--verbose", "-v", is_flag=True, help="Also print what each gate established.")
def check(paths: tuple[Path, ...], format: str | None, as_json: bool, verbose: bool) -> None:
    """Run the gates on challenge files, or on all of them in folders.

    Blueprints and pack files in a folder are listed only if they are malformed. A blueprint that
    is named itself also has its cases compiled.
    """
    from fqg_gen.review.formats import formatted
    from fqg_gen.review.verdicts import check_paths

    if as_json and format not in (None, "json"):
        raise click.UsageError(f"Give --json or --format {format}, not both.")
    results, kept = tee(check_paths(paths))
    for piece in formatted(results, "json" if as_json else format or "text", verbose):
        click.echo(piece)
    verdicts = [result.verdict for result in kept]
    passed = [verdict.ok for verdict in verdicts]
    if not passed:
        raise FQGError(f"Found no challenge to check in {', '.join(map(str, paths))}.")
    say(
        f"Checked {counted(len(passed), 'file')}: {sum(passed)} ok, {passed.count(False)} rejected."
    )
    if warned := sum(bool(verdict.warnings) for verdict in verdicts):
        old = any(r.warnings and r.format == 1 for v in verdicts for r in v.gates.values())
        advice = " To leave format 1 behind, see `fqg-gen upgrade --help`." * old
        say(f"Warnings, which reject nothing, in {counted(warned, 'file')}.{advice}")
    if not all(passed):
        raise click.exceptions.Exit(1)
