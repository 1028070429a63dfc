"""`fqg-gen serve`"""

from pathlib import Path

import click

from fqg_gen.cli import common
from fqg_gen.english import counted
from fqg_gen.errors import UsageError


@click.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="For MCP: add the play's transcript and grade to this JSONL file.",
)
@click.option(
    "--openenv", is_flag=True, help="Serve a pack, a folder or a file to OpenEnv clients."
)
@click.option("--host", default="127.0.0.1", show_default=True, help="For OpenEnv: the address.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="For OpenEnv: the port, or 0 for any free one.",
)
@common.unchecked_option
@click.pass_context
def serve(
    context: click.Context,
    path: Path,
    out: Path | None,
    openenv: bool,
    host: str,
    port: int,
    unchecked: bool,
) -> None:
    """Serve one play to an MCP client, or a pack to OpenEnv.

    MCP takes one challenge file, and runs over stdio. The task is in the server's instructions and
    in its prompt `task`. The grade goes to standard error. Needs the extra `mcp`, or `openenv`.
    """
    for name in ("out",) if openenv else ("host", "port", "unchecked"):
        if context.get_parameter_source(name) is not click.core.ParameterSource.DEFAULT:
            raise UsageError(f"--{name} {'does not go with' if openenv else 'needs'} --openenv.")
    if openenv:
        from fqg_gen.adapters.openenv import serve_pack
        from fqg_gen.pack.loading import select

        pack = common.warn_of_rejected(select(path), unchecked)
        common.say(f"Serving {counted(len(pack), 'challenge')}.")
        serve_pack(pack, host, port)
    elif path.is_dir():
        raise UsageError(f"{path} is a folder. Give one challenge file for MCP, or add --openenv.")
    else:
        from fqg_gen.adapters import mcp
        from fqg_gen.challenge.reader import load

        mcp.serve(load(path), out, common.say)
