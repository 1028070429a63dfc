"""Writes `focus.json` from an evaluation, and from what only its pack knows."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from fqg_gen.blueprint.dials import Aim
from fqg_gen.challenge.ids import ChallengeId
from fqg_gen.files import write_atomic
from fqg_gen.pack.loading import Entry, Pack
from fqg_gen.pipeline.focus import FocusFile, Weakness
from fqg_gen.rollout.played import Played
from fqg_gen.rollout.results import FOCUS, Results
from fqg_gen.rollout.trial import Trial
from fqg_gen.seeding import digest


def write_focus(results: Results, pack: Pack) -> FocusFile:
    """`pack` is the whole, of which the evaluation may have played a part."""
    entries, failed = defaultdict[str, list[Entry]](list), defaultdict[str, list[Trial]](list)
    for entry in pack.entries:
        entries[entry.family].append(entry)
    for trial in (trial for trial in results.trials if trial.failures):
        failed[pack.entry(trial.challenge).family].append(trial)
    families = [_weakness(entries[family], failed[family], results) for family in sorted(failed)]
    focus = FocusFile(
        type="focus",
        format=1,
        evaluated=digest(sorted(played.digest for played in results.challenges.values()))[:16],
        families=sorted(families, key=lambda weakness: -weakness.failures),
    )
    write_atomic(results.folder / FOCUS, focus.to_json())
    return focus


def _weakness(entries: list[Entry], failed: list[Trial], results: Results) -> Weakness:
    blueprint, is_world = entries[0].blueprint_path, entries[0].kind == "casework"
    path = blueprint and os.path.relpath(blueprint.resolve(), results.folder.resolve())
    aims = Counter(aim for t in failed for aim in _aims(t, results.challenges[t.challenge]))
    return Weakness(
        family=entries[0].family,
        blueprint=Path(path).as_posix() if path else None,
        failures=sum(len(trial.failures) for trial in failed),
        held_out=any(entry.held_out for entry in entries),
        last_case=max(_case(entry.id) for entry in entries),
        failed_cases=[] if is_world else sorted({_case(t.challenge) for t in failed} - {0}),
        aims=[aim.model_copy(update={"weight": count}) for aim, count in aims.most_common()],
    )


def _case(id: str) -> int:
    parsed = ChallengeId.parse(id)
    return parsed.case if parsed else 0


def _aims(trial: Trial, played: Played) -> Iterator[Aim]:
    """Where no rule is to blame, it is cases with the same right outcome that are wanted."""
    for failure in (failure for failure in trial.failures if failure.case):
        procedure, _, outcome = played.cases[(failure.case or 1) - 1].outcome.partition(": ")
        for rule in (name.partition(".")[2] or None for name in failure.rules or [""]):
            yield Aim(
                procedure=procedure,
                rule=rule,
                outcome=None if rule else outcome,
                superseded=failure.cause == "superseded",
                weight=1,
            )
