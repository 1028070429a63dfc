import json
from pathlib import Path

import pytest

from fqg_gen import FQGGenerator, load, load_blueprint, verify
from tests.casework.library import proofreader, replaced, world
from tests.loopback import batch_line, completion
from tests.samples import draft, run

pytestmark = pytest.mark.usefixtures("small_samples")

PLANTED = [
    ("was due more than {grace_days}", "was due at least {grace_days}"),
    (", unless the member is on the trade plan", ""),
    ("asked for, grant 3", "asked for, grant 2"),
]
SECOND = [("extend_loan_requests", "renewals")]


def stage(prompt):
    marks = {
        "proofread": "You are proofreading",
        "repair": "was rejected",
        "procedure": "<setting>",
    }
    return next((name for name, mark in marks.items() if mark in prompt), "setting")


def two_procedures():
    (outline,) = draft("world")["procedures"]
    return draft("world", procedures=[outline, outline | {"name": "renew"}])


def author(prompt, setting=None):
    if stage(prompt) == "proofread":
        return proofreader(prompt)
    if "<setting>" not in prompt:
        return setting or draft("world")
    return replaced(draft("procedure"), *SECOND * ("procedure `renew`" in prompt))


@pytest.fixture
def new(server):
    server.respond_with(lambda request: author(request.prompt))
    flags = ("--kind", "casework", "--base-url", server.url, "--model", "m")
    return lambda *args, size="easy": run(
        "new", "A tool library", *flags, "--complexity", size, *args
    )


def stages(server):
    return [stage(request.prompt) for request in server.requests]


def saved():
    (path,) = Path("generated/blueprints").glob("*.yaml")
    return path


def test_three_replies_give_any_number_of_proofread_challenges(server, new):
    result = new("--count", 12)
    assert (result.exit_code, stages(server)) == (0, ["setting", "procedure", "proofread"])
    challenges = list(map(load, Path("generated").glob("*.yaml")))
    assert len({challenge.prompt for challenge in challenges}) == 12
    assert verify(challenges[0]).gates["wording"].status == "passed"
    assert "reuse" not in result.stderr
    assert run("new", "--blueprint", saved(), "--queue", 3, "--handbook", "search").exit_code == 0
    assert len(server.requests) == 3


def test_the_proofreader_sees_no_sql_and_no_outcome(server, new):
    new()
    prompt = server.requests[-1].prompt
    assert not any(
        word in prompt for word in ("SELECT", "days_late", "decided_by", "extend_loan({")
    )


@pytest.mark.parametrize("edit", PLANTED)
@pytest.mark.usefixtures("every_edge")
def test_a_sentence_that_disagrees_with_its_sql_costs_a_repair_of_that_stage(server, new, edit):
    server.script(draft("world"), replaced(draft("procedure"), edit))
    result = new()
    assert stages(server) == ["setting", "procedure", "proofread", "repair", "proofread"]
    assert "the sentences and the SQL disagree" in server.requests[3].prompt
    assert "Draft 1 of extend_loan in family 1 was rejected (wording)" in result.stderr
    assert result.exit_code == 0


@pytest.mark.usefixtures("every_edge")
def test_a_fact_that_the_sql_finds_needless_is_shown_to_the_proofreader(server, new):
    reads = draft("procedure")["reads"]
    reads[-1]["when"] = "said_postcode = postcode"
    server.script(draft("world"), draft("procedure", reads=reads))
    assert new().exit_code == 0
    prompt = server.requests[-1].prompt
    assert prompt.count('{"topic": "condition"}') == prompt.count("<case ")


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (completion(json.dumps(draft("world"))[:3000], finish_reason="length"), "cut off"),
        (two_procedures(), "The outline has 16 rules"),
        (replaced(draft("world"), ("'M' || :n", "'M1'")), "do not go together"),
        (replaced(draft("world"), ("in euros", "in {currency}")), "currency"),
    ],
)
def test_a_faulty_setting_is_repaired_before_any_procedure_is_paid_for(server, new, reply, words):
    server.script(reply)
    assert new().exit_code == 0
    assert stages(server) == ["setting", "repair", "procedure", "proofread"]
    assert words in server.requests[1].body["messages"][-1]["content"]


