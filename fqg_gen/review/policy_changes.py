"""What an edit of a policy says, and which outcomes it changes."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from fqg_gen.blueprint.casework.compiler import prepare
from fqg_gen.blueprint.casework.model import World
from fqg_gen.blueprint.casework.passages import passages
from fqg_gen.challenge.casework import Conduct, Procedure, Rule
from fqg_gen.challenge.model import Challenge, Record
from fqg_gen.env import allowance
from fqg_gen.env.database import SQLError
from fqg_gen.env.expressions import names_in
from fqg_gen.env.judge import Judge, casework_of
from fqg_gen.env.policy import Ruling
from fqg_gen.errors import FQGError
from fqg_gen.gates.run import limited_for
from fqg_gen.review.wording import cut, edits, literal, replacement

_EXAMPLES = 3
_MOST_EDITS = 30
_MOST_PASSAGES = 1000
# An edited file may be unsound in any way, which `check` reports.
_UNSOUND = (FQGError, SQLError, allowance.TooMuchWork, LookupError)


@dataclass
class PolicyChange:
    title: str
    among: str
    edits: dict[str, None] = field(default_factory=dict)
    compared: int = 0
    changed: list[str] = field(default_factory=list)

    def lines(self) -> list[str]:
        """The edits, and then their effect."""
        effect = f"{len(self.changed):,} of {self.compared:,} outcomes change, among {self.among}"
        if not self.compared:
            effect = "The outcomes cannot be compared, since one version does not run"
        shown = [cut(edit, 700) for edit in list(self.edits)[:_MOST_EDITS]]
        hidden = len(self.edits) - len(shown)
        return [*shown, *[f"And {hidden:,} more edits"] * bool(hidden), effect]

    @property
    def examples(self) -> list[str]:
        return [cut(line, 700) for line in self.changed[:_EXAMPLES]]

    def compare(self, label: str, old: Ruling, new: Ruling) -> None:
        self.compared += 1
        if old.result != new.result:
            own = {*old.applied} ^ {*new.applied} or {*new.applied}
            rules = [rule for rule in new.policy.procedure.rules if rule.id in own]
            names = names_in(" ".join(rule.when for rule in rules))
            shown = (n for n in names if n in new.values and n not in new.policy.parameters)
            facts = ", ".join(f"{name} = {literal(new.values[name], 40)}" for name in shown)
            was, now = (r.in_full() if str(old) == str(new) else str(r) for r in (old, new))
            self.changed.append(f"{label}{f' ({facts})' * bool(facts)}: {was} becomes {now}")


def policy_changes(
    worlds: Iterable[tuple[World, World]], challenges: Iterable[tuple[Challenge, Challenge]]
) -> list[PolicyChange]:
    """Each pair is the old version and the new. Challenges tell of the rules, where they can."""
    changes = _in_challenges(challenges)
    for old, new in worlds:
        if new.family in changes:
            changes[new.family].edits |= dict.fromkeys(_setting(old, new))
        elif change := _in_world(old, new):
            changes[new.family] = change
    return list(changes.values())


def _in_challenges(pairs: Iterable[tuple[Challenge, Challenge]]) -> dict[str, PolicyChange]:
    """By family. The new rules are put to the old cases, since a rebuild may deal out others."""
    groups: dict[tuple[str, int | None], list[tuple[Challenge, Challenge]]] = {}
    for old, new in pairs:
        # Another seed has other parameters, which is no edit.
        was, now = (c.provenance.seed if c.provenance else None for c in (old, new))
        if old.casework and new.casework and was == now:
            groups.setdefault((new.family, now), []).append((old, new))
    changes: dict[str, PolicyChange] = {}
    for (family, _), group in groups.items():
        before, after = (
            {p.name: p for challenge in side for p in casework_of(challenge).procedures}
            for side in zip(*group, strict=True)
        )
        first, last = map(casework_of, group[0])
        found = [*_edits(before, after), *_parameters(first.parameters, last.parameters)]
        # Only a user's own policy is quoted. Any other handbook is made of the rules.
        if any(rule.quotes for procedure in after.values() for rule in procedure.all_rules):
            found[:0] = _passages("policy", first.handbook, last.handbook)
        if found:
            fresh = PolicyChange(group[0][1].title, "the cases that its challenges had")
            change = changes.setdefault(family, fresh)
            change.edits |= dict.fromkeys(found)
            for old, new in group:
                with suppress(*_UNSOUND), limited_for(old):
                    _judge_again(old, new, before | after, change)
    return changes


def _judge_again(
    old: Challenge, new: Challenge, procedures: Mapping[str, Procedure], change: PolicyChange
) -> None:
    update = {"procedures": [*procedures.values()], "parameters": casework_of(new).parameters}
    edited = {"casework": casework_of(old).model_copy(update=update), "tools": new.tools}
    judges = Judge(old), Judge(old.model_copy(update=edited))
    # Each goes on from its own outcomes, as cases may share a stock.
    plays: tuple[list[Any], list[Any]] = [], []
    for both in zip(
        *(j.sittings(play) for j, play in zip(judges, plays, strict=True)), strict=True
    ):
        label = old.id + f", case {both[0].number}" * bool(judges[0].work.cases[1:])
        change.compare(label, *(sitting.accepted[0] for sitting in both))
        for sitting, play in zip(both, plays, strict=True):
            play += sitting.settling(sitting.accepted[0])


def _in_world(old: World, new: World) -> PolicyChange | None:
    before, after = ({p.name: p for p in world.procedures} for world in (old, new))
    found = list(_setting(old, new))
    found += [f"The procedure {name} was added" for name in after if name not in before]
    found += [f"The procedure {name} was removed" for name in before if name not in after]
    found += [*_edits(before, after), *_parameters(old.parameters, new.parameters)]
    if found and _draws(old) != _draws(new):
        found.append("The data is drawn in another way, which changes some outcomes too")
    change = PolicyChange(new.title, "the requesters of a sample", dict.fromkeys(found))
    with suppress(*_UNSOUND):
        was, now = (_rulings(world) if found else {} for world in (old, new))
        for key in (key for key in was if key in now):
            change.compare(f"{key[0]}, requester {key[1] + 1}", was[key], now[key])
    return change if found else None


def _setting(old: World, new: World) -> Iterator[str]:
    yield from _passages("policy", old.policy or "", new.policy or "")
    yield from _passages("brief", old.brief, new.brief)
    was, now = ({tool.name: tool for tool in world.tools} for world in (old, new))
    for name, tool in now.items():
        if name not in was:
            yield f"The tool {name} was added"
        elif found := _field_edits(was[name], tool):
            yield f"The tool {name} was edited: {'; '.join(found.values())}"
    yield from (f"The tool {name} was removed" for name in was if name not in now)


def _passages(what: str, old: str, new: str) -> Iterator[str]:
    """Whole sentences, since a changed word says little without its own."""
    if old.split() == new.split():
        return
    was, now = passages(old), passages(new)
    if was == now or max(len(was), len(now)) > _MOST_PASSAGES:
        yield f"In the text of the {what}, {edits(old, new)}"
        return
    for action, a, b, c, d in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
        pairs = zip_longest(was[a:b], now[c:d], fillvalue="") if action != "equal" else ()
        yield from (f"In the text of the {what}, {replacement(*pair)}" for pair in pairs)


def _draws(world: World) -> set[str]:
    return {world.data_sql, *(procedure.data_sql for procedure in world.procedures)}


def _rulings(world: World) -> dict[tuple[str, int], Ruling]:
    prepared = prepare(world, 0)
    return {
        (plan.name, who.draw): prepared.setup.policies[plan.name].ruling(who.facts)
        for plan, pool in zip(world.procedures, prepared.block(1, 0).pools, strict=True)
        for who in pool
    }


def _parameters(old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[str]:
    for name in (name for name in old if name in new and old[name] != new[name]):
        yield f"The parameter {name} changed from {literal(old[name])} to {literal(new[name])}"


def _edits(old: Mapping[str, Procedure], new: Mapping[str, Procedure]) -> Iterator[str]:
    for name in (name for name in new if name in old):
        was, now = ({rule.id: rule for rule in side[name].all_rules} for side in (old, new))
        for id, rule in now.items():
            if id not in was:
                yield f"The rule {id} of {name} was added: {rule.text.strip()}"
            elif rule != was[id]:
                yield f"The rule {id} of {name} was edited: {_rule_edit(was[id], rule)}"
        yield from (f"The rule {id} of {name} was removed" for id in was if id not in now)
        if [id for id in was if id in now] != [id for id in now if id in was]:
            yield f"The rules of {name} are in another order"
        for key in [key for key in Procedure.model_fields if key not in ("rules", "conduct")]:
            if edit := _field_edit(old[name], new[name], key):
                yield f"In {name}, {edit}"


def _rule_edit(old: Rule | Conduct, new: Rule | Conduct) -> str:
    found = _field_edits(old, new)
    warning = ". Its sentence is as it was" * bool(found and "text" not in found)
    return ("; ".join(found.values()) or "only in its spacing") + warning


def _field_edits(old: Record, new: Record) -> dict[str, str]:
    return {key: edit for key in type(new).model_fields if (edit := _field_edit(old, new, key))}


def _field_edit(old: Any, new: Any, key: str) -> str:
    was, now = (str(record.model_dump().get(key)) for record in (old, new))
    return f"in `{key}`, {edit}" if (edit := edits(was, now)) else ""
