"""`fqg-gen play`"""

import io
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from fqg_gen.cli import common


@click.command()
@click.argument("file", type=common.FILE)
@common.customer_options
@common.model_options
def play(file: Path, **options: Any) -> None:
    """Play a challenge at the terminal, seeing only what an agent sees.

    Calls are read a line at a time, so they can also be piped in. Exits 0 if it was solved.
    With --customer, a line that is no call is a message to the requester.
    """
    from fqg_gen.challenge.reader import load
    from fqg_gen.review.terminal import harmless
    from fqg_gen.rollout import person
    from fqg_gen.rollout.chat import Chat
    from fqg_gen.rollout.dialogue import Dialogue

    def show(text: str) -> None:
        click.echo(harmless(text))

    def read(prompt: str) -> str | None:
        try:
            line = input(prompt)
        except EOFError:
            show("")
            return None
        if not sys.stdin.isatty():
            show(line)
        return line

    if isinstance(sys.stdin, io.TextIOWrapper):  # What is piped in may be in any encoding.
        sys.stdin.reconfigure(errors="replace")
    with suppress(ImportError):
        import_module("readline")  # Gives `input` its history and line editing.
    customer = common.make_customer(options, None)
    chat = Dialogue(load(file), customer) if customer else Chat(load(file))
    if not person.play(chat, read, show):
        common.say("Left before the end, so there is no grade.")
        raise click.exceptions.Exit(1)
    grade = chat.episode.grade()
    show("\n" + person.verdict(chat.episode, grade))
    if doubt := chat.doubt():
        show(f"An evaluation would not count this play. {doubt}")
    raise click.exceptions.Exit(0 if grade.solved else 1)
