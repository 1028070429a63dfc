"""`fqg-gen new`"""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from fqg_gen.cli import common
from fqg_gen.cli.common import say
from fqg_gen.cli.eval import make_solver, solver_url_option
from fqg_gen.english import counted
from fqg_gen.errors import UsageError
from fqg_gen.kinds import KINDS

if TYPE_CHECKING:
    from fqg_gen.author.job import Job
    from fqg_gen.author.supply import Supply

_SHOWN_IN_FULL = 3


@click.command()
@click.argument("scenario", required=False)
@click.option("--domain", help="Any field, such as enterprise.  [default: any]")
@click.option(
    "--complexity",
    type=click.Choice(["easy", "medium", "hard"], case_sensitive=False),
    help="[default: medium]",
)
@click.option(
    "--kind",
    type=click.Choice(list(KINDS), case_sensitive=False),
    help="; ".join(f"{name}: {k.summary}" for name, k in KINDS.items()) + ".  [default: workflow]",
)
@click.option(
    "--noise-ratio",
    type=click.FloatRange(0, 0.8),
    default=0.3,
    show_default=True,
    help="The share of tools that do not help.",
)
@click.option("--min-tools", type=click.IntRange(1), help="The fewest tools to list.")
@click.option("--max-tools", type=click.IntRange(1), help="The most tools to list.")
@click.option(
    "--count", type=click.IntRange(1), default=1, show_default=True, help="Challenges to keep."
)
@click.option(
    "--per-family",
    type=click.IntRange(1),
    help="The most from one blueprint.  [default: 5, or 3 from the planner]",
)
@click.option(
    "--seed", type=click.IntRange(0), help="[default: the lowest with no output in the folder]"
)
@click.option(
    "--out", type=common.FOLDER, default="generated", show_default=True, help="The output folder."
)
@click.option("--offline", is_flag=True, help="Use the starter blueprints, and call no model.")
@click.option("--blueprint", type=common.FILE, help="Compile this blueprint, and call no model.")
@click.option("--database", type=common.FILE, help="Use this SQLite database or SQL dump.")
@click.option(
    "--dialect",
    type=click.Choice(["sqlite", "postgres", "mysql"], case_sensitive=False),
    help="The dialect of the dump.  [default: what its text shows]",
)
@click.option("--schema-only", is_flag=True, help="Read none of its rows, and invent some.")
@click.option("--guided", is_flag=True, help="Ask the model only for names. For small models.")
@common.author_options
@click.option("--solver", help="Keep only challenges that this model passes at --pass-rate.")
@click.option("--pass-rate", type=(float, float), metavar="LOW HIGH", help="[default: 0.2 0.8]")
@click.option(
    "--solver-trials", type=click.IntRange(1, 1000), help="Plays of each challenge.  [default: 5]"
)
@solver_url_option
@common.model_options
def new(**options: Any) -> None:
    """Make verified challenges from a SCENARIO in plain words.

    With no scenario the model invents one. With no endpoint either, the starter blueprints are
    compiled afresh. With --database and no scenario, the planner writes tasks with no model.
    """
    from fqg_gen.author.output import Output
    from fqg_gen.llm import ReplyPending
    from fqg_gen.review.terminal import one_line, summary

    job, supply = _plan(options)
    supply = _measured(supply, options)
    output = Output(options["out"], options["cache"], job, supply.name)
    families = set()
    try:
        with output.seed(options["seed"]) as seed:
            say(f"Seed {seed}.")
            pairs = supply.run(replace(job, seed=seed))
            for kept, path in output.fill(pairs, say, save_blueprints=not options["blueprint"]):
                families.add(kept.challenge.family)
                if job.count <= _SHOWN_IN_FULL:
                    click.echo(summary(*kept) + "\n")
                click.echo(one_line(f"Wrote {path}"))
        say(f"Kept {counted(job.count, 'challenge')} from {counted(len(families), 'blueprint')}.")
    except ReplyPending:
        if supply.model:
            common.wait_for_replies(supply.model, options["requests"])
    finally:
        if supply.model or not options["solver"]:
            say(str(supply.model.usage) if supply.model else "No model was called.")


def _plan(options: dict[str, Any]) -> "tuple[Job, Supply]":
    from fqg_gen.author.drafting import Author
    from fqg_gen.author.job import Job
    from fqg_gen.author.prompts import Prompts
    from fqg_gen.author.supply import Inputs
    from fqg_gen.blueprint.model import load_blueprint
    from fqg_gen.blueprint.noise import ToolMix
    from fqg_gen.llm import endpoint_is_set

    def chosen(*names: str) -> dict[str, Any]:
        return {name: options[name] for name in names}

    def author() -> Author:
        model = common.make_model(options, send=not inputs.batch)
        rejected = options["cache"] / "rejected"
        return Author(model, Prompts(options["prompts"]), rejected, say, options["repairs"])

    inputs = Inputs(
        load_blueprint(options["blueprint"]) if options["blueprint"] else None,
        **chosen("database", "dialect", "schema_only", "guided", "offline"),
        batch=options["requests"] is not None,
    )
    job = Job(
        **chosen("scenario", "count", "per_family"),
        **inputs.labels(**chosen("domain", "complexity", "kind")),
        mix=ToolMix(**chosen("noise_ratio", "min_tools", "max_tools")),
    )
    has_model = inputs.batch or endpoint_is_set(**chosen(*common.ENDPOINT_FLAGS))
    return job, inputs.supply(job, author if has_model else None, say)


def _measured(supply: "Supply", options: dict[str, Any]) -> "Supply":
    from fqg_gen.author.measuring import measured
    from fqg_gen.rollout.difficulty import PASS_RATE, TRIALS, Band

    if not options["solver"]:
        if any(options[name] for name in ("pass_rate", "solver_trials", "solver_base_url")):
            raise UsageError("--pass-rate, --solver-trials and --solver-base-url need --solver.")
        return supply
    low, high = options["pass_rate"] or PASS_RATE
    band = Band(low, high, options["solver_trials"] or TRIALS)
    return measured(supply, make_solver(options["solver"], options, supply.model), band)
