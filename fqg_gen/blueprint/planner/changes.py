"""Tasks that write: to one row, to every child of a row, or a new row."""

import math
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median

from fqg_gen.blueprint.model import Goal, ToolPlan, Value
from fqg_gen.blueprint.planner import sense, tools
from fqg_gen.blueprint.planner.fields import Field
from fqg_gen.blueprint.planner.plan import DeadEnd, Node, Plan, from_slot, spoken
from fqg_gen.blueprint.planner.routes import Children, State, of
from fqg_gen.blueprint.planner.world import Entity, Fields, Link
from fqg_gen.english import a, listed
from fqg_gen.env.lexer import literal

_MAX_STATED = 4


@dataclass
class Change:
    """An update, apart from the rows that it is made to."""

    tool: ToolPlan
    fields: Fields
    results: list[str]  # SQL for each field's new value, over the row as it was.
    values: list[Value]  # The tool's arguments after the key, unless one is worked out.
    formula: str  # For one that is: SQL over the row as a step shows it.
    applies: str  # SQL over the row: the change would make a difference.
    verb: str
    what: str  # The field as the request names it. Empty if the verb acts on the row itself.
    ending: str = ""


def set_state(plan: Plan, entity: Entity, field: Field, value: object) -> Change:
    slot = plan.slot(f"new_{field.name}", literal(value))
    tool, applies = tools.update(entity, (field,), field.words), f"{field.sql} <> {literal(value)}"
    ending = f" to {spoken(field, slot)}"
    values = [from_slot(slot)]
    return Change(tool, (field,), [f":{slot}"], values, "", applies, "set", field.words, ending)


def act(entity: Entity, verb: str, field: Field, value: str) -> Change:
    tool, applies = tools.act(entity, verb, field, value), f"{field.sql} <> {literal(value)}"
    return Change(tool, (field,), [literal(value)], [], "", applies, verb, "")


def shift(plan: Plan, entity: Entity, field: Field) -> Change:
    """Raise an amount, or move a day."""
    step = plan.choose([3, 4, 5, 7, 14] if field.is_day else _raises(field))
    if field.is_day:
        formula, verb, ending = f"DATE({{}}, '+{step} days')", "move", f" {step} days later"
    else:
        formula, verb, ending = f"ROUND({{}} + {step}, 2)", "raise", f" by {step}"
    # MySQL has days such as 0000-00-00, and the request says nothing of rounding.
    exact = f"= DATE({field.sql}, '+0 days')" if field.is_day else f"= ROUND({field.sql}, 2)"
    return Change(
        tools.update(entity, (field,), field.words),
        (field,),
        [formula.format(field.sql)],
        [],
        formula.format(field.alias),
        f"{field.sql} {exact}",
        verb,
        field.words,
        ending,
    )


def _raises(field: Field) -> list[int]:
    """Round steps in proportion, since nobody raises a salary by 3."""
    size = 10 ** int(math.log10(max(median(field.values) / 20, 1)))
    return [size * times for times in (2, 3, 5)]


def relink(plan: Plan, link: Link, parent: Node) -> Change:
    return Change(
        tools.update(link.child, link.columns, tools.role_name(link)),
        link.columns,
        [f":{plan.slot_of(parent, target)}" for target in link.targets],
        plan.values(parent, link.targets),
        "",
        " OR ".join(f"{column.sql} IS NOT {parent.sql(target)}" for column, target in link.pairs),
        "change",
        tools.role_name(link),
        f" to {plan.mention(parent)}",
    )


def change_one(plan: Plan, node: Node, change: Change) -> None:
    entity, values = node.entity, change.values
    if change.formula:
        step = str(plan.values(node, change.fields)[0].value).split(".")[0]
        values = [Value(name="new", source="query", value=f"SELECT {change.formula} FROM {step}")]
    plan.call(change.tool, [*plan.values(node, entity.key), *values], "Make the change.")
    itself = f"SELECT {change.applies} FROM {entity.sql} WHERE _rowid_ = {node.alias}._rowid_"
    plan.conditions.append(f"({itself})")
    where = " AND ".join(f"{f.sql} = :{plan.slot_of(node, f)}" for f in entity.key)
    _goal(plan, entity, [f.sql for f in change.fields], change.results, where)
    target = of(plan, node, change.what) if change.what else plan.mention(node)
    plan.sentences.append(f"{_please(plan, change.verb)} {target}{change.ending}.")
    plan.title = _title(change, a(entity.noun))


def change_each(plan: Plan, among: Children, change: Change, state: State | None) -> None:
    link, entity = among.link, among.link.child
    plan.repeats = among.select("COUNT(*)", state)
    plan.conditions.append(
        f"{among.select('COUNT(*)', state, f'({change.applies})')} = {plan.repeats}"
    )
    columns = [f.alias for f in entity.key]
    values = [
        *(Value(name=f.name, source="item", value=f.name) for f in entity.key),
        *change.values,
    ]
    if change.formula:
        columns.append(f"{change.formula} AS new_value")
        values.append(Value(name="new", source="item", value="new_value"))
    rows = f"SELECT {', '.join(columns)} FROM {among.step}"
    rows += f" WHERE {state.field.alias} = :{state.slot(plan)}" if state else ""
    for_each = rows if state or change.formula else among.step
    plan.call(change.tool, values, "Make the change to each.", for_each=for_each)

    family = among.where_in_goal(plan)
    chosen = family + (f" AND {state.field.sql} = :{state.slot(plan)}" if state else "")
    key = [f.sql for f in entity.key]
    changed = list(zip(change.fields, change.results, strict=True))
    results = [f"CASE WHEN {chosen} THEN {new} ELSE {f.sql} END" for f, new in changed]
    if change.fields == link.columns:  # The rows leave their parent, so look at the new one too.
        family = f"({family}) OR ({' AND '.join(f'{f.sql} = {new}' for f, new in changed)})"
    _goal(plan, entity, [*key, *(f.sql for f in change.fields)], [*key, *results], family)

    rows = f"the {entity.nouns} {among.whose(plan)}" + (f" {state.phrase(plan)}" if state else "")
    target = f"its {change.what}" if change.what else "it"
    plan.sentences.append(f"For each of {rows}, {_around(change.verb, target)}{change.ending}.")
    plan.title = _title(change, f"several {entity.nouns}")


