"""`fqg-gen upgrade`"""

from functools import partial
from pathlib import Path

import click

from fqg_gen.cli.common import say
from fqg_gen.english import counted
from fqg_gen.errors import FQGError


@click.command()
@click.argument(
    "paths",
    nargs=-1,
    required=True,
    metavar="PATH...",
    type=click.Path(exists=True, path_type=Path),
)
@click.option("--keep-data", is_flag=True, help="Add no `vary`, as for rows from your database.")
def upgrade(paths: tuple[Path, ...], keep_data: bool) -> None:
    """Move blueprints, or all of them in folders, to format 2, whose rewards are harder to game.

    Each file is edited in place, and only if every case that passes still does. A workflow gains a
    `vary`, which says what each seed draws afresh. Challenges are not edited: make them again with
    `fqg-gen pack build` or `fqg-gen new --blueprint FILE`.
    """
    from fqg_gen.review.files import each_file

    results = []
    for done, lines in each_file(partial(_upgrade, redraw=not keep_data), paths):
        results.append(done)
        click.echo("\n".join(lines))
    if not results:
        raise FQGError(f"Found no blueprint in {', '.join(map(str, paths))}.")
    upgraded, failed = results.count(True), results.count(False)
    say(
        f"Upgraded {upgraded} of {counted(len(results), 'blueprint')}."
        + f" Mend the findings in {failed}, and run this again." * bool(failed)
        + " Now run `fqg-gen pack build`, or `fqg-gen new --blueprint FILE`." * bool(upgraded)
    )
    if failed:
        raise click.exceptions.Exit(1)


def _upgrade(path: Path, named: bool, redraw: bool) -> tuple[bool | None, list[str]] | None:
    """Whether the file was upgraded, which is None if it needed nothing, and what to say."""
    from fqg_gen.blueprint import upgrade
    from fqg_gen.blueprint.faults import Rejected
    from fqg_gen.blueprint.model import FORMAT, read_blueprint
    from fqg_gen.challenge.document import Document
    from fqg_gen.challenge.problems import InvalidFile
    from fqg_gen.review.terminal import finding_lines, one_line
    from fqg_gen.review.verdicts import failure, rejection

    try:
        document = Document(path)
        if document.file_type != "blueprint" and not named:
            return None
        blueprint = read_blueprint(document)
        if blueprint.format == FORMAT:
            return None, [one_line(f"{path}: already in format {FORMAT}")]
        added = upgrade.upgrade(path, blueprint, redraw=redraw).model_dump(exclude_defaults=True)
    except InvalidFile as error:
        return False, finding_lines(str(path), failure(error))
    except Rejected as error:
        return False, finding_lines(str(path), rejection(error, document))
    varies = f", and varies {', '.join(added['vary'])}" if "vary" in added else ""
    return True, [one_line(f"{path}: now in format {FORMAT}{varies}")]
