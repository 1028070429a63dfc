"""The ways to reach one row: by its name, from a child, or as a pick among a parent's children."""

from dataclasses import dataclass

from fqg_gen.blueprint.model import PickPlan
from fqg_gen.blueprint.planner import sense, tools
from fqg_gen.blueprint.planner.fields import Field
from fqg_gen.blueprint.planner.plan import Node, Plan, from_slot, renamed, spoken
from fqg_gen.blueprint.planner.world import Entity, Link
from fqg_gen.env.lexer import literal

MAX_LISTED = 15


@dataclass(frozen=True)
class State:
    """Only rows with this value count."""

    field: Field
    value: object

    def slot(self, plan: Plan) -> str:
        return plan.slot(f"present_{self.field.name}", literal(self.value))

    def test(self, node: Node) -> str:
        return f"{node.sql(self.field)} = {literal(self.value)}"

    def phrase(self, plan: Plan) -> str:
        """It follows a plural, so that it cannot be taken to describe the parent."""
        return f"that have the {self.field.words} {spoken(self.field, self.slot(plan))}"


@dataclass
class Children:
    """The rows that refer to one parent, once a step has listed them."""

    link: Link
    parent: Node
    step: str

    def where(self, state: State | None = None) -> str:
        tests = [f"{column.sql} = {self.parent.sql(target)}" for column, target in self.link.pairs]
        tests += [f"{state.field.sql} = {literal(state.value)}"] if state else []
        return " AND ".join(tests)

    def select(self, what: str, state: State | None = None, also: str = "") -> str:
        """A subquery for the cases query."""
        where = self.where(state) + (f" AND {also}" if also else "")
        return f"(SELECT {what} FROM {self.link.child.sql} WHERE {where})"

    def where_in_goal(self, plan: Plan) -> str:
        """As `where`, but with the parent's key in slots."""
        tests = (f"{c.sql} = :{plan.slot_of(self.parent, t)}" for c, t in self.link.pairs)
        return " AND ".join(tests)

    def whose(self, plan: Plan) -> str:
        parent = plan.mention(self.parent)
        return (
            f"of {parent}"
            if self.link.is_plain
            else f"whose {tools.role_name(self.link)} is {parent}"
        )


def reach(
    plan: Plan, entity: Entity, depth: int, avoid: tuple[Link, ...] = (), state: State | None = None
) -> Node:
    """A chain of at most `depth` rows that ends at one of this table, as a person would put it.

    It may begin with whom a named row belongs to. From there it only goes down.
    """
    down = [link for link in sense.owners(entity) if link not in avoid]
    held = [link for link in sense.holders(entity) if link not in avoid]
    up = [k for k in entity.children if k not in avoid and sense.is_nameable(k.child)]
    up = [link for link in up if not sense.is_to_worker(link)]
    ways = ["pick", "pick"] * bool(held and sense.timeline(entity))
    ways += ["meet"] * (len(down) > 1 and depth > 2 and not sense.is_listed(entity))
    ways += ["up"] * bool(up and sense.is_party(entity) and depth == 2)
    way = plan.choose(ways * (depth > 1) or ["name"] * sense.is_nameable(entity))
    if way == "pick":
        among = children(plan, plan.choose(held), depth - 1, avoid)
        return pick(plan, among, plan.choose(sense.timeline(entity)), state)
    if way == "meet":
        first = plan.choose(down)
        second = plan.choose([link for link in down if link is not first])
        node = meet(plan, first, second, depth - 2, avoid)
    elif way == "up":
        link = plan.choose(up)
        node = parent_of(plan, by_name(plan, link.child), link)
    else:
        node = by_name(plan, entity)
    if state:
        plan.conditions.append(state.test(node))
    return node


def by_name(plan: Plan, entity: Entity) -> Node:
    handle = plan.choose(entity.handles)
    node = plan.node(entity)
    slots = [plan.slot_of(node, field) for field in handle]
    plan.starts.append(slots)
    same = " AND ".join(f"{f.sql} = {node.sql(f)} COLLATE NOCASE" for f in handle)
    plan.conditions.append(f"(SELECT COUNT(*) FROM {entity.sql} WHERE {same}) = 1")
    plan.conditions += [field.sayable(node.sql(field)) for field in handle]
    node.known = {field: from_slot(slot) for field, slot in zip(handle, slots, strict=True)}
    first, value = handle[0], spoken(handle[0], slots[0])
    words = first.words.removeprefix(f"{entity.noun} ")
    if len(handle) > 1:
        node.phrase = f"the {entity.noun} {{{slots[0]}}} {{{slots[1]}}}"
    elif words in ("name", "full name", "title", entity.noun):
        node.phrase = f"the {entity.noun} {value}"
    else:
        node.phrase = f"the {entity.noun} with the {words} {value}"
    return node


