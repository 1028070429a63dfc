"""A blueprint in the making. Its steps, its cases query and its request grow side by side.

The cases query finds each row by joins of its own, so the goals do not lean on the steps.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from fqg_gen.blueprint.model import AnswerPlan, Goal, PickPlan, StepPlan, ToolPlan, Value
from fqg_gen.blueprint.planner import tools
from fqg_gen.blueprint.planner.fields import Field
from fqg_gen.blueprint.planner.world import Entity, Fields
from fqg_gen.seeding import SeededRandom

T = TypeVar("T")

MAX_CASES = 12


class DeadEnd(Exception):
    """The tables do not allow the task that was begun."""


@dataclass(eq=False)
class Node:
    """One row that the task passes through."""

    entity: Entity
    alias: str
    phrase: str = ""
    depth: int = 1  # How many rows the phrase names.
    known: dict[Field, Value] = field(default_factory=dict)

    def sql(self, field: Field) -> str:
        return f"{self.alias}.{field.sql}"


@dataclass
class Plan:
    rng: SeededRandom
    nodes: list[Node] = field(default_factory=list)
    entities: list[Entity] = field(default_factory=list)
    conditions: list[str] = field(default_factory=list)
    slots: dict[str, str] = field(default_factory=dict)
    starts: list[list[str]] = field(default_factory=list)  # The slots that begin each chain.
    tools: dict[str, ToolPlan] = field(default_factory=dict)
    steps: list[StepPlan] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    goals: list[Goal] = field(default_factory=list)
    answer: AnswerPlan | None = None
    title: str = ""
    tags: list[str] = field(default_factory=list)
    repeats: str = ""  # SQL for the number of times that a step is repeated.
    _recalled: list[Entity] = field(default_factory=list)
    _rolls: int = 0

    def choose(self, options: Sequence[T]) -> T:
        if not options:
            raise DeadEnd
        self._rolls += 1
        return options[self.rng.below(len(options), self._rolls)]

    def node(self, entity: Entity) -> Node:
        node = Node(entity, f"t{len(self.nodes) + 1}")
        for other in self.nodes:
            if other.entity is entity:
                self.conditions.append(f"{node.alias}._rowid_ <> {other.alias}._rowid_")
        self.nodes.append(node)
        self.entities.append(entity)
        return node

    def slot(self, name: str, sql: str) -> str:
        while self.slots.setdefault(name, sql) != sql:
            name = f"other_{name}"
        return name

    def slot_of(self, node: Node, field: Field) -> str:
        prefix = "" if field.name.startswith(node.entity.name) else f"{node.entity.name}_"
        return self.slot(prefix + field.name, node.sql(field))

    def call(
        self,
        tool: ToolPlan,
        values: Sequence[Value],
        reasoning: str,
        *,
        pick: PickPlan | None = None,
        for_each: str | None = None,
    ) -> str:
        """Add a step, with a value for each parameter in turn, and return the step's name."""
        if self.tools.setdefault(tool.name, tool) != tool:
            raise DeadEnd
        args = [renamed(v, p.name) for p, v in zip(tool.params, values, strict=True)]
        self.steps.append(
            StepPlan(tool=tool.name, args=args, pick=pick, for_each=for_each, reasoning=reasoning)
        )
        return f"step{len(self.steps)}"

    def learn(self, node: Node, step: str) -> None:
        cells = {
            f: Value(name=f.name, source="cell", value=f"{step}.{f.name}")
            for f in node.entity.shown
        }
        node.known = cells | node.known

    def values(self, node: Node, fields: Fields) -> list[Value]:
        """Where the agent gets these fields. A row is read only once something needs it."""
        if not all(f in node.known for f in fields):
            by = tuple(node.known)
            reason = f"Read the {node.entity.noun} for its {fields[0].words}."
            step = self.call(tools.look_up(node.entity, by), [*node.known.values()], reason)
            self.learn(node, step)
        return [node.known[f] for f in fields]

    def mention(self, node: Node) -> str:
        """A phrase for the row. A long one gets a sentence of its own, so that none nests."""
        if node.depth > 1:
            self.sentences.append(f"{'Then find' if self.sentences else 'Find'} {node.phrase}.")
            self.recall(node)
        return node.phrase

    def recall(self, node: Node) -> None:
        node.phrase, node.depth = f"that {node.entity.noun}", 1
        self._recalled.append(node.entity)

    def request(self) -> str:
        if any(sum(n.entity is e for n in self.nodes) > 1 for e in self._recalled):
            raise DeadEnd  # "That order" could be either of two.
        return " ".join(self.sentences)

    def cases_sql(self) -> str:
        """One case for each start of the first chain, with the other chains taken in turn."""
        tables = ", ".join(f"{node.entity.sql} {node.alias}" for node in self.nodes)
        columns = ", ".join(f'{sql} AS "{name}"' for name, sql in self.slots.items())
        conditions = "\n  AND ".join(dict.fromkeys(self.conditions))
        query = f"SELECT {columns}\nFROM {tables}\nWHERE {conditions}"
        first, *others = (", ".join(f'"{name}"' for name in start) for start in self.starts)
        if others:
            names = ", ".join(f'"{name}"' for name in self.slots)
            query = (
                f"SELECT {names} FROM (SELECT *, DENSE_RANK() OVER (ORDER BY {first}) AS _place,\n"
                f"ROW_NUMBER() OVER (PARTITION BY {first} ORDER BY {', '.join(others)}) AS _turn,\n"
                f"COUNT(*) OVER (PARTITION BY {first}) AS _turns FROM (\n{query}\n))\n"
                "WHERE _turn = _place * 7 % _turns + 1"
            )
        return f"{query}\nORDER BY {first} LIMIT {MAX_CASES}"


def renamed(value: Value, name: str) -> Value:
    return value.model_copy(update={"name": name})


def from_slot(name: str) -> Value:
    return Value(name=name, source="slot", value=name)


def spoken(field: Field, slot: str) -> str:
    """A slot as it stands in the request. Quotes show where a text begins and ends."""
    is_text = field.type == "string" and field.role != "date"
    return f'"{{{slot}}}"' if is_text else f"{{{slot}}}"
