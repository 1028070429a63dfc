"""Compiles one case of a workflow blueprint."""

import math
from collections.abc import Iterator
from typing import Any

from fqg_gen.blueprint import side_paths
from fqg_gen.blueprint.dump import checked_seed, seed_script
from fqg_gen.blueprint.faults import Rejected, fault, from_gates, sql_at
from fqg_gen.blueprint.keys import replace_keys
from fqg_gen.blueprint.model import WorkflowBlueprint
from fqg_gen.blueprint.noise import ToolMix, add_noise
from fqg_gen.blueprint.slots import Slots, fill_text, records
from fqg_gen.blueprint.tools import make_tool
from fqg_gen.blueprint.walk import Walk
from fqg_gen.blueprint.workflow_data import Draw, Redrawer
from fqg_gen.blueprint.workflow_rubric import rubric
from fqg_gen.challenge.model import (
    AnswerCheck,
    Challenge,
    Limits,
    Path,
    Tool,
)
from fqg_gen.challenge.problems import brief, suggest
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.play import submit
from fqg_gen.env.tables import Seed, build_seed
from fqg_gen.gates.run import run_gates
from fqg_gen.gates.verdict import Verdict
from fqg_gen.seeding import SeededRandom, digest

MAX_CASES = 1000
_DRAWS = 12
_COMPILED_DRAWS = 4
_MOST_ROWS = 200


def cases(blueprint: WorkflowBlueprint, seed: Seed) -> list[Slots]:
    with sql_at("cases_sql"):
        rows = records(Database(seed.image).query(blueprint.cases_sql))
    if not rows:
        raise fault("cases_sql returns no rows. Mend it, or add data that fits.", ("cases_sql",))
    return list({tuple(row.items()): row for row in rows}.values())[:MAX_CASES]


def count_cases(blueprint: WorkflowBlueprint) -> int:
    return len(cases(blueprint, checked_seed(blueprint.seed_sql)))


def tool_counts(blueprint: WorkflowBlueprint) -> tuple[int, ...]:
    return (len({step.tool for step in blueprint.steps}),)


def gist(blueprint: WorkflowBlueprint) -> tuple[str, list[tuple[str, str]]]:
    tools = {tool.name: tool.sql for tool in (*blueprint.distractors, *blueprint.tools)}
    solution = [("", sql) for sql in (blueprint.cases_sql, *(g.sql for g in blueprint.goals))]
    for number, step in enumerate(blueprint.steps):
        sql = tools.get(step.tool, "")
        sources = sorted(arg.source for arg in step.args)
        pick = step.pick and (len(step.pick.where), bool(step.pick.max), bool(step.pick.min))
        role = f"{(number, sources, pick, bool(step.for_each), step.optional)} "
        computed = [str(arg.value) for arg in step.args if arg.source == "query"]
        solution += [
            (role, text) for text in (*([sql] if isinstance(sql, str) else sql), *computed)
        ]
    if blueprint.answer and blueprint.answer.source == "query":
        solution.append(("", str(blueprint.answer.value)))
    return blueprint.request, solution


def needed_tools(blueprint: WorkflowBlueprint) -> list[Tool]:
    plans = {plan.name: plan for plan in (*blueprint.distractors, *blueprint.tools)}
    for index, step in enumerate(blueprint.steps):
        if step.tool not in plans:
            hint = suggest(step.tool, plans) if step.tool != "submit" else "Leave submit out."
            message = f"Step {index + 1} calls {brief(step.tool)}, which is not among the tools."
            raise fault(f"{message} {hint}", ("steps", index))
    required = {step.tool for step in blueprint.steps if not step.optional}
    return [
        make_tool(plans[name], "required" if name in required else "optional", blueprint.format)
        for name in dict.fromkeys(step.tool for step in blueprint.steps)
    ]


def compile_case(
    blueprint: WorkflowBlueprint, header: dict[str, Any], case: int, mix: ToolMix, rng: SeededRandom
) -> tuple[Challenge, Verdict]:
    """With `vary`, from the first draw of the data that leaves the case whole and passes."""
    written = checked_seed(blueprint.seed_sql)
    _check_format(blueprint)
    before = cases(blueprint, written)
    number = (case - 1) % len(before)

    def as_written() -> tuple[Challenge, Verdict]:
        seed_sql = seed_script(written, replace_keys(blueprint, written, rng))
        if len(cases(blueprint, checked_seed(seed_sql))) != len(before):
            raise fault(
                "The cases change when keys are replaced, so some column holds another table's key "
                "without saying so. Declare it with REFERENCES, or list it under references.",
                ("references",),
            )
        rekeyed = blueprint.model_copy(update={"seed_sql": seed_sql})
        return _compile(rekeyed, header, number, mix, rng)

    if not blueprint.vary:
        return as_written()
    failures: list[str] = []
    for draw in draws(Redrawer(blueprint, blueprint.vary, written), rng):
        [found] = redrawn_cases(draw, [before[number]], len(before))
        if draw is None or found is None:
            continue
        try:
            return _compile(draw.blueprint, header, found, mix, rng)
        except Rejected as error:
            failures.append(error.findings[0].message)
        if len(failures) == 1:
            as_written()  # A fault of the blueprint's own is told in its own values.
        elif len(failures) == _COMPILED_DRAWS:
            break
    if not failures:
        as_written()
    why = failures[0] if failures else "It is then about other rows, or it is gone."
    message = f"Case {number + 1} fails with its data redrawn. {why} Take the cause out of vary."
    raise fault(message, ("vary",))


