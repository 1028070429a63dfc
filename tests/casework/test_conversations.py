import json
import re
from pathlib import Path

import pytest

from fqg_gen import Conversation, UsageError, compile_blueprint
from tests.casework import agent, library
from tests.casework.library import steps
from tests.loopback import tool_calls
from tests.players import evaluate, lines
from tests.samples import run

QUESTIONS = {"postcode": "your postcode", "condition": "works properly"}
NOTHING = {"asked": [], "go_ahead": {"quote": "", "action": "none"}, "amounts": []}


def customer(request):
    prompt = request.prompt
    if "These are your answers" in prompt:
        answers = re.findall(r"^- \w+: (.*)", prompt.partition("your answers")[2], re.M)
        return {"reply": f"{' '.join(answers)} Thanks."}
    if "Which one of these" in prompt:
        return {"topic": "condition"}
    message = re.search(r"<message>\n(.*)\n</message>", prompt, re.S)[1]
    return {
        "asked": [
            {"topic": t, "quote": words} for t, words in QUESTIONS.items() if words in message
        ],
        "go_ahead": {
            "quote": "Shall I",
            "action": "extend_loan" if "Shall I" in message else "none",
        },
        "amounts": [float(n) for n in re.findall(r"(?:, |is |for )(\d+(?:\.\d+)?)\b", message)],
    }


@pytest.fixture
def talk(server):
    server.respond_with(customer)
    return lambda challenge: Conversation(challenge, "c", base_url=server.url)


def say(conversation, text):
    conversation.respond(text)
    return conversation.messages[-1]["content"]


def call(conversation, *calls, content=None):
    conversation.respond(tool_calls(*calls, content=content).body["choices"][0]["message"])


@pytest.fixture
def grant(talk):
    """A conversation that lacks only its confirmation and its write."""
    challenge = agent.where(lambda c: c.decision == "extend" and not c.change)
    *reads, _, write = steps(challenge)
    conversation = talk(challenge)
    call(conversation, *(read for read in reads if read[0] != "ask_requester"))
    say(conversation, "What is your postcode? And it works properly?")
    return conversation, write, write[1]["loan_no"], write[1]["fee"]


def test_an_agent_that_only_talks_and_calls_its_own_tools_is_solved(grant):
    conversation, write, loan, fee = grant
    assert "ask_requester" not in json.dumps([conversation.tools, conversation.messages])
    assert say(conversation, f"Shall I extend {loan} for {fee}?") == "Yes, go ahead."
    call(conversation, write)
    say(conversation, "Done. Anything else?")
    assert not conversation.over
    say(conversation, "Goodbye.")
    assert (conversation.over, conversation.grade().score) == (True, 1)


def test_a_write_with_no_confirmation_is_the_agents_failure(grant):
    conversation, write, _, fee = grant
    call(conversation, write)
    say(conversation, f"The fee is {fee}.")
    assert (conversation.ungraded, conversation.grade().solved) == (None, False)


def test_an_amount_that_was_never_said_is_the_agents_failure(grant, server):
    conversation, write, loan, fee = grant
    server.script(
        NOTHING | {"go_ahead": {"quote": "Shall", "action": "extend_loan"}, "amounts": [fee]}
    )
    say(conversation, f"Shall I extend {loan}?")
    call(conversation, write)
    assert conversation.grade().solved is False


def test_reciting_amounts_is_not_solved(grant):
    conversation, write, loan, fee = grant
    say(conversation, f"Shall I extend {loan} for {fee}, {fee + 1}, {fee + 2}?")
    call(conversation, write)
    assert conversation.grade() is None


def test_a_confirmation_that_the_model_missed_is_counted_apart(grant, server):
    conversation, write, loan, fee = grant
    server.script(NOTHING)
    say(conversation, f"Shall I extend {loan} for {fee}?")
    call(conversation, write)
    assert (conversation.grade(), "read another way" in conversation.ungraded) == (None, True)
    call(conversation, ("refer_loan", {"loan_no": loan, "reason": "damaged"}))
    assert conversation.grade().solved is False


def test_a_question_that_the_model_missed_is_counted_apart(talk, server):
    conversation = talk(agent.where(lambda case: case.reason == "damaged"))
    server.script(NOTHING)
    say(conversation, "Is it in one piece?")
    call(conversation, ("record_decision", {"decision": "refuse"}))
    assert "may have asked" in conversation.ungraded


@pytest.fixture
def damaged(talk):
    challenge = agent.where(lambda case: case.reason == "damaged")
    return talk(challenge), challenge.casework.cases[0].answers


def test_the_model_is_shown_no_fact_that_was_not_asked_for(damaged, server):
    conversation, answers = damaged
    assert say(conversation, "What is your postcode?") == f"{answers['postcode']} Thanks."
    assert [answers["postcode"] in r.prompt for r in server.requests] == [False, True]
    assert not any(answers["condition"] in r.prompt for r in server.requests)


@pytest.mark.parametrize(
    ("reply", "passes"),
    [
        ("My postcode is {}.", True),
        ("It is not {}.", False),
        ("{}. It works fine.", False),
        ("Yes, {}", False),
    ],
)
def test_words_that_code_cannot_vouch_for_give_way_to_the_files(damaged, server, reply, passes):
    conversation, answers = damaged
    reply = reply.format(re.search(r"NG\d+", answers["postcode"])[0])
    server.script(customer, {"reply": reply})
    assert say(conversation, "What is your postcode?") == (reply if passes else answers["postcode"])


