"""Turning an ordinary JSON Schema into the subset that OpenAI's strict mode takes."""

import json
from typing import Any

_LIMITS = {
    "exclusiveMaximum",
    "exclusiveMinimum",
    "maxItems",
    "maximum",
    "minItems",
    "minimum",
    "multipleOf",
    "pattern",
}
_KEPT = {"description", "enum", "type", *_LIMITS}
_FORMATS = {"date", "date-time", "duration", "email", "hostname", "ipv4", "ipv6", "time", "uuid"}


class _Inexpressible(Exception):
    """Strict mode has no free-form maps, tuples or untyped values."""


def strict_schema(schema: dict[str, Any]) -> dict[str, Any] | None:
    """The strict form of a schema, or None if it has none.

    An optional field becomes required but not nullable, so the reply still fits the original.
    Constraints that strict mode refuses are dropped, and left to the caller's validation.
    """
    try:
        return _convert(schema) if schema.get("type") == "object" else None
    except _Inexpressible:
        return None


def without_limits(strict: dict[str, Any]) -> dict[str, Any]:
    """A strict schema whose bounds and patterns are only described, as some providers need."""
    limits = [key for key in strict if key in _LIMITS or key == "format"]
    plain = {key: value for key, value in strict.items() if key not in limits}
    if limits:
        told = ", ".join(f"{key}: {strict[key]}" for key in limits)
        plain["description"] = f"{strict.get('description', '')} ({told})".strip()
    if "items" in strict:
        plain["items"] = without_limits(strict["items"])
    if "anyOf" in strict:
        plain["anyOf"] = [without_limits(choice) for choice in strict["anyOf"]]
    for key in strict.keys() & {"properties", "$defs"}:
        plain[key] = {name: without_limits(part) for name, part in strict[key].items()}
    return plain


def _convert(node: Any) -> dict[str, Any]:
    if not isinstance(node, dict) or "allOf" in node or "prefixItems" in node:
        raise _Inexpressible
    strict = {key: value for key, value in node.items() if key in _KEPT}
    if node.get("format") in _FORMATS:
        strict["format"] = node["format"]
    if "const" in node:
        strict["enum"] = [node["const"]]
    if "default" in node:
        # The model must now write the field, so it needs to know the neutral value.
        default = f"Default: {json.dumps(node['default'])}"
        strict["description"] = f"{node.get('description', '')} {default}".strip()
    if choices := node.get("anyOf") or node.get("oneOf"):
        strict["anyOf"] = [_convert(choice) for choice in choices]
    if "$ref" in node:
        reference = {"$ref": node["$ref"]}
        # A reference may have no keyword beside it.
        return {**strict, "anyOf": [reference]} if strict else reference

    if node.get("type") == "array":
        strict["items"] = _convert(node.get("items"))
    if node.get("type") == "object":
        if "properties" not in node:
            raise _Inexpressible
        strict["properties"] = {name: _convert(part) for name, part in node["properties"].items()}
        strict["required"] = list(node["properties"])
        strict["additionalProperties"] = False
    if "$defs" in node:
        strict["$defs"] = {name: _convert(part) for name, part in node["$defs"].items()}
    if not strict.keys() & {"type", "anyOf", "enum"}:
        raise _Inexpressible
    return strict
