"""`fqg-gen new`"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fqg_gen.cli import common
from fqg_gen.cli.common import counted, say
from fqg_gen.errors import UsageError

if TYPE_CHECKING:
    from fqg_gen.author.drafting import Author
    from fqg_gen.author.job import Job
    from fqg_gen.author.output import Output
    from fqg_gen.blueprint.model import Blueprint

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
    type=click.Choice(["workflow", "incident"], case_sensitive=False),
    help="Reach a goal with tools, or mend a wrong report.  [default: workflow]",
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
    "--per-family", type=click.IntRange(1), help="The most from one blueprint.  [default: 5]"
)
@click.option(
    "--seed", type=click.IntRange(0), help="[default: the lowest with no output in the folder]"
)
@click.option(
    "--out", type=common.FOLDER, default="generated", show_default=True, help="The output folder."
)
@click.option("--offline", is_flag=True, help="Use the starter blueprints, and call no model.")
@click.option("--blueprint", type=common.FILE, help="Compile this blueprint, and call no model.")
@click.option(
    "--prompts",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of templates that override the built-in ones.",
)
@click.option(
    "--repairs",
    type=click.IntRange(0),
    default=2,
    show_default=True,
    help="How often a rejected draft is sent back.",
)
@click.option(
    "--requests",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Send nothing: write unanswered requests to this Batch file, and exit 3.",
)
@common.model_options
def new(**options: Any) -> None:
    """Make verified challenges from a SCENARIO in plain words.

    With no scenario the model invents one. With no endpoint either, the starter blueprints are
    compiled afresh.
    """
    from fqg_gen.author.drafting import Author
    from fqg_gen.author.drawing import FellShort
    from fqg_gen.author.output import Output
    from fqg_gen.llm import ReplyPending

    job, source = _plan(options)
    author = source if isinstance(source, Author) else None
    origin = author.model.endpoint.model if author else str(options["blueprint"])
    output = Output(options["out"], options["cache"], job, origin)
    claimed = options["seed"] is None
    job = replace(job, seed=output.claim_seed() if claimed else options["seed"])
    say(f"Seed {job.seed}.")
    try:
        _write(job, source, output, save_blueprints=not options["blueprint"])
    except ReplyPending:
        if author:
            common.wait_for_replies(author.model, options["requests"])
    except FellShort:
        if claimed:
            output.finish()
        raise
    finally:
        say(str(author.model.usage) if author else "No model was called.")
    if claimed:
        output.finish()


def _plan(options: dict[str, Any]) -> "tuple[Job, Author | list[Blueprint]]":
    from fqg_gen.author.drafting import Author
    from fqg_gen.author.drawing import fitting, starters
    from fqg_gen.author.generator import check_source
    from fqg_gen.author.job import Job
    from fqg_gen.author.prompts import Prompts
    from fqg_gen.blueprint.model import load_blueprint
    from fqg_gen.blueprint.noise import ToolMix
    from fqg_gen.llm import endpoint_is_set

    blueprint = load_blueprint(options["blueprint"]) if options["blueprint"] else None
    labels = {
        key: options[key] for key in ("domain", "complexity", "kind") if options[key] is not None
    }
    if blueprint:
        if options["scenario"] is not None:
            raise UsageError("Give a scenario or --blueprint, not both.")
        for key in ("domain", "complexity", "kind"):
            if labels.setdefault(key, getattr(blueprint, key)) != getattr(blueprint, key):
                raise UsageError(
                    f"The blueprint's {key} is {getattr(blueprint, key)}. Drop --{key}."
                )
    mix = ToolMix(options["noise_ratio"], options["min_tools"], options["max_tools"])
    job = Job(
        options["scenario"],
        **labels,
        mix=mix,
        count=options["count"],
        per_family=options["per_family"],
    )
    no_model = options["offline"] or blueprint is not None
    if no_model and options["requests"]:
        raise UsageError(
            "--requests asks a model, so it goes with neither --offline nor --blueprint."
        )
    chosen = endpoint_is_set(**{key: options[key] for key in common.ENDPOINT_FLAGS})
    has_model = not no_model and (chosen or options["requests"] is not None)
    check_source(job, has_model=has_model, offline=options["offline"])
    if not has_model:
        return job, fitting([blueprint], job) if blueprint else starters(job)
    model = common.make_model(options, send=options["requests"] is None)
    rejected = options["cache"] / "rejected"
    return job, Author(model, Prompts(options["prompts"]), rejected, say, options["repairs"])


def _write(
    job: "Job", source: "Author | list[Blueprint]", output: "Output", save_blueprints: bool
) -> None:
    from fqg_gen.author.generator import run
    from fqg_gen.review.terminal import one_line, summary

    families, reused = set(), 0
    for blueprint, (challenge, verdict) in run(job, source, say):
        if save_blueprints and blueprint.family not in families:
            say(f"Blueprint: {output.add_blueprint(blueprint)}")
        families.add(blueprint.family)
        reused += output.repeats_a_case(blueprint, challenge)
        path = output.add(challenge)
        if job.count <= _SHOWN_IN_FULL:
            click.echo(summary(challenge, verdict) + "\n")
        click.echo(one_line(f"Wrote {path}"))
    if reused:
        say(f"Fresh cases ran out: {reused} of these reuse a case, with new keys and noise.")
    say(f"Kept {counted(job.count, 'challenge')} from {counted(len(families), 'blueprint')}.")
