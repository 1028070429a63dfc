"""Mends one file, and writes it only if every gate then passes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from fqg_gen.blueprint.casework.model import World
from fqg_gen.blueprint.editing import rewrite
from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.blueprint.model import WorkflowBlueprint
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.challenge.reader import read_challenge
from fqg_gen.env import allowance
from fqg_gen.env.database import SQLError
from fqg_gen.gates.run import run_gates, verify, with_lines
from fqg_gen.gates.verdict import Verdict
from fqg_gen.review.differences import data_notes, differences
from fqg_gen.review.mending.casework import mend_cases
from fqg_gen.review.mending.earlier import blueprint_of, earlier_versions, named_version
from fqg_gen.review.mending.premise import premise_of
from fqg_gen.review.mending.tasks import Mender
from fqg_gen.review.mending.wording import BY_HAND, by_hand
from fqg_gen.review.verdicts import failure, rejection
from fqg_gen.review.wording import edits, literal


@dataclass
class Mending:
    verdict: Verdict = field(default_factory=lambda: Verdict({}))
    """With the lines that the file had."""
    origin: str = ""
    """Where the earlier version is from."""
    edits: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    """What follows from the edits. It is written if the verdict is good."""
    prompt_fits: bool = True
    """Whether a blueprint has confirmed that the prompt suits the edited data."""


def mend(path: Path, earlier: Path | None) -> Mending:
    result, known = Mending(), named_version(earlier) if earlier else None
    try:
        document = Document(path)
        edited = read_challenge(document)
        if findings := run_gates(edited, ("schema", "sql")).findings:
            raise Rejected(findings)
        mended = _mended(path, edited, known, result)
        if mended != edited:
            result.changes = [*_changes(edited, mended)]
        result.verdict = with_lines(verify(mended), document)
        if result.changes and result.verdict.ok:
            rewrite(path, edited, mended, read_challenge)
    except InvalidFile as error:
        result.verdict = failure(error)
    except Rejected as error:
        result.verdict = rejection(error, document)
    except (SQLError, allowance.TooMuchWork) as error:
        result.verdict = rejection(fault(str(error), (), "sql"), document)
    return result


def _mended(
    path: Path, edited: Challenge, known: tuple[Challenge, str] | None, result: Mending
) -> Challenge:
    blueprint = blueprint_of(path, edited)
    if edited.casework:
        if not isinstance(blueprint, World):
            problem = (
                "Only its world can find the reads and twins of a case. Put it beside the file, "
                f"as blueprints/{edited.family}.yaml."
            )
            raise fault(problem, ("family",), BY_HAND)
        with allowance.limited(4 * allowance.for_cases(len(edited.casework.cases))):
            before, mended = mend_cases(blueprint, edited)
        result.origin, result.edits = "its world", data_notes(before, edited)[1]
        return mended
    if not (known := known or next(earlier_versions(path, edited, blueprint), None)):
        problem = (
            "Neither git nor a blueprint gives it as it was before the edit, which shows where "
            "each value came from. Name a copy of that version with --before."
        )
        raise fault(problem, (), BY_HAND)
    before, result.origin = known
    result.edits = data_notes(before, edited)[1]
    if reworded := edits(before.prompt, edited.prompt):
        result.edits.append(f"The prompt changed: {reworded}")
    with allowance.limited():
        premise = None
        if isinstance(blueprint, WorkflowBlueprint):
            premise = premise_of(blueprint, before, edited)
        result.prompt_fits = premise is not None
        mended = Mender(before, edited, prompt_fits=result.prompt_fits).mended()
        by_hand(premise.disagreements(mended) if premise else ())
    return mended


def _changes(edited: Challenge, mended: Challenge) -> Iterator[str]:
    yield from differences(edited, mended)
    old, new = (c.casework.cases if c.casework else [] for c in (edited, mended))
    for number, (was, now) in enumerate(zip(old, new, strict=True), 1):
        if was.decided_by != now.decided_by:
            yield f"Case {number} is now decided by {literal(now.decided_by)}"
        if was.twins != now.twins:
            yield f"Case {number} has other twins: {len(now.twins)} in place of {len(was.twins)}"
