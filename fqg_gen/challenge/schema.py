"""JSON Schemas: generated from the models, applied with jsonschema, explained in plain words."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import pydantic
from jsonschema import Draft202012Validator, ValidationError, validators
from pydantic.json_schema import GenerateJsonSchema

from fqg_gen.challenge.problems import InvalidFile, Problem, brief, dotted, suggest
from fqg_gen.files import write_atomic

Schema = dict[str, Any]
M = TypeVar("M", bound=pydantic.BaseModel)

MAX_PROBLEMS = 100
_TYPE_WORDS = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "a mapping",
    "string": "text",
}


class _Generator(GenerateJsonSchema):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs["union_format"] = "primitive_type_array"
        super().__init__(*args, **kwargs)

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def sort(self, value: Schema, parent_key: str | None = None) -> Schema:
        return value


@cache
def json_schema(model: type[pydantic.BaseModel]) -> Schema:
    schema = model.model_json_schema(schema_generator=_Generator)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def schema_line(model: type[pydantic.BaseModel]) -> str:
    """The comment that sends an editor to the schema beside a file, wherever that file lies."""
    return f"# yaml-language-server: $schema={_file_name(model)}\n"


def write_schema(model: type[pydantic.BaseModel], folder: Path) -> None:
    """Put into a folder the schema that `schema_line` names, unless it is there and current."""
    path = folder / _file_name(model)
    text = json.dumps(json_schema(model), indent=2) + "\n"
    if not path.is_file() or path.read_bytes().replace(b"\r\n", b"\n") != text.encode():
        write_atomic(path, text)


def _file_name(model: type[pydantic.BaseModel]) -> str:
    # Hidden, so that `level1/*` in a shell gives challenges only.
    return f".{re.sub(r'(?<=.)(?=[A-Z])', '-', model.__name__).lower()}.schema.json"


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


@cache
def _validator(model: type[pydantic.BaseModel]) -> Any:
    # With `$schema` left in, jsonschema would go back to its stock validator.
    return _Validator({k: v for k, v in json_schema(model).items() if k != "$schema"})


def build(model: type[M], data: object, name: str) -> M:
    """Make the model from plain data, or raise `InvalidFile` with everything that is wrong."""
    # What pydantic takes without converting anything fits the schema, and it is far faster.
    with suppress(pydantic.ValidationError):
        return model.model_validate(data, strict=True)
    errors = _validator(model).iter_errors(data)
    explained = (problem for error in errors for problem in _explain(error))
    problems = list(dict.fromkeys(islice(explained, MAX_PROBLEMS)))
    if problems:
        raise InvalidFile(name, problems)
    try:
        return model.model_validate(data)
    except pydantic.ValidationError as error:
        # The rest is what JSON Schema cannot say, such as that a number is finite.
        first = error.errors()[0]
        message = f"{dotted(first['loc'])}: {first['msg'].removeprefix('Value error, ')}."
        raise InvalidFile(name, [Problem(message.lstrip(": "), first["loc"])]) from None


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
    elif error.validator == "enum":
        yield Problem(f"{place} cannot be {brief(value, 60)}. {suggest(str(value), rule)}", where)
    elif where == ("format",):
        message = f"This release reads format {rule}, not {brief(value)}. Upgrade fqg-gen."
        yield Problem(message, where)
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
