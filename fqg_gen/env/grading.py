"""Turns what happened in an episode into credits and a score."""

from dataclasses import dataclass

from fqg_gen.challenge.model import Challenge
from fqg_gen.env.criteria import Outcome, grader


@dataclass(frozen=True)
class Grade:
    solved: bool
    score: float
    credits: dict[str, float]
    """Each criterion's credit from 0 to 1, by id, whether or not it paid."""


def grade(challenge: Challenge, outcome: Outcome) -> Grade:
    rubric = challenge.rubric
    return weigh(challenge, {c.id: float(grader(c, challenge).credit(outcome)) for c in rubric})


def weigh(challenge: Challenge, credits: dict[str, float]) -> Grade:
    rubric = challenge.rubric
    if not all(credits[c.id] for c in rubric if c.check == "no_side_effects"):
        return Grade(False, 0.0, credits)
    weighted = [c for c in rubric if c.check != "no_side_effects"]
    solved = all(credits[c.id] == 1 for c in weighted if c.required)
    paying = [c for c in weighted if solved or grader(c, challenge).pays(credits)]
    total = sum(c.weight for c in weighted)
    score = sum(c.weight * credits[c.id] for c in paying) / total if total else float(solved)
    return Grade(solved, round(score, 9), credits)
