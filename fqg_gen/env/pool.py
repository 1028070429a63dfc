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

    def lend(self, receipt: object) -> tuple[Connection, bool]:
        """A connection, and whether it is still as it was when that receipt was given for it."""
        try:
            connection = self._spare.pop()
        except IndexError:
            connection = connect(self._image)
        self._lent.add(connection)
        if not (intact := connection.receipt is receipt):
            connection.rollback()
        return connection, intact

    def take_back(self, connection: Connection) -> object:
        """Gives a receipt. The borrower's writes stay until somebody else needs the connection."""
        receipt = connection.receipt = object()
        self._lent.discard(connection)
        if len(self._spare) < _MAX_SPARE:
            self._spare.append(connection)
        else:
            connection.close()
        return receipt


@cached(192, 48, per_character=1 + _MAX_SPARE)
def pool_of(image: bytes) -> Pool | None:
    # A deferred foreign key is checked only by a commit, which a borrower never makes.
    return None if b"deferrable" in image.lower() else Pool(image)
