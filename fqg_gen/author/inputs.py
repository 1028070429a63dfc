"""What a user gives beside a job, and the way of writing families that follows from it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fqg_gen.author.author import Method
from fqg_gen.author.job import Job
from fqg_gen.author.methods import OverDatabase, Varier, WholeBlueprint
from fqg_gen.blueprint.dials import NOT_SEARCHED, Dials
from fqg_gen.blueprint.model import Blueprint, load_blueprint
from fqg_gen.challenge.model import Provenance
from fqg_gen.errors import FQGError, UsageError
from fqg_gen.kinds import kind_spec
from fqg_gen.seeding import SeededRandom, digest

if TYPE_CHECKING:
    from fqg_gen.blueprint.casework.model import World
    from fqg_gen.sources.own_agent import OwnAgent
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
    tools: Path | None = None
    policy: Path | None = None
    focus: Path | None = None
    earlier: tuple[Path, ...] = ()
    """Blueprints that may have been made of a version of those two files."""
    mask: bool = False

    @cached_property
    def agent(self) -> "OwnAgent | None":
        """Raises `UsageError` for a fault in either file."""
        if not (self.tools or self.policy):
            return None
        from fqg_gen.sources.own_agent import read_agent

        return read_agent(self.tools, self.policy)

    def asks_a_model(self, kind: str, scenario: bool) -> bool:
        """Whether nothing else could write what is wanted."""
        return scenario or bool(self.agent or (self.database and kind_spec(kind).endless))

    def labels(self, **given: str | None) -> dict[str, Any]:
        """The job's domain, complexity and kind: those given, and those of the blueprint."""
        labels = {key: value for key, value in given.items() if value is not None}
        if self.focus and labels:
            raise UsageError(
                f"With --focus, the failures decide that. Drop --{next(iter(labels))}."
            )
        blueprint = load_blueprint(self.blueprint) if self.blueprint else None
        if self.tools or self.policy:
            return {"kind": "casework"} | labels
        for key in given if blueprint else ():
            own = getattr(blueprint, key)
            if labels.setdefault(key, own) != own:
                raise UsageError(f"The blueprint's {key} is {own}. Drop --{key}.")
        return labels

    def method(
        self, kind: str, seed: int, base_url: str, notify: Notify, vary: Varier | None
    ) -> Method:
        """How the model at `base_url` is asked. With a database, `notify` says what it is sent."""
        seed_sql = self._disclosed(seed, base_url, notify) if self.database else None
        if kind_spec(kind).endless:
            from fqg_gen.author.givens import NO_AGENT, Givens
            from fqg_gen.author.world import InStages

            for note in self.agent.notes if self.agent else ():
                notify(note)
            givens = Givens(self.agent or NO_AGENT, seed_sql, self.mask or self.schema_only)
            return InStages(givens, list(self._earlier_worlds()))
        if self.guided:
            from fqg_gen.author.guided import Guided

            return Guided()
        if seed_sql is None:
            return WholeBlueprint(vary)
        return OverDatabase(WholeBlueprint(None), seed_sql)

    def _disclosed(self, seed: int, base_url: str, notify: Notify) -> str:
        sample = self._sample(seed, notify)
        masked = ", masked as said above" * self.mask
        real = f"these {sample.rows:,} real rows{masked}. --schema-only sends none"
        notify(
            f"Requests to {base_url} will hold the names of tables and columns, and "
            f"{'invented rows only' if self.schema_only else real}."
        )
        return sample.seed_sql

    def _earlier_worlds(self) -> Iterator["World"]:
        from fqg_gen.blueprint.casework.model import World

        for path in self.earlier if self.agent else ():
            with suppress(FQGError):  # `check` reports a file that cannot be read.
                if isinstance(world := load_blueprint(path), World):
                    yield world

    def planned(self, job: Job, notify: Notify) -> Iterator[Blueprint]:
        """The planner's families for the database, for as long as it finds any."""
        from fqg_gen.blueprint.planner.blueprints import Planner

        seed_sql, domain = self._sample(job.seed, notify).seed_sql, job.domain or "general"
        notify(
            "The planner knows your tables but none of your rules. For lifelike tasks, have a "
            "model write casework on them: --database with --kind casework."
        )
        planner = Planner(seed_sql, job.complexity, job.mix, domain, Provenance())
        yield from planner.survey(SeededRandom(digest("planner", job.complexity, job.seed)))

    def source(self) -> "Source":
        from fqg_gen.sources.sample import Source

        return Source(self.database or Path(), self.dialect, self.schema_only, self.mask)

    def _sample(self, seed: int, notify: Notify) -> "Sample":
        sample = self.source().sample(seed)
        verb = "Invented" if self.schema_only else "Took"
        notify(f"{verb} {sample.rows:,} rows in {sample.tables} of the tables of {self.database}.")
        for note in sample.notes:
            notify(note)
        return sample

    def check_dials(self, dials: Dials) -> None:
        if self.policy and dials.handbook == "search":
            raise UsageError(NOT_SEARCHED)

    def check(self, kind: str, complexity: str, *, scenario: bool) -> None:
        """Refuse settings that contradict each other."""
        own = self.tools or self.policy
        others = (scenario, own, self.database, self.guided, self.batch)
        faults = {
            "--focus draws on the blueprints that were evaluated, and calls no model to write. It "
            "takes no scenario, --tools, --policy, --database, --guided or --requests.": (
                self.focus and any(others)
            ),
            "--tools and --policy make casework only. Drop --kind.": own and kind != "casework",
            "--tools and --policy go with neither --blueprint nor --guided.": (
                own and (self.blueprint or self.guided)
            ),
            "Casework from your own files needs a model, so it cannot be made offline.": (
                self.offline and kind == "casework" and (own or self.database)
            ),
            "Give a scenario or --blueprint, not both.": self.blueprint and scenario,
            "--requests asks a model, so it goes with neither --offline nor --blueprint.": (
                self.batch and (self.offline or self.blueprint)
            ),
            "A scenario needs a model, so it cannot be used offline.": scenario and self.offline,
            "Give only one of --blueprint, --database and --guided.": (
                sum(map(bool, (self.blueprint, self.database, self.guided))) > 1
            ),
            "--mask, --dialect and --schema-only go with --database.": (
                not self.database and (self.mask or self.dialect or self.schema_only)
            ),
            "--database makes workflows and casework only. Drop --kind.": (
                self.database and kind == "incident"
            ),
            "--guided makes workflows only. Drop --kind.": self.guided and kind != "workflow",
            "--guided needs a scenario.": self.guided and not scenario,
            "--guided makes easy and medium challenges only.": (
                self.guided and complexity == "hard"
            ),
            "--requests with --database needs a scenario: without one, no model is asked.": (
                self.batch and self.database and not scenario and kind == "workflow"
            ),
        }
        for message, applies in faults.items():
            if applies:
                raise UsageError(message)
