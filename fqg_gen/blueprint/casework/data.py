"""Draws the records of one requester at a time, so that a challenge needs no slicing."""

import hashlib
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from fqg_gen.blueprint.casework.setup import Setup
from fqg_gen.blueprint.dump import name, seed_script
from fqg_gen.blueprint.faults import fault
from fqg_gen.blueprint.names import FAMILY, GIVEN, STREET_KINDS, TOWNS, TRADES
from fqg_gen.challenge.problems import Where, brief, dotted
from fqg_gen.env import lexer
from fqg_gen.env.database import Database, SQLError, seed_image
from fqg_gen.env.guard import SEED
from fqg_gen.env.tables import Seed, Snapshot
from fqg_gen.seeding import SeededRandom

MAX_ROWS = 150
SERIES = 50
_SCANNED_QUICKLY = 100
_FIRST, _NUMBERS = 100_000, 900_000
# Prime, so that steps of this size reach every number, and every name, before any comes again.
_STRIDE = 611_953
_DOMAINS = ("example.com", "example.net", "example.org")


class Drawer:
    """Each requester has a place in a stream, and the same place always gives the same records."""

    def __init__(self, setup: Setup, stream: SeededRandom) -> None:
        self._setup, self._stream = setup, stream
        self._offset = stream.below(_NUMBERS, "offset")
        self._salt, self._place, self._complaint = "", 0, ""
        self.database = Database(setup.seed.image)
        self._reference = {name: set(rows) for name, rows in setup.seed.rows.items()}
        self._scripts: dict[Where, list[tuple[int, str]]] = {}
        if "series" in setup.seed.tables:
            raise fault("The name series is taken. Rename that table.", ("seed_sql",), "sql")
        rows = ", ".join(f"({i})" for i in range(1, SERIES + 1))
        script = f"CREATE TABLE series (i INTEGER PRIMARY KEY); INSERT INTO series VALUES {rows}"
        self.database.run_script(script, SEED)
        # Weakly, or the connection and its compiled SQL would wait for the collector.
        call = partial(Drawer._call, weakref.proxy(self))
        for word, arguments in (("roll", 3), ("chance", 2), ("pick", -1), ("fake", 2)):
            self.database.define(word, arguments, partial(call, word))

    def number(self, place: int) -> int:
        """The requester's `:n`, which has six digits and tells nothing."""
        lap, within = divmod(place, _NUMBERS)
        return _FIRST + lap * _NUMBERS + (within * _STRIDE + self._offset) % _NUMBERS

    def name(self, place: int, key: str = "") -> tuple[str, str]:
        start = self._offset + (_hash(f"{self._stream.seed} {key}") if key else 0)
        family, given = divmod((place * _STRIDE + start) % (len(GIVEN) * len(FAMILY)), len(GIVEN))
        return GIVEN[given], FAMILY[family]

    @contextmanager
    def drawn(self, place: int, salt: str, *procedures: int) -> Iterator[Snapshot]:
        """The requester's rows, which are in `database` for as long as the block lasts."""
        self._place, self._salt = place, f"{self._stream.seed} {salt} "
        setup, args = self._setup, self._setup.parameters | {"n": self.number(place)}
        with self.database.trying():
            self._run(setup.setting.data_sql, args, ("data_sql",))
            where: Where = ("data_sql",)
            for procedure in procedures:
                where = ("procedures", procedure, "data_sql")
                self._run(setup.procedures[procedure].data_sql, args, where)
            yield _numbered_apart(setup.seed, self._own_rows(where), args["n"])

    def _run(self, script: str, args: dict[str, Any], where: Where) -> None:
        if where not in self._scripts:
            self._scripts[where] = list(lexer.statements(script))
        for line, statement in self._scripts[where]:
            try:
                self.database.transact([statement], args)
            except SQLError as error:
                raise fault(
                    f"{dotted(where)} is refused at {brief(' '.join(statement.split()), 80)}: "
                    f"{self._complaint or error}. It must work for every draw.",
                    (*where, line),
                    "sql",
                ) from None

    def _own_rows(self, where: Where) -> Snapshot:
        own: Snapshot = {}
        for table in self._setup.seed.tables.values():
            shared = self._reference[table.name]
            rows = self.database.own(f"{table.select} LIMIT {len(shared) + MAX_ROWS + 1}")
            own[table.name] = [row for row in rows if row not in shared]
            if sum(map(len, own.values())) > MAX_ROWS:
                message = f"One requester gets over {MAX_ROWS} rows, {table.name} among them."
                raise fault(f"{message} Draw fewer.", where, "data")
            if len(rows) - len(own[table.name]) < len(self._setup.seed.rows[table.name]):
                message = (
                    f"{dotted(where)} changes rows of {table.name}, which all requesters share."
                )
                raise fault(f"{message} Leave the rows of seed_sql as they are.", where, "data")
        return own

    def _call(self, function: str, *args: Any) -> Any:
        try:
            return getattr(self, f"_{function}")(*args)
        except (TypeError, ValueError, ArithmeticError):
            # SQLite would only say that some function has failed.
            self._complaint = f"{function}{brief(args, 80)} has wrong arguments"
            raise

    def _below(self, key: object, bound: int) -> int:
        if bound < 1 or key is None:
            raise ValueError
        return _hash(f"{self._salt}{key}") % bound

    def _roll(self, key: object, low: int, high: int) -> int:
        return int(low) + self._below(key, int(high) - int(low) + 1)

    def _chance(self, key: object, percent: float) -> bool:
        return self._below(key, 10_000) < percent * 100

    def _pick(self, key: object, *values: Any) -> Any:
        return values[self._below(key, len(values))]

    def _fake(self, key: object, kind: str) -> str:
        """The key `me` is the requester, whose name no other requester near it has."""
        given, family = self.name(self._place, "" if key == "me" else str(key))
        own = f"{key} {kind}"
        if kind in ("name", "given", "family"):
            return {"name": f"{given} {family}", "given": given, "family": family}[kind]
        if kind == "email":
            return f"{given}.{family}{self._roll(own, 10, 99)}@{self._pick(own, *_DOMAINS)}".lower()
        if kind == "phone":
            return f"555-{self._roll(own, 200, 999)}-{self._roll(own + '2', 1000, 9999)}"
        if kind == "city":
            return str(self._pick(own, *TOWNS))
        surname = self._pick(own, *FAMILY)
        if kind == "company":
            return f"{surname} {self._pick(own + '2', *TRADES)}"
        if kind == "street":
            return (
                f"{self._roll(own + '2', 2, 240)} {surname} {self._pick(own + '3', *STREET_KINDS)}"
            )
        raise ValueError


