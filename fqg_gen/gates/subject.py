"""A challenge under test, with the work that several gates share."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from fqg_gen.challenge.casework import Casework, Procedure
from fqg_gen.challenge.model import Challenge, Path, QueryCheck, StateCheck, Tool
from fqg_gen.challenge.problems import Where, brief
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.expressions import as_query
from fqg_gen.env.guard import HOLDOUT, QUERY, TOOL, Access, Script
from fqg_gen.env.play import Play
from fqg_gen.env.tables import Seed, Snapshot, build_seed
from fqg_gen.env.tools import is_write
from fqg_gen.gates.casework.names import Expression, expressions
from fqg_gen.gates.casework.trial import Trial
from fqg_gen.gates.knowledge import Need, trace
from fqg_gen.gates.verdict import Verdict


class Statement(NamedTuple):
    sql: str
    allowed: Script
    label: str
    where: Where
    tools: tuple[str, ...] = ()


class Played:
    """One of the challenge's own paths, played and graded.

    The play itself is let go, so that the next one gets its connection with the SQL compiled.
    """

    def __init__(self, challenge: Challenge, index: int) -> None:
        self.challenge, self.index, self.path = challenge, index, challenge.paths[index]
        play = self.again()
        self.moves, self.cost, self.grade = play.moves, play.cost, play.grade()

    def again(self) -> Play:
        return Play(self.challenge, self.path.steps)

    @cached_property
    def data(self) -> Snapshot:
        return self.again().data()

    @cached_property
    def needs(self) -> list[Need]:
        queries = [c.mentions_sql for c in self.challenge.criteria(StateCheck) if c.mentions_sql]
        rows = (row for sql in queries for row in self.again().database.query(sql).rows)
        return trace(self.challenge, self.moves, dict.fromkeys(v for row in rows for v in row[1:]))

    def where(self, step: int, *rest: str) -> Where:
        return ("paths", self.index, "steps", step, *rest)

    def label(self, step: int) -> str:
        return step_label(self.path, step)


def step_label(path: Path, step: int) -> str:
    return f"Step {step + 1} ({path.steps[step].tool}) of the {path.type} path"


class Subject:
    def __init__(self, challenge: Challenge, verdict: Verdict) -> None:
        self.challenge = challenge
        self.verdict = verdict
        self.tools: dict[str, Tool] = {tool.name: tool for tool in challenge.tools}
        self.trial: Trial | None = None  # Of casework, once a gate has needed it.
        self._access: dict[str, Access] = {}

    @cached_property
    def seed(self) -> Seed:
        return build_seed(self.challenge.seed_sql)

    @cached_property
    def writes(self) -> set[str]:
        return {name for name, tool in self.tools.items() if is_write(tool)}

    @cached_property
    def played(self) -> list[Played]:
        return [Played(self.challenge, index) for index in range(len(self.challenge.paths))]

    @cached_property
    def judged(self) -> list[Played]:
        """The optimal path, then the minimal one if there is one."""
        return [p for kind in ("optimal", "minimal") for p in self.played if p.path.type == kind]

    def access(self, tool: str) -> Access:
        """All that a tool's statements touch."""
        if tool not in self._access:
            database = Database(self.seed.image, borrow=True)
            self._access[tool] = Access.of(map(database.access, self.tools[tool].statements))
        return self._access[tool]

    def statements(self) -> Iterator[Statement]:
        """The SQL of the tools, any policy and the rubric. A holdout is a script of several."""
        yield from tool_statements(self.challenge.tools)
        if self.challenge.casework:
            yield from self._policy(self.challenge.casework)
        for c, criterion in enumerate(self.challenge.rubric):
            of = f"of the criterion {criterion.id}"
            if isinstance(criterion, StateCheck):
                yield Statement(criterion.sql, QUERY, f"The query {of}", ("rubric", c, "sql"))
                if sql := criterion.mentions_sql or "":
                    where: Where = ("rubric", c, "mentions_sql")
                    yield Statement(sql, QUERY, f"The mentions_sql {of}", where)
            elif isinstance(criterion, QueryCheck):
                for key, sql in (("reference", criterion.reference), ("broken", criterion.broken)):
                    yield Statement(sql, QUERY, f"The {key} query {of}", ("rubric", c, key))
                for h, sql in enumerate(criterion.holdouts):
                    where = ("rubric", c, "holdouts", h)
                    yield Statement(sql, HOLDOUT, f"Holdout {h + 1} {of}", where)

    def _policy(self, work: Casework) -> Iterator[Statement]:
        database = Database(self.seed.image, borrow=True)
        for p, procedure in enumerate(work.procedures):
            at = ("casework", "procedures", p)
            yield from policy_statements(procedure, work.parameters, database, at)
        for c, case in enumerate(work.cases):
            for t, twin in enumerate(case.twins):
                yield Statement(twin.sql, TOOL, "A twin", ("casework", "cases", c, "twins", t))


def tool_statements(tools: Iterable[Tool]) -> Iterator[Statement]:
    for t, tool in enumerate(tools):
        for s, sql in enumerate(tool.statements):
            where: Where = ("tools", t, "sql", *([s] if isinstance(tool.sql, list) else []))
            yield Statement(sql, TOOL, f"The SQL of the tool {tool.name}", where, (tool.name,))
        for g, guard in enumerate(tool.guards):
            label, where = f"A guard of the tool {tool.name}", ("tools", t, "guards", g)
            yield Statement(guard.query, TOOL, label, where, (tool.name,))


def policy_statements(
    procedure: Procedure,
    parameters: Mapping[str, Any],
    database: Database,
    at: Where,
    further: Callable[[list[str]], Iterable[Expression]] = lambda facts: (),
) -> Iterator[Statement]:
    """Expressions are given as queries. `further` gives more of them, from the facts' names."""
    yield Statement(procedure.facts_sql, TOOL, "facts_sql", (*at, "facts_sql"))
    with suppress(SQLError):  # Then that statement is reported.
        facts = fact_names(procedure, parameters, database)
        for text, known, label, where in (*expressions(procedure, facts, at), *further(facts)):
            yield Statement(as_query(text, known), TOOL, f"{label}, in {brief(text, 80)},", where)


def fact_names(
    procedure: Procedure, parameters: Mapping[str, Any], database: Database
) -> list[str]:
    found = database.query(procedure.facts_sql, {**parameters, "n": 0})
    return [*map(str.lower, found.columns), *parameters]
