"""Authors one family: ask for a draft, verify it, and send the findings back a few times."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from fqg_gen.author.job import Job
from fqg_gen.author.prompts import Messages, Prompts
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.model import (
    Blueprint,
    Draft,
    IncidentBlueprint,
    IncidentDraft,
    WorkflowBlueprint,
    WorkflowDraft,
)
from fqg_gen.blueprint.trial import try_out
from fqg_gen.challenge.model import Provenance
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.challenge.schema import Schema, build, json_schema
from fqg_gen.challenge.writer import to_yaml
from fqg_gen.files import keep_out_of_git, write_atomic
from fqg_gen.gates.verdict import Finding
from fqg_gen.llm import Model, UnusableReply
from fqg_gen.seeding import digest

REPAIRS = 2
_MAX_FINDINGS = 12


def shape_of(job: Job) -> type[Draft]:
    return IncidentDraft if job.kind == "incident" else WorkflowDraft


@dataclass
class Author:
    model: Model
    prompts: Prompts
    rejected: Path
    notify: Callable[[str], None]
    repairs: int = REPAIRS

    # The special templates that it uses, and what to tell a user when its drafts keep failing.
    templates: ClassVar[tuple[str, ...]] = ()
    advice: ClassVar[str] = (
        "Try another --seed, a stronger model or a more concrete scenario. "
        "With a small model, try --guided."
    )

    def write(self, job: Job, family: int, generation: int = 0) -> Blueprint:
        """The job's n-th family. Raises `Rejected` with the last findings if no draft passes."""
        request = messages = self._request(job, family)
        seed = int(digest(job.seed, family)[:12], 16)
        findings: list[Finding] = []
        for attempt in range(self.repairs + 1):
            reply = self.model.ask(
                messages,
                schema=self._schema(job),
                seed=seed,
                generation=generation,
                attempt=attempt,
            )
            try:
                return self._verified(reply.json(), job, family)
            except UnusableReply as error:
                findings = [Finding("reply", str(error))]
            except InvalidFile as error:
                findings = [Finding("schema", p.message, p.where) for p in error.problems]
            except Rejected as error:
                findings = error.findings
            findings = findings[:_MAX_FINDINGS]
            self._set_aside(job, family, attempt, reply.text, findings)
            messages = self._again(request, reply.text, findings)
        raise Rejected(findings)

    def _request(self, job: Job, family: int) -> Messages:
        return self.prompts.draft(job, family)

    def _again(self, request: Messages, reply: str, findings: list[Finding]) -> Messages:
        return self.prompts.repair(request, reply, findings)

    def _schema(self, job: Job) -> Schema:
        return json_schema(shape_of(job))

    def _verified(self, reply: dict[str, Any], job: Job, family: int) -> Blueprint:
        blueprint = self._blueprint(build(shape_of(job), reply, "reply"), job)
        try_out(blueprint, job.seed, job.mix)
        return blueprint

    def _provenance(self, job: Job) -> Provenance:
        version = self.prompts.version_with(*self.templates)
        return Provenance(
            scenario=job.scenario, model=self.model.endpoint.model, prompt_version=version
        )

    def _blueprint(self, draft: Draft, job: Job) -> Blueprint:
        fields: dict[str, Any] = draft.model_dump() | {
            "type": "blueprint",
            "format": 1,
            "kind": job.kind,
            "complexity": job.complexity,
            "domain": job.domain or draft.domain.strip().lower() or "general",
            "provenance": self._provenance(job).model_dump(exclude_unset=True),
        }
        words = re.findall(r"[a-z0-9]+", draft.name.lower()) or ["family"]
        fields["family"] = f"{'-'.join(words)[:48].strip('-')}-{digest(fields)[:6]}"
        return (IncidentBlueprint if job.kind == "incident" else WorkflowBlueprint)(**fields)

    def _set_aside(
        self, job: Job, family: int, attempt: int, reply: str, findings: list[Finding]
    ) -> None:
        record = {
            "type": "rejected",
            "format": 1,
            "scenario": job.scenario,
            "findings": [{"gate": f.gate, "message": f.message} for f in findings],
            "reply": reply.encode(errors="replace").decode(),
        }
        name = f"s{job.seed}-family{family + 1}-draft{attempt + 1}-{digest(record)[:6]}.yaml"
        keep_out_of_git(self.rejected)
        write_atomic(self.rejected / name, to_yaml(record))
        gates = ", ".join(dict.fromkeys(finding.gate for finding in findings))
        self.notify(
            f"Draft {attempt + 1} of family {family + 1} was rejected ({gates}): "
            f"{self.rejected / name}"
        )
