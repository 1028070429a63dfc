"""What a build would change and what it would cost, with nothing written or sent."""

import json
from collections.abc import Iterable

from fqg_gen.author.prompts import Messages
from fqg_gen.files import file_digest
from fqg_gen.llm import Tokens
from fqg_gen.pack.building import Build, wanted_files
from fqg_gen.pack.edits import how_to_keep
from fqg_gen.pack.manifest import MANIFEST, Case, Family, Manifest
from fqg_gen.pack.plan import Plan, job_for, request_for
from fqg_gen.pack.report import shortfalls
from fqg_gen.pack.scenarios import scenario_requests
from fqg_gen.pipeline.runner import Authoring

_CHARACTERS_A_TOKEN = 4
_BLUEPRINT_TOKENS = 3000
_SCENARIO_TOKENS = 60


def find_drift(build: Build) -> list[str]:
    """A line for each difference. No model is called, whatever is missing."""
    root = build.folder.root
    if not (old := build.built):
        return [f"{root / MANIFEST}: missing, so the pack is not built"]
    plans = build.plan((), has_model=False)
    build.fill(plans)
    new = build.manifest(plans)
    before, now = old.challenges(), new.challenges()
    reasons = {}
    for name, wanted in (wanted_files(plans) | build.edits.files(new)).items():
        found = file_digest(root / name)
        if found is None:
            reasons[name] = "missing"
        elif found != wanted.digest and name in before and found == before[name][1].digest:
            reasons[name] = _why(before[name], now[name], old, new)
        elif found != wanted.digest and name in before:
            reasons[name] = f"edited by hand. {how_to_keep(root / name)}"
        elif found != wanted.digest:
            reasons[name] = "is not what a build writes"
    upgrade = f" ({_upgrade(old, new)})" if old.compiler != new.compiler else ""
    reasons |= dict.fromkeys(before.keys() - now, f"no longer belongs to the pack{upgrade}")
    # A newer compiler that writes the same files is no drift.
    if not reasons and old != new.model_copy(update={"compiler": old.compiler}):
        reasons[MANIFEST] = f"out of date{upgrade}"
    for stray in sorted(root.glob("level*/*.yaml")):
        if (name := stray.relative_to(root).as_posix()) not in before and name not in now:
            build.pipeline.progress.say(
                f"{stray} is not part of the pack, and is not loaded with it."
            )
    lines = [f"{root / name}: {reason}" for name, reason in sorted(reasons.items())]
    lines += [
        f"{id}: not measured by its solver" for id in sorted(build.pipeline.pass_rate.unmeasured)
    ]
    lines += build.edits.problems(new)
    return lines + [problem for plan in plans for problem in shortfalls(plan)]


def _why(
    before: tuple[Family, Case], now: tuple[Family, Case], old: Manifest, new: Manifest
) -> str:
    """Why a file that nobody touched now compiles to other bytes."""
    (old_family, old_case), (family, case) = before, now
    reasons = []
    if old_family.digest != family.digest:
        reasons.append(f"its blueprint {family.blueprint} was edited")
    if old_case.settings != case.settings:
        reasons.append("its settings changed")
    if old.compiler != new.compiler:
        reasons.append(_upgrade(old, new))
    return " and ".join(reasons) or (
        "the same compiler version gives other bytes here, as another SQLite might; "
        "remove the file to have it rebuilt"
    )


def _upgrade(old: Manifest, new: Manifest) -> str:
    change = "upgrade" if new.compiler > old.compiler else "downgrade"
    return f"compiler {change} from version {old.compiler} to {new.compiler}"


def estimate(build: Build, regenerate: Iterable[str], authoring: Authoring | None) -> str:
    """What a build would ask of a model, and roughly what that would cost."""
    plans = build.plan(regenerate, has_model=authoring is not None)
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
        method = plan.spec.inputs.method(job.kind, plan.spec.seed, "", lambda _: None, vary=None)
        schema = {"content": json.dumps(method.schema(job))}
        asked = _length([*method.request(prompts, job, 0), schema])
        draft = Tokens(asked, 0, _BLUEPRINT_TOKENS)
        repairs = [draft + Tokens(_BLUEPRINT_TOKENS)] * authoring.repairs
        stages = 1 + method.further_calls(job)
        best += [draft] * stages * plan.to_write()
        most = plan.to_write() + plan.failures_allowed(authoring.max_failures)
        worst += [draft, *repairs] * stages * most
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
