"""Sets what a rubric expects to what the mended optimal path gives, where that can be trusted."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from fqg_gen.blueprint.faults import fault, sql_at
from fqg_gen.blueprint.slots import records
from fqg_gen.challenge.model import AnswerCheck, Challenge, StateCheck, Step, optimal_steps
from fqg_gen.env import lexer
from fqg_gen.env.compare import same_answer, same_rows, tidy
from fqg_gen.env.play import Play
from fqg_gen.gates.grounds import grounds
from fqg_gen.review.mending.wording import BY_HAND
from fqg_gen.review.wording import literal


@dataclass
class Expectations:
    before: Challenge
    moved: Mapping[Any, Any]
    """Values that are out of use, each with the one that took its place."""
    dropped: Collection[Any]
    """All that the path passed to a tool, and has replaced."""
    doubts: list[str]
    """Why the path may not do what it did before the edit."""
    reworded: bool
    """Whether the prompt may ask for something else."""

    def renew(self, challenge: Challenge, steps: list[Step]) -> None:
        play, answer = Play(challenge, steps), steps[-1].args.get("answer")
        for at, check in enumerate(challenge.rubric):
            if isinstance(check, StateCheck):
                check.sql = self._rekeyed(check.sql)
                check.mentions_sql = check.mentions_sql and self._rekeyed(check.mentions_sql)
                with sql_at("rubric", at, "sql"):
                    rows = [[*row.values()] for row in records(play.database.query(check.sql))]
                if not same_rows(rows, check.expect, check.tolerance):
                    self._expect(at, check, rows)
            elif isinstance(check, AnswerCheck) and answer is not None:
                if not same_answer(answer, check.expect, check.tolerance, ordered=check.ordered):
                    self._expect(at, check, answer)
                due = grounds(challenge, steps) if check.rests_on else []
                if {*due} != {*check.rests_on} and not self._still_rests(check, due, play):
                    check.rests_on = due

    def _still_rests(self, check: AnswerCheck, due: list[Any], play: Play) -> bool:
        """Grounds that a person chose stay, while they are shown and the same values decide."""
        was = optimal_steps(self.before)
        return all(map(play.outcome().has_seen, check.rests_on)) and due == grounds(
            self.before, was
        )

    def _rekeyed(self, sql: str) -> str:
        """A check that names the row which the path took must name the one that it takes now."""
        new = {old: lexer.literal(value) for old, value in self.moved.items()}
        return lexer.rewrite(sql, lambda token: new.get(_constant(token)))

    def _expect(self, at: int, check: StateCheck | AnswerCheck, found: Any) -> None:
        if doubt := next(self._doubts(check), None):
            problem = (
                f"The optimal path gives {literal(found)}, and {check.id} expects "
                f"{literal(check.expect)}. Since {doubt}, say yourself which is right."
            )
            raise fault(problem, ("rubric", at, "expect"), BY_HAND)
        check.expect = found

    def _doubts(self, check: StateCheck | AnswerCheck) -> Iterator[str]:
        yield from self.doubts
        was = (getattr(old, "expect", None) for old in self.before.rubric if old.id == check.id)
        if self.reworded and check.expect != next(was, None):
            yield "you have edited both the prompt and that value"
        named = map(_constant, lexer.tokens(check.sql)) if isinstance(check, StateCheck) else ()
        yield from (f"its query names {literal(tidy(v))}" for v in named if v and v in self.dropped)


def _constant(token: lexer.Token) -> str | float | None:
    if token.kind == "number" and "x" not in token.word:
        return float(token.text)
    return token.unquoted if token.kind == "string" else None
