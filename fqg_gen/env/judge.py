"""Judges casework. Each case is judged on the data that the agent's work on those before left."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from fqg_gen.challenge.casework import Case, Casework, Conduct, Twin
from fqg_gen.challenge.model import PAGE, SUBMIT, TOLERANCE, Challenge, Step
from fqg_gen.env import desk
from fqg_gen.env.arguments import Mistake, leaves
from fqg_gen.env.compare import same_answer
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.expressions import Values, is_true
from fqg_gen.env.generated_keys import surplus
from fqg_gen.env.guard import Access
from fqg_gen.env.policy import Action, Policy, Ruling
from fqg_gen.env.tables import Snapshot, build_seed
from fqg_gen.env.tools import check_args, execute, is_write
from fqg_gen.errors import FQGError

KEY_NAME = re.compile(r"(^|_|[a-z](?=[A-Z]))(?i:(id|no|number|ref|reference|code|key|sku)s?)$")
_ANY_TEXT = "text"


@dataclass(frozen=True, eq=False)
class Attempt:
    """A call that was well formed."""

    tool: str
    args: dict[str, Any]
    """As SQL gets them, but for an action's free text, which is always the same."""
    values: list[tuple[str, Any]]
    """What it names, with each value's parameter."""
    worked: bool
    case: int | None
    """The case whose records or number it names."""

    @cached_property
    def key(self) -> str:
        return repr((self.tool, self.args))


class Miss(NamedTuple):
    """Why a case does not count."""

    cause: Literal["undone", "outcome", "conduct", "unearned"]
    detail: str


def casework_of(challenge: Challenge) -> Casework:
    if challenge.casework is None:
        raise FQGError(f"{challenge.id} has no `casework`, so it has no cases to grade.")
    return challenge.casework


def carry_out(ruling: Ruling, case: int | None) -> list[Action]:
    """The calls that settle a case in this way. `case` is None where there is no queue."""
    if ruling.plan.calls:
        return ruling.actions
    answer = None if ruling.answer is None else str(ruling.answer)
    args = {"case": case, "decision": ruling.decision, "reason": ruling.reason, "answer": answer}
    return [Action(desk.DECIDE, {name: v for name, v in args.items() if v is not None})]


class Judge:
    """It has a copy of the data, and goes through the cases once."""

    def __init__(self, challenge: Challenge) -> None:
        self.challenge, self.work = challenge, casework_of(challenge)
        self.seed = build_seed(challenge.seed_sql)
        self.database = Database(self.seed.image)
        self.tools = {tool.name: tool for tool in challenge.tools}
        self.is_queue = len(self.work.cases) > 1
        self.policies = {
            p.name: Policy(p, self.tools, self.work.parameters) for p in self.work.procedures
        }
        plans = (outcome for p in self.work.procedures for outcome in p.outcomes.values())
        # A call that an outcome needs is an action, even if it changes no row.
        self.actions = {call.tool for outcome in plans for call in outcome.calls}
        self.actions |= {tool.name for tool in challenge.tools if is_write(tool)}
        self._owners = {str(k): n for n, case in enumerate(self.work.cases, 1) for k in case.keys}
        self._access: dict[str, Access] = {}

    def attempt(self, name: str, args: Any, worked: bool = True) -> Attempt | None:
        tool = self.tools.get(name) if isinstance(name, str) else None
        if tool is None or not isinstance(args, Mapping):
            return None
        try:
            bound = check_args(tool, args, self.challenge)
        except Mistake:
            return None
        if name in self.actions:
            bound |= {n: _ANY_TEXT for n, param in tool.params.items() if param.free}
        values = [(n, value) for n, value, param in leaves(args, tool.params) if not param.free]
        if tool.builtin:
            case = bound.get("case", 1) if name in (desk.ASK, desk.DECIDE) else None
        else:
            # The longest, since a small number may be another case's key by chance.
            keys = self._owners.keys() & {str(v).removesuffix(".0") for _, v in values}
            case = self._owners[max(sorted(keys), key=len)] if keys else None
        return Attempt(name, bound, values, worked, case)

    def attempts(self, steps: Iterable[Step | Action]) -> list[Attempt]:
        return [a for step in steps if (a := self.attempt(step.tool, step.args))]

    def is_read(self, tool: str) -> bool:
        """Whether a call only looks or asks."""
        return tool not in self.actions and tool not in (desk.DECIDE, SUBMIT)

    def owner(self, attempt: Attempt) -> int | None:
        return attempt.case if self.is_queue else 1

    def strays(self, play: Sequence[Attempt]) -> list[Attempt]:
        """Actions that belong to no case."""
        return [a for a in play if a.worked and a.tool in self.actions and not self.owner(a)]

    def sittings(self, play: Sequence[Attempt]) -> Iterator["Sitting"]:
        """Each is good until the next is taken, when the play's actions for it are made."""
        for number, case in enumerate(self.work.cases, 1):
            sitting = Sitting(self, number, case)
            yield sitting
            self.make(sitting.actions_in(play))

    def make(self, actions: Iterable[Attempt]) -> set[str]:
        """Gives those that have been made and leave no trace in the data."""
        traceless = set()
        for action in actions:
            tool = self.tools[action.tool]
            with suppress(Mistake, SQLError):
                execute(tool, action.args, self.database, self.challenge)
                traceless |= set() if is_write(tool) else {action.key}
        return traceless

    def access(self, tool: str) -> Access:
        if tool not in self._access:
            own = self.tools[tool]
            statements = (*own.statements, *(guard.query for guard in own.guards))
            self._access[tool] = Access.of(map(self.database.access, statements))
        return self._access[tool]

    def names_nothing(self, attempt: Attempt) -> bool:
        """Whether it passes a key that the data does not have."""
        keys = (value for name, value in attempt.values if KEY_NAME.search(name))
        return any(str(key).removesuffix(".0") not in self._cells for key in keys)

    @cached_property
    def _cells(self) -> set[str]:
        return {str(cell) for rows in self.seed.rows.values() for row in rows for cell in row}