def _numbered_apart(seed: Seed, own: Snapshot, n: int) -> Snapshot:
    """SQLite gives every requester's rows the same ids, so these move to a range of their own."""
    for parent in (t for t in seed.tables.values() if t.has_rowid_key and own[t.name]):
        (key,), at = parent.key, parent.columns.index(parent.key[0])
        last = max(seed.cells(parent.name, key), default=0)
        ids = (row[at] for row in own[parent.name] if 0 < row[at] - last <= MAX_ROWS)
        moved = {id: n * 1000 + id - last for id in ids}
        if not moved or any(parent.column(link.column) == key for link in parent.foreign_keys):
            continue
        holders = [(parent, key)] + [
            (table, table.column(link.column) or "")
            for table in seed.tables.values()
            for link in table.foreign_keys
            if link.parent.lower() == parent.name.lower()
            and parent.column(link.parent_column or key) == key
        ]
        for table, column in holders:
            at = table.columns.index(column)
            own[table.name] = [
                (*row[:at], moved.get(row[at], row[at]), *row[at + 1 :]) for row in own[table.name]
            ]
    return own


def together(seed: Seed, people: Sequence[Snapshot], where: Where) -> str:
    """The seed script with the rows of several requesters."""
    rows = {
        table: [*shared, *(row for own in people for row in own[table])]
        for table, shared in seed.rows.items()
    }
    seed_sql = seed_script(seed, rows) + "".join(_indexes(seed, rows))
    try:
        seed_image(seed_sql)
    except SQLError as error:
        raise fault(
            f"The rows of several requesters do not go together: {error}. In data_sql, build every "
            "key and unique value from :n, or from roll(key, 1000000, 9999999).",
            where,
            "data",
        ) from None
    return seed_sql


def _indexes(seed: Seed, rows: Snapshot) -> Iterator[str]:
    """In a long queue, each look at one requester's records would scan everybody's."""
    for table in (t for t in seed.tables.values() if len(rows[t.name]) > _SCANNED_QUICKLY):
        links = dict.fromkeys(table.column(link.column) for link in table.foreign_keys)
        for column in (c for c in links if c and c not in table.key[:1]):
            index = name(f"{table.name}_by_{column}")
            yield f"CREATE INDEX IF NOT EXISTS {index} ON {name(table.name)} ({name(column)});\n"


def _hash(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest())
