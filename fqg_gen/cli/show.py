"""`fqg-gen show`"""

from pathlib import Path

import click

from fqg_gen.cli.common import FILE


@click.command()
@click.argument("file", type=FILE)
@click.option(
    "--format",
    type=click.Choice(["text", "markdown"]),
    default="text",
    show_default=True,
    help="markdown draws the optimal path as a Mermaid graph.",
)
def show(file: Path, format: str) -> None:
    """Print a challenge's prompt, tools, optimal path, rubric and verdict.

    Exits 1 if the challenge is rejected.
    """
    from fqg_gen.review.card import make_card
    from fqg_gen.review.card_markdown import card_markdown
    from fqg_gen.review.card_text import card_text

    card = make_card(str(file))
    click.echo(card_markdown(card).encode() if format == "markdown" else card_text(card))
    if not card.verdict.ok:
        raise click.exceptions.Exit(1)
