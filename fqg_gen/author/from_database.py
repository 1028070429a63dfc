"""Challenges over a user's own database, written by the planner or by a model."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice, zip_longest

from fqg_gen.author.drafting import Author
from fqg_gen.author.drawing import FellShort, draw
from fqg_gen.author.job import Job
from fqg_gen.author.prompts import Messages
from fqg_gen.blueprint.compiler import Kept
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import Blueprint, Draft
from fqg_gen.blueprint.planner.blueprints import Planner
from fqg_gen.blueprint.planner.plan import MAX_CASES
from fqg_gen.blueprint.trial import try_out
from fqg_gen.challenge.model import Provenance
from fqg_gen.seeding import SeededRandom, digest
from fqg_gen.sources.sample import Sample, Source

Pairs = Iterator[tuple[Blueprint, Kept]]

# A family costs no reply here, so more families of fewer cases are the better buy.
_PER_FAMILY = 3
_MAX_REJECTED_IN_A_ROW = 25


def planned(source: Source, job: Job, notify: Callable[[str], None]) -> Pairs:
    """New families for as long as the planner finds any, then further cases of them."""
    sample = _read(source, job.seed, notify)
    planner = Planner(
        sample.seed_sql, job.complexity, job.mix, job.domain or "general", Provenance()
    )
    rests: list[Pairs] = []
    rejections: list[Rejected] = []
    kept = 0
    for blueprint in planner.survey(SeededRandom(digest("planner", job.complexity, job.seed))):
        try:
            rests.append(islice(_cases(blueprint, job), job.per_family))
            for pair in islice(rests[-1], job.per_family or _PER_FAMILY):
                kept += 1
                yield pair
            rejections.clear()
        except Rejected as error:
            rejections.append(error)
            if len(rejections) == _MAX_REJECTED_IN_A_ROW:
                break
    for turn in zip_longest(*rests):
        for pair in filter(None, turn):
            kept += 1
            yield pair
    findings = f"\nThe last findings:\n{rejections[-1]}" if rejections else ""
    raise FellShort(
        f"Kept {kept} of {job.count}: the planner finds no more {job.complexity} tasks in "
        f"{source.path}. It needs tables that foreign keys join, with several rows to a parent. "
        f"Try another --complexity or --seed, or a scenario and a model.{findings}"
    )


def _cases(blueprint: Blueprint, job: Job) -> Pairs:
    """The sample that shows the blueprint to be sound, then the rest of its cases."""
    sampled = try_out(blueprint, job.seed, job.mix)
    yield from ((blueprint, kept) for kept in sampled)
    taken = {kept.challenge.id for kept in sampled}
    others = draw([blueprint], replace(job, per_family=MAX_CASES), lambda _: None, reuse=False)
    yield from (pair for pair in others if pair[1].challenge.id not in taken)


@dataclass(kw_only=True)
class DatabaseAuthor(Author):
    """The model is shown the seed, and writes only what must be added to it."""

    source: Source
    _seeds: dict[int, str] = field(default_factory=dict)

    templates = ("database",)
    advice = (
        "Try another --seed, a stronger model, or no scenario, so that the planner writes tasks."
    )

    def _request(self, job: Job, family: int) -> Messages:
        if job.seed not in self._seeds:
            sample = _read(self.source, job.seed, self.notify)
            self._seeds[job.seed] = sample.seed_sql
            self.notify(self._disclosure(sample))
        return self.prompts.over_database(job, family, self._seeds[job.seed])

    def _blueprint(self, draft: Draft, job: Job) -> Blueprint:
        seed_sql = self._seeds[job.seed] + draft.seed_sql
        return super()._blueprint(draft.model_copy(update={"seed_sql": seed_sql}), job)

    def _disclosure(self, sample: Sample) -> str:
        start = (
            f"Requests to {self.model.endpoint.base_url} will hold the names of tables and columns"
        )
        if self.source.schema_only:
            return f"{start}, and invented rows only."
        return f"{start}, and these {sample.rows:,} real rows. --schema-only sends none."


def _read(source: Source, seed: int, notify: Callable[[str], None]) -> Sample:
    sample = source.sample(seed)
    verb = "Invented" if source.schema_only else "Took"
    notify(f"{verb} {sample.rows:,} rows in {sample.tables} of the tables of {source.path}.")
    for note in sample.notes:
        notify(note)
    return sample
