"""What a waiting user sees: a bar on a terminal, and now and then a line in a log."""

import threading
from collections.abc import Callable
from time import monotonic
from typing import TextIO

_WIDTH = 30
_SECONDS_A_LINE = 10
_CLEAR = "\r\x1b[K"


class Progress:
    def __init__(
        self, say: Callable[[str], None] | None = None, stream: TextIO | None = None
    ) -> None:
        """With no arguments it is silent. `stream` is the one that `say` writes to."""
        self._say = say or (lambda message: None)
        self._terminal = stream if stream and stream.isatty() else None
        self._said = monotonic()
        self._lock = threading.Lock()

    def say(self, message: str) -> None:
        self.clear()
        with self._lock:
            self._said = monotonic()
            self._say(message)

    def show(self, label: str, done: int, total: int) -> None:
        if done >= total:
            self.clear()
        elif self._terminal:
            bar = "#" * (_WIDTH * done // total)
            self._draw(f"{label} [{bar:-<{_WIDTH}}] {done:,} of {total:,}")
        elif monotonic() - self._said >= _SECONDS_A_LINE:
            self.say(f"{label}: {done:,} of {total:,}.")

    def clear(self) -> None:
        self._draw("")

    def _draw(self, line: str) -> None:
        if self._terminal:
            with self._lock:
                self._terminal.write(_CLEAR + line)
                self._terminal.flush()
