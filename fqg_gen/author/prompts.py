"""Renders the requests from Jinja templates, any of which a user can override."""

import json
from pathlib import Path
from typing import Any, get_args

import jinja2
from jinja2.sandbox import SandboxedEnvironment

from fqg_gen.author.job import PER_FAMILY, Job
from fqg_gen.blueprint.model import Cause
from fqg_gen.errors import UsageError
from fqg_gen.files import shipped
from fqg_gen.gates.verdict import Finding
from fqg_gen.kinds import kind_spec
from fqg_gen.seeding import SeededRandom, digest

Messages = list[dict[str, str]]

_MAX_CASES = 12
# Every version counts these, and the others only where they are used. So a new template does not
# rename the families of other kinds.
_ALWAYS_COUNTED = (
    *("examples/incident.json", "examples/workflow.json", "incident.j2", "repair.j2"),
    *("request.j2", "scenarios.j2", "workflow.j2"),
)


class Prompts:
    def __init__(self, overrides: Path | None = None) -> None:
        own = jinja2.FileSystemLoader(shipped("prompts"))
        self._loader: jinja2.BaseLoader = own
        if overrides is not None:
            theirs = jinja2.FileSystemLoader(overrides, encoding="utf-8-sig")
            if not set(theirs.list_templates()) & set(own.list_templates()):
                raise UsageError(
                    f"{overrides} holds none of the templates: {', '.join(own.list_templates())}."
                )
            self._loader = jinja2.ChoiceLoader([theirs, own])
        self._jinja = SandboxedEnvironment(
            loader=self._loader, undefined=jinja2.StrictUndefined, trim_blocks=True
        )

    def version(self, kind: str, further: tuple[str, ...]) -> str:
        spec = kind_spec(kind)
        used = {*_ALWAYS_COUNTED, spec.system_prompt, spec.request_prompt, *further}
        return digest(*map(self._source, sorted(used)))[:8]

    def draft(self, job: Job, family: int, *, own_agent: bool = False) -> Messages:
        """The request for the job's n-th family. It depends on no other family's reply."""
        spec = kind_spec(job.kind)
        values = {
            "scenario": job.scenario,
            "domain": job.domain,
            "complexity": job.complexity,
            "kind": job.kind,
            "format": job.format,
            "own_agent": own_agent,
            "cases": min(max(job.per_family or 0, PER_FAMILY), _MAX_CASES),
            "needed_tools": job.needed_tools,
            "causes": get_args(Cause),
            "vary": job.scenario is None or family > 0,
            "roll": SeededRandom(str(job.seed)).below(10**9, "variety") + 101 * family,
        }
        return [
            {"role": "system", "content": self.render(spec.system_prompt, values)},
            {"role": "user", "content": self.render(spec.request_prompt, values)},
        ]

    def repair(
        self, draft: Messages, reply: str, findings: list[Finding], template: str
    ) -> Messages:
        """Only the last reply is sent back, so that a request does not grow with each round."""
        return [
            *draft,
            {"role": "assistant", "content": reply.strip() or "(nothing)"},
            {"role": "user", "content": self.render(template, {"findings": findings})},
        ]

    def _source(self, name: str) -> str:
        try:
            return self._loader.get_source(self._jinja, name)[0]
        except UnicodeError:
            raise UsageError(f"The template {name} cannot be read. Save it as UTF-8.") from None

    def render(self, name: str, values: dict[str, Any]) -> str:
        try:
            return self._jinja.get_template(name).render(values).strip()
        except jinja2.TemplateSyntaxError as error:
            raise UsageError(f"{error.filename}:{error.lineno}: {error.message}") from None
        except (jinja2.TemplateError, ArithmeticError, TypeError, ValueError) as error:
            # Jinja lets through the errors of Python that a template's expressions cause.
            raise UsageError(f"The template {name} cannot be rendered: {error}") from None


def json_text(value: Any) -> str:
    """Data as a prompt shows it."""
    return json.dumps(value, ensure_ascii=False, default=str)
