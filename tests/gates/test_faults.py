"""Other forms of each fault, and look-alikes that are no fault."""

import pytest

from fqg_gen import verify_file
from fqg_gen.env.mentions import stands_in
from tests.samples import APPEALS, DEPOSIT, FREIGHT, REFUND, SEEDS, edited

ORDERS = "FROM orders WHERE customer_id = :customer_id ORDER BY id"
ARCHIVE = "SELECT id AS order_id, placed_on FROM archived_orders WHERE customer_id = :customer_id"
NO_GUARD = ("  - {id: nothing_else, check: no_side_effects, ignore: [emails.body]}\n", "")
SHEETS = "id AS sheet_id, cabinet FROM herbarium_sheets WHERE species_id = :species_id ORDER BY id"
PAYMENT = "amount FROM payments WHERE order_id = :order_id"


def case(gate, words, sample, *edits):
    return pytest.param(gate, words, sample, edits, id=f"{gate}-{words[:30]}")


FAULTS = [
    case("schema", "Rename one", REFUND, ("name: close_account", "name: get_payment")),
    case("schema", "cycle", REFUND, ("cost: 2", "depends_on: [issue_refund]")),
    case("schema", "'get_payment'?", REFUND, ("cost: 2", "depends_on: [get_paymnt]")),
    case("schema", "end with submit", SEEDS, ("      - {tool: submit, args: {answer: Q2-Annex}}\n", "")),
    case("schema", "Exactly one", REFUND, ("type: minimal", "type: optimal")),
    case("schema", "not among the choices", FREIGHT, ("duplicate_load, join_fanout,", "a, b,")),
    case("sql", "DROP is not allowed", REFUND, (ARCHIVE, "DROP TABLE orders -- :customer_id")),
    case("sql", "never binds", REFUND, (ARCHIVE, "SELECT id FROM archived_orders")),
    case("sql", "binds :x", REFUND, (ARCHIVE, ARCHIVE + " AND id = :x")),
    case("sql", "2 statements", REFUND, (ARCHIVE, "SELECT 1; " + ARCHIVE)),
    case("sql", "FOREIGN KEY", REFUND, ("(61045, 4107,", "(61045, 1,")),
    case("sql", "DELETE is not allowed", REFUND, ("SELECT customer_id FROM", "DELETE FROM")),
    case("sql", "primary key", FREIGHT, ("('2025-03-09 02:00', 'nightly'", "(NULL, 'nightly'")),
    case("sql", "view lot_results", SEEDS, ("l.species_id, l.status, 100", 'l.species_id, "st", 100')),
    case("sql", "'emails.body'?", REFUND, ("[emails.body]", "[emails.bdy]")),
    case("sql", "no such column: cost", DEPOSIT, ("SUM(repair_cost) FROM step4}", "SUM(cost) FROM step4}")),
    case("sql", "Holdout 2", APPEALS, ("DELETE FROM gifts WHERE batch = 7163", "DROP TABLE gifts")),
    case("replay", "changes no row", REFUND, ("INSERT INTO emails VALUES (:customer_id, :body)", "UPDATE emails SET body = :body WHERE customer_id = :customer_id")),
    case("replay", "needs a successful call", REFUND, ("cost: 2", "depends_on: [email_customer]")),
    case("replay", "scores 0.9", REFUND, ("score: 0.9", "score: 0.8")),
    case("replay", "instructive path solves", SEEDS, ("answer: Q2-Annex", "answer: K7-North")),
    case("replay", "max_steps 6", REFUND, ("max_steps: 12", "max_steps: 5")),
    case("replay", "no rows", APPEALS, ("WHERE g.batch = (", "WHERE 0 AND g.batch = (")),
    case("deterministic", "random()", REFUND, (ARCHIVE + " ORDER BY id", ARCHIVE + " ORDER BY random()")),
    case("deterministic", "strftime()", REFUND, (ARCHIVE, ARCHIVE + " AND strftime('%Y') > ''")),
    case("deterministic", "date('NOW')", REFUND, (ORDERS, ORDERS.replace("WHERE", "WHERE date('N' || 'OW') AND"))),
    case("deterministic", "date('now')", REFUND, ("'2023-11-09'", "date(lower('NOW'))")),
    case("deterministic", "LIMIT", SEEDS, ("FROM lots WHERE id = :lot_id", "FROM lots WHERE id >= :lot_id LIMIT 1")),
    case("deterministic", "reads the view lot_results", SEEDS, ("l.species_id, l.status;", "l.species_id, l.status LIMIT 4;")),
    case("deterministic", "criterion told", REFUND, ("SELECT customer_id FROM emails", "SELECT * FROM (SELECT c.id FROM customers c, emails ORDER BY c.active LIMIT 1)")),
    case("grounded", "email = ", REFUND, ("customer mira.holt@example.com", "customer Mira Holt")),
    case("grounded", "picks by status", SEEDS, ("that are released", "that may be handed out")),
    case("grounded", "pick leaves out", REFUND, ("pick: {max: placed_on}", "pick: {min: placed_on}")),
    case("grounded", "query returns 140", DEPOSIT, ("SUM(repair_cost) FROM step4}", "MAX(repair_cost) FROM step4}")),
    case("grounded", "names 'kg'", FREIGHT, ("      - {tool: inspect_schema, args: {table: shipments}}\n", ""), ("s.kg * r.per_kg) FROM shipments s JOIN rates r ON r.carrier = s.carrier GROUP BY s.carrier');", "x)');"), ("per_kg", "price")),
    case("unambiguous", "nothing says", REFUND, (", pick: {max: placed_on}", "")),
    case("unambiguous", "max_rows", SEEDS, ("budget: 8", "budget: 8, max_rows: 3")),
    case("unambiguous", "no column", REFUND, ("{max: placed_on}", "{max: placed}")),
    case("unambiguous", "whichever row comes first", DEPOSIT, ("SELECT SUM(repair_cost) FROM step4}", "SELECT SUM(repair_cost) + ((SELECT repair_cost FROM step4) < 100) FROM step4}")),
    case("unambiguous", "None", SEEDS, ("drawer FROM lots WHERE id = :lot_id", "drawer FROM lots WHERE id = :lot_id UNION ALL SELECT NULL")),
    case("leak", "the prompt", DEPOSIT, ("report that amount.", "report that amount (1,110.25).")),
    case("leak", "parameter", REFUND, ("amount: {type: number}", "amount: {type: number, description: Such as 84.50}")),
    case("leak", "the seed", FREIGHT, ("'Refreshed.'", "'Beware of JOIN  fanout.'")),
    case("trivial", "met before", REFUND, ("  - {id: efficient", "  - {id: kept, check: state, weight: 0, sql: SELECT COUNT(*) FROM orders, expect: [[4]]}\n  - {id: efficient")),
    case("trivial", "0 to 20", REFUND, ("88647", "3"), ("84.5", "17"), ("4107", "5")),
    case("trivial", "broken query passes", FREIGHT, ("broken: SELECT s.carrier, SUM(s.kg * r.per_kg) FROM shipments s JOIN rates r ON", "broken: SELECT s.carrier, SUM(s.kg * r.per_kg) FROM shipments s JOIN rates r ON s.shipped_on BETWEEN r.valid_from AND r.valid_to AND")),
    case("trivial", "all of v", FREIGHT, ("  INSERT INTO shipments VALUES\n", "  CREATE VIEW v AS SELECT SUM(kg * per_kg), carrier FROM shipments JOIN rates USING (carrier) WHERE shipped_on BETWEEN valid_from AND valid_to GROUP BY 2;\n  INSERT INTO shipments VALUES\n")),
    case("rubric", "also calls close_account", REFUND, NO_GUARD),
    case("rubric", "also calls reserve_lot", SEEDS, ("ignore: []", "ignore: [lots.status]")),
    case("rubric", "twice", REFUND, NO_GUARD, ("SELECT payment_id, amount", "SELECT DISTINCT payment_id, amount")),
    case("rubric", "answers 85.5", REFUND, ("expect: 84.5}", "expect: 84.5, tolerance: 5}")),
    case("rubric", "leaves out add_charge", DEPOSIT, ("amount FROM charges", "amount FROM charges WHERE kind = 'damage'"), (", [15637, water, 78]", "")),
    case("optimal", "list_herbarium_sheets(", SEEDS, (SHEETS, "drawer FROM lots WHERE species_id = :species_id AND id = 31548")),
    case("optimal", "does without list_lots", SEEDS, (SHEETS, "status, germination_pct, (SELECT drawer FROM lots WHERE id = lot_id) AS drawer FROM lot_results WHERE species_id = :species_id")),
    case("optimal", "does without find_customer", REFUND, ("The customer mira", "Customer 4107 at mira")),
    case("optimal", "does without get_payment", REFUND, (ARCHIVE + " ORDER BY id", "SELECT order_id, id, amount FROM payments WHERE :customer_id\n    cost: 0.5")),
    case("labels", "2 of 7", REFUND, ("noise_ratio: 0.3", "noise_ratio: 0.4")),
    case("labels", "Mark it noise", SEEDS, ("grower.\n    role: noise", "grower.\n    role: optional")),
]  # fmt: skip

