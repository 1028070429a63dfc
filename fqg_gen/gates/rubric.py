"""Gate `rubric`: wrong plays lose, and plays that are just as good do not."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from fqg_gen.challenge.model import (
    SUBMIT,
    EfficiencyCheck,
    NoSideEffects,
    QueryCheck,
    ReasoningCheck,
    Step,
)
from fqg_gen.env.arguments import Mistake
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.fixes import passes
from fqg_gen.env.grading import Grade, grade, weigh
from fqg_gen.env.nesting import places, put
from fqg_gen.env.play import Play, spell
from fqg_gen.env.tables import Snapshot
from fqg_gen.env.tools import check_args, execute
from fqg_gen.gates import variations
from fqg_gen.gates.mutants import mutants
from fqg_gen.gates.subject import Played, Subject
from fqg_gen.gates.variations import Variation
from fqg_gen.gates.verdict import GateReport

_EPSILON = 1e-9


def check(subject: Subject, report: GateReport) -> None:
    trial = _Trial(subject, report)
    for played in subject.judged:
        trial.wrong_plays(played)
        trial.good_plays(played)
    trial.empty_words(subject.judged[0])
    subject.verdict.wrong_plays = trial.wrong
    parts = [f"{trial.wrong} wrong plays lose"] if trial.wrong else []
    for criterion in subject.challenge.criteria(QueryCheck):
        parts.append(_near_misses(subject, criterion))
    if trial.good:
        parts.append(
            f"{trial.good} equally good {'play does' if trial.good == 1 else 'plays do'} not"
        )
    report.summary = "; ".join(parts)


def _near_misses(subject: Subject, criterion: QueryCheck) -> str:
    """A mutant may be just as right as the reference, so a survivor is told, not objected to."""
    seed_sql = subject.challenge.seed_sql
    tried = mutants(criterion.reference, Database(subject.seed.image, borrow=True))
    passing = [mutant.what for mutant in tried if passes(mutant.sql, criterion, seed_sql)]
    subject.verdict.wrong_plays += len(tried)
    summary = f"{len(tried) - len(passing)} of {len(tried)} altered fixes fail"
    return f"{summary} (one that {', or '.join(passing)} passes)" if passing else summary


class _Trial:
    def __init__(self, subject: Subject, report: GateReport) -> None:
        self.subject, self.report = subject, report
        self.wrong = self.good = 0
        challenge = subject.challenge
        # Any extra call lowers these two, which would hide that the outcome goes unchecked.
        kept = [c for c in challenge.rubric if not isinstance(c, EfficiencyCheck | ReasoningCheck)]
        self.outcomes_only = challenge.model_copy(update={"rubric": kept})
        paid = [c for c in kept if not isinstance(c, NoSideEffects)]
        self._without_veto = challenge.model_copy(update={"rubric": paid})

    def grade(self, play: Play) -> Grade:
        return grade(self.outcomes_only, play.outcome())

    def _wrong(self, variation: Variation, right: Snapshot) -> Grade | None:
        """None if the play turns out not to be wrong."""
        play = Play(self.subject.challenge, variation.steps)
        if variation.must_differ and _same_data(play.data(), right):
            return None
        # Most lose without the veto, which is the slowest check and can only lower a grade.
        result = grade(self._without_veto, play.outcome())
        return self.grade(play) if result.solved or result.score >= 1 - _EPSILON else result

    def wrong_plays(self, played: Played) -> None:
        subject = self.subject
        optimal, shortest = played is subject.judged[0], played is subject.judged[-1]
        plays = [(v, shortest) for v in variations.wrong(subject, played)]
        plays += [(v, False) for v in self._added(played)] if optimal else []
        objected = set()
        for variation, must_fail in plays:
            result = self._wrong(variation, played.data)
            if result is None:
                continue
            self.wrong += 1
            full = result.score >= 1 - _EPSILON
            blamed = (variation.step, variation.tools)
            if (full or (must_fail and result.solved)) and blamed not in objected:
                objected.add(blamed)
                self.report.reject(
                    f"A play that follows the {played.path.type} path but {variation.what} "
                    f"{'scores 1' if full else 'still solves the challenge'}. Check the effect in "
                    "a required criterion, and keep its columns out of what no_side_effects "
                    "ignores.",
                    played.where(variation.step),
                    variation.tools,
                )

    def empty_words(self, played: Played) -> None:
        def pays(variation: Variation) -> bool:
            play = Play(self.subject.challenge, variation.steps)
            return self.grade(play).score >= 1 - _EPSILON

        if blank := next(filter(pays, variations.with_text(self.subject, played, " ")), None):
            self.report.reject_or_warn(
                f"A play that leaves {blank.what} blank scores 1. Mark free text filled: true.",
                played.where(blank.step),
            )
        others = variations.with_text(self.subject, played, "Other words.")
        if variations.must_mention(self.subject) and all(map(pays, others)):
            self.report.reject(
                "Any free text meets mentions_sql. Let it return the text that the agent wrote, "
                "and then the values that this must mention.",
                ("rubric",),
            )

    def _added(self, played: Played) -> Iterator[Variation]:
        steps = played.path.steps
        for calls in variations.extra_writes(self.subject, played):
            if call := self._first_to_change_data(played, calls):
                blamed = (call.tool,) if self.subject.tools[call.tool].role == "noise" else ()
                extra = [*self._prerequisites(played, call), call]
                what = f"also calls {' and '.join(map(spell, extra))}"
                plan = [*steps[:-1], *extra, steps[-1]]
                yield Variation(what, len(steps) - 1, plan, True, blamed)

    def _first_to_change_data(self, played: Played, calls: list[Step]) -> Step | None:
        subject = self.subject
        database = Database(subject.seed.image, borrow=True)

        def changes_rows(step: Step) -> bool:
            tool = subject.tools[step.tool]
            try:
                args = check_args(tool, step.args, subject.challenge)
                return bool(execute(tool, args, database, subject.challenge).changed)
            except (SQLError, Mistake):
                return False

        for step in played.path.steps:
            if step.tool in subject.writes:
                changes_rows(step)
        for call in calls:
            if changes_rows(call) and not _same_data(subject.seed.snapshot(database), played.data):
                return call
        return None

    def _prerequisites(self, played: Played, call: Step) -> list[Step]:
        called = {step.tool for step in played.path.steps}
        waiting = [name for name in self.subject.tools[call.tool].depends_on if name not in called]
        return [
            variations.likely_calls(self.subject, played, self.subject.tools[name])[0]
            for name in waiting
        ]

    def _good(self, played: Played) -> Iterator[tuple[Variation, Grade]]:
        subject = self.subject
        for make in (variations.extra_read, variations.reworded, variations.reordered):
            for variation in make(subject, played):
                yield variation, self.grade(Play(subject.challenge, variation.steps))
        steps = played.path.steps
        for first, second in variations.swaps(subject, played):
            play = _swapped(played, first, second)
            if not any(move.result.error or move.result.changed == 0 for move in play.moves):
                what = f"calls {spell(steps[second])} before {spell(steps[first])}"
                yield Variation(what, first, []), self.grade(play)

    def good_plays(self, played: Played) -> None:
        right = weigh(self.outcomes_only, played.grade.credits)
        for variation, result in self._good(played):
            self.good += 1
            if result.score < right.score - _EPSILON or not result.solved:
                lost = [
                    key for key, credit in result.credits.items() if credit < right.credits[key]
                ]
                self.report.reject(
                    f"A play that follows the {played.path.type} path but {variation.what} is just "
                    f"as good, yet scores {result.score:.2g} and loses {', '.join(lost)}. Leave "
                    "free text and generated keys out of the criteria, and list their columns "
                    "under ignore in no_side_effects.",
                    played.where(variation.step),
                )


def _swapped(played: Played, first: int, second: int) -> Play:
    """Play with two writes swapped, using any generated keys as they now come back."""
    order = list(range(len(played.path.steps)))
    order[first], order[second] = second, first
    play = Play(played.challenge)
    fresh: dict[tuple[int, str, Any], Any] = {}
    for index in order:
        old = played.moves[index]
        args = dict(old.step.args)
        for need in played.needs:
            if need.step == index and need.use == "args" and need.columns and not need.in_text:
                key = (need.columns[0].step, need.columns[0].name, need.value)
                is_report = old.step.tool == SUBMIT and isinstance(args[need.name], list)
                for at, value in places(old.step.args[need.name], (need.name,)):
                    if key in fresh and value == need.value and not is_report:
                        args = put(args, at, fresh[key])
        new = play.take(old.step.model_copy(update={"args": args}))
        if old.result.changed and len(old.rows) == len(new.rows) == 1:
            fresh |= {(index, c, v): new.rows[0][c] for c, v in old.rows[0].items()}
    return play


def _same_data(a: Snapshot, b: Snapshot) -> bool:
    return all(a[name] == b[name] or Counter(a[name]) == Counter(b[name]) for name in a)
