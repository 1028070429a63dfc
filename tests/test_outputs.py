"""The one rule of output flags: a command replaces only what that command wrote."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.samples import REFUND, SEEDS, run

COMMANDS = {
    "report": lambda source: ["report", source, "--out"],
    "sft": lambda source: ["export", "sft", source, "--unchecked", "--out"],
    "tasks": lambda source: ["export", "tasks", source, "--unchecked", "--out"],
    "requests": lambda source: ["eval", source, "--unchecked", "--cache", "cache", "--requests"],
}
THEIRS = [
    '<!doctype html>\n<html lang="en"><title>My shop</title>',
    '{"messages": [{"role": "system", "content": "Be kind."}], "tools": []}\n',
    '{"custom_id": "a", "method": "POST", "url": "/v1/chat/completions", "body": {}}\n',
]


def test_each_replaces_its_own_file_and_no_other():
    with closing(sqlite3.connect("shop.db")) as database:
        database.execute("CREATE TABLE orders (id)")
    for number, text in enumerate(THEIRS):
        Path(f"theirs{number}").write_text(text)
    for name, command in COMMANDS.items():
        run(*command(SEEDS), name)
        first = Path(name).read_bytes()
        assert run(*command(REFUND), name).exit_code in (0, 3)
        assert Path(name).read_bytes() != first
    before = {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}
    for name, command in COMMANDS.items():
        for path in before.keys() - {Path(name)}:
            result = run(*command(REFUND), path)
            assert (result.exit_code, "left as it is" in result.stderr) == (2, True), (name, path)
    assert before == {path: path.read_bytes() for path in before}


@pytest.mark.parametrize("flag", ["--metrics", "--out"])
def test_an_evaluation_writes_into_nothing_of_the_users(flag):
    Path("theirs").mkdir()
    Path("theirs/report.json").write_text("{}")
    place = "theirs" if flag == "--out" else "theirs/report.json"
    assert run("eval", REFUND, "--model", "noop", "--unchecked", flag, place).exit_code
    assert [path.read_text() for path in Path("theirs").iterdir()] == ["{}"]
