"""Derives distractors from the schema, in the wording of the blueprint's own tools."""

import re
from collections.abc import Iterator

from fqg_gen.blueprint.dump import name as sql_name
from fqg_gen.blueprint.model import ParamPlan, ToolPlan
from fqg_gen.challenge.model import ParamType, Tool
from fqg_gen.english import listed, singular_name
from fqg_gen.env.database import Database, SQLError
from fqg_gen.env.tables import Seed, Table
from fqg_gen.env.tools import is_write
from fqg_gen.seeding import SeededRandom

_READ_VERBS = ("get", "list", "find", "show", "fetch", "view", "lookup")
_OPENINGS = re.compile(r"(Show|Get|Return|List|Find|Fetch|Give|Look|Read|Retrieve)s?( up)?\b")
# Words that say nothing as the first of a name.
_NO_NOUNS = {
    "at",
    "by",
    "count",
    "date",
    "day",
    "from",
    "id",
    "in",
    "name",
    "no",
    "of",
    "on",
    "out",
    "time",
    "to",
}
_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,23}")


def derived_tools(
    seed: Seed, needed: list[Tool], others: list[Tool], rng: SeededRandom
) -> list[ToolPlan]:
    deriver = _Deriver(seed, needed, others, rng)
    tables = [table for table in seed.tables.values() if _PLAIN.fullmatch(table.name)]
    plans = [plan for table in tables[:40] for plan in deriver.tools(table)]
    return [plan.model_copy(update={"name": deriver.short_name(plan.name)}) for plan in plans]


