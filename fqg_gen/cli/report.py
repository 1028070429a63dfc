"""`fqg-gen report`"""

from pathlib import Path

import click

from fqg_gen.cli.common import say
from fqg_gen.english import counted
from fqg_gen.errors import UsageError


@click.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="report.html",
    show_default=True,
    help="The HTML file to write.",
)
def report(path: Path, out: Path) -> None:
    """Write one HTML page on the challenges in a pack, a folder or a file. It works offline.

    Rejected challenges are shown with their findings, and do not fail the command.
    """
    from fqg_gen.review.report import write_report

    if out.suffix.lower() in (".yaml", ".yml", ".json", ".jsonl"):
        raise UsageError(f"--out names the HTML page, so it cannot be {out}.")
    verdicts = write_report(path, out)
    say(f"Reported on {counted(verdicts.total(), 'challenge')}, {verdicts['rejected']:,} rejected.")
    click.echo(out)
