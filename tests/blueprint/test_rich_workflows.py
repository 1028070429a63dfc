import pytest

from fqg_gen import Rejected, compile_blueprint, verify
from fqg_gen.challenge.model import Guard, NoSideEffects, Pick, StateCheck
from fqg_gen.env.tables import build_seed
from tests.rich import SHIP, shipping, step_of, tool_of
from tests.samples import blueprint, draft, run

BY_DATE = [
    ("latest order of", "web order of 2025-03-19 of"),
    ("{max: placed}", "{where: [{name: placed, source: literal, value: '2025-03-19'}]}"),
    ("complexity: hard", "complexity: medium"),
]
TIE = [("2025-02-23", "2025-03-19"), ("c.email\n", "c.email, o.id LIMIT 1\n")]


def faults(challenge, gate):
    return " ".join(f.message for f in verify(challenge).findings if f.gate == gate)


def rejection(*edits):
    with pytest.raises(Rejected) as caught:
        shipping(*edits)
    return " ".join(finding.message for finding in caught.value.findings)


def pages(challenge):
    steps = challenge.path("optimal").steps
    return [(s.args.get("page"), bool(s.pick)) for s in steps if s.tool == "list_orders"]


def test_every_feature_compiles_to_the_right_values():
    challenge = shipping()
    rows = build_seed(challenge.seed_sql).rows
    mug, _, pan, _ = (row[0] for row in rows["lots"])
    assert verify(challenge).ok
    assert pages(challenge) == [(None, False), (2, False), (3, True)]
    assert step_of(challenge, "find_lots").args == {"skus": ["MUG-4471", "PAN-6093"]}
    assert step_of(challenge, "hold_lots").args == {"lot_ids": [mug, pan]}
    assert step_of(challenge, "ship").args == {
        "order_id": rows["orders"][1][0],
        "address": {"street": "Mill Lane", "city": "Leeds"},
        "parcels": [{"lot_id": mug, "qty": 34}, {"lot_id": pan, "qty": 43}],
    }
    assert step_of(challenge, "submit").args == {"answer": 1143.35}
    assert challenge.criteria(NoSideEffects)[0].ignore == ["shipments.note"]
    rests_on = next(c.rests_on for c in challenge.rubric if c.check == "answer")
    assert {34, 43, 4.35, 23.15} <= set(rests_on) and "{" not in str(rests_on)
    assert [path.type for path in challenge.paths] == ["optimal", "recovery", "instructive"]


def test_the_data_can_be_redrawn():
    vary = "vary: {codes: [lots.sku], amounts: [lots.price], dates: weeks, shuffle: [orders]}"
    challenge = shipping(("domain: retail", f"domain: retail\n{vary}"), case=2)
    skus = step_of(challenge, "find_lots").args["skus"]
    assert [sku[:3] for sku in skus] == ["JUG", "MUG"] and "JUG-5820" not in skus


def test_the_commands_for_review_take_it():
    shipping().save("a.yaml")
    shipping(case=2).save("b.yaml")
    assert run("check", SHIP).exit_code == 0
    assert "Mill Lane" in run("show", "a.yaml").output
    assert "1 changed" in run("diff", "a.yaml", "b.yaml").output
    assert run("audit", "a.yaml").exit_code == 0


def test_a_pick_by_value_stops_at_the_page_that_has_the_row():
    assert pages(shipping(*BY_DATE)) == [(None, True)]
    assert "a later page has another" in rejection(*BY_DATE, *TIE)


def test_a_tie_across_pages_is_caught():
    assert "2 rows tie" in rejection(*TIE)


def test_a_path_must_read_the_pages_that_decide():
    challenge = shipping()
    steps = challenge.path("optimal").steps
    steps[1].pick = Pick(max="placed")
    assert "there are further pages" in faults(challenge, "unambiguous")
    steps[1].pick, steps[2].args["page"] = None, 3
    assert "skips to a later page" in faults(challenge, "unambiguous")


def test_a_query_must_read_the_last_page():
    challenge = shipping()
    step_of(challenge, "get_order").computed = {"order_id": "SELECT MAX(order_id) FROM step2"}
    assert "from step 2, which has further pages" in faults(challenge, "unambiguous")


def test_an_optional_filter_that_saves_pages_is_a_shortcut():
    assert "since='2025-03-01'" in rejection(("are missing.", "are missing (after 2025-03-01)."))


