"""`fqg-gen pack`"""

import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fqg_gen.cli import common
from fqg_gen.cli.common import say
from fqg_gen.cli.eval import make_solver, solver_url_option
from fqg_gen.cli.sections import Sectioned
from fqg_gen.english import counted
from fqg_gen.errors import UsageError

if TYPE_CHECKING:
    from fqg_gen.pack.report import Report

pack_argument = click.argument(
    "pack_file", default="pack.yaml", type=click.Path(exists=True, path_type=Path)
)
set_option = click.option(
    "--set",
    "assignments",
    metavar="KEY=VALUE",
    multiple=True,
    help="Override a setting, such as noise_ratio=0.5 or level2.limits.max_steps=12.",
)


@click.group()
def pack() -> None:
    """Build and keep packs of levels."""


@pack.command()
@click.argument("path", default=".", type=click.Path(path_type=Path))
def init(path: Path) -> None:
    """Write a commented pack file: PATH itself if it ends in .yaml, or else PATH/pack.yaml."""
    from fqg_gen.pack.model import write_example

    file = write_example(path)
    _echo(f"Wrote {file}")
    say(f"Next: fqg-gen pack build {file}")


@pack.command()
@pack_argument
@set_option
def settings(pack_file: Path, assignments: tuple[str, ...]) -> None:
    """Show each effective setting, and where it comes from."""
    from fqg_gen.pack.settings import explain, parse_overrides, read_spec

    _echo(explain(read_spec(pack_file, parse_overrides(assignments))))


@pack.command(cls=Sectioned)
@pack_argument
@click.option("--out", type=common.FOLDER, help="[default: the folder of the pack file]")
@set_option
@click.option(
    "--regenerate",
    metavar="WHAT",
    multiple=True,
    help="Have a level (level2), a family (by name) or all written anew.",
)
@click.option("--check", is_flag=True, help="Write nothing, and exit 1 if a build would differ.")
@click.option("--dry-run", is_flag=True, help="Write nothing, and estimate calls and cost.")
@click.option("--offline", is_flag=True, help="Call no model, even if an endpoint is set.")
@click.option(
    "--jobs", type=click.IntRange(1), help="Processes that compile.  [default: all cores]"
)
@click.option("--scheduler", metavar="ADDRESS", help="Compile on this Dask cluster.")
@click.option(
    "--max-failures",
    type=click.IntRange(1),
    help="Failed families after which a level stops.  [default: as many as it needs, at least 3]",
)
@common.author_options
@click.option("--solver", help="Measure difficulty with this model. Short for --set solver=NAME.")
@solver_url_option
@common.model_options
def build(pack_file: Path, **options: Any) -> None:
    """Author what is missing, then compile, verify and write the levels of PACK_FILE.

    It is safe to interrupt: the same command carries on, and pays for no reply twice.
    """
    from fqg_gen.pack.building import Build, build_pack
    from fqg_gen.pack.preview import estimate, find_drift
    from fqg_gen.pack.settings import parse_overrides, read_spec
    from fqg_gen.pipeline.progress import Progress
    from fqg_gen.workers import open_executor

    for one, other in _CLASHES:
        if options[one] and options[other]:
            raise UsageError(f"Give --{one} or --{other}, not both.".replace("_", "-"))
    progress = Progress(say, sys.stderr)
    overrides = parse_overrides(options["assignments"])
    if options["solver"]:
        overrides["solver"] = options["solver"]
    make = None if options["check"] or options["offline"] else common.authoring(options)
    authoring = make() if make else None
    out, regenerate = options["out"], options["regenerate"]
    author = authoring.model if authoring else None
    workers = (1, None) if options["dry_run"] else (options["jobs"], options["scheduler"])
    try:
        with open_executor(*workers) as executor:
            if options["check"] or options["dry_run"]:
                preview = Build(read_spec(pack_file, overrides), out, executor, progress)
                if options["check"]:
                    return _show_drift(find_drift(preview))
                return _echo(estimate(preview, regenerate, authoring))
            report = build_pack(
                pack_file,
                out=out,
                overrides=overrides,
                regenerate=regenerate,
                authoring=authoring,
                solver=partial(make_solver, options=options, author=author),
                executor=executor,
                progress=progress,
            )
    finally:
        progress.clear()
    if authoring and authoring.model.pending:
        common.wait_for_replies(authoring.model, options["requests"])
    return _show_report(report)


@pack.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=common.FILE)
def keep(files: tuple[Path, ...]) -> None:
    """Keep challenges of a pack as you have edited them, if they pass the gates.

    The manifest records each edit, and builds leave the file as it is. Remove the file to have it
    rebuilt.
    """
    from fqg_gen.pack import edits

    edits.keep(files, say)
    for file in files:
        _echo(f"Kept {file}")
    say("Commit the pack's manifest.json with the edit.")


_CLASHES = (
    ("check", "dry_run"),
    ("check", "regenerate"),
    ("check", "requests"),
    ("offline", "requests"),
    ("jobs", "scheduler"),
)


def _show_drift(lines: list[str]) -> None:
    for line in lines:
        _echo(line)
    if lines:
        say(f"Found {counted(len(lines), 'difference')} from what a build gives.")
        raise click.exceptions.Exit(1)
    say("The pack is up to date.")


def _show_report(report: "Report") -> None:
    _echo(str(report))
    for problem in report.problems:
        say(problem)
    if report.stopped:
        raise report.stopped
    if report.problems:
        raise click.exceptions.Exit(1)


def _echo(text: str) -> None:
    from fqg_gen.review.terminal import harmless

    click.echo(harmless(text))
