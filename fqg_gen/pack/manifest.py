"""The manifest, format 1: what a build kept. With the blueprints, it is a pack's lock.

It is JSON, since it grows with the pack and is read whenever one is loaded.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import pydantic
from pydantic import Field

from fqg_gen.challenge.ids import ChallengeId
from fqg_gen.challenge.model import Complexity, Record
from fqg_gen.challenge.schema import build
from fqg_gen.challenge.yaml_nodes import invalid
from fqg_gen.kinds import Kind, kind_spec
from fqg_gen.pack.model import PACK_FILE, HoldOut
from fqg_gen.pack.split import Piece, Split
from fqg_gen.pipeline.pass_rate import Measurement

MANIFEST = "manifest.json"
# Names in a manifest become paths, so none may lead out of the pack.
BLUEPRINT_FILE = r"blueprints(/[^./\\][^/\\]*)+"


class Request(Record):
    """What a model was asked for. Asking it again finds the same reply in the cache."""

    scenario: str | None = None
    """Without one, the model that writes the blueprint invents it."""
    domain: str | None = None
    kind: Kind
    complexity: Complexity
    take: Annotated[int, Field(ge=0)] = 0
    """How many families were asked of this scenario before."""
    generation: int = 0
    database: str | None = None
    """By its path from the pack file. With no scenario, the planner wrote the family."""
    schema_only: bool = False
    mask: bool = False
    guided: bool = False
    agent: str | None = None
    """A digest of the user's own tools and policy."""


class Edit(Record):
    """A file that a person edited and the pack keeps, and how things stood then. All digests."""

    digest: str
    replaces: str
    """The challenge that the build gave."""
    blueprint: str
    settings: str


class Case(Record):
    case: Annotated[int, Field(ge=1)]
    seed: Annotated[int, Field(ge=0)]
    settings: str
    """A digest of the noise settings and limits that it was compiled with."""
    digest: str
    """Of what the compiler gives, even where an edit is kept in its place."""
    outcome: str | None = None
    """Of a single case of casework."""
    split: Split | None = None
    """Where a world is divided by case. Otherwise it is the family's."""
    kept_edit: Edit | None = None


class Family(Record):
    family: Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]{0,79}$")]
    blueprint: Annotated[str, Field(pattern=f"^{BLUEPRINT_FILE}$")]
    digest: str
    source: Literal["model", "planner", "starter", "listed"]
    listed: str | None = None
    """The blueprint's path from the pack file."""
    request: Request | None = None
    edited: bool = False
    """A person changed the blueprint, so the pack no longer deletes it."""
    kind: Kind
    domain: str
    complexity: Complexity
    tags: list[str] = []
    cases: Annotated[int, Field(ge=1)]
    """How many distinct cases the blueprint has. A world has 1, and never runs out."""
    split: Split = "train"
    challenges: list[Case] = []

    @property
    def endless(self) -> bool:
        return kind_spec(self.kind).endless

    def id_of(self, case: int, seed: int) -> str:
        return str(ChallengeId(self.family, seed, case))


class Level(Record):
    number: Annotated[int, Field(ge=1)]
    generation: int = 0
    """How often the level, or a family of it, was regenerated."""
    invented: list[Request] = []
    """The scenarios that an unfinished level goes on with."""
    given_up: list[str] = []
    """Scenarios of the pack file that gave no family."""
    families: list[Family] = []

    def file_of(self, family: Family, case: Case) -> str:
        return f"level{self.number}/{family.id_of(case.case, case.seed)}.yaml"

    def pieces(self, hold_out: HoldOut) -> Iterator[Piece]:
        for family in self.families:
            by_case = family.endless and hold_out == "cases"
            for case in family.challenges:
                id = family.id_of(case.case, case.seed)
                yield Piece(id, family.family, self.number, by_case, case.outcome)


class Manifest(Record):
    type: Literal["manifest"]
    format: Literal[1]
    compiler: int
    pack_file: str = PACK_FILE
    """The name of the file that was built."""
    tier: str
    eval_fraction: float
    hold_out: HoldOut = "cases"
    levels: list[Level]
    measurements: list[Measurement] = []

    def challenges(self) -> dict[str, tuple[Family, Case]]:
        """Every challenge, by the path of its file."""
        return {
            level.file_of(family, case): (family, case)
            for level in self.levels
            for family in level.families
            for case in family.challenges
        }

    def is_of_another(self, file: Path) -> bool:
        """Whether a second pack file in that folder was built. One that is gone was renamed."""
        return self.pack_file != file.name and (file.parent / self.pack_file).exists()

    def to_json(self) -> str:
        return _json(self.model_dump(exclude_defaults=True), "") + "\n"


def read_manifest(folder: Path) -> Manifest | None:
    path = folder / MANIFEST
    if not path.exists():
        return None
    advice = "Restore it from version control, or move it away to build afresh."
    try:
        data = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise invalid(str(path), f"This is not valid JSON ({error}). {advice}", None) from None
    if not isinstance(data, dict) or data.get("type") != "manifest":
        raise invalid(str(path), f"This is no manifest of a pack. {advice}", None)
    try:
        return Manifest.model_validate(data)
    except pydantic.ValidationError:
        # Slower, but says what is wrong in plain words.
        return build(Manifest, data, str(path))


def _json(value: Any, pad: str) -> str:
    """JSON with a line for each challenge, so that a diff shows which ones changed."""
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    if not any(isinstance(item, dict | list) for item in items):
        return json.dumps(value)
    inner = pad + "  "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + _json(item, inner) for item in value) + f"\n{pad}]"
    lines = (f"{inner}{json.dumps(key)}: {_json(item, inner)}" for key, item in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{pad}}}"
