"""What the Gymnasium environments share: drawing a challenge, rewards, curriculum and metrics."""

import math
import os
from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any, Self, TypeVar

from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.problems import brief, suggest
from fqg_gen.env.episode import Episode
from fqg_gen.errors import UsageError
from fqg_gen.extras import needs_extra
from fqg_gen.kinds import Kind
from fqg_gen.pack.curriculum import Curriculum
from fqg_gen.pack.loading import Pack, load_pack, shared_challenge
from fqg_gen.rollout.metrics import Metrics

with needs_extra("gym"):
    import gymnasium

Observation = TypeVar("Observation")
Action = TypeVar("Action")
_Listed = Challenge | Iterable[Challenge]
Challenges = str | os.PathLike[str] | Pack | _Listed | Mapping[int, _Listed]


class _Shelf:
    """Challenges by id and level. A pack's are read on first use, once for all environments."""

    def __init__(self, challenges: Challenges, kind: Kind | None) -> None:
        if isinstance(challenges, str | os.PathLike):
            challenges = load_pack(challenges)
        self._read: dict[str, Challenge] = {}
        self._pack = challenges if isinstance(challenges, Pack) else None
        if self._pack is not None:
            self.tier = self._pack.tier
            self.levels = {e.id: e.level for e in self._pack.filter(kind=kind).entries}
        else:
            self.tier, self.levels = "", {}
            leveled = challenges if isinstance(challenges, Mapping) else {1: challenges}
            for level, listed in leveled.items():
                for given in [listed] if isinstance(listed, Challenge) else listed:
                    if not isinstance(given, Challenge):
                        raise UsageError(f"Expected a Challenge in the list, not {brief(given)}.")
                    if self._read.setdefault(given.id, given) != given:
                        raise UsageError(f"Two different challenges have the id {given.id}.")
                    if kind in (None, given.kind):
                        self.levels[given.id] = level
        if not self.levels:
            raise UsageError(f"This environment was given no {kind or 'challenge'} to play.")
        self.ids = list(self.levels)
        self.by_level: dict[int, list[str]] = {}
        for id, level in self.levels.items():
            self.by_level.setdefault(level, []).append(id)

    def get(self, id: str) -> Challenge:
        return self._read[id] if self._pack is None else shared_challenge(self._pack, id)


class ChallengeEnv(gymnasium.Env[Observation, Action]):
    """One `Episode` for each reset. A subclass says how it is observed and acted on."""

    metadata = {"render_modes": []}
    episode: Episode
    _kind: Kind | None = None

    def __init__(
        self,
        challenges: Challenges,
        *,
        step_penalty: float = 0,
        curriculum: Curriculum | None = None,
        metrics: Metrics | None = None,
    ) -> None:
        if not 0 <= step_penalty < math.inf:
            raise UsageError(
                f"step_penalty is subtracted, so it must be 0 or more, not {step_penalty}."
            )
        if metrics is not None and not isinstance(metrics, Metrics):
            raise UsageError(f"metrics must be a Metrics(path), not {brief(metrics)}.")
        self._shelf = _Shelf(challenges, self._kind)
        for level in curriculum.levels if curriculum else ():
            if level not in self._shelf.by_level:
                raise UsageError(
                    f"Level {level} of the curriculum has no {self._kind or 'challenge'} here. "
                    f"These levels do: {sorted(self._shelf.by_level)}."
                )
        self.curriculum = curriculum
        self._step_penalty = step_penalty
        self._metrics = metrics
        self._playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start a challenge drawn at random, or the one whose id is `options["challenge"]`."""
        super().reset(seed=seed)
        self._playing = False
        self.episode = Episode(self._shelf.get(self._choose(options or {})))
        observation = self._begin()
        self._playing = True
        return observation, self._labels()

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise gymnasium.error.ResetNeeded("No episode is under way. Call reset() first.")
        observation = self._act(action)
        reward, info = 0.0 - self._step_penalty, self._labels()
        if self.episode.done:
            self._playing = False
            grade = self.episode.grade()
            reward += grade.score
            info |= {"is_success": grade.solved, "score": grade.score, "credits": grade.credits}
            if self.curriculum:
                self.curriculum.record(info["level"], grade.solved)
            if self._metrics:
                total = grade.score - self._step_penalty * len(self.episode.calls)
                self._metrics.record(
                    self.episode, tier=self._shelf.tier, level=info["level"], reward=total
                )
        # Never truncated: the limits belong to the task, and no reward follows the grade.
        return observation, reward, self.episode.done, False, info

    def close(self) -> None:
        if self._playing:
            self.episode.close()
        self._playing = False

    def __copy__(self) -> Self:
        """A copy goes its own way, but counts towards the same curriculum."""
        return deepcopy(self, {id(self._shelf): self._shelf, id(self.curriculum): self.curriculum})

    def _begin(self) -> Observation:
        raise NotImplementedError

    def _act(self, action: Action) -> Observation:
        raise NotImplementedError

    def _choose(self, options: dict[str, Any]) -> str:
        ids = self._shelf.ids
        for name in options.keys() - {"challenge"}:
            raise UsageError(f"reset() has no option {brief(name)}. It takes: challenge.")
        if "challenge" in options:
            if (id := str(options["challenge"])) not in self._shelf.levels:
                raise UsageError(
                    f"There is no {self._kind or 'challenge'} {brief(id)} here. {suggest(id, ids)}"
                )
            return id
        if self.curriculum:
            ids = self._shelf.by_level[self.curriculum.draw(self.np_random.random())]
        return ids[self.np_random.integers(len(ids))]

    def _labels(self) -> dict[str, Any]:
        id = self.episode.challenge.id
        return {"challenge": id, "level": self._shelf.levels[id]}
