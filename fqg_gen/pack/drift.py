"""Compiles a pack afresh, writing nothing, and says how its folder differs and why."""

import os
from collections.abc import Mapping
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

from fqg_gen.files import file_digest
from fqg_gen.pack.building import Build, wanted_files
from fqg_gen.pack.folder import Folder
from fqg_gen.pack.manifest import MANIFEST, Case, Family, Manifest
from fqg_gen.pack.report import shortfalls
from fqg_gen.pack.spec import read_spec
from fqg_gen.pipeline.progress import Progress


def find_drift(
    path: str | os.PathLike[str],
    *,
    out: str | os.PathLike[str] | None = None,
    overrides: Mapping[str, Any] | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> list[str]:
    """A line for each difference. No model is called, whatever is missing."""
    spec, progress = read_spec(path, overrides), progress or Progress()
    root = spec.folder if out is None else Path(out)
    build = Build(spec, Folder(root), executor, progress)
    if not (old := build.built):
        return [f"{root / MANIFEST}: missing, so the pack is not built"]
    plans = build.plan((), has_model=False)
    build.fill(plans)
    new = build.manifest(plans)
    before, now = old.challenges(), new.challenges()
    reasons = {}
    for name, wanted in wanted_files(plans).items():
        found = file_digest(root / name)
        if found is None:
            reasons[name] = "missing"
        elif found != wanted.digest and name in before and found == before[name][1].digest:
            reasons[name] = _why(before[name], now[name], old, new)
        elif found != wanted.digest:
            reasons[name] = "edited by hand" if name in before else "is not what a build writes"
    upgrade = f" ({_upgrade(old, new)})" if old.compiler != new.compiler else ""
    reasons |= dict.fromkeys(before.keys() - now, f"no longer belongs to the pack{upgrade}")
    if not reasons and old != new:
        reasons[MANIFEST] = f"out of date{upgrade}"
    for stray in sorted(root.glob("level*/*.yaml")):
        if (name := stray.relative_to(root).as_posix()) not in before and name not in now:
            progress.say(f"{stray} is not part of the pack, and is not loaded with it.")
    lines = [f"{root / name}: {reason}" for name, reason in sorted(reasons.items())]
    lines += [
        f"{id}: not measured by its solver" for id in sorted(build.pipeline.pass_rate.unmeasured)
    ]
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
