"""A diff for the terminal."""

from collections.abc import Iterator

from click import style

from fqg_gen.review import wording
from fqg_gen.review.diff import Diff, Entry, alike, tally
from fqg_gen.review.policy_changes import PolicyChange
from fqg_gen.review.terminal import finding_lines, one_line, wrapped

_MARKS = {"added": ("+", "green"), "changed": ("~", "yellow"), "removed": ("-", "red")}
_MOST_NAMED = 5  # Of a world's challenges that changed alike, which may be thousands.


def diff_text(diff: Diff) -> str:
    blocks = ["\n".join(_policy(change)) for change in diff.policies]
    blocks.append("\n".join(wrapped(one_line(line), "", "  ") for line in diff.overview()))
    blocks += ["\n".join(_family(family)) for family in diff.families()]
    blocks.append("\n".join(one_line(line[0].upper() + line[1:]) for line in diff.others))
    rejected = (entry.card for entry in diff.entries if entry.card and entry.rejected)
    blocks.append("\n".join(line for c in rejected for line in finding_lines(c.name, c.verdict)))
    return "\n\n".join([*filter(None, blocks), style(diff.headline(), bold=True)])


def _policy(change: PolicyChange) -> Iterator[str]:
    yield style(one_line(f"The policy changed: {wording.cut(change.title, 200)}"), bold=True)
    yield from (wrapped(one_line(line), "  ", "    ") for line in change.lines())
    yield from map(_note, change.examples)


def _family(family: list[Entry]) -> Iterator[str]:
    if challenge := family[0].challenge:
        about = one_line(f" ({wording.labels(challenge)}): {tally(family)}")
        yield style(one_line(wording.cut(challenge.title, 200)), bold=True) + about
    for group in alike(family, "changed"):
        brief = group[0].challenge and group[0].challenge.casework
        shown = group[:_MOST_NAMED] if brief else group
        yield from map(_head, shown)
        if len(shown) < len(group):
            yield f"  ~ and {len(group) - len(shown):,} more"
        yield from (_note(note) for note in group[0].notes)
    for entry in family:
        if entry.status != "changed":
            yield _head(entry)
        if entry.status == "added" and entry.challenge:
            yield _note(wording.cut(" ".join(entry.challenge.prompt.split()), 1000))
            if outcome := wording.outcome(entry.challenge):
                yield _note(f"Answer: {outcome}")


def _head(entry: Entry) -> str:
    mark, colour = _MARKS[entry.status]
    flag = style("  rejected", fg="red", bold=True) if entry.rejected else ""
    return style(f"  {mark} {one_line(entry.name)}", fg=colour) + flag


def _note(text: str) -> str:
    return wrapped(one_line(text), " " * 6, " " * 8)
