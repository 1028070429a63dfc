"""Gate `schema`: what the JSON Schema cannot say, such as that names neither repeat nor dangle."""

import graphlib
from collections.abc import Iterable

from fqg_gen.challenge.model import (
    FORMAT_2_FIELDS,
    PAGE,
    SUBMIT,
    AnswerCheck,
    CalledCheck,
    CasesCheck,
    Challenge,
    DiagnosisCheck,
    NoSideEffects,
    Param,
    QueryCheck,
    StateCheck,
    Tool,
)
from fqg_gen.challenge.problems import Where, brief, suggest
from fqg_gen.env import desk
from fqg_gen.env.arguments import has_type
from fqg_gen.env.tools import BUILTINS, is_write
from fqg_gen.gates.subject import Subject
from fqg_gen.gates.verdict import GateReport

_MAX_STEPS = 200  # Only a queue of cases may take more.


def check(subject: Subject, report: GateReport) -> None:
    challenge = subject.challenge
    _unique(report, "tools", "name", (tool.name for tool in challenge.tools))
    _unique(report, "rubric", "id", (criterion.id for criterion in challenge.rubric))
    for index, tool in enumerate(challenge.tools):
        check_tool(tool, ("tools", index), report, challenge.casework is not None)
        for name in tool.depends_on:
            _known(subject, report, name, f"{tool.name} depends on", ("tools", index, "depends_on"))
    if challenge.kind != "casework" and (challenge.casework or challenge.criteria(CasesCheck)):
        report.reject("Only casework has cases. Remove them, or change the kind.", ("kind",))
    _cycles(challenge, report)
    _newer_fields(challenge, report)
    _paths(subject, report)
    _rubric(subject, report)
    report.summary = "every field is in place, and every name resolves"


def _unique(report: GateReport, section: str, key: str, names: Iterable[str]) -> None:
    seen = set()
    for index, name in enumerate(names):
        if name in seen:
            message = f"Two entries of {section} have the {key} {brief(name)}. Rename one."
            report.reject(message, (section, index, key))
        seen.add(name)


def _known(subject: Subject, report: GateReport, name: str, who: str, where: Where) -> None:
    if name not in subject.tools:
        hint = suggest(name, subject.tools) if len(report.findings) < 50 else ""
        report.reject(f"{who} the tool {brief(name)}, which is not listed. {hint}", where)


def check_tool(tool: Tool, where: Where, report: GateReport, casework: bool) -> None:
    def complain(message: str, *rest: str) -> None:
        report.reject(f"The tool {tool.name} {message}", (*where, *rest), (tool.name,))

    if tool.name == SUBMIT:
        complain("is always there and must not be listed. Remove or rename it.")
    if tool.builtin and tool.name in desk.NAMES and casework:
        if tool.sql is not None:
            complain("is built in, so it takes no sql. Remove it.")
    elif tool.builtin:
        if tool.name not in BUILTINS:
            complain(f"is not built in. {suggest(tool.name, BUILTINS)}")
        if tool.description is not None or tool.params or tool.sql is not None:
            complain("is built in, so it takes no description, params or sql. Remove them.")
    else:
        for key, value in (("description", tool.description), ("sql", tool.sql)):
            if not value and (key == "sql" or tool.input_schema is None):
                complain(f"lacks the field '{key}'. Add it.")
    if tool.page_size and (PAGE in tool.params or is_write(tool)):
        complain("has a page_size, so it must only read, and declare no page. Change either.")
    if tool.input_schema is not None and (tool.page_size or tool.builtin):
        complain("has an input_schema, so it can be neither paged nor built in. Remove that.")
    if tool.input_schema is None and tool.free:
        complain("has `free` but no input_schema. Mark each such parameter with `free: true`.")
    for name, param in tool.params.items() if tool.input_schema is None else ():
        if param.default is not None and not has_type(param.default, param.type):
            complain(f"has a default for {name} that is not of type {param.type}.", "params", name)
        if not _is_complete(param):
            complain(f"must say what {name} holds: items of an array, or an object's fields.")
        for choice in param.enum or ():
            if not has_type(choice, param.type):
                message = f"lists {brief(choice)} for {name}, which is not of type {param.type}."
                complain(f"{message} Change the choice or the type.", "params", name)


