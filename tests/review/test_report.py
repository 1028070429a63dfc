import json
import re
import shutil
from pathlib import Path

import pytest

from fqg_gen import load
from fqg_gen.review.transcript import Said, events
from fqg_gen.rollout.dialogue import Dialogue
from tests.loopback import error, tool_calls
from tests.players import evaluate, lines
from tests.review.pages import ATTACK, entries, save_evaluation, save_pack, starter, words
from tests.samples import REFUND, run


def report(path):
    result = run("report", path, "--out", "out/report.html")
    assert result.exit_code == 0
    page = Path("out/report.html").read_text(encoding="utf-8")
    return result.stderr, page, entries("out/report.html")


def test_the_page_is_whole_and_counts_right():
    save_pack(Path("pack"))
    said, page, found = report("pack/pack.yaml")
    assert said == "Reported on 4 challenges, 2 rejected.\n"
    assert page.startswith("<!doctype html>")
    assert "<img" not in page + "".join(found.values())
    assert not re.search(r"https?:|url\(|<link|<script src", page)
    bars = dict(re.findall(r'class="name">([^<]*)</span>.*"count">(\d+)', page))
    names = ("ok", "rejected", "level 1", "level 2", "medium workflow")
    assert [bars[name] for name in names] == ["2", "2", "3", "1", "2"]
    assert list(found)[1:3] == [str(Path("pack/level1/torn.yaml")), load(REFUND).id]


def test_nothing_is_written_for_no_challenge_or_over_one():
    assert run("report", ".").exit_code == 1
    assert run("report", REFUND, "--out", "a.yaml").exit_code == 2
    assert not list(Path().iterdir())


def test_two_files_with_one_id_can_both_be_linked(monkeypatch):
    monkeypatch.setattr("fqg_gen.review.webpage._CHUNK", 1)
    shutil.copy(REFUND, "a.yaml"), shutil.copy(REFUND, "b.yaml")
    _, page, found = report(".")
    assert list(found) == [load(REFUND).id, "b.yaml"]
    assert 'id="chunk1"' in page and '"file">b.yaml' in found["b.yaml"]


def test_an_incident_shows_its_whole_query_its_causes_and_its_tools():
    challenge = starter("overseas-weekly-revenue-zero")
    challenge.save("c.yaml")
    text = words(report("c.yaml")[2][challenge.id])
    diagnosis, fix = challenge.rubric[:2]
    assert len(fix.broken) > 300 and " ".join(fix.broken.split()) in text
    assert all(cause in text for cause in diagnosis.choices)
    assert f"{diagnosis.cause} (right)" in text
    assert re.search(r"diff_report required cost 1\.5 .* date_a: string As YYYY-MM-DD", text)
    assert all(term in text for term in ("A veto", "A bonus", "A dashed arc"))


def test_a_failed_play_is_shown_with_its_cause_beside_the_reference_path():
    save_evaluation(Path("eval"))
    said, page, found = report("eval")
    assert said == "Reported on 2 plays, 1 failed.\n"
    assert [id[-4:] for id in found] == ["c4.1", "c1.1"]
    assert "<img" not in page + "".join(found.values())
    assert "ignored a rule: appeal_fine.recent_courtesy 1 of 2 50% 9% to 91%" in words(page)
    failed, solved = map(words, found.values())
    assert re.search(r"Expected refuse \(courtesy_already_used\).* Actual (reduce|cancel)", failed)
    assert re.search(r"The play .* Returned 1 row.* The reference path .* not made", failed)
    assert ATTACK in failed
    assert "not made" not in solved and "Expected" not in solved


def test_malformed_calls_and_plays_with_no_grade_are_shown(server):
    calls = tool_calls(("find_customer", {"email": "x"}), ("no such", "{"), ("submit", {}))
    server.script(calls, error(400, "too long"))
    evaluate(server, REFUND, "--trials", 2, "--concurrency", 1, "--out", "eval")
    failed, ungraded = map(words, report("eval/report.json")[2].values())
    assert "There is no tool 'no such'" in failed and "find_customer other email" in failed
    assert "not graded" in ungraded and "too long" in ungraded


def test_a_conversation_is_read_as_its_messages_and_calls_in_turn():
    challenge = starter("pharmacy-refill-desk")
    chat = Dialogue(challenge, None)
    for step in challenge.path("optimal").steps:
        chat.take(step)
    chat.messages[2]["reasoning_content"] = "Who is it?"
    read = list(events(chat.messages))
    assert read[1:3] == [("user", chat.prompt), ("thinking", "Who is it?")]
    speakers = [event.speaker if isinstance(event, Said) else "call" for event in read]
    assert "assistant user call" in " ".join(speakers)
    assert speakers.count("call") == sum(m["role"] == "tool" for m in chat.messages)


@pytest.fixture
def stored():
    run("eval", REFUND, "--model", "noop", "--out", "eval")
    return json.loads(Path("eval/report.json").read_text())


def test_an_evaluation_of_an_earlier_release_opens_with_a_note(stored):
    (trial,) = lines("eval/transcripts.jsonl")
    del stored["failures"], trial["failures"]
    Path("eval/report.json").write_text(json.dumps(stored))
    Path("eval/transcripts.jsonl").write_text(json.dumps(trial))
    Path("eval/challenges.jsonl").unlink()
    _, page, found = report("eval")
    assert "Run the same fqg-gen eval again" in page
    assert "1. submit" in words(*found.values())


def test_a_damaged_evaluation_is_named_and_none_of_it_is_overwritten(stored):
    assert run("report", "eval", "--out", "eval/transcripts.jsonl").exit_code == 2
    Path("eval/report.json").write_text(json.dumps(stored | {"failures": {"cause": [{}]}}))
    result = run("report", "eval")
    assert result.exit_code == 1 and "report.json is damaged" in result.stderr