def test_procedures_that_clash_are_told_of_each_other(server, new):
    def clashing(request):
        if stage(request.prompt) == "procedure":
            return draft("procedure")
        return author(request.prompt, two_procedures())

    server.respond_with(clashing)
    assert new(size="medium").exit_code == 0
    (repair,) = (r.prompt for r in server.requests if stage(r.prompt) == "repair")
    assert "passes alone, but not beside" in repair
    assert [p.name for p in load_blueprint(saved()).procedures] == ["extend_loan", "renew"]


def test_a_world_that_never_passes_is_given_up_with_its_findings(server, new):
    bad = replaced(draft("procedure"), ("weeks > 3", "weeks > 9"))
    server.respond_with(lambda request: bad if "<setting>" in request.prompt else draft("world"))
    result = new("--repairs", 1)
    assert (result.exit_code, len(server.requests)) == (1, 6)
    assert "three_weeks of extend_loan decides 0" in result.stderr


def test_the_procedures_of_a_world_share_each_batch(new):
    sizes = []
    while new("--requests", "r.jsonl", size="medium").exit_code == 3:
        lines = list(map(json.loads, Path("r.jsonl").read_text(encoding="utf-8").splitlines()))
        sizes.append(len(lines))
        with Path("out.jsonl").open("w", encoding="utf-8") as out:
            for line in lines:
                prompt = "\n".join(message["content"] for message in line["body"]["messages"])
                out.write(batch_line(line["custom_id"], author(prompt, two_procedures())))
        run("replies", "import", "out.jsonl")
    assert sizes == [1, 2, 2]
    assert len(load_blueprint(saved()).proofread) == 2


def test_the_cost_limit_stops_a_world_between_its_stages(server, new, monkeypatch):
    monkeypatch.setenv("FQG_GEN_PRICES", "10000,0,0")
    assert (new("--max-cost", 0.5).exit_code, stages(server)) == (1, ["setting"])
    assert (new().exit_code, len(server.requests)) == (0, 3)


@pytest.mark.usefixtures("every_edge")
def test_proofread_notes_a_pass_in_the_file_and_an_edit_undoes_it(server):
    server.respond_with(lambda request: proofreader(request.prompt))
    path = Path("w.yaml")
    path.write_bytes(("# Ours.\n" + world().to_yaml()).replace("\n", "\r\n").encode())
    before = path.read_bytes()

    def proofread():
        return run("proofread", path, "--base-url", server.url, "--model", "m")

    assert "needs a model" in run("proofread", path).stderr
    assert "extend_loan: agreed on" in proofread().stdout
    assert path.read_bytes().startswith(before)
    assert "as it stands" in proofread().stderr
    old, planted = (text.encode() for text in PLANTED[2])
    path.write_bytes(edited := path.read_bytes().replace(old, planted))
    assert "not done for extend_loan" in run("check", path).stdout
    result = proofread()
    assert (result.exit_code, path.read_bytes()) == (1, edited)
    assert "[wording]" in result.stdout
    path.write_bytes(edited.replace(b'granted: "3"', b'granted: "2"'))
    assert proofread().exit_code == 0
    assert path.read_bytes().count(b"proofread:") == 1
    assert "not done" not in run("check", path).stdout


@pytest.mark.parametrize("complexity", ["easy", "medium", "hard"])
def test_casework_needs_no_key(complexity):
    domain = "enterprise" if complexity == "medium" else None
    challenge = FQGGenerator().generate(None, domain, complexity, kind="casework", queue=2)
    assert (challenge.complexity, len(challenge.casework.cases)) == (complexity, 2)
