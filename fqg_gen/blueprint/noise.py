"""Chooses the noise tools: exact in number, and not to be told apart by anything but their job."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain

from fqg_gen.blueprint.derived_tools import derived_tools
from fqg_gen.blueprint.faults import fault, from_gates
from fqg_gen.blueprint.model import ToolPlan
from fqg_gen.blueprint.tools import make_tool
from fqg_gen.challenge.model import SUBMIT, Challenge, Tool
from fqg_gen.env.tables import build_seed
from fqg_gen.env.tools import is_write
from fqg_gen.errors import UsageError
from fqg_gen.gates.labels import meets_ratio
from fqg_gen.gates.run import GATES, run_gates, verify
from fqg_gen.gates.verdict import Verdict
from fqg_gen.seeding import SeededRandom

MAX_NOISE_RATIO = 0.8
DEFAULT_NOISE_RATIO = 0.3
_MAX_REPLACEMENTS = 60
_LUCK = 8
# `optimal` is the gate that usually objects to noise, so it goes before the slower ones.
_NOISE_FIRST = list(dict.fromkeys(["schema", "sql", "replay", "optimal", *GATES]))
_GIVEAWAY = re.compile(
    r"\b(noise|distract\w*|decoy|deprecated|unrelated|irrelevant|not needed|do not use)\b", re.I
)


@dataclass(frozen=True)
class ToolMix:
    """How many tools a challenge lists, and what share of them is noise."""

    noise_ratio: float = DEFAULT_NOISE_RATIO
    min_tools: int | None = None
    max_tools: int | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.noise_ratio <= MAX_NOISE_RATIO:
            raise UsageError(
                f"The noise ratio must be from 0 to {MAX_NOISE_RATIO}, not {self.noise_ratio}."
            )

    def noise_for(self, needed: int) -> int | None:
        """How many noise tools go with this many needed ones, if any number does."""
        ratio = self.noise_ratio
        fitting = (
            noise
            for noise in range(5 * needed + 4)
            if meets_ratio(noise, needed + noise, ratio)
            and (self.min_tools or 0) <= needed + noise
            and (self.max_tools is None or needed + noise <= self.max_tools)
        )
        return min(fitting, key=lambda n: abs(n - ratio * (needed + n)), default=None)

    def __str__(self) -> str:
        bounds = (("at least", self.min_tools), ("at most", self.max_tools))
        words = " and ".join(f"{word} {n}" for word, n in bounds if n is not None)
        return f"a noise ratio of {self.noise_ratio:g}" + (f" with {words} tools" if words else "")


def add_noise(
    challenge: Challenge,
    pool: Iterable[ToolPlan],
    mix: ToolMix,
    rng: SeededRandom,
    finish: Callable[[Challenge], Challenge],
    *,
    always: Iterable[Tool] = (),
    writes: bool = True,
) -> tuple[Challenge, Verdict]:
    """Fill up with noise, replacing any that a gate blames. `finish` adds the further paths."""
    needed = challenge.tools
    count = mix.noise_for(len(needed))
    if count is None:
        raise fault(f"The steps use {len(needed)} tools, which cannot give {mix}.", ("steps",))
    written = [make_tool(plan, "noise", challenge.format) for plan in pool]
    candidates = [*always, *_ranked(written, needed, rng)]
    derived: list[Tool] | None = None
    banned: set[str] = set()
    for _ in range(_MAX_REPLACEMENTS):
        usable = _usable(chain(candidates, derived or ()), needed, banned, writes)
        if len(usable) < count and derived is None:
            plans = derived_tools(build_seed(challenge.seed_sql), needed, written, rng)
            derived = _ranked(
                [make_tool(plan, "noise", challenge.format) for plan in plans], needed, rng
            )
            continue
        if len(usable) < count:
            break
        tools = rng.shuffled([*needed, *usable[:count]], "tool order", lambda tool: tool.name)
        mixed = challenge.model_copy(update={"tools": tools, "noise_ratio": mix.noise_ratio})
        mixed = finish(mixed)
        verdict = run_gates(mixed, _NOISE_FIRST, stop_early=True)
        if verdict.ok:
            return mixed, verdict
        blamed = {name for f in verdict.findings for name in f.tools} & {t.name for t in usable}
        if not blamed:
            # Without the noise, so that the findings are about the blueprint's own work alone.
            raise from_gates(verify(challenge).findings or verdict.findings)
        banned |= blamed
    message = f"There are too few sound distractors for {count} noise tools. Add more, or tables."
    raise fault(message, ("distractors",))


def _ranked(tools: list[Tool], needed: list[Tool], rng: SeededRandom) -> list[Tool]:
    """Each needed tool in turn draws the one that looks most like it, with some chance in it.

    Every second draw is among those that take a needed tool's arguments, while there are any.
    """
    models = rng.shuffled([t for t in needed if not t.builtin], "models", lambda tool: tool.name)
    taken = {tool.name for tool in needed}
    waiting = {tool.name: tool for tool in reversed(tools) if tool.name not in taken}
    luck = {name: rng.below(_LUCK, "noise", name) for name in waiting}
    alike = {
        n for n, t in waiting.items() if any(t.params.keys() == m.params.keys() for m in models)
    }
    ranked: list[Tool] = []
    while waiting:
        model = models[len(ranked) % len(models)]
        names = (len(ranked) % 2 == 0 and waiting.keys() & alike) or waiting.keys()
        _, best = min((_unlikeness(waiting[name], model) + luck[name], name) for name in names)
        ranked.append(waiting.pop(best))
    return ranked


def _unlikeness(tool: Tool, model: Tool) -> float:
    descriptions = len(tool.description or "") - len(model.description or "")
    return (
        abs(len(tool.name) - len(model.name))
        + abs(descriptions) / 5
        + 3 * abs(len(tool.params) - len(model.params))
        + 5 * (tool.cost != model.cost)
    )


def _usable(
    tools: Iterable[Tool], needed: list[Tool], banned: set[str], writes: bool
) -> list[Tool]:
    names = {tool.name for tool in needed}
    usable: dict[str, Tool] = {}
    for tool in tools:
        telling = _GIVEAWAY.search(f"{tool.name.replace('_', ' ')} {tool.description}")
        if tool.name in (*names, *banned, SUBMIT) or telling or (is_write(tool) and not writes):
            continue
        usable.setdefault(tool.name, _in_step_with(tool, needed, names))
    return list(usable.values())


def _in_step_with(tool: Tool, needed: list[Tool], names: set[str]) -> Tool:
    """Give a noise tool the rules and parameter descriptions of the needed ones it resembles."""
    rules = [name for name in tool.depends_on if name in names]
    params = dict(tool.params)
    for other in needed:
        for name in other.params.keys() & params.keys():
            if other.params[name].description and not params[name].description:
                described = {"description": other.params[name].description}
                params[name] = params[name].model_copy(update=described)
        if is_write(other) == is_write(tool) and other.params.keys() & tool.params.keys():
            rules = rules or other.depends_on
    return tool.model_copy(update={"depends_on": list(rules), "params": params})
