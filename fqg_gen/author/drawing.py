"""Draws challenges from blueprints that are already written, with no model."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count

from fqg_gen.author.job import PER_FAMILY, Job
from fqg_gen.blueprint.compiler import Kept, compile_case, count_cases, fits
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import Blueprint, load_blueprint
from fqg_gen.challenge.document import Document
from fqg_gen.errors import FQGError, UsageError
from fqg_gen.files import shipped


class FellShort(FQGError):
    """Fewer challenges were kept than were asked for."""


def starters(job: Job) -> list[Blueprint]:
    """The shipped blueprints that suit the job."""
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
    return fitting([load_blueprint(document.name) for document in chosen], job)


def fitting(blueprints: list[Blueprint], job: Job) -> list[Blueprint]:
    chosen = [blueprint for blueprint in blueprints if fits(blueprint, job.mix)]
    if not chosen:
        raise UsageError(
            f"The tools that {', '.join(b.family for b in blueprints[:3])} needs cannot give "
            f"{job.mix}. Change --noise-ratio, --min-tools or --max-tools."
        )
    return chosen


def draw(
    blueprints: list[Blueprint], job: Job, notify: Callable[[str], None], *, reuse: bool
) -> Iterator[tuple[Blueprint, Kept]]:
    """Take the families' cases in turn, dropping bad ones. With `reuse` they come round again."""
    sizes = [count_cases(blueprint) for blueprint in blueprints]
    turns = sorted((case, family) for family, size in enumerate(sizes) for case in range(size))
    # Each seed starts where the one before would have ended.
    start = job.seed * job.count % len(turns)
    turns = turns[start:] + turns[:start]
    limit = job.per_family or (None if reuse else PER_FAMILY)
    given: Counter[int] = Counter()
    failure: Rejected | None = None
    for lap in count() if reuse else range(1):
        before = given.total()
        for case, family in _evenly(turns):
            if given[family] == limit:
                continue
            blueprint, number = blueprints[family], lap * sizes[family] + case + 1
            try:
                kept = compile_case(blueprint, number, job.seed, job.mix)
            except Rejected as error:
                failure = error
                gates = ", ".join(dict.fromkeys(finding.gate for finding in error.findings))
                notify(f"Dropped case {number} of {blueprint.family} ({gates}).")
                continue
            given[family] += 1
            yield blueprint, kept
        if given.total() == before:
            break
    if failure and not given:
        raise failure
    if reuse:
        raise FellShort(
            f"Kept {given.total()} of {job.count}: {len(blueprints)} families fit, and each "
            f"gives at most {limit}. Raise --per-family, or let a model write more."
            if limit in given.values()
            else f"Kept {given.total()} of {job.count}: the other cases were rejected.\n{failure}"
        )


def _evenly(turns: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Every family's first turn, then every family's second, and so on."""
    seen: Counter[int] = Counter()
    ranks = {}
    for case, family in turns:
        seen[family] += 1
        ranks[case, family] = seen[family]
    return sorted(turns, key=ranks.__getitem__)