def draws(redrawer: Redrawer, rng: SeededRandom) -> Iterator[Draw | None]:
    """Those that are tried for one case, in order."""
    return (redrawer.draw(SeededRandom(digest(rng.seed, attempt))) for attempt in range(_DRAWS))


def redrawn_cases(draw: Draw | None, old: list[Slots], count: int) -> list[int | None]:
    """Where each of these cases is among those of a draw, if it is still the same task."""
    try:
        rows = cases(draw.blueprint, build_seed(draw.blueprint.seed_sql)) if draw else []
    except (SQLError, Rejected):
        rows = []
    found = (draw.same_case(slots, rows) if draw and len(rows) == count else None for slots in old)
    return [None if row is None else rows.index(row) for row in found]


def _check_format(blueprint: WorkflowBlueprint) -> None:
    tools = (*blueprint.tools, *blueprint.distractors)
    params = [param for tool in tools for param in tool.params]
    newer = {
        "vary": blueprint.vary,
        "mentions_sql": any(goal.mentions_sql for goal in blueprint.goals),
        "ordered": blueprint.answer and blueprint.answer.ordered,
        **{f: any(getattr(t, f) for t in tools) for f in ("guards", "page_size", "nested")},
        "optional": any(param.optional for param in params),
        "default": any(param.default is not None for param in params),
        "fields": any(param.fields or param.type == "object" for param in params),
        "items": any(param.items or param.type == "array" for param in params),
    }
    used = [name for name, value in newer.items() if value]
    if used and blueprint.format == 1:
        raise fault(f"The field {used[0]} needs `format: 2`. Change the format.", ("format",))


def _compile(
    blueprint: WorkflowBlueprint, header: dict[str, Any], case: int, mix: ToolMix, rng: SeededRandom
) -> tuple[Challenge, Verdict]:
    """The blueprint's seed has its final keys, and its cases are counted from 0."""
    seed_sql = blueprint.seed_sql
    slots, prompt = _case(blueprint, checked_seed(seed_sql), case)
    # The world alone, with room to spare, in which the steps are played to find their values.
    world = Challenge(
        **header,
        prompt=prompt,
        seed_sql=seed_sql,
        tools=needed_tools(blueprint),
        noise_ratio=0,
        limits=Limits(max_steps=1000, budget=1e6, max_rows=_MOST_ROWS),
        paths=[Path(type="optimal", score=1, steps=[submit()])],
        rubric=[AnswerCheck(id="none", check="answer", weight=1, expect=0)],
    )
    if findings := run_gates(world, ("schema", "sql")).findings:
        raise from_gates(findings)
    walk = Walk(blueprint, world, slots)
    calls, cost = len(walk.steps), walk.play.cost
    rows = max(len(move.result.rows) for move in walk.play.moves)
    challenge = world.model_copy(
        update={
            "paths": [Path(type="optimal", score=1, steps=walk.steps)],
            "rubric": rubric(blueprint, world, slots, walk),
            "limits": Limits(
                max_steps=calls + max(4, math.ceil(calls * 0.6)),
                budget=cost + max(4, math.ceil(cost * 0.6)),
                max_rows=50 * max(math.ceil(rows / 50), 1),
            ),
        }
    )
    if findings := run_gates(challenge, ("schema", "sql")).findings:
        raise from_gates(findings)
    if any(step.optional for step in blueprint.steps):
        steps = side_paths.without_reasons(Walk(blueprint, world, slots, optional=False).steps)
        challenge.paths.append(side_paths.scored(challenge, "minimal", steps))

    def finish(mixed: Challenge) -> Challenge:
        paths = [
            *mixed.paths,
            *side_paths.first_that(mixed, "recovery", side_paths.recoveries(mixed, walk)),
            *side_paths.first_that(
                mixed, "instructive", side_paths.temptations(mixed, blueprint, slots, walk)
            ),
        ]
        return mixed.model_copy(update={"paths": paths})

    return add_noise(challenge, [*blueprint.tools, *blueprint.distractors], mix, rng, finish)


def _case(blueprint: WorkflowBlueprint, seed: Seed, case: int) -> tuple[Slots, str]:
    rows = cases(blueprint, seed)
    slots = rows[case]
    prompt = fill_text(blueprint.request, slots, ("request",)).strip()
    if not prompt:
        raise fault("The request is empty. Say what the agent is to do.", ("request",))
    named = [name for name in slots if f"{{{name}}}" in blueprint.request]
    for other in rows:
        if other is not slots and all(other[name] == slots[name] for name in named):
            raise fault(
                f"Two cases give the same request but differ: {brief(slots)} and {brief(other)}. "
                "Let cases_sql return one row for each request.",
                ("cases_sql",),
                "unambiguous",
            )
    return slots, prompt
