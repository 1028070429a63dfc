"""Words a world's policy for the agent: as one system message, or as documents to search."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple

from fqg_gen.blueprint.casework.setup import Setup
from fqg_gen.blueprint.dials import NOT_SEARCHED, Dials
from fqg_gen.blueprint.slots import PLACEHOLDER, fill_text
from fqg_gen.challenge.casework import Conduct, Page, Procedure, Rule
from fqg_gen.english import listed
from fqg_gen.env import desk
from fqg_gen.errors import UsageError

_RULES_A_PAGE = 3
_IN_ORDER = "Settle the queue in its order: first come, first served."


class Handbook(NamedTuple):
    text: str
    procedures: list[Procedure]
    """As a challenge holds them, with the parameters filled in."""
    documents: list[Page] = []
    superseded: dict[str, Any] = {}
    reading: dict[str, list[str]] = {}
    """By procedure, the documents that a careful worker reads."""


def write_handbook(setup: Setup, dials: Dials) -> Handbook:
    procedures = [_filled(setup, index, setup.parameters) for index in range(len(setup.procedures))]
    if setup.setting.policy:
        return Handbook(_own(setup, dials), procedures)
    parts = _front(setup, dials)
    if dials.handbook == "system":
        return Handbook("\n\n".join([*parts, *map(_chapter, procedures)]) + "\n", procedures)
    library = _Library(setup)
    titles = listed(f'"{procedure.title}"' for procedure in procedures)
    parts.append(
        f"# The handbook\n\nThe rules are in the handbook, which you search with {desk.SEARCH}. "
        f"Your work comes under {titles}. A procedure names the documents that hold its rules, and "
        "those name their amendments. An amendment counts from its date, for every request that is "
        "handled from then on. Other documents do not apply to your work."
    )
    reading = {p.name: list(library.add(index, p)) for index, p in enumerate(procedures)}
    for index, notice in enumerate(setup.setting.notices):
        text = fill_text(notice.text, setup.parameters, ("notices", index))
        library.page(library.next_id(), notice.title, text)
    pages = sorted(library.pages, key=lambda page: page.id)
    return Handbook("\n\n".join(parts) + "\n", procedures, pages, library.others, reading)


def one_chapter(setup: Setup, index: int) -> str:
    """The handbook, as if the world had only this procedure."""
    if setup.setting.policy:
        return _own(setup, Dials())
    chapter = _chapter(_filled(setup, index, setup.parameters))
    return "\n\n".join([*_front(setup, Dials()), chapter]) + "\n"


def _own(setup: Setup, dials: Dials) -> str:
    """A user's policy word for word, and then a note on what differs from their real system."""
    if dials.handbook == "search":
        raise UsageError(NOT_SEARCHED)
    tools = {tool.name for tool in setup.all_tools(dials)}
    note = [
        f"Today is {setup.setting.today}.",
        _unseen(setup) * (desk.ASK in tools),
        f"If a request ends with no call of another tool, as a refusal does, call {desk.DECIDE}."
        * (desk.DECIDE in tools),
        _IN_ORDER * (dials.queue > 1),
    ]
    return f"{(setup.setting.policy or '').rstrip()}\n\n---\n\n{' '.join(filter(None, note))}\n"


def _unseen(setup: Setup) -> str:
    return desk.UNSEEN + desk.UNSEEN_TOO * any(plan.talks for plan in setup.procedures)


def _front(setup: Setup, dials: Dials) -> list[str]:
    brief = fill_text(setup.setting.brief, setup.parameters, ("brief",)).strip()
    return [brief, f"Today is {setup.setting.today}.", "# How to work", _working(setup, dials)]


def _chapter(procedure: Procedure) -> str:
    rules = (_numbered(procedure, index) for index in range(len(procedure.rules)))
    return "\n\n".join([f"# {procedure.title}", *_frame(procedure), "\n".join(rules)])


def _working(setup: Setup, dials: Dials) -> str:
    tools = {tool.name for tool in setup.all_tools(dials)}
    sentences = [
        "Check what your decision rests on before you make it: a guess does not count.",
        "Go by the records where the requester says otherwise.",
        _unseen(setup) * (desk.ASK in tools),
        f"Where a tool carries out your decision, call it. Otherwise call {desk.DECIDE}."
        * (desk.DECIDE in tools),
        "The tools accept much that the rules forbid, and to try what they forbid is a fault even "
        "if the tool refuses. Change nothing else.",
        _IN_ORDER * (dials.queue > 1),
    ]
    return " ".join(filter(None, sentences))


