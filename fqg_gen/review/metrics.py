"""Episode metrics as tables."""

from dataclasses import asdict
from typing import Any

from fqg_gen.columns import aligned
from fqg_gen.review.terminal import one_line
from fqg_gen.rollout.metrics import Metrics


def overview(metrics: Metrics, **filters: Any) -> dict[str, Any]:
    """The summary and path distribution of all that matches, and of each group within it."""

    def figures(**where: Any) -> dict[str, Any]:
        shares = metrics.path_distribution(**where)
        return asdict(metrics.summary(**where)) | {"path_distribution": shares}

    groups = [group | figures(**group) for group in metrics.groups(**filters)]
    return figures(**filters) | {"groups": groups}


def overview_table(found: dict[str, Any]) -> str:
    groups = found["groups"]
    if len(groups) > 1:
        groups = [*groups, found | {"agent": "", "tier": "all", "level": ""}]
    return _table(
        [
            {
                **{label: str(row[label]) for label in ("agent", "tier", "level")},
                "episodes": f"{row['total']:,}",
                "success": f"{row['success_rate']:.1%}",
                "mean reward": f"{row['mean_reward']:.3f}",
                "paths": ", ".join(f"{p} {n:.0%}" for p, n in row["path_distribution"].items()),
            }
            for row in groups
        ]
    )


def episodes_table(episodes: list[dict[str, Any]]) -> str:
    return _table(
        [
            {
                "recorded": row["recorded_at"],
                **{label: str(row[label]) for label in ("agent", "tier", "level", "challenge")},
                "solved": "yes" if row["solved"] else "no",
                "reward": f"{row['reward']:.3f}",
                "calls": str(len(row["tools"])),
                "path": row["path"],
            }
            for row in episodes
        ]
    )


def _table(rows: list[dict[str, str]]) -> str:
    if not rows:
        return "No episode matches."
    names = [name for name in rows[0] if any(row[name] for row in rows)]
    lines = [names, *([one_line(row[name]) for name in names] for row in rows)]
    return "\n".join(aligned(lines))
