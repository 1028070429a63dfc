"""The tool `submit`, whose arguments come from the rubric."""

from collections.abc import Mapping
from typing import Any

from fqg_gen.challenge.model import Challenge
from fqg_gen.env.arguments import Mistake, has_type, object_schema, refuse_unknown
from fqg_gen.env.criteria import GRADERS, grader
from fqg_gen.env.functions import MAX_VALUE_BYTES

_CRITERIA = list(GRADERS)


def describe_submit(challenge: Challenge) -> dict[str, Any]:
    return {
        "name": "submit",
        "description": "End the episode. Call it last, when the work is done.",
        "parameters": object_schema(_submit_params(challenge), required=[]),
        "cost": 0,
        "depends_on": [],
    }


def _submit_params(challenge: Challenge) -> dict[str, Any]:
    params: dict[str, Any] = {}
    for criterion in sorted(challenge.rubric, key=lambda c: _CRITERIA.index(c.check)):
        params |= grader(criterion, challenge).submit_params()
    return params


def check_submission(challenge: Challenge, args: Mapping[str, Any]) -> dict[str, Any]:
    refuse_unknown("submit", args, _submit_params(challenge))
    given = {name: value for name, value in args.items() if value is not None}
    for name, value in given.items():
        if name != "answer":
            if not isinstance(value, str) or len(value) > MAX_VALUE_BYTES:
                raise Mistake(f"{name} must be text of at most {MAX_VALUE_BYTES:,} characters.")
            continue
        items = list(value) if isinstance(value, list | tuple) else [value]
        if not all(isinstance(item, str | bool) or has_type(item, "number") for item in items):
            raise Mistake("answer must be text, a number, or a list of those.")
        given[name] = items if isinstance(value, list | tuple) else value
    return given
