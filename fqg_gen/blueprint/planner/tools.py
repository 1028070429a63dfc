"""The tools over a table. Needed tools and distractors both come from here, so they look alike."""

from collections.abc import Iterator

from fqg_gen.blueprint.model import ParamPlan, ToolPlan
from fqg_gen.blueprint.planner.fields import Field
from fqg_gen.blueprint.planner.words import identifier
from fqg_gen.blueprint.planner.world import Entity, Fields, Link
from fqg_gen.english import a, listed, plural
from fqg_gen.env.lexer import literal


def look_up(entity: Entity, by: Fields) -> ToolPlan:
    if by == entity.key:
        return _tool(f"get_{entity.name}", f"Show {a(entity.noun)}'s record", _read(entity, by), by)
    name = "name" if len(by) > 1 else by[0].name.removeprefix(f"{entity.name}_")
    text = f"Find {a(entity.noun)} by {listed(f.words for f in by)}"
    return _tool(f"find_{entity.name}_by_{name}", text, _read(entity, by), by)


def list_children(link: Link) -> ToolPlan:
    child, many = link.child, plural(link.child.name)
    if link.is_plain:
        name = f"list_{link.parent.name}_{many.removeprefix(f'{link.parent.name}_')}"
        text = f"List the {child.nouns} of {a(link.parent.noun)}"
    else:
        name = f"list_{many}_by_{identifier(link.role, link.columns[0].name)}"
        text = f"List the {child.nouns} whose {role_name(link)} is a given {link.parent.noun}"
    return _tool(name, text, _read(child, link.columns), link.columns)


def update(entity: Entity, fields: Fields, what: str) -> ToolPlan:
    changes = ", ".join(f"{f.sql} = :{f.name}" for f in fields)
    name = identifier(what, fields[0].name).removeprefix(f"{entity.name}_")
    return _tool(
        f"set_{entity.name}_{name}",
        f"Set the {what} of {a(entity.noun)}",
        f"UPDATE {entity.sql} SET {changes} WHERE {_matching(entity.key)}",
        (*entity.key, *fields),
    )


def act(entity: Entity, verb: str, field: Field, value: str) -> ToolPlan:
    """A write that is named by its verb, and knows the state that it leads to."""
    return _tool(
        f"{identifier(verb)}_{entity.name}",
        f"{verb.capitalize()} {a(entity.noun)}",
        f"UPDATE {entity.sql} SET {field.sql} = {literal(value)} WHERE {_matching(entity.key)}",
        entity.key,
    )


def add(entity: Entity, fields: Fields, fixed: dict[Field, object], verb: str) -> ToolPlan:
    columns = ", ".join(f.sql for f in (*fields, *fixed))
    values = ", ".join([*(f":{f.name}" for f in fields), *map(literal, fixed.values())])
    sql = f"INSERT INTO {entity.sql} ({columns}) VALUES ({values})"
    return _tool(
        f"{identifier(verb)}_{entity.name}", f"{verb.capitalize()} a new {entity.noun}", sql, fields
    )


def every_tool(entity: Entity) -> Iterator[ToolPlan]:
    """The reads, updates and deletion that a table's shape suggests."""
    for by in dict.fromkeys([*entity.handles, entity.key]):
        yield from [look_up(entity, by)] if by else []
    yield from map(list_children, entity.parents)
    if not entity.key:
        return
    for field in entity.having("state", "date", "amount"):
        yield update(entity, (field,), field.words)
    for link in movable(entity):
        yield update(entity, link.columns, role_name(link))
    sql = f"DELETE FROM {entity.sql} WHERE {_matching(entity.key)}"
    yield _tool(f"delete_{entity.name}", f"Delete {a(entity.noun)}", sql, entity.key)


def movable(entity: Entity) -> list[Link]:
    """The links that can change while the row stays the same row."""
    return [link for link in entity.parents if not set(link.columns) & set(entity.key)]


def role_name(link: Link) -> str:
    return link.role if link.reads_as_noun else f'"{link.role}" {link.parent.noun}'


def _matching(fields: Fields) -> str:
    return " AND ".join(f"{f.sql} = :{f.name}" for f in fields)


def _read(entity: Entity, by: Fields) -> str:
    columns = (f.sql if f.sql == f.name else f"{f.sql} AS {f.alias}" for f in entity.shown)
    order = ", ".join(f.sql for f in entity.key or entity.shown)
    return f"SELECT {', '.join(columns)} FROM {entity.sql} WHERE {_matching(by)} ORDER BY {order}"


def _tool(name: str, text: str, sql: str, fields: Fields) -> ToolPlan:
    params = [
        ParamPlan(name=f.name, type=f.type, description="YYYY-MM-DD" if f.is_day else None)
        for f in fields
    ]
    return ToolPlan(name=name[:64], description=f"{text}.", params=params, sql=sql)
