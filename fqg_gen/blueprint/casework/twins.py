"""Finds a case's twins, by changing one stored value at a time and applying the rules again."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain, islice, product
from typing import Any, NamedTuple

from fqg_gen.blueprint.casework.pool import Block, Requester
from fqg_gen.blueprint.casework.setup import Setup
from fqg_gen.blueprint.dump import cell_sql, matching, name
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.challenge.casework import Twin
from fqg_gen.env import desk
from fqg_gen.env.arguments import leaves
from fqg_gen.env.database import Database, Row, SQLError
from fqg_gen.env.expressions import Values
from fqg_gen.env.judge import KEY_NAME
from fqg_gen.env.policy import Ruling, weighed
from fqg_gen.env.tables import Table

_OUTCOME = ""  # Stands beside the grounds, for a change of the outcome as a whole.
_FEW_VALUES = 8
_MOST_ROWS = 40
_DONORS = 4
_STRANGERS = 60
_MOST = 2 / 3


class _Probe(NamedTuple):
    sql: str
    upsets: frozenset[str]
    """The grounds that it takes away."""
    topics: tuple[str, ...]
    heard: bool
    """Whether the opening differs, so that every agent can tell it from the case."""
    fails: bool
    """Whether the request is refused or handed over there."""


class TwinSearch:
    """`database` is as the case finds it, and is left so."""

    def __init__(
        self, setup: Setup, block: Block, who: Requester, database: Database, facts: Values
    ) -> None:
        self._setup, self._block, self._who = setup, block, who
        self._database, self._facts = database, facts
        plan = setup.procedures[who.procedure]
        self._policy = setup.policies[plan.name]
        self._voice = setup.voice(who.procedure, who.n, who.follows)
        self._accepted = self._policy.accepted(facts)
        self._opening, self._answers = self._voice.opening(facts), self._voice.by_topic(facts)
        self._weighed = weighed(plan)
        self._heard, self._unheard = set[str](), set[str]()
        self._stated: set[str] = set()
        """Grounds that another opening would take away."""
        self._chosen, self._weighty = set[str](), set[str]()
        self._found: list[_Probe] = []
        self._cells = {cell for rows in who.rows.values() for row in rows for cell in row}
        read = [(setup.seed.tables.get(t), c) for t, c in setup.columns[plan.name]]
        tables = {table.name: table for table, _ in read if table}
        # SQLite does not report a column that is only named in USING.
        read += [(table, link.column) for table in tables.values() for link in table.foreign_keys]
        named = [(t, t.columns.index(c)) for t, low in read if t and (c := t.column(low))]
        columns = list(dict.fromkeys(named))
        for table in tables.values():
            before = len(self._found)
            for column in (its := [column for other, column in columns if other is table]):
                self._vary(table, column, self._usual_values(table, column))
            if len(self._found) == before and table.name.lower() not in setup.hidden:
                self._add_and_remove(table, its)
        # Such a ground may be that two values differ, which only the one can take from the other.
        for table, column in columns if self._bare() else ():
            self._vary(table, column, self._own_values(table, column))

    @property
    def twins(self) -> list[Twin]:
        binding = self._binding()
        return [Twin(sql=p.sql, topics=list(p.topics), binding=p in binding) for p in self._found]

    @property
    def wishes(self) -> list[str]:
        """Topics that only choose among the ways of granting the request, whatever its outcome."""
        demanded = self._voice.plan.prerequisites
        return sorted(self._chosen - self._weighty - demanded - {desk.CONFIRM})

    def _sort_topics(self, facts: Values) -> None:
        answers = self._voice.by_topic(facts)
        if topics := {t for t, said in self._answers.items() if answers.get(t) != said}:
            rules, words = self._own_granting
            other_rules, other_words = self._granting(facts)
            self._weighty |= topics if rules != other_rules else set()
            self._chosen |= topics if words != other_words else set()

    @cached_property
    def _own_granting(self) -> tuple[list[str | None], list[Any]]:
        return self._granting(self._facts)

    def _granting(self, facts: Values) -> tuple[list[str | None], list[Any]]:
        """The rules that stand in the way, and the texts that would be passed if none did."""
        *obstacles, granted = self._policy.rulings(facts)
        calls = (leaves(args, self._policy.tools[tool].params) for tool, args in granted.actions)
        texts = [
            v for call in calls for _, v, param in call if isinstance(v, str) and not param.free
        ]
        return [ruling.rule for ruling in obstacles], texts

    def _binding(self) -> list[_Probe]:
        """A user's own policy shows no order of rules, so one obstacle is as good as another."""
        if not (self._setup.setting.policy and self._fails(self._accepted[0])):
            return self._found
        granting = [probe for probe in self._found if not probe.fails]
        shown = {_OUTCOME}.union(*(probe.upsets for probe in granting))
        shown |= {r.ground for r in self._accepted if r.ground not in shown and self._is_evident(r)}
        return [probe for probe in self._found if not probe.fails or probe.upsets - shown]

    def _fails(self, ruling: Ruling) -> bool:
        return ruling.decision not in (self._policy.procedure.otherwise, desk.WITHDRAWN)

    @property
    def evident(self) -> list[str]:
        """The grounds that hold whatever is true beyond the opening."""
        return [ruling.ground for ruling in self._bare() if self._is_evident(ruling)]

    def _is_evident(self, ruling: Ruling) -> bool:
        """Whether all strangers who opened so would get it, or most if the opening states it."""
        told = self._voice.told() | (self._heard - self._unheard)
        own = {key: value for key, value in self._facts.items() if key in told}
        pool = self._block.pools[self._who.procedure][:_STRANGERS]
        others = [{**other.facts, **own} for other in pool]
        with suppress(SQLError):
            if self._voice.change(self._facts):
                return False
            if all(self._policy.holds(ruling, facts) for facts in others):
                return True
            if ruling.rule and ruling.ground in self._stated:
                rules = ({r.rule for r in self._policy.rulings(facts)} for facts in others)
                return sum(ruling.rule in found for found in rules) >= _MOST * len(others)
        return False

    def _bare(self) -> list[Ruling]:
        covered = {ground for probe in self._binding() for ground in probe.upsets}
        return [ruling for ruling in self._accepted if ruling.ground not in covered]

    def _usual_values(self, table: Table, column: int) -> list[Any]:
        """A key only finds a record. But what a requester points at must be told from the rest."""
        title, seed = table.columns[column], self._setup.seed
        link = next((k for k in table.foreign_keys if k.column.lower() == title.lower()), None)
        parent = seed.tables.get(link.parent.lower()) if link else None
        values = self._block.values(self._who.procedure, table.name, column)
        if link and parent and table.name.lower() in self._setup.hidden:
            at = _target(parent, link.parent_column)
            rows = (*self._who.rows[parent.name], *seed.rows[parent.name])
            return [row[at] for row in rows[:_MOST_ROWS]]
        if parent and seed.rows[parent.name] and title not in table.key:
            return values[:_FEW_VALUES]
        is_code = KEY_NAME.search(title) and len(values) > _MOST_ROWS
        if link or title in table.key or (is_code and title.lower() not in self._weighed):
            return []
        if seed.rows[table.name] and all(isinstance(value, int | float) for value in values):
            # A rate may be the only one of its kind, and a stock may run out.
            return list(dict.fromkeys([values[0], values[-1], 0, 2 * values[-1] + 1]))
        if len(values) <= _FEW_VALUES:
            return values
        return [values[0], values[1], values[-1]] if values[0] is None else [values[0], values[-1]]

    def _own_values(self, table: Table, column: int) -> list[Any]:
        values = self._block.values(self._who.procedure, table.name, column)
        # A code that the requester gives is no key: it may be right or wrong.
        title = table.columns[column].lower()
        links = (*table.key, *(link.column for link in table.foreign_keys))
        said = table.name.lower() in self._setup.hidden and title not in map(str.lower, links)
        if not (said or self._usual_values(table, column)) or len(values) <= _FEW_VALUES:
            return []
        shapes = set(map(_shape, values[:: len(values) // _FEW_VALUES]))
        alike = sorted((cell for cell in self._cells if _shape(cell) in shapes), key=repr)
        return [*alike[:_MOST_ROWS], *values[:: len(values) // _FEW_VALUES]]

    def _vary(self, table: Table, column: int, values: Iterable[Any]) -> None:
        own = self._who.rows[table.name]
        # Shared rows come first in their table, and earlier cases may have changed them.
        shared = len(self._setup.seed.rows[table.name])
        rows = own or self._database.own(f"{table.select} LIMIT {shared}")
        rows = sorted(rows, key=lambda row: row[0] not in self._cells)[:_MOST_ROWS]
        known: set[tuple[str, tuple[str, ...]]] = set()
        hidden = table.name.lower() in self._setup.hidden

        def is_new(probe: _Probe | None) -> bool:
            return probe is not None and not {(g, probe.topics) for g in probe.upsets} <= known

        for value in values:
            update = f"UPDATE {name(table.name)} SET {name(table.columns[column])} = "
            update += cell_sql(value)
            others = [row for row in rows if row[column] != value]
            if not others:
                continue
            # All rows at once show cheaply whether any matters.
            wide = self._probe(update + _where(table, others) if own else update)
            if not is_new(wide) and not (hidden and len(others) > 1):
                continue
            probes: Iterable[_Probe | None] = [wide]
            if len(others) > 1 or not own:
                probes = (self._probe(update + _where(table, [row])) for row in others)
            narrow = next((p for p in probes if is_new(p) and p and not p.heard), None)
            if (probe := narrow or (wide if own and is_new(wide) else None)) and not probe.heard:
                self._found.append(probe)
                known |= {(ground, probe.topics) for ground in probe.upsets}

    def _add_and_remove(self, table: Table, columns: list[int]) -> None:
        """For a fact that is only whether rows exist, or how many."""
        own = self._who.rows[table.name]
        statements = [f"DELETE FROM {name(table.name)}{_where(table, own)}"] if own else []
        borrowed = list(islice(self._borrowed(table), _DONORS * 3))
        added = chain(borrowed, islice(self._coinciding(borrowed, columns), _DONORS * 3))
        for sql in chain(statements, (_insert(table, rows) for rows in added)):
            if (probe := self._probe(sql)) and probe.upsets and not probe.heard:
                self._found.append(probe)
                return

    def _coinciding(self, borrowed: list[list[Row]], columns: list[int]) -> Iterator[list[Row]]:
        """With one of the case's own dates, for a fact such as a fault on the day of a ride."""
        days = dict.fromkeys(filter(_is_date, self._facts.values()))
        for row, *_ in borrowed[:_DONORS]:
            for at, day in product((at for at in columns if _is_date(row[at])), days):
                yield [(*row[:at], day, *row[at + 1 :])]

    def _borrowed(self, table: Table) -> Iterator[list[Row]]:
        """Other requesters' rows, hung on this one's records."""
        links = {}
        for link in table.foreign_keys:
            parent, title = self._setup.seed.tables[link.parent.lower()], table.column(link.column)
            if title and (rows := self._who.rows[parent.name]):
                at = _target(parent, link.parent_column)
                links[table.columns.index(title)] = [row[at] for row in rows]
        pool = self._block.pools[self._who.procedure]
        donors = (r.rows[table.name] for r in pool if r.n != self._who.n and r.rows[table.name])
        for rows in islice(donors, _DONORS) if links else ():
            for turn in range(max(map(len, links.values()))):
                own = {at: keys[turn % len(keys)] for at, keys in links.items()}
                yield [tuple(own.get(at, cell) for at, cell in enumerate(row)) for row in rows[:3]]

    def _probe(self, sql: str) -> _Probe | None:
        """None if the change is refused, leaves no case, or leaves the facts as they are."""
        try:
            with self._database.trying():
                self._database.transact([sql], {})
                facts = self._policy.facts(self._database, self._who.n)
            if facts is None or facts == self._facts:
                return None
            heard = not self._voice.could_open(self._opening, self._facts, facts)
            upsets = {r.ground for r in self._accepted if not self._policy.holds(r, facts)}
            self._stated |= upsets if heard else set()
            if self._setup.unfit(self._voice, facts):
                return None
            if self._voice.plan.confirms and not heard:
                self._sort_topics(facts)
            changed = {key for key, value in facts.items() if value != self._facts[key]}
            (self._heard if heard else self._unheard).update(changed)
            if all(r.result != self._accepted[0].result for r in self._policy.accepted(facts)):
                upsets.add(_OUTCOME)
            answers = self._voice.by_topic(facts) if upsets else self._answers
            ruling = self._policy.ruling(facts) if upsets else self._accepted[0]
        except (SQLError, Rejected):
            return None
        asked = (*self._voice.plan.answers, desk.CONFIRM)
        topics = [topic for topic in asked if answers.get(topic) != self._answers.get(topic)]
        if (
            _OUTCOME in upsets and ruling.decision == desk.WITHDRAWN and not topics
        ):  # Nobody withdraws without a word.
            return None
        return _Probe(sql, frozenset(upsets), tuple(topics), heard, self._fails(ruling))


def _target(parent: Table, column: str | None) -> int:
    title = parent.column(column) if column else next(iter(parent.key), None)
    return parent.columns.index(title) if title else 0


def _insert(table: Table, rows: list[Row]) -> str:
    listed = ", ".join(f"({', '.join(map(cell_sql, row))})" for row in rows)
    return f"INSERT INTO {name(table.name)} ({', '.join(map(name, table.columns))}) VALUES {listed}"


def _is_date(value: Any) -> bool:
    return _shape(value).startswith("'9-9-9")


def _where(table: Table, rows: list[Row]) -> str:
    at = [table.columns.index(column) for column in table.key or table.columns]
    if len(at) == 1 and len(rows) > 1:
        keys = ", ".join(cell_sql(row[at[0]]) for row in rows)
        return f" WHERE {name(table.columns[at[0]])} IN ({keys})"
    return " WHERE " + " OR ".join(matching([(table.columns[i], r[i]) for i in at]) for r in rows)


def _shape(value: Any) -> str:
    return re.sub(r"[0-9]+", "9", re.sub(r"[^\W\d]+", "a", repr(value)))
