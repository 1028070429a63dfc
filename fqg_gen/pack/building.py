"""Builds a pack: author what is missing, compile, verify, and write the levels and manifest."""

import os
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

from fqg_gen.blueprint import compiler
from fqg_gen.errors import UsageError
from fqg_gen.llm import SETUP_HELP, ReplyPending
from fqg_gen.pack.authoring import Authors, failures_allowed
from fqg_gen.pack.drafting import Authoring
from fqg_gen.pack.filling import fill
from fqg_gen.pack.folder import Folder
from fqg_gen.pack.manifest import Level, Manifest, read_manifest
from fqg_gen.pack.measuring import GATE, Measurer
from fqg_gen.pack.plan import Member, Plan
from fqg_gen.pack.planning import Planner
from fqg_gen.pack.progress import Progress
from fqg_gen.pack.report import Report
from fqg_gen.pack.shortfalls import shortfalls
from fqg_gen.pack.spec import PackSpec, read_spec
from fqg_gen.pack.split import assign
from fqg_gen.pack.workshop import Stored, Workshop
from fqg_gen.rollout.difficulty import Solver


def build_pack(
    path: str | os.PathLike[str],
    *,
    out: str | os.PathLike[str] | None = None,
    overrides: Mapping[str, Any] | None = None,
    regenerate: Iterable[str] = (),
    authoring: Authoring | None = None,
    solver: Callable[[str], Solver] | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Report:
    """Do what `fqg-gen pack build` does. `overrides` has the keys of `--set`.

    With no `authoring` and no `solver`, which gives the solver of a name, no model is called.
    With no `executor` the work stays in this process. Wrong settings raise `UsageError`. A build
    that falls short says so in its report.
    """
    spec, progress = read_spec(path, overrides), progress or Progress()
    folder = Folder(spec.folder if out is None else Path(out))
    with folder.locked(progress.say):
        build = Build(spec, folder, executor, progress, write=True, solver=solver)
        return build.run(build.plan(regenerate, has_model=authoring is not None), authoring)


class Build:
    def __init__(
        self,
        spec: PackSpec,
        folder: Folder,
        executor: Executor | None,
        progress: Progress,
        *,
        write: bool,
        solver: Callable[[str], Solver] | None = None,
    ) -> None:
        self._spec, self._folder, self._progress = spec, folder, progress
        self.workshop = Workshop(folder, executor, progress, write=write)
        self.built = read_manifest(folder.root)
        # A first build into another folder follows the lock that lies beside the pack file.
        self._lock = self.built or read_manifest(spec.folder)
        if self.built:
            self._check_owner(self.built)
            self.workshop.remember(self.built)
        elif self._lock and self._lock.is_of_another(spec.file):
            self._lock = None
        known = self._lock.measurements if self._lock else []
        self.measurer = Measurer(known, solver, progress, play=write)

    def _check_owner(self, built: Manifest) -> None:
        """Building over another pack would remove its files."""
        spec, root = self._spec, self._folder.root
        elsewhere = not root.samefile(spec.folder)
        if built.is_of_another(spec.file) or (elsewhere and built.tier != spec.tier):
            raise UsageError(
                f"{root} holds another pack: the tier {built.tier!r}, from {built.pack_file}. "
                "Choose another --out."
            )

    def plan(self, regenerate: Iterable[str], *, has_model: bool) -> list[Plan]:
        levels = self._lock.levels if self._lock else []
        home = self._folder.root if self.built else self._spec.folder
        planner = Planner(self._spec, levels, home, self.workshop, has_model, self._progress.say)
        return planner.plans([regenerate] if isinstance(regenerate, str) else regenerate)

    def fill(self, plans: list[Plan]) -> None:
        fill(plans, self.workshop, self.measurer)

    def run(self, plans: list[Plan], authoring: Authoring | None) -> Report:
        report = Report(self._folder.root, rejected_cases=self.workshop.rejections)
        if any(member.record.challenges for plan in plans for member in plan.members):
            self.fill(plans)  # Settings that are refused must not cost a call.
        if authoring:
            self._author(plans, authoring, report)
        else:
            self.fill(plans)
            if lacking := [f"level {plan.spec.number}" for plan in plans if plan.to_write()]:
                report.stopped = UsageError(
                    f"A model must write families for {', '.join(lacking)}, and no endpoint is "
                    f"set.\n{SETUP_HELP}"
                )
        if isinstance(report.stopped, ReplyPending):
            return report
        if self.measurer.dropped:
            report.rejected_cases[GATE] = len(self.measurer.dropped)
        manifest = self.manifest(plans)
        report.problems = [problem for plan in plans for problem in shortfalls(plan)]
        if self._would_lose(plans, manifest, stopped=report.stopped is not None):
            report.problems.append(
                "Nothing was changed: the pack would have lost challenges and been left short."
            )
        elif manifest.challenges():
            report.manifest = manifest
            report.changes = self._folder.commit(
                manifest.to_json(), wanted_files(plans), self._owned(), self._listed()
            )
            report.problems += [
                f"{self._folder.root / name} was edited or is not the pack's, and was left as it "
                "is. Remove it to have it rebuilt."
                for name in report.changes.blocked
            ]
        return report

    def _author(self, plans: list[Plan], authoring: Authoring, report: Report) -> None:
        authors = Authors(plans, authoring, self.workshop, self._progress)
        allowed = [failures_allowed(plan, authoring.max_failures) for plan in plans]
        authors.write()
        while not isinstance(authors.stopped, ReplyPending):
            self.fill(plans)
            for plan, most in zip(plans, allowed, strict=True):
                # Or a band that nothing falls in would have sound families written for ever.
                if plan.short and sum(map(_is_out_of_band, plan.members)) >= most:
                    plan.authors = False
            if not authors.write():
                break
        report.stopped, report.usage = authors.stopped, authoring.model.usage
        report.new_families, report.failed_families = authors.kept, authors.failed
        report.rejected_drafts = authors.drafter.rejected

    def manifest(self, plans: list[Plan]) -> Manifest:
        levels = [plan.record() for plan in plans]
        fraction, lock = self._spec.eval_fraction, self._lock
        before = lock.levels if lock and lock.eval_fraction == fraction else []
        known = {family.family: family.split for level in before for family in level.families}
        names = ([f.family for f in level.families if f.challenges] for level in levels)
        sides = known | assign(names, fraction, known)
        for family in (family for level in levels for family in level.families):
            family.split = sides.get(family.family, "train")
        return Manifest(
            type="manifest",
            format=1,
            compiler=compiler.VERSION,
            pack_file=self._spec.file.name,
            tier=self._spec.tier,
            eval_fraction=fraction,
            levels=levels,
            measurements=self.measurer.measurements,
        )

    def _would_lose(self, plans: list[Plan], manifest: Manifest, *, stopped: bool) -> bool:
        """An unfinished level may grow, but nothing that was built gives way to one."""
        unfinished = {
            f"level{plan.spec.number}"
            for plan in plans
            if plan.short or plan.required or any(m.refusal and not m.kept for m in plan.members)
        }
        lost = self.built.challenges().keys() - manifest.challenges().keys() if self.built else ()
        return any(stopped or name.partition("/")[0] in unfinished for name in lost)

    def _owned(self) -> dict[str, str]:
        """The files that earlier builds wrote, with their digests."""
        if not self.built:
            return {}
        owned = {name: case.digest for name, (_, case) in self.built.challenges().items()}
        for family in (family for level in self.built.levels for family in level.families):
            here = (self._folder.root / family.blueprint).resolve()
            in_place = family.listed and (self._spec.folder / family.listed).resolve() == here
            if not in_place and not family.edited:
                owned[family.blueprint] = family.digest
        return owned

    def _listed(self) -> set[Path]:
        return {path.resolve() for level in self._spec.levels for path in level.blueprints}


def _is_out_of_band(member: Member) -> bool:
    refusal = None if member.kept else member.refusal
    return refusal is not None and any(finding.gate == GATE for finding in refusal.findings)


def wanted_files(plans: list[Plan]) -> dict[str, Stored]:
    """Blueprints first, so that no challenge is ever in place without its own."""
    members = [(plan, member) for plan in plans for member in plan.members if member.stays]
    files = {member.record.blueprint: member.blueprint for _, member in members}
    for plan, member in members:
        level = Level(number=plan.spec.number)
        files |= {level.file_of(member.record, case): stored for case, stored in member.kept}
    return files
