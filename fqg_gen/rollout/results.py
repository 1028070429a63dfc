"""The folder of one evaluation: `report.json` and `transcripts.jsonl`."""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from fqg_gen.errors import UsageError
from fqg_gen.files import keep_out_of_git, write_atomic
from fqg_gen.llm.completion import load_object
from fqg_gen.rollout.evaluation import Evaluation, Task
from fqg_gen.rollout.report import summarize
from fqg_gen.rollout.trial import FORMAT, Trial
from fqg_gen.seeding import digest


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
        self.report_file, self.transcripts_file = out / "report.json", out / "transcripts.jsonl"
        self.trials: list[Trial] = []
        out.mkdir(parents=True, exist_ok=True)
        if self.report_file.exists():
            stored = load_object(self.report_file.read_bytes())
            ours = (stored.get("run"), stored.get("format")) == (run, FORMAT)
        else:
            ours = not self.transcripts_file.exists()
        if not ours:
            raise UsageError(
                f"{out} holds the results of another evaluation, which were left as they are. "
                "Choose another --out."
            )

    def gather(self, notify: Callable[[str], None]) -> dict[str, Any]:
        """Play every trial, write both files, and give the report."""
        count = len(self._tasks) * self._evaluation.trials
        for trial in self._evaluation.run(self._tasks):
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
        # The report first, since it is what marks the folder as this evaluation's.
        write_atomic(self.report_file, json.dumps(report, indent=2) + "\n")
        write_atomic(self.transcripts_file, "".join(trial.to_line() for trial in self.trials))
        return report
