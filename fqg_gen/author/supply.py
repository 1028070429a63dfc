"""Decides where a job's blueprints come from, and refuses settings that contradict each other."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from fqg_gen.author.drafting import Author
from fqg_gen.author.drawing import draw, fitting, starters
from fqg_gen.author.job import Job
from fqg_gen.author.producing import produce
from fqg_gen.blueprint.compiler import Kept
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.errors import UsageError
from fqg_gen.llm import SETUP_HELP, Model

if TYPE_CHECKING:
    from fqg_gen.sources.sample import Dialect

Notify = Callable[[str], None]


class Supply(NamedTuple):
    run: Callable[[Job], Iterator[tuple[Blueprint, Kept]]]
    name: str  # Tells apart runs of one job that draw on different things.
    model: Model | None = None  # The one that it asks.


@dataclass(frozen=True)
class Inputs:
    """What a user gives beside the job. The fields mean what the flags of `new` do."""

    blueprint: Blueprint | None = None
    database: Path | None = None
    dialect: "Dialect | None" = None
    schema_only: bool = False
    guided: bool = False
    offline: bool = False
    batch: bool = False  # Requests go to a file, which needs no endpoint.

    def labels(self, **given: str | None) -> dict[str, Any]:
        """The job's domain, complexity and kind: those given, and those of the blueprint."""
        labels = {key: value for key, value in given.items() if value is not None}
        for key in given if self.blueprint else ():
            own = getattr(self.blueprint, key)
            if labels.setdefault(key, own) != own:
                raise UsageError(f"The blueprint's {key} is {own}. Drop --{key}.")
        return labels

    def supply(self, job: Job, author: Callable[[], Author] | None, notify: Notify) -> Supply:
        """`author` is None if no endpoint is set, and is called only if a model is to be asked."""
        self._check(job)
        if job.scenario is not None and author is None:
            raise UsageError(f"A scenario needs a model, and no endpoint is set.\n{SETUP_HELP}")
        if self.database:
            return self._from_database(self.database, job, author, notify)
        if author and self.guided:
            from fqg_gen.author.guided import GuidedAuthor  # Faker is slow to import.

            return _written_by(GuidedAuthor(**vars(author())), "guided")
        if author and not (self.offline or self.blueprint):
            return _written_by(author())
        blueprints = fitting([self.blueprint], job) if self.blueprint else starters(job)
        name = self.blueprint.family if self.blueprint else "starters"
        return Supply(
            lambda job: islice(draw(blueprints, job, notify, reuse=True), job.count), name
        )

    def _from_database(
        self, path: Path, job: Job, author: Callable[[], Author] | None, notify: Notify
    ) -> Supply:
        from fqg_gen.author.from_database import DatabaseAuthor, planned
        from fqg_gen.sources.sample import Source

        source = Source(path, self.dialect, self.schema_only)
        # An endpoint may be set for other work. Without a scenario, no row goes to it.
        if job.scenario is None or author is None:
            return Supply(lambda job: islice(planned(source, job, notify), job.count), repr(source))
        parts = vars(replace(author(), notify=notify))
        return _written_by(DatabaseAuthor(**parts, source=source), repr(source))

    def _check(self, job: Job) -> None:
        scenario = job.scenario is not None
        planned = self.guided or self.database
        faults = {
            "Give a scenario or --blueprint, not both.": self.blueprint and scenario,
            "--requests asks a model, so it goes with neither --offline nor --blueprint.": (
                self.batch and (self.offline or self.blueprint)
            ),
            "A scenario needs a model, so it cannot be used offline.": scenario and self.offline,
            "Give only one of --blueprint, --database and --guided.": (
                sum(map(bool, (self.blueprint, self.database, self.guided))) > 1
            ),
            "--dialect and --schema-only go with --database.": (
                not self.database and (self.dialect or self.schema_only)
            ),
            "--database and --guided make workflows only. Drop --kind.": (
                planned and job.kind != "workflow"
            ),
            "--guided needs a scenario.": self.guided and not scenario,
            "--guided makes easy and medium challenges only.": (
                self.guided and job.complexity == "hard"
            ),
            "--requests with --database needs a scenario: without one, no model is asked.": (
                self.batch and self.database and not scenario
            ),
        }
        for message, applies in faults.items():
            if applies:
                raise UsageError(message)


def _written_by(author: Author, way: str = "") -> Supply:
    return Supply(partial(produce, author), author.model.endpoint.model + way, author.model)
