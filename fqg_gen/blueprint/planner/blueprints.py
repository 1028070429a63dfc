"""Draws plans until one has the right length and enough cases, and makes it a blueprint."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from fqg_gen.blueprint.model import ToolPlan, WorkflowBlueprint
from fqg_gen.blueprint.noise import ToolMix
from fqg_gen.blueprint.planner import questions, tools
from fqg_gen.blueprint.planner.plan import DeadEnd, Plan
from fqg_gen.blueprint.planner.tasks import TASKS, Task
from fqg_gen.blueprint.planner.words import identifier
from fqg_gen.blueprint.planner.world import Entity, World
from fqg_gen.challenge.model import Complexity, Provenance
from fqg_gen.env.database import SQLError
from fqg_gen.seeding import SeededRandom, digest

_CALLS = {"easy": (2, 3), "medium": (4, 6), "hard": (7, 12)}
_LONGEST_CHAIN = {"easy": 2, "medium": 4, "hard": 5}
_MIN_CASES = 2
_TRIES = 300
_MAX_DISTRACTORS = 24


class Planner:
    """Every search is bounded by a count, so equal arguments give equal blueprints."""

    def __init__(
        self, seed_sql: str, complexity: Complexity, mix: ToolMix, domain: str, origin: Provenance
    ) -> None:
        self.world = World(seed_sql)
        self._complexity, self._mix, self._domain, self._origin = complexity, mix, domain, origin
        self._seen: set[str] = set()
        self._titles: set[str] = set()

    def survey(self, rng: SeededRandom) -> Iterator[WorkflowBlueprint]:
        """Different blueprints, with each kind of task in turn, until none finds a new one."""
        tasks = rng.shuffled(TASKS, "tasks")
        entities = [entity for entity in self.world.entities if entity.rows]
        for lap in count():
            for name in list(tasks):
                about = SeededRandom(digest(rng.seed, lap, name))
                if blueprint := self.plan(name, TASKS[name], entities, about):
                    yield blueprint
                else:
                    tasks.remove(name)
            if not tasks:
                return

    def plan(
        self, tag: str, task: Task, entities: list[Entity], rng: SeededRandom
    ) -> WorkflowBlueprint | None:
        """A blueprint that is unlike those before it. The gates have yet to judge it."""
        for attempt in range(_TRIES):
            plan = Plan(SeededRandom(digest(rng.seed, attempt)), tags=[tag])
            try:
                entity = plan.choose(entities)
                task(plan, entity, _LONGEST_CHAIN[self._complexity])
                if plan.title in self._titles and attempt < _TRIES // 2:
                    continue  # Only later will the same job by another route do.
                self._fit(plan, entity)
                return self._blueprint(plan)
            except (DeadEnd, SQLError):
                continue
        return None

    def _fit(self, plan: Plan, entity: Entity) -> None:
        fewest, most = _CALLS[self._complexity]
        if plan.goals and not plan.repeats and fewest - 2 <= len(plan.steps) < fewest:
            questions.follow_up(plan, entity)
        elif plan.repeats and self._complexity == "hard" and plan.choose([True, False]):
            questions.follow_up(plan, entity)  # Few parents have enough children without it.
        calls = len(plan.steps)
        if plan.repeats and calls < most:
            rows = f"{max(fewest - calls + 1, 2)} AND {most - calls + 1}"
            plan.conditions.append(f"{plan.repeats} BETWEEN {rows}")
        elif plan.repeats or not fewest <= calls <= most:
            raise DeadEnd
        if self._mix.noise_for(len(plan.tools)) is None:
            raise DeadEnd

    def _blueprint(self, plan: Plan) -> WorkflowBlueprint:
        request, cases_sql = plan.request(), plan.cases_sql()
        # Another handle or another constant alone does not make another family.
        gist = digest(plan.title, [(s.tool.partition("_by_")[0], s.pick) for s in plan.steps])
        if gist in self._seen or self.world.count(cases_sql) < _MIN_CASES:
            raise DeadEnd
        self._seen.add(gist)
        self._titles.add(plan.title)
        entities = _with_neighbours(plan)
        fields: dict[str, Any] = {
            "name": identifier(plan.title, "task").replace("_", "-").strip("-"),
            "title": plan.title,
            "domain": self._domain,
            "tags": list(dict.fromkeys(plan.tags + ["two-chains"] * (len(plan.starts) > 1))),
            "seed_sql": self.world.around(entities),
            "tools": list(plan.tools.values()),
            "distractors": _distractors(plan, entities),
            "cases_sql": cases_sql,
            "request": request,
            "steps": plan.steps,
            "goals": plan.goals,
            "answer": plan.answer,
        }
        return WorkflowBlueprint(
            type="blueprint",
            format=2,
            kind="workflow",
            family=f"{fields['name']}-{digest(fields)[:6]}",
            complexity=self._complexity,
            provenance=self._origin,
            **fields,
        )


def _with_neighbours(plan: Plan) -> list[Entity]:
    """The plan's tables, and one beside them for distractors to read."""
    used = list(dict.fromkeys(plan.entities))
    beside = [k.child for e in used for k in e.children if k.child.rows and k.child not in used]
    return used + ([plan.choose(beside)] if beside else [])


def _distractors(plan: Plan, entities: list[Entity]) -> list[ToolPlan]:
    pool = {t.name: t for e in entities for t in tools.every_tool(e) if t.name not in plan.tools}
    names = sorted(plan.rng.shuffled(pool, "distractors")[:_MAX_DISTRACTORS])
    return [pool[name] for name in names]
