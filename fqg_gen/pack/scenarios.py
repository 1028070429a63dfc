"""Has the model invent a level's scenarios, before any blueprint is asked for."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import cycle, islice
from typing import NamedTuple, get_args

from fqg_gen.author.prompts import Messages, Prompts
from fqg_gen.blueprint.model import Cause
from fqg_gen.challenge.model import Record
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.challenge.schema import build, json_schema
from fqg_gen.kinds import kind_spec
from fqg_gen.llm import UnusableReply
from fqg_gen.llm.throttle import Throttle
from fqg_gen.pack.manifest import Request
from fqg_gen.pack.plan import Plan, request_for
from fqg_gen.pipeline.duplicates import NEAR_COPY, overlap, wording
from fqg_gen.seeding import SeededRandom, digest

_PER_REQUEST = 16
_ATTEMPTS = 2
_MAX_KNOWN = 30
_MAX_LENGTH = 1000
# Left to itself, a model comes back to a few fields again and again.
_DOMAINS = (
    *("agriculture", "banking", "charity", "construction", "education", "energy", "enterprise"),
    *("events", "government", "healthcare", "hospitality", "household", "insurance", "legal"),
    *("libraries", "logistics", "manufacturing", "media", "property", "research", "retail"),
    *("software", "sport", "telecoms", "transport", "travel"),
)


class Idea(Record):
    domain: str
    scenario: str


class Ideas(Record):
    scenarios: list[Idea]


class ScenarioRequest(NamedTuple):
    """One request for scenarios, with the domain of each."""

    plan: Plan
    position: int
    domains: list[str]
    messages: Messages


def scenario_requests(plans: list[Plan], prompts: Prompts) -> list[ScenarioRequest]:
    """The requests for every level that lacks scenarios. None depends on another's reply."""
    found = []
    known = _known(plans)
    for plan in plans:
        needed = plan.lacking() - len(plan.required)
        used = {member.record.request.scenario for member in plan.members if member.record.request}
        unused = sum(request.scenario not in used for request in plan.invented)
        if plan.spec.needs_model or plan.spec.planned or needed <= unused:
            continue
        rng = SeededRandom(
            digest(plan.spec.seed, plan.spec.number, plan.generation, len(plan.members))
        )
        present = Counter(member.record.domain for member in plan.members)
        domains = plan.spec.domains or rng.shuffled(_DOMAINS, "domains")
        # Some to spare, for the families that will be rejected.
        total = math.ceil(needed * 1.5) + 2
        turns = list(islice(cycle(sorted(domains, key=present.__getitem__)), total))
        shown = rng.shuffled(known, "known")[:_MAX_KNOWN]
        for at in range(0, total, _PER_REQUEST):
            own = turns[at : at + _PER_REQUEST]
            values = {
                "kind": plan.spec.kind,
                "complexity": plan.spec.complexity,
                "domains": own,
                "causes": get_args(Cause),
                "roll": rng.below(10**6, "roll") + at,
                "known": shown,
            }
            text = prompts.render(kind_spec(plan.spec.kind).scenarios_prompt, values)
            messages = [{"role": "user", "content": text}]
            found.append(ScenarioRequest(plan, at // _PER_REQUEST, own, messages))
    return found


def invent(asking: ScenarioRequest, model: Throttle) -> list[Request]:
    """If no list can be had, each domain's blueprints are asked for with no scenario."""
    plan, position, domains, messages = asking
    for attempt in range(_ATTEMPTS):
        reply = model.ask(
            messages,
            schema=json_schema(Ideas),
            seed=int(digest(plan.spec.seed, plan.spec.number, position)[:12], 16),
            generation=plan.generation,
            attempt=attempt,
        )
        try:
            ideas = build(Ideas, reply.json(), "reply").scenarios
        except (UnusableReply, InvalidFile):
            continue
        requests = []
        for idea, asked in zip(ideas, domains, strict=False):
            text = " ".join(idea.scenario.encode(errors="replace").decode().split())
            said = idea.domain.strip().lower()
            if 0 < len(text) <= _MAX_LENGTH:
                requests.append(request_for(plan.spec, text, said if said in domains else asked))
        if requests:
            return requests
    return [request_for(plan.spec, None, domain) for domain in dict.fromkeys(domains)]


def add_distinct(plans: list[Plan], lists: Iterable[tuple[Plan, list[Request]]]) -> None:
    """Add new scenarios to their levels, in order, leaving out those that repeat another."""
    seen = [wording(text) for text in _known(plans)]
    for plan, requests in lists:
        for request in requests:
            words = wording(request.scenario or "")
            if all(overlap(words, other) < NEAR_COPY.wording for other in seen):
                seen.append(words)
                plan.invented.append(request)
        # Should all be repeats, the blueprints may yet differ.
        plan.invented = plan.invented or requests


def _known(plans: list[Plan]) -> list[str]:
    requests = (member.record.request for plan in plans for member in plan.members)
    return sorted({request.scenario for request in requests if request and request.scenario})
