"""A diff as one comment on a pull request, with as much detail as fits."""

from collections.abc import Iterator

from fqg_gen.english import counted
from fqg_gen.review import wording
from fqg_gen.review.card_markdown import findings, workings
from fqg_gen.review.diff import Diff, Entry, alike, tally
from fqg_gen.review.markdown import code, folded, quote, table, text
from fqg_gen.review.policy_changes import PolicyChange

# GitHub allows 65,536 characters. Bytes are never fewer, and a workflow may add a few words.
MAX_BYTES = 65_000
_NAMED, _LISTED, _TOLD, _WORKED = range(4)
_MAX_LISTED = 30
_SHORTENED = "*Shortened to fit one comment. `fqg-gen diff` and `fqg-gen report` show it all.*"


def diff_markdown(diff: Diff) -> str:
    parts = ["## Challenges", diff.headline() + _assurance(diff)]
    if policies := list(map(_policy, diff.policies)):
        parts.insert(1, _lines(policies, MAX_BYTES // 3, "world"))
    if overview := [f"- {text(line)}" for line in diff.overview()]:
        parts.append(_lines(overview, MAX_BYTES // 6, "change"))
    rejected = [findings(e.card, most=3) for e in diff.entries if e.card and e.rejected]
    if rejected:
        parts += ["### Rejected", _lines(rejected, MAX_BYTES // 3, "file")]
    ending = []
    if diff.others:
        others = (line.partition(": ") for line in diff.others)
        lines = _lines([f"- {what}: {code(name)}" for what, _, name in others], 4000, "file")
        ending.append(folded(counted(len(diff.others), "other file"), lines))
    room = MAX_BYTES - _size([*parts, *ending, _SHORTENED])
    sections, whole = _fitted(diff.families(), room)
    return "\n\n".join([*parts, *sections, *ending, *[_SHORTENED] * (not whole)])


def _policy(change: PolicyChange) -> str:
    lines = [f"- {text(line)}" for line in change.lines()]
    lines += [f"  - {text(example)}" for example in change.examples]
    return "\n".join([f"### The policy changed: {text(wording.cut(change.title, 120))}", *lines])


def _assurance(diff: Diff) -> str:
    passed = sum(entry.card is not None and not entry.rejected for entry in diff.entries)
    routine = sum(entry.routine for entry in diff.entries)
    sentences = [f" Passing every gate: {passed:,}."] * bool(passed)
    sentences += [f" With the task itself untouched: {routine:,}."] * bool(routine)
    return "".join(sentences)


def _size(parts: list[str]) -> int:
    return sum(len(part.encode()) + 2 for part in parts)


def _lines(lines: list[str], room: int, noun: str) -> str:
    """As many as fit, and a count of the rest."""
    for count, line in enumerate(lines):
        room -= _size([line])
        if room < 50:
            rest = counted(len(lines) - count, f"more {noun}")
            return "\n".join([*lines[:count], f"- and {rest}"])
    return "\n".join(lines)


def _fitted(families: list[list[Entry]], room: int) -> tuple[list[str], bool]:
    """Every family gets one level of detail before any gets the next."""
    sections = [_section(family, _NAMED) for family in families]
    if _size(sections) > room:
        return [_lines([f"- {_title(family)}" for family in families], room, "family")], False
    room -= _size(sections)
    short = set()
    for detail in (_LISTED, _TOLD, _WORKED):
        for index, family in enumerate(families):
            if index not in short:
                fuller = _section(family, detail)
                growth = _size([fuller]) - _size([sections[index]])
                if growth > room:
                    short.add(index)
                else:
                    sections[index], room = fuller, room - growth
    return sections, not short


def _title(family: list[Entry]) -> str:
    challenge = family[0].challenge
    name = text(wording.cut(challenge.title, 120)) if challenge else code(family[0].name)
    return f"{name}: {tally(family)}"


def _section(family: list[Entry], detail: int) -> str:
    parts = [f"### {_title(family)}"]
    if challenge := family[0].challenge:
        parts.append(
            f"{code(wording.cut(challenge.family, 120))} ({text(wording.labels(challenge))})"
        )
    if detail >= _LISTED:
        parts += _changed(family, detail)
        parts += _added([entry for entry in family if entry.status == "added"], detail)
        parts += [f"Removed: {_names(group, detail)}" for group in alike(family, "removed")]
    return "\n\n".join(parts)


def _name(entry: Entry) -> str:
    """Within its family's section, a challenge goes by the rest of its id."""
    prefix = f"{entry.challenge.family}-" if entry.challenge else ""
    return code(entry.id.removeprefix(prefix) or entry.id) + " **rejected**" * entry.rejected


def _names(group: list[Entry], detail: int) -> str:
    shown = group if detail >= _TOLD else group[:_MAX_LISTED]
    names, hidden = ", ".join(map(_name, shown)), len(group) - len(shown)
    return f"{names} and {hidden:,} more" if hidden else names


def _changed(family: list[Entry], detail: int) -> Iterator[str]:
    for group in alike(family, "changed"):
        notes = group[0].notes
        shown = notes if detail >= _TOLD else notes[:2]
        lines = [f"Changed: {_names(group, detail)}", *(f"- {text(note)}" for note in shown)]
        if hidden := len(notes) - len(shown):
            lines.append(f"- and {hidden} more")
        yield "\n".join(lines)
        if detail >= _TOLD and not group[0].routine and (challenge := group[0].challenge):
            yield folded("Prompt", quote(wording.cut(challenge.prompt, 2000)))


def _added(entries: list[Entry], detail: int) -> Iterator[str]:
    """One in full, and of its siblings what sets them apart."""
    readable = [(entry, entry.challenge) for entry in entries if entry.challenge]
    if not readable:
        return
    (first, sample), *rest = readable
    yield f"Added: {_name(first)}"
    yield quote(wording.cut(sample.prompt, 2000))
    path = " → ".join(map(code, wording.route(sample)))
    answer = wording.outcome(sample)
    yield f"Path: {path}" + f"<br>Answer: {code(answer)}" * bool(answer)
    if detail >= _WORKED and first.card:
        yield folded("Tools, replay and rubric", "\n\n".join(workings(first.card, sample)))
    if rest and detail < _TOLD:
        yield f"Also added: {_names([entry for entry, _ in rest], detail)}"
    elif rest:
        rows = (
            (
                _name(entry),
                text(wording.edits(sample.prompt, c.prompt) or "none"),
                code(wording.outcome(c)),
                str(len(wording.route(c))),
            )
            for entry, c in rest
        )
        yield table(("Also added", "Difference in the prompt", "Answer", "Calls"), rows)
