"""`fqg-gen diff`"""

from pathlib import Path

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

    Given the folders of two evaluations, it says what was gained and lost, and whether that is
    more than chance.
    """

    as_markdown = format == "markdown"
    text = _of_evaluations(names, as_markdown) if base is None else None
    text = text or _of_challenges(names, base, as_markdown)
    click.echo(text.encode() if as_markdown else text)


def _of_evaluations(names: tuple[str, ...], as_markdown: bool) -> str | None:
    from fqg_gen.review.eval_diff import compare_evaluations
    from fqg_gen.rollout.results import is_evaluation, read_results

    paths = list(map(Path, names))
    if len(paths) != 2 or not any(map(is_evaluation, paths)):
        return None
    found = compare_evaluations(*map(read_results, paths))
    return found.as_markdown() if as_markdown else found.as_text()


def _of_challenges(names: tuple[str, ...], base: str | None, as_markdown: bool) -> str:
    from fqg_gen.review.diff import compare
    from fqg_gen.review.diff_markdown import diff_markdown
    from fqg_gen.review.diff_text import diff_text
    from fqg_gen.review.versions import sides

    return (diff_markdown if as_markdown else diff_text)(compare(*sides(names, base)))
