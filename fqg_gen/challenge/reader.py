"""Loads a challenge file."""

import os
from typing import Any

from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Challenge, Param
from fqg_gen.challenge.params import OwnParam
from fqg_gen.challenge.problems import Where


def load(path: str | os.PathLike[str]) -> Challenge:
    """Read a challenge, or raise `InvalidFile`. Whether it is sound is for `verify` to say."""
    return read_challenge(Document(path))


def read_challenge(document: Document) -> Challenge:
    document.expect("challenge")
    challenge = document.read(Challenge)
    # Only a parameter's own type can say whether an unquoted 1.10 is a number or text.
    for t, tool in enumerate(challenge.tools):
        for name, param in tool.params.items() if tool.input_schema is None else ():
            _retype_choices(document, ("tools", t, "params", name), param)
    params = {tool.name: tool.params for tool in challenge.tools}
    for p, path in enumerate(challenge.paths):
        for s, step in enumerate(path.steps):
            for name in step.args.keys() & params.get(step.tool, {}).keys():
                where = ("paths", p, "steps", s, "args", name)
                step.args[name] = _retyped(
                    document, where, step.args[name], params[step.tool][name]
                )
    return challenge


def _retype_choices(document: Document, where: Where, param: Param) -> None:
    param.default = _retyped(document, (*where, "default"), param.default, param)
    if param.enum:
        param.enum = [
            document.retype((*where, "enum", i), value, param.type)
            for i, value in enumerate(param.enum)
        ]
    if param.items:
        _retype_choices(document, (*where, "items"), param.items)
    for name, inner in param.properties.items():
        _retype_choices(document, (*where, "properties", name), inner)


def _retyped(document: Document, where: Where, value: Any, param: Param | None) -> Any:
    if value is None or param is None or (isinstance(param, OwnParam) and param.loose):
        return value
    if isinstance(value, list):
        return [_retyped(document, (*where, i), v, param.items) for i, v in enumerate(value)]
    if isinstance(value, dict):
        fields = param.properties
        return {k: _retyped(document, (*where, k), v, fields.get(k)) for k, v in value.items()}
    is_plain = param.type not in ("array", "object")
    return document.retype(where, value, param.type) if is_plain else value
