"""Authors a family with a model too small to write SQL: it names things, and code does the rest."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any

from fqg_gen.author import guided_tasks
from fqg_gen.author.author import OneReply
from fqg_gen.author.guided_terms import Terms, table_name, terms_schema
from fqg_gen.author.job import Job
from fqg_gen.author.prompts import Messages, Prompts
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.blueprint.planner.blueprints import Planner
from fqg_gen.blueprint.vary_guess import varied_first
from fqg_gen.challenge.model import Provenance
from fqg_gen.challenge.schema import Schema
from fqg_gen.seeding import SeededRandom, digest

# Other rows and another plan cost far less than another reply.
_WORLDS = 5


class Guided(OneReply):
    templates: tuple[str, ...] = ("guided.j2", "guided-examples.j2")
    advice = "Try another --seed, or a scenario that names one action on one kind of record."
    repair = None  # A small model that is shown its mistake repeats it.

    def request(self, prompts: Prompts, job: Job, family: int) -> Messages:
        """Examples go as earlier turns, which a small model follows better than instructions."""
        system, examples = (prompts.render(name, {}) for name in self.templates)
        lines = [line for line in examples.split("\n") if line.strip()]
        turns = [("system", system), *zip(cycle(("user", "assistant")), lines)]
        turns.append(("user", (job.scenario or "").strip()))
        return [{"role": role, "content": text} for role, text in turns]

    def schema(self, job: Job) -> Schema:
        return terms_schema(job.scenario or "")

    def blueprints(
        self, reply: dict[str, Any], job: Job, family: int, origin: Provenance
    ) -> Iterator[Blueprint]:
        scenario, domain = job.scenario or "", job.domain or "general"
        terms = Terms.from_reply(reply, scenario)
        for attempt in range(_WORLDS):
            rng = SeededRandom(digest(scenario, job.seed, family, attempt))
            seed_sql = guided_tasks.world(terms, rng)
            planner = Planner(seed_sql, job.complexity, job.mix, domain, origin)
            (things,) = (
                e for e in planner.world.entities if e.table.name == table_name(terms.thing)
            )
            story = guided_tasks.Story(terms, scenario, things)
            if blueprint := planner.plan(story.kind, story.task, [things], rng):
                yield from varied_first(blueprint)
