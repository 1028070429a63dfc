"""A tool's parameters, as a file declares them or as a user's own JSON Schema implies them."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from fqg_gen.challenge.record import Record, Scalar

ScalarType = Literal["string", "integer", "number", "boolean"]
ParamType = Literal[ScalarType, "array", "object"]

_MOST_PARTS = 1000
_DEEPEST = 20
_TYPES: dict[type, ParamType] = {str: "string", int: "integer", float: "number", bool: "boolean"}
_FIGURES = (
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
    *("minLength", "maxLength", "minItems", "maxItems"),
)


class Param(Record):
    """One argument of a tool. SQL gets a list or an object as JSON text."""

    type: ParamType
    description: str | None = None
    enum: Annotated[list[Scalar], Field(min_length=1)] | None = None
    """The only values that a call may pass."""
    free: bool = False
    """Text that the agent words itself."""
    filled: bool = False
    """A call fails if the text has no letter or digit. Format 2."""
    optional: bool = False
    """A call may leave it out. Format 2."""
    default: Scalar | None = None
    """What an optional argument is if it is left out. Format 2."""
    items: "Param | None" = None
    """What an array holds. Format 2."""
    properties: "dict[str, Param]" = {}
    """What an object holds. Format 2."""


class OwnParam(Param):
    """Has what a JSON Schema can say beyond a file's own fields. It is never stored."""

    bounds: dict[str, Any] = {}
    """By their keywords in JSON Schema."""
    loose: bool = False
    """It takes values of several shapes, of which `type` is one."""
    stated: bool = False
    """The schema wants it passed, if only as null."""


def own_params(schema: Mapping[str, Any], free: Collection[str]) -> dict[str, Param]:
    """`free` has names such as `note` and `items.note`. Raises `ValueError`, with the cause."""
    reader = _Reader(schema, free)
    whole = reader.param({"type": "object", **schema}, "", ())
    if whole.type != "object":
        raise ValueError("its schema must be of the type object")
    if unknown := sorted(set(free) - reader.names):
        raise ValueError(f"`free` names {unknown[0]!r}, which is none of its parameters")
    return whole.properties


class _Reader:
    def __init__(self, root: Mapping[str, Any], free: Collection[str]) -> None:
        self._root, self._free, self._parts = root, free, 0
        self.names: set[str] = set()

    def param(self, node: Any, name: str, within: tuple[str, ...]) -> OwnParam:
        """`within` has the references that are being followed, and a blank for other steps."""
        self._parts += 1
        self.names.add(name)
        if self._parts > _MOST_PARTS or len(within) > _DEEPEST:
            raise ValueError("its schema is too large or too deep, once references are followed")
        if not isinstance(node, dict | bool):
            raise ValueError(f"the schema of {name!r} must be an object, not {node!r:.40}")
        node = dict(node) if isinstance(node, dict) else {}
        if (reference := node.pop("$ref", None)) is not None:
            if reference in within:
                return OwnParam(type="object", loose=True)
            return self.param(self._target(reference) | node, name, (*within, reference))
        within = (*within, "")
        if parts := _listed(node.pop("allOf", None)):
            return self.param(self._merged([*parts, node]), name, within)
        options = _listed(node.pop("anyOf", None)) or _listed(node.pop("oneOf", None))
        if isinstance(node.get("type"), list):
            options = [{"type": kind} for kind in node.pop("type")]
        if options and "properties" not in node:
            return self._one_of(options, node, name, within)
        return self._plain(node, name, within)

    def _one_of(
        self, options: list[Any], node: dict[str, Any], name: str, within: tuple[str, ...]
    ) -> OwnParam:
        real = [o for o in options if isinstance(o, dict) and o.get("type") != "null"]
        first, *others = (self.param(option | node, name, within) for option in real or [node])
        if first.enum and all(o.enum and o.type == first.type for o in others):
            first.enum += [choice for other in others for choice in other.enum or ()]
        elif others:
            first.loose, first.enum = True, None
        first.optional |= len(real) < len(options)
        return first

    def _plain(self, node: dict[str, Any], name: str, within: tuple[str, ...]) -> OwnParam:
        choices = [node["const"]] if "const" in node else _listed(node.get("enum"))
        enum = [choice for choice in choices if type(choice) in _TYPES]
        implied = "object" if "properties" in node else "array" if "items" in node else None
        kind = node.get("type") or implied or (_TYPES[type(enum[0])] if enum else None)
        who = repr(name) if name else "its schema"
        if kind not in (None, "null", *get_args(ParamType)):
            raise ValueError(f"{who} has the type {kind!r:.40}, which JSON Schema does not know")
        for key in (key for key in _FIGURES if isinstance(node.get(key), str)):
            raise ValueError(f"the {key} of {who} is text, and must be a number")
        param = OwnParam(
            type="string" if kind in (None, "null") else kind,
            description=text if isinstance(text := node.get("description"), str) else None,
            enum=enum or None,
            free=name in self._free,
            optional=node.get("nullable") is True or None in choices,
            default=node["default"] if type(node.get("default")) in _TYPES else None,
            bounds={key: node[key] for key in _FIGURES if type(node.get(key)) in (int, float)},
            loose=kind is None,
        )
        for key, wanted in (("pattern", str), ("uniqueItems", bool)):
            param.bounds |= {key: node[key]} if isinstance(node.get(key), wanted) else {}
        if kind == "array":
            items = node.get("items", {})
            param.items = self.param({} if isinstance(items, list) else items, name, within)
        elif kind == "object":
            param.properties = self._fields(node, name, within)
            param.loose = not param.properties
        return param

    def _fields(self, node: dict[str, Any], name: str, within: tuple[str, ...]) -> dict[str, Param]:
        fields, params = node.get("properties") or {}, dict[str, Param]()
        if not isinstance(fields, dict):
            raise ValueError("`properties` must map each name to a schema")
        for key, inner in fields.items():
            param = params[key] = self.param(inner, f"{name}.{key}" if name else key, within)
            required = key in _listed(node.get("required"))
            param.stated = required and param.optional
            param.optional |= not required
        return params

    def _merged(self, parts: list[Any]) -> dict[str, Any]:
        whole: dict[str, Any] = {}
        for part in (part for part in parts if isinstance(part, dict)):
            own = self._target(part["$ref"]) | part if "$ref" in part else dict(part)
            own.pop("$ref", None)
            for key, kind in (("properties", dict), ("required", list)):
                if isinstance(was := whole.get(key), kind) and isinstance(own.get(key), kind):
                    own[key] = was | own[key] if isinstance(was, dict) else was + own[key]
            whole |= own
        return whole

    def _target(self, reference: Any) -> dict[str, Any]:
        start, *keys = str(reference).split("/")
        found: Any = self._root if start == "#" else None
        for key in keys:
            found = found.get(key) if isinstance(found, dict) else None
        if not isinstance(found, dict):
            raise ValueError(f"it refers to {reference!r:.80}, which its own schema does not hold")
        return found


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []
