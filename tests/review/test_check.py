import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

from fqg_gen.pack.model import EXAMPLE
from tests.samples import REFUND, SEEDS, blueprint, changed, edited, run

WRONG_ANSWER = ("expect: 84.5}", "expect: 48.5}")


def folder():
    blueprint().save("out/blueprints/sample.yaml")
    Path("out/pack.yaml").write_text(EXAMPLE)
    return Path("out")


def files(result):
    return {Path(record["file"]).name: record["ok"] for record in json.loads(result.stdout)}


def test_a_folder_with_no_challenge_is_no_success():
    result = run("check", folder())
    assert result.exit_code == 1
    assert "Found no challenge" in result.stderr


def test_other_types_in_a_folder_are_listed_only_when_malformed():
    shutil.copy(SEEDS, folder() / "a.YML")
    assert files(run("check", "out", "--json")) == {"a.YML": True}
    Path("out/pack.yaml").write_text(EXAMPLE.replace("tier:", "teir:"))
    result = run("check", "out")
    assert result.exit_code == 1
    assert "pack.yaml:5: [schema] The top level has the unknown field 'teir'" in result.stdout


def test_a_named_pack_file_is_validated_as_one():
    result = run("check", folder() / "pack.yaml")
    assert result.exit_code == 0
    assert "ok (a pack file;" in result.stdout


def test_one_bad_file_never_stops_the_rest(monkeypatch):
    shutil.copy(SEEDS, "c.yaml")
    Path("a.yaml").write_bytes(b"a:\n" + b"- " * 500_000)
    Path("b.yaml").symlink_to("gone.yaml")
    assert files(run("check", ".", "--json")) == {"a.yaml": False, "b.yaml": False, "c.yaml": True}
    monkeypatch.setattr("fqg_gen.review.verdicts.verify_document", lambda document: 1 / 0)
    assert "c.yaml:1: [schema] fqg-gen failed on this file" in run("check", ".").stdout


def test_an_annotation_is_one_line_whatever_the_file_holds(monkeypatch):
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    path = edited(REFUND, WRONG_ANSWER, ("{id: amount,", '{id: "5%0A\\n::stop-commands::x",'))
    result = run("check", path.rename("a,b.yaml").absolute(), SEEDS, "--format", "github")
    first, second, *warnings = result.stdout.splitlines()
    assert {line.split()[0] for line in warnings} == {"::warning"}
    assert result.exit_code == 1
    assert first.startswith("::error file=a%2Cb.yaml,line=123,title=fqg-gen replay::The optimal")
    assert "5%250A\\n::stop-commands::x" in second


def test_junit_has_a_case_for_each_file():
    path = edited(REFUND, WRONG_ANSWER, ("{id: amount,", '{id: "é<\\x01\\uffff]]>",'))
    suite = ElementTree.fromstring(run("check", path, SEEDS, "--format", "junit").stdout_bytes)[0]
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    failed, passed = suite
    assert (failed.get("file"), failed.get("line"), len(passed)) == ("edited.yaml", "123", 0)
    assert "é<\\x01\ufffd]]>: it submits 84.5" in failed.find("failure").get("message")


def test_two_formats_are_wrong_usage():
    assert run("check", SEEDS, "--json", "--format", "junit").exit_code == 2


def test_a_finding_in_a_block_of_one_line_points_at_that_line():
    path = Path("saved.yaml")
    changed(REFUND, ("FROM payments WHERE", "FROM paymnets WHERE")).save(path)
    [finding] = json.loads(run("check", path, "--json").stdout)[0]["findings"]
    assert "paymnets" in path.read_text(encoding="utf-8").split("\n")[finding["line"] - 1]
