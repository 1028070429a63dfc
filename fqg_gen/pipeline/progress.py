"""What a waiting user sees: a bar on a terminal, and now and then a line in a log."""

import threading
from collections.abc import Callable
from time import monotonic
from typing import Any, TextIO

_SECONDS_A_LINE = 10


class Progress:
    def __init__(
        self, say: Callable[[str], None] | None = None, stream: TextIO | None = None
    ) -> None:
        """With no arguments it is silent. `stream` is the one that `say` writes to."""
        self._say = say or (lambda message: None)
        self._terminal = stream if stream and stream.isatty() else None
        self._said = monotonic()
        self._bar: Any = None
        self._lock = threading.RLock()

    def say(self, message: str) -> None:
        with self._lock:
            self.clear()
            self._said = monotonic()
            self._say(message)

    def show(self, label: str, done: int, total: int) -> None:
        with self._lock:
            if done >= total or (self._bar is not None and self._bar.desc != label):
                self.clear()
            if done < total and self._terminal:
                from tqdm import tqdm  # Not imported by a run that shows no bar.

                if self._bar is None:
                    self._bar = tqdm(None, label, total, False, self._terminal, initial=done)
                self._bar.total = total
                self._bar.update(done - self._bar.n)
            elif done < total and monotonic() - self._said >= _SECONDS_A_LINE:
                self.say(f"{label}: {done:,} of {total:,}.")

    def clear(self) -> None:
        with self._lock:
            if self._bar is not None:
                self._bar.close()
                self._bar = None
