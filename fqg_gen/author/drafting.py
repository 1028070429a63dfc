"""Authors one family: ask for a draft, verify it, and send the findings back a few times."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fqg_gen.author.job import Job
from fqg_gen.author.prompts import Prompts
from fqg_gen.blueprint.dice import digest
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
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.challenge.schema import build, json_schema
from fqg_gen.challenge.writer import to_yaml
from fqg_gen.files import keep_out_of_git, write_atomic
from fqg_gen.gates.verdict import Finding
from fqg_gen.llm import Model, UnusableReply

REPAIRS = 2
_MAX_FINDINGS = 12


@dataclass
class Author:
    model: Model
    prompts: Prompts
    rejected: Path
    notify: Callable[[str], None]
    repairs: int = REPAIRS

    def write(self, job: Job, family: int, generation: int = 0) -> Blueprint:
        """The job's n-th family. Raises `Rejected` with the last findings if no draft passes."""
        shape = IncidentDraft if job.kind == "incident" else WorkflowDraft
        request = messages = self.prompts.draft(job, family)
        seed = int(digest(job.seed, family)[:12], 16)
        findings: list[Finding] = []
        for attempt in range(self.repairs + 1):
            reply = self.model.ask(
                messages,
                schema=json_schema(shape),
                seed=seed,
                generation=generation,
                attempt=attempt,
            )
            try:
                blueprint = self._blueprint(build(shape, reply.json(), "reply"), job)
                try_out(blueprint, job.seed, job.mix)
            except UnusableReply as error:
                findings = [Finding("reply", str(error))]
            except InvalidFile as error:
                findings = [Finding("schema", p.message, p.where) for p in error.problems]
            except Rejected as error:
                findings = error.findings
            else:
                return blueprint
            findings = findings[:_MAX_FINDINGS]
            self._set_aside(job, family, attempt, reply.text, findings)
            messages = self.prompts.repair(request, reply.text, findings)
        raise Rejected(findings)

    def _blueprint(self, draft: Draft, job: Job) -> Blueprint:
        fields: dict[str, Any] = draft.model_dump() | {
            "type": "blueprint",
            "format": 1,
            "kind": job.kind,
            "complexity": job.complexity,
            "domain": job.domain or draft.domain.strip().lower() or "general",
            "provenance": {
                "scenario": job.scenario,
                "model": self.model.endpoint.model,
                "prompt_version": self.prompts.version,
            },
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
