"""Finds a challenge as it was before an edit, which alone shows where each value came from."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from fqg_gen.blueprint.compiler import compile_blueprint
from fqg_gen.blueprint.faults import fault
from fqg_gen.blueprint.model import Blueprint, load_blueprint
from fqg_gen.challenge.document import Document
from fqg_gen.challenge.model import Challenge
from fqg_gen.challenge.problems import InvalidFile
from fqg_gen.challenge.reader import load, read_challenge
from fqg_gen.errors import FQGError, UsageError
from fqg_gen.files import shipped
from fqg_gen.gates.run import verify
from fqg_gen.pack.loading import blueprint_near
from fqg_gen.review.versions import committed

_COMMITS = 10


def blueprint_of(path: Path, challenge: Challenge) -> Blueprint | None:
    beside = blueprint_near(path.absolute(), challenge.family)
    for file in (beside, shipped("generated/starter/blueprints") / beside.name):
        if os.path.isfile(file):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
            try:
                return load_blueprint(file)
            except InvalidFile as error:
                raise fault(f"Its blueprint cannot be read: {error}", ("family",)) from None
    return None


def named_version(path: Path) -> tuple[Challenge, str]:
    if not verify(challenge := load(path)).ok:
        raise UsageError(f"--before needs a version that passes the gates, and {path} does not.")
    return challenge, str(path)


def earlier_versions(
    path: Path, edited: Challenge, blueprint: Blueprint | None
) -> Iterator[tuple[Challenge, str]]:
    """Those that pass the gates, the latest first, each with a few words on where it is from."""
    for commit, content in committed(path, _COMMITS):
        with suppress(FQGError):
            challenge = read_challenge(Document(path, content))
            if challenge.id == edited.id and verify(challenge).ok:
                yield challenge, f"commit {commit}"
    origin = edited.provenance
    if blueprint and origin and origin.case and origin.seed is not None:
        with suppress(FQGError):
            compiled = compile_blueprint(blueprint, origin.case, origin.seed, edited.noise_ratio)
            yield compiled, "its blueprint"
