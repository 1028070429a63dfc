"""`fqg-gen replies`"""

from pathlib import Path

import click

from fqg_gen.cli import common


@click.group()
def replies() -> None:
    """Work with the reply cache."""


@replies.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=common.FILE)
@common.cache_option
def import_(files: tuple[Path, ...], cache: Path) -> None:
    """Load Batch output, as answers to the requests that --requests wrote."""
    from fqg_gen.llm import ReplyCache, import_replies

    stored = known = failed = 0
    for file in files:
        summary = import_replies(file, ReplyCache(cache))
        stored, known = stored + summary.stored, known + summary.known
        failed += len(summary.failed)
        for reason in summary.failed:
            common.say(f"{file}: {reason}")
    click.echo(
        f"Replies: {stored} stored, {known} already there, {failed} failed and still pending."
    )
    if not stored and not known:
        raise click.exceptions.Exit(1)
