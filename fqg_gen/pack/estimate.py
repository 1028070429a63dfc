"""What a build would ask of a model, and roughly what that would cost."""

import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from fqg_gen.author.prompts import Messages
from fqg_gen.llm import Tokens
from fqg_gen.pack.building import Build
from fqg_gen.pack.folder import Folder
from fqg_gen.pack.plan import Plan, job_for, request_for
from fqg_gen.pack.scenarios import scenario_requests
from fqg_gen.pack.spec import read_spec
from fqg_gen.pipeline.progress import Progress
from fqg_gen.pipeline.runner import Authoring

_CHARACTERS_A_TOKEN = 4
_BLUEPRINT_TOKENS = 3000
_SCENARIO_TOKENS = 60


def estimate(
    path: str | os.PathLike[str],
    *,
    out: str | os.PathLike[str] | None,
    overrides: Mapping[str, Any],
    regenerate: Iterable[str],
    authoring: Authoring | None,
    progress: Progress,
) -> str:
    """Nothing is sent, compiled or written."""
    spec = read_spec(path, overrides)
    folder = Folder(spec.folder if out is None else Path(out))
    plans = Build(spec, folder, None, progress).plan(regenerate, has_model=authoring is not None)
    lines = [
        f"Level {plan.spec.number}: families kept {len(plan.members)}, to write {plan.to_write()}"
        for plan in plans
    ]
    solves = any(plan.spec.solver for plan in plans)
    if solves:
        lines.append(
            "Not counted: the solver's plays of each challenge that it has yet to measure."
        )
    asking = [plan for plan in plans if plan.to_write() and not plan.spec.planned]
    if not asking:
        return "\n".join(lines if solves else [*lines, "No model calls, and no cost."])
    if authoring is None:
        return "\n".join([*lines, "No endpoint is set, so calls and cost cannot be estimated."])
    return "\n".join([*lines, *_bill(asking, authoring)])


def _bill(plans: list[Plan], authoring: Authoring) -> list[str]:
    prompts = authoring.templates
    lists = [
        Tokens(_length(c.messages), 0, len(c.domains) * _SCENARIO_TOKENS)
        for c in scenario_requests(plans, prompts)
    ]
    best, worst = list(lists), list(lists)
    for plan in plans:
        job = job_for(request_for(plan.spec, None, None), plan.spec)
        method = plan.spec.inputs.method(plan.spec.seed, "", lambda message: None)
        schema = {"content": json.dumps(method.schema(job))}
        asked = _length([*method.request(prompts, job, 0), schema])
        draft = Tokens(asked, 0, _BLUEPRINT_TOKENS)
        repairs = [draft + Tokens(_BLUEPRINT_TOKENS)] * authoring.repairs
        best += [draft] * plan.to_write()
        most = plan.to_write() + plan.failures_allowed(authoring.max_failures)
        worst += [draft, *repairs] * most
    return [
        f"If every first draft passes: {_cost(best, authoring)}",
        f"With every repair and failure allowed: {_cost(worst, authoring)}",
        "Reasoning tokens come on top, and replies in the cache cost nothing.",
    ]


def _length(messages: Messages) -> int:
    return sum(len(message["content"]) for message in messages) // _CHARACTERS_A_TOKEN


def _cost(calls: list[Tokens], authoring: Authoring) -> str:
    tokens, prices = sum(calls, Tokens()), authoring.model.endpoint.prices
    cost = "cost unknown (set FQG_GEN_PRICES)"
    if prices:
        cost = f"${(tokens.input * prices.input + tokens.output * prices.output) / 1e6:,.2f}"
    return f"{len(calls):,} calls, about {tokens}, {cost}"
