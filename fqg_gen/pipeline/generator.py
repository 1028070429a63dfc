"""The main job, for Python callers and for the command line."""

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
from fqg_gen.files import WORK_FOLDER
from fqg_gen.kinds import Kind
from fqg_gen.llm import Model, ReplyCache, Usage, endpoint_is_set, resolve_endpoint
from fqg_gen.pipeline.progress import Progress
from fqg_gen.pipeline.runner import Authoring, Pipeline
from fqg_gen.pipeline.supplies import Delivery, Supply

if TYPE_CHECKING:
    from fqg_gen.sources.sample import Dialect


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
        prompts: str | os.PathLike[str] | None = None,
        cache: str | os.PathLike[str] = WORK_FOLDER,
        offline: bool = False,
    ) -> None:
        chosen: dict[str, Any] = {
            "provider": provider,
            "model": model,
            "base_url": base_url,
            "api_key": api_key,
        }
        self._authoring: Authoring | None = None
        self._offline = offline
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
        database: str | os.PathLike[str] | None = None,
        dialect: "Dialect | None" = None,
        schema_only: bool = False,
        mask: bool = False,
        guided: bool = False,
        queue: int = 1,
        handbook: Handbook = "system",
        tools: str | os.PathLike[str] | None = None,
        policy: str | os.PathLike[str] | None = None,
    ) -> Challenge:
        """One challenge that has passed every gate, or an `FQGError` that says why not.

        Without a seed, calls with the same arguments take the seeds 0, 1, 2 and so on. What is
        left out of a database, and that its rows are sent, is logged as a warning on `fqg_gen`.
        """
        mix, dials = ToolMix(noise_ratio, min_tools, max_tools), Dials(queue, handbook)
        path, own_tools, own_policy = (Path(p) if p else None for p in (database, tools, policy))
        kind = "casework" if (tools or policy) and kind == "workflow" else kind
        job = Job(description, domain, complexity, kind, mix, dials=dials)
        inputs = Inputs(None, path, dialect, schema_only, guided, self._offline)
        inputs = replace(inputs, tools=own_tools, policy=own_policy, mask=mask)
        if seed is None:
            seed = self._calls[job, inputs]
            self._calls[job, inputs] += 1
        authoring, delivered = self._authoring, list[Delivery]()
        supply = Supply.choose(job, inputs, (lambda: authoring) if authoring else None)
        progress = Progress(logging.getLogger("fqg_gen").warning if path or inputs.agent else None)
        supply.run(replace(job, seed=seed), Pipeline(progress), delivered.append)
        return delivered[0].challenge.load()