HARMLESS = {
    "a LIMIT that ORDER BY decides": (DEPOSIT, ("held_on FROM inspections WHERE lease_id = :lease_id ORDER BY id", "held_on FROM inspections WHERE lease_id = :lease_id ORDER BY held_on DESC LIMIT 1")),
    "a LIMIT that drops nothing": (REFUND, (PAYMENT, PAYMENT + " LIMIT 1")),
    "dates of stored values": (REFUND, (ORDERS, ORDERS + ", date(placed_on, '+1 day')")),
    "clock words in text": (REFUND, ("'Tomas Lind'", "'now random() CURRENT_DATE'")),
    "a quoted column that exists": (REFUND, ("customer_id, name FROM", 'customer_id, "name" FROM')),
    "generated keys that the rubric does not ignore": (DEPOSIT, ("charges.id, ", "")),
    "text in a date column": (REFUND, ("placed_on TEXT", "placed_on DATE")),
    "a parameter named like a keyword": (REFUND, ("order_id: ", "order: "), (":order_id", ":order")),
    "the answer inside a longer number": (REFUND, ("in full", "in full (ticket 184.55)")),
    "a read kept by depends_on": (REFUND, ("The customer mira", "Customer 4107 at mira"), ("cost: 2", "cost: 2\n    depends_on: [find_customer]")),
    "a generated column that the rubric names": (REFUND, ("body TEXT NOT NULL", "body TEXT NOT NULL, size AS (length(body))"), ("[emails.body]", "[emails.body, emails.size]")),
    "a shortcut that costs more": (REFUND, (ARCHIVE + " ORDER BY id", "SELECT id, amount FROM payments WHERE order_id = 70958 AND :customer_id\n    cost: 2")),
}  # fmt: skip


