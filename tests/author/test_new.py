import json
from pathlib import Path

import pytest
import yaml

from fqg_gen import FQGError, FQGGenerator, UsageError, load, verify
from tests.loopback import batch_line, completion, error
from tests.pack import drafts
from tests.samples import REPLIES, blueprint, draft, run

BAD = draft(request="Move the booking of {email}.")
OTHER = drafts.draft("other", "medium") | {"name": "second"}


def kept(folder="generated"):
    return [load(path) for path in sorted(Path(folder).glob("*.yaml"))]


@pytest.fixture
def new(server):
    return lambda *args: run("new", *args, "--base-url", server.url, "--model", "m")


def answer(requests, *replies):
    lines = [json.loads(line) for line in Path(requests).read_text(encoding="utf-8").splitlines()]
    pairs = zip(lines, replies, strict=True)
    Path("out.jsonl").write_text("".join(batch_line(q["custom_id"], r) for q, r in pairs))
    assert run("replies", "import", "out.jsonl").exit_code == 0
    return lines


def test_with_no_key_a_starter_is_compiled_and_each_run_is_new(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "selects-nothing")
    for seed in (0, 1):
        result = run("new", "--domain", "enterprise", "--complexity", "medium")
        assert result.exit_code == 0
        assert f"Seed {seed}." in result.stderr
        assert "No model was called." in result.stderr
        assert all(part in result.stdout for part in ("Prompt", "Optimal path", "proved"))
    first, second = kept()
    assert (first.domain, first.complexity, verify(first).ok) == ("enterprise", "medium", True)
    assert first.prompt != second.prompt
    assert run("check", "generated").exit_code == 0


@pytest.mark.parametrize("kind", ["workflow", "incident"])
@pytest.mark.parametrize("complexity", ["easy", "medium", "hard"])
def test_enterprise_starters_exist(kind, complexity):
    challenge = FQGGenerator().generate(domain="enterprise", complexity=complexity, kind=kind)
    assert (challenge.kind, challenge.complexity) == (kind, complexity)


def test_reused_cases_are_told_and_a_stated_limit_holds():
    blueprint().save("b.yaml")
    assert "reuse" not in run("new", "--blueprint", "b.yaml", "--count", 2).stderr
    assert "3 of these reuse a case" in run("new", "--blueprint", "b.yaml", "--count", 3).stderr
    assert len({challenge.seed_sql for challenge in kept()}) == 5
    short = run("new", "--blueprint", "b.yaml", "--count", 3, "--per-family", 1, "--out", "o")
    assert (short.exit_code, len(kept("o"))) == (1, 1)
    assert "Kept 1 of 3" in short.stderr


def test_nothing_different_is_overwritten():
    assert run("new", "--seed", 4).exit_code == run("new", "--seed", 4).exit_code == 0
    before = kept()
    result = run("new", "--seed", 4, "--noise-ratio", 0.6)
    assert (result.exit_code, kept()) == (1, before)
    assert "exists with different content" in result.stderr


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["do a thing"], "DEEPSEEK_API_KEY"),
        (["do a thing", "--offline"], "cannot be used offline"),
        ([" ", "--model", "m"], "empty"),
        (["--domain", "astrology"], "Choose from"),
        (["--noise-ratio", 0.9], "0<=x<=0.8"),
        (["--noise-ratio", "nan"], "0.8"),
        (["--noise-ratio", 0.8, "--max-tools", 4], "No medium workflow can have"),
        (["--min-tools", 9, "--max-tools", 5], "No medium workflow can have"),
        (["--noise-ratio", 0, "--min-tools", 10], "No medium workflow can have"),
        (["--offline", "--requests", "r.jsonl"], "neither"),
    ],
)
def test_wrong_usage_exits_2_and_writes_nothing(args, words):
    result = run("new", *args)
    assert (result.exit_code, Path("generated").exists()) == (2, False)
    assert words in result.stderr


@pytest.mark.parametrize(
    ("reply", "args"),
    [
        ("library-book", ["renew a library book", "--complexity", "easy"]),
        ("pantry-reorder", ["reorder for a recipe", "--count", 5]),
        ("rent-notice", ["raise the rent"]),
        ("ranked-suppliers", ["rank the suppliers"]),
        ("currency-case", ["revenue shows zero", "--kind", "incident"]),
    ],
)
def test_a_model_written_reply_is_kept_and_its_blueprint_compiles_again(new, server, reply, args):
    server.script((REPLIES / f"{reply}.txt").read_text(encoding="utf-8"))
    result = new(*args)
    assert (result.exit_code, len(server.requests)) == (0, 1)
    assert args[0] in server.requests[0].prompt
    assert "tokens" in result.stderr
    [saved] = Path("generated/blueprints").glob("*.yaml")
    assert run("check", saved).exit_code == 0
    assert run("new", "--blueprint", saved, "--out", "again", "--count", len(kept())).exit_code == 0
    assert kept("again") == kept()


