"""Authors one family: ask for a draft, have it judged, and send the findings back a few times."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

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
from fqg_gen.llm.reply import Reply
from fqg_gen.llm.throttle import Throttle
from fqg_gen.seeding import digest

T = TypeVar("T")

REPAIRS = 2
_MAX_FINDINGS = 12


class Method(Protocol):
    """How a model is asked for a family, and what is made of its replies."""

    templates: tuple[str, ...]
    """Those that it uses beyond the usual ones."""
    advice: str
    """What to tell a user when its drafts keep failing."""

    def request(self, prompts: Prompts, job: Job, family: int) -> Messages:
        """The first one."""

    def schema(self, job: Job) -> Schema: ...

    def write(self, work: "Work", judge: Callable[[Blueprint], T]) -> T: ...

    def further_calls(self, job: Job) -> int:
        """How many follow the first, if nothing needs a repair."""
        return 0


class OneReply(Method):
    """A method by which one reply gives the family."""

    repair: str | None = "repair.j2"
    """The template that shows the findings. With none, a rejected draft is asked for afresh."""

    @abstractmethod
    def blueprints(
        self, reply: dict[str, Any], job: Job, family: int, origin: Provenance
    ) -> Iterator[Blueprint]:
        """Those that the reply can stand for. The first to pass is taken."""

    def write(self, work: "Work", judge: Callable[[Blueprint], T]) -> T:
        job = work.job

        def first_to_pass(reply: dict[str, Any]) -> T:
            failure = fault(f"No {job.complexity} task on these terms can have {job.mix}.", ())
            for blueprint in self.blueprints(reply, job, work.family, work.origin):
                try:
                    return judge(blueprint)
                except Rejected as error:
                    failure = error
            raise failure

        request = self.request(work.author.prompts, job, work.family)
        return Exchange(work, request, self.schema(job), self.repair).settle(first_to_pass)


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
        version = self.prompts.version(job.kind, method.templates)
        origin = Provenance(
            scenario=job.scenario, model=self.model.endpoint.model, prompt_version=version
        )
        return method.write(Work(self, job, family, seed, generation, origin), judge)

    def _as_paid_for(
        self, method: Method, job: Job, family: int, seed: int, generation: int
    ) -> Job:
        """The job in format 1, if the cache holds a reply to the request that it then makes."""
        earlier = replace(job, format=1)
        now, before = (
            (method.request(self.prompts, j, family), method.schema(j)) for j in (job, earlier)
        )
        return earlier if before != now and self.model.has_reply(*before, seed, generation) else job


class Work(NamedTuple):
    """The writing of one family."""

    author: Author
    job: Job
    family: int
    seed: int
    generation: int
    origin: Provenance

    def ask(self, messages: Messages, schema: Schema, attempt: int) -> Reply:
        return self.author.model.ask(
            messages, schema=schema, seed=self.seed, generation=self.generation, attempt=attempt
        )


@dataclass
class Exchange:
    """One request, and the repairs of its reply."""

    work: Work
    request: Messages
    schema: Schema
    repair: str | None
    stage: str = ""
    attempt: int = 0
    _reply: Reply | None = None

    def settle(self, judge: Callable[[dict[str, Any]], T]) -> T:
        """What `judge` gives for the first reply to pass. A second call goes on from that reply."""
        author, messages = self.work.author, self.request
        while True:
            reply = self._reply = self._reply or self.work.ask(messages, self.schema, self.attempt)
            try:
                return judge(reply.json())
            except UnusableReply as error:
                findings = [Finding("reply", str(error))]
            except InvalidFile as error:
                findings = [Finding("schema", p.message, p.where) for p in error.problems]
            except Rejected as error:
                findings = error.findings
            findings = findings[:_MAX_FINDINGS]
            self._set_aside(reply.text, findings)
            if self.attempt == author.repairs:
                raise Rejected(findings)
            self.attempt, self._reply = self.attempt + 1, None
            if self.repair:
                messages = author.prompts.repair(self.request, reply.text, findings, self.repair)

    def _set_aside(self, reply: str, findings: list[Finding]) -> None:
        author, job, family, draft = *self.work[:2], self.work.family + 1, self.attempt + 1
        record = {
            "type": "rejected",
            "format": 1,
            "scenario": job.scenario,
            "findings": [{"gate": f.gate, "message": f.message} for f in findings],
            "reply": reply.encode(errors="replace").decode(),
        }
        path = author.folder / f"s{job.seed}-family{family}-draft{draft}-{digest(record)[:6]}.yaml"
        when = " in an earlier run" * path.exists()  # Cached replies are judged again.
        keep_out_of_git(author.folder)
        write_atomic(path, to_yaml(record))
        gates = dict.fromkeys(finding.gate for finding in findings)
        author.rejected.append(set(gates))
        of = f"{self.stage} in family {family}" if self.stage else f"family {family}"
        author.notify(f"Draft {draft} of {of} was rejected ({', '.join(gates)}){when}: {path}")
