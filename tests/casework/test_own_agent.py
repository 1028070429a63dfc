import json
from pathlib import Path

import pytest

from fqg_gen import FQGGenerator, Rejected, compile_blueprint, load, load_blueprint, load_pack
from fqg_gen.author.givens import Givens
from fqg_gen.author.revision import Edit
from fqg_gen.blueprint.casework.trial import examine
from fqg_gen.rollout.chat import Chat
from fqg_gen.sources.own_agent import read_agent
from tests.casework import agent, library
from tests.casework.library import replaced
from tests.casework.test_authoring import stage
from tests.loopback import tool_calls
from tests.players import evaluate
from tests.samples import ROOT, draft, run

RENEWALS = "\nA renewal is just like an extension.\n"


pytestmark = pytest.mark.usefixtures("small_samples")


def author(prompt, names=("extend_loan",)):
    if stage(prompt) == "proofread":
        return agent.proofreader(prompt)
    if "Say what the edit changes" in prompt:
        return {"touched": []}
    if "<setting>" not in prompt:
        return agent.setting(names)
    if "procedure `renew`" in prompt:
        return agent.second_procedure() | {"quotes": [RENEWALS.strip()[:30]]}
    return agent.procedure()


@pytest.fixture
def new(server):
    server.respond_with(lambda request: author(request.prompt))
    return lambda *args: run("new", "--base-url", server.url, "--model", "m", *args)


def worlds(folder="generated"):
    return sorted(Path(folder).glob("blueprints/*.yaml"), key=lambda path: path.stat().st_mtime_ns)


def test_the_agent_is_sent_its_own_tools_and_policy_unchanged(server, new):
    result = new(*agent.save(), "--count", 6)
    assert result.exit_code == 0
    assert "do-sums: The built-in calculator." in result.stderr
    server.requests.clear()
    server.respond_with(lambda request: tool_calls(("submit", {})))
    evaluate(server, "generated")
    given = [
        {"name": t["name"], "description": t["description"], "parameters": t["input_schema"]}
        for t in agent.tools()
    ]
    del given[-1]["description"]
    for request in server.requests:
        *own, ask, decide, submit = (tool["function"] for tool in request.body["tools"])
        assert json.dumps(own) == json.dumps(given)
        assert [t["name"] for t in (ask, decide, submit)] == [
            "ask_requester",
            "record_decision",
            "submit",
        ]
        system = request.body["messages"][0]["content"]
        assert system.startswith(agent.POLICY)
        assert len(system) < len(agent.POLICY) + 500
    assert len(server.requests) == 6


def test_check_lists_what_no_task_turns_on():
    gap = {"text": "Nothing is said of five weeks.", "when": "weeks = 5"}
    world = agent.world(agent.procedure() | {"gaps": [gap]})
    world.save("w.yaml")
    text = run("check", "w.yaml").stdout
    assert "of the policy's 11 passages: 2\n  - Be friendly.\n  - The fee is" in text
    assert "more were left out. Nothing is said of five weeks." in text
    assert "does not say which" in text
    asked = (compile_blueprint(world, n).casework.cases[0] for n in range(1, 25))
    assert not any("5 weeks" in (c.change.says if c.change else c.opening) for c in asked)


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (("Supporters pay half", "Supporters pay a third of"), "does not stand in the policy"),
        (("Supporters pay half the fee.", "fee"), "too short"),
        (("unpaid_balance", "debts"), "not among the `reasons`"),
    ],
)
def test_a_procedure_must_keep_to_the_policy(edit, words):
    world = agent.world(replaced(agent.procedure(), edit))
    with pytest.raises(Rejected, match=words):
        examine(world)


def test_a_file_whose_policy_no_longer_has_a_quote_is_rejected():
    text = agent.singles()[0].to_yaml()
    Path("c.yaml").write_text(text, encoding="utf-8")
    assert load("c.yaml") == agent.singles()[0]
    Path("c.yaml").write_text(
        text.replace("- Refuse if the member owes more than 20", "- Refuse at 30"), encoding="utf-8"
    )
    assert "[cued]" in run("check", "c.yaml").stdout


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda s: s["tools"].pop(0), "lacks find_member"),
        (lambda s: s["tools"].append({"name": "extra", "sql": "SELECT 1"}), "none may be added"),
        (
            lambda s: s["procedures"][0]["tools"].pop(),
            "No procedure lists the write tool refer_loan",
        ),
        (lambda s: s["tools"][3].update(free=["nothing"]), "none of its parameters"),
        (lambda s: s["tools"][2].update(sql="SELECT 1"), "list it under `free`"),
    ],
)
def test_a_setting_that_fails_the_tools_is_sent_back(server, new, change, words):
    change(setting := agent.setting())
    server.script(setting)
    server.respond_with(lambda request: "no")
    new(*agent.save(), "--repairs", 1)
    assert words in server.requests[1].body["messages"][-1]["content"]
    assert "in an earlier run" in new(*agent.save(), "--repairs", 1).stderr