def test_a_batch_tool_is_a_shortcut_and_a_step_can_pass_a_list_for_each_item():
    each = "    for_each: step4\n    args: [{name: lot_ids, source: item, value: lot_id}]"
    challenge = shipping(("    args: [{name: lot_ids, source: cell, value: step4.lot_id}]", each))
    steps = challenge.path("optimal").steps
    assert [len(s.args["lot_ids"]) for s in steps if s.tool == "hold_lots"] == [1, 1]
    text = SHIP.read_text()
    old = text[text.index("    args:\n      - name: skus") : text.index("  - tool: hold_lots")]
    new = (
        "    for_each: SELECT value ->> 'sku' AS sku FROM step3, json_each(lines)"
        " WHERE value ->> 'state' = 'missing'\n    args: [{name: skus, source: item, value: sku}]\n"
    )
    assert "find_lots(skus=['MUG-4471', 'PAN-6093'])" in rejection((old, new))


def test_each_value_in_a_list_must_be_known():
    challenge = shipping()
    step_of(challenge, "find_lots").args["skus"].append("CUP-9999")
    assert "uses skus = 'CUP-9999'" in faults(challenge, "grounded")


def test_each_field_of_an_object_must_be_known():
    literal = """source: literal, value: '{"street": "Mill Lane", "city": "York"}'"""
    edits = [("source: cell, value: step1.address", literal), (":city, 'st", "'York', 'st")]
    assert "uses address = 'York', which stands neither" in rejection(*edits)


def test_one_item_of_a_nested_list_needs_a_reason():
    challenge = shipping()
    step_of(challenge, "find_lots").computed = {}
    step_of(challenge, "ship").computed = {}
    assert "takes skus = 'MUG-4471' from step 5" in faults(challenge, "unambiguous")


def test_a_json_path_cannot_bring_in_a_value():
    edits = [
        ("AS qty FROM", "+ length('$.unheard_of') AS qty FROM"),
        ("lots.id, qty,", "lots.id, qty + 12,"),
    ]
    assert "uses '$.unheard_of', which the prompt does not state" in rejection(*edits)


def test_a_field_that_is_rounded_must_be_told_how():
    edits = [
        (", rounded to 0.01", ""),
        ("qty, type: integer", "qty, type: number"),
        ("value ->> 'qty' AS qty", "ROUND((value ->> 'qty') * 1.0 / 7, 2) AS qty"),
        ("lots.id, qty,", "lots.id, ROUND(qty / 7.0, 2),"),
    ]
    assert "gives parcels as 4.86, from" in rejection(*edits)


@pytest.mark.parametrize(
    ("column", "change"),
    [("qty", "parcels="), ("city", "address="), ("speed", "speed='express'")],
)
def test_a_value_that_the_rubric_does_not_check_is_caught(column, change):
    challenge = shipping()
    goal = challenge.criteria(StateCheck)[1]
    at = ["order_id", "lot_id", "qty", "street", "city", "speed"].index(column)
    goal.sql = goal.sql.replace(f", {column}", "")
    goal.expect = [row[:at] + row[at + 1 :] for row in goal.expect]
    challenge.criteria(NoSideEffects)[0].ignore.append(f"shipments.{column}")
    assert f"with {change}" in faults(challenge, "rubric")


def test_an_order_that_nobody_asked_for_is_not_graded():
    stored = ("SET held = 1 WHERE", "SET held = 1 + (id = json_extract(:lot_ids, '$[0]')) WHERE")
    assert "reverses lot_ids of hold_lots" in rejection(stored)


def test_a_guard_or_a_field_that_tells_the_answer_is_a_leak():
    challenge = shipping()
    ship = tool_of(challenge, "ship")
    ship.guards.append(Guard(when_sql="0", message="At most 1143.35."))
    ship.params["parcels"].items.properties["qty"].description = "Worth 1143.35."
    found = faults(challenge, "leak")
    assert "a guard of the tool ship" in found and "parcels.items.properties.qty" in found


def test_a_guard_that_refuses_the_path_is_reported():
    assert "A shipment needs a parcel." in rejection((":parcels) = 0", ":parcels) > 0"))


def test_a_limit_that_cuts_a_tie_is_found_in_a_tool_that_takes_a_list():
    edit = ("json_each(:skus))", "json_each(:skus)) OR price = 17.6 LIMIT 2")
    assert "has a LIMIT that drops rows" in rejection(edit)


@pytest.mark.parametrize(
    "fields",
    [
        {"page_size": 5},
        {"nested": ["a"]},
        {"guards": [{"when_sql": "0", "message": "No."}]},
        {"params": [{"name": "a", "type": "integer", "optional": True}]},
        {"params": [{"name": "a", "type": "integer", "default": 0}]},
        {"params": [{"name": "a", "type": "array"}]},
        {"params": [{"name": "a", "type": "object", "fields": [{"name": "b", "type": "string"}]}]},
    ],
)
def test_format_1_has_none_of_it(fields):
    first, *rest = draft()["distractors"]
    with pytest.raises(Rejected, match="needs `format: 2`"):
        compile_blueprint(blueprint(distractors=[first | fields, *rest]))
