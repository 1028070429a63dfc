"""Authors one family: ask for a draft, have it judged, and send the findings back a few times."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Protocol, TypeVar

from fqg_gen.author.job import Job
from fqg_gen.author.prompts import Messages, Prompts
from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.challenge.model import Provenance
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.challenge.schema import Schema
from fqg_gen.challenge.writer import to_yaml
from fqg_gen.files import keep_out_of_git, write_atomic
from fqg_gen.gates.verdict import Finding
from fqg_gen.llm import UnusableReply
from fqg_gen.llm.throttle import Throttle
from fqg_gen.seeding import digest

T = TypeVar("T")

REPAIRS = 2
_MAX_FINDINGS = 12


class Method(Protocol):
    """How a model is asked for a family, and what is made of its reply."""

    templates: tuple[str, ...]
    """Those that it uses beyond the usual ones."""
    advice: str
    """What to tell a user when its drafts keep failing."""
    shows_findings: bool
    """Otherwise a rejected draft is simply asked for afresh."""

    def request(self, prompts: Prompts, job: Job, family: int) -> Messages: ...

    def schema(self, job: Job) -> Schema: ...

    def blueprints(
        self, reply: dict[str, Any], job: Job, family: int, origin: Provenance
    ) -> Iterator[Blueprint]:
        """Those that the reply can stand for. The first to pass is taken."""


@dataclass
class Author:
    """Safe to share between threads."""

    model: Throttle
    prompts: Prompts
    folder: Path
    """Where rejected drafts are kept."""
    repairs: int
    notify: Callable[[str], None]
    rejected: list[set[str]] = field(default_factory=list)
    """The gates that objected to each draft."""

    def write(
        self,
        method: Method,
        job: Job,
        family: int,
        generation: int,
        judge: Callable[[Blueprint], T],
    ) -> T:
        """What `judge` gives for the job's n-th family. Raises `Rejected` if no draft passes."""
        seed = int(digest(job.seed, family)[:12], 16)
        job = self._as_paid_for(method, job, family, seed, generation)
        request = messages = method.request(self.prompts, job, family)
        version = self.prompts.version(job.kind, method.templates)
        origin = Provenance(
            scenario=job.scenario, model=self.model.endpoint.model, prompt_version=version
        )
        for attempt in range(self.repairs + 1):
            reply = self.model.ask(
                messages,
                schema=method.schema(job),
                seed=seed,
                generation=generation,
                attempt=attempt,
            )
            try:
                return _first(method.blueprints(reply.json(), job, family, origin), judge, job)
            except UnusableReply as error:
                findings = [Finding("reply", str(error))]
            except InvalidFile as error:
                findings = [Finding("schema", p.message, p.where) for p in error.problems]
            except Rejected as error:
                findings = error.findings
            findings = findings[:_MAX_FINDINGS]
            self._set_aside(job, family, attempt, reply.text, findings)
            if method.shows_findings:
                messages = self.prompts.repair(request, reply.text, findings)
        raise Rejected(findings)

    def _as_paid_for(
        self, method: Method, job: Job, family: int, seed: int, generation: int
    ) -> Job:
        """The job in format 1, if the cache holds a reply to the request that it then makes."""
        earlier = replace(job, format=1)
        now, before = (
            (method.request(self.prompts, j, family), method.schema(j)) for j in (job, earlier)
        )
        return earlier if before != now and self.model.has_reply(*before, seed, generation) else job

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
        keep_out_of_git(self.folder)
        write_atomic(self.folder / name, to_yaml(record))
        gates = dict.fromkeys(finding.gate for finding in findings)
        self.rejected.append(set(gates))
        self.notify(
            f"Draft {attempt + 1} of family {family + 1} was rejected ({', '.join(gates)}): "
            f"{self.folder / name}"
        )


def _first(blueprints: Iterator[Blueprint], judge: Callable[[Blueprint], T], job: Job) -> T:
    failure = fault(f"No {job.complexity} task on these terms can have {job.mix}.", ())
    for blueprint in blueprints:
        try:
            return judge(blueprint)
        except Rejected as error:
            failure = error
    raise failure
