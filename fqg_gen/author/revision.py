"""Works out what an edit of a user's tools or policy changes in the world that was made of them."""

from collections.abc import Iterable
from difflib import unified_diff
from typing import Annotated, Any

from pydantic import Field

from fqg_gen.author.givens import Givens
from fqg_gen.author.job import Job
from fqg_gen.blueprint.casework.model import (
    MAX_PROCEDURES,
    Gap,
    Outline,
    ProcedurePlan,
    Setting,
    Tools,
    World,
    WorldDraft,
)
from fqg_gen.blueprint.casework.passages import misquoted, passages
from fqg_gen.blueprint.faults import fault
from fqg_gen.challenge.model import Record, Text
from fqg_gen.challenge.problems import brief, suggest
from fqg_gen.challenge.schema import build

# Of its passages and of its tools. With fewer in common, it is another agent.
_LEAST_ALIKE = 0.5


class Revision(Record):
    """What an edit changes in a setting. A field that is null or empty stays as it was."""

    touched: list[str]
    """The procedures that must change."""
    dropped: list[str] = []
    """The procedures that have no place any more."""
    added: Annotated[list[Outline], Field(max_length=MAX_PROCEDURES)] = []
    today: str | None = None
    seed_sql: str | None = None
    data_sql: str | None = None
    topics: dict[str, Text] = {}
    questions: dict[str, Text] = {}
    reasons: dict[str, Text] = {}
    tools: Tools = []
    gaps: list[Gap] = []


class Edit:
    """How a user's files differ from those that a world was made of."""

    def __init__(self, world: World, givens: Givens) -> None:
        self.world, self._givens, agent = world, givens, givens.agent
        keys = {"name", "description", "input_schema"}
        was = {
            t.name: t.model_dump(include=keys) for t in world.tools if t.input_schema is not None
        }
        now = {tool["name"]: tool for tool in agent.tools}
        self.tools = [name for name in was | now if was.get(name) != now.get(name)]
        self._removed = was.keys() - now.keys()
        before, after = (passages(text or "") for text in (world.policy, agent.policy))
        self.passages = list(unified_diff(before, after, n=1, lineterm=""))[2:]
        self.likeness = min(_shared(was, now), _shared(before, after))
        self.size = (len(self.tools) + len(self.passages), world.policy != agent.policy)

    @classmethod
    def nearest(cls, worlds: Iterable[World], givens: Givens, job: Job) -> "Edit | None":
        """From the world that is most like these files, if any was made of a version of them."""
        edits = [
            cls(world, givens)
            for world in worlds
            if (world.provenance.scenario if world.provenance else None) == job.scenario
            and job.domain in (None, world.domain)
            and givens.underlie(world)
        ]
        alike = (edit for edit in edits if edit.likeness >= _LEAST_ALIKE)
        return min(alike, key=lambda e: (e.size, len(e.world.unwritten)), default=None)

    def __bool__(self) -> bool:
        return bool(self.tools or self.passages)

    def touches(self, plan: ProcedurePlan) -> bool:
        """Whether it is certain. What a new sentence touches is for a model to say."""
        quotes = [*plan.quotes, *(q for part in (*plan.all_rules, *plan.gaps) for q in part.quotes)]
        tools = plan.used_tools | {
            t for rule in plan.conduct for t in (*rule.tools, *rule.prerequisites)
        }
        policy = self._givens.agent.policy or ""
        return any(misquoted(quote, policy) for quote in quotes) or bool(tools & self._removed)

    def setting(self, revision: Revision) -> WorldDraft:
        """The world's own, with the revision applied."""
        world, policy = self.world, self._givens.agent.policy or ""
        names = [plan.name for plan in world.procedures]
        for name in (name for name in (*revision.touched, *revision.dropped) if name not in names):
            message = f"There is no procedure {brief(name)}. {suggest(name, names)}"
            raise fault(message, ("touched",), "schema")
        outlines = [*map(outline_of, world.procedures), *world.unwritten, *revision.added]
        tools = {t.name: t for t in (*world.tools, *revision.tools) if t.name not in self._removed}
        standing = [gap for gap in world.gaps if not any(misquoted(q, policy) for q in gap.quotes)]
        fields: dict[str, Any] = world.model_dump(include=set(Setting.model_fields))
        for key in ("today", "seed_sql", "data_sql"):
            fields[key] = getattr(revision, key) or fields[key]
        for key in ("topics", "questions", "reasons"):
            fields[key] |= getattr(revision, key)
        kept = {o.name: o for o in outlines if o.name not in revision.dropped}
        gaps = {gap.text: gap for gap in (*standing, *revision.gaps)}
        for key, records in (("tools", tools), ("procedures", kept), ("gaps", gaps)):
            fields[key] = [record.model_dump() for record in records.values()]
        return self._givens.complete(build(WorldDraft, fields, "reply"))


def outline_of(plan: ProcedurePlan) -> Outline:
    rules = [rule.text for rule in plan.all_rules][:60]
    return Outline(name=plan.name, title=plan.title, rules=rules, tools=sorted(plan.acting_tools))


def _shared(one: Iterable[str], other: Iterable[str]) -> float:
    ours, theirs = set(one), set(other)
    return len(ours & theirs) / max(len(ours), len(theirs)) if ours or theirs else 1
