"""Turns a blueprint's tool into a challenge's."""

from fqg_gen.blueprint.faults import fault
from fqg_gen.blueprint.model import FieldPlan, ParamPlan, ToolPlan
from fqg_gen.challenge.model import Param, Role, Tool
from fqg_gen.env import lexer
from fqg_gen.env.tools import is_write

WRITE_COST = 2
_MAX_STATEMENTS = 50


def make_tool(plan: ToolPlan, role: Role, format: int) -> Tool:
    """A tool whose cost follows from what it does, and so says nothing of its role."""
    scripts = [plan.sql] if isinstance(plan.sql, str) else plan.sql
    sql = [statement for script in scripts for _, statement in lexer.statements(script)]
    if len(sql) > _MAX_STATEMENTS:
        message = f"The tool {plan.name} has over {_MAX_STATEMENTS} statements. Use fewer."
        raise fault(message, ("tools",))
    tool = Tool(
        name=plan.name,
        description=plan.description.strip(),
        role=role,
        depends_on=plan.depends_on,
        params={param.name: _param(param, format) for param in plan.params},
        sql=sql if len(sql) > 1 else (sql or scripts)[0],
        guards=plan.guards,
        page_size=plan.page_size,
        nested=plan.nested,
    )
    tool.cost = WRITE_COST if is_write(tool) else 1
    return tool


def _param(plan: ParamPlan, format: int) -> Param:
    if plan.free and plan.fields:
        message = f"The parameter {plan.name} has fields, so it cannot be free."
        raise fault(f"{message} Give the free text a parameter of its own.", ("tools",))
    param = held = _field(plan)
    param.default = plan.default
    param.optional |= plan.default is not None
    properties = {field.name: _field(field) for field in plan.fields}
    if plan.type == "object":
        param.properties = properties
    elif plan.type == "array":
        kind = "object" if properties else plan.items or "string"
        held = Param(type=kind, enum=param.enum, properties=properties)
        param.items, param.enum = held, None
    held.free = plan.free
    held.filled = format > 1 and plan.free and held.type == "string" and not plan.enum
    return param


def _field(plan: FieldPlan | ParamPlan) -> Param:
    return Param(
        type=plan.type,
        description=plan.description or None,
        enum=plan.enum or None,
        optional=plan.optional,
    )
