import json
import shutil
from collections import Counter
from itertools import count
from pathlib import Path

from fqg_gen import load_pack
from fqg_gen.llm import ReplyCache, import_replies
from tests.loopback import Request, batch_line, error
from tests.pack import drafts
from tests.pack.conftest import build, changed, tree, write_pack


def test_counts_are_exact_when_one_call_in_five_fails(model):
    calls, faults = count(), [error(500, "oops"), error(429, "slow"), error(400, "no"), "prose"]

    def flaky(request):
        number = next(calls)
        return faults[number // 5 % 4] if number % 5 == 4 else drafts.answer(request)

    model.respond_with(flaky)
    write_pack({"count": 21, "domains": ["law", "sport"]}, {"count": 8, "complexity": "medium"})
    result = build("--concurrency", 4)
    pack = load_pack("pack")
    assert [len(pack.level(number)) for number in pack.levels] == [21, 8]
    assert len(list(Path("pack").glob("level*/*.yaml"))) == 29
    assert len(model.requests) > 20
    assert {entry.domain for entry in pack.level(1).entries} == {"law", "sport"}
    assert len({entry.domain for entry in pack.level(2).entries}) == 4
    assert "29 challenges, 15 families, 29 distinct cases" in result.stdout


def test_only_what_is_missing_is_authored(model):
    write_pack({"scenarios": ["Rebook", "Refund"]}, {"count": 2})
    build()
    before, calls = tree(), len(model.requests)
    shutil.rmtree(".fqg-gen")
    build("--set", "noise_ratio=0.5", "--set", "limits.max_rows=7", "--set", "seed=3")
    build("--set", "count=1")
    assert len(list(Path("pack").glob("level*/*.yaml"))) == 2
    write_pack({"count": 2}, {"scenarios": ["Refund", "Rebook"]})
    build()
    assert len(model.requests) == calls
    write_pack({"scenarios": ["Rebook", "Refund", "Renew"]}, {"count": 2})
    build()
    assert ["Renew" in request.prompt for request in model.requests[calls:]] == [True]
    added = changed(before, tree()) - {"manifest.json"}
    assert (len(added), added & before.keys()) == (3, set())


def test_regenerating_replaces_the_chosen_and_keeps_an_edited_blueprint(model):
    seeds = count()
    model.respond_with(lambda request: drafts.draft(next(seeds)))
    write_pack({"scenarios": ["Rebook", "Refund"]}, {"scenarios": ["Renew"]})
    build()
    first, second, third = load_pack("pack").families
    build("--regenerate", first)
    assert {first, second, third} & set(load_pack("pack").families) == {second, third}
    assert (len(model.requests), len(load_pack("pack"))) == (4, 6)
    assert not list(Path("pack").rglob(f"{first}*"))
    mine = Path(f"pack/blueprints/{third}.yaml")
    mine.write_text(mine.read_text().replace("Record the", "Note the"))
    build()
    assert load_pack("pack").level(2)[0].prompt.startswith("Note the")
    before = tree()
    build("--regenerate", "level2")
    assert "Note the" in mine.read_text()
    assert third not in load_pack("pack").families
    assert not any(name.startswith("level1") for name in changed(before, tree()))


def test_a_regenerated_family_stays_on_its_side_of_the_split(model):
    def sides():
        pack = load_pack("pack")
        return {challenge.provenance.scenario: pack.entry(challenge.id).split for challenge in pack}

    write_pack(
        {"scenarios": ["Rebook", "Refund", "Renew", "Return"]}, eval_fraction=0.5, per_family=1
    )
    build()
    before = sides()
    build("--regenerate", "all")
    assert sides() == before


def test_a_failed_regeneration_or_a_missing_key_loses_nothing(model):
    write_pack({"count": 2})
    build()
    before = tree()
    model.respond_with(lambda request: "prose")
    result = build("--regenerate", "all", "--repairs", 0, "--max-failures", 2, status=1)
    assert "Nothing was changed" in result.stderr
    assert "0 of 2 families (0%); lost: rejected 2" in result.stdout
    assert "2, by reply 2" in result.stdout
    assert "no endpoint" in build("--offline", "--set", "complexity=hard", status=2).stderr
    assert tree() == before


def test_near_duplicates_are_rejected_by_structure_and_by_wording(model):
    renamed = drafts.draft("a", wording="other")
    reworked = drafts.draft("b", wording="a")
    replies = {"Rebook": [drafts.draft("a")], "Refund": [renamed, reworked, drafts.draft("c")]}
    model.respond_with(lambda r: replies["Refund" if ">\nRefund" in r.prompt else "Rebook"].pop(0))
    write_pack({"scenarios": ["Rebook", "Refund"]})
    result = build()
    assert "It has the structure of" in result.stderr
    assert "It has the wording of" in result.stderr
    assert "2 of 4 families (50%); lost: duplicate 2" in result.stdout


def test_a_scenario_that_gives_nothing_is_reported_and_not_asked_again(model):
    model.respond_with(lambda r: "prose" if "Levitate" in r.prompt else drafts.answer(r))
    write_pack({"scenarios": ["Levitate", "Refund"]})
    assert "no family for 'Levitate'" in build("--repairs", 0, status=1).stderr
    shutil.rmtree(".fqg-gen")
    build(status=1)
    assert (len(model.requests), len(load_pack("pack"))) == (4, 2)


def test_invented_scenarios_that_repeat_are_left_out(model):
    texts = ["Refund a late parcel", "Refund a late parcel!", "Renew the lease", "Swap two shifts"]
    model.script({"scenarios": [{"domain": "x", "scenario": text} for text in texts]})
    write_pack({"count": 4})
    build()
    assert {c.provenance.scenario for c in load_pack("pack")} == {texts[0], texts[2]}


def test_the_cost_limit_keeps_what_was_paid_for_and_the_next_run_carries_on(model, monkeypatch):
    monkeypatch.setenv("FQG_GEN_PRICES", "10000,0,0")  # A dollar a call.
    write_pack({"count": 8})
    assert "Reached --max-cost" in build("--max-cost", 3, "--concurrency", 1, status=1).stderr
    assert (len(model.requests), len(load_pack("pack"))) == (3, 4)
    build()
    assert (len(model.requests), len(load_pack("pack"))) == (5, 8)


def test_a_dead_endpoint_stops_the_run_early(model):
    model.respond_with(lambda request: error(503, "down"))
    write_pack({"scenarios": [f"Job {number}" for number in range(100)]})
    assert "seems to be down" in build("--concurrency", 2, status=1).stderr
    assert len({json.dumps(request.body) for request in model.requests}) <= 4
    assert tree() == {}


def test_a_dry_run_estimates_and_writes_nothing(model, monkeypatch):
    monkeypatch.setenv("FQG_GEN_PRICES", "0,0,1000")
    write_pack({"scenarios": ["Rebook", "Refund"]}, {"count": 2})
    shown = build("--dry-run").stdout
    assert "If every first draft passes: 4 calls" in shown
    assert "9,240 out, $9.24" in shown
    assert (model.requests, list(Path().rglob(".fqg-gen")), tree()) == ([], [], {})
    build()
    assert len(model.requests) == 4
    assert "No model calls" in build("--dry-run").stdout


def test_batch_files_give_the_same_pack_as_live_requests(model):
    for folder in ("pack", "live"):
        write_pack({"count": 4}, {"scenarios": ["Rebook"]}, folder=folder)
    rounds = Counter()
    for number in range(2):
        build("--requests", "asked.jsonl", status=3)
        lines = list(map(json.loads, Path("asked.jsonl").read_text().splitlines()))
        replies = [(x["custom_id"], drafts.answer(Request("", {}, x["body"]))) for x in lines]
        Path("answered.jsonl").write_text("".join(batch_line(*reply) for reply in replies))
        rounds[number] = import_replies(Path("answered.jsonl"), ReplyCache(Path(".fqg-gen"))).stored
    build("--requests", "asked.jsonl")
    assert (rounds, model.requests) == ({0: 2, 1: 2}, [])
    build("--cache", "other", folder="live")
    assert tree() == tree("live")
