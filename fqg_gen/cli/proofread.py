"""`fqg-gen proofread`"""

from functools import partial
from pathlib import Path
from typing import Any

import click

from fqg_gen.cli import common
from fqg_gen.cli.common import say
from fqg_gen.english import counted
from fqg_gen.errors import UsageError


@click.command()
@click.argument("world", type=common.FILE)
@click.option(
    "--seed", type=click.IntRange(0), default=0, help="Another one asks the model afresh."
)
@common.prompts_option
@common.requests_option
@common.model_options
def proofread(world: Path, seed: int, **options: Any) -> None:
    """Check that the sentences of a WORLD that you have edited agree with its SQL.

    A model that sees only the sentences settles cases from both sides of each rule. Procedures that
    have not changed since they passed are left out. Those that pass are noted in the file.
    """
    from fqg_gen.author import proofreading
    from fqg_gen.blueprint.casework.model import World
    from fqg_gen.blueprint.casework.trial import examine
    from fqg_gen.blueprint.editing import set_fields
    from fqg_gen.blueprint.faults import Rejected
    from fqg_gen.blueprint.model import read_blueprint
    from fqg_gen.challenge.document import Document
    from fqg_gen.llm import SETUP_HELP, ReplyPending
    from fqg_gen.review.terminal import finding_lines
    from fqg_gen.review.verdicts import rejection

    def report(error: Rejected) -> None:
        click.echo("\n".join(finding_lines(str(world), rejection(error, document))))

    document = Document(world)
    blueprint = read_blueprint(document)
    if not isinstance(blueprint, World):
        raise UsageError(f"{world} is of the kind {blueprint.kind}. Only casework has rules.")
    stamps = [blueprint.stamp(procedure) for procedure in blueprint.procedures]
    passed = set(stamps) & set(blueprint.proofread)
    if len(passed) == len(stamps):
        say("Every procedure has been proofread as it stands.")
        return
    if (make := common.authoring(options)) is None:
        raise UsageError(f"Proofreading needs a model, and no endpoint is set.\n{SETUP_HELP}")
    authoring, failed = make(), False
    ask = partial(authoring.model.ask, seed=seed)
    try:
        examine(blueprint)
    except Rejected as error:
        report(error)
        raise click.exceptions.Exit(1) from None
    for at in (at for at, stamp in enumerate(stamps) if stamp not in passed):
        try:
            count = proofreading.proofread(blueprint, at, authoring.templates, ask)
        except ReplyPending:
            continue
        except Rejected as error:
            report(error)
            failed = True
            continue
        passed.add(stamps[at])
        blueprint.proofread = [stamp for stamp in stamps if stamp in passed]
        set_fields(world, blueprint, "proofread")
        click.echo(f"{blueprint.procedures[at].name}: agreed on {counted(count, 'case')}")
    say(str(authoring.model.usage))
    if authoring.model.pending:
        common.wait_for_replies(authoring.model, options["requests"])
    if failed:
        raise click.exceptions.Exit(1)
