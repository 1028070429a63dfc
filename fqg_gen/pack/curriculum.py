"""Decides which level to train on, from how the latest episodes went."""

from collections import deque
from collections.abc import Iterable

from fqg_gen.errors import UsageError


class Curriculum:
    """Moves to the next level once `threshold` of the last `window` episodes at this one succeed.

    `review` is the share of episodes drawn from the levels already passed, so that they are not
    forgotten.
    """

    def __init__(
        self, levels: Iterable[int], *, threshold: float = 0.7, window: int = 100, review: float = 0
    ) -> None:
        self.levels = sorted(set(levels))
        if not self.levels:
            raise UsageError("A curriculum needs at least one level.")
        if not 0 <= threshold <= 1:
            raise UsageError(f"threshold must be from 0 to 1, not {threshold}.")
        if not isinstance(window, int) or window < 1:
            raise UsageError(f"window must be a whole number of 1 or more, not {window}.")
        if not 0 <= review < 1:
            raise UsageError(f"review must be at least 0 and below 1, not {review}.")
        self.level = self.levels[0]
        self.finished = False
        """Whether the last level has been passed too. Training then stays on it."""
        self._threshold = threshold
        self._review = review
        self._latest: deque[bool] = deque(maxlen=window)

    def record(self, level: int, solved: bool) -> None:
        """Count an episode. One of another level, reviewed or begun before a move, is ignored."""
        if level != self.level:
            return
        latest = self._latest
        latest.append(solved)
        if len(latest) != latest.maxlen or sum(latest) / len(latest) < self._threshold:
            return
        if level == self.levels[-1]:
            self.finished = True
        else:
            self.level = self.levels[self.levels.index(level) + 1]
            latest.clear()

    def draw(self, chance: float) -> int:
        """The level of the next episode, given a random number of at least 0 and below 1."""
        passed = self.levels[: self.levels.index(self.level)]
        if passed and chance < self._review:
            return passed[int(chance / self._review * len(passed))]
        return self.level
