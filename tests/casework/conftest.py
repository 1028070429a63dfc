import pytest

from fqg_gen.blueprint.casework.edges import _MOST_CASES
from fqg_gen.blueprint.casework.trial import examine
from fqg_gen.blueprint.dials import Dials

PASSED = {}


def examine_once(world):
    key = world.model_dump_json(exclude={"family", "provenance", "proofread"})
    if key not in PASSED:
        PASSED[key] = examine(world)
    return PASSED[key]


@pytest.fixture
def small_samples(monkeypatch):
    """For tests of the way to a world, which try a sound one again and again."""
    monkeypatch.setattr("fqg_gen.blueprint.casework.trial._SAMPLE", 2)
    monkeypatch.setattr("fqg_gen.blueprint.casework.trial._FOR_EACH_RULE", 1)
    monkeypatch.setattr("fqg_gen.blueprint.casework.trial._QUEUE", Dials(handbook="search"))
    monkeypatch.setattr("fqg_gen.author.world.examine", examine_once)
    monkeypatch.setattr("fqg_gen.blueprint.casework.edges._MOST_CASES", 3)


@pytest.fixture
def every_edge(small_samples, monkeypatch):
    """The proofreader gets all its cases, as it must to find a planted fault."""
    monkeypatch.setattr("fqg_gen.blueprint.casework.edges._MOST_CASES", _MOST_CASES)
