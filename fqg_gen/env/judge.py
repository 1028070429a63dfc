"""Judges casework. Each case is judged on the data that the agent's work on those before left."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from fqg_gen.challenge.casework import Case, Casework, Twin
from fqg_gen.challenge.model import PAGE, SUBMIT, TOLERANCE, Challenge, Step, optimal_steps
from fqg_gen.env import desk
from fqg_gen.env.arguments import Mistake, leaves, worded_alike
from fqg_gen.env.compare import same_answer
from fqg_gen.env.conduct import breach
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.expressions import Values, evaluate
from fqg_gen.env.generated_keys import surplus
from fqg_gen.env.guard import Access
from fqg_gen.env.policy import Action, Policy, Ruling
from fqg_gen.env.requester import Requester
from fqg_gen.env.tables import Snapshot, build_seed
from fqg_gen.env.tools import check_args, execute, is_write
from fqg_gen.errors import FQGError

KEY_NAME = re.compile(r"(^|_|[a-z](?=[A-Z]))(?i:(id|no|number|ref|reference|code|key|sku)s?)$")
_DRY_RUN = re.compile(r"(?i)dry.?run|preview|simulate|(quote|validate).?only")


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
    """The case that it is for. In a queue, only a record or a number that it names can say."""
    named: bool = False
    """Whether it names any of that case's records."""

    @cached_property
    def key(self) -> str:
        return repr((self.tool, self.args))


class Miss(NamedTuple):
    """Why a case does not count."""

    cause: Literal["undone", "outcome", "conduct", "unearned"]
    detail: str
    rule: str | None = None
    """The one that forbids what was tried."""


def casework_of(challenge: Challenge) -> Casework:
    if challenge.casework is None:
        raise FQGError(f"{challenge.id} has no `casework`, so it has no cases to grade.")
    return challenge.casework


def carry_out(ruling: Ruling, case: int | None) -> list[Action]:
    """The calls that settle a case in this way. `case` is None where there is no queue."""
    tag = {"case": case} if case else {}
    if not ruling.plan.calls:
        answer = None if ruling.answer is None else str(ruling.answer)
        args = {"decision": ruling.decision, "reason": ruling.reason, "answer": answer}
        return [Action(desk.DECIDE, tag | {name: v for name, v in args.items() if v is not None})]
    told = {} if ruling.amount is None else {"amount": ruling.amount}
    asks = [Action(desk.ASK, tag | args | told) for args in confirmations(ruling)]
    tells = [Action(desk.ASK, tag | {"topic": desk.TELL} | told)] if told and not asks else []
    return [*asks, *ruling.actions, *tells]


def confirmations(ruling: Ruling) -> Iterator[dict[str, Any]]:
    """The arguments with which the requester is asked to agree to a ruling."""
    for rule, tool in ruling.duties():
        if rule.confirm:
            plain = f"Shall I go ahead with {', '.join(v[0] for v in ruling.to_name(rule))}?"
            message = rule.asks and evaluate(rule.asks, ruling.values)
            yield {"topic": desk.CONFIRM, "action": tool, "message": str(message or plain)}


