import re

import pytest

from fqg_gen.review import markdown
from tests.samples import DEPOSIT, FREIGHT, REFUND, edited, run


def test_the_card_shows_results_sources_and_changed_rows():
    result = run("show", REFUND)
    assert result.exit_code == 0
    for words in (
        "noise     list_archived_orders, close_account",
        "customer_id = 4107 (from customer_id of step 1)",
        "returned 2 rows; takes the one with the largest placed_on",
        "* 70958     2025-03-18",
        "4. refunds: added payment_id=88647, amount=84.5, reason='damaged'",
        "The answer is 84.5",
        "Verdict: ok",
    ):
        assert words in result.stdout


def test_an_update_shows_the_old_value():
    path = edited(
        REFUND,
        (
            "tool: get_payment, args: {order_id: 70958",
            "tool: close_account, args: {customer_id: 4107",
        ),
    )
    assert "3. customers (id=4107): active 1 -> 0" in run("show", path).stdout


def test_the_graph_follows_the_values():
    text = run("show", REFUND, "--format", "markdown").stdout
    assert re.findall(r's(\d) -->\|"(.*)"\| s(\d)', text) == [
        ("0", "email", "1"),
        ("1", "customer_id", "2"),
        ("2", "order_id", "3"),
        ("0", "reason", "4"),
        ("3", "payment_id, amount", "4"),
        ("1", "customer_id", "5"),
        ("3", "answer", "6"),
    ]


@pytest.mark.parametrize(
    ("path", "words"),
    [(DEPOSIT, "(worked out by SELECT"), (FREIGHT, "(names from the prompt, step 1)")],
)
def test_computed_values_and_queries_have_sources(path, words):
    assert words in " ".join(run("show", path).stdout.split())


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (("{order_id: 70958}", "{order: 70958}"), "failed: get_payment"),
        (("FROM payments WHERE", "FROM paymnets WHERE"), "[sql]"),
        (("kind: workflow", "kind: ["), "not valid YAML"),
    ],
)
def test_a_broken_challenge_is_shown_as_far_as_it_goes(edit, words):
    result = run("show", edited(REFUND, edit))
    assert result.exit_code == 1
    assert words in result.stdout


def test_a_file_cannot_drive_the_terminal():
    path = edited(REFUND, ("Refund a damaged order", '"a\\e]0;b\\a\\u202e"'))
    assert run("show", path).stdout.startswith("a\\x1b]0;b\\x07\\u202e\n")


@pytest.mark.parametrize(
    ("raw", "safe"),
    [
        ("<img src=x> ![a](b)", r"\<img src=x\> \!\[a\](b)"),
        ("ask @team, see #12", "ask `@team`, see `#12`"),
        ("https://example.com/`x", "`` https://example.com/`x ``"),
        ("1. a\n\n# b | *c* _d_ e_f $g$", r"1\. a \# b \| \*c\* \_d\_ e_f \$g\$"),
        ("- a", r"\- a"),
        ("-5.5 &lt;", r"-5.5 \&lt;"),
    ],
)
def test_text_stays_text_in_markdown(raw, safe):
    assert markdown.text(raw) == safe


def test_text_stays_text_in_tables_and_graphs():
    assert markdown.table(["a"], [[markdown.code("b || c")]]).endswith(r"| `b \|\| c` |")
    assert markdown.label('a"]\n<b>`') == '"a#34;#93;#92;n#60;b#62;#96;"'
