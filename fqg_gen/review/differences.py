"""What differs between two versions of a challenge, in a reviewer's terms."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from fqg_gen.challenge import model
from fqg_gen.challenge.ids import ChallengeId
from fqg_gen.challenge.model import Challenge
from fqg_gen.env import allowance
from fqg_gen.env.database import SQLError
from fqg_gen.env.judge import casework_of
from fqg_gen.env.tables import build_seed
from fqg_gen.review.data_changes import Likeness, compare_data
from fqg_gen.review.wording import edits, literal, route, verdict_of

_ONLY_LAYOUT = "Only the file's layout changed"
_ONLY_NAME = "Only its name changed"
_ONLY_KEYS = "Only keys and order changed"
_REDRAWN = "The task is the same, drawn with another seed: only keys, noise and detours differ"
_OTHER_DATA = "The same tools and steps, drawn with another seed, which gives other data"
_RENAMED = "The same tools and steps, drawn again under the family's new name"
# What comes first where the task itself is untouched.
ROUTINE = (_ONLY_LAYOUT, _ONLY_NAME, _ONLY_KEYS, _REDRAWN, _OTHER_DATA, _RENAMED)
_MOST_VALUES = 10
_LABELS = ("format", "family", "title", "kind", "domain", "complexity", "noise_ratio")
_SQL_FIELDS = ("sql", "mentions_sql", "reference", "broken", "holdouts")
_SET_FIELDS = ("expect", "depends_on", "choices", "locations", "tools", "ignore", "rests_on")


def differences(old: Challenge, new: Challenge, *, renamed: bool = False) -> list[str]:
    """One sentence for each, the weightiest first. There is always at least one.

    That a family was `renamed` is told once for all its challenges, and so not here.
    """
    origin = list(_provenance(old, new)) if renamed else []
    if renamed:
        old = old.model_copy(update={k: getattr(new, k) for k in ("id", "family", "provenance")})
    if old == new:
        return [_ONLY_NAME if renamed else _ONLY_LAYOUT, *origin]
    if old.casework and new.casework:
        return [*_in_casework(old, new), *origin]
    return [*_in_task(old, new, renamed), *origin]


def _in_task(old: Challenge, new: Challenge, renamed: bool) -> list[str]:
    was, now = (c.provenance.seed if c.provenance else None for c in (old, new))
    # A family's name seeds its draws too, and the values of two draws are no edits.
    redrawn = was != now or renamed
    like, data = data_notes(old, new, values=not redrawn)
    reworded = edits(old.prompt, new.prompt)
    frame = [*_toolset(old, new, "required", "optional"), *_tools(old, new, like)]
    frame += _settings(old, new)
    task = [
        *_rubric(old, new, like),
        *[f"The prompt changed: {reworded}"] * bool(reworded),
        *_paths(old, new, like, "optimal", "minimal"),
        *data,
        *frame,
    ]
    noise = list(_toolset(old, new, "noise"))
    side_paths = list(_paths(old, new, like, "recovery", "instructive"))
    # A generated id holds the seed, so its change is no news.
    parts = ChallengeId.parse(old.id)
    other_id = new.id not in (old.id, parts and str(parts._replace(seed=now or 0)))
    identity = [f"Its id was {literal(old.id)}"] * other_id
    if not task and redrawn and (noise or side_paths):
        return [_RENAMED if renamed else _REDRAWN, *noise, *identity]
    if redrawn and old.format == new.format > 1 and data and not frame and _alike(old, new):
        return [_RENAMED if renamed else _OTHER_DATA, *task, *noise, *identity]
    if task or noise or side_paths:
        return [*task, *noise, *side_paths, *["Keys were renumbered"] * bool(like.keys), *identity]
    only_id = other_id and old.model_copy(update={"id": new.id}) == new
    return identity if only_id else [_ONLY_KEYS, *identity]


def _in_casework(old: Challenge, new: Challenge) -> list[str]:
    """The edits of a policy are told once for all its challenges, and so not here."""
    was, now = casework_of(old), casework_of(new)
    frame = [note for note in _settings(old, new) if "noise_ratio" not in note]
    if [case.n for case in was.cases] != [case.n for case in now.cases]:
        return ["Other requesters were dealt to it", *frame]
    like, data = data_notes(old, new)
    notes = []
    for number, (before, after) in enumerate(zip(was.cases, now.cases, strict=True), 1):
        of = f" of case {number}" * (len(now.cases) > 1)
        if verdict_of(before) != verdict_of(after):
            notes.append(
                f"The outcome{of} changed from {verdict_of(before)} to {verdict_of(after)}"
            )
        if reworded := edits(before.opening, after.opening):
            notes.append(f"The opening{of} changed: {reworded}")
        notes += [f"The answers{of} changed"] * (before.answers != after.answers)
    shown = was.handbook, was.documents
    notes += ["Its handbook changed"] * (shown != (now.handbook, now.documents))
    notes += ["Its rules changed"] * (was.procedures != now.procedures)
    tools = [note for note in _tools(old, new, like) if not note.startswith("The role")]
    tools += _toolset(old, new, "required", "optional", "noise")
    notes += [*_rubric(old, new, like), *_paths(old, new, like, "optimal"), *data, *tools, *frame]
    notes += [f"It is {'now' if now.proofread else 'no longer'} proofread"] * (
        was.proofread != now.proofread
    )
    return notes or ["What verifies its cases changed, such as their twins"]


def _alike(*challenges: Challenge) -> bool:
    """Whether they have the same criteria and call the same tools, whatever the values."""
    paths = (challenge.path("optimal") for challenge in challenges)
    old, new = (sorted(step.tool for step in path.steps) if path else [] for path in paths)
    return old == new and len({tuple(check.id for check in c.rubric) for c in challenges}) == 1


def data_notes(
    old: Challenge, new: Challenge, *, values: bool = True
) -> tuple[Likeness, list[str]]:
    if old.seed_sql == new.seed_sql:
        return Likeness(), []
    try:
        with allowance.limited():
            before, after = build_seed(old.seed_sql), build_seed(new.seed_sql)
    except (SQLError, allowance.TooMuchWork):
        return Likeness(), ["The seed changed, and one version of it cannot be built"]
    like, tables = compare_data(before, after)
    notes = [f"Rows differ in {', '.join(table.tally for table in tables)}"] if tables else []
    lines = [line for table in tables for line in islice(table.lines(), _MOST_VALUES + 1)]
    if values:
        notes += lines[:_MOST_VALUES] + ["More values differ"] * (len(lines) > _MOST_VALUES)
    was, now = ({" ".join(s.split()) for s in seed.schema} for seed in (before, after))
    if was != now:
        heads = sorted({" ".join(s.split("(")[0].split()[1:3]) for s in was ^ now})
        notes.insert(0, f"The database's schema changed: {', '.join(heads)}")
    return like, notes


def _changed_fields(old: model.Record, new: model.Record, like: Likeness) -> dict[str, str]:
    """Each field that differs, with its two values where they are short enough to tell."""
    was, now = old.model_dump(), new.model_dump()
    return {
        key: "" if key in (*_SQL_FIELDS, "params") else _from_to(was.get(key), now.get(key))
        for key in was | now
        if not _same_field(key, was.get(key), now.get(key), like)
    }


def _same_field(key: str, old: Any, new: Any, like: Likeness) -> bool:
    if key in _SQL_FIELDS and old and new:
        was, now = ([sql] if isinstance(sql, str) else sql for sql in (old, new))
        return len(was) == len(now) and all(map(like.same_sql, was, now))
    if key in _SET_FIELDS:
        return like.same_bag(old, new)
    return bool(old == new)


def _from_to(old: Any, new: Any) -> str:
    was, now = (f"{v:.15g}" if isinstance(v, float) else literal(v) for v in (old, new))
    return f" from {was} to {now}"


def _rubric(old: Challenge, new: Challenge, like: Likeness) -> Iterator[str]:
    was, now = ({criterion.id: criterion for criterion in c.rubric} for c in (old, new))
    for id, criterion in now.items():
        if id not in was:
            yield f"The {criterion.check} criterion {id} was added"
            continue
        for key, values in _changed_fields(was[id], criterion, like).items():
            if key == "expect" and criterion.check == "answer":
                yield f"The answer changed{values}"
            elif key == "expect":
                yield f"The rows that {id} expects changed{values}"
            else:
                yield f"The {key} of the criterion {id} changed{values}"
    yield from (
        f"The {c.check} criterion {id} was removed" for id, c in was.items() if id not in now
    )


def _paths(old: Challenge, new: Challenge, like: Likeness, *types: model.PathType) -> Iterator[str]:
    for type in types:
        was, now = ([path for path in c.paths if path.type == type] for c in (old, new))
        if len(was) != len(now):
            article = "An" if type[0] in "aeiou" else "A"
            yield f"{article} {type} path was {'added' if len(now) > len(was) else 'removed'}"
        elif type == "optimal" and route(old) != route(new):
            yield f"The optimal path changed: {edits(' '.join(route(old)), ' '.join(route(new)))}"
        else:
            for before, after in zip(was, now, strict=True):
                yield from _path(before, after, like)


def _path(old: model.Path, new: model.Path, like: Likeness) -> Iterator[str]:
    if [step.tool for step in old.steps] != [step.tool for step in new.steps]:
        yield f"The {new.type} path makes other calls"
        return
    steps = [
        f"step {number} ({after.tool}) {edit}"
        for number, (before, after) in enumerate(zip(old.steps, new.steps, strict=True), 1)
        for edit in _step(before, after, like)
    ]
    if steps:
        # Other paths mostly repeat the optimal one, so their details would only be noise.
        yield f"The {new.type} path changed" + f": {'; '.join(steps)}" * (new.type == "optimal")
    if old.score != new.score:
        yield f"The {new.type} path's score changed{_from_to(old.score, new.score)}"
    if not like.same_sql(old.note or "", new.note or ""):
        yield f"The {new.type} path's note changed"


def _step(old: model.Step, new: model.Step, like: Likeness) -> Iterator[str]:
    for name in old.args | new.args:
        if not like.same_bag(old.args.get(name), new.args.get(name)):
            yield f"changes {name}{_from_to(old.args.get(name), new.args.get(name))}"
    was, now = old.model_dump(), new.model_dump()
    words = {
        "pick": "picks otherwise",
        "computed": "computes otherwise",
        "reasoning": "is reworded",
    }
    yield from (text for key, text in words.items() if not like.same(was[key], now[key]))


def _toolset(old: Challenge, new: Challenge, *roles: model.Role) -> Iterator[str]:
    was, now = ({tool.name: tool for tool in c.tools} for c in (old, new))
    for word, own, other in (("added", now, was), ("removed", was, now)):
        for role in roles:
            names = sorted(name for name in own.keys() - other.keys() if own[name].role == role)
            one = f"{'An' if role == 'optional' else 'A'} {role} tool was"
            who = one if len(names) == 1 else f"{len(names)} {role} tools were"
            if names:
                yield f"{who} {word}: {', '.join(names)}"


def _tools(old: Challenge, new: Challenge, like: Likeness) -> Iterator[str]:
    was, now = ({tool.name: tool for tool in c.tools} for c in (old, new))
    for name in sorted(now.keys() & was.keys()):
        for key, values in _changed_fields(was[name], now[name], like).items():
            sql = f" to {literal('; '.join(now[name].statements), 300)}" if key == "sql" else ""
            yield f"The {key} of the tool {name} changed{values}{sql}"


def _settings(old: Challenge, new: Challenge) -> Iterator[str]:
    for key, values in _changed_fields(old.limits, new.limits, Likeness()).items():
        yield f"The limit {key} changed{values}"
    for key in _LABELS:
        if getattr(old, key) != getattr(new, key):
            yield f"The {key} changed{_from_to(getattr(old, key), getattr(new, key))}"
    if set(old.tags) != set(new.tags):
        yield f"The tags changed{_from_to(old.tags, new.tags)}"
    yield from _provenance(old, new)


def _provenance(old: Challenge, new: Challenge) -> Iterator[str]:
    """The seed is what draws keys and order, so it is no news by itself."""
    was, now = (c.provenance or model.Provenance() for c in (old, new))
    if keys := [key for key in _changed_fields(was, now, Likeness()) if key != "seed"]:
        yield f"The provenance changed: {', '.join(keys)}"
