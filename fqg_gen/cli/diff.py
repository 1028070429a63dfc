"""`fqg-gen diff`"""

import click


@click.command()
@click.argument("names", metavar="OLD NEW | --base BRANCH [PATH]...", nargs=-1)
@click.option(
    "--base",
    metavar="BRANCH",
    help="Compare the working tree with the commit at which it left this branch.",
)
@click.option(
    "--format",
    type=click.Choice(["text", "markdown"]),
    default="text",
    show_default=True,
    help="markdown fits one comment on GitHub.",
)
def diff(names: tuple[str, ...], base: str | None, format: str) -> None:
    """Say which challenges were added, removed and changed, and what the changes mean.

    OLD and NEW are files, folders or git revisions, such as HEAD~1 or main:generated/basic. New
    versions are put through the gates, but only `check` fails on a rejected one.
    """
    from fqg_gen.review.diff import compare
    from fqg_gen.review.diff_markdown import diff_markdown
    from fqg_gen.review.diff_text import diff_text
    from fqg_gen.review.terminal import encodable
    from fqg_gen.review.versions import sides

    found = compare(*sides(names, base))
    click.echo(
        diff_markdown(found).encode() if format == "markdown" else encodable(diff_text(found))
    )
