"""Decides whether a world as a whole is sound, and counts what each of its rules decides."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from fqg_gen.blueprint.casework.compiler import Prepared, in_world, prepare
from fqg_gen.blueprint.casework.data import Drawer, together
from fqg_gen.blueprint.casework.model import Setting, World
from fqg_gen.blueprint.casework.own import untested
from fqg_gen.blueprint.casework.pool import DRAWN, UNLUCKY, Block, Requester
from fqg_gen.blueprint.casework.setup import Setup
from fqg_gen.blueprint.compiler import Kept, compile_case, header_of, unportable
from fqg_gen.blueprint.dials import Dials
from fqg_gen.blueprint.faults import Rejected, fault, sql_at
from fqg_gen.blueprint.noise import ToolMix
from fqg_gen.blueprint.trial import Trial
from fqg_gen.env import allowance
from fqg_gen.env.episode import Episode
from fqg_gen.env.expressions import is_true
from fqg_gen.gates.verdict import Finding, GateReport, Verdict

# Of the requesters drawn. With fewer, the rule could not be given its share of a pack.
_FEWEST_DECIDED = 4
_SAMPLE, _FOR_EACH_RULE = 16, 2
_MOST_DROPPED = 0.2
_QUEUE = Dials(queue=8, handbook="search")


def try_world(world: World, seed: int, mix: ToolMix) -> dict[int, Kept]:
    """Raises `Rejected`. Its challenges depend on the dials, so none is handed on."""
    examine(world)
    return {}


def examine_setting(setting: Setting) -> None:
    """Raises `Rejected` for what no procedure could mend."""
    if findings := unportable(setting):
        raise Rejected(findings)
    setup, people, failures = Setup(setting, [], 0), [], []
    drawer = Drawer(setup, setup.rng)
    try:
        with allowance.limited():
            for place in range(DRAWN):
                try:
                    with drawer.drawn(place, str(place)) as rows:
                        people.append(rows)
                except Rejected as error:
                    failures.append(error)
                    if len(failures) > UNLUCKY // 2:
                        raise
            together(setup.seed, people[:_SAMPLE], ("data_sql",))
    except allowance.TooMuchWork as error:
        raise fault(str(error), ("data_sql",)) from None


def examine(world: World) -> Verdict:
    """The verdict on one of its challenges, with what holds of the whole. Raises `Rejected`."""
    if findings := unportable(world):
        raise Rejected(findings)
    try:
        prepared = prepare(world, 0)
        block = prepared.block(1, 0)
        dealt = [slot[0] for slot in block.slots]
        census = [_census(prepared, block, dealt, at) for at in range(len(world.procedures))]
        findings = [f for at, counts in enumerate(census) for f in _idle_rules(at, counts)]
        if findings:
            raise Rejected(findings)
        trials = [_try(prepared, block, dealt, at) for at in range(len(world.procedures))]
    except allowance.TooMuchWork as error:
        raise fault(str(error), ("data_sql",)) from None
    kept = [kept for trial in trials for kept in trial.kept.values()]
    if len({repr(Episode(challenge).view() | {"prompt": ""}) for challenge, _ in kept}) > 1:
        raise fault("Its challenges differ in their tools, handbook or limits.", (), "interface")
    try:
        # A user's own agent serves one person at a time, so its calls need not say for whom.
        if not world.is_own:
            compile_case(world, 1, 0, ToolMix(), _QUEUE)
    except Rejected as error:
        raise Rejected([_in_queue(finding) for finding in error.findings[:3]]) from None
    return _verdict(prepared, kept, trials, census)


def _census(prepared: Prepared, block: Block, dealt: list[Requester], at: int) -> dict[str, Any]:
    plan, pool = prepared.world.procedures[at], block.pools[at]
    policy, own = prepared.setup.policies[plan.name], [who for who in dealt if who.procedure == at]
    deciding = Counter(id for who in pool for id in who.decided_by)
    with sql_at("procedures", at, "conduct"):
        for ruling in (policy.ruling(who.facts) for who in pool) if plan.conduct else ():
            used = {call.tool for call in (*ruling.plan.calls, *plan.reads)}
            for rule in plan.conduct:
                at_stake = rule.is_ban or not used.isdisjoint(rule.tools)
                deciding[rule.id] += at_stake and is_true(rule.when, ruling.values)
    drawn, chosen = (Counter(who.decision for who in people) for people in (pool, own))
    return {
        "procedure": plan.name,
        "drawn": len(pool),
        "rules": {rule.id: deciding[rule.id] for rule in plan.all_rules},
        "outcomes": {
            name: {"drawn": drawn[name] / len(pool), "kept": chosen[name] / len(own)}
            for name in plan.outcomes
        },
    } | ({"left_out": dict(block.unfit[at])} if block.unfit[at] else {})


def _idle_rules(at: int, census: dict[str, Any]) -> Iterator[Finding]:
    for index, (id, count) in enumerate(census["rules"].items()):
        if count < _FEWEST_DECIDED:
            yield Finding(
                "rules",
                f"The rule {id} of {census['procedure']} decides {count} of {census['drawn']} "
                f"cases, and must decide {_FEWEST_DECIDED}. Let data_sql draw more to which it "
                "applies and no other rule gives the same result, or remove it.",
                ("procedures", at, "rules", index),
            )
    for name, shares in census["outcomes"].items():
        if not shares["drawn"]:
            message = f"No case of {census['procedure']} comes to {name}. Draw some, or remove it."
            yield Finding("rules", message, ("procedures", at, "outcomes", name))


def _try(prepared: Prepared, block: Block, dealt: list[Requester], at: int) -> Trial:
    """Some cases may fail, and packs then take spares. But not many, nor all of one rule."""
    plan, pool = prepared.world.procedures[at], block.pools[at]
    decided = {r.id: [w for w in pool if r.id in w.decided_by][:_FOR_EACH_RULE] for r in plan.rules}
    sample = [who for who in dealt if who.procedure == at][:_SAMPLE]
    sample += [who for people in decided.values() for who in people if who not in sample]
    trial, header = Trial({}, {}), header_of(prepared.world, 1, 0)
    for who in sample:
        try:
            trial.kept[who.n] = Kept(*prepared.challenge(header, [(who, block)], Dials()))
        except Rejected as error:
            trial.failed[who.n] = in_world(error, [(who, block)], Dials()).findings
        if len(trial.failed) > _MOST_DROPPED * len(sample):
            break
    lost = any(all(who.n in trial.failed for who in people) for people in decided.values())
    if lost or len(trial.failed) > _MOST_DROPPED * len(sample):
        raise Rejected([finding for finding, _ in trial.faults()])
    return trial


def _in_queue(finding: Finding) -> Finding:
    hint = " Every call of an outcome must name one of the requester's own records."
    message = f"In a queue with a searched handbook: {finding.message}"
    return Finding(finding.gate, message + hint * ("nobody in the queue" in message), finding.where)


def _verdict(
    prepared: Prepared, kept: list[Kept], trials: list[Trial], census: list[dict[str, Any]]
) -> Verdict:
    verdict, world = kept[0].verdict, prepared.world
    verdict.census, verdict.untested = census, untested(world, prepared.setup.tools)
    failed = sum(len(trial.failed) for trial in trials)
    summary = f"{len(kept)} of {len(kept) + failed} sample cases pass"
    summary += ", and so does a queue" * (not world.is_own)
    report = verdict.gates["cases"] = GateReport("cases", "passed", summary)
    for finding, cases in (found for trial in trials for found in trial.faults()):
        message = f"Like {len(cases)} of the sample, such cases are left out. {finding.message}"
        report.warnings.append(Finding(finding.gate, message, finding.where))
    verdict.gates["interface"].summary = f"{len(kept)} challenges show the same tools and handbook"
    if unread := [p.name for p in world.procedures if p.name not in prepared.proofread]:
        summary = f"not done for {', '.join(unread)}: run `fqg-gen proofread` on this world"
        verdict.gates["wording"] = GateReport("wording", "not applicable", summary)
    return verdict
