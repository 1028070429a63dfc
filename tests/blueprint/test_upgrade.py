"""From format 1 to format 2, with nothing lost."""

import json
import shutil
from pathlib import Path

import pytest

from fqg_gen import load_blueprint, load_pack
from tests.samples import ROOT, blueprint, draft, run


def test_an_old_pack_is_brought_up_to_date_and_keeps_its_ids():
    shutil.copytree(ROOT / "tests" / "frozen" / "format1", ".", dirs_exist_ok=True)
    assert run("pack", "build", "pack", "--check").exit_code == 0
    ids = load_pack("pack").ids
    assert "Upgraded 2 of 2" in run("upgrade", "pack").stderr
    assert run("pack", "build", "pack").exit_code == 0
    assert (load_pack("pack").ids, {c.format for c in load_pack("pack")}) == (ids, {2})
    assert "Warning" not in run("check", "pack").stderr
    assert "Upgraded 0 of 2" in run("upgrade", "pack").stderr


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_comments_and_line_ends_stay(line_end):
    text = blueprint().to_yaml().replace("format: 1", "# Ours.\nformat: 1  # For now.")
    Path("b.yaml").write_bytes(text.rstrip().replace("\n", line_end).encode())
    assert run("upgrade", "b.yaml").exit_code == 0
    now = Path("b.yaml").read_bytes().decode()
    assert now.startswith(text.replace("format: 1", "format: 2").replace("\n", line_end))
    assert now.count("\n") == now.count(line_end) and load_blueprint("b.yaml").vary.dates


def test_real_rows_can_be_kept():
    blueprint().save("b.yaml")
    assert run("upgrade", "b.yaml", "--keep-data").exit_code == 0
    assert (load_blueprint("b.yaml").format, load_blueprint("b.yaml").vary) == (2, None)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (json.dumps(blueprint().model_dump()), "by hand: format: 2"),
        (
            blueprint().to_yaml().replace("_id, name FROM", "_id, date('2025-02-31') AS d FROM"),
            "no such day",
        ),
    ],
    ids=["layout", "objection"],
)  # fmt: skip
def test_a_blueprint_that_cannot_be_upgraded_is_left_as_it_is(text, words):
    Path("b.yaml").write_text(text)
    result = run("upgrade", "b.yaml")
    assert result.exit_code == 1 and words in result.stdout
    assert Path("b.yaml").read_text() == text


def test_a_reply_to_the_request_of_format_1_is_not_paid_for_again():
    endpoint = ["--base-url", "http://127.0.0.1:9/v1", "--model", "m"]
    body = {"choices": [{"message": {"content": json.dumps(draft())}, "finish_reason": "stop"}]}
    key = "beac48556c7b446639c4dd8c4dcb1ae8e38de91c46778b07f3983da4455c187e"  # Never edit it.
    line = {"custom_id": key, "response": {"status_code": 200, "body": body}}
    Path("replies.jsonl").write_text(json.dumps(line))
    assert run("replies", "import", "replies.jsonl").exit_code == 0
    command = ["new", "move a booking", *endpoint, "--requests", "requests.jsonl"]
    assert run(*command).exit_code == 0
    [challenge] = load_pack("generated")
    assert challenge.format == 2 and load_pack("generated").blueprint(challenge.family).vary
    assert run(*command).exit_code == 3
    assert "mentions_sql" in Path("requests.jsonl").read_text()
