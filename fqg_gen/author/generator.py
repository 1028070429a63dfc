"""The main job, for Python callers and for the command line."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from fqg_gen.author.drafting import REPAIRS, Author
from fqg_gen.author.drawing import draw, starters
from fqg_gen.author.job import Job
from fqg_gen.author.producing import produce
from fqg_gen.author.prompts import Prompts
from fqg_gen.blueprint.compiler import Kept
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.blueprint.noise import DEFAULT_NOISE_RATIO, ToolMix
from fqg_gen.challenge.model import Challenge, Complexity, Kind
from fqg_gen.errors import UsageError
from fqg_gen.files import WORK_FOLDER
from fqg_gen.llm import SETUP_HELP, Model, ReplyCache, Usage, endpoint_is_set, resolve_endpoint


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
        chosen = {"provider": provider, "model": model, "base_url": base_url, "api_key": api_key}
        self._author: Author | None = None
        self._offline = offline
        self._calls: Counter[Job] = Counter()
        if not offline and endpoint_is_set(**chosen):
            endpoint = resolve_endpoint(
                **chosen, reasoning_effort=reasoning_effort, max_tokens=max_tokens, timeout=timeout
            )
            self._author = Author(
                Model(endpoint, ReplyCache(Path(cache)), max_cost=max_cost),
                Prompts(None if prompts is None else Path(prompts)),
                Path(cache) / "rejected",
                notify=_ignore,
                repairs=repairs,
            )

    @property
    def usage(self) -> Usage:
        """The calls, tokens and cost so far."""
        return self._author.model.usage if self._author else Usage()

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
    ) -> Challenge:
        """One challenge that has passed every gate, or an `FQGError` that says why not.

        Without a seed, calls with the same arguments take the seeds 0, 1, 2 and so on.
        """
        job = Job(description, domain, complexity, kind, ToolMix(noise_ratio, min_tools, max_tools))
        if seed is None:
            seed = self._calls[job]
            self._calls[job] += 1
        check_source(job, has_model=self._author is not None, offline=self._offline)
        return next(run(replace(job, seed=seed), self._author, _ignore))[1].challenge


def _ignore(message: str) -> None:
    """A library call prints no progress."""


def check_source(job: Job, *, has_model: bool, offline: bool) -> None:
    if job.scenario is not None and offline:
        raise UsageError("A scenario needs a model, so it cannot be used offline.")
    if job.scenario is not None and not has_model:
        raise UsageError(f"A scenario needs a model, and no endpoint is set.\n{SETUP_HELP}")


def run(
    job: Job,
    source: Author | list[Blueprint] | None,
    notify: Callable[[str], None],
) -> Iterator[tuple[Blueprint, Kept]]:
    """The job's challenges: from a model, from these blueprints, or from the starters."""
    if isinstance(source, Author):
        return produce(source, job)
    return islice(draw(source or starters(job), job, notify, reuse=True), job.count)
