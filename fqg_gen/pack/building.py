"""Builds a pack: author what is missing, compile, verify, and write the levels and manifest."""

import os
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import Any

from fqg_gen.blueprint import compiler
from fqg_gen.errors import UsageError
from fqg_gen.files import WORK_FOLDER
from fqg_gen.llm import SETUP_HELP, ReplyPending
from fqg_gen.pack.edits import KeptEdits, how_to_keep
from fqg_gen.pack.folder import Folder, Staging
from fqg_gen.pack.lock import Lock
from fqg_gen.pack.manifest import Family, Level, Manifest, read_manifest
from fqg_gen.pack.plan import Plan
from fqg_gen.pack.report import Report, shortfalls
from fqg_gen.pack.settings import PackSpec, read_spec
from fqg_gen.pack.split import Split, divide
from fqg_gen.pack.target import PackTarget
from fqg_gen.pipeline.compiler_pool import Stored
from fqg_gen.pipeline.pass_rate import GATE, Solvers
from fqg_gen.pipeline.progress import Progress
from fqg_gen.pipeline.runner import Authoring, Pipeline
from fqg_gen.rollout.agents import BUILT_IN
from fqg_gen.rollout.difficulty import IN_BAND, Solver


def build_pack(
    path: str | os.PathLike[str],
    *,
    out: str | os.PathLike[str] | None = None,
    overrides: Mapping[str, Any] | None = None,
    regenerate: Iterable[str] = (),
    authoring: Authoring | None = None,
    solver: Solvers | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Report:
    """Do what `fqg-gen pack build` does. `overrides` has the keys of `--set`.

    With no `authoring` and no `solver`, which gives the solver of a name, no model is called.
    With no `executor` the work stays in this process. Wrong settings raise `UsageError`. A build
    that falls short says so in its report.
    """
    spec, progress = read_spec(path, overrides), progress or Progress()
    with Folder(Path(out or spec.folder)).locked(progress.say):
        build = Build(spec, out, executor, progress, solver or partial(_built_in, progress))
        return build.run(build.plan(regenerate, has_model=authoring is not None), authoring)


def _built_in(progress: Progress, name: str) -> Solver | None:
    return Solver(BUILT_IN[name], WORK_FOLDER, progress.say) if name in BUILT_IN else None


class Build:
    def __init__(
        self,
        spec: PackSpec,
        out: str | os.PathLike[str] | None,
        executor: Executor | None,
        progress: Progress,
        solvers: Solvers | None = None,
    ) -> None:
        """With no `solvers` it only looks: nothing is played, and nothing is written."""
        self._spec, self._progress = spec, progress
        self.folder = folder = Folder(Path(out or spec.folder))
        self.built = read_manifest(folder.root)
        # A first build into another folder follows the lock that lies beside the pack file.
        self._lock = self.built or read_manifest(spec.folder)
        if self.built:
            self._check_owner(self.built)
        elif self._lock and self._lock.is_of_another(spec.file):
            self._lock = None
        self._home = folder.root if self.built else spec.folder
        self.edits = KeptEdits(self._lock, self._home, progress.say)
        staging = Staging(folder, self.built, write=solvers is not None)
        self.pipeline = Pipeline(progress, executor, solvers, staging)
        self.pipeline.pass_rate.remember(*(self._lock.measurements if self._lock else ()))

    def _check_owner(self, built: Manifest) -> None:
        """Building over another pack would remove its files."""
        spec, root = self._spec, self.folder.root
        elsewhere = not root.samefile(spec.folder)
        if built.is_of_another(spec.file) or (elsewhere and built.tier != spec.tier):
            raise UsageError(
                f"{root} holds another pack: the tier {built.tier!r}, from {built.pack_file}. "
                "Choose another --out."
            )

    def plan(self, regenerate: Iterable[str], *, has_model: bool) -> list[Plan]:
        levels = self._lock.levels if self._lock else []
        pool, say = self.pipeline.compiler, self._progress.say
        lock = Lock(self._spec, levels, self._home, pool, has_model, say)
        return lock.plans([regenerate] if isinstance(regenerate, str) else regenerate)

    def fill(self, plans: list[Plan]) -> None:
        self.pipeline.fill(PackTarget(plans, self.pipeline, None))

    def run(self, plans: list[Plan], authoring: Authoring | None) -> Report:
        pipeline = self.pipeline
        if any(member.record.challenges for plan in plans for member in plan.members):
            self.fill(plans)  # Settings that are refused must not cost a call.
        target = PackTarget(plans, pipeline, authoring.max_failures if authoring else None)
        pipeline.author = authoring.author() if authoring else None
        pipeline.run(target)
        report = Report(
            self.folder.root,
            stopped=pipeline.stopped,
            new_families=pipeline.written,
            failed_families=target.failed,
            rejected_cases=pipeline.compiler.rejections,
        )
        lacking = [f"level {p.spec.number}" for p in plans if p.to_write() and not p.spec.planned]
        if authoring and pipeline.author:
            report.usage, report.rejected_drafts = authoring.model.usage, pipeline.author.rejected
        elif lacking:
            report.stopped = UsageError(
                f"A model must write families for {', '.join(lacking)}, and no endpoint is set."
                f"\n{SETUP_HELP}"
            )
        if isinstance(report.stopped, ReplyPending):
            return report
        if dropped := sum(verdict != IN_BAND for verdict in pipeline.pass_rate.verdicts.values()):
            report.rejected_cases[GATE] = dropped
        manifest = self.manifest(plans)
        report.problems = [problem for plan in plans for problem in shortfalls(plan)]
        if self._would_lose(plans, manifest, stopped=report.stopped is not None):
            report.problems.append(
                "Nothing was changed: the pack would have lost challenges and been left short."
            )
        elif manifest.challenges():
            report.manifest = manifest
            wanted = wanted_files(plans) | self.edits.files(manifest)
            report.changes = self.folder.commit(
                manifest.to_json(), wanted, self._owned(), self._listed()
            )
            report.problems += map(self._in_the_way, report.changes.blocked)
            report.problems += self.edits.problems(manifest)
        return report

    def _in_the_way(self, name: str) -> str:
        path = self.folder.root / name
        way = how_to_keep(path) if name.startswith("level") else "Remove it to have it rebuilt."
        return f"{path} was edited or is not the pack's, and was left as it is. {way}"

    def manifest(self, plans: list[Plan]) -> Manifest:
        levels = [plan.record() for plan in plans]
        for family in (family for level in levels for family in level.families):
            for case in family.challenges:
                self.edits.mark(family, case)
        self._divide(levels)
        return Manifest(
            type="manifest",
            format=1,
            compiler=compiler.VERSION,
            pack_file=self._spec.file.name,
            tier=self._spec.tier,
            eval_fraction=self._spec.eval_fraction,
            hold_out=self._spec.hold_out,
            levels=levels,
            measurements=self.pipeline.pass_rate.measurements,
        )

    def _divide(self, levels: list[Level]) -> None:
        """What the lock has on one side stays there, while the settings of the split do."""
        spec, lock = self._spec, self._lock
        known: dict[str, Split] = {}
        asked: dict[object, Split] = {}
        if lock and (lock.eval_fraction, lock.hold_out) == (spec.eval_fraction, spec.hold_out):
            for family in (family for level in lock.levels for family in level.families):
                known[family.family] = asked[_origin(family)] = family.split
                known |= {
                    family.id_of(c.case, c.seed): c.split for c in family.challenges if c.split
                }
        for family in (family for level in levels for family in level.families):
            if side := asked.get(_origin(family)):
                known.setdefault(family.family, side)
        # A focus is drawn for training, and would make the eval side another test.
        plain = (
            level for level, own in zip(levels, spec.levels, strict=True) if not own.inputs.focus
        )
        pieces = (piece for level in plain for piece in level.pieces(spec.hold_out))
        sides = divide(pieces, spec.eval_fraction, known)
        for family in (family for level in levels for family in level.families):
            family.split = sides.get(family.family) or known.get(family.family, "train")
            for case in family.challenges:
                case.split = sides.get(family.id_of(case.case, case.seed))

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
            here = (self.folder.root / family.blueprint).resolve()
            in_place = family.listed and (self._spec.folder / family.listed).resolve() == here
            if not in_place and not family.edited:
                owned[family.blueprint] = family.digest
        return owned

    def _listed(self) -> set[Path]:
        return {path.resolve() for level in self._spec.levels for path in level.blueprints}


def _origin(family: Family) -> object:
    """The same for a family and the one that is written anew in its place."""
    request = family.request
    return (request.scenario, request.take) if request and request.scenario else family.family


def wanted_files(plans: list[Plan]) -> dict[str, Stored]:
    """Blueprints first, so that no challenge is ever in place without its own."""
    members = [(plan, member) for plan in plans for member in plan.members if member.stays]
    files = {member.record.blueprint: member.blueprint for _, member in members}
    for plan, member in members:
        level = Level(number=plan.spec.number)
        files |= {level.file_of(member.record, case): stored for case, stored in member.kept}
    return files