def _frame(procedure: Procedure) -> Iterator[str]:
    """What comes before the numbered rules."""
    yield procedure.summary.strip()
    if procedure.conduct:
        yield "\n".join(f"- {rule.text.strip()}" for rule in procedure.conduct)
    several = (
        "Name the reason of that rule."
        if procedure.ranked
        else "If later rules lead to the same decision, you may name the reason of any one."
    )
    recorded = not procedure.outcomes[procedure.otherwise].calls
    yield (
        "Apply the rules in order. The first that settles the request gives the decision. "
        + several
        + f" If none settles it, the decision is {procedure.otherwise}." * recorded
    )


def _numbered(procedure: Procedure, index: int) -> str:
    rule, code = procedure.rules[index], ""
    if rule.reason:
        code = f" [{rule.decision}: {rule.reason}]"
    elif rule.decision and not procedure.outcomes[rule.decision].calls:
        code = f" [{rule.decision}]"
    return f"{index + 1}. {rule.text.strip()}{code}"


def _filled(setup: Setup, index: int, parameters: dict[str, Any]) -> Procedure:
    plan, at = setup.procedures[index], ("procedures", index)

    def worded(rule: Rule | Conduct, *place: str | int) -> Any:
        return rule.model_copy(update={"text": fill_text(rule.text, parameters, (*at, *place))})

    fields = {name: getattr(plan, name) for name in Procedure.model_fields}
    if setup.setting.policy:
        return Procedure(**fields)
    fields |= {
        "summary": fill_text(plan.summary, parameters, (*at, "summary")),
        "rules": [worded(rule, "rules", r) for r, rule in enumerate(plan.rules)],
        "conduct": [worded(rule, "conduct", c) for c, rule in enumerate(plan.conduct)],
    }
    return Procedure(**fields)


class _Library:
    """Each parameter was changed by an amendment, is about to be, or both."""

    def __init__(self, setup: Setup) -> None:
        self._setup, rng, setting = setup, setup.rng, setup.setting
        self.pages: list[Page] = []
        count = max(900, 4 * (len(setting.notices) + sum(len(p.rules) for p in setup.procedures)))
        self._ids = iter(rng.shuffled(range(100, 100 + count), "documents"))
        # Only rules are amended, so a figure that stands anywhere else stays as it is.
        elsewhere = [setting.brief, *(notice.text for notice in setting.notices)]
        for plan in setup.procedures:
            elsewhere += [plan.summary, *(rule.text for rule in plan.conduct)]
        fixed = set(PLACEHOLDER.findall(" ".join(elsewhere)))
        past, future = {}, {}
        for name, values in setting.parameters.items():
            others = [value for value in values if value != setup.parameters[name]]
            if others and name not in fixed:
                others, way = rng.shuffled(others, f"other {name}"), rng.below(4, "amended", name)
                if way < 3:
                    past[name] = others.pop()
                if way > 1 and others:
                    future[name] = others.pop()
        self.others: dict[str, Any] = future | past
        self._past, self._future = setup.parameters | past, setup.parameters | future

    def next_id(self) -> str:
        return f"HB-{next(self._ids)}"

    def page(self, id: str, title: str, text: str) -> str:
        self.pages.append(Page(id=id, title=title, text=text))
        return id

    def add(self, index: int, now: Procedure) -> Iterator[str]:
        """Gives the ids in the order of reading."""
        was, will = (_filled(self._setup, index, values) for values in (self._past, self._future))
        first, further, contents = self.next_id(), [], []
        for start in range(0, len(now.rules), _RULES_A_PAGE):
            own = range(start, min(start + _RULES_A_PAGE, len(now.rules)))
            span = f"rules {own[0] + 1} to {own[-1] + 1}" if len(own) > 1 else f"rule {start + 1}"
            amendments = sorted(
                self._amend(new, rule, sign)
                for rule in own
                for old, new, sign in ((was, now, -1), (now, will, 1))
                if old.rules[rule].text != new.rules[rule].text
            )
            lines = [_numbered(was, rule) for rule in own]
            lines += [f"\nSee also the amendments {', '.join(amendments)}."] * bool(amendments)
            id = self.page(self.next_id(), f"{now.title}: {span}", "\n".join(lines))
            contents.append(f"{id} ({span})")
            further += [id, *amendments]
        text = "\n\n".join([*_frame(now), f"The rules are in {listed(contents)}."])
        yield self.page(first, now.title, text)
        yield from further

    def _amend(self, procedure: Procedure, rule: int, sign: int) -> str:
        # One day for all, since rules that share a figure must change together.
        days = 5 + self._setup.rng.below(120, "day", sign)
        day = date.fromisoformat(self._setup.setting.today[:10]) + timedelta(sign * days)
        text = f"From {day}, rule {rule + 1} reads as follows.\n\n{_numbered(procedure, rule)}"
        return self.page(self.next_id(), f"Amendment to {procedure.title}, rule {rule + 1}", text)
