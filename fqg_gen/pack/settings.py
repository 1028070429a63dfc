"""Settings that inherit field by field, each remembering where it was set."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import yaml
from pydantic import BaseModel

from fqg_gen.blueprint.noise import DEFAULT_NOISE_RATIO, ToolMix
from fqg_gen.challenge.problems import InvalidFile, Where, suggest
from fqg_gen.challenge.schema import build
from fqg_gen.errors import UsageError
from fqg_gen.pack.model import EVAL_FRACTION, LimitSettings, PackSettings
from fqg_gen.pipeline.tasks import Tuning
from fqg_gen.rollout.difficulty import PASS_RATE, TRIALS

_LIMITS = [f"limits.{name}" for name in LimitSettings.model_fields]
_KEYS = [*(name for name in PackSettings.model_fields if name != "limits"), *_LIMITS]
_DEFAULTS = {
    "noise_ratio": DEFAULT_NOISE_RATIO,
    "kind": "workflow",
    "complexity": "medium",
    "seed": 0,
    "pass_rate": list(PASS_RATE),
    "solver_trials": TRIALS,
    "eval_fraction": EVAL_FRACTION,
}
_SCOPED = re.compile(r"(?:level([0-9]{1,6})\.)?(.*)", re.DOTALL)


class Setting(NamedTuple):
    value: Any
    origin: str


# By dotted key. `below | above` is all that inheritance takes.
Layer = dict[str, Setting]
DEFAULTS: Layer = {key: Setting(_DEFAULTS.get(key), "default") for key in _KEYS}


def tuning_of(layer: Layer) -> Tuning:
    mix = ToolMix(*(layer[key].value for key in ("noise_ratio", "min_tools", "max_tools")))
    given = (key for key in _LIMITS if layer[key].value is not None)
    return Tuning(mix, {key.removeprefix("limits."): layer[key].value for key in given})


def layer_of(settings: BaseModel, origin: Callable[[Where], str]) -> Layer:
    """The fields that were given. A `null` undoes what would be inherited."""
    given = settings.model_dump(exclude_unset=True)
    if "limits" in given:
        limits = given["limits"]
        limits = dict.fromkeys(LimitSettings.model_fields) if limits is None else limits
        given |= {f"limits.{name}": value for name, value in limits.items()}
    return {
        key: Setting(
            _DEFAULTS.get(key) if given[key] is None else given[key], origin(tuple(key.split(".")))
        )
        for key in _KEYS
        if key in given
    }


def parse_overrides(assignments: Iterable[str]) -> dict[str, Any]:
    """Read `a.b=c` texts, where the value is YAML."""
    overrides = {}
    for assignment in assignments:
        key, equals, text = (part.strip() for part in assignment.partition("="))
        if not equals or not text:
            raise UsageError(f"--set takes KEY=VALUE, such as noise_ratio=0.5, not {assignment!r}.")
        try:
            if key.endswith("domains") and text != "null":
                overrides[key] = [word.strip(" '\"") for word in text.strip("[]").split(",")]
            else:
                overrides[key] = yaml.safe_load(text)
        # PyYAML lets built-in errors through, for a value that is too deep or belies its tag.
        except (yaml.YAMLError, ValueError, LookupError, AttributeError, RecursionError):
            raise UsageError(f"--set {key}: the value {text!r} cannot be read.") from None
    return overrides


def override_layers(overrides: Mapping[str, Any], levels: int) -> dict[int | None, Layer]:
    """By level, with those for the whole pack under None."""
    layers: dict[int | None, Layer] = {}
    for scoped, value in overrides.items():
        number, key = next(_SCOPED.finditer(scoped)).groups()
        level = None if number is None else int(number)
        if level is not None and not 1 <= level <= levels:
            raise UsageError(f"Cannot set {scoped}: the pack has levels 1 to {levels}.")
        known = [name for name in _KEYS if level is None or name != "eval_fraction"]
        if key not in known:
            raise UsageError(f"There is no setting {scoped!r}. {suggest(key, known)}")
        outer, _, inner = key.partition(".")
        try:
            settings = build(PackSettings, {outer: {inner: value} if inner else value}, "override")
        except InvalidFile as error:
            raise UsageError(f"Cannot set {scoped}: {error.problems[0].message}") from None
        layers.setdefault(level, {}).update(layer_of(settings, lambda where: "override"))
    return layers
