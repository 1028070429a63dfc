"""What a user brings to a world, and how that changes what the model is shown and must write."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fqg_gen.author.prompts import Prompts, json_text
from fqg_gen.blueprint.casework.model import Setting, WorldDraft
from fqg_gen.blueprint.dump import seed_script
from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.blueprint.tools import make_tool
from fqg_gen.challenge.model import Record
from fqg_gen.challenge.problems import brief, suggest
from fqg_gen.challenge.schema import Schema, json_schema, narrowed
from fqg_gen.english import listed
from fqg_gen.env.tables import build_seed
from fqg_gen.env.tools import is_write
from fqg_gen.gates.verdict import Finding
from fqg_gen.sources.own_agent import OwnAgent

NO_AGENT = OwnAgent([], None, [])

# Fields that a model is asked for only in some cases, by record.
_NEVER = {"WorldDraft": ["policy"], "WorldTool": ["input_schema"]}
_ONLY_FOR_AN_AGENT = {
    "WorldDraft": ["questions"],
    "Revision": ["questions"],
    "Outline": ["tools"],
    "ProcedureDraft": ["second_thoughts", "pleas", "follow_up", "replies"],
    "Conduct": ["confirm", "asks", "tell"],
}
_ONLY_WITH_POLICY = {
    "WorldDraft": ["reasons", "gaps"],
    "Revision": ["reasons", "gaps"],
    "ProcedureDraft": ["quotes", "gaps"],
    "Rule": ["quotes"],
    "Conduct": ["quotes"],
}
_NOT_WITH_POLICY = {"WorldDraft": ["brief", "parameters", "notices"]}
_ONLY_WITH_TOOLS = {"WorldTool": ["free", "stand_in"]}
_NOT_WITH_TOOLS = {"WorldTool": ["description", "params", "depends_on", "page_size"]}
_ONLY_WITH_DATABASE = {"WorldDraft": ["kept_tables"]}


@dataclass(frozen=True)
class Givens:
    agent: OwnAgent = NO_AGENT
    seed_sql: str | None = None
    """A sample of their database."""
    hides_rows: bool = False
    """Whether that sample is masked or invented."""

    @property
    def has_agent(self) -> bool:
        return bool(self.agent.tools or self.agent.policy)

    @property
    def templates(self) -> list[str]:
        return ["own-agent.j2"] * self.has_agent + ["own-database.j2"] * bool(self.seed_sql)

    def briefing(self, prompts: Prompts) -> list[str]:
        """What follows the usual system message."""
        tools = [json_text(tool) for tool in self.agent.tools]
        values = {"tools": tools, "policy": self.agent.policy, "seed_sql": self.seed_sql}
        return [prompts.render(name, values) for name in self.templates]

    def schema(self, model: type[Record]) -> Schema:
        hidden: dict[str, list[str]] = {}
        for fields in self._hidden():
            for record, names in fields.items():
                hidden[record] = [*hidden.get(record, ()), *names]
        return narrowed(json_schema(model), hidden)

    def _hidden(self) -> Iterator[dict[str, list[str]]]:
        yield _NEVER
        yield _NOT_WITH_POLICY if self.agent.policy else _ONLY_WITH_POLICY
        yield _NOT_WITH_TOOLS if self.agent.tools else _ONLY_WITH_TOOLS
        yield {} if self.has_agent else _ONLY_FOR_AN_AGENT
        yield {} if self.seed_sql else _ONLY_WITH_DATABASE

    def shown(self, setting: Setting) -> dict[str, Any]:
        """A setting without what the system message has already."""
        own = {"description", "input_schema"} if self.agent.tools else set()
        left_out: Any = {"notices": True, "policy": True, "tools": {"__all__": own}}
        shown = set(WorldDraft.model_fields)
        return setting.model_dump(include=shown, exclude=left_out, exclude_defaults=True)

    def complete(self, setting: WorldDraft) -> WorldDraft:
        """With the user's own definitions and policy, whatever the reply says of them."""
        setting.policy = self.agent.policy
        if self.agent.policy:
            setting.brief, setting.notices = "", []
        if self.agent.tools:
            written = {tool.name for tool in setting.tools}
            if lacking := [t["name"] for t in self.agent.tools if t["name"] not in written]:
                raise fault(
                    f"`tools` lacks {listed(lacking)}. Give each its SQL.", ("tools",), "schema"
                )
            order = [tool["name"] for tool in self.agent.tools]
            self.define(setting.tools)
            setting.tools.sort(key=lambda tool: order.index(tool.name))
        return setting

    def define(self, tools: list[Any]) -> None:
        """Gives each of a reply's tools the user's own definition."""
        own = {tool["name"]: tool for tool in self.agent.tools}
        for index, tool in enumerate(tools) if own else ():
            if tool.name not in own:
                message = f"The agent has no tool {brief(tool.name)}, and none may be added."
                raise fault(f"{message} {suggest(tool.name, own)}", ("tools", index), "schema")
            plain: dict[str, Any] = {"params": [], "depends_on": [], "page_size": None}
            tools[index] = tool.model_copy(update=own[tool.name] | plain)

    def underlie(self, world: Setting) -> bool:
        """Whether a world has the user's tables, and no row of them that is now to be hidden."""
        if not self.seed_sql:
            return True
        ours, theirs = build_seed(self.seed_sql), build_seed(world.seed_sql)
        if not set(ours.schema) <= set(theirs.schema):
            return False
        held = (set(theirs.rows[name]) <= set(rows) for name, rows in ours.rows.items())
        return not self.hides_rows or all(held)

    def with_tables(self, setting: WorldDraft) -> WorldDraft:
        """The user's tables, with the rows of those that are kept, and then the reply's own."""
        if self.seed_sql:
            seed, kept = build_seed(self.seed_sql), {name.lower() for name in setting.kept_tables}
            for name in sorted(kept - seed.tables.keys()):
                message = f"The database has no table {brief(name)}. {suggest(name, seed.tables)}"
                raise fault(message, ("kept_tables",), "schema")
            rows = {name: own if name.lower() in kept else [] for name, own in seed.rows.items()}
            setting.seed_sql = seed_script(seed, rows) + setting.seed_sql
        return setting


def check_writes_are_needed(setting: WorldDraft) -> None:
    outlined = {tool for outline in setting.procedures for tool in outline.tools}
    excuses = " ".join(gap.text for gap in setting.gaps)
    findings = [
        Finding(
            "rules",
            f"No procedure lists the write tool {tool.name} under its `tools`. Outline a request "
            "that needs it. Or, if the policy never allows it, say so under `gaps`, by its name.",
            ("procedures",),
        )
        for tool in setting.tools
        if is_write(make_tool(tool, "noise", 2)) and tool.name not in outlined
        if tool.name not in excuses
    ]
    if findings:
        raise Rejected(findings)