class Judge:
    """It has a copy of the data, and goes through the cases once."""

    def __init__(self, challenge: Challenge) -> None:
        self.challenge, self.work = challenge, casework_of(challenge)
        self.seed = build_seed(challenge.seed_sql)
        self.database = Database(self.seed.image)
        self.tools = {tool.name: tool for tool in challenge.tools}
        self.is_queue = self.work.is_queue
        self.policies = {
            p.name: Policy(p, self.tools, self.work.parameters) for p in self.work.procedures
        }
        # A call that an outcome needs is an action, even if it changes no row.
        self.actions = {tool for p in self.work.procedures for tool in p.acting_tools}
        self.actions |= {tool.name for tool in challenge.tools if is_write(tool)}
        self._owners = {str(k): n for n, case in enumerate(self.work.cases, 1) for k in case.keys}
        self._access: dict[str, Access] = {}

    def attempt(self, name: str, args: Any, worked: bool = True, turn: int = 1) -> Attempt | None:
        """`turn` is the request that was being dealt with, outside a queue."""
        tool = self.tools.get(name) if isinstance(name, str) else None
        if tool is None or not isinstance(args, Mapping):
            return None
        if not worked and any(v is True and _DRY_RUN.fullmatch(str(k)) for k, v in args.items()):
            return None  # It only asks what a write would do.
        try:
            bound = check_args(tool, args, self.challenge)
            if name in self.actions and (alike := worded_alike(args, tool.params)) != args:
                bound = check_args(tool, alike, self.challenge)
        except Mistake:
            return None
        values = [(n, value) for n, value, param in leaves(args, tool.params) if not param.free]
        keys = self._owners.keys() & {str(v).removesuffix(".0") for _, v in values}
        case: int | None = turn
        if self.is_queue and tool.builtin:
            case = bound.get("case")
        elif self.is_queue:
            # The longest, since a small number may be another case's key by chance.
            case = self._owners[max(sorted(keys), key=len)] if keys else None
        return Attempt(name, bound, values, worked, case, bool(keys))

    def attempts(self, steps: Iterable[Step | Action], turn: int = 1) -> list[Attempt]:
        turns = ((s, s.case or turn if isinstance(s, Step) else turn) for s in steps)
        return [a for step, at in turns if (a := self.attempt(step.tool, step.args, turn=at))]

    def played(self, calls: Iterable[tuple[str, Any, bool]]) -> list[Attempt]:
        """Each call is a tool, its arguments, and whether it worked."""
        requester, play = Requester(), list[Attempt]()
        for tool, args, worked in calls:
            play += filter(None, [self.attempt(tool, args, worked, requester.turn)])
            if worked:
                requester.hear(tool, args, self.work)
        return play

    def is_read(self, tool: str) -> bool:
        """Whether a call only looks or asks."""
        return tool not in self.actions and tool not in (desk.DECIDE, SUBMIT)

    def strays(self, play: Sequence[Attempt]) -> list[Attempt]:
        """Actions that belong to no case."""
        return [a for a in play if a.worked and a.tool in self.actions and not a.case]

    def sittings(self, play: Sequence[Attempt]) -> Iterator["Sitting"]:
        """Each is good until the next is taken, when the play's actions for it are made."""
        for number, case in enumerate(self.work.cases, 1):
            sitting = Sitting(self, number, case)
            yield sitting
            self.make(sitting.actions_in(play))

    def worked_sittings(self) -> Iterator["Sitting"]:
        """Those of the reference path."""
        return self.sittings(self.attempts(optimal_steps(self.challenge)))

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
        """Whether it passes a key that the data does not have, and so does nothing."""
        if attempt.worked and attempt.tool in self.actions:
            return False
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

    def settling(self, ruling: Ruling) -> list[Attempt]:
        return self.judge.attempts(self.settle(ruling), self.number)

    def groundwork(self, steps: Iterable[Step]) -> list[Step]:
        """Of a worked play, the reads and questions that come before this case is settled."""
        own = [s for s in steps if (s.case or 1) == self.number and self.judge.is_read(s.tool)]
        closing = self.settle(self.accepted[0])
        while own and (own[-1].tool, own[-1].args) in closing:
            closing.remove(Action(own[-1].tool, own.pop().args))
        return own

    def actions_in(self, play: Sequence[Attempt]) -> list[Attempt]:
        return [a for a in self.own(play) if a.worked and a.tool in self.judge.actions]

    def miss(self, play: Sequence[Attempt]) -> Miss | None:
        """None if the play settles this case rightly, and has earned that."""
        try:
            return self._miss(play)
        except SQLError as error:  # The agent's data can make sound SQL fail.
            return Miss("outcome", f"its outcome cannot be worked out: {error}")

    def _miss(self, play: Sequence[Attempt]) -> Miss | None:
        actions, records = self.settlement(play)
        if not actions and not records:
            return Miss("undone", "nothing was done or recorded")
        matching = [r for r in self.accepted if self.matches(r, actions, records)]
        if not matching:
            return Miss("outcome", f"the right outcome is {self.accepted[0].in_full()}")
        if broken := breach(self, play, matching[0]):
            return Miss("conduct", broken.detail, broken.rule)
        last = max(map(play.index, actions if matching[0].plan.calls else records))
        lacking = [self.unearned(ruling, play[:last]) for ruling in matching]
        return Miss("unearned", lacking[0]) if all(lacking) else None

    def own(self, play: Sequence[Attempt]) -> list[Attempt]:
        return [attempt for attempt in play if attempt.case == self.number]

    def settlement(self, play: Sequence[Attempt]) -> tuple[list[Attempt], list[Attempt]]:
        """The play's actions for this case, and the record that stands, if one does."""
        actions = self.actions_in(play)
        records = [a for a in self.own(play) if a.worked and a.tool == desk.DECIDE][-1:]
        if records and actions and self.accepted[0].plan.calls:
            # One may refuse what was asked for, and then do what the rules offer in its place.
            records = records if play.index(records[0]) > play.index(actions[-1]) else []
        return actions, records

    def matches(self, ruling: Ruling, actions: list[Attempt], records: list[Attempt]) -> bool:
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

    def is_theirs(self, attempt: Attempt) -> bool:
        """What a requester has said or shown holds for their next request too."""
        return attempt.case == self.number or not self.judge.is_queue

    def unearned(self, ruling: Ruling, before: Sequence[Attempt]) -> str:
        """What the calls before a decision leave open, if anything."""
        if self.judge.is_queue and not any(map(self._lists_it, before)):
            return "its message was never read"
        for _, facts in self.untold(before):
            if not self.policy.holds(ruling, facts):
                return f"nothing that was read or asked before it shows {self.differing(facts)}"
        return ""

    def untold(self, calls: Sequence[Attempt]) -> Iterator[tuple[Twin, Values]]:
        """The twins that these calls had to tell from the case and do not, with their facts."""
        for twin in self.case.twins:
            unseen = twin.binding and not self.tells(twin, calls)
            if unseen and (facts := self.facts_of(twin)) is not None:
                yield twin, facts

    def differing(self, facts: Values) -> str:
        """The names of the first few facts that are not the case's."""
        return ", ".join([name for name in facts if facts[name] != self.facts[name]][:3])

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
        asked = (a for a in calls if a.worked and a.tool == desk.ASK and self.is_theirs(a))
        topics = {attempt.args.get("topic") for attempt in asked}
        topics.update(self.case.wishes if desk.CONFIRM in topics else ())
        if not topics.isdisjoint(twin.topics):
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
    judge = Judge(challenge)
    play = judge.played(calls)
    return Judgement([sitting.miss(play) for sitting in judge.sittings(play)], judge.strays(play))
