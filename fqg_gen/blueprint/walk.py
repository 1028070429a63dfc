"""Turns a blueprint's steps into a path, by playing them for one case."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from fqg_gen.blueprint.dump import name as sql_name
from fqg_gen.blueprint.faults import Rejected, fault, sql_at
from fqg_gen.blueprint.model import AnswerPlan, PickPlan, StepPlan, Value, WorkflowDraft
from fqg_gen.blueprint.slots import Slots, fill_sql, fill_text, records, slot
from fqg_gen.challenge.model import SUBMIT, Challenge, Param, Pick, Step
from fqg_gen.challenge.problems import Where, brief, dotted, suggest
from fqg_gen.env import lexer
from fqg_gen.env.play import Move, Play, Record, next_page, picked, spell
from fqg_gen.gates.computed import compute, gathered, typed
from fqg_gen.gates.unambiguous import pick_fault

_MAX_CALLS = 60
_STEP = re.compile(r"step([0-9]{1,3})")


class Walk:
    """`picks` replaces the picks of some steps, to see where a wrong choice leads."""

    def __init__(
        self,
        draft: WorkflowDraft,
        world: Challenge,
        slots: Slots,
        *,
        optional: bool = True,
        picks: Mapping[int, Pick] | None = None,
    ) -> None:
        self.play = Play(world)
        # The calls that each step of the blueprint became. Of several pages, the last has them all.
        self.calls: dict[int, list[int]] = {}
        self._read = _steps_read(draft)
        self._slots = slots
        self._tools = {tool.name: tool for tool in world.tools}
        for index, plan in enumerate(draft.steps):
            if optional or not plan.optional:
                self._take(index, plan, (picks or {}).get(index))
        self.steps = [*(move.step for move in self.play.moves), self._submit(draft.answer)]

    def _take(self, index: int, plan: StepPlan, pick: Pick | None) -> None:
        where = ("steps", index)
        label = f"Step {index + 1} ({plan.tool})"
        items, items_sql = self._items(plan.for_each, (*where, "for_each"))
        if not items or len(self.play.moves) + len(items) > _MAX_CALLS:
            raise fault(f"{label} is repeated for {len(items)} rows. Give each case a few.", where)
        calls = []
        for item in items:
            step = Step(tool=plan.tool, reasoning=plan.reasoning or None)
            for position, arg in enumerate(plan.args):
                param = self._tools[plan.tool].params.get(arg.name)
                step.args[arg.name], sql = self._argument(
                    arg, param, item, (*where, "args", position)
                )
                if arg.source == "item" and items_sql:
                    sql = f"SELECT {sql_name(_column(arg))} FROM ({items_sql})"
                if sql:
                    step.computed[arg.name] = sql
            chosen = pick or self._pick(plan.pick, item, (*where, "pick"))
            move = self._call(step, chosen, index)
            calls.append(len(self.play.moves) - 1)
            if move.result.error:
                raise fault(
                    f"{label} fails as {spell(move.step)}: {move.result.error}", where, "replay"
                )
            if problem := pick_fault(move):
                raise fault(f"{label} {problem}", (*where, "pick"), "unambiguous")
        self.calls[index] = calls

    def _call(self, step: Step, pick: Pick | None, index: int) -> Move:
        """Take as many pages as are needed. The last one gets the pick, which covers them all."""
        moves = self.play.moves
        while (move := self.play.take(step)).result.next_page:
            if pick is None and index not in self._read:
                break
            if pick and not (pick.max or pick.min) and picked(move.shown, pick):
                break
            if len(moves) >= _MAX_CALLS:
                message = f"Step {index + 1} ({step.tool}) reads too many pages. Raise page_size."
                raise fault(message, ("steps", index))
            step = next_page(move)
        step.pick = pick
        moves[-1] = replace(move, rows=picked(move.shown, pick))
        return moves[-1]

    def _argument(
        self, plan: Value, param: Param | None, item: Record, where: Where
    ) -> tuple[Any, str]:
        if param is None or param.type not in ("array", "object"):
            value, sql = self._value(plan, item, where)
            return typed(value, param), sql
        if plan.source == "query":
            rows, sql = self._query(str(plan.value).strip(), where)
            return gathered(rows, param), sql
        found, _ = self._value(plan, item, where, many=True)
        values = found if isinstance(found, list) else [found]
        return gathered([{_column(plan): value} for value in values], param), ""

    def _pick(self, plan: PickPlan | None, item: Record, where: Where) -> Pick | None:
        if plan is None or not (plan.where or plan.max or plan.min):
            return None
        values = {
            value.name: self._value(value, item, (*where, "where", position))[0]
            for position, value in enumerate(plan.where)
        }
        return Pick(where=values, max=plan.max or None, min=plan.min or None)

    def _submit(self, plan: AnswerPlan | None) -> Step:
        if plan is None:
            return Step(tool=SUBMIT)
        value, sql = self._value(plan, {}, ("answer",), many=plan.is_list)
        return Step(tool=SUBMIT, args={"answer": value}, computed={"answer": sql} if sql else {})

    def _items(self, for_each: str | None, where: Where) -> tuple[list[Record], str]:
        if not for_each:
            return [{}], ""
        if _STEP.fullmatch(for_each.strip()):
            return self._rows(for_each.strip(), where), ""
        return self._query(for_each, where)

    def _value(
        self, plan: Value | AnswerPlan, item: Record, where: Where, many: bool = False
    ) -> tuple[Any, str]:
        """A value, and the query that works it out if there is one."""
        text, sql = str(plan.value).strip(), ""
        if plan.source == "literal":
            is_text = isinstance(plan.value, str)
            return fill_text(text, self._slots, where) if is_text else plan.value, ""
        if plan.source == "slot":
            return slot(self._slots, text.strip("{}:"), where), ""
        if plan.source == "query":
            rows, sql = self._query(text, where)
            values = [next(iter(row.values())) for row in rows]
        else:
            if plan.source == "item" and not item:
                raise fault(f"{dotted(where)} takes an item, but its step has no for_each.", where)
            rows = [item] if plan.source == "item" else self._rows(text.partition(".")[0], where)
            column = _column(plan)
            if rows and column not in rows[0]:
                hint = suggest(column, rows[0])
                raise fault(
                    f"{dotted(where)} reads {text}, but there is no such column. {hint}", where
                )
            values = [row[column] for row in rows]
        if many:
            return values, sql
        if len(set(values)) != 1 or values[0] is None:
            raise self._not_one(text, values, where)
        return values[0], sql

    @staticmethod
    def _not_one(text: str, values: list[Any], where: Where) -> Rejected:
        start = f"{dotted(where)} needs one value from {brief(text, 80)}, but gets {brief(values)}."
        if len(set(values)) > 1:
            remedy = "Give the step that it reads a pick, or use for_each."
            return fault(f"{start} {remedy}", where, "unambiguous")
        return fault(
            f"{start} Mend the data, the cases or the step that it reads.", where, "replay"
        )

    def _calls(self, name: str, where: Where) -> list[int]:
        match = _STEP.fullmatch(name)
        if not match or int(match[1]) - 1 not in self.calls:
            raise fault(
                f"{dotted(where)} reads {brief(name)}, which is no earlier step. Steps are step1, "
                "step2 and so on, and one that is needed may not read one that is optional.",
                where,
            )
        calls = self.calls[int(match[1]) - 1]
        if any(self.play.moves[call].result.truncated for call in calls):
            most = self.play.challenge.limits.max_rows
            message = f"{dotted(where)} reads {name}, which has more rows than max_rows can show."
            raise fault(f"{message} Let its tool return at most {most}.", where)
        return calls

    def _rows(self, name: str, where: Where) -> list[Record]:
        return [row for call in self._calls(name, where) for row in self.play.moves[call].rows]

    def _query(self, sql: str, where: Where) -> tuple[list[Record], str]:
        """Run a query over earlier results, renumbered as the path has them."""
        unions: dict[str, str] = {}

        def renumber(token: lexer.Token) -> str | None:
            if not token.name or not _STEP.fullmatch(token.name):
                return None
            names = [f"step{call + 1}" for call in self._calls(token.name, where)]
            if len(names) == 1:
                return names[0]
            table = f"from_{names[0]}"
            unions[table] = " UNION ALL ".join(f"SELECT * FROM {name}" for name in names)
            return table

        sql = fill_sql(lexer.rewrite(sql, renumber), self._slots, where)
        if unions:
            tables = ", ".join(f"{name} AS ({union})" for name, union in unions.items())
            nested = sql[:4].lower() == "with"
            sql = f"WITH {tables} {f'SELECT * FROM ({sql})' if nested else sql}"
        with sql_at(*where):
            return records(compute(sql, self.play.moves)), sql


def _column(plan: Value | AnswerPlan) -> str:
    return str(plan.value).strip().rpartition(".")[2]


def _steps_read(draft: WorkflowDraft) -> set[int]:
    """The positions of the steps whose rows are used."""
    values: list[Value | AnswerPlan] = [draft.answer] if draft.answer else []
    for step in draft.steps:
        values += [*step.args, *(step.pick.where if step.pick else ())]
    texts = [str(value.value) for value in values if value.source in ("cell", "query")]
    texts += [step.for_each or "" for step in draft.steps]
    return {int(number) - 1 for number in _STEP.findall(" ".join(texts).lower())}
