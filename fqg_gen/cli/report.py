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
    """Write one HTML page on challenges, or on an evaluation. It works offline.

    PATH is a pack, a folder or a file of challenges, or the folder that `eval` wrote. Rejected
    challenges are shown with their findings, and do not fail the command.
    """
    from fqg_gen.files import check_replaceable
    from fqg_gen.review.report import write_report
    from fqg_gen.review.report_plays import write_plays
    from fqg_gen.review.webpage import is_report
    from fqg_gen.rollout.results import is_evaluation, read_results

    if out.suffix.lower() in (".yaml", ".yml", ".json", ".jsonl"):
        raise UsageError(f"--out names the HTML page, so it cannot be {out}.")
    check_replaceable(out, "--out", is_report)
    if is_evaluation(path):
        counts, noun, bad = write_plays(read_results(path), out), "play", "failed"
    else:
        counts, noun, bad = write_report(path, out), "challenge", "rejected"
    say(f"Reported on {counted(counts.total(), noun)}, {counts[bad]:,} {bad}.")
    click.echo(out)
