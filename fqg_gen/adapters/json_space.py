"""A Gymnasium space for JSON text that also works across processes."""

import multiprocessing
from collections.abc import Sequence
from typing import Any

from fqg_gen.extras import needs_extra

with needs_extra("gym"):
    from gymnasium.spaces import Text
    from gymnasium.vector import utils


class JSONText(Text):
    """Printable ASCII, in which JSON can spell every other character.

    `AsyncVectorEnv` reads its shared memory once and expects a live view of it. For a plain `Text`
    it gets strings, so every observation comes back blank, with no error. Hence the rest below.
    """

    def __init__(self, max_length: int) -> None:
        super().__init__(max_length, charset="".join(map(chr, range(32, 127))))


class _SharedTexts(Sequence[str]):
    def __init__(self, buffers: list[Any]) -> None:
        self._buffers = buffers

    def __len__(self) -> int:
        return len(self._buffers)

    def __getitem__(self, index: Any) -> Any:
        return tuple(buffer.value.decode() for buffer in self._buffers)[index]

    def __deepcopy__(self, memo: Any) -> Any:
        return self[:]


@utils.create_shared_memory.register(JSONText)
def _create(space: JSONText, n: int = 1, ctx: Any = multiprocessing) -> Any:
    return [ctx.Array("c", space.max_length) for _ in range(n)]


@utils.read_from_shared_memory.register(JSONText)
def _read(space: JSONText, shared_memory: Any, n: int = 1) -> Any:
    return _SharedTexts(shared_memory)


@utils.write_to_shared_memory.register(JSONText)
def _write(space: JSONText, index: int, value: str, shared_memory: Any) -> None:
    shared_memory[index].value = value.encode()
