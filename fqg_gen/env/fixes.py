"""Holds a corrected query against the reference, on the seed and on each holdout."""

from fqg_gen.challenge.model import QueryCheck
from fqg_gen.env.compare import fitting_columns, same_results
from fqg_gen.env.database import Database, Row, SQLError, seed_image, size_of
from fqg_gen.memory import cached


def _rows(sql: str, seed_sql: str, holdout: str) -> list[Row]:
    return Database(seed_image(seed_sql, holdout), borrow=True).query(sql).rows


_reference_rows = cached(256, 16, size=size_of)(_rows)


def results(sql: str, criterion: QueryCheck, seed_sql: str) -> list[list[Row]]:
    """A query's rows on the seed, then on each holdout."""
    return [_rows(sql, seed_sql, holdout) for holdout in ("", *criterion.holdouts)]


def expected_results(criterion: QueryCheck, seed_sql: str) -> list[list[Row]]:
    return [_reference_rows(criterion.reference, seed_sql, h) for h in ("", *criterion.holdouts)]


def passes(sql: str, criterion: QueryCheck, seed_sql: str) -> bool:
    expected = expected_results(criterion, seed_sql)
    got: list[list[Row]] = []
    for holdout, right in zip(("", *criterion.holdouts), expected, strict=True):
        try:
            got.append(_rows(sql, seed_sql, holdout))
        except SQLError:
            return False
        if fitting_columns(got[-1], right, criterion.tolerance) is None:
            return False  # Most wrong queries end here, before the other holdouts are run.
    return same_results(got, expected, criterion.tolerance)
