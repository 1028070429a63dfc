"""Asks a workflow's blueprint about edited data. A path cannot tell that its task is gone."""

from collections.abc import Iterator
from contextlib import suppress
from operator import eq
from typing import NamedTuple

from fqg_gen.blueprint.compiler import chance_of
from fqg_gen.blueprint.dump import checked_seed
from fqg_gen.blueprint.faults import Rejected, fault, sql_at
from fqg_gen.blueprint.model import WorkflowBlueprint
from fqg_gen.blueprint.slots import Slots, fill_sql, fill_text, records
from fqg_gen.blueprint.workflow import cases, draws
from fqg_gen.blueprint.workflow_data import Redrawer
from fqg_gen.challenge.model import AnswerCheck, Challenge, StateCheck
from fqg_gen.challenge.problems import Where
from fqg_gen.env.compare import same_answer, same_rows
from fqg_gen.env.database import Database
from fqg_gen.env.tables import build_seed
from fqg_gen.review.mending.wording import BY_HAND, behind, by_hand
from fqg_gen.review.wording import literal


class Premise(NamedTuple):
    """A case of a blueprint."""

    blueprint: WorkflowBlueprint
    slots: Slots

    def disagreements(self, challenge: Challenge) -> Iterator[tuple[str, Where]]:
        """The blueprint's own queries must give what the rubric expects."""
        database, plan = Database(build_seed(challenge.seed_sql).image), self.blueprint
        queries = {goal.id: goal.expect_sql for goal in plan.goals}
        for at, check in enumerate(challenge.rubric):
            is_answer = isinstance(check, AnswerCheck)
            sql = plan.answer.expect_sql if is_answer and plan.answer else queries.get(check.id)
            if not sql or not isinstance(check, AnswerCheck | StateCheck):
                continue
            with sql_at("rubric", at):
                found = records(database.query(fill_sql(sql, self.slots, ())))
            rows = [[*row.values()] for row in found]
            if isinstance(check, StateCheck):
                agrees = same_rows(rows, check.expect, check.tolerance)
            else:
                agrees = same_answer([row[0] for row in rows], check.expect, ordered=check.ordered)
            if not agrees:
                yield (
                    f"For {check.id} the path gives {literal(check.expect)}, but its blueprint "
                    f"expects {literal(rows)}. Mend the path, or choose another value.",
                    ("rubric", at),
                )


def premise_of(
    blueprint: WorkflowBlueprint, before: Challenge, edited: Challenge
) -> Premise | None:
    """None if the prompt is in a person's own words, or the blueprint has moved on.

    Raises `Rejected` if the edited data no longer has the case that the prompt asks for.
    """
    was = before.prompt
    for drawn in _draws(blueprint, before):
        old = _cases(drawn, before)
        if was in old and not any(Premise(drawn, old[was]).disagreements(before)):
            break
    else:
        return None
    new = _cases(drawn, edited)
    if slots := new.get(edited.prompt.strip()):
        return Premise(drawn, slots)
    if was in new:
        return None
    shared = {
        text: sum(map(eq, new[text].values(), old[was].values())) for text in new if text not in old
    }
    if not shared:
        problem = (
            "Its blueprint's cases_sql no longer finds this case in the data, so the prompt may "
            "ask for what is not there. Choose another value, or edit the blueprint."
        )
        raise fault(problem, ("seed_sql",), BY_HAND)
    due = max(shared, key=shared.__getitem__)
    by_hand(behind("The prompt", was, due, edited.prompt, ("prompt",)))
    return None


def _cases(blueprint: WorkflowBlueprint, challenge: Challenge) -> dict[str, Slots]:
    """By their prompts."""
    with suppress(Rejected):
        rows = cases(blueprint, build_seed(challenge.seed_sql))
        return {fill_text(blueprint.request, row, ()).strip(): row for row in rows}
    return {}


def _draws(blueprint: WorkflowBlueprint, before: Challenge) -> Iterator[WorkflowBlueprint]:
    """The blueprint with its dates as they may have been drawn for this challenge."""
    origin = before.provenance
    if not blueprint.vary or not origin:
        yield blueprint
        return
    redrawer = Redrawer(blueprint, blueprint.vary, checked_seed(blueprint.seed_sql))
    found = draws(redrawer, chance_of(blueprint, origin.case, origin.seed))
    yield from (draw.blueprint for draw in found if draw)
