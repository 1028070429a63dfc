"""Values and criteria in a few plain words."""

import difflib
from typing import Any

from fqg_gen.challenge import model
from fqg_gen.challenge.casework import Case, verdict
from fqg_gen.challenge.problems import brief

_MAX_WORDS = 1000
_MAX_EDITS = 8


def cut(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."


def literal(value: Any, width: int = 120) -> str:
    """A value in a sentence, where text needs its quotes."""
    return "null" if value is None else brief(value, width)


def cell(value: Any, width: int = 300) -> str:
    """A value that stands alone."""
    return cut(value, width) if isinstance(value, str) else literal(value, width)


def edits(old: str, new: str) -> str:
    """How one text became another, word by word. Empty if only the spacing differs."""
    was, now = old.split(), new.split()
    if was == now:
        return ""
    if max(len(was), len(now)) <= _MAX_WORDS:
        codes = difflib.SequenceMatcher(None, was, now).get_opcodes()
        pairs = [(was[a:b], now[c:d]) for action, a, b, c, d in codes if action != "equal"]
        if len(pairs) <= _MAX_EDITS:
            return "; ".join(dict.fromkeys(replacement(" ".join(a), " ".join(b)) for a, b in pairs))
    return f"now {literal(' '.join(now), 600)}"


def replacement(old: str, new: str) -> str:
    if old and new:
        return f"{literal(old, 300)} became {literal(new, 300)}"
    return f"{literal(new, 300)} was added" if new else f"{literal(old, 300)} was removed"


def labels(challenge: model.Challenge) -> str:
    return f"{challenge.complexity} {challenge.kind}, {cut(challenge.domain, 40)}"


def stake(criterion: model.Criterion, challenge: model.Challenge) -> str:
    """A criterion's share of the score."""
    if isinstance(criterion, model.NoSideEffects):
        return "veto"
    total = sum(c.weight for c in challenge.criteria(model.Weighted))
    share = f"{criterion.weight / total if total else 0:.0%}"
    return share if criterion.required else f"{share} bonus"


def outcome(challenge: model.Challenge) -> str:
    """What a solved episode submits, or decides."""
    parts = [literal(c.expect) for c in challenge.criteria(model.AnswerCheck)]
    parts += [f"{c.cause} at {c.locations[0]}" for c in challenge.criteria(model.DiagnosisCheck)]
    parts += map(verdict_of, challenge.casework.cases if challenge.casework else ())
    return cut("; ".join(parts), 200)


def verdict_of(case: Case) -> str:
    return verdict(case.decision, case.reason)


def route(challenge: model.Challenge) -> list[str]:
    """The tools that the optimal path calls before `submit`."""
    optimal = challenge.path("optimal")
    return [step.tool for step in optimal.steps if step.tool != model.SUBMIT] if optimal else []
