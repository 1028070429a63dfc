"""What a pack file asks for. Settings inherit field by field, and remember where they were set."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from pydantic import BaseModel

from fqg_gen.author.inputs import Inputs
from fqg_gen.blueprint.compiler import check_shape
from fqg_gen.blueprint.dials import DIALS, UNTURNED, Dials
from fqg_gen.blueprint.noise import DEFAULT_NOISE_RATIO, ToolMix
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Complexity, Record
from fqg_gen.challenge.problems import InvalidFile, Where, suggest
from fqg_gen.challenge.schema import M, build
from fqg_gen.errors import UsageError
from fqg_gen.kinds import Kind, kind_spec
from fqg_gen.pack.model import (
    EVAL_FRACTION,
    PACK_FILE,
    HoldOut,
    LevelFile,
    LimitSettings,
    PackFile,
    PackSettings,
    ProjectFile,
)
from fqg_gen.pack.scenarios_file import read_scenarios
from fqg_gen.pipeline.focus import Focus, read_focus
from fqg_gen.pipeline.pass_rate import Difficulty
from fqg_gen.pipeline.tasks import Tuning
from fqg_gen.rollout.difficulty import PASS_RATE, TRIALS, Band

_LIMITS = [f"limits.{name}" for name in LimitSettings.model_fields]
_KEYS = [*(name for name in PackSettings.model_fields if name != "limits"), *_LIMITS]
_DEFAULTS = {
    "noise_ratio": DEFAULT_NOISE_RATIO,
    "kind": "workflow",
    "complexity": "medium",
    "seed": 0,
    "pass_rate": list(PASS_RATE),
    "solver_trials": TRIALS,
    "queue": UNTURNED.queue,
    "handbook": UNTURNED.handbook,
    "eval_fraction": EVAL_FRACTION,
    "hold_out": "cases",
}
_OF_THE_PACK = ("eval_fraction", "hold_out")
_OWN_AGENT = ("tools", "policy")
_SCOPED = re.compile(r"(?:level([0-9]{1,6})\.)?(.*)", re.DOTALL)
PROJECT_FILE = "fqg-gen.yaml"
DEFAULT_COUNT = 10
_UNSET = {
    "domains": "any",
    "per_family": "auto",
    "min_tools": "any",
    "max_tools": "any",
    "solver": "none",
    "tools": "none",
    "policy": "none",
}


class Setting(NamedTuple):
    value: Any
    origin: str


# By dotted key. `below | above` is all that inheritance takes.
Layer = dict[str, Setting]
DEFAULTS: Layer = {key: Setting(_DEFAULTS.get(key), "default") for key in _KEYS}


def tuning_of(layer: Layer) -> Tuning:
    mix = ToolMix(*(layer[key].value for key in ("noise_ratio", "min_tools", "max_tools")))
    given = (key for key in _LIMITS if layer[key].value is not None)
    limits = {key.removeprefix("limits."): layer[key].value for key in given}
    return Tuning(mix, limits, Dials(*(layer[key].value for key in DIALS)))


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
        known = [name for name in _KEYS if level is None or name not in _OF_THE_PACK]
        if key not in known:
            raise UsageError(f"There is no setting {scoped!r}. {suggest(key, known)}")
        outer, _, inner = key.partition(".")
        try:
            settings = build(PackSettings, {outer: {inner: value} if inner else value}, "override")
        except InvalidFile as error:
            raise UsageError(f"Cannot set {scoped}: {error.problems[0].message}") from None
        layers.setdefault(level, {}).update(layer_of(settings, lambda where: "override"))
    return layers


@dataclass(frozen=True)
class LevelSpec:
    number: int
    settings: Layer
    challenges: dict[str, Layer]
    """All the settings of each challenge that has some of its own."""
    count: int | None
    """None asks for `per_family` challenges of each scenario and blueprint."""
    per_family: int | None
    kind: Kind
    domains: list[str]
    complexity: Complexity
    seed: int
    scenarios: list[str]
    blueprints: list[Path]
    solver: str | None
    band: Band
    inputs: Inputs
    database: str | None
    """As the pack file names it."""
    focus: Focus

    @property
    def difficulty(self) -> Difficulty | None:
        free = tuple(dial for dial in DIALS if self.settings[dial].origin == "default")
        return Difficulty(self.solver, self.band, self.number, False, free) if self.solver else None

    @property
    def planned(self) -> bool:
        """Whether the planner writes its families, with no model."""
        return bool(self.database) and not self.needs_model

    @property
    def needs_model(self) -> bool:
        """Whether it has scenarios or files of its own, which nothing else can write for."""
        return self.inputs.asks_a_model(self.kind, bool(self.scenarios))

    @cached_property
    def tuning(self) -> Tuning:
        return tuning_of(self.settings)

    def tuning_of(self, id: str) -> Tuning:
        return tuning_of(self.challenges[id]) if id in self.challenges else self.tuning


@dataclass(frozen=True)
class PackSpec:
    file: Path
    tier: str
    eval_fraction: float
    levels: list[LevelSpec]
    hold_out: HoldOut

    @property
    def folder(self) -> Path:
        return self.file.parent


def read_spec(path: str | os.PathLike[str], overrides: Mapping[str, Any] | None = None) -> PackSpec:
    """Read a pack file, or the one in a folder. Raises `UsageError` for any fault in it."""
    file = Path(path) / PACK_FILE if Path(path).is_dir() else Path(path)
    document, pack = _read(file, PackFile, "pack")
    inherited = DEFAULTS | _project_layer(file.parent) | _layer(document, pack)
    forced = override_layers(overrides or {}, len(pack.levels))
    levels = [
        _level(document, number, level, inherited, forced.get(None, {}) | forced.get(number, {}))
        for number, level in enumerate(pack.levels, 1)
    ]
    fraction, hold_out = (levels[0].settings[key].value for key in _OF_THE_PACK)
    return PackSpec(file, pack.tier, fraction, levels, hold_out)


def _read(path: Path, model: type[M], type: str) -> tuple[Document, M]:
    try:
        document = Document(path)
        document.expect(type)
        return document, document.read(model)
    except InvalidFile as error:
        raise UsageError(str(error)) from None


def _layer(document: Document, settings: Record, *at: str | int) -> Layer:
    return layer_of(settings, lambda where: _place(document, (*at, *where)))


def _place(document: Document, where: Where) -> str:
    return f"{document.name}:{document.line(where)}"


def _project_layer(folder: Path) -> Layer:
    """From the nearest project file, within the repository: a clone must build the same."""
    for parent in (folder.resolve(), *folder.resolve().parents):
        if (parent / PROJECT_FILE).is_file():
            return _layer(*_read(parent / PROJECT_FILE, ProjectFile, "project"))
        if (parent / ".git").exists():
            break
    return {}


def _level(
    document: Document, number: int, level: LevelFile, inherited: Layer, forced: Layer
) -> LevelSpec:
    at = ("levels", number - 1)
    folder = Path(document.name).parent
    own = inherited | _layer(document, level, *at)
    settings = own | forced
    settings |= _for_own_agent(level, settings)
    files = {key: settings[key].value and folder / settings[key].value for key in _OWN_AGENT}
    texts = level.scenarios
    if level.scenarios_file:
        place = _place(document, (*at, "scenarios_file"))
        texts = [*texts, *read_scenarios(folder / level.scenarios_file, place)]
    scenarios = list(dict.fromkeys(filter(None, map(str.strip, texts))))
    found = (
        _blueprint(folder, name, _place(document, (*at, "blueprints", index)))
        for index, name in enumerate(level.blueprints)
    )
    blueprints = list(dict.fromkeys(found))
    given = (scenarios or blueprints) and not level.focus
    count = settings["count"].value or (None if given else DEFAULT_COUNT)
    focus = _focus(folder, level, blueprints, _place(document, (*at, "focus")))
    blueprints = list(focus.blueprints) or blueprints
    domains = (domain.strip().lower() for domain in settings["domains"].value or ())
    spec = LevelSpec(
        number=number,
        settings=settings,
        challenges={
            id: own | _layer(document, single, *at, "challenges", id) | forced
            for id, single in level.challenges.items()
        },
        count=count,
        per_family=settings["per_family"].value,
        kind=settings["kind"].value,
        domains=list(dict.fromkeys(filter(None, domains))),
        complexity=settings["complexity"].value,
        seed=settings["seed"].value,
        scenarios=scenarios,
        blueprints=blueprints,
        solver=settings["solver"].value,
        band=_band(settings),
        inputs=Inputs(
            blueprint=blueprints[0] if blueprints and not scenarios else None,
            focus=folder / level.focus if level.focus else None,
            database=folder / level.database if level.database else None,
            **level.model_dump(include={"dialect", "schema_only", "mask", "guided"}) | files,
        ),
        database=level.database and Path(os.path.normpath(level.database)).as_posix(),
        focus=focus,
    )
    try:
        spec.inputs.check(spec.kind, spec.complexity, scenario=bool(scenarios))
        spec.inputs.check_dials(spec.tuning.dials)
        if not blueprints and level.model_dump(include=set(DIALS), exclude_none=True):
            check_shape(spec.kind, ToolMix(), spec.tuning.dials)
    except UsageError as error:
        words = str(error).replace("--", "").replace("schema-only", "schema_only")
        raise UsageError(f"{_place(document, at)}: Level {number} is refused: {words}") from None
    _check_steps(spec)
    return spec


def _for_own_agent(level: LevelFile, settings: Layer) -> Layer:
    """These files imply casework, and levels that are something else do not inherit them."""
    given = [settings[key] for key in _OWN_AGENT if settings[key].value]
    kind = settings["kind"]
    other = (
        level.blueprints or level.focus or (kind.origin != "default" and kind.value != "casework")
    )
    if other and not (level.tools or level.policy):
        return {key: DEFAULTS[key] for key in _OWN_AGENT}
    implied = given and (kind.origin == "default" or not level.kind)
    return {"kind": Setting("casework", given[0].origin)} if implied else {}


def _focus(folder: Path, level: LevelFile, listed: list[Path], place: str) -> Focus:
    try:
        return (
            read_focus(folder / level.focus, listed, folder / "blueprints")
            if level.focus
            else Focus()
        )
    except (UsageError, InvalidFile) as error:
        raise UsageError(f"{place}: {error}") from None


def _band(settings: Layer) -> Band:
    (low, high), origin = settings["pass_rate"]
    try:
        return Band(low, high, settings["solver_trials"].value)
    except UsageError as error:
        raise UsageError(f"pass_rate ({origin}) is refused. {error}") from None


def _blueprint(folder: Path, name: str, place: str) -> Path:
    home = folder / "blueprints"
    for path in (folder / name, home / name, home / f"{name}.yaml"):
        if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
            return Path(os.path.normpath(path))
    hint = suggest(name, sorted(path.stem for path in home.glob("*.yaml")))
    raise UsageError(f"{place}: There is no blueprint {name!r}, here or in {home}. {hint}")


def _check_steps(spec: LevelSpec) -> None:
    """Refuse now what would otherwise show only after every family was paid for."""
    steps, origin = spec.settings["limits.max_steps"]
    least = kind_spec(spec.kind).calls[spec.complexity].start + 1
    if steps is not None and steps < least and not spec.blueprints:
        raise UsageError(
            f"limits.max_steps {steps} ({origin}) is refused: no {spec.complexity} {spec.kind} of "
            f"level {spec.number} can be solved in fewer than {least} steps."
        )


def explain(spec: PackSpec) -> str:
    """For a single challenge, only what differs from its level is shown."""
    lines = [
        f"tier {spec.tier}",
        *_rows({key: spec.levels[0].settings[key] for key in _OF_THE_PACK}),
    ]
    for level in spec.levels:
        own = {key: value for key, value in level.settings.items() if key not in _OF_THE_PACK}
        own["count"] = own["count"]._replace(value=level.count)
        lines += ["", f"level{level.number}", *_rows(own)]
        for id, layer in level.challenges.items():
            differing = {key: value for key, value in layer.items() if value != level.settings[key]}
            lines += [f"level{level.number}/{id}", *_rows(differing)]
    return "\n".join(lines)


def _rows(layer: Layer) -> list[str]:
    rows = []
    for key, (value, origin) in layer.items():
        text = ", ".join(map(str, value)) if isinstance(value, list) else value
        rows.append(f"  {key:<18}{_UNSET.get(key, 'auto') if text is None else text:<24} {origin}")
    return rows
