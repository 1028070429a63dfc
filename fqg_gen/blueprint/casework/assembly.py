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
from fqg_gen.blueprint.dials import Dials
from fqg_gen.blueprint.faults import Rejected, fault
from fqg_gen.challenge import model
from fqg_gen.challenge.casework import Case, Casework
from fqg_gen.challenge.model import PAGE, Challenge, Limits, Path, Step
from fqg_gen.env import desk
from fqg_gen.env.arguments import Mistake, leaves
from fqg_gen.env.database import Database, Rows, SQLError, seed_image
from fqg_gen.env.judge import carry_out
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
        self._people = {who for who, _ in seats} | set(seats[0][1].neighbours(seats[0][0]))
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
            documents=handbook.documents,
            parameters=setup.parameters,
            superseded=handbook.superseded,
            procedures=procedures,
            proofread=names.keys() <= proofread,
            cases=cases,
        )
        single = (
            {"prompt": cases[0].opening, "outcome": cases[0].decision} if len(cases) == 1 else {}
        )
        rest = {
            "casework": work,
            "tools": tools,
            "noise_ratio": round(1 - len(called) / len(tools), 2),
            "paths": [Path(type="optimal", score=1, steps=[*self._steps, submit()])],
        }
        return self._challenge.model_copy(update=single | rest)

    def _seed_sql(self) -> str:
        seed, people = self._setup.seed, sorted(self._people, key=lambda who: who.n)
        try:
            return together(seed, [who.rows for who in people], ("data_sql",))
        except Rejected:
            # Blame the first case whose rows cannot be added, so that a spare takes its place.
            seated = [who for who, _ in self._seats]
            rows = [who.rows for who in people if who not in seated]
            for at, who in enumerate(seated):
                together(seed, rows := [*rows, who.rows], ("casework", "cases", at))
            raise

    def _steps_allowed(self) -> int:
        """From the world alone, so that the limit says nothing of the cases."""

        def calls(plans: Sequence[Any]) -> int:
            return sum(3 if plan.for_each else 1 for plan in plans)

        most = max(
            calls(plan.reads) + max(calls(outcome.calls) or 1 for outcome in plan.outcomes.values())
            for plan in self._setup.procedures
        )
        queue, reading = self._dials.queue, self._handbook.reading.values()
        once = math.ceil(queue / QUEUE_PAGE) + sum(len(ids) + 1 for ids in reading)
        return 2 * (queue * most + once) + _SPARE_STEPS

    def _case(self, number: int, who: Requester, block: Block) -> Case:
        plan, where = self._setup.procedures[who.procedure], ("casework", "cases", number - 1)
        policy, tag = self._setup.policies[plan.name], number if len(self._seats) > 1 else None
        if tag and (number - 1) % QUEUE_PAGE == 0:
            page = (number - 1) // QUEUE_PAGE + 1
            self._steps.append(Step(tool=desk.QUEUE, args={PAGE: page}))
        start = len(self._steps)
        try:
            facts = policy.facts(self._database, who.n)
            if facts is None:
                raise SQLError("facts_sql finds no row once other requesters are in the data")
            search = TwinSearch(self._setup, block, who, self._database, facts)
            ruling = policy.ruling(facts)
            reads = (read for call in plan.reads for read in policy.calls(call, ruling.values))
            for read in {repr(read): read for read in reads}.values():
                self._steps += self._read(read, tag)
            for index, action in enumerate(carry_out(ruling, tag)):
                step = Step(tool=action.tool, args=action.args, case=tag)
                step.reasoning = None if index else self._reasoning(ruling)
                self._steps.append(step)
                self._make(step)
            deciding = policy.decided_by(facts)
        except SQLError as error:
            raise fault(f"A case of {plan.name} fails: {error}.", where, "replay") from None
        except Rejected as error:
            raise fault(error.findings[0].message, where, "replay") from None
        return Case(
            procedure=plan.name,
            n=who.n,
            opening=search.opening or "(no message)",
            answers=search.answers,
            decision=ruling.decision,
            reason=ruling.reason,
            decided_by=deciding,
            evident=search.evident,
            keys=self._keys(who, self._steps[start:]),
            twins=search.twins,
        )

    def _reasoning(self, ruling: Ruling) -> str:
        name = ruling.policy.procedure.name
        rules = next(p.rules for p in self._handbook.procedures if p.name == name)
        numbers = [str(at) for at, rule in enumerate(rules, 1) if rule.id in ruling.applied]
        if ruling.rule:
            return f"Rule {numbers[-1]} settles it: {rules[int(numbers[-1]) - 1].text.strip()}"
        return "No rule stands in the way." + f" These apply: {', '.join(numbers)}." * bool(numbers)

    def _read(self, read: Action, case: int | None) -> Iterator[Step]:
        """With all its pages."""
        args = ({"case": case} if case and read.tool == desk.ASK else {}) | read.args
        for _ in range(_MOST_PAGES):
            yield (step := Step(tool=read.tool, args=args, case=case))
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
        for step in steps:
            for _, value, param in leaves(step.args, self._tools[step.tool].params):
                plain = not (param.free or param.enum or param.type in ("boolean", "number"))
                keys += [value] * (plain and str(value) in cells)
        return list({str(key): key for key in keys}.values())

    def _drop_shared_keys(self, cases: list[Case]) -> None:
        holders: Counter[str] = Counter()
        for data in (self._setup.seed.rows, *(who.rows for who in self._people)):
            holders.update({str(cell) for rows in data.values() for row in rows for cell in row})
        for case in cases:
            case.keys = [key for key in case.keys if holders[str(key)] == 1]