class Sitting:
    """One case, with the data as it is when its turn comes."""

    def __init__(self, judge: Judge, number: int, case: Case) -> None:
        self.judge, self.number, self.case = judge, number, case
        self.policy = judge.policies[case.procedure]
        self._database = judge.database
        self._told: dict[tuple[str, str], bool] = {}
        self._seen: dict[str, object] = {}

    @cached_property
    def facts(self) -> Values:
        facts = self.policy.facts(self._database, self.case.n)
        if facts is None:
            raise SQLError("facts_sql finds no row")
        return facts

    @cached_property
    def accepted(self) -> list[Ruling]:
        return self.policy.accepted(self.facts)

    def settle(self, ruling: Ruling) -> list[Action]:
        return carry_out(ruling, self.number if self.judge.is_queue else None)

    def actions_in(self, play: Sequence[Attempt]) -> list[Attempt]:
        return [a for a in self._own(play) if a.worked and a.tool in self.judge.actions]

    def miss(self, play: Sequence[Attempt]) -> Miss | None:
        """None if the play settles this case rightly, and has earned that."""
        try:
            return self._miss(play)
        except SQLError as error:  # The agent's data can make sound SQL fail.
            return Miss("outcome", f"its outcome cannot be worked out: {error}")

    def _miss(self, play: Sequence[Attempt]) -> Miss | None:
        actions = self.actions_in(play)
        records = [a for a in self._own(play) if a.worked and a.tool == desk.DECIDE][-1:]
        if not actions and not records:
            return Miss("undone", "nothing was done or recorded")
        matching = [r for r in self.accepted if self._matches(r, actions, records)]
        if not matching:
            return Miss("outcome", f"the right outcome is {self.accepted[0].in_full()}")
        if broken := self._broken(play, matching[0]):
            return Miss("conduct", broken)
        last = max(map(play.index, actions if matching[0].plan.calls else records))
        lacking = [self.unearned(ruling, play[:last]) for ruling in matching]
        return Miss("unearned", lacking[0]) if all(lacking) else None

    def _own(self, play: Sequence[Attempt]) -> list[Attempt]:
        return [attempt for attempt in play if self.judge.owner(attempt) == self.number]

    def _matches(self, ruling: Ruling, actions: list[Attempt], records: list[Attempt]) -> bool:
        said = records[0].args if records else {}
        if said and said.get("decision") != ruling.decision:
            return False
        if ruling.plan.calls:
            return bool(actions) and self._same(actions, self.judge.attempts(ruling.actions))
        return (
            bool(said)
            and ruling.reason in (None, said.get("reason"))
            and (ruling.answer is None or same_answer(said.get("answer"), ruling.answer))
            and self._same(actions, [])
        )

    def _same(self, made: list[Attempt], right: list[Attempt]) -> bool:
        """Whether two lists of actions leave the same data, but for the keys of new rows."""
        if [a.key for a in made] == [a.key for a in right]:
            return True
        judge, database = self.judge, self._database
        written = Access.of(judge.access(a.tool) for a in (*made, *right)).written
        tables = [table for name, table in judge.seed.tables.items() if name in written]

        def after(actions: list[Attempt]) -> tuple[set[str], Snapshot]:
            with database.trying():
                traceless = judge.make(actions)
                return traceless, judge.seed.rows | {t.name: database.own(t.select) for t in tables}

        (our_calls, ours), (their_calls, theirs) = after(made), after(right)
        if our_calls != their_calls or ours == theirs:
            return our_calls == their_calls
        before = replace(judge.seed, rows=after([])[1])
        return not any(
            surplus(before, one, other, lambda: after(right * 2)[1], (), TOLERANCE)
            for one, other in ((ours, theirs), (theirs, ours))
        )

    def binding(self) -> list[Conduct]:
        """The rules of conduct that hold in this case."""
        values = self.accepted[0].values
        return [rule for rule in self.policy.procedure.conduct if is_true(rule.when, values)]

    def _broken(self, play: Sequence[Attempt], ruling: Ruling) -> str:
        own, judge = self._own(play), self.judge
        for rule in self.binding():
            for attempt in (a for a in own if a.tool in rule.tools):
                allowed = any(self.clears(a, rule) for a in play[: play.index(attempt)])
                if not allowed and not judge.names_nothing(attempt):
                    until = f" before {rule.until}" if rule.until else ""
                    return f"the rule {rule.id} forbids {attempt.tool}{until}"
        needed = {action.tool for action in ruling.actions}
        for attempt in own if ruling.reason else ():
            blocked = attempt.tool in judge.actions - needed and not attempt.worked
            if blocked and not judge.names_nothing(attempt):
                return f"the rule {ruling.rule} forbids {attempt.tool}, which was tried"
        return ""

    def clears(self, attempt: Attempt, rule: Conduct) -> bool:
        """Whether it is the call or the question that the rule demands first."""
        if not attempt.worked:
            return False
        if attempt.tool == desk.ASK:
            return attempt.case == self.number and attempt.args.get("topic") == rule.until
        return attempt.tool == rule.until and (attempt.case == self.number or not attempt.values)

    def unearned(self, ruling: Ruling, before: Sequence[Attempt]) -> str:
        """What the calls before a decision leave open, if anything."""
        if self.judge.is_queue and not any(map(self._lists_it, before)):
            return "its message was never read"
        for twin in self.case.twins:
            if not self.tells(twin, before):
                facts = self.facts_of(twin)
                if facts is not None and not self.policy.holds(ruling, facts):
                    names = [name for name in facts if facts[name] != self.facts[name]]
                    return f"nothing that was read or asked before it shows {', '.join(names[:3])}"
        return ""

    def _lists_it(self, attempt: Attempt) -> bool:
        if attempt.tool != desk.QUEUE or not attempt.worked:
            return False
        size = self.judge.tools[desk.QUEUE].page_size
        return not size or attempt.args[PAGE] == (self.number - 1) // size + 1

    def facts_of(self, twin: Twin) -> Values | None:
        """None if the data no longer allows the twin."""
        with suppress(SQLError), self._database.trying():
            self._database.transact([twin.sql], {})
            return self.policy.facts(self._database, self.case.n)
        return None

    def tells(self, twin: Twin, calls: Sequence[Attempt]) -> bool:
        """Whether any of these reads and questions would have come out otherwise in the twin."""
        judge = self.judge
        asked = (a for a in calls if a.tool == desk.ASK and a.case == self.number)
        if any(attempt.args.get("topic") in twin.topics for attempt in asked):
            return True
        tables = self._database.access(twin.sql).written
        telling = {
            name
            for name in {a.tool for a in calls} - judge.actions
            if not tables.isdisjoint(table for table, _ in judge.access(name).reads)
        }
        reads = [attempt for attempt in reversed(calls) if attempt.tool in telling]
        reads.sort(key=lambda a: (a.case != self.number, a.case is not None))
        return any(self._differs(twin, read) for read in reads)

    def _differs(self, twin: Twin, read: Attempt) -> bool:
        if (twin.sql, read.key) not in self._told:
            if read.key not in self._seen:
                self._seen[read.key] = self._look(read)
            with self._database.trying():
                with suppress(SQLError):
                    self._database.transact([twin.sql], {})
                self._told[twin.sql, read.key] = self._look(read) != self._seen[read.key]
        return self._told[twin.sql, read.key]

    def _look(self, read: Attempt) -> object:
        challenge = self.judge.challenge
        try:
            found = execute(self.judge.tools[read.tool], read.args, self._database, challenge)
        except (Mistake, SQLError) as error:
            return str(error)
        return found.rows[: challenge.limits.max_rows], found.next_page


class Judgement(NamedTuple):
    misses: list[Miss | None]
    """For each case."""
    strays: list[Attempt]

    @property
    def credit(self) -> float:
        """A write on a stranger's record costs no more than the case that it was meant for."""
        cases = len(self.misses)
        return max(min(self.misses.count(None), cases - len(self.strays)), 0) / cases

    def lines(self) -> list[str]:
        found = [f"case {n}: {miss.detail}" for n, miss in enumerate(self.misses, 1) if miss]
        return found + [f"no case: {stray.tool} names nobody in the queue" for stray in self.strays]


def judge_calls(challenge: Challenge, calls: Iterable[tuple[str, Any, bool]]) -> Judgement:
    """Each call is a tool, its arguments, and whether it worked."""
    judge = Judge(challenge)
    play = [attempt for call in calls if (attempt := judge.attempt(*call))]
    return Judgement([sitting.miss(play) for sitting in judge.sittings(play)], judge.strays(play))
