"""Connections to one image, kept between episodes with the statements they have compiled."""

from fqg_gen.env.guard import Connection, connect
from fqg_gen.memory import cached

_MAX_SPARE = 2


class Pool:
    def __init__(self, image: bytes) -> None:
        self._image = image
        self._spare: list[Connection] = []
        # Held here too, or the collector could close one while its borrower is handing it back.
        self._lent: set[Connection] = set()

    def __del__(self) -> None:
        for connection in self._spare:
            connection.close()

    def lend(self) -> Connection:
        try:
            connection = self._spare.pop()
        except IndexError:
            connection = connect(self._image)
        self._lent.add(connection)
        return connection

    def take_back(self, connection: Connection) -> None:
        self._lent.discard(connection)
        if len(self._spare) < _MAX_SPARE:
            connection.rollback()
            self._spare.append(connection)
        else:
            connection.close()


@cached(192)
def pool_of(image: bytes) -> Pool | None:
    # A deferred foreign key is checked only by a commit, which a borrower never makes.
    return None if b"deferrable" in image.lower() else Pool(image)