def parent_of(plan: Plan, child: Node, link: Link) -> Node:
    values = plan.values(child, link.columns)
    node = plan.node(link.parent)
    node.known = dict(zip(link.targets, values, strict=True))
    _join(plan, child, link, node)
    node.phrase = of(plan, child, tools.role_name(link))
    node.depth = 1 if link.is_plain and node.phrase.startswith("that ") else 2
    if not link.is_plain and link.reads_as_noun:
        node.phrase = f"the {link.parent.noun} listed as {node.phrase}"
    return node


def children(plan: Plan, link: Link, depth: int, avoid: tuple[Link, ...] = ()) -> Children:
    parent = reach(plan, link.parent, depth, (*avoid, link))
    values = plan.values(parent, link.targets)
    reason = f"List the {link.child.nouns} of that {link.parent.noun}."
    found = Children(link, parent, plan.call(tools.list_children(link), values, reason))
    plan.entities.append(link.child)
    plan.conditions.append(f"{found.select('COUNT(*)')} BETWEEN 2 AND {MAX_LISTED}")
    return found


def pick(plan: Plan, among: Children, field: Field, state: State | None) -> Node:
    """The child with the highest or lowest value of a field, in cases where nothing ties."""
    entity = among.link.child
    highest = plan.choose([True, True, False])
    node = _one_of(plan, among)
    rivals = f"({field.sql} {'>=' if highest else '<='} {node.sql(field)} OR {field.sql} IS NULL)"
    plan.conditions.append(f"{among.select('COUNT(*)', state, rivals)} = 1")
    plan.conditions.append(f"{node.sql(field)} IS NOT NULL")
    where = []
    if state:
        plan.conditions.append(state.test(node))
        where = [renamed(from_slot(state.slot(plan)), state.field.name)]
    plan.steps[-1].pick = PickPlan(where=where, **{"max" if highest else "min": field.name})
    plan.tags.append("pick")
    ends = ("earliest", "latest") if field.role == "date" else ("lowest", "highest")
    those = among.whose(plan) + (f" {state.phrase(plan)}" if state else "")
    node.phrase = f"the {entity.noun} with the {ends[highest]} {field.words} among those {those}"
    return node


def meet(plan: Plan, first: Link, second: Link, depth: int, avoid: tuple[Link, ...] = ()) -> Node:
    """The one row that joins two chains, such as a student's enrolment in a course."""
    other = reach(plan, second.parent, depth, (*avoid, first, second))
    values = plan.values(other, second.targets)
    among = children(plan, first, 1, (*avoid, second))
    plan.starts.insert(0, plan.starts.pop())
    node = _one_of(plan, among)
    _join(plan, node, second, other)
    same = " AND ".join(f"{f.sql} = {node.sql(f)}" for f in second.columns)
    plan.conditions.append(f"{among.select('COUNT(*)', also=same)} = 1")
    where = [renamed(value, f.name) for f, value in zip(second.columns, values, strict=True)]
    plan.steps[-1].pick = PickPlan(where=where)
    that = plan.mention(other)
    which = f"for {that}" if second.is_plain else f"whose {tools.role_name(second)} is {that}"
    joint = "" if first.is_plain else "and "
    node.phrase = f"the {node.entity.noun} {among.whose(plan)} {joint}{which}"
    return node


def of(plan: Plan, node: Node, what: str) -> str:
    owner = plan.mention(node)
    return f"{owner}'s {what}" if owner == f"that {node.entity.noun}" else f"the {what} of {owner}"


def _one_of(plan: Plan, among: Children) -> Node:
    node = plan.node(among.link.child)
    node.depth = 2
    plan.learn(node, among.step)
    _join(plan, node, among.link, among.parent)
    return node


def _join(plan: Plan, child: Node, link: Link, parent: Node) -> None:
    plan.conditions += [f"{child.sql(c)} = {parent.sql(t)}" for c, t in link.pairs]
