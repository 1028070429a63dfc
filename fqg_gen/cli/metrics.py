"""`fqg-gen metrics`"""

import json
from pathlib import Path

import click

from fqg_gen.cli import common


@click.command()
@click.argument("file", type=common.FILE)
@click.option("--tier", help="Only this tier.")
@click.option("--level", type=click.IntRange(1, 10**9), help="Only this level.")
@click.option("--agent", help="Only this agent.")
@click.option(
    "--episodes",
    type=click.IntRange(1, 10**9),
    metavar="N",
    help="List the latest N episodes in place of the summary.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def metrics(
    file: Path,
    tier: str | None,
    level: int | None,
    agent: str | None,
    episodes: int | None,
    as_json: bool,
) -> None:
    """Show success rate, mean reward and the paths taken, by tier and level.

    FILE is a metrics database, as `eval` and the Gymnasium environments write it.
    """
    from fqg_gen.review.metrics import episodes_table, overview, overview_table
    from fqg_gen.rollout.metrics import Metrics

    log = Metrics(file)
    if episodes:
        latest = log.episodes(tier=tier, level=level, agent=agent, limit=episodes)
        click.echo(json.dumps(latest, indent=2) if as_json else episodes_table(latest))
    else:
        found = overview(log, tier=tier, level=level, agent=agent)
        click.echo(json.dumps(found, indent=2) if as_json else overview_table(found))
