"""The `fqg-gen` command. Each command imports what it needs when it runs, to keep help fast."""

from typing import Any

import click

from fqg_gen.cli.check import check
from fqg_gen.cli.common import say
from fqg_gen.cli.new import new
from fqg_gen.cli.replies import replies
from fqg_gen.errors import FQGError, UsageError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click ends quietly on this one.
        except (FQGError, OSError) as error:
            say(f"Error: {error}")
            ctx.exit(2 if isinstance(error, UsageError) else 1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="fqg-gen")
def main() -> None:
    """Make verified challenges for tool-using agents.

    Exit status: 0 success, 1 a challenge was rejected or the job fell short, 2 wrong usage or
    settings, 3 waiting for batch replies.
    """


for command in (new, check, replies):
    main.add_command(command)
