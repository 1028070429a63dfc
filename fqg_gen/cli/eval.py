"""`fqg-gen eval`"""

import json
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fqg_gen.cli import common
from fqg_gen.cli.common import say
from fqg_gen.cli.sections import Sectioned
from fqg_gen.errors import UsageError

if TYPE_CHECKING:
    from fqg_gen.llm import Model
    from fqg_gen.rollout.difficulty import Solver

solver_url_option = click.option(
    "--solver-base-url",
    help="The solver's endpoint, if it is another. Key: FQG_GEN_SOLVER_API_KEY.",
)


@click.command("eval", cls=Sectioned)
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--split", type=click.Choice(["train", "eval", "all"]), default="all", show_default=True
)
@click.option("--level", type=click.IntRange(1), help="Play this level only.")
@click.option("--count", type=click.IntRange(1), help="Play a sample of so many challenges.")
@click.option(
    "--trials",
    type=click.IntRange(1),
    default=1,
    show_default=True,
    help="Plays of each challenge: the k of pass^k.",
)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
@click.option(
    "--concurrency", type=click.IntRange(1), default=8, show_default=True, help="Plays at once."
)
@click.option(
    "--out",
    type=common.FOLDER,
    help="The folder for the report and transcripts.  [default: one under the cache]",
)
@click.option(
    "--metrics",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also add each graded play to this metrics database.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option(
    "--requests",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Send nothing: write the next turn of each play to this Batch file, and exit 3.",
)
@common.customer_options
@common.unchecked_option
@common.model_options
def evaluate(**options: Any) -> None:
    """Let a model play a pack, a folder or one challenge through tool calls.

    --model optimal, random or noop needs no endpoint. Run the same command again to resume.
    Exits 1 if a play could not be finished.
    """
    from fqg_gen.pack.loading import load_pack, select, tasks_in
    from fqg_gen.pack.weaknesses import write_focus
    from fqg_gen.review.terminal import harmless, one_line
    from fqg_gen.rollout.agents import choose_agent
    from fqg_gen.rollout.evaluation import Evaluation
    from fqg_gen.rollout.metrics import Metrics
    from fqg_gen.rollout.report import as_text, ungraded_lines
    from fqg_gen.rollout.results import Results

    whole = load_pack(options["path"])
    pack = select(whole, options["split"], options["level"])
    if options["count"]:
        pack = pack.sample(options["count"], options["seed"])
    common.warn_of_rejected(pack, options["unchecked"])
    agent = choose_agent(
        options["model"],
        partial(common.make_model, options, send=not options["requests"]),
        elsewhere=bool(options["provider"] or options["base_url"]),
    )
    evaluation = Evaluation(agent, options["trials"], options["seed"], options["concurrency"])
    customer = evaluation.customer = common.make_customer(options, agent.model)
    if customer and not any(entry.kind == "casework" for entry in pack.entries):
        raise UsageError("--customer plays the requester of casework, and there is none here.")
    results = Results(evaluation, tasks_in(pack), options["out"], options["cache"])
    if options["metrics"]:
        record = partial(Metrics(options["metrics"]).record, tier=pack.tier, agent=agent.name)
        evaluation.record = lambda episode, level: record(episode, level=level)
    try:
        report = results.gather(lambda line: say(one_line(line)))
    finally:
        if agent.model:
            say(str(agent.model.usage))
        if customer:
            say(f"Customer: {customer.usage}")
    focus = write_focus(results, whole)
    if waiting := [model for model in (agent.model, customer) if model and model.pending]:
        common.wait_for_replies(waiting[0], options["requests"], *waiting[1:])
    text = as_text(report)
    click.echo(json.dumps(report, indent=2) if options["as_json"] else harmless(text))
    for flag in report["flagged"]:
        say(one_line(f"Flagged {flag['challenge']}: {flag['message']}"))
    say(f"Wrote {results.report_file} and {results.transcripts_file.name}.")
    if report["failures"]["cause"]:
        say(f"To see each failure: fqg-gen report {results.folder}")
    if usable := [family for family in focus.families if not family.held_out]:
        flag = "" if any(family.blueprint for family in usable) else " --blueprint FILE"
        say(f"To make more of what failed: fqg-gen new --focus {results.folder}{flag} --count 100")
    if ungraded := ungraded_lines(results.trials):
        say("\n".join([*ungraded, "Run the command again to play these."]))
        raise click.exceptions.Exit(1)


def make_solver(name: str, options: dict[str, Any], author: "Model | None") -> "Solver | None":
    """The solver of `new` and `pack build`, which plays as in `eval`. No model is one offline."""
    from fqg_gen.review.terminal import one_line
    from fqg_gen.rollout.agents import BUILT_IN, choose_agent
    from fqg_gen.rollout.difficulty import Solver

    def connect() -> "Model":
        if options["requests"]:
            raise UsageError("The solver plays at its endpoint, so run this without --requests.")
        return common.second_model("solver", options | {"solver": name}, author)

    elsewhere = bool(options["solver_base_url"])
    if options["offline"] and (elsewhere or name not in BUILT_IN):
        return None
    agent = choose_agent(name, connect, elsewhere=elsewhere)
    if model := agent.model:
        click.get_current_context().call_on_close(lambda: say(f"Solver: {model.usage}"))
    return Solver(agent, options["cache"], lambda line: say(one_line(line)), options["concurrency"])
