"""Episode metrics in one SQLite file, which several processes may write at once."""

import json
import os
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from fqg_gen.env.episode import Episode
from fqg_gen.errors import FQGError, UsageError

_FORMAT = 1
_APPLICATION_ID = int.from_bytes(b"fqgm")
_WAIT_SECONDS = 60
_TABLE = """CREATE TABLE episodes (
    id INTEGER PRIMARY KEY,
    recorded_at TEXT NOT NULL,
    agent TEXT NOT NULL,
    tier TEXT NOT NULL,
    level INTEGER NOT NULL,
    challenge TEXT NOT NULL,
    family TEXT NOT NULL,
    solved INTEGER NOT NULL,
    score REAL NOT NULL,
    reward REAL NOT NULL,
    cost REAL NOT NULL,
    path TEXT NOT NULL,
    tools TEXT NOT NULL
)"""
# A filter that is NULL lets every row pass.
_MATCHING = """FROM episodes WHERE tier = coalesce(:tier, tier)
    AND level = coalesce(:level, level) AND agent = coalesce(:agent, agent)"""


@dataclass(frozen=True)
class Summary:
    """The rates are None when there is no episode."""

    total: int
    success_rate: float | None
    mean_reward: float | None


class Metrics:
    """A log of finished episodes. It holds no connection, so threads and processes can share it."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).absolute()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._connect() as database:
            if _is_empty(database):
                database.execute("BEGIN IMMEDIATE")
                if _is_empty(database):  # Another process may have come first.
                    database.execute(_TABLE)
                    database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                    database.execute(f"PRAGMA user_version = {_FORMAT}")
                database.execute("COMMIT")
            if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
                raise UsageError(f"{self.path} is a database, but not one of fqg-gen's metrics.")
            if (found := database.execute("PRAGMA user_version").fetchone()[0]) != _FORMAT:
                raise UsageError(
                    f"{self.path} holds metrics in format {found}, and this version of fqg-gen "
                    f"knows format {_FORMAT}. Upgrade it, or choose another file."
                )

    def record(
        self,
        episode: Episode,
        *,
        tier: str = "",
        level: int = 1,
        agent: str = "",
        reward: float | None = None,
    ) -> None:
        """Grade an episode and add it. The reward is its score, unless another is given."""
        grade = episode.grade()
        # An agent can give any value as a tool's name, and JSON escapes what SQLite would refuse.
        tools = [str(call.tool)[:64] for call in episode.calls]
        row = {
            "recorded_at": datetime.now(UTC).isoformat(timespec="seconds"),
            "agent": agent,
            "tier": tier,
            "level": level,
            "challenge": episode.challenge.id,
            "family": episode.challenge.family,
            "solved": grade.solved,
            "score": grade.score,
            "reward": grade.score if reward is None else float(reward),
            "cost": episode.cost,
            "path": _path_followed(episode, tools, grade.solved),
            "tools": json.dumps(tools),
        }
        with self._connect() as database:
            database.execute(
                f"INSERT INTO episodes ({', '.join(row)}) VALUES (:{', :'.join(row)})", row
            )

    def episodes(
        self,
        *,
        tier: str | None = None,
        level: int | None = None,
        agent: str | None = None,
        limit: int | None = None,
    ) -> list[dict[str, Any]]:
        """The episodes, newest first."""
        if limit is not None and limit < 0:
            raise UsageError(f"limit must be 0 or more, not {limit}.")
        sql = f"SELECT * {_MATCHING} ORDER BY id DESC LIMIT coalesce(:limit, -1)"
        return [
            dict(row) | {"solved": bool(row["solved"]), "tools": json.loads(row["tools"])}
            for row in self._query(sql, tier=tier, level=level, agent=agent, limit=limit)
        ]

    def summary(
        self, *, tier: str | None = None, level: int | None = None, agent: str | None = None
    ) -> Summary:
        sql = f"SELECT count(*), avg(solved), avg(reward) {_MATCHING}"
        return Summary(*self._query(sql, tier=tier, level=level, agent=agent)[0])

    def path_distribution(
        self, *, tier: str | None = None, level: int | None = None, agent: str | None = None
    ) -> dict[str, float]:
        """The share of episodes that followed each type of path, or `other`. Largest first."""
        sql = f"SELECT path, count(*) {_MATCHING} GROUP BY path ORDER BY 2 DESC, path"
        rows = self._query(sql, tier=tier, level=level, agent=agent)
        total = sum(count for _, count in rows)
        return {path: count / total for path, count in rows}

    def groups(
        self, *, tier: str | None = None, level: int | None = None, agent: str | None = None
    ) -> list[dict[str, Any]]:
        """Each `agent`, `tier` and `level` that has episodes, as filters for the other queries."""
        sql = f"SELECT DISTINCT agent, tier, level {_MATCHING} ORDER BY 1, 2, 3"
        return [dict(row) for row in self._query(sql, tier=tier, level=level, agent=agent)]

    def _query(self, sql: str, **values: object) -> list[sqlite3.Row]:
        with self._connect() as database:
            return database.execute(sql, values).fetchall()

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        # The default journal, since a switch to WAL fails at once while another process writes.
        try:
            with closing(
                sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None)
            ) as database:
                database.row_factory = sqlite3.Row
                yield database
        except sqlite3.DatabaseError as error:
            raise FQGError(f"Cannot use {self.path} for metrics: {error}.") from None


def _is_empty(database: sqlite3.Connection) -> bool:
    return database.execute("SELECT 1 FROM sqlite_master").fetchone() is None


def _path_followed(episode: Episode, tools: list[str], solved: bool) -> str:
    """By tools and outcome. Independent calls may swap, and free text and SQL never recur."""
    for path in episode.challenge.paths:
        same_tools = Counter(step.tool for step in path.steps) == Counter(tools)
        if same_tools and solved == (path.type != "instructive"):
            return path.type
    return "other"
