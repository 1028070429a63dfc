"""Authors a family with a model too small to write SQL: it names things, and code does the rest."""

from typing import Any

from fqg_gen.author import guided_tasks
from fqg_gen.author.drafting import Author
from fqg_gen.author.guided_terms import Terms, table_name, terms_schema
from fqg_gen.author.job import Job
from fqg_gen.author.prompts import Messages
from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.blueprint.planner.blueprints import Planner
from fqg_gen.blueprint.trial import try_out
from fqg_gen.challenge.schema import Schema
from fqg_gen.gates.verdict import Finding
from fqg_gen.seeding import SeededRandom, digest

# Other rows and another plan cost far less than another reply.
_WORLDS = 5


class GuidedAuthor(Author):
    templates = ("guided",)
    advice = "Try another --seed, or a scenario that names one action on one kind of record."

    def _request(self, job: Job, family: int) -> Messages:
        return self.prompts.guided(job)

    def _again(self, request: Messages, reply: str, findings: list[Finding]) -> Messages:
        """A small model that is shown its mistake repeats it, so it is simply asked afresh."""
        return request

    def _schema(self, job: Job) -> Schema:
        return terms_schema(job.scenario or "")

    def _verified(self, reply: dict[str, Any], job: Job, family: int) -> Blueprint:
        scenario, domain = job.scenario or "", job.domain or "general"
        terms = Terms.from_reply(reply, scenario)
        failure = fault(f"No {job.complexity} task on these terms can have {job.mix}.", ())
        for attempt in range(_WORLDS):
            rng = SeededRandom(digest(scenario, job.seed, family, attempt))
            seed_sql = guided_tasks.world(terms, rng)
            planner = Planner(seed_sql, job.complexity, job.mix, domain, self._provenance(job))
            (things,) = (
                e for e in planner.world.entities if e.table.name == table_name(terms.thing)
            )
            story = guided_tasks.Story(terms, scenario, things)
            if blueprint := planner.plan(story.kind, story.task, [things], rng):
                try:
                    try_out(blueprint, job.seed, job.mix)
                except Rejected as error:
                    failure = error
                else:
                    return blueprint
        raise failure
