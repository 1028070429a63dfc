import shutil
from pathlib import Path

import pytest

from fqg_gen import InvalidFile, UsageError, compile_blueprint, load_pack
from fqg_gen.pack.building import build_pack
from fqg_gen.pack.split import assign
from tests.pack.conftest import write_blueprints, write_pack

SOUND = Path(__file__).parents[1] / "cases" / "sound"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    first = write_blueprints("a", "b", folder=folder)
    first += write_blueprints("c", folder=folder, domain="law", tags=["fees", "urgent"])
    second = write_blueprints("d", folder=folder, complexity="medium", domain="law")
    write_pack({"blueprints": first}, {"blueprints": second}, folder=folder, eval_fraction=0.25)
    assert build_pack(folder).ok
    return folder


def test_a_pack_is_a_sequence_with_levels(folder):
    pack = load_pack(folder / "pack.yaml")
    assert (pack.tier, pack.levels, len(pack)) == ("test", [1, 2], 8)
    assert [challenge.id for challenge in pack.level(2)] == ["d-s0-c1", "d-s0-c2"]
    assert pack[-1] == pack.get("d-s0-c2") == compile_blueprint(pack.blueprint("d"), 2)
    assert (pack.entry("d-s0-c1").level, pack[1:3].ids) == (2, ["a-s0-c2", "b-s0-c1"])
    assert load_pack(folder / "level1").entries == pack.level(1).entries


def test_filters_chain_and_samples_are_seeded_without_reading_a_challenge(folder):
    shutil.copy(folder / "manifest.json", ".")
    pack = load_pack(".")
    assert pack.filter(domain="Law").filter(complexity=["easy", "hard"]).families == ["c"]
    assert pack.filter(tags=["fees", "urgent"]).families == ["c"]
    assert not pack.filter(tags=["fees", "made-up"])
    assert pack.sample(4, seed=1).ids == pack.sample(4, seed=1).ids != pack.sample(4, seed=2).ids
    with pytest.raises(InvalidFile, match="cannot be read"):
        pack[0]


def test_nothing_crosses_the_split(folder):
    pack = load_pack(folder)
    train, held = pack.split("train"), pack.split("eval")
    assert (len(train), len(held), len(held.families)) == (6, 2, 1)
    for narrowed in (pack.sample(3, seed=4), pack.filter(domain="law"), pack.level(2), pack[::2]):
        assert set(narrowed.split("eval").ids) == set(narrowed.ids) & set(held.ids)
    assert not train.split("eval")
    for reach in (lambda: train.get(held.ids[0]), lambda: train.blueprint(held.families[0])):
        with pytest.raises(UsageError, match="There is no"):
            reach()
    assert len(load_pack(folder, eval_fraction=0.5).split("eval").families) == 2


def test_families_keep_their_side_as_a_pack_grows():
    names = [f"family-{number}" for number in range(100)]
    small = assign([names[:10], names[50:60]], 0.2, {})
    large = assign([names[:50], names[50:]], 0.2, small)
    assert small.items() <= large.items()
    for level in (names[:50], names[50:]):
        assert [large[name] for name in level].count("eval") == 10


def test_other_limits_are_verified(folder):
    pack = load_pack(folder)
    assert pack[:1].with_limits(max_steps=3)[0].limits.max_steps == 3
    with pytest.raises(UsageError, match=r"(?s)refused for d-s0-c1.*needs max_steps 5"):
        pack.level(2).with_limits(max_steps=3)
    with pytest.raises(UsageError, match="Did you mean 'max_steps'"):
        pack.with_limits(max_step=3)


def test_any_folder_or_file_of_challenges_is_a_pack():
    pack = load_pack(SOUND)
    assert (pack.tier, pack.levels, len(pack), len(pack.split("eval"))) == ("sound", [1], 5, 1)
    assert pack.filter(tags="fundraising").families == ["appeal-totals-too-high"]
    assert load_pack(SOUND / "refund-damaged-order.yaml").ids == ["refund-damaged-order-1"]


def test_what_cannot_be_loaded_says_why():
    with pytest.raises(UsageError, match="is not built"):
        load_pack(write_pack({}))
    with pytest.raises(UsageError, match="no challenge in"):
        load_pack("pack")
    for name in ("a.yaml", "b.yaml"):
        shutil.copy(SOUND / "refund-damaged-order.yaml", name)
    with pytest.raises(UsageError, match="have the same id"):
        load_pack(".")
