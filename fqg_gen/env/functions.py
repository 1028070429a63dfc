"""Stand-ins for SQL functions that differ between versions, or of which one call can run long."""

import re
import sqlite3
import threading
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal
from functools import partial
from typing import Any

from fqg_gen.env.calculator import calculate

MAX_VALUE_BYTES = 20_000


class Closing(sqlite3.Connection):
    """Can be weakly referenced, and closes when it is dropped."""

    def __del__(self) -> None:
        self.close()


def replace_functions(connection: sqlite3.Connection) -> None:
    def replace(name: str, arguments: int, function: Callable[..., Any]) -> None:
        connection.create_function(name, arguments, partial(_call, function), deterministic=True)

    replace("round", 2, _round)
    replace("calculate", 1, calculate)
    # A call cannot be interrupted, and SQLite's own versions of these can take minutes.
    for name in ("printf", "format"):
        replace(name, -1, printf)
    for name, strip in (("trim", str.strip), ("ltrim", str.lstrip), ("rtrim", str.rstrip)):
        replace(name, 2, partial(_trim, strip))


_local = threading.local()


def _call(function: Callable[..., Any], *args: Any) -> Any:
    try:
        return function(*args)
    except (ArithmeticError, UnicodeError, sqlite3.Error):
        raise  # The arguments are to blame.
    except BaseException as error:
        _local.failure = error
        raise


def take_failure() -> BaseException | None:
    """What went wrong in a stand-in through no fault of the SQL. `sqlite3` would swallow it."""
    return vars(_local).pop("failure", None)  # type: ignore[no-any-return]


def call_builtin(name: str, *args: Any) -> Any:
    """Call SQLite's own version of a function that has been replaced."""
    if not hasattr(_local, "connection"):
        _local.connection = sqlite3.connect(":memory:", check_same_thread=False, factory=Closing)
        _local.connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
    marks = ", ".join("?" * len(args))
    return _local.connection.execute(f"SELECT {name}({marks})", args).fetchone()[0]


def printf(*args: Any) -> Any:
    template = args[0].decode() if args and isinstance(args[0], bytes) else str(args[:1])
    flags = "".join(re.findall(r"%([^a-zA-Z%]*)", template))
    widths = [a for a in args[1:] if "*" in flags]
    too_wide = any(abs(call_builtin("round", a or 0)) > MAX_VALUE_BYTES for a in widths)
    if too_wide or re.search(r"%[^a-zA-Z%]*[0-9]{5}", template):
        raise OverflowError  # SQLite reports this as a value that is too big.
    return call_builtin("printf", *args)


def _round(number: Any, places: Any) -> Any:
    """Halves go away from zero, as on paper. Newer SQLite rounds 2.675 down, and older up."""
    if type(number) is not float or places not in range(10) or not abs(number) < 1e15:
        return call_builtin("round", number, places)
    if round(number, int(places)) == number and abs(number) < 1e6:
        return number  # As most are, it is round already, and Decimal is slow.
    return float(Decimal(f"{number:.15g}").quantize(Decimal(10) ** -int(places), ROUND_HALF_UP))


def _trim(strip: Callable[[str, str], str], text: Any, characters: Any) -> str | None:
    if text is None or characters is None:
        return None
    text, characters = (
        v if isinstance(v, str) else call_builtin("replace", v, " ", " ")
        for v in (text, characters)
    )
    return strip(text, "".join(set(characters)))
