"""Optional dependencies, and what to say when one is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from fqg_gen.errors import UsageError


class MissingExtra(UsageError, ImportError):
    """Both, so that the command line prints it plainly and `except ImportError` still works."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Put around the imports of an extra's libraries, to name the install command if one fails."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"This needs {error.name}, which is not installed. "
            f'In a clone of fqg-gen, run: pip install ".[{extra}]"'
        ) from error
