import re
import shutil
from pathlib import Path

import pytest

from fqg_gen import compile_blueprint, load
from fqg_gen.challenge.model import Provenance
from fqg_gen.files import write_atomic
from fqg_gen.gates.verdict import Verdict
from fqg_gen.pack.manifest import Edit, Manifest
from fqg_gen.review.card import Card, make_card
from fqg_gen.review.diff import Diff, Entry
from fqg_gen.review.diff_markdown import diff_markdown
from fqg_gen.review.differences import differences
from fqg_gen.review.renames import renames
from tests.pack import drafts
from tests.pack.conftest import build, write_pack
from tests.samples import APPEALS, FREIGHT, REFUND, ROOT, SEEDS, blueprint, changed, edited, run

NOISE = "tools:\n  - {name: idle, description: x, role: noise, sql: SELECT 1}\n"
FIRST, SECOND = "(88213, 70311, 19.99)", "(88647, 70958, 84.5)"


@pytest.mark.parametrize(
    ("old", "new", "sentence"),
    [
        ("expect: 84.5}", "expect: 48.5}", "The answer changed from 84.5 to 48.5"),
        ("tools:\n", NOISE, "A noise tool was added: idle"),
        ("her latest", "her first", "The prompt changed: 'latest' became 'first'"),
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
        "In orders, where id = 71204, customer_id changed from 4562 to 4200",
        "Keys were renumbered",
    ]


def test_changed_rows_are_given_with_their_values_up_to_a_bound():
    def with_rows(*rows):
        table = "CREATE TABLE fees (item TEXT, size TEXT, fee REAL);"
        script = f"{load(REFUND).seed_sql} {table} INSERT INTO fees VALUES {str(rows)[1:-1]};"
        return load(REFUND).model_copy(update={"seed_sql": script})

    old = with_rows(("box", "S", 1.5), ("bag", "M", 2))
    assert differences(old, with_rows(("tube", "L", 9), ("box", "S", 1.75))) == [
        "Rows differ in fees (1 changed, 1 added, 1 removed)",
        "In fees, where item = 'box', size = 'S', fee changed from 1.5 to 1.75",
        "A row was added to fees: item = 'tube', size = 'L', fee = 9",
        "A row was removed from fees: item = 'bag', size = 'M', fee = 2",
    ]
    many = differences(old, with_rows(*((f"i{n}", "L", 9) for n in range(50))))
    assert (len(many), many[-1]) == (12, "More values differ")


def build_family(side, family, scenario, share, **fields):
    origin = {"scenario": scenario}
    drafts.blueprint(family, provenance=origin, **fields).save(f"{side}/blueprints/{family}.yaml")
    write_pack({"blueprints": [family]}, folder=side, eval_fraction=share)
    build(folder=side)


def test_a_renamed_family_is_paired_and_its_move_to_train_is_told():
    build_family("old", "first", "Log an amount", 1)
    build_family("stop", "second", "Log an amount.", 0)
    text = " ".join(run("diff", "old", "stop").stdout.split())
    assert "second is paired with first, which had the same scenario" in text
    assert "The family second moved from eval to train" in text
    assert text.endswith(
        "renamed: stop/blueprints/second.yaml Pack changed: stop/pack.yaml 2 changed, in 1 family."
    )
    shutil.copytree("old", "moved")
    build("--set", "eval_fraction=0", folder="moved")
    text = run("diff", "old", "moved", "--format", "markdown").stdout
    assert "No challenge file changed.\n\n- The family first moved from eval to train" in text


def test_only_related_families_are_paired():
    refund, seeds, freight, appeals = map(load, (REFUND, SEEDS, FREIGHT, APPEALS))
    assert renames([refund, freight], [seeds, appeals]) == {}
    again = refund.model_copy(update={"family": "again", "provenance": None})
    assert renames([seeds, refund], [again])["again"].old == refund.family
    for challenge in (seeds, refund, again, freight):
        challenge.provenance = Provenance(scenario="One scenario")
    assert renames([seeds, refund], [again, freight]).keys() == {"again"}
    assert renames([seeds, refund], [again])["again"].old == refund.family


def test_single_cases_that_change_sides_and_kept_edits_are_told():
    text = (ROOT / "generated/starter/manifest.json").read_text()
    manifest = Manifest.model_validate_json(text)
    family, case = next(pair for pair in manifest.challenges().values() if pair[1].split == "eval")
    case.split, case.kept_edit = (
        "train",
        Edit(digest="a", replaces="b", blueprint="c", settings="d"),
    )
    for side, content in (("old", text), ("new", manifest.to_json()), ("bad", "{")):
        write_atomic(Path(side, "manifest.json"), content)
    assert run("diff", "old", "new").stdout.splitlines()[:2] == [
        f"1 case of {family.family} moved from eval to train: s0-c{case.case}",
        f"The pack keeps {family.family}-s0-c{case.case} as edited by hand",
    ]
    assert "so the split is not compared" in run("diff", "old", "bad").stdout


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
