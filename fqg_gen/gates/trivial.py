"""Gate `trivial`: doing nothing, a stock guess or a canned query earns nothing."""

from dataclasses import replace

from fqg_gen.challenge.model import SUBMIT, AnswerCheck, QueryCheck, StateCheck, Step
from fqg_gen.challenge.problems import brief
from fqg_gen.env.compare import same_rows
from fqg_gen.env.fixes import expected_results, passes
from fqg_gen.env.grading import grade
from fqg_gen.env.lexer import quote
from fqg_gen.env.play import Play
from fqg_gen.gates.grounds import grounds
from fqg_gen.gates.subject import Subject
from fqg_gen.gates.verdict import GateReport

STOCK_ANSWERS = (0, 1, "yes", "no")
GUESSABLE = {*range(21), *map(str, range(21))}


def check(subject: Subject, report: GateReport) -> None:
    _no_work(subject, report)
    if not report.findings:
        _reporting_only(subject, report)
    _small_numbers(subject, report)
    for index, criterion in enumerate(subject.challenge.rubric):
        if isinstance(criterion, QueryCheck):
            _canned_queries(subject, criterion, index, report)
    canned = subject.challenge.criteria(QueryCheck)
    tried = "the broken query and constants fail" if canned else "no stock guess solves"
    report.summary = f"doing nothing scores 0, and {tried}"


def _no_work(subject: Subject, report: GateReport) -> None:
    challenge = subject.challenge
    # Graded past `min_steps`, which any idle reads would satisfy.
    idle = Play(challenge).outcome()
    nothing = grade(challenge, idle)
    for index, criterion in enumerate(challenge.rubric):
        if isinstance(criterion, StateCheck) and nothing.credits[criterion.id]:
            report.reject(
                f"The criterion {criterion.id} is met before the agent does anything: the seed "
                f"already gives {brief(criterion.expect)}. Check what the work changes; "
                "no_side_effects already guards what must stay as it is.",
                ("rubric", index),
            )
    if nothing.score > 0 and not report.findings:
        message = f"Submitting nothing scores {nothing.score:.2g}. Reward only real work."
        report.reject(message, ("rubric",))
    for criterion in challenge.criteria(AnswerCheck)[:1] if not nothing.solved else ():
        for answer in STOCK_ANSWERS:
            if grade(challenge, replace(idle, submitted={"answer": answer})).solved:
                report.reject(
                    f"The stock answer {answer!r} solves the challenge with no work. Ask for a "
                    "value that cannot be guessed, such as a code, a name or an amount.",
                    ("rubric", challenge.rubric.index(criterion), "expect"),
                )
                break


def _reporting_only(subject: Subject, report: GateReport) -> None:
    """The right submission with no call before it, and then with all calls but the writes."""
    challenge, steps = subject.challenge, subject.judged[0].path.steps
    judging = (i for i, c in enumerate(challenge.rubric) if hasattr(c, "rests_on"))
    if (index := next(judging, None)) is None:
        return

    def score(calls: list[Step]) -> float:
        outcome = Play(challenge, calls).outcome()
        return grade(challenge, replace(outcome, submitted=dict(steps[-1].args))).score

    writes = any(check.required for check in challenge.criteria(StateCheck))
    if paid := score([]):
        # Working them out takes a while, and for an older file the remedy is to upgrade it.
        found = grounds(challenge, steps) if challenge.format > 1 else []
        report.reject_or_warn(
            f"Submitting the right result with no call at all scores {paid:.2g}. Give the "
            f"criterion the values that it rests_on{f', such as {brief(found)}' * bool(found)}"
            f"{', and after_writes: true' * writes}.",
            ("rubric", index),
        )
    elif writes and (paid := score([s for s in steps[:-1] if s.tool not in subject.writes])):
        report.reject_or_warn(
            f"Submitting the right answer without making the writes scores {paid:.2g}. Give the "
            "criterion after_writes: true.",
            ("rubric", index),
        )


def _small_numbers(subject: Subject, report: GateReport) -> None:
    for played in subject.judged:
        steps = played.path.steps
        found = [
            need
            for need in played.needs
            if need.use == "args"
            and need.origin in ("result", "computed")
            and steps[need.step].tool in (*subject.writes, SUBMIT)
        ]
        if found and all(need.value in GUESSABLE for need in found):
            values = ", ".join(dict.fromkeys(f"{need.name} = {need.value}" for need in found))
            report.reject(
                f"All that the {played.path.type} path looks up for its writes and answer is "
                f"{values}. Whole numbers from 0 to 20 can be guessed. Use larger keys or amounts.",
                played.where(found[0].step),
            )


def _canned_queries(subject: Subject, check: QueryCheck, index: int, report: GateReport) -> None:
    seed_sql = subject.challenge.seed_sql
    if passes(check.broken, check, seed_sql):
        report.reject(
            "The broken query passes the query check. Add rows on which it goes wrong.",
            ("rubric", index, "broken"),
        )
    for name in (*subject.seed.rows, *subject.seed.views):
        if passes(f"SELECT * FROM {quote(name)}", check, seed_sql):
            report.reject(
                f"Selecting all of {name} passes the query check, so nothing has to be fixed. "
                "Remove it from the seed, or ask for another result.",
                ("rubric", index, "reference"),
            )
    on_seed, *on_holdouts = expected_results(check, seed_sql)
    if all(same_rows(rows, on_seed, check.tolerance) for rows in on_holdouts):
        report.reject(
            f"A query of constants that returns {brief(on_seed)} passes, because no holdout "
            "changes the reference's result. Add a holdout that does.",
            ("rubric", index, "holdouts"),
        )
