"""`fqg-gen audit`"""

import json
from pathlib import Path

import click

from fqg_gen.cli.common import say
from fqg_gen.errors import UsageError


@click.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--max",
    "limits",
    multiple=True,
    metavar="[CHECK=]SHARE",
    help="Exit 1 if a greater share, from 0 to 1, is at fault. With a CHECK, or a KIND.CHECK, it "
    "holds for that one alone. Repeatable.",
)
@click.option(
    "--trials",
    type=click.IntRange(0),
    default=20,
    show_default=True,
    help="Random plays of each challenge.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every challenge at fault.")
def audit(path: Path, limits: tuple[str, ...], trials: int, as_json: bool) -> None:
    """Find what a pack or a folder pays to policies that understand nothing.

    It also finds tools whose names give away that they are noise, and prompts that are in both
    train and eval. No model is called.

    \b
    In CI:
      fqg-gen audit my-pack --max 0.1 --max report=0 --max incident.sibling=1
    """
    from fqg_gen.review import audit
    from fqg_gen.review.terminal import one_line

    most = dict(map(_limit, limits))
    report = audit.audit(path, trials, jobs=None)
    click.echo(json.dumps(report, indent=2) if as_json else audit.as_text(report))
    failed = False
    for row in report["checks"]:
        name = f"{row['kind']}.{row['check']}"
        limit = most.get(name, most.get(row["check"], most.get("", 1)))
        if row["share"] > limit:
            failed = True
            say(one_line(f"{name}: {row['share']:.2%} is at fault, and the most is {limit:.2%}."))
    if failed:
        raise click.exceptions.Exit(1)


def _limit(text: str) -> tuple[str, float]:
    from fqg_gen.challenge.problems import suggest
    from fqg_gen.kinds import KINDS
    from fqg_gen.review.audit import CHECKS

    name, _, share = text.rpartition("=")
    known = [*CHECKS, *(f"{kind}.{check}" for kind in KINDS for check in CHECKS)]
    if name and name not in known:
        raise UsageError(f"There is no check {name!r}. {suggest(name, known)}")
    try:
        if 0 <= float(share) <= 1:
            return name, float(share)
    except ValueError:
        pass
    raise UsageError(f"--max takes a share from 0 to 1, such as 0.05, and not {share!r}.")