def links_to_fill(entity: Entity) -> list[Link]:
    """The parents that a new row needs. Raises `DeadEnd` if it needs a name or key of its own."""
    links = [link for link in entity.parents if any(f.required for f in link.columns)]
    links = links or entity.parents[:1]
    linked = [f for link in links for f in link.columns]
    numbered = entity.key if entity.table.has_rowid_key else ()
    rest = [f for f in entity.fields if f not in (*linked, *numbered)]
    invented = any(
        f.role in ("key", "label", "other") and (f.required or f in entity.key) for f in rest
    )
    # A new order is complete with its date, but a new product would want a name.
    is_named = entity.handles not in ([], [entity.key]) and not entity.having("date")
    if not links or invented or is_named or len(set(linked)) < len(linked):
        raise DeadEnd
    return links


def add_row(
    plan: Plan, parents: dict[Link, Node], fixed: dict[Field, object], verb: str = "add"
) -> None:
    """The tool itself fills in the `fixed` fields, and the database's own stamps."""
    entity = next(iter(parents)).child
    fixed = fixed | {f: max(f.values) for f in entity.fields if f.role == "stamp" and f.required}
    free = [f for f in entity.fields if f.role != "key" and f not in fixed and f.values]
    telling = [f for f in free if f.role in ("date", "amount")]
    stated = [f for f in free if f.required] or telling[:1]
    # With such a row on the route too, "that order" could mean the new one.
    if len(stated) > _MAX_STATED or any(node.entity is entity for node in plan.nodes):
        raise DeadEnd
    slots = {f: plan.slot(f"new_{f.name}", literal(_new_value(plan, f))) for f in stated}
    cells = [(c, node, t) for link, node in parents.items() for c, t in link.pairs]
    values = [value for link, node in parents.items() for value in plan.values(node, link.targets)]
    tool = tools.add(entity, (*(column for column, _, _ in cells), *stated), fixed, verb)
    plan.call(tool, [*values, *map(from_slot, slots.values())], f"Add the {entity.noun}.")
    plan.entities.append(entity)
    if len(parents) > 1 or not stated or not entity.table.has_rowid_key:
        same = " AND ".join(f"{column.sql} = {node.sql(target)}" for column, node, target in cells)
        plan.conditions.append(f"NOT EXISTS (SELECT 1 FROM {entity.sql} WHERE {same})")
    tests = [f"{column.sql} = :{plan.slot_of(node, target)}" for column, node, target in cells]
    tests += [f"{f.sql} = :{slot}" for f, slot in slots.items()]
    _goal(plan, entity, ["COUNT(*)"], ["COUNT(*) + 1"], " AND ".join(tests))

    whom = [plan.mention(node) for link, node in parents.items() if link.is_plain]
    details = [
        f"{plan.mention(n)} as its {tools.role_name(k)}"
        for k, n in parents.items()
        if not k.is_plain
    ]
    details += [f"{f.words} {spoken(f, slot)}" for f, slot in slots.items()]
    text = f"{_please(plan, verb)} a new {entity.noun}" + (f" for {listed(whom)}" if whom else "")
    plan.sentences.append(text + (f", with {listed(details)}." if details else "."))
    plan.title = f"{verb.capitalize()} {a(entity.noun)}"


def _new_value(plan: Plan, field: Field) -> object:
    if field.role != "date":
        return plan.choose(sense.opening_values(field))
    latest: str = max(field.values)
    try:
        day = date.fromisoformat(latest[:10]) + timedelta(days=plan.choose(range(1, 15)))
    except (ValueError, OverflowError):  # Such as 0000-00-00 or 9999-12-31.
        raise DeadEnd from None
    return f"{day}{latest[10:]}"


def _goal(plan: Plan, entity: Entity, columns: list[str], results: list[str], where: str) -> None:
    after, before = (
        f"SELECT {', '.join(c)} FROM {entity.sql} WHERE {where}" for c in (columns, results)
    )
    plan.goals.append(Goal(id=f"{entity.name}_written", sql=after, expect_sql=before))


def _around(verb: str, pronoun: str) -> str:
    """A pronoun goes inside a verb of two words: hand it over."""
    first, *rest = verb.split()
    return " ".join([first, pronoun, *rest])


def _please(plan: Plan, verb: str) -> str:
    return plan.choose([f"Please {verb}", verb.capitalize()])


def _title(change: Change, rows: str) -> str:
    return f"{change.verb.capitalize()} {f'the {change.what} of ' if change.what else ''}{rows}"
