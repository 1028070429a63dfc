import pytest

from tests.samples import CASES, REFUND, run


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (["serve", CASES], "is a folder. Give one challenge file for MCP, or add --openenv."),
        (["serve", REFUND, "--port", 1], "--port needs --openenv."),
        (["serve", REFUND, "--openenv", "--out", "x"], "--out does not go with --openenv."),
        (["export", "openenv", ".", "--out", "x"], "would be taken for challenges"),
    ],
)
def test_a_wrong_command_line_says_why(command, words):
    result = run(*command)
    assert result.exit_code == 2 and words in result.stderr
