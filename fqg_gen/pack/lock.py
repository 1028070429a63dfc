"""Sets the pack file against its lock: which families stay, and which must be written."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from fqg_gen.author.job import Job
from fqg_gen.author.starters import starters
from fqg_gen.blueprint.model import parse_blueprint
from fqg_gen.challenge.problems import suggest
from fqg_gen.errors import UsageError
from fqg_gen.files import file_digest
from fqg_gen.pack.manifest import Family, Level, Request
from fqg_gen.pack.plan import Member, Plan, request_for
from fqg_gen.pack.settings import LevelSpec, PackSpec
from fqg_gen.pipeline.compiler_pool import CompilerPool, Stored
from fqg_gen.seeding import SeededRandom


@dataclass
class Lock:
    spec: PackSpec
    locked: list[Level]
    home: Path
    """The folder that holds the lock."""
    compiler: CompilerPool
    has_model: bool
    notify: Callable[[str], None]

    def plans(self, regenerate: Iterable[str]) -> list[Plan]:
        levels, families = self._chosen(regenerate)
        plans = []
        for spec, old in zip(self.spec.levels, self._matched(), strict=True):
            whole = spec.number in levels
            anew = whole or any(family.family in families for family in old.families)
            plan = Plan(spec, generation=old.generation + anew)
            plan.earlier = () if anew else self._own_worlds()
            self._add_listed(plan, old)
            if not whole:
                plan.invented = [request for request in old.invented if _suits(request, spec)]
                plan.given_up = [text for text in old.given_up if text in spec.scenarios]
                self._add_locked(plan, old, families)
            self._add_scenarios(plan)
            written = any(family.source == "model" for family in old.families)
            # A key that is not set today is no reason to swap paid families for the starters.
            if plan.authors and not (
                self.has_model or spec.needs_model or spec.database or written or anew
            ):
                self._add_starters(plan)
            plans.append(plan)
        _check_names(plans)
        return plans

    def _own_worlds(self) -> tuple[Path, ...]:
        families = (family for level in self.locked for family in level.families)
        return tuple(self.home / f.blueprint for f in families if f.request and f.request.agent)

    def _chosen(self, regenerate: Iterable[str]) -> tuple[set[int], set[str]]:
        """The levels and the families to write anew."""
        own = {s.number for s in self.spec.levels if s.scenarios or not s.blueprints}
        numbers = {f"level{spec.number}": spec.number for spec in self.spec.levels}
        sources = {f.family: f.source for level in self.locked for f in level.families}
        levels: set[int] = set()
        families: set[str] = set()
        for name in regenerate:
            number = numbers.get(name) or numbers.get(f"level{name}")
            if name == "all" and own:
                levels |= own
            elif number and number in own:
                levels.add(number)
            elif sources.get(name, "listed") != "listed":
                families.add(name)
            elif name == "all" or number or name in sources:
                raise UsageError(f"Cannot regenerate {name}: listed blueprints are used as is.")
            else:
                hint = suggest(name, ["all", *numbers, *sources])
                raise UsageError(f"There is no level or family {name!r} to regenerate. {hint}")
        return levels, families

    def _matched(self) -> list[Level]:
        """Each level's part of the lock, which follows it when levels are added or moved."""
        free = {level.number: level for level in self.locked}
        found: dict[int, Level] = {}

        def suited(level: Level, spec: LevelSpec) -> bool:
            listed = {self._listed_name(path) for path in spec.blueprints}
            return any(f.listed in listed or _stays(f, spec) for f in level.families)

        # A level that invents its scenarios is content with any, so it chooses last.
        for invents, anywhere in product((False, True), repeat=2):
            for spec in self.spec.levels:
                if spec.number in found or invents == bool(spec.scenarios or spec.blueprints):
                    continue
                near = list(free) if anywhere else free.keys() & {spec.number}
                if number := next((n for n in near if suited(free[n], spec)), None):
                    found[spec.number] = free.pop(number)
        return [
            found.get(spec.number) or free.get(spec.number) or Level(number=spec.number)
            for spec in self.spec.levels
        ]

    def _listed_name(self, path: Path) -> str:
        return Path(os.path.relpath(path, self.spec.folder)).as_posix()

    def _add_listed(self, plan: Plan, old: Level) -> None:
        spec = plan.spec
        for note in spec.focus.notes:
            self.notify(f"Level {spec.number}: {note}")
        plan.authors = bool(spec.scenarios) or not spec.blueprints
        given = len(spec.blueprints) + len(spec.scenarios)
        if spec.count and spec.count < given:
            self.notify(
                f"Level {spec.number} has a count of {spec.count}, so the last "
                f"{given - spec.count} of its blueprints and scenarios are not used."
            )
        before = {family.listed: family for family in old.families if family.listed}
        listed = {
            self._listed_name(path): Stored.at(path) for path in spec.blueprints[: spec.count]
        }
        changed = [n for n in listed if n not in before or before[n].digest != listed[n].digest]
        surveys = self.compiler.survey(listed[name] for name in changed)
        for name, (labels, _) in zip(changed, surveys, strict=True):
            inside = name.startswith("blueprints/") and "/." not in name
            before[name] = Family(
                **labels,
                blueprint=name if inside else f"blueprints/{labels['family']}.yaml",
                digest=listed[name].digest,
                source="listed",
                listed=name,
                challenges=before[name].challenges if name in before else [],
            )
        plan.members += [Member(before[name], stored) for name, stored in listed.items()]

    def _add_locked(self, plan: Plan, old: Level, regenerate: set[str]) -> None:
        listed = {member.record.family for member in plan.members}
        for family in old.families:
            if family.family in listed or not _stays(family, plan.spec):
                continue
            path = self.home / family.blueprint
            found = file_digest(path)
            if family.family in regenerate:
                request = family.request or request_for(plan.spec, None, family.domain)
                plan.required.append(request.model_copy(update={"generation": plan.generation}))
            elif found is None:
                self.notify(f"The blueprint {path} is missing.")
                plan.required += [family.request] if family.request else []
            else:
                if found != family.digest:
                    [(labels, _)] = self.compiler.survey([Stored(found, path)])
                    family = family.model_copy(update=labels | {"digest": found, "edited": True})
                plan.members.append(Member(family, Stored(found, path)))

    def _add_scenarios(self, plan: Plan) -> None:
        spec = plan.spec
        room = spec.count and max(spec.count - len(spec.blueprints), 0)
        plan.scenarios = [request_for(spec, text, _domain(spec)) for text in spec.scenarios[:room]]
        asked = [*plan.required, *(m.record.request for m in plan.members if m.record.request)]
        covered = {*plan.given_up, *(request.scenario for request in asked)}
        plan.required += [
            request.model_copy(update={"generation": plan.generation})
            for request in plan.scenarios
            if request.scenario not in covered
        ]

    def _add_starters(self, plan: Plan) -> None:
        spec = plan.spec
        plan.authors = False
        if sum(len(member.record.challenges) for member in plan.members) >= (spec.count or 0):
            return
        try:
            paths = starters(Job(None, None, spec.complexity, spec.kind, spec.tuning.mix))
        except UsageError as error:
            raise UsageError(f"Level {spec.number}: {error}") from None
        found = [parse_blueprint(path.read_bytes()) for path in paths]
        chosen = [b for b in found if not spec.domains or b.domain in spec.domains]
        if not chosen:
            raise UsageError(
                f"Level {spec.number}: no starter blueprint is a {spec.complexity} {spec.kind} in "
                f"{' or '.join(spec.domains)}. Choose from "
                f"{', '.join(sorted({b.domain for b in found}))}, or set up an endpoint."
            )
        self.notify(f"Level {spec.number} draws on the starter blueprints: no endpoint is set.")
        present = {member.record.family for member in plan.members}
        for blueprint in SeededRandom(str(spec.seed)).shuffled(
            chosen, "starters", lambda b: b.family
        ):
            if blueprint.family not in present and len(plan.members) < (spec.count or 0):
                stored = self.compiler.store.store(blueprint.to_yaml())
                [(labels, _)] = self.compiler.survey([stored])
                record = Family(
                    **labels,
                    blueprint=f"blueprints/{blueprint.family}.yaml",
                    digest=stored.digest,
                    source="starter",
                )
                plan.members.append(Member(record, stored))


