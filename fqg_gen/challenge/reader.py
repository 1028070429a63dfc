"""Loads a challenge file."""

import os

from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Challenge


def load(path: str | os.PathLike[str]) -> Challenge:
    """Read a challenge, or raise `InvalidFile`. Whether it is sound is for `verify` to say."""
    return read_challenge(Document(path))


def read_challenge(document: Document) -> Challenge:
    document.expect("challenge")
    challenge = document.read(Challenge)
    # Only a parameter's own type can say whether an unquoted 1.10 is a number or text.
    for t, tool in enumerate(challenge.tools):
        for name, param in tool.params.items():
            if param.enum:
                at = ("tools", t, "params", name, "enum")
                param.enum = [
                    document.retype((*at, i), value, param.type)
                    for i, value in enumerate(param.enum)
                ]
    params = {tool.name: tool.params for tool in challenge.tools}
    for p, path in enumerate(challenge.paths):
        for s, step in enumerate(path.steps):
            for name in step.args.keys() & params.get(step.tool, {}).keys():
                if step.args[name] is not None:
                    where = ("paths", p, "steps", s, "args", name)
                    wanted = params[step.tool][name].type
                    step.args[name] = document.retype(where, step.args[name], wanted)
    return challenge
