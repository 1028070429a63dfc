"""A world under one seed: its parameters chosen, its tables built and its names checked."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any

from fqg_gen.blueprint.casework import own
from fqg_gen.blueprint.casework.desk_tools import desk_tools
from fqg_gen.blueprint.casework.model import ProcedurePlan, Setting, WorldTool
from fqg_gen.blueprint.casework.voice import Voice
from fqg_gen.blueprint.dials import Dials
from fqg_gen.blueprint.dump import checked_seed
from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.blueprint.slots import PLACEHOLDER, fill_text
from fqg_gen.blueprint.tools import make_tool
from fqg_gen.challenge.model import Tool
from fqg_gen.challenge.params import own_params
from fqg_gen.challenge.problems import Problem, Where, brief, dotted, suggest
from fqg_gen.env import desk, lexer
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.expressions import Values, names_in
from fqg_gen.env.guard import TOOL
from fqg_gen.env.policy import Policy
from fqg_gen.env.tools import is_write
from fqg_gen.gates import sql
from fqg_gen.gates.casework import names
from fqg_gen.gates.deterministic import unsteady
from fqg_gen.gates.schema import check_tool
from fqg_gen.gates.subject import Statement, fact_names, policy_statements, tool_statements
from fqg_gen.gates.verdict import GateReport
from fqg_gen.seeding import SeededRandom, digest

_RESERVED = ("n", "today", "item", "decision", "reason")
_UNHEARD = "They would change their mind, but nobody would ask them to confirm."


class Setup:
    """Raises `Rejected` for all that can be found wrong without drawing any data."""

    def __init__(self, setting: Setting, procedures: Sequence[ProcedurePlan], seed: int) -> None:
        self.setting, self.procedures = setting, procedures
        # By the name, since a world has no family until all its procedures are written.
        self.rng = SeededRandom(digest(setting.name, seed))
        self.parameters: dict[str, Any] = {
            name: values[self.rng.below(len(values), "parameter", name)]
            for name, values in setting.parameters.items()
        } | {"today": setting.today}
        scripts = (setting.seed_sql, *(p.tables_sql or "" for p in procedures))
        self.seed = checked_seed("\n;\n".join(scripts))
        self.tools = [_tool(plan, index) for index, plan in enumerate(setting.tools)]
        by_name = {tool.name: tool for tool in self.all_tools(Dials())}
        self.policies = {p.name: Policy(p, by_name, self.parameters) for p in procedures}
        database = Database(self.seed.image)
        for gate, check in (("schema", self._check_names), ("sql", self._check_sql)):
            check(by_name, database, report := GateReport(gate))
            if report.findings:
                raise Rejected(report.findings)
        shown = {t for s in tool_statements(self.tools) for t in _tables_read(s.sql, database)}
        self.hidden = set(self.seed.tables) - shown
        """Tables that no tool reads, which hold what requesters want and know."""
        self.columns = {p.name: sorted(database.access(p.facts_sql).reads) for p in procedures}
        """The tables and columns that each procedure's facts come from."""

    def all_tools(self, dials: Dials) -> list[Tool]:
        return [*self.tools, *desk_tools(self.setting, self.procedures, self.tools, dials)]

    def voice(self, index: int, n: int, follows: bool = False) -> Voice:
        plan = self.procedures[index]
        return Voice(plan, self.policies[plan.name], n, ("procedures", index), follows)

    def unfit(self, voice: Voice, facts: Values) -> str:
        """Why a case can make no task, if that is so."""
        gap = own.left_open(self.setting, voice.plan, voice.policy, facts)
        return gap or _UNHEARD * (not voice.can_be_served(facts))

    def _check_names(self, tools: dict[str, Tool], _: Database, report: GateReport) -> None:
        try:
            datetime.fromisoformat(self.setting.today)
        except ValueError:
            raise fault(f"There is no day {self.setting.today}.", ("today",), "schema") from None
        for name in (*self.setting.parameters, *self.setting.topics):
            taken = _RESERVED if name in self.setting.parameters else (desk.CONFIRM, desk.TELL)
            if name in taken or not re.fullmatch("[a-z][a-z0-9_]*", name):
                message = f"{brief(name)} cannot name a parameter or a topic. Use a_name_like_this."
                report.reject(message, ("topics" if name in self.setting.topics else "parameters",))
        seen = set(desk.NAMES)
        for index, tool in enumerate(self.tools):
            check_tool(tool, ("tools", index), report, casework=False)
            if tool.name in seen:
                report.reject(f"The name {tool.name} is taken. Choose another.", ("tools", index))
            if tool.depends_on:
                message = f"The tool {tool.name} has depends_on. Write a rule of conduct instead."
                report.reject(message, ("tools", index))
            seen.add(tool.name)
        fill_text(self.setting.brief, self.parameters, ("brief",))
        for index, notice in enumerate(self.setting.notices):
            fill_text(notice.text, self.parameters, ("notices", index))
        if len(self.policies) < len(self.procedures):
            report.reject("Two procedures have the same name. Rename one.", ("procedures",))
        for index, procedure in enumerate(self.procedures):
            for problem in self._dangling(procedure, tools, ("procedures", index)):
                report.reject(problem.message, problem.where)
        for problem in own.problems(self.setting, self.procedures, tools):
            report.reject(problem.message, problem.where)

    def _dangling(
        self, plan: ProcedurePlan, tools: dict[str, Tool], at: Where
    ) -> Iterator[Problem]:
        topics = self.setting.topics
        yield from names.dangling(plan, tools, topics, at)
        acting = plan.acting_tools
        reading = {
            n: t for n, t in tools.items() if not is_write(t) and n not in {*acting, desk.DECIDE}
        }
        yield from names.dangling_calls(plan.reads, reading, (*at, "reads"))
        for topic in plan.answers.keys() - topics.keys():
            message = f"{brief(topic)} is answered, but is no topic. {suggest(topic, topics)}"
            yield Problem(message, (*at, "answers", topic))
        if plan.second_thoughts and not plan.confirms:
            message = f"{plan.name} has second_thoughts, but no rule of conduct has `confirm`."
            yield Problem(f"{message} Add one, or remove them.", (*at, "second_thoughts"))
        if not self.setting.policy:
            yield from self._unstated(plan, at)

    def _unstated(self, plan: ProcedurePlan, at: Where) -> Iterator[Problem]:
        texts = [self.setting.brief, plan.summary, *(rule.text for rule in plan.all_rules)]
        stated = set(PLACEHOLDER.findall(" ".join(texts)))
        used = {name for e in names.expressions(plan, (), at) for name in names_in(e.text)}
        used |= {name for name in self.setting.parameters if f":{name}" in plan.facts_sql}
        for name in sorted(self.setting.parameters.keys() & used - stated):
            message = f"The SQL of {plan.name} uses the parameter {name}, which no sentence states."
            yield Problem(f"{message} Write {{{name}}} in the rule's text.", (*at, "rules"))
        for index, rule in enumerate(plan.rules):
            for name in sorted(set(PLACEHOLDER.findall(rule.text)) - used - {"today"}):
                message = f"The rule {rule.id} states {{{name}}}, which the SQL does not use."
                yield Problem(f"{message} Use that parameter by its name.", (*at, "rules", index))

    def _check_sql(self, _: dict[str, Tool], database: Database, report: GateReport) -> None:
        statements = list(tool_statements(self.tools))
        scripts: list[tuple[str, Where]] = [(self.setting.data_sql, ("data_sql",))]
        for index, plan in enumerate(self.procedures):
            at = ("procedures", index)
            further = partial(_expressions, plan, at)
            statements += policy_statements(plan, self.parameters, database, at, further)
            scripts.append((plan.data_sql, (*at, "data_sql")))
        for statement in statements:
            try:
                sql.check_statement(statement.sql, TOOL, database)
            except SQLError as error:
                sql.refuse(statement, error, report)
        for index, tool in enumerate(self.tools):
            sql.check_parameters(tool, index, report)
        for text in (*statements, *(Statement(s, TOOL, dotted(at), at) for s, at in scripts)):
            for _token, source in unsteady(text.sql):
                report.reject(f"{text.label} uses {source}. Use :today, or roll().", text.where)
        for index, plan in enumerate(self.procedures) if not report.findings else ():
            self._check_facts(plan, database, ("procedures", index), report)

    def _check_facts(
        self, plan: ProcedurePlan, database: Database, at: Where, report: GateReport
    ) -> None:
        facts = None
        with suppress(SQLError):
            facts = fact_names(plan, self.parameters, database)
        if facts is None:
            message = "facts_sql must be one SELECT, and bind only :n, :today and parameters."
            report.reject(message, (*at, "facts_sql"))
            return
        for name in sorted({name for name in facts if facts.count(name) > 1}):
            message = f"Two facts or parameters are named {name}. Rename a column of facts_sql."
            report.reject(message, (*at, "facts_sql"))
        for name in sorted({"decision", "reason"} & {*facts, *plan.start}):
            report.reject(f"The name {name} is taken. Rename that fact or value.", at)
        thoughts, follow_up = plan.second_thoughts, plan.follow_up
        named = {
            "claims": [*plan.claims],
            "second_thoughts": [*thoughts.at_first] if thoughts else [],
            "pleas": PLACEHOLDER.findall(" ".join(plan.pleas)),
            "follow_up": PLACEHOLDER.findall(" ".join(follow_up.openings if follow_up else ())),
        }
        for key, used in named.items():
            for name in sorted(set(used) - set(facts)):
                message = f"{key} names {brief(name)}, which is no fact. {suggest(name, facts)}"
                report.reject(message, (*at, key))


