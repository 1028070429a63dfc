"""Tasks that change nothing, and end in an answer."""

from fqg_gen.blueprint.model import AnswerPlan
from fqg_gen.blueprint.planner import sense
from fqg_gen.blueprint.planner.fields import Field
from fqg_gen.blueprint.planner.plan import DeadEnd, Node, Plan
from fqg_gen.blueprint.planner.routes import Children, of, parent_of
from fqg_gen.blueprint.planner.world import Entity

# With fewer values than this in a column, a guess would be right too often.
_VARIED = 5


def askable(entity: Entity, *roles: str) -> list[Field]:
    fields = entity.having(*(roles or ("label", "date", "amount", "number", "text")))
    return [f for f in fields if len(f.values) >= _VARIED and not sense.is_half_a_name(f)]


def ask_field(plan: Plan, node: Node, field: Field) -> None:
    _answer_with(plan, node, field)
    plan.sentences.append(f"What is {of(plan, node, field.words)}? {_form(field)}")
    plan.title = f"Look up the {field.words} of one {node.entity.noun}"


def ask_total(plan: Plan, among: Children, field: Field) -> None:
    total = f"ROUND(SUM({field.sql}), 2)"
    plan.conditions.append(f"{among.select(f'COUNT({field.sql}) = COUNT(*)')}")
    query = f"SELECT ROUND(SUM({field.alias}), 2) FROM {among.step}"
    _answer_number(plan, query, among.select(total))
    nouns = among.link.child.nouns
    plan.sentences.append(
        f"Add up the {field.words} of all {nouns} {among.whose(plan)}, and tell me the sum"
        f"{_rounding(field)}."
    )
    plan.title = f"Add up the {field.words} of some {nouns}"


def ask_list(plan: Plan, among: Children, field: Field) -> None:
    entity, where = among.link.child, among.where_in_goal(plan)
    plan.conditions.append(among.select(f"COUNT(DISTINCT {field.sql}) = COUNT(*)"))
    plan.answer = AnswerPlan(
        source="cell",
        value=f"{among.step}.{field.name}",
        expect_sql=f"SELECT {field.sql} FROM {entity.sql} WHERE {where} ORDER BY 1",
        is_list=True,
    )
    plan.sentences.append(
        f"Give me the {field.words} of every {entity.noun} {among.whose(plan)}, as a list."
    )
    plan.title = f"List some {entity.nouns} by {field.words}"


def ask_sum_of_two(plan: Plan, first: Node, second: Node, field: Field) -> None:
    """Each node's row must have been read by a step of its own."""
    cells = [str(plan.values(node, (field,))[0].value).split(".") for node in (first, second)]
    terms = " + ".join(f"{step}.{field.alias}" for step, _ in cells)
    query = f"SELECT ROUND({terms}, 2) FROM {', '.join(step for step, _ in cells)}"
    _answer_number(plan, query, f"ROUND({first.sql(field)} + {second.sql(field)}, 2)")
    plan.sentences.append(
        f"Take {first.phrase}, and {second.phrase}. What is the {field.words} of the two "
        f"together{_rounding(field)}?"
    )
    plan.title = f"Add the {field.words} of two {first.entity.nouns}"


def follow_up(plan: Plan, written: Entity) -> None:
    """After a write, ask for the name or contact of someone whom the task has not come to yet."""
    node, link = plan.choose(
        [
            (node, link)
            for node in plan.nodes
            for link in node.entity.parents
            if link.parent not in (*plan.entities, written) and _worth_telling(link.parent)
        ]
    )
    field = plan.choose(_worth_telling(link.parent))
    plan.recall(node)
    parent = parent_of(plan, node, link)
    _answer_with(plan, parent, field)
    plan.sentences.append(f"Also tell me the {field.words} of {parent.phrase}. {_form(field)}")


def _worth_telling(entity: Entity) -> list[Field]:
    fields = askable(entity, "label", "text") if sense.is_party(entity) else []
    return [f for f in fields if sense.is_contact(f) or (f.role == "label" and "name" in f.words)]


def _answer_with(plan: Plan, node: Node, field: Field) -> None:
    (value,) = plan.values(node, (field,))
    if value.source == "slot":
        raise DeadEnd  # The request itself says it.
    cell = node.sql(field)
    plan.conditions.append(field.sayable(cell) if field.type == "string" else _unguessable(cell))
    expected = f"SELECT :{plan.slot('answer', cell)}"
    plan.answer = AnswerPlan(source="cell", value=value.value, expect_sql=expected)


def _answer_number(plan: Plan, query: str, expected: str) -> None:
    plan.conditions.append(_unguessable(expected))
    slot = plan.slot("answer", expected)
    plan.answer = AnswerPlan(source="query", value=query, expect_sql=f"SELECT :{slot}")


def _unguessable(sql: str) -> str:
    return f"({sql} > 20 OR {sql} <> ROUND({sql}))"


def _form(field: Field) -> str:
    return "Give it exactly as recorded." if field.type == "string" else "Give just the number."


def _rounding(field: Field) -> str:
    return ", rounded to 2 decimals" if field.type == "number" else ""