def test_an_edit_rewrites_only_the_procedures_that_it_touches(server, new):
    server.respond_with(lambda request: author(request.prompt, ("extend_loan", "renew")))
    assert new(*agent.save(agent.POLICY + RENEWALS)).exit_code == 0
    paid = len(server.requests)
    assert "made of these files already" in new(*agent.save(agent.POLICY + RENEWALS)).stderr
    assert len(server.requests) == paid
    edited = agent.POLICY + RENEWALS.replace("just like", "the same as")
    rewritten = agent.second_procedure() | {"quotes": ["the same as an extension"]}
    server.respond_with(lambda r: rewritten if "<procedure>" in r.prompt else author(r.prompt))
    result = new(*agent.save(edited))
    assert "Written anew: renew." in result.stderr
    asked = [r.prompt for r in server.requests[paid:] if stage(r.prompt) != "proofread"]
    assert len(asked) == 2
    assert all("+A renewal is the same as an extension." in prompt for prompt in asked)
    old, revised = map(load_blueprint, worlds())
    assert (revised.policy, revised.procedures[0]) == (edited, old.procedures[0])
    assert revised.proofread == [revised.stamp(p) for p in revised.procedures]


def test_a_procedure_that_never_passes_is_named_and_tried_again(server, new):
    names = ("extend_loan", "renew")
    server.respond_with(
        lambda r: "no" if "procedure `renew`" in r.prompt else author(r.prompt, names)
    )
    flags = (*agent.save(agent.POLICY + RENEWALS), "--repairs", 0)
    assert "Requests with no task, since no draft passed: 1" in new(*flags).stderr
    server.respond_with(lambda request: author(request.prompt, names))
    assert "Written anew: renew." in new(*flags).stderr
    assert [len(load_blueprint(path).procedures) for path in worlds()] == [1, 2]


def test_a_pack_shares_one_world_among_its_levels_and_follows_an_edit(server):
    def build():
        return run("pack", "build", ".", "--base-url", server.url, "--model", "m", "--jobs", 1)

    server.respond_with(lambda request: author(request.prompt))
    agent.save()
    Path("pack.yaml").write_text(
        "{type: pack, format: 1, tier: t, tools: tools.json, policy: policy.md,"
        " levels: [{count: 3}, {count: 2}]}"
    )
    assert (build().exit_code, len(server.requests), len(load_pack("."))) == (0, 3, 5)
    assert (build().exit_code, len(server.requests)) == (0, 3)
    tools = agent.tools()
    tools[-1]["description"] = "Work out a sum."
    agent.save(listed=tools)
    assert (build().exit_code, len(server.requests)) == (0, 4)
    assert {c.tools[5].description for c in load_pack(".")} == {"Work out a sum."}
    assert len(worlds(".")) == 1


def test_a_policy_alone_gets_tools_from_the_model(server):
    setting = agent.setting() | {"tools": draft("world")["tools"]}
    server.script(setting)
    server.respond_with(lambda request: author(request.prompt))
    challenge = FQGGenerator("m", base_url=server.url).generate(policy=agent.save()[3])
    assert challenge.casework.handbook.startswith(agent.POLICY)
    assert "<tools>" not in server.requests[0].prompt


def test_tools_alone_get_a_policy_from_the_model_over_a_database(server, new):
    tables = draft("world")["seed_sql"].split("\n")
    member = "INSERT INTO members VALUES ('M1', 'Real Person', 'r@example.com', 'X', 'basic', 0);"
    Path("db.sql").write_text("\n".join([*tables[:3], member]), encoding="utf-8")
    own = {key: agent.setting()[key] for key in ("tools", "procedures")}
    setting = draft("world", seed_sql="\n".join(tables[3:]), kept_tables=["catalogue"], **own)
    server.script(setting, draft("procedure"))
    server.respond_with(lambda request: library.proofreader(request.prompt))
    result = new(*agent.save()[:2], "--database", "db.sql")
    assert result.exit_code == 0, result.stderr
    assert "real rows" in result.stderr
    assert "Real Person" in server.requests[0].prompt
    (world,) = map(load_blueprint, worlds())
    assert ("tile cutter" in world.seed_sql, "Real Person" in world.seed_sql) == (True, False)
    assert "Members on the supporter plan" in compile_blueprint(world).casework.handbook
    server.requests.clear()
    server.respond_with(lambda request: "no")
    flags = (*agent.save()[:2], "--database", "db.sql", "--repairs", 0)
    assert "made of these files already" in new(*flags).stderr
    assert new(*flags, "--schema-only").exit_code == 1
    assert "tile cutter" not in server.requests[0].prompt.split("<database>")[1]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("--kind", "workflow"), "casework only"),
        (("--offline",), "cannot be made offline"),
        (("--handbook", "search"), "always the system message"),
    ],
)
def test_what_does_not_go_with_an_agents_files_costs_nothing(server, new, flags, words):
    assert words in new(*agent.save(), *flags).stderr
    assert not server.requests


def test_the_audit_finds_no_shortcut_among_these_tasks():
    for challenge in agent.singles()[:20]:
        challenge.save(f"{challenge.id}.yaml")
    text = run("audit", ".", "--trials", 3).stdout
    assert all(
        " 0 of " in line
        for line in text.splitlines()
        if line.startswith(("no-rec", "all-but", "idle"))
    )
    assert "all-but-one" in text


def test_the_example_world_is_of_the_example_files_and_shows_the_documented_note():
    folder = ROOT / "examples" / "own-agent"
    world, own = (
        load_blueprint(folder / "world.yaml"),
        read_agent(folder / "tools.json", folder / "policy.md"),
    )
    assert not Edit(world, Givens(own))
    assert world.proofread == [world.stamp(procedure) for procedure in world.procedures]
    note = Chat(compile_blueprint(world)).rules.removeprefix(own.policy)
    assert " ".join(note.split()) in " ".join(
        (ROOT / "docs" / "own-agent.md").read_text("utf-8").split()
    )
