import json

import pytest

from fqg_gen import load, verify, verify_file
from tests.samples import CASES, DEPOSIT, FREIGHT, REFUND, edited, run


@pytest.mark.parametrize("path", sorted(CASES.glob("sound/*")), ids=lambda path: path.stem)
def test_a_sound_case_passes(path):
    verdict = verify_file(path)
    assert (verdict.findings, verdict.ok) == ([], True)


@pytest.mark.parametrize("path", sorted(CASES.glob("flawed/*")), ids=lambda path: path.stem)
def test_a_flawed_case_is_rejected_by_the_gate_in_its_name(path):
    verdict = verify_file(path)
    assert not verdict.ok
    assert {finding.gate for finding in verdict.findings} == {path.name.split("--")[0]}


def test_the_verdict_says_what_was_established():
    verdict = verify(load(DEPOSIT))
    origins = {(source.step, source.name): source.origin for source in verdict.sources}
    assert origins[1, "email"] == "the prompt"
    assert origins[4, "inspection_id"] == "inspection_id of step 3"
    assert origins[8, "amount"] == "worked out from earlier results"
    assert verdict.optimality == "proved"
    assert verdict.wrong_plays > 40
    assert verify(load(FREIGHT)).gates["optimal"].status == "not applicable"


def test_a_search_that_stops_early_claims_no_proof(monkeypatch):
    monkeypatch.setattr("fqg_gen.gates.search.MAX_BRANCHES", 0)
    assert verify(load(REFUND)).optimality == "bounded"
    assert not verify_file(CASES / "flawed" / "optimal--needless-read.yaml").ok


@pytest.mark.parametrize(("limit", "value"), [("MAX_UNITS", 50), ("MAX_SECONDS", -1)])
def test_too_much_work_is_a_finding(monkeypatch, limit, value):
    monkeypatch.setattr(f"fqg_gen.env.allowance.{limit}", value)
    assert "more SQL work" in verify(load(REFUND)).findings[0].message


def test_check_names_file_line_and_skipped_gates():
    result = run("check", edited(REFUND, ("(88213, 70311, 19.99)", "(88213, 70311, 'n/a')")))
    assert result.exit_code == 1
    assert "edited.yaml:33: [sql] The seed stores the text 'n/a'" in result.stdout
    assert "skipped until that is mended: replay, deterministic" in result.stdout


def test_check_json_covers_every_file_of_a_folder():
    result = run("check", "--json", CASES)
    records = json.loads(result.stdout)
    assert [r["ok"] for r in records] == [False] * 22 + [True] * 5
    assert all(set(f) == {"gate", "line", "message"} for r in records for f in r["findings"])


def test_nothing_to_check_is_no_success():
    assert run("check", ".").exit_code == 1
    assert run("check", "missing.yaml").exit_code == 2
