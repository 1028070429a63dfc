"""Explains a failed workflow or incident, by setting its changes beside the optimal path's."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from fqg_gen.challenge import model
from fqg_gen.challenge.model import optimal_steps
from fqg_gen.challenge.problems import brief
from fqg_gen.env.compare import same_answer, same_value
from fqg_gen.env.criteria import grader
from fqg_gen.env.database import SQLError
from fqg_gen.env.generated_keys import surplus
from fqg_gen.env.grading import Grade
from fqg_gen.env.play import Play
from fqg_gen.env.tables import Change, build_seed
from fqg_gen.rollout.causes import Failure, Reason, Slip, of_slips, unfinished


def explain_task(play: Play, grade: Grade, ending: str) -> list[Failure]:
    return [_Inquest(play, grade, ending).failure()]


class _Inquest:
    def __init__(self, play: Play, grade: Grade, ending: str) -> None:
        challenge, self._play, self._ending = play.challenge, play, ending
        self._right = Play(challenge, optimal_steps(challenge))
        self._seed, self._outcome = build_seed(challenge.seed_sql), play.outcome()
        self._missed = [
            c for c in challenge.rubric if grade.credits[c.id] < 1 and getattr(c, "required", True)
        ]
        self._ignored = [name for c in challenge.criteria(model.NoSideEffects) for name in c.ignore]
        noise = {tool.name for tool in challenge.tools if tool.role == "noise"}
        self._noisy = [call for call in play.calls if call.result.succeeded and call.tool in noise]
        self._plain = [c for c in play.calls if c.result.succeeded and c.tool not in noise]

    def failure(self) -> Failure:
        return Failure.of(self._reason(), self._lines(self._right), self._lines(self._play))

    def _lines(self, play: Play) -> list[str]:
        said = (f"{name}: {brief(value, 600)}" for name, value in play.outcome().submitted.items())
        return [*map(self._seed.spell, self._seed.changes(play.data(), self._ignored)), *said]

    def _surplus(self, play: Play, other: Play) -> list[Change]:
        states = (play.data(), other.data(), self._outcome.repeated)
        return surplus(self._seed, *states, self._ignored, model.TOLERANCE)

    def _reason(self) -> Reason:
        kinds = {criterion.check for criterion in self._missed}
        if kinds & {"state", "no_side_effects"}:
            missing = self._surplus(self._right, self._play)
            if extra := self._surplus(self._play, self._right):
                return self._wrong_change(extra, missing)
            if missing:
                return self._unfinished(
                    "missing_write", f"It lacks {self._seed.spell(missing[0])}."
                )
        reasons = filter(None, map(self._of_criterion, self._missed))
        ids = ", ".join(criterion.id for criterion in self._missed)
        return next(reasons, Reason("unexplained", f"It missed {ids}, and no known slip says why."))

    def _unfinished(self, cause: str, lack: str) -> Reason:
        if not self._outcome.succeeded:
            cause, lack = "undone", "No call found or changed a row."
        return unfinished(self._play, self._ending, cause, lack)

    def _wrong_change(self, extra: list[Change], missing: list[Change]) -> Reason:
        if writes := [call.tool for call in self._noisy if call.result.changed]:
            return Reason("noise_tool", f"It changed data with the noise tool {writes[0]}.")
        pairs = [(right, made) for made in extra for right in missing if right[:3] == made[:3]]
        slips = [(right.table, found) for right, made in pairs if (found := _slips(right, made))]
        if not slips:
            return Reason(
                "extra_write", f"The task does not call for {self._seed.spell(extra[0])}."
            )
        table, nearest = min(slips, key=lambda pair: len(pair[1]))
        key = self._seed.tables[table.lower()].key
        reason = of_slips(table, nearest)
        if any(slip.name in key for slip in nearest):
            reason = reason._replace(cause="wrong_row")
        return self._from_noise([slip.actual for slip in nearest]) or reason

    def _from_noise(self, values: list[Any]) -> Reason | None:
        for value in values:
            shown = [c.tool for c in self._noisy if any(_columns(c.result.rows, value))]
            if shown and not any(any(_columns(c.result.rows, value)) for c in self._plain):
                detail = f"{brief(value, 60)} came from the noise tool {shown[0]}, and no other."
                return Reason("noise_tool", detail)
        return None

    def _of_criterion(self, criterion: model.Criterion) -> Reason | None:
        said, evidence = self._outcome.submitted, ""
        own = grader(criterion, self._play.challenge)
        with suppress(SQLError):
            evidence = own.evidence(self._outcome)
        if isinstance(criterion, model.StateCheck):
            return Reason("wrong_value", f"For {criterion.id}, {evidence}.") if evidence else None
        if not (wanted := list(own.submit_params())):
            return None
        if own.is_unearned(self._outcome):
            return Reason("not_read", f"Its {wanted[0]} is right, but {evidence}.")
        if all(said.get(name) in (None, "", []) for name in wanted):
            return self._unfinished("no_answer", f"It gave no {wanted[0]}.")
        if isinstance(criterion, model.AnswerCheck):
            return self._wrong_answer(said["answer"], criterion.expect)
        if isinstance(criterion, model.DiagnosisCheck):
            return Reason(
                "wrong_diagnosis",
                f"It names {said.get('cause', 'no cause')} at {said.get('location', 'no place')}, "
                f"and the fault is {criterion.cause} at {criterion.locations[0]}.",
            )
        return Reason("wrong_fix", f"The fix fails: {evidence or 'its query cannot be run'}.")

    def _wrong_answer(self, given: Any, expected: Any) -> Reason:
        if noise := self._from_noise([given]):
            return noise
        right = {c for call in self._right.calls for c in _columns(call.result.rows, expected)}
        detail = f"The answer is {brief(given, 60)}, not {brief(expected, 60)}"
        for call in self._plain:
            for column in right.intersection(_columns(call.result.rows, given)):
                return Reason("wrong_row", f"{detail}: the {column} of another row of {call.tool}.")
        is_amount = isinstance(expected, int | float) and same_answer(given, expected, 1e300)
        if is_amount:
            return Reason("wrong_amount", f"{detail}.")
        return Reason("unexplained", f"{detail}, and no other row or noise tool accounts for it.")


def _slips(right: Change, made: Change) -> list[Slip]:
    cells = map(Slip, right.columns, right.values, made.values)
    return [slip for slip in cells if not same_value(slip.expected, slip.actual)]


def _columns(rows: list[dict[str, Any]], value: Any) -> Iterator[str]:
    """Those that hold the value."""
    for row in rows:
        yield from (n for n, cell in row.items() if cell is not None and same_answer(value, cell))
