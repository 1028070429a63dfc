"""Finds the shipped blueprints that suit a job."""

from pathlib import Path

from fqg_gen.author.job import Job
from fqg_gen.blueprint.compiler import fits
from fqg_gen.blueprint.model import parse_blueprint
from fqg_gen.challenge.document import Document
from fqg_gen.errors import UsageError
from fqg_gen.files import shipped


def starters(job: Job) -> list[Path]:
    paths = sorted(shipped("generated/starter/blueprints").glob("*.yaml"))
    # The labels stand before the seed, and the rest would take ten times as long to parse.
    documents = (Document(path, path.read_bytes().partition(b"\nseed_sql:")[0]) for path in paths)
    alike = [
        document
        for document in documents
        if (document.field("kind"), document.field("complexity")) == (job.kind, job.complexity)
    ]
    chosen = [d for d in alike if not job.domain or d.field("domain") == job.domain.lower()]
    if not chosen:
        domains = ", ".join(sorted({document.field("domain") or "" for document in alike}))
        raise UsageError(
            f"No starter blueprint is a {job.complexity} {job.kind} in the domain {job.domain!r}. "
            f"Choose from {domains}, or set up an endpoint so that a model can write one."
        )
    return fitting([Path(document.name) for document in chosen], job)


def fitting(paths: list[Path], job: Job) -> list[Path]:
    blueprints = {path: parse_blueprint(path.read_bytes()) for path in paths}
    chosen = [path for path in paths if fits(blueprints[path], job.mix)]
    if not chosen:
        names = [blueprint.family for blueprint in blueprints.values()]
        raise UsageError(
            f"The tools that {', '.join(names[:3])} needs cannot give "
            f"{job.mix}. Change --noise-ratio, --min-tools or --max-tools."
        )
    return chosen
