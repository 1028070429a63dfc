"""Says in plain words where data does not fit a JSON Schema."""

from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from fqg_gen.challenge.problems import Problem, brief, dotted, suggest

Schema = dict[str, Any]

_TYPE_WORDS = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "a mapping",
    "string": "text",
}


def _one_of(validator: Any, options: list[Schema], value: Any, schema: Schema) -> Iterator[Any]:
    """Judge a tagged value by the one option that its tag names, so that errors are about it."""
    key, mapping = schema["discriminator"]["propertyName"], schema["discriminator"]["mapping"]
    tag = value.get(key) if isinstance(value, dict) else None
    if isinstance(tag, str) and tag in mapping:
        yield from validator.descend(value, {"$ref": mapping[tag]})
    else:
        tagged = {"type": "object", "required": [key], "properties": {key: {"enum": [*mapping]}}}
        yield from validator.descend(value, tagged)


_Validator = validators.extend(Draft202012Validator, {"oneOf": _one_of})  # type: ignore[no-untyped-call]


def schema_errors(data: object, schema: Schema) -> Iterator[Problem]:
    # With `$schema` left in, jsonschema would go back to its stock validator.
    validator = _Validator({k: v for k, v in schema.items() if k != "$schema"})
    for error in validator.iter_errors(data):
        yield from _explain(error)


def _explain(error: ValidationError) -> Iterator[Problem]:
    where = tuple(error.absolute_path)
    place = dotted(where) or "The top level"
    rule: Any = error.validator_value
    value: Any = error.instance
    schema: Any = error.schema
    if error.validator == "anyOf":
        wrong_type = [e for e in error.context if e.validator == "type" and not e.relative_path]
        ruled_out = {e.relative_schema_path[0] for e in wrong_type}
        closer = [e for e in error.context if e.relative_schema_path[0] not in ruled_out]
        for inner in closer:
            yield from _explain(inner)
        if not closer:
            types = [name for e in wrong_type for name in _listed(e.validator_value)]
            yield Problem(f"{place} {_must_be(types, value)}", where)
    elif error.validator == "type":
        yield Problem(f"{place} {_must_be(_listed(rule), value)}", where)
    elif error.validator == "required":
        for key in rule:
            if key not in value:
                yield Problem(f"{place} lacks the field '{key}'. Add it.", where)
    elif error.validator == "additionalProperties":
        for key in value:
            if key not in schema["properties"]:
                hint = suggest(key, schema["properties"])
                yield Problem(f"{place} has the unknown field {brief(key)}. {hint}", (*where, key))
    elif where == ("format",):
        known = rule if isinstance(rule, list) else [rule]
        remedy = (
            "Upgrade fqg-gen."
            if isinstance(value, int)
            else f"Write `format: {value if value in map(str, known) else known[-1]}`."
        )
        formats = " or ".join(map(str, known))
        yield Problem(f"This release reads format {formats}, not {brief(value)}. {remedy}", where)
    elif error.validator == "enum":
        yield Problem(f"{place} cannot be {brief(value, 60)}. {suggest(str(value), rule)}", where)
    elif error.validator in ("maxItems", "minItems"):
        bound = "at most" if error.validator == "maxItems" else "at least"
        yield Problem(f"{place} has {len(value)} entries, and must have {bound} {rule}.", where)
    else:
        yield Problem(f"{place}: {error.message[:300]}.", where)


def _listed(types: Any) -> list[str]:
    return [types] if isinstance(types, str) else list(types)


def _must_be(types: list[str], value: object) -> str:
    wanted = " or ".join(dict.fromkeys(_TYPE_WORDS[name] for name in types))
    found = "empty" if value is None else "the text " * isinstance(value, str) + brief(value, 60)
    return f"must be {wanted}, not {found}."