def _is_complete(param: Param) -> bool:
    inner = [param.items] if param.items else list(param.properties.values())
    stated = (param.items is not None, bool(param.properties))
    return stated == (param.type == "array", param.type == "object") and all(
        map(_is_complete, inner)
    )


def _newer_fields(challenge: Challenge, report: GateReport) -> None:
    params = (param for tool in challenge.tools for param in tool.params.values())
    records = (challenge, *challenge.tools, *params, *challenge.rubric)
    for record in records if challenge.format == 1 else ():
        for name in (name for name in FORMAT_2_FIELDS if getattr(record, name, None)):
            report.reject(f"The field {name} needs `format: 2`. Change the format.", ("format",))


def _cycles(challenge: Challenge, report: GateReport) -> None:
    try:
        graphlib.TopologicalSorter({t.name: t.depends_on for t in challenge.tools}).prepare()
    except graphlib.CycleError as error:
        cycle = error.args[1][::-1]
        index = [tool.name for tool in challenge.tools].index(cycle[0])
        report.reject(
            f"depends_on has a cycle, so none of these can ever be called: {' -> '.join(cycle)}. "
            "Remove one link.",
            ("tools", index, "depends_on"),
        )


def _paths(subject: Subject, report: GateReport) -> None:
    paths = subject.challenge.paths
    types = [path.type for path in paths]
    if types.count("optimal") != 1:
        count = types.count("optimal")
        report.reject(f"Exactly one path must be optimal, not {count}.", ("paths",))
    if types.count("minimal") > 1:
        report.reject("At most one path may be minimal. Remove the others.", ("paths",))
    for p, path in enumerate(paths):
        if path.steps[-1].tool != SUBMIT:
            where: Where = ("paths", p, "steps", len(path.steps) - 1)
            report.reject(f"The {path.type} path must end with submit. Add that step.", where)
        if len(path.steps) > _MAX_STEPS and not subject.challenge.casework:
            report.reject(f"The {path.type} path has over {_MAX_STEPS} steps.", ("paths", p))
        for s, step in enumerate(path.steps):
            where = ("paths", p, "steps", s)
            label = f"Step {s + 1} of the {path.type} path"
            if step.tool != SUBMIT:
                _known(subject, report, step.tool, f"{label} calls", where)
            for name in sorted(step.computed.keys() - step.args.keys()):
                hint = suggest(name, step.args) if len(report.findings) < 50 else ""
                message = f"{label} computes {brief(name)}, which is not among its args. {hint}"
                report.reject(message, (*where, "computed", name))
            pick = step.pick
            if pick and ((pick.max and pick.min) or not (pick.where or pick.max or pick.min)):
                message = f"{label} must pick by where, by one of max and min, or by both kinds."
                report.reject(message, (*where, "pick"))


def _rubric(subject: Subject, report: GateReport) -> None:
    rubric = subject.challenge.rubric
    work = StateCheck | AnswerCheck | QueryCheck | CasesCheck
    if not any(isinstance(c, work) and c.required for c in rubric):
        report.reject(
            "No state, answer or query criterion is required, so doing nothing would solve the "
            "challenge. Make one required.",
            ("rubric",),
        )
    elif not any(c.weight for c in rubric if not isinstance(c, NoSideEffects)):
        report.reject("Every weight is 0. Give the outcome a weight.", ("rubric",))
    for index, criterion in enumerate(rubric):
        if isinstance(criterion, CalledCheck):
            for name in criterion.tools:
                who = f"The criterion {criterion.id} names"
                _known(subject, report, name, who, ("rubric", index, "tools"))
        elif isinstance(criterion, DiagnosisCheck):
            where = ("rubric", index, "choices")
            if criterion.cause not in criterion.choices:
                message = f"The cause {brief(criterion.cause)} is not among the choices. Add it."
                report.reject(message, where)
            if len(set(criterion.choices)) < len(criterion.choices):
                report.reject("A choice is repeated. List each once.", where)