@pytest.mark.parametrize(("gate", "words", "sample", "edits"), FAULTS)
def test_a_fault_is_found_with_its_evidence(gate, words, sample, edits):
    findings = verify_file(edited(sample, *edits)).findings
    assert any(f.gate == gate and words in f.message for f in findings), findings


@pytest.mark.parametrize("name", HARMLESS)
def test_no_false_alarm(name):
    assert verify_file(edited(*HARMLESS[name])).findings == []


def test_a_quoted_format_is_not_taken_for_a_newer_one():
    findings = verify_file(edited(REFUND, ("format: 1", 'format: "1"'))).findings
    told = " ".join(finding.message for finding in findings)
    assert "Write `format: 1`" in told and "Upgrade" not in told


@pytest.mark.parametrize(
    ("value", "text", "stands"),
    [
        (1450, "pay $1,450.00 now", True),
        (1450, "pay 1 450 kr", True),
        (450, "pay 1,450", False),
        (84, "84.5", False),
        (84.5, "costs 84.50.", True),
        (-5, "at -5 degrees", True),
        (5, "at -5 degrees", False),
        (-20, "10-20", False),
        (7, "K7", False),
        (12, "on 2025-06-12 at 12:30", False),
        (2025, "on 2025-06-12", True),
        ("in_transit", "is In  Transit,", True),
        ("late", "the latest", False),
        ("2025-06-05", "by 2025-06-05.", True),
        ("東京", "倉庫は東京にある", True),
        (1042, "订单1042的", True),
    ],
)
def test_what_stands_in_a_text(value, text, stands):
    assert stands_in(value, text) == stands
