"""Reads the columns and constraints of PostgreSQL and MySQL tables with sqlglot.

Each is parsed on its own, so that one which sqlglot does not know costs no other.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

import sqlglot
from sqlglot import TokenType, exp
from sqlglot.errors import SqlglotError

from fqg_gen.sources.schema import Column, Kind, Link, Names, Table

NAME = r'(?:"(?:[^"]|"")+"|`[^`]+`|[\w$]+)'
DOTTED = rf"{NAME}(?:\.{NAME})*"

_KINDS: dict[str, Kind] = {
    r"^BOOL": "boolean",
    r"^(DATETIME|TIMESTAMP)": "timestamp",
    r"^DATE$": "date",
    r"^U?(TINY|SMALL|MEDIUM|BIG)?(INT|SERIAL)$|^YEAR": "integer",
    r"DECIMAL|FLOAT|DOUBLE": "real",
    r"BLOB|BINARY|GEO|POINT|VECTOR": "binary",
}
# The domains and enums of a dump, by name.
Types = dict[str, Column]


def parts(dotted: str) -> list[str]:
    return [p[1:-1].replace('""', '"') if p[0] in '"`' else p for p in re.findall(NAME, dotted)]


def items(text: str, dialect: str, *, bracketed: bool) -> Iterator[str]:
    """The entries of a list: the text itself, or the first one in it that is in brackets."""
    depth, start = 0 if bracketed else 1, None
    end = 0
    for token in sqlglot.tokenize(text, read=dialect):
        kind = token.token_type
        if depth == 1 and kind in (TokenType.COMMA, TokenType.R_PAREN):
            if start is not None:
                yield text[start:end]
            start = None
            if kind == TokenType.R_PAREN:
                return
            continue
        if depth and start is None:
            start = token.start
        if kind in (TokenType.L_PAREN, TokenType.L_BRACKET):
            depth += 1
        elif kind in (TokenType.R_PAREN, TokenType.R_BRACKET):
            depth -= 1
        end = token.end + 1
    if start is not None:
        yield text[start:end]


def add_item(table: Table, item: str, dialect: str, types: Types) -> bool:
    """Add a column or a constraint to the table, and say whether it could be read."""
    node = _parsed(item, dialect)
    is_rule = re.match(r"(?i)(constraint|primary|foreign|unique|check|key|index|exclude)\b", item)
    if node is None and not is_rule and (start := re.match(rf"{NAME}\s+{DOTTED}", item)):
        node = _parsed(start[0], dialect)
    if isinstance(node, exp.ColumnDef):
        column = _column(node, types)
        if earlier := table.column(column.name):  # MODIFY gives a column again.
            table.columns[table.columns.index(earlier)] = column
        else:
            table.columns.append(column)
    if node is not None:
        _add_rules(table, node, (node.name,) if isinstance(node, exp.ColumnDef) else ())
    return node is not None


def _parsed(item: str, dialect: str) -> exp.Expr | None:
    item = re.sub(r"(?i)\s+(NOT VALID|USING (BTREE|HASH))\b", "", item)
    try:
        tree = sqlglot.parse_one(f"CREATE TABLE t ({item})", read=dialect).find(exp.Schema)
    except (SqlglotError, RecursionError):
        return None
    return tree.expressions[0] if tree and tree.expressions else None


def _column(node: exp.ColumnDef, types: Types) -> Column:
    declared = node.args.get("kind")
    column = replace(_typed(declared, types), name=node.name) if declared else Column(node.name)
    for rule in node.constraints:
        if isinstance(rule.kind, exp.NotNullColumnConstraint):
            column.required = not rule.kind.args.get("allow_null")
        elif isinstance(rule.kind, exp.DefaultColumnConstraint):
            column.default = _constant(rule.kind.this)
    return column


def _constant(value: exp.Expr) -> str | bool | None:
    value = value.this if isinstance(value, exp.Cast) else value
    if isinstance(value, exp.Neg) and value.is_number:
        return value.sql()
    return value.this if isinstance(value, exp.Literal | exp.Boolean) else None


def _typed(declared: exp.Expr, types: Types) -> Column:
    name = (parts(declared.sql()) or ["TEXT"])[-1]
    if name.lower() in types:
        return types[name.lower()]
    if isinstance(declared.this, exp.DType) and declared.this != exp.DType.USERDEFINED:
        name = declared.this.name
    if name == "TINYINT" and [size.name for size in declared.expressions] == ["1"]:
        name = "BOOLEAN"
    kinds = [kind for pattern, kind in _KINDS.items() if re.search(pattern, name.upper())]
    choices = _strings(declared) if name == "ENUM" else ()
    return Column(name, kinds[0]) if kinds else Column(name, choices=choices)


def _add_rules(table: Table, node: exp.Expr, own: Names) -> None:
    """`own` is the column that the rules stand on, if they stand on one."""
    if key := node.find(exp.PrimaryKey, exp.PrimaryKeyColumnConstraint):
        table.key = own or _names(key)
    if unique := node.find(exp.UniqueColumnConstraint):
        table.uniques.append(own or (_names(unique.this) if unique.this else ()))
    if (reference := node.find(exp.Reference)) and (parent := reference.find(exp.Table)):
        foreign = node.find(exp.ForeignKey)
        columns = _names(foreign) if foreign else own
        name = ".".join(filter(None, (parent.db, parent.name)))
        table.links.append(Link(columns, name, _names(reference.this)))
    for name, choices in _choices(node):
        if column := table.column(name):
            column.choices = choices


def _names(node: exp.Expr) -> Names:
    found = (entry.find(exp.Identifier) for entry in node.expressions)
    return tuple(name.name for name in found if name)


def _strings(node: exp.Expr) -> Names:
    return tuple(
        literal.name for literal in node.find_all(exp.Literal, bfs=False) if literal.is_string
    )


def _choices(node: exp.Expr) -> Iterator[tuple[str, Names]]:
    """From CHECK (x IN (...)), which pg_dump writes as x = ANY (ARRAY[...])."""
    for test in node.find_all(exp.In, exp.Any):
        whole = test.parent if isinstance(test, exp.Any) else test
        column = whole.find(exp.Column) if whole else None
        if whole and column and not isinstance(whole.parent, exp.Not) and _strings(test):
            yield column.name, _strings(test)


def checked_choices(create_table: str, dialect: str) -> Iterator[tuple[str, Names]]:
    for item in items(create_table, dialect, bracketed=True):
        if re.search(r"(?i)\bcheck\b", item) and (node := _parsed(item, dialect)):
            yield from _choices(node)
