"""Turns a file's bytes into a tree of YAML nodes, within limits that a stranger cannot pass."""

import os
import re
from pathlib import Path

import yaml

from fqg_gen.challenge.problems import InvalidFile, Problem

MAX_BYTES = 2_000_000
MAX_DEPTH = 32
MAX_VALUES = 100_000
TOO_DEEP = f"Values nest more than {MAX_DEPTH} deep."
_SLIPS = {
    r" *\t": "is indented with a tab. Use spaces",
    r"[ -]*(\w+:)?\xa0": "has a no-break space. Type an ordinary one",
    r"```": "is a Markdown fence. Remove it",
    r"<{7} |={7}$|>{7} ": "marks a merge conflict. Resolve it",
}


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Counts nodes as they are made: the C loader would overflow its stack on a deep file."""

    def __init__(self, name: str, text: str) -> None:
        super().__init__(text)
        self._name = name
        self._depth = self._nodes = 0

    def descend_resolver(self, parent: yaml.Node | None, index: object) -> None:
        self._depth += 1
        self._nodes += 1
        if parent and (self._depth > MAX_DEPTH or self._nodes > MAX_VALUES):
            many = f"The file holds more than the limit of {MAX_VALUES:,} values."
            message = TOO_DEEP if self._depth > MAX_DEPTH else many
            raise invalid(self._name, message, parent.start_mark.line + 1)

    def ascend_resolver(self) -> None:
        self._depth -= 1


def read_bytes(path: str | os.PathLike[str], most: int = MAX_BYTES) -> bytes:
    """A file's content, or enough of it to show that it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        message = f"The file cannot be read: {error.strerror}."
        raise invalid(os.fspath(path), message, None) from None


def decode(name: str, content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise invalid(name, f"The file is larger than the limit of {MAX_BYTES:,} bytes.", 1)
    try:
        return str(yaml.reader.Reader(content).buffer).removesuffix("\0")
    except yaml.reader.ReaderError as error:
        if error.encoding == "unicode":  # PyYAML's mark for text that decodes but is not allowed.
            line = content.decode(errors="replace").count("\n", 0, error.position) + 1
            message = (
                f"The file holds the control character U+{error.character:04X}. "
                "Remove it, and save the file as UTF-8."
            )
        else:
            line = content.count(b"\n", 0, error.position) + 1
            message = f"The file is not UTF-8 or UTF-16 text ({error.reason}). Save it as UTF-8."
        raise invalid(name, message, line) from None


def compose(name: str, text: str, *, or_list: bool = False) -> yaml.CollectionNode:
    try:
        root = _Loader(name, text).get_single_node()
    except yaml.MarkedYAMLError as error:
        mark, start = error.problem_mark or error.context_mark, error.context_mark
        context = f" ({error.context}, from line {start.line + 1})" if start else ""
        line = mark.line + 1 if mark else 1
        message = f"This is not valid YAML: {error.problem}{context}. {_remedy(text, line)}"
        raise invalid(name, message, line) from None
    if or_list and isinstance(root, yaml.SequenceNode):
        return root
    if not isinstance(root, yaml.MappingNode):
        if or_list:
            raise invalid(name, "The file holds neither a list nor a mapping.", 1)
        raise invalid(name, "The file must hold a mapping of fields, such as `format: 1`.", 1)
    return root


def _remedy(text: str, line: int) -> str:
    # YAML often notices a fault only on the line after it.
    for number, content in enumerate(text.splitlines()[:line][-2:], max(line - 1, 1)):
        for pattern, words in _SLIPS.items():
            if re.match(pattern, content):
                return f"Line {number} {words}."
    return "Indent with spaces, and quote text that holds : # [ { or *."


def invalid(name: str, message: str, line: int | None) -> InvalidFile:
    return InvalidFile(name, [Problem(message, line=line)])
