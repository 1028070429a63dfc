"""Has a world written in stages: the setting, and then each procedure, which is proofread."""

import json
from collections.abc import Callable
from functools import partial
from multiprocessing.pool import ThreadPool
from typing import Any, TypeVar, cast

from fqg_gen.author.author import Exchange, Method, Work
from fqg_gen.author.job import Job
from fqg_gen.author.methods import with_header
from fqg_gen.author.prompts import Messages, Prompts
from fqg_gen.author.proofreading import proofread
from fqg_gen.blueprint.casework.layout import laid_out
from fqg_gen.blueprint.casework.model import Outline, ProcedureDraft, World, WorldDraft
from fqg_gen.blueprint.casework.trial import examine, examine_setting
from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.challenge.schema import Schema, build, json_schema
from fqg_gen.gates.verdict import Finding

T = TypeVar("T")

# For each complexity, the procedures that are asked for and the rules that are accepted.
_SIZES = {"easy": (1, range(4, 10)), "medium": (2, range(10, 19)), "hard": (3, range(19, 33))}
_REPAIR = "world-repair.j2"


class InStages(Method):
    templates: tuple[str, ...] = (
        *("examples/procedure.json", "examples/world.json"),
        *("procedure-request.j2", "proofread.j2", _REPAIR),
    )
    advice = "Try another --seed, a stronger model, a lower --complexity or a plainer scenario."

    def request(self, prompts: Prompts, job: Job, family: int) -> Messages:
        return prompts.draft(job, family)

    def schema(self, job: Job) -> Schema:
        return json_schema(WorldDraft)

    def further_calls(self, job: Job) -> int:
        return 2 * _SIZES[job.complexity][0]

    def write(self, work: Work, judge: Callable[[Blueprint], T]) -> T:
        request = self.request(work.author.prompts, work.job, work.family)
        first = Exchange(work, request, self.schema(work.job), _REPAIR, "the setting")
        setting = first.settle(partial(_setting, work.job))
        return judge(_Procedures(work, request[0], setting).world())


def _setting(job: Job, reply: dict[str, Any]) -> WorldDraft:
    setting = build(WorldDraft, reply, "reply")
    count, allowed = sum(len(p.rules) for p in setting.procedures), _SIZES[job.complexity][1]
    if count not in allowed:
        wanted = f"a {job.complexity} world has {allowed[0]} to {allowed[-1]}"
        raise fault(f"The outline has {count} rules, but {wanted}.", ("procedures",), "schema")
    if len({outline.name for outline in setting.procedures}) < len(setting.procedures):
        raise fault("Two procedures have the same name. Rename one.", ("procedures",), "schema")
    examine_setting(setting)
    return setting


class _Procedures:
    """Each is judged alone first, so that all of them, and their repairs, can share a Batch."""

    def __init__(self, work: Work, system: dict[str, str], setting: WorldDraft) -> None:
        self._work, self._system, self._setting = work, system, setting
        self._stamps: set[str] = set()

    def world(self) -> World:
        exchanges = list(map(self._exchange, self._setting.procedures))
        with ThreadPool(len(exchanges)) as pool:
            results = [
                pool.apply_async(exchange.settle, (partial(self._added, [], at, exchange),))
                for at, exchange in enumerate(exchanges)
            ]
            for result in results:
                result.wait()
        drafts = [result.get() for result in results][:1]
        for at, exchange in enumerate(exchanges[1:], 1):
            drafts.append(exchange.settle(partial(self._added, drafts, at, exchange)))
        world = self._joined(drafts)
        world.proofread = [world.stamp(procedure) for procedure in world.procedures]
        return world

    def _exchange(self, outline: Outline) -> Exchange:
        setting = self._setting.model_dump(exclude={"notices"}, exclude_defaults=True)
        values = {"setting": json.dumps(setting, ensure_ascii=False), "name": outline.name}
        text = self._work.author.prompts.render("procedure-request.j2", values)
        request = [self._system, {"role": "user", "content": text}]
        return Exchange(self._work, request, json_schema(ProcedureDraft), _REPAIR, outline.name)

    def _added(
        self, others: list[ProcedureDraft], at: int, exchange: Exchange, reply: dict[str, Any]
    ) -> ProcedureDraft:
        draft = build(ProcedureDraft, reply, "reply")
        draft.name = self._setting.procedures[at].name
        world = self._joined([*others, draft])
        ask = partial(self._work.ask, attempt=exchange.attempt)
        try:
            examine(world)
            for index, procedure in enumerate(world.procedures):
                if (stamp := world.stamp(procedure)) not in self._stamps:
                    proofread(world, index, self._work.author.prompts, ask)
                    self._stamps.add(stamp)
        except Rejected as error:
            raise Rejected([*_context(others), *error.findings]) from None
        return draft

    def _joined(self, drafts: list[ProcedureDraft]) -> World:
        owners: list[WorldDraft | ProcedureDraft] = [self._setting, *drafts]
        tools = {tool.name: tool.model_dump() for owner in owners for tool in owner.tools}
        procedures = [draft.model_dump(exclude={"tools"}) for draft in drafts]
        fields = self._setting.model_dump() | {"tools": [*tools.values()], "procedures": procedures}
        return cast(World, with_header(laid_out(fields), self._work.job, self._work.origin))


def _context(others: list[ProcedureDraft]) -> list[Finding]:
    """A procedure's author has not seen the others."""
    if not others:
        return []
    added = [
        d.model_dump(include={"name", "tables_sql", "tools"}, exclude_defaults=True) for d in others
    ]
    message = "Your procedure passes alone, but not beside those that add this to the setting: "
    return [Finding("world", message + json.dumps(added, ensure_ascii=False))]
