"""Changes values in a YAML file, and keeps its comments and its layout."""

import re
import textwrap
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from fqg_gen.blueprint.faults import fault
from fqg_gen.blueprint.model import Blueprint, read_blueprint
from fqg_gen.challenge import yaml_nodes
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Record
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.challenge.writer import flow, to_yaml
from fqg_gen.files import write_atomic

_WORDS = r"([ \t]*[^\s#])*"
_LONGEST_INLINE = 60


def set_fields(path: Path, new: Blueprint, *names: str) -> None:
    """`new` is the file's blueprint, but for these fields. Raises `Rejected` if it cannot be."""
    text = yaml_nodes.decode(str(path), yaml_nodes.read_bytes(path))
    line_end = "\r\n" if "\r\n" in text else "\n"
    values = new.model_dump(include=set(names), exclude_defaults=True)
    for name, value in values.items():
        entry = to_yaml({name: value}).replace("\n", line_end)
        # The value may go on over indented lines, or as a list. A comment after it stays.
        old = re.search(rf"(?m)^{name}[ \t]*:{_WORDS}(\r?\n(?=[ -]){_WORDS})*", text)
        if old:
            text = text[: old.start()] + entry.rstrip() + text[old.end() :]
        else:
            text += line_end * (2 - text.endswith("\n")) + entry
    if not _write(path, text, new, read_blueprint):
        message = f"Its layout cannot be edited safely. Set these by hand: {to_yaml(values)}"
        raise fault(message, names[:1])


def rewrite(path: Path, old: Record, new: Record, read: Callable[[Document], Record]) -> None:
    """`old` is what `read` makes of the file. Raises `Rejected` if it cannot be made `new`."""
    whole = yaml_nodes.decode(str(path), yaml_nodes.read_bytes(path))
    text = whole.removeprefix("\ufeff").replace("\r\n", "\n")
    values = (record.model_dump(exclude_defaults=True) for record in (old, new))
    text = _Layout(text if text.endswith("\n") else text + "\n").with_values(*values)
    if not _write(path, text.replace("\n", "\r\n") if "\r\n" in whole else text, new, read):
        message = "Its layout cannot be edited safely. Spell out any YAML aliases, and try again."
        raise fault(message, (), "layout")


def _write(path: Path, text: str, new: Record, read: Callable[[Document], Record]) -> bool:
    """Only if the text reads as `new`."""
    try:
        same = read(Document(path, text.encode())).model_dump() == new.model_dump()
    except InvalidFile:
        return False
    if same:
        write_atomic(path.resolve(), text)
    return same


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


class _Layout:
    """A value is replaced where it stands, or else the lines that hold it are written anew."""

    def __init__(self, text: str) -> None:
        self._text, self._root = text, yaml_nodes.compose("", text)

    def with_values(self, old: dict[str, Any], new: dict[str, Any]) -> str:
        text = self._text
        # An alias gives the same splice twice. Of those at one place, the first must end up first.
        splices = [*dict.fromkeys(self._within(self._root, old, new) or ())]
        for start, end, words in sorted(splices, key=lambda splice: splice[:2])[::-1]:
            text = text[:start] + words + text[end:]
        return text

    def _within(self, node: yaml.Node, old: Any, new: Any) -> list[_Splice] | None:
        """None if the lines that hold the node must be written anew."""
        if old == new:
            return []
        is_block = isinstance(node, yaml.CollectionNode) and not node.flow_style
        if is_block and isinstance(old, dict) and isinstance(new, dict) and new:
            return self._entries(node, old, new)
        if is_block and isinstance(old, list) and isinstance(new, list) and new:
            return list(self._items(node, old, new))
        if inner := _same_shape(node, old, new):
            parts = [self._within(*part) for part in inner]
            return None if None in parts else [splice for part in parts for splice in part or ()]
        start, end = node.start_mark, node.end_mark
        if is_block or start.line != end.line or len(words := flow(new)) > _LONGEST_INLINE:
            return None
        return [_Splice(start.index, end.index, words)]

    def _entries(
        self, node: yaml.Node, old: dict[str, Any], new: dict[str, Any]
    ) -> list[_Splice] | None:
        splices, written = [], {key.value: (key, value) for key, value in node.value}
        column, place = node.start_mark.column, self._line_end(self._end(node))
        for name in dict.fromkeys([*new, *old]):
            lines = textwrap.indent(to_yaml({name: new[name]}), " " * column) if name in new else ""
            if name not in written:
                splices += [_Splice(place, place, lines)] * (old.get(name) != new.get(name))
                continue
            key, value = written[name]
            place = self._line_end(self._end(value))
            inner = self._within(value, old.get(name), new[name]) if lines else None
            if inner is None and self._text[self._line_start(key) : key.start_mark.index].strip():
                return None  # It shares its line with the dash of a list.
            splices += [self._lines(key, value, lines)] if inner is None else inner
        return splices

    def _items(self, node: yaml.Node, old: list[Any], new: list[Any]) -> Iterator[_Splice]:
        def lines(items: list[Any]) -> str:
            # An object makes the writer put each item on a line of its own.
            block = to_yaml({"list": [{}, *items]}).split("\n", 2)[2]
            return textwrap.indent(textwrap.dedent(block), " " * node.start_mark.column)

        codes = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], False).get_opcodes()
        for _, a, b, c, d in codes:
            for at, item in enumerate(node.value[a:b]):
                own = new[c:d][at : at + 1]
                inner = self._within(item, old[a + at], own[0]) if own else None
                yield from [self._lines(item, item, lines(own))] if inner is None else inner
            if more := new[c + b - a : d]:
                place = (
                    self._line_end(self._end(node.value[b - 1])) if b else self._line_start(node)
                )
                yield _Splice(place, place, lines(more))

    def _lines(self, first: yaml.Node, last: yaml.Node, lines: str) -> _Splice:
        """Comments among the lines that are replaced go above the new ones."""
        start, end = self._line_start(first), self._line_end(self._end(last))
        bare = self._text[start:end]
        for scalar in (*_scalars(first), *_scalars(last)):
            a, b = scalar.start_mark.index - start, scalar.end_mark.index - start
            a = bare.find("\n", a) if scalar.style in ("|", ">") else a
            bare = bare[:a] + re.sub("#", " ", bare[a:b]) + bare[b:]
        pad = re.match(" *", bare)[0]  # type: ignore[index]
        return _Splice(start, end, "".join(f"{pad}{c}\n" for c in re.findall("#.*", bare)) + lines)

    def _end(self, node: yaml.Node) -> int:
        """A block's own mark lies past the comments and blank lines that follow it."""
        while isinstance(node, yaml.CollectionNode) and not node.flow_style:
            node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        end: int = node.end_mark.index
        while self._text[end - 1].isspace():
            end -= 1
        return end

    def _line_start(self, node: yaml.Node) -> int:
        return int(node.start_mark.index - node.start_mark.column)

    def _line_end(self, index: int) -> int:
        return self._text.index("\n", index) + 1


def _same_shape(node: yaml.Node, old: Any, new: Any) -> list[tuple[yaml.Node, Any, Any]]:
    """Each part of a collection with its two values, if it has gained and lost none."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return [(v, old[k.value], new[k.value]) for k, v in node.value if k.value in old]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(zip(node.value, old, new, strict=True))
    return []


def _scalars(node: yaml.Node) -> Iterator[yaml.ScalarNode]:
    if isinstance(node, yaml.ScalarNode):
        yield node
        return
    for part in node.value:
        for inner in part if isinstance(part, tuple) else [part]:
            yield from _scalars(inner)
