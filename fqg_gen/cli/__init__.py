"""The `fqg-gen` command. Each command imports what it needs when it runs, to keep help fast."""

import io
import pkgutil
import sys
from importlib import import_module
from typing import Any

import click

from fqg_gen.cli.common import say
from fqg_gen.errors import FQGError, UsageError
from fqg_gen.memory import collect_less


class _Commands(click.Group):
    """Every module of this package, apart from the helpers, holds the command of its name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(__path__))
        return [name for name in names if name not in ("common", "sections")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        members = vars(import_module(f"{__name__}.{cmd_name}")).values()
        return next(m for m in members if isinstance(m, click.Command) and m.name == cmd_name)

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
    from fqg_gen.env.guard import check_sqlite

    if isinstance(sys.stdout, io.TextIOWrapper):  # A console may not have all of Unicode.
        sys.stdout.reconfigure(errors="backslashreplace")
    collect_less()
    check_sqlite()