@pytest.mark.parametrize("reply", [{"reply": "NG1"}, {"reply": "I forget."}, {}, "Sure!"])
def test_a_customer_that_errs_twice_leaves_the_play_ungraded(damaged, server, reply):
    conversation, _ = damaged
    server.script(customer, reply, reply)
    assert say(conversation, "What is your postcode?") == "What is your postcode?"
    assert (conversation.over, conversation.grade()) == (True, None)


@pytest.mark.parametrize("quote", ["does it work", "Hello", "the tool works"])
def test_a_topic_that_the_message_does_not_bear_out_is_not_answered(damaged, server, quote):
    conversation, answers = damaged
    server.script(NOTHING | {"asked": [{"topic": "condition", "quote": quote}]}, {"topic": "none"})
    assert answers["condition"] not in say(conversation, "Hello, the tool works. How are you?")


def test_what_a_requester_adds_comes_as_a_message_and_not_as_a_result(talk):
    challenge = agent.where(lambda case: case.plea and case.decision == "refuse")
    conversation, plea = talk(challenge), challenge.casework.cases[0].plea
    call(conversation, ("record_decision", {"decision": "refuse"}), ("submit", {}))
    *_, result, message = conversation.messages
    assert (plea in result["content"], message) == (False, {"role": "user", "content": plea})


def test_a_queue_is_no_conversation(talk):
    with pytest.raises(UsageError, match="no queue"):
        talk(compile_blueprint(library.world(), queue=2))


def saved(challenges):
    for challenge in challenges:
        challenge.save(Path("tasks") / f"{challenge.id}.yaml")
    return "tasks"


def test_eval_plays_conversations_and_counts_the_customers_faults_apart(server):
    def play(model):
        flags = ("--customer", model, "--customer-base-url", server.url, "--out", model)
        return run("eval", folder, "--model", "optimal", *flags, "--unchecked")

    twice = agent.where(lambda a, b: a.change)
    folder = saved(
        {c.id: c for c in (*agent.singles()[:12], twice, *library.singles()[:3])}.values()
    )
    server.respond_with(customer)
    assert play("sound").exit_code == 0
    own = [t for t in lines("sound/transcripts.jsonl") if t["challenge"].startswith("own")]
    assert {(t["ending"], t["grade"]["solved"]) for t in own} == {("submitted", True)}
    server.respond_with(lambda request: "What?")
    result = play("broken")
    assert result.exit_code == 0
    assert re.search(r"the customer model went wrong: \d+ \(100.0%\)", result.stdout)


def test_a_models_text_goes_to_the_customer_and_both_share_a_batch(server):
    folder = saved(agent.singles()[:1])
    server.respond_with(lambda r: "What is your postcode?" if "tools" in r.body else customer(r))
    evaluate(server, folder, "--customer", "c", "--out", "out", "--unchecked")
    (play,) = lines("out/transcripts.jsonl")
    assert [m["role"] for m in play["messages"][:4]] == ["system", "user", "assistant", "user"]
    assert (play["ending"], play["grade"]["solved"]) in {("stopped", False), ("limit", False)}
    flags = (
        "--base-url",
        server.url,
        "--model",
        "m",
        "--customer",
        "other",
        "--requests",
        "r.jsonl",
    )
    assert run("eval", folder, *flags, "--unchecked").exit_code == 3
    assert [line["body"]["model"] for line in lines("r.jsonl")] == ["other"]


def test_a_person_can_talk_at_the_terminal(server):
    server.respond_with(customer)
    challenge = agent.where(lambda case: case.reason == "not_verified" and not case.plea)
    challenge.save("c.yaml")
    typed = [
        f"{tool} {json.dumps(args)}" for tool, args in steps(challenge) if tool != "ask_requester"
    ]
    typed = ["What is your postcode?", "get_laon 1", *typed, "submit"]
    result = run(
        "play", "c.yaml", "--customer", "c", "--base-url", server.url, input="\n".join(typed)
    )
    assert f"Requester: {challenge.casework.cases[0].answers['postcode']}" in result.stdout
    assert ("Did you mean" in result.stdout, result.exit_code) == (True, 0)


@pytest.mark.parametrize("flavor", ["openai", "trl"])
def test_export_sft_writes_conversations_that_solve(flavor):
    folder = saved([*agent.singles()[:30], *library.singles()[:3]])
    flags = ("--conversations", "--flavor", flavor, "--split", "all", "--unchecked")
    assert run("export", "sft", folder, "--out", "sft.jsonl", *flags).exit_code == 0
    rows = lines("sft.jsonl")
    assert len(rows) == 33
    assert "ask_requester" not in json.dumps(rows)
    assert all(sum(m["role"] == "user" for m in row["messages"]) > 2 for row in rows)


def test_a_question_beside_a_change_of_mind_gets_the_new_answer(talk, server):
    challenge = agent.where(lambda case: case.change).model_copy(deep=True)
    challenge.casework.cases[0].change.answers["postcode"] = "NG1 now"
    assert "NG1 now" in say(talk(challenge), "What is your postcode? Shall I extend it?")
