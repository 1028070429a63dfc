import re
from pathlib import Path

import pytest

from fqg_gen import compile_blueprint, load
from fqg_gen.gates.verdict import Verdict
from fqg_gen.review.card import Card, make_card
from fqg_gen.review.diff import Diff, Entry
from fqg_gen.review.diff_markdown import diff_markdown
from fqg_gen.review.differences import differences
from tests.samples import FREIGHT, REFUND, SEEDS, blueprint, changed, edited, run

NOISE = "tools:\n  - {name: idle, description: x, role: noise, sql: SELECT 1}\n"
FIRST, SECOND = "(88213, 70311, 19.99)", "(88647, 70958, 84.5)"


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ("expect: 84.5}", "expect: 48.5}", "The answer changed from 84.5 to 48.5"),
        ("tools:\n", NOISE, "A noise tool was added: idle"),
        ("her latest", "her first", "The prompt changed: 'latest' became 'first'"),
        ("132.0", "133", "Rows differ in payments (1 changed)"),
        ("(71204, 4562,", "(71204, 4107,", "Rows differ in orders (1 changed)"),
        ("body TEXT NOT NULL", "body TEXT", "The database's schema changed: TABLE emails"),
        ("cost: 2", "cost: 3", "The cost of the tool issue_refund changed from 2 to 3"),
        ("budget: 12", "budget: 9", "The limit budget changed from 12 to 9"),
        ("[[4107]]", "[[4562]]", "The rows that told_customer expects changed from [[4107]] to"),
        ("body: We have", "body: I", "The optimal path changed: step 5 (email_customer) changes"),
        ("(4981, 'Tomas", "(4981 'Tomas", "The seed changed, and one version of it cannot be"),
        ("format: 1", "# A comment.\nformat: 1", "Only the file's layout changed"),
        (f"{FIRST},\n    {SECOND}", f"{SECOND},\n    {FIRST}", "Only keys and order changed"),
        ("order-1\n", "order-2\n", "Its id was 'refund-damaged-order-1'"),
        ("4107", "4200", "Only keys and order changed"),
    ],
)
def test_each_change_is_told_by_its_meaning(old, new, sentence):
    [found] = differences(load(REFUND), changed(REFUND, (old, new)))
    assert found.startswith(sentence)


def test_another_seed_changes_only_keys_and_order():
    old, new = (compile_blueprint(blueprint(), 1, seed, 0) for seed in (0, 1))
    assert old.seed_sql != new.seed_sql
    assert differences(old, new) == ["Only keys and order changed"]
    noisy = compile_blueprint(blueprint(), 1, 1, 0)
    noisy.tools.append(load(REFUND).tools[1])
    first, second = differences(old, noisy)
    assert first.startswith("The task is the same")
    assert second == "A noise tool was added: list_archived_orders"
    noisy.rubric[0].weight += 1
    assert differences(old, noisy)[0].startswith("The weight of the criterion")


def test_an_edit_is_not_lost_among_new_keys():
    new = changed(REFUND, ("4107", "4200"), ("(71204, 4562,", "(71204, 4200,"))
    assert differences(load(REFUND), new) == [
        "Rows differ in orders (1 changed)",
        "Keys were renumbered",
    ]


def test_folders_are_paired_by_id_then_by_path():
    for side, name in (("old", "a"), ("new", "moved")):
        load(REFUND).save(f"{side}/{name}.yaml")
        load(SEEDS).save(f"{side}/b.yaml")
    load(FREIGHT).save("old/c.yaml")
    blueprint().save("new/blueprints/sample.yaml")
    Path("new/b.yaml").write_text("a: [")
    Path("new/mkdocs.yml").write_text("site_name: Ours")
    result = run("diff", "old", "new")
    assert result.exit_code == 0
    assert "~ new/moved.yaml\n      It moved from old/a.yaml" in result.stdout
    assert "~ new/b.yaml  rejected\n      The new version cannot be read" in result.stdout
    assert "- old/c.yaml" in result.stdout
    assert "Blueprint added: new/blueprints/sample.yaml" in result.stdout
    assert result.stdout.endswith("2 changed, 1 removed (1 rejected), in 3 families.\n")


def test_two_files_are_compared_whatever_their_names():
    path = edited(REFUND, ("budget: 12", "budget: 9"))
    assert "The limit budget changed" in run("diff", REFUND, path).stdout
    assert run("diff", REFUND, REFUND).stdout == "No challenge changed.\n"


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ((REFUND,), "OLD and NEW"),
        ((REFUND, "."), "only one is a file"),
        ((".", "gone"), "gone is no"),
    ],
)
def test_wrong_usage_is_named(args, words):
    result = run("diff", *args)
    assert result.exit_code == 2
    assert words in result.stderr


@pytest.mark.parametrize("families", [3, 60, 2000])
def test_the_comment_fits_and_keeps_the_findings(families):
    card, broken = make_card(str(REFUND)), make_card("z.yaml", b"a: [")
    entries = [Entry("added", "z.yaml", None, broken)]
    for number in range(families):
        fields = {"family": f"f{number}", "title": f"Task {number} 東京東京東京東京"}
        challenge = card.challenge.model_copy(update=fields)
        own = Card("a.yaml", Verdict({}), challenge, card.replays)
        entries += [Entry("added", "a.yaml", challenge, own)] * 2
    text = diff_markdown(Diff(entries))
    assert len(text.encode()) < 65_536
    assert "`z.yaml:2` **schema**" in text
    assert ("Shortened" in text) == (families > 3)
    assert text.count("<details>") == text.count("</details>")
    left_out = re.search(r"and ([\d,]+) more families", text)
    assert text.count("Task ") + int(left_out[1].replace(",", "") if left_out else 0) == families
