"""Draws a task over a table: what to do, and by which chains its rows are reached."""

from collections.abc import Callable

from fqg_gen.blueprint.planner import changes, questions, sense
from fqg_gen.blueprint.planner.plan import DeadEnd, Node, Plan
from fqg_gen.blueprint.planner.questions import askable
from fqg_gen.blueprint.planner.routes import State, children, parent_of, pick, reach
from fqg_gen.blueprint.planner.world import Entity, Link

# The last argument is the longest chain to try.
Task = Callable[[Plan, Entity, int], None]


def question(plan: Plan, entity: Entity, longest: int) -> None:
    field = plan.choose(askable(entity))
    questions.ask_field(plan, _asked_about(plan, entity, _depth(plan, longest + 1)), field)


def summary(plan: Plan, entity: Entity, longest: int) -> None:
    fields = askable(entity, "amount", "label")
    field = plan.choose([f for f in fields if sense.is_summable(f)])
    among = children(plan, plan.choose(sense.owners(entity)), _depth(plan, longest))
    (questions.ask_total if field.role == "amount" else questions.ask_list)(plan, among, field)


def comparison(plan: Plan, entity: Entity, longest: int) -> None:
    field = plan.choose([f for f in askable(entity, "amount") if sense.is_money(f)])
    first, second = (reach(plan, entity, 1) for _ in range(2))
    questions.ask_sum_of_two(plan, first, second, field)


def update(plan: Plan, entity: Entity, longest: int) -> None:
    node = reach(plan, _keyed(entity), _depth(plan, longest), state=_state(plan, entity))
    changes.change_one(plan, node, _own_change(plan, entity))


def move(plan: Plan, entity: Entity, longest: int) -> None:
    link = plan.choose(sense.assignments(_keyed(entity)))
    node = reach(plan, entity, _depth(plan, longest), (link,))
    plan.mention(node)
    changes.change_one(plan, node, _reassignment(plan, link))


def insert(plan: Plan, entity: Entity, longest: int) -> None:
    if not sense.can_be_added(entity):
        raise DeadEnd
    links = changes.links_to_fill(entity)
    avoid = tuple(entity.parents)
    depths = {k: 1 if sense.is_to_worker(k) else _depth(plan, longest - 1) for k in links}
    parents = {link: reach(plan, link.parent, depths[link], avoid) for link in links}
    changes.add_row(plan, parents, {})


def every_row(plan: Plan, entity: Entity, longest: int) -> None:
    assigned = sense.assignments(_keyed(entity))
    moves = bool(assigned) and plan.choose([True, False])
    link = plan.choose(assigned if moves else sense.holders(entity))
    among = children(plan, link, _depth(plan, longest - 1))
    change = _reassignment(plan, link) if moves else _own_change(plan, entity)
    if change.verb == "raise" and not sense.is_listed(entity):
        raise DeadEnd  # Prices go up across the board, but quantities do not.
    changes.change_each(plan, among, change, _state(plan, entity))


TASKS: dict[str, Task] = {
    "question": question,
    "update": update,
    "insert": insert,
    "every-row": every_row,
    "move": move,
    "summary": summary,
    "comparison": comparison,
}


def _depth(plan: Plan, longest: int) -> int:
    return plan.choose(range(1, max(longest, 1) + 1))


def _keyed(entity: Entity) -> Entity:
    if not entity.key:
        raise DeadEnd
    return entity


def _asked_about(plan: Plan, entity: Entity, depth: int) -> Node:
    """A question may also end at the dearest or cheapest row, or at what a row refers to."""
    up = [link for link in entity.children if link.child.rows]
    amounts = [f for f in entity.having("amount") if sense.is_money(f)]
    ways = ["up"] * bool(up) + ["pick"] * bool(amounts and sense.owners(entity))
    way = plan.choose(["reach", *ways * (depth > 1)])
    if way == "up":
        link = plan.choose(up)
        return parent_of(plan, reach(plan, link.child, depth - 1, (link,)), link)
    if way == "pick":
        among = children(plan, plan.choose(sense.owners(entity)), depth - 1)
        return pick(plan, among, plan.choose(amounts), None)
    return reach(plan, entity, depth)


def _reassignment(plan: Plan, link: Link) -> changes.Change:
    return changes.relink(plan, link, reach(plan, link.parent, 1))


def _state(plan: Plan, entity: Entity) -> State | None:
    field = plan.choose([None, *sense.statuses(entity)])
    return State(field, plan.choose(field.values)) if field else None


def _own_change(plan: Plan, entity: Entity) -> changes.Change:
    fields = sense.statuses(entity) * 2 + sense.raisable(entity) + sense.planned_days(entity)
    field = plan.choose(fields)
    if field.role == "state":
        return changes.set_state(plan, entity, field, plan.choose(field.values))
    return changes.shift(plan, entity, field)
