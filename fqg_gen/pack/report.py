"""What a build did, and its closing summary."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from fqg_gen.blueprint.faults import Rejected
from fqg_gen.challenge.problems import brief, suggest
from fqg_gen.english import counted
from fqg_gen.errors import FQGError
from fqg_gen.llm import Usage
from fqg_gen.pack.folder import Changes
from fqg_gen.pack.manifest import Family, Manifest
from fqg_gen.pack.plan import Plan

_SHOWN = 12


@dataclass
class Report:
    folder: Path
    manifest: Manifest | None = None
    """None if nothing was changed because the build fell short."""
    changes: Changes = field(default_factory=Changes)
    problems: list[str] = field(default_factory=list)
    stopped: FQGError | None = None
    """What ended the authoring early: the cost limit, the endpoint, or a Batch to wait for."""
    usage: Usage = field(default_factory=Usage)
    new_families: int = 0
    failed_families: Counter[str] = field(default_factory=Counter)
    rejected_drafts: list[set[str]] = field(default_factory=list)
    rejected_cases: Counter[str] = field(default_factory=Counter)

    @property
    def ok(self) -> bool:
        return not self.problems and self.stopped is None

    def __str__(self) -> str:
        rows = _contents(self.manifest) if self.manifest else []
        if tried := self.new_families + self.failed_families.total():
            share = f"{self.new_families} of {tried} families ({self.new_families / tried:.0%})"
            lost = f"; lost: {_tally(self.failed_families)}" if self.failed_families else ""
            rows.append(("Yield", share + lost))
        gates = Counter(gate for draft in self.rejected_drafts for gate in draft)
        if gates:
            rows.append(("Rejected drafts", f"{len(self.rejected_drafts)}, by {_tally(gates)}"))
        if self.rejected_cases:
            rows.append(("Rejected cases", f"by {_tally(self.rejected_cases)}"))
        rows.append(("Model", str(self.usage)))
        changes = self.changes
        files = f"{len(changes.written):,} written, {len(changes.removed):,} removed"
        rows.append(("Files", f"{files} in {self.folder}"))
        rows += [
            ("Left behind", f"{name}, since it was edited. It is no longer in the pack")
            for name in changes.abandoned
        ]
        return "\n".join(f"{label:<16}{text}" for label, text in rows)


def _contents(manifest: Manifest) -> list[tuple[str, str]]:
    families = [family for level in manifest.levels for family in level.families]
    rows = [("Pack", f"{manifest.tier}: {_size(families)}")]
    for level in manifest.levels:
        labels = sorted({f"{family.complexity} {family.kind}" for family in level.families})
        rows.append((f"  level {level.number}", "; ".join([_size(level.families), *labels])))
    cases = [(family, case) for family in families for case in family.challenges]
    rows.append(("Domains", _tally(Counter(family.domain for family, _ in cases))))
    rows.append(("Split", _tally(Counter(case.split or family.split for family, case in cases))))
    if outcomes := Counter(case.outcome for _, case in cases if case.outcome):
        rows.append(("Outcomes", _tally(outcomes)))
    kept = (name for name, (_, case) in manifest.challenges().items() if case.kept_edit)
    rows += [("Kept as edited", name) for name in kept]
    return rows


def _size(families: list[Family]) -> str:
    cases = [
        (f.family, case.case if f.endless else (case.case - 1) % f.cases)
        for f in families
        for case in f.challenges
    ]
    names = {name for name, _ in cases}
    sizes = {"challenge": len(cases), "family": len(names), "distinct case": len(set(cases))}
    return ", ".join(counted(size, noun) for noun, size in sizes.items())


def _tally(counts: Counter[str]) -> str:
    ranked = sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))
    rest = f" and {len(ranked) - _SHOWN} more" if len(ranked) > _SHOWN else ""
    return ", ".join(f"{name} {count:,}" for name, count in ranked[:_SHOWN]) + rest


def shortfalls(plan: Plan) -> list[str]:
    """Where a level is not what the pack file asks for."""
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
        if spec.planned:
            advice = f" The planner finds no more {spec.complexity} tasks in {spec.database}."
        if spec.inputs.focus:
            advice = " The families that failed have no more fresh cases."
        if spec.solver:
            advice = f" It keeps only a pass_rate of {spec.band}."
        problems.append(f"Level {spec.number} has {plan.kept} of {spec.count} challenges.{advice}")
    elif plan.required:
        problems.append(f"Level {spec.number} lacks a family for {len(plan.required)} scenarios.")
    return problems
