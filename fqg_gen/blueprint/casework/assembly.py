"""Makes a challenge of some requesters, by settling their cases as a careful worker would."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from fqg_gen.blueprint.casework.data import together
from fqg_gen.blueprint.casework.desk_tools import QUEUE_PAGE
from fqg_gen.blueprint.casework.handbook import Handbook
from fqg_gen.blueprint.casework.pool import Block, Requester
from fqg_gen.blueprint.casework.setup import Setup
from fqg_gen.blueprint.casework.twins import TwinSearch
from fqg_gen.blueprint.casework.voice import Voice
from fqg_gen.blueprint.dials import Dials
from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.challenge import model
from fqg_gen.challenge.casework import Case, Casework
from fqg_gen.challenge.model import PAGE, SUBMIT, Challenge, Limits, Path, Step
from fqg_gen.env import desk
from fqg_gen.env.arguments import Mistake, leaves
from fqg_gen.env.database import Database, Rows, SQLError, seed_image
from fqg_gen.env.expressions import Values, evaluate
from fqg_gen.env.guard import Access
from fqg_gen.env.judge import carry_out
from fqg_gen.env.mentions import literals
from fqg_gen.env.play import spell, submit
from fqg_gen.env.policy import Action, Ruling
from fqg_gen.env.tools import check_args, execute

Seat = tuple[Requester, Block]

_MOST_PAGES = 20
_SPARE_STEPS = 8
_MOST_ROWS = 100


class Assembly:
    """A fault of one case is raised with its place among `casework.cases`, as a gate's would be."""

    def __init__(
        self,
        setup: Setup,
        dials: Dials,
        handbook: Handbook,
        header: dict[str, Any],
        seats: list[Seat],
    ) -> None:
        self._setup, self._dials, self._handbook, self._seats = setup, dials, handbook, seats
        self._tools = {tool.name: tool for tool in setup.all_tools(dials)}
        self._people = {who for who, _ in seats if not who.follows}
        self._people |= set(seats[0][1].neighbours(seats[0][0]))
        seed_sql = self._seed_sql()
        steps = self._steps_allowed()
        # Enough of a challenge to make calls in.
        self._challenge = Challenge(
            **header,
            prompt=f"There are {dials.queue} requests in your queue. Settle each of them.",
            seed_sql=seed_sql,
            tools=list(self._tools.values()),
            noise_ratio=0,
            limits=Limits(max_steps=steps, budget=steps, max_rows=_MOST_ROWS),
            paths=[Path(type="optimal", score=1, steps=[submit()])],
            rubric=[
                model.CasesCheck(id="cases", check="cases", weight=0.95),
                model.EfficiencyCheck(
                    id="efficient", check="efficiency", weight=0.05, required=False
                ),
            ],
        )
        self._database = Database(seed_image(seed_sql))
        self._steps: list[Step] = []
        self._stale: set[str] = set()
        """The tables that a requester's first request has changed."""

    def challenge(self, proofread: set[str]) -> Challenge:
        setup, handbook = self._setup, self._handbook
        names = dict.fromkeys(setup.procedures[who.procedure].name for who, _ in self._seats)
        procedures = [procedure for procedure in handbook.procedures if procedure.name in names]
        for procedure in procedures if handbook.documents else ():
            self._steps.append(Step(tool=desk.SEARCH, args={"query": procedure.title}))
            self._steps += (
                Step(tool=desk.READ, args={"id": i}) for i in handbook.reading[procedure.name]
            )
        cases = [self._case(number, *seat) for number, seat in enumerate(self._seats, 1)]
        self._drop_shared_keys(cases)
        called = {step.tool for step in self._steps}
        tools = [
            tool.model_copy(update={"role": "required"}) if name in called else tool
            for name, tool in self._tools.items()
        ]
        work = Casework(
            handbook=handbook.text,
            topics=setup.setting.topics,
            documents=handbook.documents,
            parameters=setup.parameters,
            superseded=handbook.superseded,
            procedures=procedures,
            proofread=names.keys() <= proofread,
            cases=cases,
        )
        single = {} if work.is_queue else {"prompt": cases[0].opening, "outcome": cases[0].decision}
        rest = {
            "casework": work,
            "tools": tools,
            "noise_ratio": round(1 - len(called) / len(tools), 2),
            "paths": [
                Path(type="optimal", score=1, steps=self._steps + [submit()] * work.is_queue)
            ],
        }
        return self._challenge.model_copy(update=single | rest)

    def _seed_sql(self) -> str:
        seed, people = self._setup.seed, sorted(self._people, key=lambda who: who.n)
        try:
            return together(seed, [who.rows for who in people], ("data_sql",))
        except Rejected:
            # Blame the first case whose rows cannot be added, so that a spare takes its place.
            seated = [who for who, _ in self._seats if not who.follows]
            rows = [who.rows for who in people if who not in seated]
            for at, who in enumerate(seated):
                together(seed, rows := [*rows, who.rows], ("casework", "cases", at))
            raise

    def _steps_allowed(self) -> int:
        """From the world alone, so that the limit says nothing of the cases."""

        def calls(plans: Sequence[Any]) -> int:
            return sum(3 if plan.for_each else 1 for plan in plans)

        plans = self._setup.procedures
        most = max(
            calls(plan.reads)
            + max(calls(outcome.calls) or 1 for outcome in plan.outcomes.values())
            + sum(2 for rule in plan.conduct if rule.confirm or rule.tell)
            for plan in plans
        )
        queue, reading = self._dials.queue, self._handbook.reading.values()
        most *= 1 + (queue == 1 and any(plan.follow_up for plan in plans))
        once = math.ceil(queue / QUEUE_PAGE) + sum(len(ids) + 1 for ids in reading)
        return 2 * (queue * most + once) + _SPARE_STEPS

    def _case(self, number: int, who: Requester, block: Block) -> Case:
        setup, start = self._setup, len(self._steps)
        voice, is_queue = setup.voice(who.procedure, who.n, who.follows), self._dials.queue > 1
        plan, policy, where = voice.plan, voice.policy, ("casework", "cases", number - 1)
        if is_queue and (number - 1) % QUEUE_PAGE == 0:
            page = (number - 1) // QUEUE_PAGE + 1
            self._steps.append(Step(tool=desk.QUEUE, args={PAGE: page}))
            start += 1
        try:
            facts = policy.facts(self._database, who.n)
            if facts is None:
                raise SQLError("facts_sql finds no row once other requesters are in the data")
            ruling = policy.ruling(facts)
            if cause := setup.unfit(voice, facts):
                raise SQLError(cause.rstrip("."))
            if who.follows and (ruling.decision, ruling.reason) != (who.decision, who.reason):
                raise SQLError("nobody would ask for it after their first request")
            search = TwinSearch(setup, block, who, self._database, facts)
            case = Case(
                procedure=plan.name,
                n=who.n,
                opening=voice.opening(facts) or "(no message)",
                answers=voice.answers(facts),
                name=" ".join(who.name) if plan.confirms else "",
                follows=who.follows,
                wishes=search.wishes,
                change=voice.change(facts),
                plea=None if is_queue else voice.plea(facts),
                decision=ruling.decision,
                reason=ruling.reason,
                decided_by=policy.decided_by(facts),
                evident=search.evident,
                twins=search.twins,
            )
            self._work(case, voice, facts, number if is_queue else None)
        except SQLError as error:
            raise fault(f"A case of {plan.name} fails: {error}.", where, "replay") from None
        except Rejected as error:
            raise fault(error.findings[0].message, where, "replay") from None
        for step in self._steps[start:] if len(self._seats) > 1 else ():
            step.case = number
        case.keys = self._keys(who, self._steps[start:])
        return case

    def _work(self, case: Case, voice: Voice, facts: Values, number: int | None) -> None:
        """Adds the steps of one case. `number` is its place in a queue."""
        policy, done = voice.policy, [*self._known(case), *_needless(case, voice)]
        ruling = policy.ruling(facts)
        for wish in [policy.ruling(voice.at_first(facts))] * bool(case.change) + [ruling]:
            for read in _reads(voice, wish, done):
                self._steps += self._read(read, number)
            if case.change and wish is not ruling:
                self._steps.append(Step(**carry_out(wish, number)[0]._asdict()))
                done = [read for read in done if read.args.get("topic") not in case.change.answers]
        for index, action in enumerate(carry_out(ruling, number)):
            step = Step(**action._asdict(), reasoning=None if index else self._reasoning(ruling))
            self._steps.append(step)
            self._make(step)
            self._stale |= (
                self._access(step.tool).written if len(self._seats) > self._dials.queue else set()
            )
        if number is None:
            reply = voice.plan.replies.get(ruling.decision)
            says = str(evaluate(reply, ruling.values) or "") or None if reply else None
            self._steps.append(Step(tool=SUBMIT, says=says))
            self._steps += [submit()] if case.plea and ruling.decision == desk.REFUSE else []

    def _known(self, case: Case) -> list[Action]:
        """The reads for a first request that a worker need not make again for a second."""
        turning = case.deciding_topics
        return [
            Action(step.tool, step.args)
            for step in (self._steps if case.follows else ())
            if step.tool != SUBMIT
            and step.args.get("topic") not in turning
            and self._stale.isdisjoint(table for table, _ in self._access(step.tool).reads)
        ]

    def _access(self, tool: str) -> Access:
        return Access.of(map(self._database.access, self._tools[tool].statements))

    def _reasoning(self, ruling: Ruling) -> str:
        name = ruling.policy.procedure.name
        rules = next(p.rules for p in self._handbook.procedures if p.name == name)
        numbers = [str(at) for at, rule in enumerate(rules, 1) if rule.id in ruling.applied]
        if self._setup.setting.policy:  # Its rules have no numbers.
            texts = (rule.text.strip() for rule in rules if rule.id in ruling.applied)
            return " ".join(texts) or "No rule stands in the way."
        if ruling.rule:
            return f"Rule {numbers[-1]} settles it: {rules[int(numbers[-1]) - 1].text.strip()}"
        return "No rule stands in the way." + f" These apply: {', '.join(numbers)}." * bool(numbers)

    def _read(self, read: Action, case: int | None) -> Iterator[Step]:
        """With all its pages."""
        args = ({"case": case} if case and read.tool == desk.ASK else {}) | read.args
        for _ in range(_MOST_PAGES):
            says = self._setup.setting.questions.get(str(args.get("topic")))
            yield (
                step := Step(
                    tool=read.tool, args=args, says=says if read.tool == desk.ASK else None
                )
            )
            if not (page := self._make(step).next_page):
                return
            args = args | {PAGE: page}
        raise SQLError(f"{read.tool} gives over {_MOST_PAGES} pages")

    def _make(self, step: Step) -> Rows:
        tool = self._tools[step.tool]
        try:
            bound = check_args(tool, step.args, self._challenge)
            if tool.builtin:
                return Rows((), [])
            return execute(tool, bound, self._database, self._challenge)
        except (Mistake, SQLError) as error:
            raise SQLError(f"{spell(step)} is refused: {str(error).rstrip('.')}") from None

    def _keys(self, who: Requester, steps: list[Step]) -> list[Any]:
        """Its rows' keys, and whatever else of theirs the path passes to a tool."""
        cells = {str(cell) for rows in who.rows.values() for row in rows for cell in row}
        tables = (t for t in self._setup.seed.tables.values() if len(t.key) == 1)
        keys = [row[t.columns.index(t.key[0])] for t in tables for row in who.rows[t.name]]
        keys += self._identifiers(who)
        for step in (step for step in steps if step.tool != SUBMIT):
            for _, value, param in leaves(step.args, self._tools[step.tool].params):
                plain = not (param.free or param.enum or param.type in ("boolean", "number"))
                keys += [value] * (plain and str(value) in cells)
        today = self._setup.setting.today[:10]
        return list({str(key): key for key in keys if key != today}.values())

    def _identifiers(self, who: Requester) -> Iterator[str]:
        """A check of identity may take other values of theirs than the path passes to it."""
        setup = self._setup
        conduct = setup.procedures[who.procedure].conduct
        rules = [rule for rule in conduct if setup.setting.is_own or rule.prerequisites[1:]]
        checks = [name for rule in rules for name in rule.prerequisites if name in self._tools]
        for name, column in sorted(Access.of(map(self._access, checks)).reads):
            if (table := setup.seed.tables.get(name)) and (title := table.column(column)):
                cells = (row[table.columns.index(title)] for row in who.rows[table.name])
                yield from (c for c in cells if isinstance(c, str) and c not in self._handbook.text)

    def _drop_shared_keys(self, cases: list[Case]) -> None:
        holders: Counter[str] = Counter()
        for data in (self._setup.seed.rows, *(who.rows for who in self._people)):
            holders.update({str(cell) for rows in data.values() for row in rows for cell in row})
        for case in cases:
            case.keys = [key for key in case.keys if holders[str(key)] == 1]


def _reads(voice: Voice, ruling: Ruling, done: list[Action]) -> Iterator[Action]:
    """Those that are not `done`, to which they are added. One that is listed twice is a retry."""
    before, listed = list(done), []
    for call in voice.plan.reads:
        is_retry = (call.tool, call.args) in listed
        listed.append((call.tool, call.args))
        for read in voice.policy.calls(call, ruling.values):
            if read not in (before if is_retry else done):
                done.append(read)
                yield read


def _needless(case: Case, voice: Voice) -> Iterator[Action]:
    """Questions for a value that the opening has given, such as an email address."""
    wanted = case.deciding_topics | voice.plan.prerequisites
    for topic, answer in case.answers.items():
        values, names = literals(answer), (w for w in answer.split()[1:] if w[0].isupper())
        given = values <= literals(case.opening) and all(
            n.strip(".,") in case.opening for n in names
        )
        if values and given and topic not in wanted:
            yield Action(desk.ASK, {"topic": topic})
