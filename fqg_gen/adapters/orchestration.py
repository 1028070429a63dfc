"""The orchestration game: a workflow in which the agent only chooses the next tool."""

import weakref
from typing import Any

from fqg_gen.adapters.arguments import Caller
from fqg_gen.adapters.flow import Stage, flow_of
from fqg_gen.adapters.gym_base import ChallengeEnv, Challenges
from fqg_gen.adapters.observation import Arrays, Observer, observation_space
from fqg_gen.errors import UsageError
from fqg_gen.extras import needs_extra

with needs_extra("gym"):
    import numpy as np
    from gymnasium.spaces import Discrete
    from numpy.typing import NDArray

# Shared by all environments, for as long as the challenge lives.
_prepared: dict[tuple[int, int], tuple[list[Stage], Observer]] = {}


class OrchestrationEnv(ChallengeEnv[Arrays, int | np.int64]):
    """Action 0 submits, and action i calls the challenge's i-th tool.

    The spaces depend on `max_tools` alone, so one policy can play any pack.
    """

    _kind = "workflow"

    def __init__(self, challenges: Challenges, *, max_tools: int = 32, **options: Any) -> None:
        if not isinstance(max_tools, int) or max_tools < 1:
            raise UsageError(f"max_tools must be a whole number of 1 or more, not {max_tools}.")
        super().__init__(challenges, **options)
        self.action_space = Discrete(max_tools + 1)
        self.observation_space = observation_space(max_tools + 1)
        self._max_tools = max_tools

    def action_masks(self) -> NDArray[np.bool_]:
        """The actions that `depends_on` allows. sb3-contrib looks for a method of this name."""
        return self._observer.mask(self.episode.calls)

    def _begin(self) -> Arrays:
        challenge = self.episode.challenge
        if len(challenge.tools) > self._max_tools:
            raise UsageError(
                f"{challenge.id} has {len(challenge.tools)} tools, but max_tools is "
                f"{self._max_tools}. Raise it."
            )
        key = (id(challenge), self._max_tools)
        if key not in _prepared:
            _prepared[key] = flow_of(challenge), Observer(self.episode.view(), self._max_tools + 1)
            weakref.finalize(challenge, _prepared.pop, key, None)
        stages, self._observer = _prepared[key]
        self._caller = Caller(self.episode, stages)
        return self._observer.observe([], 0)

    def _act(self, action: int | np.int64) -> Arrays:
        if not 0 <= action <= self._max_tools or action != int(action):
            raise UsageError(
                f"Actions are whole numbers from 0 to {self._max_tools}, not {action}."
            )
        tools = self.episode.challenge.tools
        if action == 0:
            self._caller.submit()
        elif action <= len(tools):
            self._caller.call(tools[int(action) - 1])
        else:
            self.episode.call("")  # An empty slot uses a step, like any tool that is not there.
        return self._observer.observe(self.episode.calls, self.episode.cost)
