"""Sets top-level fields of a blueprint's file, and keeps its comments and its layout."""

import re
from pathlib import Path

from fqg_gen.blueprint.faults import fault
from fqg_gen.blueprint.model import Blueprint, read_blueprint
from fqg_gen.challenge import yaml_nodes
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.challenge.writer import to_yaml
from fqg_gen.files import write_atomic

_WORDS = r"([ \t]*[^\s#])*"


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
    try:
        same = read_blueprint(Document(path, text.encode())).model_dump() == new.model_dump()
    except InvalidFile:
        same = False
    if not same:
        message = f"Its layout cannot be edited safely. Set these by hand: {to_yaml(values)}"
        raise fault(message, names[:1])
    write_atomic(path.resolve(), text)
