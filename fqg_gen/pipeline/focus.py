"""`focus.json`, format 1: what an agent got wrong, and the fresh cases that follow from it."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple, cast

from pydantic import Field

from fqg_gen.blueprint.dials import Aim, Dials
from fqg_gen.blueprint.model import Blueprint, load_blueprint
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Record
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.english import counted, listed
from fqg_gen.errors import UsageError
from fqg_gen.rollout.results import FOCUS, RUN_AGAIN, is_evaluation

if TYPE_CHECKING:  # Every `new` imports this module, and a world's models are slow to build.
    from fqg_gen.blueprint.casework.model import World

Count = Annotated[int, Field(ge=1, le=10**9)]


class Weakness(Record):
    """The failures in one family."""

    family: str
    blueprint: str | None = None
    """Its path from this file."""
    failures: Count
    held_out: bool = False
    """The whole family is for evaluation, so nothing is drawn from it."""
    last_case: Annotated[int, Field(ge=0, le=10**9)] = 0
    """The highest that the evaluated set has. Only later ones are drawn."""
    failed_cases: list[Count] = []
    """Of a workflow or an incident."""
    aims: list[Aim] = []
    """Of a world."""


class FocusFile(Record):
    type: Literal["focus"]
    format: Literal[1]
    evaluated: str
    """A digest of the challenges that were played."""
    families: list[Weakness]

    def to_json(self) -> str:
        return json.dumps(self.model_dump(exclude_defaults=True), indent=2) + "\n"


@dataclass(frozen=True)
class Lesson:
    """What to draw from one blueprint."""

    path: Path
    family: str
    weakness: Weakness
    evaluated: str
    aims: tuple[Aim, ...]
    redraws: bool
    """Whether a case that comes round again has other data."""

    def dials(self, given: Dials) -> Dials:
        return replace(given, aims=self.aims, aimed_at=self.evaluated) if self.aims else given

    def turn(self, given: int) -> float:
        """When its next challenge is due, so that families have shares as their failures do."""
        return (given + 0.5) / self.weakness.failures

    def cases(self, size: int) -> Iterator[int]:
        """Fresh case numbers, of a blueprint that has so many cases. The failed ones lead."""
        last = self.weakness.last_case
        if self.aims:
            return count(last + last % 2 + 1)  # A case and its near twin lie side by side.
        if not self.redraws:
            return iter(range(last + 1, size + 1))
        failed = {(case - 1) % size + 1 for case in self.weakness.failed_cases}
        rows = sorted(range(1, size + 1), key=lambda row: row not in failed)
        return (lap * size + row for lap in count(-(-last // size)) for row in rows)


class Focus(NamedTuple):
    lessons: tuple[Lesson, ...] = ()
    """Worst first."""
    notes: tuple[str, ...] = ()
    """On the failures from which nothing can be drawn."""

    @property
    def blueprints(self) -> tuple[Path, ...]:
        return tuple(lesson.path for lesson in self.lessons)


def read_focus(path: Path, given: Sequence[Path] = (), home: Path | None = None) -> Focus:
    """It draws on the blueprints that are `given`, or else that the file names or `home` has."""
    file = path / FOCUS if path.is_dir() else path
    focus = _read(file)
    if not focus.families:
        raise UsageError(f"The agent failed nowhere in {path}, so there is nothing to focus on.")
    usable = [weakness for weakness in focus.families if not weakness.held_out]
    places = {w.family: _find(w, file.parent, home) for w in ([] if given else usable)}
    blueprints = {p: load_blueprint(p) for p in given or filter(None, places.values())}
    lessons = (
        _lesson(p, blueprint, usable, focus.evaluated) for p, blueprint in blueprints.items()
    )
    found = sorted(filter(None, lessons), key=lambda lesson: -lesson.weakness.failures)
    notes = list(_left_out(focus, [family for family, place in places.items() if not place]))
    if not found:
        unfit = [f"None of its failures fits {listed(map(str, blueprints))}."] if blueprints else []
        raise UsageError(" ".join([f"Nothing can be drawn for {path}.", *unfit, *notes]))
    return Focus(tuple(found), tuple(notes))


def _read(file: Path) -> FocusFile:
    if not file.is_file():
        raise UsageError(
            f"{file.parent} was written before evaluations had causes. {RUN_AGAIN}"
            if is_evaluation(file.parent)
            else f"There is no {file}. Give the folder that `fqg-gen eval` wrote."
        )
    try:
        return Document(file).read(FocusFile)
    except InvalidFile as error:
        raise UsageError(f"{error}\nGive the folder that `fqg-gen eval` wrote.") from None


def _find(weakness: Weakness, folder: Path, home: Path | None) -> Path | None:
    stated = weakness.blueprint and folder.resolve() / weakness.blueprint
    places = filter(None, [stated, home and home / f"{weakness.family}.yaml"])
    return next((Path(os.path.relpath(p)) for p in filter(os.path.isfile, places)), None)


def _lesson(path: Path, blueprint: Blueprint, found: list[Weakness], id: str) -> Lesson | None:
    own = [weakness for weakness in found if weakness.family == blueprint.family]
    if blueprint.kind != "casework":
        redraws = getattr(blueprint, "vary", True) is not None
        return Lesson(path, blueprint.family, own[0], id, (), redraws) if own else None
    # A world that was revised has another family, and mostly the same rules.
    procedures = cast("World", blueprint).procedures
    rules = {p.name: {None, *(rule.id for rule in p.all_rules)} for p in procedures}
    for weakness in own or found:
        if aims := tuple(a for a in weakness.aims if a.rule in rules.get(a.procedure, ())):
            return Lesson(path, blueprint.family, weakness, id, aims, True)
    return None


def _left_out(focus: FocusFile, lost: list[str]) -> Iterator[str]:
    if held := sum(weakness.failures for weakness in focus.families if weakness.held_out):
        yield (
            f"Left out {counted(held, 'failure')} in families that are held out, since more of a "
            "family would give its eval cases away. To focus on workflows and incidents, evaluate "
            "with --split train."
        )
    if lost:
        yield (
            f"Found no blueprint for {listed(lost[:5])} beside the evaluated challenges. Name its "
            "file with --blueprint, or under `blueprints` in a pack's level."
        )
