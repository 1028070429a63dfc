"""Parses SQL with sqlglot, for analysis only: SQLite always runs the original text."""

import sqlglot
from sqlglot import exp
from sqlglot.errors import ParseError, SqlglotError

from fqg_gen.env import lexer
from fqg_gen.env.database import SQLError
from fqg_gen.memory import cached


@cached(2048, 64, per_character=200)
def parse(statement: str) -> exp.Expr:
    """One statement's tree, which is shared: copy it before changing it."""
    if ":" in statement:
        # sqlglot refuses a parameter that is named like a keyword, such as :from.
        statement = lexer.rewrite(statement, lambda t: ":p" if t.kind == "param" else None)
    if statement[:7].lower() == "replace":
        statement = "INSERT OR " + statement
    try:
        # sqlglot backtracks: each JOIN without an ON doubles the nodes that it makes.
        return sqlglot.parse_one(statement, read="sqlite", max_nodes=20_000 + 2 * len(statement))
    except ParseError as error:
        first = error.errors[0] if error.errors else {}
        near = f" near {first['highlight']!r}" if first.get("highlight") else ""
        raise SQLError(f"sqlglot cannot parse it{near}") from None
    except (SqlglotError, RecursionError):
        raise SQLError("sqlglot cannot parse it") from None


def strict_quotes(sql: str) -> str:
    """Double quotes turned into backticks, which SQLite never falls back to reading as text."""
    if '"' not in sql:
        return sql
    return lexer.rewrite(
        sql,
        lambda t: (
            "`" + t.unquoted.replace("`", "``") + "`"
            if t.kind == "quoted" and t.text[0] == '"'
            else None
        ),
    )
