"""What `fqg-gen new` does, for Python callers."""

import logging
import os
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fqg_gen.author.author import REPAIRS
from fqg_gen.author.inputs import Inputs
from fqg_gen.author.job import Job
from fqg_gen.blueprint.dials import Dials, Handbook
from fqg_gen.blueprint.noise import DEFAULT_NOISE_RATIO, ToolMix
from fqg_gen.challenge.model import Challenge, Complexity
from fqg_gen.errors import UsageError
from fqg_gen.files import WORK_FOLDER
from fqg_gen.kinds import Kind
from fqg_gen.llm import Model, ReplyCache, Usage, endpoint_is_set, resolve_endpoint
from fqg_gen.pack.loading import Pack, load_pack
from fqg_gen.pipeline.output import Output
from fqg_gen.pipeline.progress import Progress
from fqg_gen.pipeline.runner import Authoring, Pipeline
from fqg_gen.pipeline.supplies import Delivery, Supply
from fqg_gen.workers import open_executor

if TYPE_CHECKING:
    from fqg_gen.sources.sample import Dialect

Place = str | os.PathLike[str]


class FQGGenerator:
    """Turns scenarios into verified challenges.

    With no endpoint set, here or in the environment, or with `offline`, it calls no model and
    draws on the starter blueprints. The arguments mean what the flags of `fqg-gen new` do.
    """

    def __init__(
        self,
        model: str | None = None,
        *,
        provider: str | None = None,
        base_url: str | None = None,
        api_key: str | None = None,
        reasoning_effort: str | None = None,
        max_tokens: int | None = None,
        max_cost: float | None = None,
        timeout: float | None = None,
        repairs: int = REPAIRS,
        prompts: Place | None = None,
        cache: Place = WORK_FOLDER,
        offline: bool = False,
    ) -> None:
        chosen: dict[str, Any] = {
            "provider": provider,
            "model": model,
            "base_url": base_url,
            "api_key": api_key,
        }
        self._authoring: Authoring | None = None
        self._offline, self._cache = offline, Path(cache)
        self._calls: Counter[tuple[Job, Inputs]] = Counter()
        if not offline and endpoint_is_set(**chosen):
            endpoint = resolve_endpoint(
                **chosen, reasoning_effort=reasoning_effort, max_tokens=max_tokens, timeout=timeout
            )
            self._authoring = Authoring(
                Model(endpoint, ReplyCache(Path(cache)), max_cost=max_cost),
                repairs=repairs,
                prompts=None if prompts is None else Path(prompts),
                cache=Path(cache),
            )

    @property
    def usage(self) -> Usage:
        """The calls, tokens and cost so far."""
        return self._authoring.model.usage if self._authoring else Usage()

    def generate(
        self,
        description: str | None = None,
        domain: str | None = None,
        complexity: Complexity = "medium",
        noise_ratio: float = DEFAULT_NOISE_RATIO,
        *,
        kind: Kind = "workflow",
        seed: int | None = None,
        min_tools: int | None = None,
        max_tools: int | None = None,
        database: Place | None = None,
        dialect: "Dialect | None" = None,
        schema_only: bool = False,
        mask: bool = False,
        guided: bool = False,
        queue: int = 1,
        handbook: Handbook = "system",
        tools: Place | None = None,
        policy: Place | None = None,
    ) -> Challenge:
        """One challenge that has passed every gate, or an `FQGError` that says why not.

        Without a seed, calls with the same arguments take the seeds 0, 1, 2 and so on. What is
        left out of a database, and that its rows are sent, is logged as a warning on `fqg_gen`.
        """
        own = {"database": database, "tools": tools, "policy": policy}
        inputs = self._inputs(
            own, dialect=dialect, schema_only=schema_only, mask=mask, guided=guided
        )
        mix, dials = ToolMix(noise_ratio, min_tools, max_tools), Dials(queue, handbook)
        kind = "casework" if (tools or policy) and kind == "workflow" else kind
        job = Job(description, domain, complexity, kind, mix, dials=dials)
        if seed is None:
            seed = self._calls[job, inputs]
            self._calls[job, inputs] += 1
        delivered = list[Delivery]()
        pipeline = Pipeline(_progress(inputs))
        self._supply(job, inputs).run(replace(job, seed=seed), pipeline, delivered.append)
        return delivered[0].challenge.load()

    def generate_many(
        self,
        count: int,
        out: Place,
        description: str | None = None,
        *,
        domain: str | None = None,
        complexity: Complexity | None = None,
        kind: Kind | None = None,
        noise_ratio: float = DEFAULT_NOISE_RATIO,
        min_tools: int | None = None,
        max_tools: int | None = None,
        queue: int = 1,
        handbook: Handbook = "system",
        blueprint: Place | None = None,
        focus: Place | None = None,
        tools: Place | None = None,
        policy: Place | None = None,
        database: Place | None = None,
        dialect: "Dialect | None" = None,
        schema_only: bool = False,
        mask: bool = False,
        guided: bool = False,
        per_family: int | None = None,
        seed: int | None = None,
        jobs: int = 1,
    ) -> Pack:
        """Do what `fqg-gen new --count` does, and give the folder `out` as a pack.

        The pack also has any challenges that were there before. If the count cannot be reached,
        an `FQGError` says why, and what was kept stays in the folder. With `jobs` above 1, a
        script needs the guard `if __name__ == "__main__":`.
        """
        if min(count, jobs, 1 if per_family is None else per_family) < 1:
            raise UsageError("count, per_family and jobs must be 1 or more.")
        own = {"database": database, "tools": tools, "policy": policy}
        own |= {"blueprint": blueprint, "focus": focus}
        inputs = self._inputs(
            own, dialect=dialect, schema_only=schema_only, mask=mask, guided=guided
        )
        job = Job(
            description,
            **inputs.labels(domain=domain, complexity=complexity, kind=kind),
            mix=ToolMix(noise_ratio, min_tools, max_tools),
            count=count,
            per_family=per_family,
            dials=Dials(queue, handbook),
        )
        supply, output = self._supply(job, inputs), Output(Path(out), lambda line: None)
        with open_executor(jobs, None) as executor:
            output.fill(job, supply, Pipeline(_progress(inputs), executor), self._cache, seed)
        return load_pack(out)

    def _inputs(self, files: dict[str, Place | None], **settings: Any) -> Inputs:
        settings |= {name: Path(path) for name, path in files.items() if path}
        return Inputs(offline=self._offline, **settings)

    def _supply(self, job: Job, inputs: Inputs) -> Supply:
        authoring = self._authoring
        return Supply.choose(job, inputs, (lambda: authoring) if authoring else None)


def _progress(inputs: Inputs) -> Progress:
    """Only a user's own files give cause for warnings."""
    has_own = inputs.database or inputs.agent or inputs.focus
    return Progress(logging.getLogger("fqg_gen").warning if has_own else None)
