"""Asks a model for a whole blueprint, from nothing or over a user's own data."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, get_args

from fqg_gen.author.author import OneReply
from fqg_gen.author.job import Job
from fqg_gen.author.prompts import Messages, Prompts
from fqg_gen.blueprint.model import FORMAT, Blueprint, blueprint_model, draft_model
from fqg_gen.challenge.model import Provenance, ScalarType
from fqg_gen.challenge.schema import Schema, build, json_schema, narrowed
from fqg_gen.seeding import digest

_SINCE_FORMAT_2 = {
    "Goal": ("mentions_sql",),
    "AnswerPlan": ("ordered",),
    "ParamPlan": ("optional", "default", "items", "fields"),
    "ToolPlan": ("guards", "page_size", "nested"),
}

# Does what `varied_first` does, perhaps in another process.
Varier = Callable[[Blueprint], list[Blueprint]]


class WholeBlueprint(OneReply):
    templates: tuple[str, ...] = ()
    advice = (
        "Try another --seed, a stronger model or a more concrete scenario. "
        "With a small model, try --guided."
    )

    def __init__(self, vary: Varier | None) -> None:
        """With no `vary`, the data stays as it is written."""
        self._vary = vary

    def request(self, prompts: Prompts, job: Job, family: int) -> Messages:
        return prompts.draft(job, family)

    def schema(self, job: Job) -> Schema:
        return _in_format_1(job.kind) if job.format == 1 else json_schema(draft_model(job.kind))

    def blueprints(
        self, reply: dict[str, Any], job: Job, family: int, origin: Provenance
    ) -> Iterator[Blueprint]:
        draft = build(draft_model(job.kind), reply, "reply")
        blueprint = with_header(draft.model_dump(), job, origin)
        yield from self._vary(blueprint) if self._vary else [blueprint]
        if job.format < FORMAT:
            # The model was not told of the newer rules, and its later replies answer the older.
            yield blueprint.model_copy(update={"format": job.format})


def with_header(draft: dict[str, Any], job: Job, origin: Provenance) -> Blueprint:
    fields = draft | {
        "type": "blueprint",
        "format": FORMAT,
        "kind": job.kind,
        "complexity": job.complexity,
        "domain": job.domain or draft["domain"].strip().lower() or "general",
        "provenance": origin.model_dump(exclude_unset=True),
    }
    words = re.findall(r"[a-z0-9]+", draft["name"].lower()) or ["family"]
    fields["family"] = f"{'-'.join(words)[:48].strip('-')}-{digest(fields)[:6]}"
    return blueprint_model(job.kind)(**fields)


@cache
def _in_format_1(kind: str) -> Schema:
    schema = narrowed(json_schema(draft_model(kind)), _SINCE_FORMAT_2)
    schema["$defs"]["ParamPlan"]["properties"]["type"]["enum"] = list(get_args(ScalarType))
    return schema


class OverDatabase(OneReply):
    """The model is shown a seed, and writes by another method only what must be added to it."""

    advice = (
        "Try another --seed, a stronger model, or no scenario, so that the planner writes tasks."
    )

    def __init__(self, inner: OneReply, seed_sql: str) -> None:
        self._inner, self._seed_sql = inner, seed_sql
        self.templates: tuple[str, ...] = (*inner.templates, "database.j2")
        self.repair = inner.repair

    def request(self, prompts: Prompts, job: Job, family: int) -> Messages:
        """The data goes before the scenario, so that an endpoint can cache it between families."""
        *first, last = self._inner.request(prompts, job, family)
        data = prompts.render("database.j2", {"seed_sql": self._seed_sql})
        return [*first, {"role": "user", "content": f"{data}\n\n{last['content']}"}]

    def schema(self, job: Job) -> Schema:
        return self._inner.schema(job)

    def blueprints(
        self, reply: dict[str, Any], job: Job, family: int, origin: Provenance
    ) -> Iterator[Blueprint]:
        if (added := reply.get("seed_sql")) and isinstance(added, str):
            reply = reply | {"seed_sql": self._seed_sql + added}
        return self._inner.blueprints(reply, job, family, origin)
