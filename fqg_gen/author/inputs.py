"""What a user gives beside a job, and the way of writing families that follows from it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fqg_gen.author.author import Method
from fqg_gen.author.job import Job
from fqg_gen.author.methods import OverDatabase, WholeBlueprint
from fqg_gen.blueprint.model import Blueprint, load_blueprint
from fqg_gen.challenge.model import Provenance
from fqg_gen.errors import UsageError
from fqg_gen.kinds import kind_spec
from fqg_gen.seeding import SeededRandom, digest

if TYPE_CHECKING:
    from fqg_gen.sources.sample import Dialect, Sample, Source

Notify = Callable[[str], None]


@dataclass(frozen=True)
class Inputs:
    """The fields mean what the flags of `new` do. Slow imports wait until they are needed."""

    blueprint: Path | None = None
    database: Path | None = None
    dialect: "Dialect | None" = None
    schema_only: bool = False
    guided: bool = False
    offline: bool = False
    batch: bool = False  # Requests go to a file, which needs no endpoint.

    def labels(self, **given: str | None) -> dict[str, Any]:
        """The job's domain, complexity and kind: those given, and those of the blueprint."""
        labels = {key: value for key, value in given.items() if value is not None}
        blueprint = load_blueprint(self.blueprint) if self.blueprint else None
        for key in given if blueprint else ():
            own = getattr(blueprint, key)
            if labels.setdefault(key, own) != own:
                raise UsageError(f"The blueprint's {key} is {own}. Drop --{key}.")
        return labels

    def method(self, kind: str, seed: int, base_url: str, notify: Notify) -> Method:
        """How the model at `base_url` is asked. With a database, `notify` says what it is sent."""
        if kind_spec(kind).endless:
            from fqg_gen.author.world import InStages

            return InStages()
        if self.guided:
            from fqg_gen.author.guided import Guided

            return Guided()
        if not self.database:
            return WholeBlueprint(redraws=True)
        sample = self._sample(seed, notify)
        real = f"these {sample.rows:,} real rows. --schema-only sends none"
        notify(
            f"Requests to {base_url} will hold the names of tables and columns, and "
            f"{'invented rows only' if self.schema_only else real}."
        )
        return OverDatabase(WholeBlueprint(redraws=False), sample.seed_sql)

    def planned(self, job: Job, notify: Notify) -> Iterator[Blueprint]:
        """The planner's families for the database, for as long as it finds any."""
        from fqg_gen.blueprint.planner.blueprints import Planner

        seed_sql, domain = self._sample(job.seed, notify).seed_sql, job.domain or "general"
        planner = Planner(seed_sql, job.complexity, job.mix, domain, Provenance())
        yield from planner.survey(SeededRandom(digest("planner", job.complexity, job.seed)))

    def source(self) -> "Source":
        from fqg_gen.sources.sample import Source

        return Source(self.database or Path(), self.dialect, self.schema_only)

    def _sample(self, seed: int, notify: Notify) -> "Sample":
        sample = self.source().sample(seed)
        verb = "Invented" if self.schema_only else "Took"
        notify(f"{verb} {sample.rows:,} rows in {sample.tables} of the tables of {self.database}.")
        for note in sample.notes:
            notify(note)
        return sample

    def check(self, kind: str, complexity: str, *, scenario: bool) -> None:
        """Refuse settings that contradict each other."""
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
                planned and kind != "workflow"
            ),
            "--guided needs a scenario.": self.guided and not scenario,
            "--guided makes easy and medium challenges only.": (
                self.guided and complexity == "hard"
            ),
            "--requests with --database needs a scenario: without one, no model is asked.": (
                self.batch and self.database and not scenario
            ),
        }
        for message, applies in faults.items():
            if applies:
                raise UsageError(message)
