"""`fqg-gen doctor`"""

import textwrap
from typing import Any

import click

from fqg_gen.cli import common

_TIMEOUT = 120.0


@click.command()
@common.endpoint_options
def doctor(**options: Any) -> None:
    """Try an endpoint for a few hundred tokens, and say what to change.

    It checks the key, the model, JSON output, a tool call over two turns and the context length.
    Nothing is cached or retried, and --timeout is 120 seconds. Exits 1 if a check fails.
    """
    from fqg_gen.llm import resolve_endpoint
    from fqg_gen.llm.doctor import examine
    from fqg_gen.review.terminal import harmless

    options["timeout"] = options["timeout"] or _TIMEOUT
    endpoint = resolve_endpoint(**options)
    common.say(f"Trying {endpoint.model} at {endpoint.base_url}.")
    failed = False
    for name, result, detail in examine(endpoint, common.say):
        line = harmless(f"{name:<9}{result:<9}{detail}")
        click.echo(textwrap.fill(line, 100, subsequent_indent=" " * 18, break_on_hyphens=False))
        failed |= result == "failed"
    if failed:
        raise click.exceptions.Exit(1)
