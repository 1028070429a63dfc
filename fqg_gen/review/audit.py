"""Judges a whole pack: what shortcuts earn, what gives noise away, and what the split shares."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from fqg_gen.challenge.reader import load
from fqg_gen.columns import aligned
from fqg_gen.english import counted
from fqg_gen.env.compare import squeeze
from fqg_gen.env.grading import Grade
from fqg_gen.errors import FQGError
from fqg_gen.pack.loading import Entry, PackOrPath, select
from fqg_gen.review import audit_casework, tells
from fqg_gen.review.files import on_all_cores
from fqg_gen.review.terminal import one_line, wrapped
from fqg_gen.rollout.shortcuts import POLICIES, Setting

CHECKS = {
    **{name: policy.summary for name, policy in POLICIES.items()},
    **audit_casework.CHECKS,
    "noise-names": "noise tools whose verb or name is always noise",
    "shared-prompts": "prompts in eval that train has too",
}
_SIBLINGS = 3
_NAMED = 5
_ALSO_ON_CASEWORK = ("idle", "random")


class _Examined(NamedTuple):
    grades: dict[str, list[Grade]]
    looks: list[tells.Look]
    prompts: set[str]
    cases: audit_casework.Findings | None = None


_Results = list[tuple[Entry, _Examined]]


def audit(challenges: PackOrPath, trials: int = 20, *, jobs: int | None = 1) -> dict[str, Any]:
    """What a pack or a folder pays to shortcuts: the report that `fqg-gen audit --json` prints.

    `jobs` is the most processes to use, and None is one a core.
    """
    pack = select(challenges)
    families: dict[str, list[Path]] = defaultdict(list)
    for entry in pack.entries:
        families[entry.family].append(entry.path)
    siblings = {
        path: _siblings(at, paths) for paths in families.values() for at, path in enumerate(paths)
    }
    work = [(entry.path, siblings[entry.path]) for entry in pack.entries]
    kinds: dict[str, _Results] = defaultdict(list)
    examined = on_all_cores(partial(_examine, trials=trials), work, jobs)
    for entry, found in zip(pack.entries, examined, strict=True):
        kinds[entry.kind].append((entry, found))
    checks, noise, baselines = [], {}, {}
    for kind, results in kinds.items():
        names = tells.telling_names((e.family, look) for e, r in results for look in r.looks)
        noise[kind] = {"names": names, "separation": tells.separation(r.looks for _, r in results)}
        rows = [*_policies(results), _noise(results, names), _shared(results)]
        if cases := [r.cases for _, r in results if r.cases]:
            rows[-2:-2] = (_of_cases(*check) for check in audit_casework.checks(cases))
            baselines[kind] = audit_casework.baselines(cases)
        checks += [{"kind": kind} | row for row in rows if row["tried"]]
    report = {"type": "audit", "format": 1, "challenges": len(pack), "checks": checks}
    return report | {"noise": noise, "baselines": baselines}


def _siblings(at: int, family: list[Path]) -> list[Path]:
    """The next few, so that the work does not grow with the square of a family's size."""
    return [*family[at + 1 : at + 1 + _SIBLINGS], *family[: min(at, _SIBLINGS)]][:_SIBLINGS]


def _examine(path: Path, siblings: list[Path], trials: int) -> _Examined:
    challenge = load(path)
    work, cases = challenge.casework, None
    # Every challenge of a world has the same tools, and a long queue is slow to play at random.
    policies = _ALSO_ON_CASEWORK if work else POLICIES
    times = math.ceil(trials / len(work.cases)) if work else trials
    setting = Setting(challenge, [] if work else list(map(load, siblings)), times)
    try:
        grades = {name: [p.grade() for p in POLICIES[name].plays(setting)] for name in policies}
        cases = audit_casework.examine(challenge, trials) if work else None
    except FQGError as error:
        raise FQGError(f"{path} cannot be played: {error}. Run `fqg-gen check` on it.") from None
    # A policy that has only a few variants would keep to the one that works.
    for name in grades.keys() - {"random"}:
        grades[name] = sorted(grades[name], key=lambda grade: grade.score)[-1:]
    if work:
        return _Examined(grades, [], {squeeze(case.opening) for case in work.cases}, cases)
    return _Examined(grades, tells.looks(challenge), {squeeze(challenge.prompt)})


