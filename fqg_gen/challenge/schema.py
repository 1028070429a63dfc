"""JSON Schemas, generated from the models, and models built from data that fits them."""

import json
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from copy import deepcopy
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import pydantic
from pydantic.json_schema import GenerateJsonSchema

from fqg_gen.challenge.problems import InvalidFile, Problem, dotted
from fqg_gen.files import write_atomic

Schema = dict[str, Any]
M = TypeVar("M", bound=pydantic.BaseModel)

MAX_PROBLEMS = 100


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


def narrowed(schema: Schema, hidden: Mapping[str, Collection[str]]) -> Schema:
    """Without some fields, by the name of their record, and the records that only those use."""
    schema = deepcopy(schema)
    records = schema.get("$defs", {})
    for name, record in [(schema.get("title", ""), schema), *records.items()]:
        for field in hidden.get(name, ()):
            del record["properties"][field]
            if field in record.get("required", ()):
                record["required"].remove(field)
    while unused := [name for name in records if f'"#/$defs/{name}"' not in json.dumps(schema)]:
        del records[unused[0]]
    return schema


def schema_line(model: type[pydantic.BaseModel]) -> str:
    """The comment that sends an editor to the schema beside a file, wherever that file lies."""
    return f"# yaml-language-server: $schema={_file_name(model)}\n"


def write_schema(model: type[pydantic.BaseModel], folder: Path) -> None:
    """Put into a folder the schema that `schema_line` names, unless it is there and current."""
    path, text = folder / _file_name(model), _text(model)
    if not path.is_file() or path.read_bytes().replace(b"\r\n", b"\n") != text.encode():
        write_atomic(path, text)


@cache
def _text(model: type[pydantic.BaseModel]) -> str:
    return json.dumps(json_schema(model), indent=2) + "\n"


def _file_name(model: type[pydantic.BaseModel]) -> str:
    # Hidden, so that `level1/*` in a shell gives challenges only.
    return f".{re.sub(r'(?<=.)(?=[A-Z])', '-', model.__name__).lower()}.schema.json"


def build(model: type[M], data: object, name: str) -> M:
    """Make the model from plain data, or raise `InvalidFile` with everything that is wrong."""
    # What pydantic takes without converting anything fits the schema, and it is far faster.
    with suppress(pydantic.ValidationError):
        return model.model_validate(data, strict=True)
    from fqg_gen.challenge.schema_errors import schema_errors  # jsonschema is slow to import.

    problems = list(dict.fromkeys(islice(schema_errors(data, json_schema(model)), MAX_PROBLEMS)))
    if problems:
        raise InvalidFile(name, problems)
    try:
        return model.model_validate(data)
    except pydantic.ValidationError as error:
        # The rest is what JSON Schema cannot say, such as that a number is finite.
        first = error.errors()[0]
        message = f"{dotted(first['loc'])}: {first['msg'].removeprefix('Value error, ')}."
        raise InvalidFile(name, [Problem(message.lstrip(": "), first["loc"])]) from None
