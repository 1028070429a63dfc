"""The folder of one evaluation: its report, its transcripts, and a note of each challenge."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from fqg_gen.challenge.model import Challenge
from fqg_gen.errors import FQGError, UsageError
from fqg_gen.files import keep_out_of_git, write_atomic
from fqg_gen.llm.completion import load_object
from fqg_gen.rollout.evaluation import Evaluation, Task
from fqg_gen.rollout.failures import group_failures
from fqg_gen.rollout.played import Played, played
from fqg_gen.rollout.report import as_text, summarize
from fqg_gen.rollout.trial import FORMAT, Trial
from fqg_gen.seeding import digest

T = TypeVar("T")

REPORT, TRANSCRIPTS, CHALLENGES = "report.json", "transcripts.jsonl", "challenges.jsonl"
FOCUS = "focus.json"
TO_RESTORE = "Run the same `fqg-gen eval` again to restore it."
RUN_AGAIN = "Run the same `fqg-gen eval` again to add them. Its replies are cached."


class Results:
    """Running the same evaluation again replaces its files. Nothing else does."""

    def __init__(
        self, evaluation: Evaluation, tasks: Sequence[Task], out: Path | None, cache: Path
    ) -> None:
        self._evaluation, self._tasks = evaluation, tasks
        agent = evaluation.agent
        about = {
            "agent": agent.name,
            "settings": agent.settings,
            "seed": evaluation.seed,
            "trials": evaluation.trials,
        }
        if customer := evaluation.customer:
            about["customer"] = {
                "model": customer.endpoint.model,
                "base_url": customer.endpoint.base_url,
            }
        run = digest(about, [task.id for task in tasks])[:12]
        self._header = {"type": "evaluation", "format": FORMAT, "run": run} | about
        if out is None:
            keep_out_of_git(cache / "evals")
            out = cache / "evals" / f"{re.sub(r'[^A-Za-z0-9]+', '-', agent.name)[:60]}-{run}"
        self.report_file, self.transcripts_file = out / REPORT, out / TRANSCRIPTS
        self.folder = out
        self.trials: list[Trial] = []
        self.challenges: dict[str, Played] = {}
        out.mkdir(parents=True, exist_ok=True)
        if self.report_file.exists():
            stored = load_object(self.report_file.read_bytes())
            ours = (stored.get("run"), stored.get("format")) == (run, FORMAT)
        else:
            ours = not any((out / name).exists() for name in (TRANSCRIPTS, CHALLENGES, FOCUS))
        if not ours:
            raise UsageError(
                f"{out} holds the results of another evaluation, which were left as they are. "
                "Choose another --out."
            )

    def gather(self, notify: Callable[[str], None]) -> dict[str, Any]:
        """Play every trial, write the files, and give the report."""
        count = len(self._tasks) * self._evaluation.trials
        tasks = (task._replace(read=partial(self._read, task)) for task in self._tasks)
        for trial in self._evaluation.run(tasks):
            self.trials.append(trial)
            is_slow = self._evaluation.agent.model or self._evaluation.customer
            if is_slow and trial.ending not in ("pending", "skipped"):
                grade = trial.grade
                verdict = (
                    f"{'solved' if grade.solved else 'not solved'}, score {grade.score:.2f}"
                    if grade
                    else trial.error
                )
                notify(f"[{len(self.trials)}/{count}] {trial.challenge}: {verdict}")
        report = self._header | summarize(self.trials, self._evaluation.trials)
        report["failures"] = group_failures(self.trials, self.challenges)
        # The report first, since it is what marks the folder as this evaluation's.
        write_atomic(self.report_file, json.dumps(report, indent=2) + "\n")
        write_atomic(self.transcripts_file, "".join(trial.to_line() for trial in self.trials))
        kept = (self.challenges[task.id] for task in self._tasks if task.id in self.challenges)
        write_atomic(
            self.folder / CHALLENGES, "".join(json.dumps(c.model_dump()) + "\n" for c in kept)
        )
        return report

    def _read(self, task: Task) -> Challenge:
        challenge = task.read()
        if task.id not in self.challenges:
            self.challenges[task.id] = played(challenge)
        return challenge


@dataclass(frozen=True)
class EvalResults:
    """An evaluation as its folder holds it. Printing it gives the summary that `eval` prints."""

    folder: Path
    report: dict[str, Any] = field(repr=False)
    challenges: dict[str, Played] = field(repr=False)
    """By id. Empty if an earlier release wrote the folder, which found no causes either."""

    def __str__(self) -> str:
        return as_text(self.report)

    @property
    def pass_rate(self) -> float | None:
        """pass@1. None if no play was graded."""
        return cast(float | None, self.report["overall"]["pass_at_1"])

    def trials(self) -> Iterator[Trial]:
        """Each play, with the fields of a transcript. They are read one at a time."""
        return _lines(self.folder / TRANSCRIPTS, Trial)


def is_evaluation(path: Path) -> bool:
    """Whether it is the folder of an evaluation, or one of the files in it."""
    return bool(_report(_folder(path)))


def read_results(path: Path) -> EvalResults:
    folder = _folder(path)
    if not (report := _report(folder)):
        raise UsageError(
            f"{path} is no folder that `fqg-gen eval` wrote: it has no sound {REPORT}."
        )
    if report.get("format") != FORMAT:
        raise UsageError(f"{folder} is in format {report.get('format')}. Upgrade fqg-gen.")
    challenges = _lines(folder / CHALLENGES, Played) if "failures" in report else ()
    return EvalResults(folder, report, {challenge.id: challenge for challenge in challenges})


def _folder(path: Path) -> Path:
    return path.parent if path.name in (REPORT, TRANSCRIPTS, CHALLENGES) else path


def _report(folder: Path) -> dict[str, Any]:
    try:
        report = load_object((folder / REPORT).read_bytes())
    except (OSError, ValueError):  # It may be no path at all, but a revision.
        return {}
    return report if report.get("type") == "evaluation" else {}


def _lines(path: Path, record: type[T]) -> Iterator[T]:
    reader = TypeAdapter(record)
    if not path.is_file():
        raise FQGError(f"{path} is missing. {TO_RESTORE}")
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                yield from [reader.validate_python(load_object(line))] if line.strip() else ()
            except ValidationError:
                raise FQGError(f"{path}:{number} is damaged. {TO_RESTORE}") from None