def _tables_read(statement: str, database: Database) -> set[str]:
    """A write also reads the tables whose foreign keys it must check, which shows nobody a row."""
    tables = {table for table, _ in database.access(statement).reads}
    if lexer.verb(statement) == "select":
        return tables
    return tables & {token.name for token in lexer.tokens(statement)}


def _tool(plan: WorldTool, index: int) -> Tool:
    fields = make_tool(plan, "noise", 2).model_dump() | {"cost": 1}
    if plan.input_schema is not None:
        fields |= plan.model_dump(include={"description", "input_schema", "free"})
        try:
            own_params(plan.input_schema, plan.free)
        except ValueError as error:
            message = f"The tool {plan.name} is refused: {error}."
            raise fault(message, ("tools", index), "schema") from None
    return Tool(**fields)


def _expressions(plan: ProcedurePlan, at: Where, facts: list[str]) -> Iterator[names.Expression]:
    given, values = frozenset(facts), names.value_names(plan, facts)
    yield from names.call_expressions(plan.reads, values, (*at, "reads"))
    for topic, text in plan.answers.items():
        yield names.Expression(text, given, f"The answer on {topic}", (*at, "answers"))
    thoughts = plan.second_thoughts
    for key, known, texts in (
        ("gaps", values, [gap.when for gap in plan.gaps]),
        ("replies", values, [*plan.replies.values()]),
        ("follow_up", given, [plan.follow_up.when] if plan.follow_up else []),
        (
            "second_thoughts",
            given,
            [thoughts.when, thoughts.says, *thoughts.at_first.values()] if thoughts else [],
        ),
    ):
        yield from (names.Expression(text, known, key, (*at, key)) for text in texts)
