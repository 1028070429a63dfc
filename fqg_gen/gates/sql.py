"""Gate `sql`: sqlglot and SQLite accept every statement, and the seed's data fits its columns."""

import re

from fqg_gen.challenge.model import Challenge, DiagnosisCheck, NoSideEffects, Tool
from fqg_gen.challenge.problems import Where, brief, suggest
from fqg_gen.env import lexer
from fqg_gen.env.database import Database, SQLError, seed_image
from fqg_gen.env.guard import HOLDOUT, QUERY, SEED, Script
from fqg_gen.env.play import Play
from fqg_gen.env.tables import Seed, Table, build_seed
from fqg_gen.env.tools import bound_as
from fqg_gen.gates.computed import database_of, results_named, steps_named
from fqg_gen.gates.subject import Statement, Subject, step_label
from fqg_gen.gates.syntax import parse, strict_quotes
from fqg_gen.gates.verdict import GateReport
from fqg_gen.memory import cached

MAX_SEED_ROWS = 10_000
_NUMERIC = re.compile(
    r"\b((TINY|SMALL|MEDIUM|BIG)?INT(EGER|\d)?|REAL|FLOAT\d?|DOUBLE|NUMERIC|NUMBER|DECIMAL|MONEY)\b"
)
# Rows of plain literals are most of a seed. SQLite has read them, and sqlglot has nothing to add.
_LITERAL = r"\s*+(?:-?[0-9]++(?:\.[0-9]++)?+|NULL|'[^']*+(?:''[^']*+)*+')\s*+"
_ROW = rf"\s*+\({_LITERAL}(?:,{_LITERAL})*+\)"
_PLAIN_ROWS = re.compile(rf"\A(INSERT INTO [\w\s,()]*?)VALUES{_ROW}(?:,{_ROW})*+\Z")


def check(subject: Subject, report: GateReport) -> None:
    seed_sql = subject.challenge.seed_sql
    if not check_seed(seed_sql, report):
        return
    database = Database(subject.seed.image, borrow=True)
    count = 0
    for statement in subject.statements():
        count += 1
        try:
            if statement.allowed is HOLDOUT:
                _script(statement.sql, HOLDOUT, seed_sql)
            else:
                check_statement(statement.sql, statement.allowed, database)
                if statement.allowed is QUERY:
                    database.query(statement.sql)
        except SQLError as error:
            refuse(statement, error, report)
    for index, tool in enumerate(subject.challenge.tools):
        check_parameters(tool, index, report)
    _named_columns(subject, database, report)
    if not report.findings:
        _computed(subject.challenge, report)
    rows = sum(map(len, subject.seed.rows.values()))
    report.summary = f"the seed ({rows} rows) and {count} statements parse and compile"


def check_seed(seed_sql: str, report: GateReport) -> bool:
    """Object to what is wrong with a seed, and say whether it can be built."""
    try:
        _script(seed_sql, SEED, "")
    except SQLError as error:
        refuse(Statement(seed_sql, SEED, "The seed", ("seed_sql",)), error, report)
        return False
    seed = build_seed(seed_sql)
    if sum(map(len, seed.rows.values())) > MAX_SEED_ROWS:
        report.reject(f"The seed has over {MAX_SEED_ROWS:,} rows. Use fewer.", ("seed_sql",))
        return False
    strict = Database(seed_image(strict_quotes(seed_sql)), borrow=True)
    for view, sql in seed.views.items():
        try:
            strict.access(f"SELECT * FROM {lexer.quote(view)}")
        except SQLError as error:
            message = f"The view {view} cannot be read: {error}. {_remedy(error, sql)}"
            report.reject(
                message, in_seed(seed_sql, sql.split("\n")[0].removeprefix("CREATE VIEW "))
            )
    for table in seed.tables.values():
        _links(table, seed, seed_sql, report)
        _cells(table, seed, seed_sql, report)
    return True


def check_statement(sql: str, allowed: Script, database: Database) -> None:
    parts = [statement for _, statement in lexer.statements(sql)]
    if len(parts) != 1:
        raise SQLError(f"it holds {len(parts)} statements, where one is expected")
    database.access(strict_quotes(sql), allowed)
    parse(parts[0])


@cached(32)
def _script(script: str, allowed: Script, seed_sql: str) -> None:
    for text in (script, strict_quotes(script)):
        seed_image(seed_sql, text) if seed_sql else seed_image(text)
    for line, statement in lexer.statements(script):
        try:
            parse(_PLAIN_ROWS.sub(r"\1VALUES (NULL)", statement))
        except SQLError as error:
            error.line = line
            raise


def refuse(statement: Statement, error: SQLError, report: GateReport) -> None:
    where, at = statement.where, ""
    if statement.allowed in (SEED, HOLDOUT):
        where = (*where, error.line)
        at = " at " + brief(statement.sql.split("\n")[error.line].strip(), 80)
    message = f"{statement.label} is refused{at}: {error}. {_remedy(error, statement.sql)}"
    report.reject(message, where, statement.tools)