def _domain(spec: LevelSpec) -> str | None:
    """Among several, it is for the model to say which one a given scenario belongs to."""
    return spec.domains[0] if len(spec.domains) == 1 else None


def _stays(family: Family, spec: LevelSpec) -> bool:
    """Whether the level still asks for a family that it did not list."""
    if family.request:
        return _suits(family.request, spec)
    labels = Request(kind=family.kind, complexity=family.complexity, domain=family.domain)
    return family.source == "starter" and _suits(labels, spec)


def _suits(request: Request, spec: LevelSpec) -> bool:
    alike = {"kind", "complexity", "database", "schema_only", "mask", "guided", "agent"}
    if request.model_dump(include=alike) != request_for(spec, None, None).model_dump(include=alike):
        return False
    if spec.scenarios:
        return request.scenario in spec.scenarios and _domain(spec) in (None, request.domain)
    if spec.planned and request.scenario:
        return False
    return not spec.blueprints and (not spec.domains or request.domain in spec.domains)


def _check_names(plans: list[Plan]) -> None:
    """A family's name stands for one blueprint, in ids and in the split."""
    first: dict[str, Member] = {}
    for plan in plans:
        for member in plan.members:
            other = first.setdefault(member.record.family, member)
            twice = other is not member and other in plan.members
            if twice or other.blueprint.digest != member.blueprint.digest:
                raise UsageError(
                    f"{other.blueprint.path} and {member.blueprint.path} are both the family "
                    f"{member.record.family}. Change `family` in one of them."
                )
