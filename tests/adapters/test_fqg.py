import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import pytest
import yaml

from fqg_gen import FQGError, load, load_pack
from fqg_gen.adapters.fqg import export_fqg, write_fqg_challenge
from tests.samples import CASES, DEPOSIT, REFUND, ROOT, changed, edited

SOUND = CASES / "sound"


def exported(challenge):
    write_fqg_challenge(challenge, "challenge1.yaml")
    content = yaml.safe_load(Path("challenge1.yaml").read_text(encoding="utf-8"))
    return content, {extension["id"]: extension for extension in content["extensions"]}


def without_noise(challenge):
    tools = [tool for tool in challenge.tools if tool.role != "noise"]
    return challenge.model_copy(update={"tools": tools, "noise_ratio": 0})


def files(folder):
    return {p.relative_to(folder): p.read_bytes() for p in Path(folder).rglob("*") if p.is_file()}


def test_dependencies_follow_the_values_and_a_repeated_call_stands_alone():
    _, extensions = exported(load(DEPOSIT))
    assert {id: e["depends_on"] for id, e in extensions.items() if e["score"] >= 0} == {
        "find_tenant": [],
        "list_leases": ["find_tenant"],
        "list_inspections": ["list_leases"],
        "list_findings": ["list_inspections"],
        "read_water_meter": ["list_leases"],
        "add_charge": ["list_leases", "list_findings"],
        "add_charge.2": ["list_leases", "read_water_meter"],
        "pay_back_deposit": ["list_leases", "list_findings", "read_water_meter"],
        "send_letter": ["find_tenant"],
    }


def test_a_rule_of_the_world_is_kept_beside_the_flow():
    rule = ("role: optional\n", "role: optional\n    depends_on: [issue_refund]\n")
    _, extensions = exported(changed(REFUND, rule))
    assert extensions["email_customer"]["depends_on"] == ["find_customer", "issue_refund"]


def test_noise_costs_and_waits_for_its_arguments_like_any_tool():
    content, extensions = exported(load(REFUND))
    assert [(id, e["score"]) for id, e in extensions.items()] == [
        ("find_customer", 0),
        ("list_archived_orders", -5),
        ("list_orders", 0),
        ("issue_refund", 0),
        ("close_account", -10),
        ("get_payment", 0),
        ("email_customer", 5),
    ]
    assert extensions["close_account"]["depends_on"] == ["find_customer"]
    assert content["env"] == {"max_steps": 5}
    paths = [(path["label"], path["score"], len(path["sequence"])) for path in content["paths"]]
    assert paths == [("O", 5, 5), ("M", 0, 4)]


def crowded(extensions):
    challenge = load(REFUND)
    more = range(extensions - len(challenge.tools))
    challenge.tools += [challenge.tools[1].model_copy(update={"name": f"spare_{n}"}) for n in more]
    challenge.noise_ratio = round((len(more) + 2) / extensions, 2)
    return challenge.model_copy(update={"id": f"crowded-{extensions}"})


def test_one_challenge_that_would_crash_fqg_stops_the_whole_export():
    crowded(26).save("pack/large.yaml")
    load(REFUND).save("pack/fine.yaml")
    with pytest.raises(FQGError, match=r"crowded-26 needs 26 extensions \(5 calls and 21 noise"):
        export_fqg(load_pack("pack"), "out")
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (("id: refund-damaged-order-1", 'id: "a\\0b"'), "cannot be a name in fqg"),
        (("name: close_account", "name: find_customer"), "does not pass `fqg-gen check`"),
        (("{order_id: 70958}", "{order: 70958}"), "does not pass `fqg-gen check`"),
    ],
)
def test_what_fqg_cannot_play_is_refused(edit, cause):
    with pytest.raises(FQGError, match=cause):
        exported(changed(REFUND, edit))


def test_names_from_files_cannot_steer_a_write():
    path = edited(REFUND, ("id: refund-damaged-order-1", "id: ../../../../up"))
    export_fqg(replace(load_pack(path), tier="../../My Tier"), "out")
    assert sorted(map(str, files("."))) == [
        "edited.yaml",
        "out/.fqg/game/my-tier/config.yaml",
        "out/.fqg/game/my-tier/embeddings/extensions.npz",
        "out/.fqg/game/my-tier/embeddings/queries.npz",
        "out/.fqg/game/my-tier/levels/level1/challenge1.yaml",
        "out/.fqg/game/my-tier/levels/level1/config.yaml",
    ]


def test_an_export_replaces_an_earlier_one_but_nothing_of_the_users():
    pack, notes = load_pack(SOUND), []
    tree = export_fqg(pack, "out", notes.append)
    assert "arguments, costs, submit, the rubric" in notes[1]
    export_fqg(pack[:2], "out")
    first, _ = sorted(tree.rglob("challenge*.yaml"))
    for path in (first, first.with_name("notes.txt")):
        export_fqg(pack[:2], "out")
        with path.open("a") as file:
            file.write("# Mine\n")
        before = files(tree)
        with pytest.raises(FQGError, match="not as this command writes it"):
            export_fqg(pack, "out")
        assert files(tree) == before
        path.unlink()


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    pytest.importorskip("torchrl")
    folder = tmp_path_factory.mktemp("fqg")
    without_noise(load(DEPOSIT)).save(folder / "edges" / "quiet.yaml")
    crowded(25).save(folder / "edges" / "crowded.yaml")
    export_fqg(load_pack(folder / "edges"), folder)
    return export_fqg(load_pack(ROOT / "generated" / "starter"), folder)


@pytest.mark.extra
@pytest.mark.parametrize("version", ["0.4.1", "0.3.2"])
def test_the_starter_pack_plays_in_the_real_fqg(tree, version):
    if not (home := ROOT / "build" / "fqg" / version).is_dir():
        pytest.skip("Run .ci/install-fqg first.")
    player = [sys.executable, Path(__file__).with_name("fqg_player.py"), tree, "starter", "edges"]
    output = subprocess.check_output(player, env=os.environ | {"PYTHONPATH": str(home)})
    found = json.loads(output.splitlines()[-1])
    assert found["version"] == version
    starter = (c for c in load_pack(ROOT / "generated" / "starter") if not c.casework)
    challenges = [*starter, crowded(25), without_noise(load(DEPOSIT))]
    assert found["challenges"].keys() == {challenge.id for challenge in challenges}
    for challenge in challenges:
        played = found["challenges"][challenge.id]
        best, about = played["optimal"], (challenge.id, played)
        assert (played["errors"], played["unembedded"]) == ([], 0), about
        assert played["query_length"] == pytest.approx(1), about
        assert (best["legal"], best["done"], best["quality"]) == (True, True, "optimal"), about
        assert best["steps"] == len(challenge.path("optimal").steps) - 1, about
        if "minimal" in played:
            assert played["minimal"]["legal"], about
        if any(tool.role == "noise" for tool in challenge.tools):
            assert best["return"] > fmean(played["random"]) + 0.1, about
        else:
            assert best["terminated"], about
            assert best["return"] > max(played["random"]) - 1e-4, about
