import re
from dataclasses import replace

import pytest

from fqg_gen import load
from fqg_gen.review import markdown
from fqg_gen.review.replay import Row, replay
from tests.samples import DEPOSIT, FREIGHT, REFUND, ROOT, edited, run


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


def origins(challenge, path):
    return [a.origin for turn in replay(challenge, path).turns for a in turn.arguments]


def test_a_recovery_path_works_out_its_values_as_the_optimal_path_does():
    challenge = load(next(ROOT.glob("generated/starter/*/refund-scratched-item-*-c1.yaml")))
    recovery = challenge.path("recovery")
    mistyped, *others = origins(challenge, recovery)
    # The slip comes first, so each step has a number that is one higher.
    expected = origins(challenge, challenge.path("optimal"))
    assert others == [re.sub(r"(?<=step)( ?)(\d)", later, origin) for origin in expected]
    assert (mistyped, others[-1][:20]) == ("stated nowhere", "worked out by SELECT")
    recovery.steps[-1].args["answer"] += 1
    assert origins(challenge, recovery)[-1] == "stated nowhere"


def later(match):
    return f"{match[1]}{int(match[2]) + 1}"


def test_a_card_abridges_a_large_result_and_keeps_the_picked_row():
    challenge = load(REFUND)
    rows = [Row([f"{number}" + "x" * 400] * 13, number == 20) for number in range(30)]
    turn = replay(challenge, challenge.paths[0]).turns[0]
    short = replace(turn, columns=["c"] * 13, rows=rows).abridged()
    assert [row.cells[0][:2] for row in short.rows[-2:]] == ["10", "20"]
    assert (len(short.rows), len(short.columns), len(short.rows[0].cells[0])) == (12, 12, 300)
    assert short.returned.endswith("shown in part")
