"""`fqg-gen new`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fqg_gen.cli import common
from fqg_gen.cli.common import say
from fqg_gen.cli.eval import make_solver, solver_url_option
from fqg_gen.cli.sections import Sectioned
from fqg_gen.english import counted
from fqg_gen.errors import UsageError
from fqg_gen.kinds import KINDS

if TYPE_CHECKING:
    from fqg_gen.author.job import Job
    from fqg_gen.llm import Model
    from fqg_gen.pipeline.supplies import Supply

_SHOWN_IN_FULL = 3


@click.command(cls=Sectioned)
@click.argument("scenario", required=False)
@click.option("--domain", help="Any field, such as enterprise.  [default: any]")
@click.option(
    "--complexity",
    type=click.Choice(["easy", "medium", "hard"], case_sensitive=False),
    help="How many calls a task takes, or how many rules a policy has.  [default: medium]",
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
    "--queue",
    type=click.IntRange(1),
    default=1,
    show_default=True,
    help="For casework: the cases in each challenge.",
)
@click.option(
    "--handbook",
    type=click.Choice(["system", "search"], case_sensitive=False),
    default="system",
    show_default=True,
    help="For casework: the rules stand in the system message, or must be searched for.",
)
@click.option(
    "--count", type=click.IntRange(1), default=1, show_default=True, help="Challenges to keep."
)
@click.option(
    "--per-family",
    type=click.IntRange(1),
    help="The most from one blueprint.  [default: 5, 3 from the planner, all from a world]",
)
@click.option(
    "--seed",
    type=click.IntRange(0),
    help="Another seed gives other challenges.  [default: the lowest unused in the folder]",
)
@click.option(
    "--out", type=common.FOLDER, default="generated", show_default=True, help="The output folder."
)
@click.option("--offline", is_flag=True, help="Use the starter blueprints, and call no model.")
@click.option("--blueprint", type=common.FILE, help="Compile this blueprint, and call no model.")
@click.option(
    "--focus",
    type=click.Path(exists=True, path_type=Path),
    metavar="EVAL_FOLDER",
    help="Make more of what failed in this evaluation, and call no model.",
)
@click.option(
    "--tools", type=common.FILE, help="For casework: your agent's tool definitions, JSON or YAML."
)
@click.option("--policy", type=common.FILE, help="For casework: your agent's system message.")
@click.option("--database", type=common.FILE, help="Use this SQLite database or SQL dump.")
@click.option(
    "--dialect",
    type=click.Choice(["sqlite", "postgres", "mysql"], case_sensitive=False),
    help="The dialect of the dump.  [default: what its text shows]",
)
@click.option("--schema-only", is_flag=True, help="Read none of its rows, and invent some.")
@click.option("--mask", is_flag=True, help="Replace the personal data in its rows with stand-ins.")
@click.option("--guided", is_flag=True, help="Ask the model only for names. For small models.")
@click.option(
    "--jobs",
    type=click.IntRange(1),
    help="Processes that compile.  [default: 1, or all cores from a count of 40]",
)
@common.author_options
@click.option(
    "--solver",
    help="Keep only challenges that this model passes at --pass-rate. Casework is fitted to it.",
)
@click.option(
    "--pass-rate",
    type=(float, float),
    metavar="LOW HIGH",
    help="The share of plays that it may solve.  [default: 0.2 0.8]",
)
@click.option(
    "--solver-trials", type=click.IntRange(1, 1000), help="Plays of each challenge.  [default: 5]"
)
@solver_url_option
@common.model_options
def new(**options: Any) -> None:
    """Make verified challenges, from a SCENARIO in plain words or from your own files.

    \b
    With no key, from the starter blueprints:
      fqg-gen new --domain enterprise --complexity medium
    For your own agent:
      fqg-gen new --tools tools.json --policy policy.md --count 200
    More of what it got wrong in an evaluation:
      fqg-gen new --focus evals/first --count 100 --out more
    From a scenario:
      fqg-gen new "refund a damaged order" --count 10
      fqg-gen new "a gym cancels memberships" --kind casework --count 500
    From your own tables, with no model:
      fqg-gen new --database shop.db --mask --count 30

    If an endpoint is set and you give nothing to start from, the model invents a scenario.
    """
    from fqg_gen.gates.run import verify
    from fqg_gen.llm import ReplyPending
    from fqg_gen.pipeline.output import Output
    from fqg_gen.pipeline.progress import Progress
    from fqg_gen.pipeline.runner import Pipeline
    from fqg_gen.pipeline.supplies import Delivery
    from fqg_gen.review.terminal import one_line, summary
    from fqg_gen.workers import jobs_for, open_executor

    def show(delivery: Delivery, path: Path) -> None:
        progress.clear()
        if job.count <= _SHOWN_IN_FULL:
            challenge = delivery.challenge.load()
            click.echo(summary(challenge, verify(challenge)) + "\n")
        click.echo(one_line(f"Wrote {path}"))

    job, supply = _plan(options)
    model = supply.authoring.model if supply.authoring else None
    difficulty, solver = _measuring(options, model)
    progress = Progress(say, sys.stderr)
    output = Output(options["out"], progress.say)
    try:
        jobs = options["jobs"] or jobs_for(job.count * job.dials.queue)
        with open_executor(jobs, None) as executor:
            pipeline = Pipeline(progress, executor, lambda name: solver)
            output.fill(job, supply, pipeline, options["cache"], options["seed"], difficulty, show)
        if (n := output.reused) and not supply.focus:
            say(f"Fresh cases ran out: {n} of these reuse a case, with another draw of its data.")
        families = counted(len(output.families), "blueprint")
        say(f"Kept {counted(job.count, 'challenge')} from {families}.")
    except ReplyPending:
        if model:
            common.wait_for_replies(model, options["requests"])
    finally:
        progress.clear()
        if model or not options["solver"]:
            say(str(model.usage) if model else "No model was called.")


def _plan(options: dict[str, Any]) -> "tuple[Job, Supply]":
    from fqg_gen.author.inputs import Inputs
    from fqg_gen.author.job import Job
    from fqg_gen.blueprint.dials import Dials
    from fqg_gen.blueprint.noise import ToolMix
    from fqg_gen.pipeline.supplies import Supply

    def chosen(*names: str) -> dict[str, Any]:
        return {name: options[name] for name in names}

    inputs = Inputs(
        **chosen("blueprint", "database", "dialect", "schema_only", "guided", "offline"),
        **chosen("tools", "policy", "focus", "mask"),
        batch=options["requests"] is not None,
    )
    job = Job(
        **chosen("scenario", "count", "per_family"),
        **inputs.labels(**chosen("domain", "complexity", "kind")),
        mix=ToolMix(**chosen("noise_ratio", "min_tools", "max_tools")),
        dials=Dials(**chosen("queue", "handbook")),
    )
    return job, Supply.choose(job, inputs, common.authoring(options))


def _measuring(options: dict[str, Any], author: "Model | None") -> tuple[Any, Any]:
    """The difficulty that is wanted and its solver, if there is one."""
    from fqg_gen.blueprint.dials import DIALS
    from fqg_gen.pipeline.pass_rate import Difficulty
    from fqg_gen.rollout.difficulty import PASS_RATE, TRIALS, Band

    if not (name := options["solver"]):
        if any(options[name] for name in ("pass_rate", "solver_trials", "solver_base_url")):
            raise UsageError("--pass-rate, --solver-trials and --solver-base-url need --solver.")
        return None, None
    low, high = options["pass_rate"] or PASS_RATE
    band = Band(low, high, options["solver_trials"] or TRIALS)
    if (solver := make_solver(name, options, author)) is None:
        raise UsageError(
            f"The solver {name} is a model, and --offline calls none. Drop --offline, or choose "
            "optimal, random or noop."
        )
    source = click.get_current_context().get_parameter_source
    free = tuple(dial for dial in DIALS if source(dial) is click.core.ParameterSource.DEFAULT)
    return Difficulty(name, band, tells=True, free_dials=free), solver
