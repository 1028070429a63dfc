"""Loads a PostgreSQL or MySQL dump into a scratch database. None of its statements is run."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import sqlglot
from sqlglot.errors import SqlglotError

from fqg_gen.env.lexer import literal, quote
from fqg_gen.sources import ddl
from fqg_gen.sources.ddl import DOTTED, NAME, parts
from fqg_gen.sources.schema import Column, Notes, Table
from fqg_gen.sources.statements import Statement, Unreadable, note_skipped
from fqg_gen.sources.values import UNKNOWN, Values, copied


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text.replace(" ", r"\s+"), re.I | re.S)


_COLUMNS = rf"(?:\((\s*{NAME}(?:\s*,\s*{NAME})*\s*)\))?"
_INSERT = _pattern(
    rf"(?:insert|replace)(?: ignore)?(?: into)? ({DOTTED})\s*{_COLUMNS}"
    r"\s*(?:overriding \w+ value )?values?"
)
_COPY = _pattern(rf"copy ({DOTTED})\s*{_COLUMNS}\s*from stdin\s*$")
_CREATE = _pattern(rf"create(?: unlogged)? table(?: if not exists)? ({DOTTED})\s*(.*)")
_ALTER = _pattern(rf"alter table(?: if exists)?(?: only)? ({DOTTED}) (.*)")
_INDEX = _pattern(rf"create unique index .*?\bon(?: only)? ({DOTTED})[^(]*{_COLUMNS}\s*$")
_TYPE = _pattern(rf"create (?:type|domain) ({DOTTED})(?: as)? (.*)")
_PARENT = _pattern(rf"(?:^partition of |\)\s*inherits\s*\(\s*)({DOTTED})")
_ATTACH = _pattern(rf"attach partition ({DOTTED})")
_ADD = _pattern(r"(?:add|modify)(?: column)?(?: if not exists)? (.*)")
_DROP = _pattern(r"drop (table|schema|database)(?: if exists)? (.*?)(?: cascade| restrict)?\s*$")
_DROP_COLUMN = _pattern(rf"drop(?: column)?(?: if exists)? ({NAME})(?: cascade| restrict)?\s*$")
# Supabase makes the tables of these schemas itself, and scripts only refer to them.
_HOSTED = ("auth", "storage")
_AFFINITY = {"integer": "INTEGER", "boolean": "INTEGER", "real": "REAL", "binary": "BLOB"}


class ServerDump:
    def __init__(self, connection: sqlite3.Connection, dialect: str, notes: Notes) -> None:
        self._connection, self._dialect, self._notes = connection, dialect, notes
        self._values = Values(dialect)
        self._types: ddl.Types = {}
        self._tables: dict[str, Table] = {}  # By name as written. A partition is its parent.
        self._partitions: set[str] = set()
        self._stored: dict[str, int] = {}  # How many columns each scratch table has.
        self._targets: dict[tuple[str, str], tuple[str, list[Column]]] = {}

    def load(self, script: Iterable[Statement], *, rows: bool) -> list[Table]:
        for statement in script:
            try:
                if match := _INSERT.match(statement.text):
                    found = self._values.rows(statement.text, match.end())
                    self._insert(match[1], match[2] or "", found if rows else ())
                elif statement.data and (match := _COPY.match(statement.text)):
                    self._insert(match[1], match[2] or "", copied(statement.data) if rows else ())
                else:
                    self._targets.clear()
                    self._define(statement.text)
            except (sqlite3.Error, SqlglotError, ValueError, RecursionError) as error:
                reason = error if isinstance(error, UnicodeError) else str(error).split("\n")[0]
                raise Unreadable(statement.line, reason) from None
        tables = list({table.name: table for table in self._tables.values()}.values())
        for table in tables:
            self._finish(table)
        return [table for table in tables if table.columns]

    def _find(self, dotted: str) -> Table | None:
        """A name that lacks its schema, or has one that the table lacks, is found too."""
        return self._tables.get(self._written(dotted))

    def _written(self, dotted: str) -> str:
        """The name under which the table was made, if it was."""
        *schema, name = path = [part.lower() for part in parts(dotted)]
        if (exact := ".".join(path)) in self._tables:
            return exact
        for key in self._tables:
            *own, last = key.split(".")
            is_near = not schema or (own[-1] == schema[-1] if own else schema[-1] not in _HOSTED)
            if last == name and is_near:
                return key
        return exact

    def _define(self, text: str) -> None:
        if match := _CREATE.match(text):
            self._create(match[1], match[2])
        elif match := _ALTER.match(text):
            # pg_dump also alters sequences and views this way.
            if table := self._find(match[1]):
                self._alter(table, match[2])
        elif match := _INDEX.match(text):
            if (table := self._find(match[1])) and match[2]:
                table.uniques.append(tuple(parts(match[2])))
        elif match := _TYPE.match(text):
            self._define_type(parts(match[1])[-1], match[2])
        elif match := _DROP.match(text):
            for dotted in re.findall(DOTTED, match[2]):
                inside = [k for k in self._tables if k.startswith(f"{parts(dotted)[0].lower()}.")]
                for key in [self._written(dotted)] if match[1].lower() == "table" else inside:
                    self._remove(key)
        elif not re.match(r"(?i)create\s+unique\s+index", text):
            note_skipped(text, self._notes)

    def _remove(self, written: str) -> None:
        if (table := self._tables.get(written)) is None:
            return
        if written in self._partitions:  # Its rows can no longer be told from the others.
            self._notes.add("Skipped statements", f"DROP TABLE {written}")
            return
        self._drop(table)
        self._tables = {key: other for key, other in self._tables.items() if other is not table}

    def _define_type(self, name: str, definition: str) -> None:
        holder = Table(name)
        if definition[:4].lower() == "enum":
            tokens = sqlglot.tokenize(definition, read=self._dialect)
            labels = tuple(t.text for t in tokens if t.token_type == sqlglot.TokenType.STRING)
            holder.columns.append(Column(name, choices=labels))
        else:
            ddl.add_item(holder, f"value {definition}", self._dialect, self._types)
        self._types |= {name.lower(): column for column in holder.columns}

    def _create(self, dotted: str, body: str) -> None:
        path = parts(dotted)
        written = ".".join(path).lower()
        taken = {t.name.lower() for key, t in self._tables.items() if key != written}
        table = Table("_".join(path) if path[-1].lower() in taken else path[-1])
        for item in ddl.items(body, self._dialect, bracketed=True) if body[:1] == "(" else ():
            self._add(table, item)
        parent = self._find(match[1]) if (match := _PARENT.search(body)) else None
        if parent and not table.columns:
            self._merge(written, table, parent)
            return
        if not table.columns:
            self._notes.add("Left out tables whose columns are not declared", table.name)
        inherited = (
            [replace(c) for c in parent.columns if not table.column(c.name)] if parent else []
        )
        table.columns[:0] = inherited
        self._drop(table)
        self._tables[written] = table
        self._partitions.discard(written)

    def _alter(self, table: Table, actions: str) -> None:
        if match := _ATTACH.match(actions):
            if (partition := self._find(match[1])) and partition is not table:
                self._merge(".".join(parts(match[1])).lower(), partition, table)
            return
        for action in ddl.items(actions, self._dialect, bracketed=False):
            if match := _ADD.match(action):
                self._add(table, match[1])
            elif match := _DROP_COLUMN.match(action):
                self._drop_column(table, parts(match[1])[0])
            elif re.match(r"(?i)rename|change|drop", action):
                self._notes.add("Skipped statements", f"ALTER TABLE {table.name} {action[:40]}")

    def _drop_column(self, table: Table, name: str) -> None:
        if (column := table.column(name)) is None:
            return
        if table.name in self._stored and len(table.columns) > 1:
            self._store(table)
            self._connection.execute(f"ALTER TABLE {quote(table.name)} DROP {quote(column.name)}")
            self._stored[table.name] -= 1
        else:
            self._drop(table)
        table.columns.remove(column)
        table.links = [link for link in table.links if table.spelt(link.columns)]

    def _add(self, table: Table, item: str) -> None:
        is_index = self._dialect == "mysql" and re.match(
            r"(?i)(key|index|fulltext|spatial)\b", item
        )
        if not is_index and not ddl.add_item(table, item, self._dialect, self._types):
            start = " ".join(item.split()[:2])
            self._notes.add("Left out definitions that could not be read", f"{table.name}: {start}")

    def _merge(self, written: str, partition: Table, parent: Table) -> None:
        self._notes.add("Merged partitions into their tables", partition.name)
        if partition.name in self._stored:
            self._store(parent)
            names = ", ".join(quote(column.name) for column in parent.columns)
            source = f"SELECT {names} FROM {quote(partition.name)}"
            self._connection.execute(f"INSERT INTO {quote(parent.name)} {source}")
            self._drop(partition)
        parent.links += partition.links
        self._tables = {k: parent if t is partition else t for k, t in self._tables.items()}
        self._tables[written] = parent
        self._partitions.add(written)

    def _drop(self, table: Table) -> None:
        if self._stored.pop(table.name, 0):
            self._connection.execute(f"DROP TABLE {quote(table.name)}")

    def _store(self, table: Table) -> None:
        """Make the scratch table, or add the columns that it lacks."""
        for index in range(self._stored.get(table.name, 0), len(table.columns)):
            column = table.columns[index]
            text = f"{quote(column.name)} {_AFFINITY.get(column.kind, 'TEXT')}"
            if column.default is not None:
                text += f" DEFAULT {literal(column.default)}"
            name = quote(table.name)
            sql = f"ALTER TABLE {name} ADD {text}" if index else f"CREATE TABLE {name} ({text})"
            self._connection.execute(sql)
        self._stored[table.name] = len(table.columns)

    def _insert(self, dotted: str, names: str, rows: Iterable[list[Any]]) -> None:
        if (dotted, names) not in self._targets:
            table = self._find(dotted)
            if table is None and parts(dotted)[0].lower() in _HOSTED:
                self._notes.add("Skipped statements", f"INSERT INTO {dotted}")
                return
            if table is None:
                raise ValueError(f"these rows are for {dotted}, which the dump does not create")
            columns = [c for name in parts(names) if (c := table.column(name))]
            if len(columns) < len(parts(names)):
                raise ValueError(f"these rows have a column that {dotted} lacks")
            self._store(table)
            self._targets[dotted, names] = table.name, columns or table.columns
        name, columns = self._targets[dotted, names]
        listed = ", ".join(quote(column.name) for column in columns)
        sql = f"INSERT INTO {quote(name)} ({listed}) VALUES ({', '.join('?' * len(columns))})"
        self._connection.executemany(sql, self._checked(name, columns, rows))

    def _checked(
        self, name: str, columns: list[Column], rows: Iterable[list[Any]]
    ) -> Iterator[list[Any]]:
        binary = [i for i, column in enumerate(columns) if column.kind == "binary"]
        for row in rows:
            if len(row) != len(columns):
                raise ValueError(
                    f"a row of {name} has {len(row)} values for {len(columns)} columns"
                )
            for index, cell in enumerate(row) if ... in row or UNKNOWN in row else ():
                if cell is UNKNOWN:
                    what = "Set to NULL values that only the server can work out"
                    self._notes.add(what, f"{name}.{columns[index].name}")
                    row[index] = None
                elif cell is ...:
                    row[index] = columns[index].default
            for index in binary:
                if isinstance(row[index], str):
                    row[index] = row[index].encode(errors="surrogateescape")
            yield row

    def _finish(self, table: Table) -> None:
        if not table.columns:
            return
        self._store(table)
        table.links = [
            link._replace(parent=parent.name)
            if (parent := self._find(_quoted(link.parent)))
            else link
            for link in table.links
        ]
        key = table.column(table.key[0]) if len(table.key) == 1 else None
        if key and key.kind == "integer":  # The server would have numbered these rows.
            name = quote(key.name)
            self._connection.execute(
                f"UPDATE {quote(table.name)} SET {name} = _rowid_ WHERE {name} IS NULL"
            )


def _quoted(dotted: str) -> str:
    return ".".join(map(quote, dotted.split(".")))
