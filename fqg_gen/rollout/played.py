"""What an evaluation keeps of each challenge, so that it can be read without the pack."""

from contextlib import suppress
from typing import Any, Literal

from fqg_gen.challenge.casework import verdict
from fqg_gen.challenge.model import Challenge, DiagnosisCheck, Record, optimal_steps
from fqg_gen.env.database import SQLError
from fqg_gen.env.judge import Judge, casework_of
from fqg_gen.seeding import digest


class PlayedCase(Record):
    outcome: str
    """As `procedure: decision (reason)`, or an incident's cause."""
    rules: list[str] = []
    """Those that decide it, as `procedure.rule`."""
    conduct: list[str] = []
    """The rules of conduct that bear on it."""


class Played(Record):
    """A line of `challenges.jsonl`."""

    type: Literal["played"]
    format: Literal[1]
    id: str
    digest: str
    """Tells apart two challenges with one id."""
    family: str
    title: str
    kind: str
    prompt: str
    cases: list[PlayedCase]
    """A workflow has one, with no outcome."""
    reference: list[dict[str, Any]]
    """The `tool`, the `args` and any `case` of each step of the optimal path."""


def played(challenge: Challenge) -> Played:
    steps = optimal_steps(challenge)
    causes = [check.cause for check in challenge.criteria(DiagnosisCheck)]
    return Played(
        type="played",
        format=1,
        digest=digest(challenge.model_dump(exclude_defaults=True))[:16],
        **challenge.model_dump(include={"id", "family", "title", "kind", "prompt"}),
        cases=_cases(challenge)
        if challenge.casework
        else [PlayedCase(outcome="".join(causes[:1]))],
        reference=[
            s.model_dump(include={"tool", "args", "case"}, exclude_none=True) for s in steps
        ],
    )


def _cases(challenge: Challenge) -> list[PlayedCase]:
    cases = []
    has_conduct = any(procedure.conduct for procedure in casework_of(challenge).procedures)
    for sitting in Judge(challenge).worked_sittings():
        case, in_force = sitting.case, list[str]()
        with suppress(SQLError):  # A challenge that `check` rejects is still played.
            in_force += sitting.accepted[0].in_force if has_conduct else []
        rules, conduct = (
            [f"{case.procedure}.{id}" for id in ids] for ids in (case.decided_by, in_force)
        )
        outcome = f"{case.procedure}: {verdict(case.decision, case.reason)}"
        cases.append(PlayedCase(outcome=outcome, rules=rules, conduct=conduct))
    return cases
