"""Finds what a family was called before. Its name holds a digest, so any rewriting changes it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fqg_gen.blueprint.casework.model import World
from fqg_gen.challenge.model import Challenge
from fqg_gen.env.mentions import bare_words
from fqg_gen.pipeline.duplicates import overlap, wording

# Of the words of two prompts or policies, and of two worlds' tools.
_LEAST_ALIKE = 0.5


class Rename(NamedTuple):
    old: str
    shared: str
    """What the two have in common."""


class _Traits(NamedTuple):
    family: str
    kind: str
    scenario: str
    title: str
    tools: frozenset[str]
    words: int


def renames(
    gone: Iterable[Challenge | World], come: Iterable[Challenge | World]
) -> dict[str, Rename]:
    """By the new name. The first sample of each family stands for it."""
    before, found = _each_family(gone), []
    for new in _each_family(come):
        for old in (old for old in before if old.kind == new.kind):
            if shared := next(_shared(old, new), None):
                # One scenario may have given several families.
                likeness = _tools_alike(old, new) + overlap(old.words, new.words)
                same_scenario = old.scenario == new.scenario
                found.append((-same_scenario, -likeness, new.family, Rename(old.family, shared)))
    pairs: dict[str, Rename] = {}
    taken = set()
    for *_, family, rename in sorted(found):
        if family not in pairs and rename.old not in taken:
            pairs[family] = rename
            taken.add(rename.old)
    return pairs


def _shared(old: _Traits, new: _Traits) -> Iterator[str]:
    if new.scenario and old.scenario == new.scenario:
        yield "the same scenario"
    if overlap(old.words, new.words) < _LEAST_ALIKE:
        return
    if new.kind == "casework" and _tools_alike(old, new) >= _LEAST_ALIKE:
        yield "most of the same tools and policy"
    # Tools alone tell nothing: all incidents share theirs, as do many tasks over one database.
    if (old.title, old.tools) == (new.title, new.tools):
        yield "the same title and tools, and much the same prompt"


def _tools_alike(old: _Traits, new: _Traits) -> float:
    return len(old.tools & new.tools) / (max(len(old.tools), len(new.tools)) or 1)


def _each_family(samples: Iterable[Challenge | World]) -> list[_Traits]:
    first: dict[str, Challenge | World] = {}
    for sample in samples:
        first.setdefault(sample.family, sample)
    return list(map(_traits, first.values()))


def _traits(sample: Challenge | World) -> _Traits:
    if isinstance(sample, World):
        tools = [tool.name for tool in sample.tools]
        rules = (rule.text for plan in sample.procedures for rule in plan.all_rules)
        text = sample.policy or " ".join([sample.brief, *rules])
    elif work := sample.casework:
        tools = [tool.name for tool in sample.tools if not tool.builtin]
        text = " ".join([work.handbook, *(page.text for page in work.documents)])
    else:
        tools, text = [tool.name for tool in sample.tools if tool.role != "noise"], sample.prompt
    scenario = bare_words((sample.provenance and sample.provenance.scenario) or "")
    return _Traits(
        sample.family, sample.kind, scenario, sample.title, frozenset(tools), wording(text)
    )
