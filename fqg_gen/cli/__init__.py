"""The `fqg-gen` command. Each command imports what it needs when it runs, to keep help fast."""

import pkgutil
from importlib import import_module
from typing import Any

import click

from fqg_gen.cli.common import say
from fqg_gen.errors import FQGError, UsageError
from fqg_gen.memory import collect_less


class _Commands(click.Group):
    """Every module of this package, apart from `common`, holds the command of its name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(__path__) if module.name != "common"]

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

    collect_less()
    check_sqlite()