def _remedy(error: SQLError, sql: str) -> str:
    reason = str(error)
    if "no such column" in reason and f'"{reason.rpartition(": ")[2]}"' in sql:
        return (
            "SQLite would silently read that name as text. Mend it, or put text in single quotes."
        )
    if reason.startswith("no such"):
        return (
            "Use the columns of facts_sql, parameters, and values from `start`."
            if sql.startswith("SELECT (") and "column" in reason
            else "Use the names that the seed declares, and SQLite's own functions."
        )
    if "FOREIGN KEY" in reason:
        return "Insert each parent row before the rows that refer to it."
    if "constraint" in reason:
        return "Mend the rows or the constraint."
    if "statements" in reason:
        return "A tool may have a list, with one statement in each item."
    return "Remove it." if "not allowed" in reason else "Rewrite it in plain SQLite."


def in_seed(seed_sql: str, text: str) -> Where:
    """The place of the first line of the seed that holds the text."""
    at = seed_sql.find(text)
    return ("seed_sql", seed_sql.count("\n", 0, at)) if at >= 0 else ("seed_sql",)


def _links(table: Table, seed: Seed, seed_sql: str, report: GateReport) -> None:
    for link in table.foreign_keys:
        parent = seed.tables.get(link.parent.lower())
        if parent is None or (link.parent_column and not parent.column(link.parent_column)):
            target = ".".join(filter(None, (link.parent, link.parent_column)))
            report.reject(
                f"{table.name}.{link.column} refers to {target}, which does not exist. "
                "Mend the REFERENCES clause.",
                in_seed(seed_sql, table.sql.removeprefix("CREATE TABLE ")),
            )


def _cells(table: Table, seed: Seed, seed_sql: str, report: GateReport) -> None:
    for index, (column, declared) in enumerate(zip(table.columns, table.types, strict=True)):
        cells = [row[index] for row in seed.rows[table.name]]
        name = f"{table.name}.{column}"
        if column in table.key and None in cells:
            report.reject(
                f"The seed leaves the primary key {name} NULL. Give every row a key; SQLite "
                "numbers rows only for INTEGER PRIMARY KEY.",
                in_seed(seed_sql, table.sql.removeprefix("CREATE TABLE ")),
            )
        text = next((cell for cell in cells if isinstance(cell, str)), None)
        if text is not None and _NUMERIC.search(declared):
            report.reject(
                f"The seed stores the text {brief(text, 60)} in the {declared} column {name}. "
                "Store a number or NULL, or declare the column TEXT.",
                in_seed(seed_sql, lexer.literal(text)),
            )


def check_parameters(tool: Tool, index: int, report: GateReport) -> None:
    if tool.builtin:
        return
    texts = (*tool.statements, *(guard.query for guard in tool.guards))
    used = {t.text for sql in texts for t in lexer.tokens(sql) if t.kind == "param"}
    own = tool.input_schema is not None
    params = {f":{bound_as(name) if own else name}": p for name, p in tool.params.items()}
    declared = params.keys()
    for name in sorted(used - declared):
        message = f"The SQL of the tool {tool.name} binds {name}, which is not among its params."
        remedy = "Declare it." if name[0] == ":" and not own else "Bind arguments as :name."
        report.reject(f"{message} {remedy}", ("tools", index, "sql"), (tool.name,))
    for name in sorted(name for name in declared - used if not (own and params[name].free)):
        report.reject(
            f"The tool {tool.name} takes {name[1:]}, but its SQL never binds {name}. "
            f"Use the parameter or {'list it under `free`' if own else 'remove it'}.",
            ("tools", index, "params", name[1:]),
            (tool.name,),
        )


def _named_columns(subject: Subject, database: Database, report: GateReport) -> None:
    seed = subject.seed
    columns = [
        f"{name}.{column[1]}"
        for name in (*seed.rows, *(seed.views if not report.findings else ()))
        for column in database.own(f"PRAGMA table_xinfo({lexer.quote(name)})")
    ]
    known = {name.lower() for name in columns}
    for index, criterion in enumerate(subject.challenge.rubric):
        key = {NoSideEffects: "ignore", DiagnosisCheck: "locations"}.get(type(criterion))
        for name in getattr(criterion, key)[:1000] if key else ():
            if name.lower() not in known and len(report.findings) < 50:
                report.reject(
                    f"The criterion {criterion.id} names the column {brief(name)}, which the seed "
                    f"does not have. {suggest(name, columns)}",
                    ("rubric", index, key or ""),
                )


def _computed(challenge: Challenge, report: GateReport) -> None:
    for p, path in enumerate(challenge.paths):
        last = max((i for i, step in enumerate(path.steps) if step.computed), default=0)
        moves = Play(challenge, path.steps[:last]).moves
        for index, step in enumerate(path.steps):
            for name, sql in step.computed.items():
                # A call that failed has no columns to check against. `replay` reports it.
                if any(moves[i].result.error for i in steps_named(sql) if i < index):
                    continue
                try:
                    _check_computed(sql, results_named(sql, moves[:index]))
                except SQLError as error:
                    report.reject(
                        f"{step_label(path, index)} computes {name} with a query that is refused: "
                        f"{error}. It may read only earlier results, as step1, step2 and so on.",
                        ("paths", p, "steps", index, "computed", name),
                    )


@cached(32)
def _check_computed(sql: str, results: str) -> None:
    check_statement(sql, QUERY, database_of(results))
