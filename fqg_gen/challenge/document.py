"""Reads a YAML file that may be hand-edited or hostile, and remembers the line of each value.

YAML's own guesses (`NO` is false, `010` is 8, a date is no text) would misread data silently.
Here the schema says what an unquoted word means, and otherwise it means what it would in JSON.
"""

import math
import os
import re
from dataclasses import replace
from typing import Any

import yaml

from fqg_gen.challenge import yaml_nodes
from fqg_gen.challenge.problems import InvalidFile, Problem, Where, brief
from fqg_gen.challenge.schema import MAX_PROBLEMS, M, Schema, build, json_schema
from fqg_gen.challenge.yaml_nodes import MAX_BYTES, MAX_DEPTH, MAX_VALUES

_TYPES = ("blueprint", "pack", "project", "manifest", "rejected")
_TAG = "tag:yaml.org,2002:"
_CORE_TAGS = {
    _TAG + name
    for name in ("str", "int", "float", "bool", "null", "timestamp", "value", "merge", "seq", "map")
}
_INTEGER = re.compile(r"-?(0|[1-9][0-9]{0,30})")
# An exponent of three digits needs its sign, since 12e345 is more likely a code.
_FLOAT = re.compile(
    r"-?((0|[1-9][0-9]*)(\.[0-9]*|(?=[eE]))|\.[0-9]+)([eE]([-+][0-9]{1,3}|[0-9]{1,2}))?"
)
_NUMBER_SIGN = re.compile(r" #[0-9]")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Document:
    """One YAML file. Raises `InvalidFile` if it cannot be read or is not YAML."""

    def __init__(
        self, path: str | os.PathLike[str], content: bytes | None = None, *, or_list: bool = False
    ) -> None:
        """With `content`, the path is only a name. One that may be a list can only be `read`."""
        self.name = os.fspath(path)
        text = yaml_nodes.decode(
            self.name, yaml_nodes.read_bytes(path) if content is None else content
        )
        self._root = yaml_nodes.compose(self.name, text, or_list=or_list)
        self._lines = text.splitlines() if _NUMBER_SIGN.search(text) else []
        self._nodes: dict[Where, tuple[int, yaml.Node]] = {}

    def field(self, key: str) -> str | None:
        """A top-level field as it is written, before the file's type is known."""
        values = (v.value for k, v in self._root.value if k.value == key)
        return next((value for value in values if isinstance(value, str)), None)

    def line_of(self, key: str) -> int:
        """The line of a top-level field, before the file is read."""
        return next((k.start_mark.line + 1 for k, _ in self._root.value if k.value == key), 1)

    @property
    def file_type(self) -> str:
        """What the file is. One with a rubric, or of no known type, is held to be a challenge."""
        stated = (self.field("type") or "").strip().lower()
        has_rubric = any(key.value == "rubric" for key, _ in self._root.value)
        return stated if stated in _TYPES and not has_rubric else "challenge"

    def expect(self, wanted: str) -> None:
        """Raises `InvalidFile` unless the file is of this type, and says so as it should."""
        stated = self.field("type")
        if wanted != "challenge" and self.file_type != wanted:
            raise self._invalid(f"This is no {wanted} file: it lacks `type: {wanted}`.", 1)
        if wanted == "challenge" and stated:
            remedy = " A challenge has no `type`." if self.file_type == wanted else ""
            message = f"This is no challenge: its type is {brief(stated)}.{remedy}"
            raise InvalidFile(self.name, [Problem(message, ("type",), self.line_of("type"))])

    def read(self, model: type[M]) -> M:
        self._schema = json_schema(model)
        self._problems: list[Problem] = []
        self._nodes = {}
        self._resolved: dict[int, list[Schema]] = {}
        self._values = self._characters = 0
        data = self._value(self._root, (), [self._schema], 1)
        try:
            built = build(model, data, self.name)
        except InvalidFile as error:
            self._problems += [replace(p, line=self.line(p.where)) for p in error.problems]
        if self._problems:
            problems = sorted(dict.fromkeys(self._problems), key=lambda p: p.line or 0)
            raise InvalidFile(self.name, problems[:MAX_PROBLEMS])
        return built

    def line(self, where: Where) -> int:
        """The line of a value, or of the nearest one around it."""
        found = where
        while found and found not in self._nodes:
            found = found[:-1]
        line, node = self._nodes.get(found, (1, self._root))
        rest = where[len(found) :]
        if isinstance(node, yaml.ScalarNode) and node.style == "|":
            if len(rest) == 1:
                return node.start_mark.line + 2 + (rest[0] if isinstance(rest[0], int) else 0)
            if node.value and "\n" not in node.value.rstrip():
                return node.start_mark.line + 2  # The block's only line, rather than its key.
        return line

    def retype(self, where: Where, value: Any, wanted: str) -> Any:
        """Read a value again, once the rest of the file has said which JSON type it has."""
        node = self._nodes[where][1]
        return _scalar(node, [{"type": wanted}]) if isinstance(node, yaml.ScalarNode) else value

    def _value(self, node: yaml.Node, where: Where, schemas: list[Schema], line: int) -> Any:
        self._nodes[where] = (line, node)
        self._spend(node, len(where))
        if node.tag not in _CORE_TAGS:
            raise self._invalid(f"The YAML tag {brief(node.tag)} is not allowed. Remove it.", line)
        options = [option for schema in schemas for option in self._options(schema)]
        if isinstance(node, yaml.ScalarNode):
            value = _scalar(node, options)
            if self._lines and not node.style and (value is None or isinstance(value, str)):
                self._refuse_cut_text(node)
            return value
        if isinstance(node, yaml.SequenceNode):
            items = [option["items"] for option in options if "items" in option]
            return [
                self._value(item, (*where, index), items, item.start_mark.line + 1)
                for index, item in enumerate(node.value)
            ]
        mapping = {}
        for key, (at, item) in self._entries(node, len(where)).items():
            inner = [
                o.get("properties", {}).get(key, o.get("additionalProperties")) for o in options
            ]
            mapping[key] = self._value(item, (*where, key), [s for s in inner if s], at)
        return mapping

    def _refuse_cut_text(self, node: yaml.Node) -> None:
        """YAML reads `Refund order #123` as `Refund order`, which is seldom what was meant."""
        end = node.end_mark
        if end.line < len(self._lines) and _NUMBER_SIGN.match(self._lines[end.line], end.column):
            rest = brief(self._lines[end.line][end.column + 1 : end.column + 41])
            message = (
                f"YAML takes {rest} for a comment and drops it. "
                "Quote the text, or put a space after the # of a comment."
            )
            self._problems.append(Problem(message, line=end.line + 1))

    def _entries(self, node: yaml.Node, depth: int) -> dict[str, tuple[int, yaml.Node]]:
        own: dict[str, tuple[int, yaml.Node]] = {}
        merged: dict[str, tuple[int, yaml.Node]] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            self._spend(key, depth)
            if not isinstance(key, yaml.ScalarNode):
                raise self._invalid("A key must be text. Quote a value that starts with {.", line)
            if key.tag == _TAG + "merge":
                for source in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    if not isinstance(source, yaml.MappingNode):
                        raise self._invalid("Only a mapping can be merged with <<.", line)
                    self._spend(source, depth)
                    merged = self._entries(source, depth + 1) | merged
            elif key.value in own:
                message = (
                    f"The key {brief(key.value)} is repeated; it is first given on line "
                    f"{own[key.value][0]}. Keep one."
                )
                self._problems.append(Problem(message, line=line))
            else:
                own[key.value] = (line, value)
        return merged | own

    def _spend(self, node: yaml.Node, depth: int) -> None:
        """Count a value each time it is reached, since aliases let a small file grow huge."""
        self._values += 1
        self._characters += len(node.value)
        line = node.start_mark.line + 1
        if depth > MAX_DEPTH:
            raise self._invalid(yaml_nodes.TOO_DEEP, line)
        if self._values > MAX_VALUES or self._characters > MAX_BYTES:
            raise self._invalid(
                f"With its aliases expanded, the file passes the limit of {MAX_VALUES:,} values "
                f"or {MAX_BYTES:,} characters.",
                line,
            )

    def _options(self, schema: Schema) -> list[Schema]:
        """The plain schemas that one stands for, past references and unions."""
        if id(schema) not in self._resolved:
            choices = schema.get("anyOf") or schema.get("oneOf") or []
            if "$ref" in schema:
                choices = [self._schema["$defs"][schema["$ref"].rpartition("/")[2]]]
            options = [option for choice in choices for option in self._options(choice)]
            self._resolved[id(schema)] = options or [schema]
        return self._resolved[id(schema)]

    def _invalid(self, message: str, line: int | None) -> InvalidFile:
        return yaml_nodes.invalid(self.name, message, line)


def _scalar(node: yaml.ScalarNode, options: list[Schema]) -> Any:
    text: str = node.value
    types: set[str] = set()
    for option in options:
        for word in option.get("enum") or [option.get("const")]:
            if isinstance(word, str) and word == text.strip().lower():
                return word
        kind = option.get("type", [])
        types.update([kind] if isinstance(kind, str) else kind)
    if node.style:
        return text
    wants_text = "string" in types and not types & {"integer", "number"}
    if node.tag == _TAG + "null":
        return text if wants_text and "null" not in types and text not in ("", "~") else None
    if wants_text:
        return text
    word = text.lower()
    if word in ("true", "false") or (word in _TRUTH and types == {"boolean"}):
        return _TRUTH[word]
    if _INTEGER.fullmatch(text):
        return text if node.tag == _TAG + "str" else int(text)
    is_number = len(text) < 40 and _FLOAT.fullmatch(text) and math.isfinite(float(text))
    return float(text) if is_number else text
