"""Importing this registers the Gymnasium environments. The one that speaks JSON text is here."""

import json
from typing import Any

from fqg_gen.adapters.gym_base import ChallengeEnv, Challenges
from fqg_gen.adapters.json_space import JSONText
from fqg_gen.env.episode import as_json
from fqg_gen.extras import needs_extra

with needs_extra("gym"):
    import gymnasium

_MAX_OBSERVATION, _MAX_ACTION = 2**20, 2**15
_SHAPE = 'Send one JSON object: {"tool": NAME, "args": {...}, "reasoning": OPTIONAL TEXT}.'


class ToolCallsEnv(ChallengeEnv[str, str]):
    """An action is a tool call as JSON text, and an observation is its result."""

    def __init__(self, challenges: Challenges, **options: Any) -> None:
        super().__init__(challenges, **options)
        self.observation_space = JSONText(_MAX_OBSERVATION)
        self.action_space = JSONText(_MAX_ACTION)

    def _begin(self) -> str:
        return json.dumps(self.episode.view())

    def _act(self, action: str) -> str:
        call = _parse(action)
        if call is None:
            self.episode.call("")  # Nonsense uses a step too, so that every episode ends.
            return json.dumps({"error": _SHAPE})
        result = self.episode.call(call["tool"], call.get("args"), call.get("reasoning"))
        shown = as_json(result) if result.error is not None else {"rows": []} | as_json(result)
        # An agent's own SQL can make a result that is larger than the space.
        while len(text := json.dumps(shown)) > _MAX_OBSERVATION and shown.get("rows"):
            shown |= {"rows": shown["rows"][: len(shown["rows"]) // 2], "truncated": True}
        return text


def _parse(action: str) -> dict[str, Any] | None:
    try:
        call = json.loads(action)
    except (ValueError, RecursionError):
        return None
    if isinstance(call, dict) and {"tool"} <= call.keys() <= {"tool", "args", "reasoning"}:
        return call
    return None


gymnasium.register("fqg_gen/ToolCalls-v0", f"{__name__}:ToolCallsEnv")
gymnasium.register("fqg_gen/Orchestration-v0", "fqg_gen.adapters.orchestration:OrchestrationEnv")