def _words(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", _noun(name)).lower()


def _noun(column: str) -> str:
    """`paid_on` is no noun, but `paid_date` is."""
    return re.sub(r"_at$", "_time", re.sub(r"_on$", "_date", column))


def _a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeio' else 'a'} {noun}"


class _Deriver:
    def __init__(
        self, seed: Seed, needed: list[Tool], others: list[Tool], rng: SeededRandom
    ) -> None:
        self.seed, self.rng = seed, rng
        own = [tool for tool in (*needed, *others) if not tool.builtin]
        self.names = {tool.name for tool in own}
        reads = [tool for tool in own if not is_write(tool)]
        self.params = {name: param for tool in reversed(own) for name, param in tool.params.items()}
        self.verbs = [v for tool in reads if (v := tool.name.split("_")[0]) in _READ_VERBS]
        self.openings = [m[0] for t in reads if (m := _OPENINGS.match(t.description or ""))]
        self.ending = "s" if any(o.split()[0].endswith("s") for o in self.openings[:1]) else ""
        self.stop = "." if all((t.description or "").endswith(".") for t in own[:1]) else ""
        # A tool that does a needed tool's job would be no noise, and half of its job a trap.
        self.taken: set[tuple[str, str]] = set()
        self.written: set[tuple[str, str]] = set()
        database = Database(seed.image)
        for tool in needed:
            for sql in tool.statements:
                try:
                    access = database.access(sql)
                except SQLError:
                    continue
                self.taken |= {(table, param) for table, _ in access.reads for param in tool.params}
                self.written |= access.updates | {(table, "") for table in access.deletes}

    def tools(self, table: Table) -> Iterator[ToolPlan]:
        columns = [column for column in table.columns[:20] if _PLAIN.fullmatch(column)]
        key = table.key[0] if len(table.key) == 1 and table.key[0] in columns else None
        links = {link.column for link in table.foreign_keys}
        details = [column for column in columns if column != key and column not in links]
        for column in columns:
            is_label = self._type(table, column) == "string" and _noun(column) == column
            if column != key and (column in links or is_label):
                yield from self._lookups(table, column, details)
        if key:
            yield from self._by_key(table, key, details)

    def short_name(self, name: str) -> str:
        """People name a tool with a verb and a word or two, so a longer name would stand out."""
        verb, *words = name.split("_")
        first = words[: words.index("by")] if "by" in words[1:] else words
        forms = ("_".join([verb, *first[-size:]]) for size in range(1, len(first) + 1))
        fitting = (f for f in forms if f not in self.names and f.split("_")[1] not in _NO_NOUNS)
        short = next(fitting, name)
        self.names.add(short)
        return short

    def _type(self, table: Table, column: str) -> ParamType:
        index = table.columns.index(column)
        cell = next((r[index] for r in self.seed.rows[table.name] if r[index] is not None), None)
        if isinstance(cell, float) or re.search("REAL|FLOA|DOUB|DEC|NUM", table.types[index]):
            return "number"
        return "integer" if isinstance(cell, int) or "INT" in table.types[index] else "string"

    def _param(self, table: Table, column: str) -> ParamPlan:
        name = f"{singular_name(table.name)}_id".lower() if column.lower() == "id" else column
        twin = self.params.get(name)
        description = twin.description if twin else None
        return ParamPlan(name=name, type=self._type(table, column), description=description)

    def _plan(self, name: str, text: str, sql: str, *params: ParamPlan) -> ToolPlan:
        name = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()[:64]
        return ToolPlan(name=name, description=text + self.stop, params=list(params), sql=sql)

    def _like(self, options: list[str], default: str, about: str) -> str:
        return options[self.rng.below(len(options), "wording", about)] if options else default

    def _opening(self, default: str, about: str) -> str:
        suited = [o for o in self.openings if default == "List" or not o.startswith("List")]
        return self._like(suited, default + self.ending, about)

    def _lookups(self, table: Table, by: str, details: list[str]) -> Iterator[ToolPlan]:
        param = self._param(table, by)
        many, subject = _words(table.name), by.removesuffix("_id")
        source = f"FROM {sql_name(table.name)} WHERE {sql_name(by)} = :{param.name}"
        whose = f"of {_a(_words(subject))}" if subject != by else f"with a given {_words(by)}"
        shown = [column for column in details if column != by][:3]
        if shown and (table.name.lower(), param.name) not in self.taken:
            name = f"{subject}_{table.name}" if subject != by else f"{table.name}_by_{by}"
            selected, told = ", ".join(map(sql_name, shown)), listed(map(_words, shown))
            yield self._plan(
                f"{self._like(self.verbs, 'list', name)}_{name}",
                f"{self._opening('List', name)} the {many} {whose}, with {told}",
                f"SELECT {selected} {source} ORDER BY {selected}",
                param,
            )
        if subject != by:
            name = f"{subject}_{table.name}"
            yield self._plan(
                f"count_{name}",
                f"Count{self.ending} the {many} that are on record {whose.replace('of', 'for', 1)}",
                f"SELECT COUNT(*) AS total {source}",
                param,
            )

    def _by_key(self, table: Table, key: str, details: list[str]) -> Iterator[ToolPlan]:
        param = self._param(table, key)
        one, target = singular_name(table.name), sql_name(table.name)
        thing, match = _a(_words(one)), f"WHERE {sql_name(key)} = :{param.name}"
        for column in details:
            name = _noun(column if column.startswith(one) else f"{one}_{column}")
            if (table.name.lower(), param.name) not in self.taken:
                yield self._plan(
                    f"get_{name}",
                    f"{self._opening('Show', name)} the {_words(column)} on record for {thing}",
                    f"SELECT {sql_name(column)} FROM {target} {match}",
                    param,
                )
            value = self._param(table, column)
            is_written = (table.name.lower(), column.lower()) in self.written
            if not is_written and value.name != param.name:
                yield self._plan(
                    f"set_{name}",
                    f"Change{self.ending} the {_words(column)} on record for {thing}",
                    f"UPDATE {target} SET {sql_name(column)} = :{value.name} {match}",
                    param,
                    value,
                )
        if (table.name.lower(), "") not in self.written:
            text = f"Remove{self.ending} {thing} from the records permanently"
            yield self._plan(f"delete_{one}", text, f"DELETE FROM {target} {match}", param)
