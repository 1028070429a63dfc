"""The orchestration game in numbers.

It is built from the agent's view and its own calls, never from the challenge, so it cannot give
away roles or paths. A change of any number here needs a new version of the environment's id.
"""

from typing import Any

from fqg_gen.adapters.words import embed, words
from fqg_gen.env.episode import Call
from fqg_gen.extras import needs_extra

with needs_extra("gym"):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]

_REQUEST, _NAME, _DESCRIPTION = 64, 32, 32
_FACTS, _HISTORY, _PROGRESS = 8, 10, 4


def observation_space(actions: int) -> spaces.Space[Any]:
    return spaces.Dict(
        {
            "request": spaces.Box(-1, 1, (_REQUEST,)),
            "tools": spaces.Box(-1, 1, (actions, _FACTS + _NAME + _DESCRIPTION)),
            "history": spaces.Box(0, 1, (actions, _HISTORY)),
            "progress": spaces.Box(0, 1, (_PROGRESS,)),
            "action_mask": spaces.MultiBinary(actions),
        }
    )


class Observer:
    """Row i of each table is about action i: `submit` first, then the tools, then zeros."""

    def __init__(self, view: dict[str, Any], actions: int) -> None:
        self._limits = view["limits"]
        self._tools = [view["tools"][-1], *view["tools"][:-1]]
        self._actions = actions
        self._request = np.array(embed(view["prompt"], _REQUEST), np.float32)
        asked = words(view["prompt"])
        self._described = self._table([self._describe(tool, asked) for tool in self._tools])

    def observe(self, calls: list[Call], cost: float) -> Arrays:
        seen: dict[str, set[Any]] = {}
        for call in calls:
            for record in (call.args, *call.result.rows) if call.result.succeeded else ():
                for name, value in record.items():
                    seen.setdefault(name, set()).add(_key(value))
        progress = [
            len(calls) / self._limits["max_steps"],
            _share(cost, self._limits["budget"]),
            sum(call.result.succeeded for call in calls) >= self._limits["min_steps"],
            bool(calls) and not calls[-1].result.succeeded,
        ]
        return {
            "request": self._request.copy(),
            "tools": self._described.copy(),
            "history": self._table([_history(tool, calls, seen) for tool in self._tools]),
            "progress": np.array(progress, np.float32),
            "action_mask": self.mask(calls).astype(np.int8),
        }

    def mask(self, calls: list[Call]) -> NDArray[np.bool_]:
        succeeded = {call.tool for call in calls if call.result.succeeded}
        mask = np.zeros(self._actions, np.bool_)
        mask[: len(self._tools)] = [succeeded.issuperset(t["depends_on"]) for t in self._tools]
        return mask

    def _describe(self, tool: dict[str, Any], asked: frozenset[str]) -> list[float]:
        params = tool["parameters"]["properties"]
        description = tool["description"] or ""
        texts = (tool["name"], description, " ".join(params))
        return [
            1,
            tool is self._tools[0],
            _count(tool["cost"]),
            _count(len(params)),
            _count(len(tool["depends_on"])),
            *(_share(len(words(text) & asked), len(words(text))) for text in texts),
            *embed(tool["name"], _NAME),
            *embed(description, _DESCRIPTION),
        ]

    def _table(self, rows: list[list[float]]) -> NDArray[np.float32]:
        table = np.zeros((self._actions, len(rows[0])), np.float32)
        table[: len(rows)] = rows
        return table


def _history(tool: dict[str, Any], calls: list[Call], seen: dict[str, set[Any]]) -> list[float]:
    own = [call for call in calls if call.tool == tool["name"]]
    good = [call for call in own if call.result.succeeded]
    params = tool["parameters"]["required"]
    known = [name for name in params if name in seen]
    untried = (len(seen[name] - {_key(call.args[name]) for call in good}) for name in known)
    latest = calls[-1].result.columns if calls else ()
    return [
        bool(good),
        _count(len(good)),
        _count(len(own) - len(good)),
        bool(own) and own[-1] is calls[-1],
        bool(own) and not own[-1].result.succeeded,
        _count(len(good[-1].result.rows)) if good else 0,
        any(call.result.changed for call in good),
        _share(len(known), len(params)),
        _share(sum(name in latest for name in params), len(params)),
        _count(max(untried, default=0)),
    ]


def _key(value: Any) -> Any:
    return repr(value) if isinstance(value, list | dict) else value


def _count(number: float) -> float:
    return number / (number + 2)


def _share(part: float, whole: float) -> float:
    return part / whole if whole else 0
