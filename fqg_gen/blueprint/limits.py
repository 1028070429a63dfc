"""Gives a compiled challenge other limits."""

from collections.abc import Mapping
from typing import Any

from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.side_paths import first_that
from fqg_gen.challenge.model import Challenge
from fqg_gen.gates.run import verify


def relimited(challenge: Challenge, limits: Mapping[str, Any]) -> Challenge:
    """The challenge under these limits, with its further paths rescored, or dropped if untrue."""
    changed = challenge.model_copy(update={"limits": challenge.limits.model_copy(update=limits)})
    paths = []
    for path in challenge.paths:
        if path.type in ("optimal", "minimal"):
            paths.append(path)
        elif again := first_that(changed, path.type, iter([("", path.steps)])):
            paths.append(path.model_copy(update={"score": again[0].score}))
    return changed.model_copy(update={"paths": paths})


def verified_under(challenge: Challenge, limits: Mapping[str, Any]) -> Challenge:
    """Like `relimited`, but raises `Rejected` unless every gate still passes."""
    changed = relimited(challenge, limits)
    if findings := verify(changed).findings:
        raise Rejected(findings)
    return changed
