"""`fqg-gen serve`"""

from pathlib import Path

import click

from fqg_gen.cli import common


@click.command()
@click.argument("file", type=common.FILE)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Add the play's transcript and grade to this JSONL file.",
)
def serve(file: Path, out: Path | None) -> None:
    """Serve one play of a challenge to an MCP client, over stdio.

    The task is in the server's instructions and in its prompt `task`. The grade goes to standard
    error. Needs the extra `mcp`.
    """
    from fqg_gen.adapters import mcp
    from fqg_gen.challenge.reader import load

    mcp.serve(load(file), out, common.say)
