"""Gate `replay`: every path does in the real environment what it says it does."""

from fqg_gen.challenge.model import (
    SUBMIT,
    Challenge,
    Criterion,
    QueryCheck,
)
from fqg_gen.env.criteria import Outcome, grader
from fqg_gen.env.database import SQLError
from fqg_gen.env.fixes import expected_results
from fqg_gen.env.play import spell
from fqg_gen.gates.subject import Played, Subject
from fqg_gen.gates.verdict import GateReport

SCORE_TOLERANCE = 0.005


def check(subject: Subject, report: GateReport) -> None:
    challenge = subject.challenge
    for index, criterion in enumerate(challenge.rubric):
        if isinstance(criterion, QueryCheck):
            where = ("rubric", index, "reference")
            try:
                rows = expected_results(criterion, challenge.seed_sql)[0]
            except SQLError as error:
                report.reject(f"The reference fails on a holdout: {error}. Mend either.", where)
                return
            if not rows:
                report.reject("The reference returns no rows. Mend it or add data.", where)
    for played in subject.played:
        if played not in subject.judged or _runs(played, subject, report):
            _scores(played, challenge, report)
    paths = ", ".join(f"{p.path.type} {p.path.score:g}" for p in subject.played)
    report.summary = f"each path scores as declared: {paths}"


def _runs(played: Played, subject: Subject, report: GateReport) -> bool:
    steps, limits = played.path.steps, subject.challenge.limits
    cost = round(sum(subject.tools[s.tool].cost for s in steps if s.tool != SUBMIT), 9)
    for key, needed in (("max_steps", len(steps)), ("budget", cost)):
        if needed > getattr(limits, key):
            report.reject(
                f"The {played.path.type} path needs {key} {needed:g}, but the limit is "
                f"{getattr(limits, key):g}. Raise the limit or shorten the path.",
                ("limits", key),
            )
            return False
    for index, move in enumerate(played.moves):
        if move.result.error:
            problem = f"fails: {move.result.error}"
        elif move.result.changed == 0:
            problem = f"is a write, but {spell(move.step)} changes no row."
        else:
            continue
        message = f"{played.label(index)} {problem} Mend the step, its tool or the data."
        case = move.step.case
        report.reject(message, ("casework", "cases", case - 1) if case else played.where(index))
        return False
    return True


def _scores(played: Played, challenge: Challenge, report: GateReport) -> None:
    path, grade = played.path, played.grade
    where = ("paths", played.index, "score")
    if path.type == "instructive":
        if grade.solved:
            message = "The instructive path solves the challenge. Make it go wrong, or retype it."
            report.reject(message, ("paths", played.index))
            return
    elif not grade.solved or (path.type == "optimal" and grade.score < 1 - SCORE_TOLERANCE):
        outcome = played.again().outcome()
        for index, criterion in enumerate(challenge.rubric):
            credit = grade.credits[criterion.id]
            if credit < 1 and (path.type == "optimal" or getattr(criterion, "required", True)):
                report.reject(
                    f"The {path.type} path earns {credit:.2g} of the criterion {criterion.id}"
                    f"{_evidence(criterion, challenge, outcome)}. Mend the path or the criterion.",
                    ("rubric", index, *["expect"] * hasattr(criterion, "expect")),
                )
        return
    if abs(grade.score - path.score) > SCORE_TOLERANCE + 1e-9:
        report.reject(
            f"The {path.type} path declares the score {path.score:g}, but scores "
            f"{grade.score:.3g}. Correct the score.",
            where,
        )


def _evidence(criterion: Criterion, challenge: Challenge, outcome: Outcome) -> str:
    try:
        evidence = grader(criterion, challenge).evidence(outcome)
    except SQLError as error:
        return f": the query fails: {error}"
    return evidence and f": {evidence}"
