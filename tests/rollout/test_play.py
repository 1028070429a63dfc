import pytest
from click.testing import CliRunner

from fqg_gen import load
from fqg_gen.cli import main
from fqg_gen.rollout import person
from fqg_gen.rollout.chat import Chat
from tests.samples import REFUND, changed, edited

SOLUTION = """\
find_custmer x
find_customer mira.holt@example.com
list_orders customer_id=4107
issue_refund payment_id=88647 amount=84.5 reason=damaged
submit 84.5
"""


def play(file, typed):
    return CliRunner().invoke(main, ["play", str(file)], input=typed, catch_exceptions=False)


def test_a_person_solves_and_a_typo_is_free():
    result = play(REFUND, SOLUTION)
    assert result.exit_code == 0
    assert "Did you mean 'find_customer'? No step was used." in result.stdout
    assert "  70958     2025-03-18\n" in result.stdout
    assert "Solved. Score 0.90, steps 4, cost 4." in result.stdout


def test_leaving_early_gives_nothing_away():
    result = play(REFUND, "/tools\n")
    assert result.exit_code == 1
    assert not any(word in result.output for word in ("84.5", "noise", "SELECT", "refunded"))


def test_a_file_cannot_drive_the_terminal():
    file = edited(REFUND, ("'Mira Holt', 'mira", "char(27) || '[2J', 'mira"))
    assert "\\x1b[2J" in play(file, SOLUTION).stdout


@pytest.mark.parametrize(
    ("line", "args"),
    [
        ("find_customer 007", {"email": "007"}),
        ("email_customer customer_id=1 body='a \"b\"'", {"customer_id": 1, "body": 'a "b"'}),
        ('submit answer=[1, "two words"]', {"answer": [1, "two words"]}),
        ("submit two words", {"answer": "two words"}),
        ('list_orders {"customer_id": "7"}', {"customer_id": "7"}),
        ('email_customer body="unclosed', None),
        ("submit [a, b]", None),
        ("submit {", None),
    ],
)
def test_how_a_line_is_read(line, args):
    chat, typed = Chat(load(REFUND)), iter([line, None])
    person.play(chat, lambda prompt: next(typed), lambda text: None)
    assert [call.args for call in chat.episode.calls] == ([] if args is None else [args])


def test_a_tools_own_reasoning_argument_stays_its_own():
    asks = ("check: efficiency", "check: reasoning")
    chat = Chat(changed(REFUND, asks, ("email: {", "reasoning: {"), (":email", ":reasoning")))
    chat.call("find_customer", {"reasoning": "a@example.com", "reasoning_": "Why."})
    [call] = chat.episode.calls
    assert (call.args, call.reasoning) == ({"reasoning": "a@example.com"}, "Why.")
