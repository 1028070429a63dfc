"""Says where a level is not what the pack file asks for."""

from fqg_gen.blueprint.faults import Rejected
from fqg_gen.challenge.problems import brief, suggest
from fqg_gen.pack.plan import Plan


def shortfalls(plan: Plan) -> list[str]:
    spec, short, problems = plan.spec, plan.short, []
    for member in plan.members:
        before = len(member.record.challenges)
        missed = short or (not member.kept and (before or member.record.listed))
        if member.refusal and missed and len(member.kept) < max(before, 1):
            problems.append(
                f"Cases of {member.record.family} in level {spec.number} are rejected:\n"
                f"{Rejected(member.refusal.findings)}"
            )
    ids = [m.record.id_of(case.case, case.seed) for m in plan.members for case, _ in m.kept]
    problems += [
        f"Level {spec.number} has settings for {id}, which it does not hold. {suggest(id, ids)}"
        for id in sorted(spec.challenges.keys() - set(ids))
    ]
    asked = {member.record.request.scenario for member in plan.members if member.record.request}
    problems += [
        f"Level {spec.number} has no family for {brief(request.scenario, 60)}. Reword the "
        f"scenario, or use --regenerate level{spec.number}."
        for request in plan.scenarios
        if request.scenario in plan.given_up and request.scenario not in asked
    ]
    if short:
        advice = "" if plan.authors else " Raise per_family, lower the count or add blueprints."
        if spec.solver:
            advice = f" It keeps only a pass_rate of {spec.band}."
        problems.append(f"Level {spec.number} has {plan.kept} of {spec.count} challenges.{advice}")
    elif plan.required:
        problems.append(f"Level {spec.number} lacks a family for {len(plan.required)} scenarios.")
    return problems
