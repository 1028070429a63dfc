"""Has a world written in stages: the setting, and then each procedure, which is proofread."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from multiprocessing.pool import ThreadPool
from typing import Any, TypeVar, cast

from fqg_gen.author.author import Exchange, Method, Work
from fqg_gen.author.givens import Givens, check_writes_are_needed
from fqg_gen.author.job import Job
from fqg_gen.author.methods import with_header
from fqg_gen.author.prompts import Messages, Prompts, json_text
from fqg_gen.author.proofreading import proofread
from fqg_gen.author.revision import Edit, Revision
from fqg_gen.blueprint.casework.compiler import prepare
from fqg_gen.blueprint.casework.layout import laid_out
from fqg_gen.blueprint.casework.model import Outline, ProcedureDraft, World, WorldDraft
from fqg_gen.blueprint.casework.own import untested
from fqg_gen.blueprint.casework.trial import examine, examine_setting
from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.blueprint.model import Blueprint
from fqg_gen.challenge.schema import Schema, build
from fqg_gen.english import listed
from fqg_gen.gates.verdict import Finding
from fqg_gen.llm import ReplyPending

T = TypeVar("T")

# For each complexity, the procedures that are asked for and the rules that are accepted.
_SIZES = {"easy": (1, range(4, 10)), "medium": (2, range(10, 19)), "hard": (3, range(19, 33))}
_USUAL_FOR_AN_AGENT = 6
_REPAIR = "world-repair.j2"
_MOST_LINES = 20


class InStages(Method):
    advice = "Try another --seed, a stronger model, a lower --complexity or a plainer scenario."

    def __init__(self, givens: Givens, earlier: Sequence[World] = ()) -> None:
        """If one of the `earlier` worlds was made of a version of the same files, it is revised."""
        self._givens, self._earlier = givens, earlier
        self.templates: tuple[str, ...] = (
            *("examples/procedure.json", "examples/world.json"),
            *("procedure-request.j2", "proofread.j2", _REPAIR, *givens.templates),
        )

    def request(self, prompts: Prompts, job: Job, family: int) -> Messages:
        system, user = prompts.draft(job, family, own_agent=self._givens.has_agent)
        system["content"] = "\n\n".join([system["content"], *self._givens.briefing(prompts)])
        return [system, user]

    def schema(self, job: Job) -> Schema:
        return self._givens.schema(WorldDraft)

    def further_calls(self, job: Job) -> int:
        return 2 * (_USUAL_FOR_AN_AGENT if self._givens.has_agent else _SIZES[job.complexity][0])

    def write(self, work: Work, judge: Callable[[Blueprint], T]) -> T:
        givens, request = self._givens, self.request(work.author.prompts, work.job, work.family)
        edit = None if work.family else Edit.nearest(self._earlier, givens, work.job)
        if edit is None:
            first = Exchange(work, request, self.schema(work.job), _REPAIR, "the setting")
            setting = first.settle(partial(self._setting, work.job))
            world = _Procedures(work, request[0], givens, setting).world()
        elif any(edit.size) or edit.world.unwritten:
            world = self._revised(work, request[0], edit)
        else:
            work.author.notify(f"The world {edit.world.family} was made of these files already.")
            return judge(edit.world)
        for heading, lines in untested(world, prepare(world, 0).setup.tools).items():
            shown = lines if len(lines) <= _MOST_LINES else ["`fqg-gen check` lists them."]
            work.author.notify("\n  ".join([f"{heading}: {len(lines):,}", *shown]))
        return judge(world)

    def _setting(self, job: Job, reply: dict[str, Any]) -> WorldDraft:
        givens = self._givens
        setting = givens.with_tables(givens.complete(build(WorldDraft, reply, "reply")))
        count, allowed = sum(len(p.rules) for p in setting.procedures), _SIZES[job.complexity][1]
        if count not in allowed and not givens.has_agent:
            wanted = f"a {job.complexity} world has {allowed[0]} to {allowed[-1]}"
            raise fault(f"The outline has {count} rules, but {wanted}.", ("procedures",), "schema")
        if len({outline.name for outline in setting.procedures}) < len(setting.procedures):
            raise fault("Two procedures have the same name. Rename one.", ("procedures",), "schema")
        examine_setting(setting)
        if givens.agent.tools:
            check_writes_are_needed(setting)
        return setting

    def _revised(self, work: Work, system: dict[str, str], edit: Edit) -> World:
        def apply(reply: dict[str, Any]) -> tuple[Revision, WorldDraft]:
            revision = build(Revision, reply, "reply")
            examine_setting(setting := edit.setting(revision))
            return revision, setting

        givens, revision = self._givens, Revision(touched=[])
        if edit:
            setting = json_text(givens.shown(edit.world) | {"procedures": _outlined(edit)})
            text = work.author.prompts.render("revision.j2", {"setting": setting, "edit": edit})
            request = [system, {"role": "user", "content": text}]
            exchange = Exchange(work, request, givens.schema(Revision), _REPAIR, "the revision")
            revision, revised = exchange.settle(apply)
        else:
            revised = edit.setting(revision)
        return _Procedures(work, system, givens, revised, edit, set(revision.touched)).world()


@dataclass
class _Procedures:
    """Each is judged alone first, so that all of them, and their repairs, can share a Batch."""

    work: Work
    system: dict[str, str]
    givens: Givens
    setting: WorldDraft
    edit: Edit | None = None
    touched: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        earlier = self.edit.world if self.edit is not None else None
        self._earlier = {plan.name: plan for plan in earlier.procedures} if earlier else {}
        self._stamps = set(earlier.proofread if earlier else ())
        self._exchanges: dict[str, Exchange] = {}
        self._failures: dict[str, Rejected] = {}

    def world(self) -> World:
        outlines = self.setting.procedures
        with ThreadPool(len(outlines)) as pool:
            results = [pool.apply_async(self._settled, ([], outline)) for outline in outlines]
            for result in results:
                result.wait()
        drafts = [draft for result in results if (draft := result.get())]
        if not self._go_together(drafts):
            passed, drafts = {draft.name for draft in drafts[1:]}, drafts[:1]
            for outline in (outline for outline in outlines if outline.name in passed):
                drafts += filter(None, [self._settled(drafts, outline)])
        if len(self._failures) > len(drafts):
            raise next(self._failures[o.name] for o in outlines if o.name in self._failures)
        world = self._joined(drafts, [o for o in outlines if o.name in self._failures])
        world.proofread = [world.stamp(procedure) for procedure in world.procedures]
        if self.edit is not None:
            written = listed([d.name for d in drafts if d.name in self._exchanges] or ["nothing"])
            self.work.author.notify(f"Revised {self.edit.world.family}. Written anew: {written}.")
        return world

    def _go_together(self, drafts: list[ProcedureDraft]) -> bool:
        with suppress(Rejected):
            if drafts[1:]:
                self._judge(drafts, 0)
            return True
        return False

    def _settled(self, others: list[ProcedureDraft], outline: Outline) -> ProcedureDraft | None:
        """None if no draft passes and the world can do without it, as a user's own agent can."""
        name, findings = outline.name, list[Finding]()
        if name not in self._exchanges and (kept := self._untouched(name)):
            try:
                self._judge([*others, kept], 0)
                return kept
            except Rejected as error:
                findings = error.findings[:_MOST_LINES]
        if name not in self._exchanges:
            self._exchanges[name] = self._exchange(name, findings)
        try:
            return self._exchanges[name].settle(partial(self._added, others, outline))
        except Rejected as error:
            if not self.givens.has_agent:
                raise
            self._failures[name] = error
            return None

    def _untouched(self, name: str) -> ProcedureDraft | None:
        plan = self._earlier.get(name)
        if plan is None or self.edit is None or name in self.touched or self.edit.touches(plan):
            return None
        return ProcedureDraft(**plan.model_dump())

    def _exchange(self, name: str, findings: list[Finding]) -> Exchange:
        plan, shown = self._earlier.get(name), self.givens.shown(self.setting)
        values: dict[str, Any] = {
            "setting": json_text(shown),
            "name": name,
            "edit": self.edit,
            "findings": findings,
            "policy": self.givens.agent.policy,
        }
        values["earlier"] = plan and json_text(plan.model_dump(exclude_defaults=True))
        text = self.work.author.prompts.render("procedure-request.j2", values)
        request = [self.system, {"role": "user", "content": text}]
        return Exchange(self.work, request, self.givens.schema(ProcedureDraft), _REPAIR, name)

    def _added(
        self, others: list[ProcedureDraft], outline: Outline, reply: dict[str, Any]
    ) -> ProcedureDraft:
        draft = build(ProcedureDraft, reply, "reply")
        draft.name = outline.name
        self.givens.define(draft.tools)
        if unused := self._left_unused(outline, draft):
            message = f"No outcome calls {listed(unused)}, which no other procedure would need."
            raise fault(f"{message} Draw cases that need it.", ("outcomes",), "rules")
        try:
            self._judge([*others, draft], self._exchanges[outline.name].attempt)
        except Rejected as error:
            raise Rejected([*_context(others), *error.findings]) from None
        return draft

    def _left_unused(self, outline: Outline, draft: ProcedureDraft) -> list[str]:
        elsewhere = {
            t for other in self.setting.procedures if other is not outline for t in other.tools
        }
        own = {tool["name"] for tool in self.givens.agent.tools} & set(outline.tools)
        return [] if outline.name in self._earlier else sorted(own - elsewhere - draft.acting_tools)

    def _judge(self, drafts: list[ProcedureDraft], attempt: int) -> None:
        world = self._joined(drafts, [])
        examine(world)
        ask, waiting = partial(self.work.ask, attempt=attempt), None
        for index, procedure in enumerate(world.procedures):
            if (stamp := world.stamp(procedure)) not in self._stamps:
                try:
                    proofread(world, index, self.work.author.prompts, ask)
                    self._stamps.add(stamp)
                except ReplyPending as error:  # The others go into the same Batch.
                    waiting = error
        if waiting:
            raise waiting

    def _joined(self, drafts: list[ProcedureDraft], unwritten: list[Outline]) -> World:
        owners: list[WorldDraft | ProcedureDraft] = [self.setting, *drafts]
        tools = {tool.name: tool.model_dump() for owner in owners for tool in owner.tools}
        fields = self.setting.model_dump(exclude={"kept_tables"}) | {
            "tools": [*tools.values()],
            "procedures": [draft.model_dump(exclude={"tools"}) for draft in drafts],
            "unwritten": [outline.model_dump() for outline in unwritten],
        }
        return cast(World, with_header(laid_out(fields), self.work.job, self.work.origin))


def _outlined(edit: Edit) -> list[dict[str, Any]]:
    shown = {"name", "title", "summary", "quotes"}
    return [
        plan.model_dump(include=shown)
        | {"rules": [rule.text for rule in plan.all_rules], "tools": sorted(plan.used_tools)}
        for plan in edit.world.procedures
    ]


def _context(others: list[ProcedureDraft]) -> list[Finding]:
    """A procedure's author has not seen the others."""
    if not others:
        return []
    shown, known = {"name", "tables_sql", "tools"}, {"tools": {"__all__": {"input_schema"}}}
    added = [d.model_dump(include=shown, exclude=known, exclude_defaults=True) for d in others]
    message = "Your procedure passes alone, but not beside those that add this to the setting: "
    return [Finding("world", message + json_text(added))]
