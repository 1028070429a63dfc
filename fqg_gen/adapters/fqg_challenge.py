"""One challenge in the format of the `fqg` package. Only fields that 0.3.2 knows are used."""

import re
from collections import Counter
from typing import Any

from fqg_gen.adapters.flow import Stage, flow_of
from fqg_gen.challenge.model import Challenge, Tool
from fqg_gen.challenge.problems import brief
from fqg_gen.env.tools import describe, is_write, params_of
from fqg_gen.errors import FQGError
from fqg_gen.seeding import SeededRandom

# The version of this mapping, stored in every file.
FORMAT = 1
NO_CASEWORK = "fqg shows no data, so an agent could not decide a case there."
_MAX_EXTENSIONS = 25
# fqg wants required extensions to score 0, so the reward lies in what else is called.
_OPTIONAL_SCORE = 5
_NOISE_SCORE_OF_READ = -5
_NOISE_SCORE_OF_WRITE = -10
_SCORING = {
    "step_penalty": -0.01,
    # Charged on every first call too, and must lie below the step penalty.
    "redundant_step_penalty": -0.02,
    "completion_bonus_base": 10,
    # Wherever there is noise, the optimal path itself ends on the step limit.
    "termination_penalty": 0,
}

Extension = dict[str, Any]


def as_fqg(challenge: Challenge) -> dict[str, Any]:
    """The content of the file. Raises `FQGError` for what fqg would reject or crash on."""
    if challenge.casework:
        raise FQGError(f"{challenge.id} is casework. {NO_CASEWORK}")
    stages = flow_of(challenge)[:-1]  # fqg has no action that stops an episode.
    path = _path_extensions(challenge, stages)
    called = {stage.move.step.tool for stage in stages}
    noise = [_noise_extension(t, stages, path) for t in challenge.tools if t.name not in called]
    _refuse_unfit(challenge, path, len(noise))
    # In the challenge's own shuffled order, or an action's number would give the path away.
    places = {tool.name: place for place, tool in enumerate(challenge.tools)}
    extensions = sorted([*path, *noise], key=lambda e: places[e["extra"]["tool"]])
    required = [extension for extension in path if extension["required"]]
    return {
        "meta": _meta(challenge, [extension["id"] for extension in noise]),
        "query": {"base": challenge.prompt},
        # Left to run, an episode calls all the noise as well, and every order earns the same.
        "env": {"max_steps": len(path) if noise else len(path) + 1},
        "scoring": _SCORING,
        "extensions": extensions,
        "paths": [
            _path("optimal", "O", path),
            *([_path("minimal", "M", required)] if len(required) < len(path) else []),
        ],
    }


def _path_extensions(challenge: Challenge, stages: list[Stage]) -> list[Extension]:
    tools = {tool.name: tool for tool in challenge.tools}
    names = [stage.move.step.tool for stage in stages]
    after = [
        sorted(stage.after | {names.index(rule) for rule in tools[name].depends_on})
        for name, stage in zip(names, stages, strict=True)
    ]
    required = {index for index, stage in enumerate(stages) if stage.required}
    for index in reversed(range(len(stages))):
        required.update(after[index] if index in required else ())
    calls: Counter[str] = Counter()
    extensions: list[Extension] = []
    for index, name in enumerate(names):
        calls[name] += 1
        score = 0 if index in required else _OPTIONAL_SCORE
        extension = _extension(tools[name], score, [extensions[i]["id"] for i in after[index]])
        if calls[name] > 1:
            # No tool's name holds a full stop, so this id is free.
            extension["id"] += f".{calls[name]}"
            extension["description"] += f" (Call {calls[name]}.)"
        extensions.append(extension)
    return extensions


def _noise_extension(tool: Tool, stages: list[Stage], path: list[Extension]) -> Extension:
    """It waits for its arguments too, or whatever the mask holds back would be on the path."""
    depends_on = list(tool.depends_on)
    stated = {name for stage in stages for name in stage.stated}
    for name in (name for name, param in params_of(tool).items() if not param.optional):
        # Not the last step, after which the episode is over.
        giving = [i for i, stage in enumerate(stages[:-1]) if name in stage.move.result.columns]
        if giving and name not in stated:
            depends_on.append(path[giving[0]]["id"])
    score = _NOISE_SCORE_OF_WRITE if is_write(tool) else _NOISE_SCORE_OF_READ
    return _extension(tool, score, list(dict.fromkeys(depends_on)))


def _extension(tool: Tool, score: int, depends_on: list[str]) -> Extension:
    return {
        "id": tool.name,
        "description": (describe(tool)["description"] or "").strip() or tool.name,
        "required": score == 0,
        "score": score,
        "returns": {"type": "VOID" if is_write(tool) else "JSON"},
        "depends_on": depends_on,
        "params": [{"name": name, "type": param.type} for name, param in params_of(tool).items()],
        "extra": {"tool": tool.name},
    }


def _path(id: str, letter: str, extensions: list[Extension]) -> dict[str, Any]:
    return {
        "id": id,
        "type": letter,
        "label": letter,  # fqg looks the path's bonus up by its label.
        "score": sum(extension["score"] for extension in extensions),
        "sequence": [{"extension": extension["id"]} for extension in extensions],
    }


def _meta(challenge: Challenge, noise: list[str]) -> dict[str, Any]:
    # fqg wants a family in capitals with two digits or more. They also keep similar names apart.
    capitals = re.sub(r"[^A-Z0-9]+", "-", challenge.family.upper())
    origin = challenge.model_dump(include={"family", "title", "kind", "domain"})
    return {
        "name": challenge.id,
        "family": f"{capitals}-{SeededRandom('fqg').below(10**4, challenge.family):04}",
        "complexity": challenge.complexity,
        "tags": list(challenge.tags),
        "__has_noise": bool(noise),
        "__noise_extension_ids": noise,
        "extra": {"fqg_gen": {"format": FORMAT, **origin}},
    }


def _refuse_unfit(challenge: Challenge, path: list[Extension], noise: int) -> None:
    if challenge.id != challenge.id.strip() or not challenge.id.isprintable():
        raise FQGError(
            f"The id {brief(challenge.id)} cannot be a name in fqg: it has a control character, "
            "or a space at one end."
        )
    if not challenge.prompt.strip():
        raise FQGError(f"{challenge.id} has a blank prompt.")
    if not any(extension["required"] for extension in path):
        raise FQGError(f"{challenge.id} needs no call before submit, so fqg has nothing to play.")
    if len(path) + noise > _MAX_EXTENSIONS:
        raise FQGError(
            f"{challenge.id} needs {len(path) + noise} extensions ({len(path)} calls and {noise} "
            f"noise tools), and fqg crashes on more than {_MAX_EXTENSIONS}. Lower its noise ratio."
        )
