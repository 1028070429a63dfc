"""What a pack file asks for, once its settings are inherited and its other files are found."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Complexity, Record
from fqg_gen.challenge.problems import InvalidFile, Where, suggest
from fqg_gen.challenge.schema import M
from fqg_gen.challenge.yaml_nodes import decode, read_bytes
from fqg_gen.errors import UsageError
from fqg_gen.kinds import Kind, kind_spec
from fqg_gen.pack.manifest import PACK_FILE
from fqg_gen.pack.model import LevelFile, PackFile, ProjectFile
from fqg_gen.pack.settings import DEFAULTS, Layer, Tuning, layer_of, override_layers
from fqg_gen.rollout.difficulty import Band

PROJECT_FILE = "fqg-gen.yaml"
DEFAULT_COUNT = 10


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

    @cached_property
    def tuning(self) -> Tuning:
        return Tuning.of(self.settings)

    def tuning_of(self, id: str) -> Tuning:
        return Tuning.of(self.challenges[id]) if id in self.challenges else self.tuning


@dataclass(frozen=True)
class PackSpec:
    file: Path
    tier: str
    eval_fraction: float
    levels: list[LevelSpec]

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
    return PackSpec(file, pack.tier, levels[0].settings["eval_fraction"].value, levels)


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
    texts = level.scenarios
    if level.scenarios_file:
        place = _place(document, (*at, "scenarios_file"))
        texts = [*texts, *_lines(folder / level.scenarios_file, place)]
    scenarios = list(dict.fromkeys(filter(None, map(str.strip, texts))))
    found = (
        _blueprint(folder, name, _place(document, (*at, "blueprints", index)))
        for index, name in enumerate(level.blueprints)
    )
    blueprints = list(dict.fromkeys(found))
    count = settings["count"].value or (None if scenarios or blueprints else DEFAULT_COUNT)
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
    )
    _check_steps(spec)
    return spec


def _band(settings: Layer) -> Band:
    (low, high), origin = settings["pass_rate"]
    try:
        return Band(low, high, settings["solver_trials"].value)
    except UsageError as error:
        raise UsageError(f"pass_rate ({origin}) is refused. {error}") from None


def _lines(path: Path, place: str) -> list[str]:
    try:
        text = decode(str(path), read_bytes(path)).removeprefix("\ufeff")
    except InvalidFile as error:
        raise UsageError(f"{place}: {error}") from None
    lines = [line for line in map(str.strip, text.splitlines()) if line and line[0] != "#"]
    if not lines:
        raise UsageError(f"{place}: {path} must hold one scenario a line.")
    return lines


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
