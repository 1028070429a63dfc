import json
from pathlib import Path

from click.testing import CliRunner

from fqg_gen import compile_blueprint
from fqg_gen.cli import main
from fqg_gen.env.play import Play
from tests.casework.library import case_of, decided_by, singles, steps, world
from tests.samples import run

STRICTER = [(", unless the member is on the trade plan", ""), (" AND plan <> 'trade'", "")]


def save(challenges, folder):
    for challenge in challenges:
        challenge.save(Path(folder, f"{challenge.id}.yaml"))


def is_excused(challenge):
    """Whether a loan is extended though others wait."""
    results = [move.result.rows[0] for move in Play(challenge, challenge.paths[0].steps).moves[:-1]]
    return case_of(challenge).decision == "extend" and any(row.get("waiting") for row in results)


def flat(text):
    return " ".join(text.split())


def test_a_card_shows_the_facts_the_deciding_rules_and_the_outcome():
    decided_by("unpaid").save("c.yaml")
    run("report", "c.yaml", "--out", "r.html")
    texts = [run("show", "c.yaml", "--format", format).stdout for format in ("text", "markdown")]
    for text in map(flat, [*texts, Path("r.html").read_text(encoding="utf-8")]):
        assert "balance = " in text
        assert "unpaid: Refuse if the member owes more than 15 euros." in text
        assert "refuse (unpaid_balance)" in text
        assert "stated nowhere" not in text


def test_a_long_queue_shows_every_case_and_its_first_steps():
    compile_blueprint(world(), queue=15).save("c.yaml")
    text = run("show", "c.yaml").stdout
    assert (text.count("  Message  "), "more steps" in text) == (15, True)


def test_markup_in_a_rule_stays_text():
    compile_blueprint(world(("Refuse if", "<script>Refuse</script> if"))).save("c.yaml")
    run("report", "c.yaml", "--out", "r.html")
    assert "<script>Refuse" not in Path("r.html").read_text(encoding="utf-8")
    assert "<script>" not in run("show", "c.yaml", "--format", "markdown").stdout


def test_diff_tells_an_edited_rule_first_and_then_the_outcomes_that_change():
    stricter = world(*STRICTER)
    excused = [case for case, challenge in enumerate(singles(), 1) if is_excused(challenge)]
    cases = sorted({*excused, *range(1, 11)})
    save((singles()[case - 1] for case in cases), "old")
    save((compile_blueprint(stricter, case) for case in cases), "new")
    traders = [singles()[case - 1].id for case in excused]
    parts = [
        "The rule others_waiting of extend_loan was edited",
        f"{len(traders)} of {len(cases)} outcomes change",
        f"{traders[0]} (waiting = ",
        "extend becomes refuse (reserved)",
        f"{len(cases)} changed",
    ]
    for format in ("text", "markdown"):
        text = flat(run("diff", "old", "new", "--format", format).stdout).replace("\\", "")
        places = list(map(text.index, parts))
        assert places == sorted(places)


def test_diff_of_a_world_alone_warns_of_sql_that_changed_without_its_sentence():
    world().save("old.yaml")
    world(STRICTER[1]).save("new.yaml")
    text = flat(run("diff", "old.yaml", "new.yaml").stdout)
    assert "Its sentence is as it was" in text
    assert " of 400 outcomes change" in text
    assert " 0 of 400" not in text
    world(("weeks > 3", "nothing > 3")).save("new.yaml")
    assert "cannot be compared" in run("diff", "old.yaml", "new.yaml").stdout


def test_a_revised_world_is_paired_and_the_edits_of_its_text_and_tools_are_told():
    world(policy="Be kind. Refuse after 30 days.").save("old/library.yaml")
    revised = world(("Find a member", "Look up a member"), policy="Be kind. Refuse after 14 days.")
    revised.model_copy(update={"family": "revised"}).save("new/revised.yaml")
    text = flat(run("diff", "old", "new").stdout)
    assert "revised is paired with library, which had most of the same tools and policy" in text
    assert "policy, 'Refuse after 30 days.' became 'Refuse after 14 days.'" in text
    assert "The tool find_member was edited: in `description`, 'Find' became 'Look up'" in text


def test_another_seed_is_no_edit_of_the_policy():
    save([compile_blueprint(world(), seed=1)], "old")
    save([compile_blueprint(world(), seed=2)], "new")
    text = run("diff", "old", "new").stdout
    assert ("The policy changed" in text, "Other requesters" in text) == (False, True)


def audited(folder):
    report = json.loads(run("audit", folder, "--json", "--trials", 2).stdout)
    return {row["check"]: row for row in report["checks"]}, report["baselines"]["casework"]


def test_audit_finds_that_no_blind_policy_beats_the_commonest_outcome():
    save(singles()[:18], "singles")
    save((compile_blueprint(world(), case, queue=10) for case in range(1, 4)), "queues")
    for folder in ("singles", "queues"):
        rows, usual = audited(folder)
        assert rows["no-records"]["mean_score"] == usual["decided_by_the_opening"] == 0
        assert 0.3 < rows["always-alike"]["mean_score"] <= usual["commonest_outcome"]
        assert 0 < rows["at-random"]["mean_score"] < 0.5
        assert (rows["all-but-one"]["at_fault"], rows["shared-prompts"]["at_fault"]) == (0, 0)


def test_audit_finds_a_case_that_can_be_guessed_and_a_rule_that_is_misstated():
    challenge = decided_by("unpaid").model_copy(deep=True)
    case_of(challenge).twins, case_of(challenge).decided_by = [], ["damaged"]
    save([challenge], "bad")
    rows, _ = audited("bad")
    assert (rows["no-records"]["at_fault"], rows["all-but-one"]["at_fault"]) == (1, 2)
    assert run("audit", "bad", "--max", "casework.no-records=0").exit_code == 1


def test_a_person_sees_the_handbook_and_is_told_why_a_case_failed():
    challenge = decided_by("unpaid")
    challenge.save("c.yaml")
    *reads, refuse = (f"{tool} {json.dumps(args)}\n" for tool, args in steps(challenge))
    guess, right = (
        CliRunner().invoke(main, ["play", "c.yaml"], input="".join([*lines, refuse, "submit\n"]))
        for lines in ([], reads)
    )
    assert (guess.exit_code, right.exit_code) == (1, 0)
    assert "# Extending a loan" in guess.stdout
    assert "nothing that was read or asked before it shows balance" in flat(guess.stdout)
