"""Why a case of a blueprint gave no challenge."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from fqg_gen.challenge.problems import Where, brief, dotted, suggest
from fqg_gen.env.allowance import AN_INDEX
from fqg_gen.env.database import TOO_MUCH, SQLError
from fqg_gen.env.tables import Seed, Table
from fqg_gen.errors import FQGError
from fqg_gen.gates.verdict import Finding


class Rejected(FQGError):
    """The compiler or a gate objected. `findings` says why."""

    def __init__(self, findings: list[Finding]) -> None:
        super().__init__(findings)
        self.findings = findings

    def __str__(self) -> str:
        return "\n".join(f"[{finding.gate}] {finding.message}" for finding in self.findings)


def fault(message: str, where: Where, gate: str = "blueprint") -> Rejected:
    return Rejected([Finding(gate, message, where)])


def from_gates(findings: list[Finding]) -> Rejected:
    """Findings on a compiled challenge, pointed at the blueprint's field that it came from."""
    fields = {"paths": "steps", "rubric": "goals", "prompt": "request"}
    moved = (replace(f, where=tuple(fields.get(str(k), k) for k in f.where[:1])) for f in findings)
    return Rejected(list(moved))


@contextmanager
def sql_at(*where: str | int) -> Iterator[None]:
    """Blame a field of the blueprint for SQL that is refused."""
    try:
        yield
    except SQLError as error:
        remedy = f"{AN_INDEX}. Otherwise simplify it" if TOO_MUCH in str(error) else "Mend it"
        raise fault(f"{dotted(where)} is refused: {error}. {remedy}.", where, "sql") from None


def column_named(seed: Seed, name: str, field: str, where: Where) -> tuple[str, str]:
    """The table and column that a field gives as `table.column`, as the seed spells them."""
    if (found := seed.find(name)) is None:
        hint = suggest(name, (f"{t.name}.{c}" for t in seed.tables.values() for c in t.columns))
        raise fault(f"{field} names {brief(name)}, which is no column. {hint}", where)
    return found[0].name, found[1]


def table_named(seed: Seed, name: str, field: str, where: Where) -> Table:
    if (table := seed.tables.get(name.lower())) is None:
        hint = suggest(name, seed.tables)
        raise fault(f"{field} names {brief(name)}, which is no table. {hint}", where)
    return table