def _row(check: str, tries: list[tuple[str, bool]], score: float | None = None) -> dict[str, Any]:
    """`tries` has a challenge's id for each play, tool or prompt, and whether that is at fault."""
    faults = [id for id, at_fault in tries if at_fault]
    return {
        "check": check,
        "tried": len(tries),
        "at_fault": len(faults),
        "share": len(faults) / (len(tries) or 1),
        "mean_score": score and round(score, 4),
        "challenges": list(dict.fromkeys(faults)),
    }


def _policies(results: _Results) -> Iterator[dict[str, Any]]:
    for name, policy in POLICIES.items():
        if plays := [(e.id, grade) for e, r in results for grade in r.grades.get(name, ())]:
            strict = policy.must_earn_nothing
            tries = [(id, grade.solved or (strict and grade.score > 0)) for id, grade in plays]
            yield _row(name, tries, fmean(grade.score for _, grade in plays))


def _of_cases(check: str, tries: list[audit_casework.Try]) -> dict[str, Any]:
    scores = [score for _, _, score in tries if score is not None]
    return _row(check, [(id, fault) for id, fault, _ in tries], fmean(scores) if scores else None)


def _noise(results: _Results, names: Mapping[str, int]) -> dict[str, Any]:
    tools = ((e.id, look) for e, r in results for look in r.looks if look.is_noise)
    return _row("noise-names", [(id, bool(names.keys() & look.patterns)) for id, look in tools])


def _shared(results: _Results) -> dict[str, Any]:
    trained = {prompt for e, r in results if e.split == "train" for prompt in r.prompts}
    held_out = ((e.id, r.prompts) for e, r in results if e.split == "eval")
    return _row("shared-prompts", [(id, bool(prompts & trained)) for id, prompts in held_out])


def as_text(report: dict[str, Any]) -> str:
    parts = []
    for kind, noise in report["noise"].items():
        checks = [row for row in report["checks"] if row["kind"] == kind]
        grid = [(kind.capitalize(), "", "At fault", "Share", "Mean score")]
        for row in checks:
            score = "" if row["mean_score"] is None else f"{row['mean_score']:.3f}"
            count = f"{row['at_fault']:,} of {row['tried']:,}"
            grid.append((row["check"], CHECKS[row["check"]], count, f"{row['share']:.1%}", score))
        notes = [f"{row['check']}: {_some(row['challenges'])}" for row in checks if row["at_fault"]]
        if usual := report["baselines"].get(kind):
            notes.append(
                f"The commonest outcome has {usual['commonest_outcome']:.1%} of the cases, which "
                "any player that decides blindly can get right. The opening alone decides "
                f"{usual['decided_by_the_opening']:.1%} of the challenges."
            )
        if names := [f"{name} ({counted(n, 'time')})" for name, n in noise["names"].items()]:
            notes.append(f"Always noise: {_some(names)}")
        if chances := [f"{name} {chance:.2f}" for name, chance in noise["separation"].items()]:
            notes.append(
                "The chance that a noise tool has more than a needed one, where 0.50 tells "
                f"nothing: {', '.join(chances)}"
            )
        parts += ["\n".join(map(one_line, aligned(grid)))]
        parts += ["\n".join(wrapped(one_line(note), "  ", "    ") for note in notes)]
    return "\n\n".join(filter(None, parts))


def _some(items: list[str]) -> str:
    more = f", and {len(items) - _NAMED:,} more" if len(items) > _NAMED else ""
    return ", ".join(items[:_NAMED]) + more