def test_a_bad_case_is_dropped_without_another_call(new, server):
    # In the first case the difference in price is 0, which the request gives away.
    seed = draft()["seed_sql"].replace("'open', 46.5", "'open', 38")
    server.script(draft(seed_sql=seed, request=draft()["request"] + " It may be 0."))
    assert "Dropped case 1" in new("move a booking").stderr
    assert [challenge.provenance.case for challenge in kept()] == [2]
    assert len(server.requests) == 1


def test_findings_go_back_and_rejected_drafts_are_set_aside(new, server):
    server.script(completion('{"name": "cut', finish_reason="length"), BAD, draft())
    assert new("move a booking").exit_code == 0
    assert "[grounded]" in server.requests[2].body["messages"][-1]["content"]
    records = [
        yaml.safe_load(p.read_bytes()) for p in sorted(Path(".fqg-gen/rejected").glob("*.yaml"))
    ]
    assert [record["findings"][0]["gate"] for record in records] == ["reply", "grounded"]
    assert json.loads(records[1]["reply"]) == BAD
    assert len(list(Path("generated").rglob("*.yaml"))) == 2


def test_repair_is_bounded_and_nothing_is_paid_twice(new, server):
    server.respond_with(lambda request: {"title": 5})
    for _ in range(2):
        result = new("move a booking")
        assert (result.exit_code, len(server.requests), kept()) == (1, 6, [])
        assert "Kept 0 of 1" in result.stderr


def test_families_follow_each_other_and_an_interrupted_run_carries_on(new, server):
    server.script(draft(), error(401, "Invalid key"), OTHER)
    assert (new("move a booking", "--count", 3).exit_code, len(kept())) == (2, 2)
    result = new("move a booking", "--count", 3)
    assert (result.exit_code, len(server.requests)) == (0, 3)
    assert [(c.family[:4], c.provenance.seed) for c in kept()] == [("move", 0)] * 2 + [("seco", 0)]


def test_a_repeated_family_does_not_count_twice(new, server):
    server.respond_with(lambda request: draft())
    result = new("--count", 4)
    assert "Invent a scenario" in server.requests[0].prompt
    assert (result.exit_code, len(kept())) == (1, 2)


def test_the_batch_route_needs_no_key():
    command = ["new", "move a booking", "--count", 2, "--per-family", 1, "--requests", "r.jsonl"]
    assert run(*command).exit_code == 3
    first, _ = answer("r.jsonl", BAD, OTHER)
    assert (first["url"], first["body"]["model"]) == ("/v1/chat/completions", "deepseek-flash")
    assert run(*command).exit_code == 3
    [repair] = answer("r.jsonl", draft())
    assert "was rejected" in repair["body"]["messages"][-1]["content"]
    assert (run(*command).exit_code, len(kept())) == (0, 2)


def test_prompts_can_be_overridden_and_a_scenario_stays_text(new, server):
    Path("mine").mkdir()
    Path("mine/request.j2").write_text("Mine: {{ scenario }}")
    server.script(draft())
    assert new("{{ 6 * 7 }}", "--prompts", "mine").exit_code == 0
    assert server.requests[0].body["messages"][1]["content"] == "Mine: {{ 6 * 7 }}"
    Path("mine/request.j2").write_text("{{ senario }}")
    assert "'senario' is undefined" in new("x", "--prompts", "mine").stderr


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("request.j2", b"{{ 'Cases: ' + cases }}"),
        ("request.j2", b"{{ cases / 0 }}"),
        ("incident.j2", "Café".encode("latin-1")),
    ],
)
def test_a_faulty_template_is_named(new, server, name, content):
    Path("mine").mkdir()
    Path("mine", name).write_bytes(content)
    server.script(draft())
    result = new("x", "--prompts", "mine")
    assert result.exit_code == 2
    assert f"The template {name} cannot be" in result.stderr


def test_model_text_steers_neither_files_nor_the_terminal(new, server):
    server.script(draft(name="../../up", title="\x1b[2Jgone"))
    assert "\\x1b[2Jgone" in new("move a booking").stdout
    assert kept()[0].family.startswith("up-")


def test_from_python(server):
    server.script(draft(), draft(name="second"), *[BAD] * 6)
    generator = FQGGenerator(model="m", base_url=server.url)
    first, second = (generator.generate("move a booking", "leisure", noise_ratio=0.5) for _ in "12")
    assert (len(first.tools), first.provenance.model, second.provenance.seed) == (10, "m", 1)
    assert generator.usage.calls == 2
    with pytest.raises(FQGError, match="grounded"):
        generator.generate("another")
    with pytest.raises(UsageError, match="no endpoint"):
        FQGGenerator().generate("a scenario")


def test_a_file_names_a_schema_that_lies_beside_it():
    assert run("new").exit_code == 0
    for path in Path("generated").rglob("*.yaml"):
        name = path.read_text(encoding="utf-8").splitlines()[0].rpartition("=")[2]
        assert "format" in json.loads((path.parent / name).read_bytes())["properties"]


def test_a_damaged_note_of_an_unfinished_run_is_passed_over():
    assert run("new", "--requests", "r.jsonl").exit_code == 3
    [note] = Path(".fqg-gen/unfinished").glob("*.json")
    note.write_text("{")
    assert run("new", "--requests", "r.jsonl").exit_code == 3
