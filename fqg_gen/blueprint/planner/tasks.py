"""Draws a task over a table: what to do, and by which chains its rows are reached."""

from collections.abc import Callable

from fqg_gen.blueprint.planner import changes, questions, tools
from fqg_gen.blueprint.planner.plan import DeadEnd, Plan
from fqg_gen.blueprint.planner.questions import askable
from fqg_gen.blueprint.planner.routes import State, children, reach
from fqg_gen.blueprint.planner.world import Entity

# The last argument is the longest chain to try.
Task = Callable[[Plan, Entity, int], None]


def question(plan: Plan, entity: Entity, longest: int) -> None:
    field = plan.choose(askable(entity))
    questions.ask_field(plan, reach(plan, entity, _depth(plan, longest + 1)), field)


def summary(plan: Plan, entity: Entity, longest: int) -> None:
    field = plan.choose(askable(entity, "amount", "label"))
    among = children(plan, plan.choose(entity.parents), _depth(plan, longest))
    (questions.ask_total if field.role == "amount" else questions.ask_list)(plan, among, field)


def comparison(plan: Plan, entity: Entity, longest: int) -> None:
    field = plan.choose(askable(entity, "amount"))
    first, second = (reach(plan, entity, _depth(plan, longest)) for _ in range(2))
    questions.ask_sum_of_two(plan, first, second, field)


def update(plan: Plan, entity: Entity, longest: int) -> None:
    node = reach(plan, _keyed(entity), _depth(plan, longest), state=_state(plan, entity))
    changes.change_one(plan, node, _own_change(plan, entity))


def move(plan: Plan, entity: Entity, longest: int) -> None:
    link = plan.choose(tools.movable(_keyed(entity)))
    node = reach(plan, entity, _depth(plan, longest), (link,))
    plan.mention(node)
    parent = reach(plan, link.parent, _depth(plan, longest - 1), (link,))
    changes.change_one(plan, node, changes.relink(plan, link, parent))


def insert(plan: Plan, entity: Entity, longest: int) -> None:
    links = changes.links_to_fill(entity)
    avoid = tuple(entity.parents)
    parents = {link: reach(plan, link.parent, _depth(plan, longest - 1), avoid) for link in links}
    changes.add_row(plan, parents, {})


def every_row(plan: Plan, entity: Entity, longest: int) -> None:
    link = plan.choose(_keyed(entity).parents)
    among = children(plan, link, _depth(plan, longest - 1))
    if link in tools.movable(entity) and plan.choose([True, False, False]):
        change = changes.relink(plan, link, reach(plan, link.parent, 1, (link,)))
    else:
        change = _own_change(plan, entity)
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


def _state(plan: Plan, entity: Entity) -> State | None:
    field = plan.choose([None, *entity.having("state")])
    return State(field, plan.choose(field.values)) if field else None


def _own_change(plan: Plan, entity: Entity) -> changes.Change:
    days = [field for field in entity.having("date") if field.is_day]
    field = plan.choose(entity.having("state") * 2 + entity.having("amount") + days)
    if field.role == "state":
        return changes.set_state(plan, entity, field, plan.choose(field.values))
    return changes.shift(plan, entity, field)
