import gc
import json

import pytest

from fqg_gen import Episode, FQGError, load
from fqg_gen.env.database import Database
from fqg_gen.env.tables import build_seed
from fqg_gen.memory import forget
from tests.samples import DEPOSIT, REFUND, SEEDS, changed

EMAIL = {"email": "mira.holt@example.com"}
REFUND_ARGS = {"payment_id": 88647, "amount": 84.5, "reason": "damaged"}


def played(challenge, *calls):
    episode = Episode(challenge)
    for call in calls:
        episode.call(*call)
    return episode


def test_a_read_gives_rows_and_a_write_a_count():
    episode = Episode(load(REFUND))
    assert episode.call("find_customer", EMAIL).rows == [{"customer_id": 4107, "name": "Mira Holt"}]
    assert episode.call("issue_refund", REFUND_ARGS).changed == 1
    assert episode.cost == 3


def test_the_view_shows_nothing_of_roles_sql_or_solution():
    view = Episode(load(REFUND)).view()
    assert [tool["name"] for tool in view["tools"]][-2:] == ["email_customer", "submit"]
    assert not any(w in json.dumps(view) for w in ("noise", "SELECT", "84.5", "4107", "free"))


@pytest.mark.parametrize(
    ("tool", "args", "words"),
    [
        ("nope", {}, "no tool"),
        (None, {}, "no tool"),
        (["a"], {}, "no tool"),
        ("find_customer", "x", "mapping"),
        ("find_customer", {}, "needs: email"),
        ("find_customer", EMAIL | {1: 1}, "no argument 1"),
        ("find_customer", {"email": None}, "must be text"),
        ("find_customer", {"email": "\ud800"}, "failed"),
        ("find_customer", {"email": "x" * 100_000}, "too big"),
        ("list_orders", {"customer_id": True}, "whole number"),
        ("list_orders", {"customer_id": 10**5000}, "whole number"),
        ("list_orders", {"customer_id": 1e300}, "failed"),
        ("issue_refund", REFUND_ARGS | {"amount": float("nan")}, "must be a number"),
        ("issue_refund", REFUND_ARGS | {"reason": "other"}, "one of"),
        ("issue_refund", REFUND_ARGS | {"payment_id": 1}, "FOREIGN KEY"),
        ("submit", {"answer": {"a": 1}}, "answer must be"),
        ("submit", {"sql": "SELECT 1"}, "no argument"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_an_error_that_uses_a_step(tool, args, words):
    episode = Episode(load(REFUND))
    assert words in episode.call(tool, args).error
    assert (len(episode.calls), episode.done, episode.grade().score) == (1, False, 0)


def test_a_failed_transaction_changes_nothing():
    challenge = changed(DEPOSIT, ("SET status = 'closed'", "SET status = NULL"))
    episode = Episode(challenge)
    for _ in range(2):  # Had the payout stayed, the second try would break its key instead.
        assert (
            "NOT NULL" in episode.call("pay_back_deposit", {"lease_id": 15637, "amount": 1}).error
        )


def test_depends_on_needs_a_call_that_returned_a_row():
    episode = Episode(changed(REFUND, ("cost: 2", "cost: 2\n    depends_on: [find_customer]")))
    episode.call("find_customer", {"email": "nobody"})
    assert "find_customer first" in episode.call("issue_refund", REFUND_ARGS).error
    episode.call("find_customer", EMAIL)
    assert episode.call("issue_refund", REFUND_ARGS).error is None


def test_limits_end_the_episode():
    poor = played(changed(REFUND, ("budget: 12", "budget: 2")), ("find_customer", EMAIL))
    assert "budget" in poor.call("issue_refund", REFUND_ARGS).error
    assert (poor.done, poor.cost, poor.grade().credits["refunded"]) == (True, 1, 0)
    short = played(
        changed(REFUND, ("max_steps: 12", "max_steps: 1")), ("issue_refund", REFUND_ARGS)
    )
    assert short.call("submit", {"answer": 84.5}).error == "The episode is over."
    assert short.grade().score == 0.5


def test_min_steps_and_max_rows():
    episode = Episode(changed(REFUND, ("budget: 12", "budget: 12, min_steps: 1, max_rows: 1")))
    assert "1 successful" in episode.call("submit").error
    result = episode.call("list_orders", {"customer_id": 4107})
    assert (len(result.rows), result.truncated) == (1, True)
    assert episode.call("submit").error is None


def test_optional_work_pays_only_in_a_solved_episode():
    email = ("email_customer", {"customer_id": 4107, "body": "Sorry."})
    work = [email, ("issue_refund", REFUND_ARGS)]
    assert played(load(REFUND), email, ("submit",)).grade().score == 0
    assert played(load(REFUND), *work, ("submit", {"answer": 84.5})).grade().score == 1


def test_a_side_effect_scores_nothing():
    calls = [("issue_refund", REFUND_ARGS), ("close_account", {"customer_id": 4107})]
    grade = played(load(REFUND), *calls, ("submit", {"answer": 84.5})).grade()
    assert (grade.solved, grade.score, grade.credits["refunded"]) == (False, 0, 1)


def test_episodes_share_no_state():
    challenge = load(REFUND)
    played(challenge, ("issue_refund", REFUND_ARGS))
    assert Episode(challenge).grade().credits["refunded"] == 0


@pytest.mark.parametrize(
    ("expect", "answer", "right"),
    [
        ("K7-North", " k7 - NORTH", True),
        ("K7-North", "It is K7-North", False),
        ("K7-North", ["K7-North", "B3-East"], False),
        ("1110.25", "1,110.250", True),
        ("1110.25", 1110.26, False),
        ("007", 7, False),
        ("12345678901234567", 12345678901234568, False),
        ("[a, b, 3]", ["3.0", "B", "a"], True),
        ("[a, a, b]", ["a", "b", "b"], False),
    ],
)
def test_answers(expect, answer, right):
    challenge = changed(SEEDS, ("expect: K7-North", f"expect: {expect}"))
    assert played(challenge, ("submit", {"answer": answer})).grade().solved == right


def test_an_answer_may_be_a_float_that_spells_itself_like_numpy():
    class Float64(float):
        def __repr__(self):
            return f"np.float64({float(self)})"

    challenge = changed(SEEDS, ("expect: K7-North", "expect: 84.5"))
    assert played(challenge, ("submit", {"answer": Float64(84.5)})).grade().solved


def test_an_answer_of_a_million_digits_is_just_wrong():
    challenge = changed(SEEDS, ("expect: K7-North", "expect: 84.5"))
    assert not played(challenge, ("submit", {"answer": "9" * 1_000_001})).grade().solved


def test_a_broken_rubric_raises_rather_than_blaming_the_agent():
    with pytest.raises(FQGError, match="no such table"):
        Episode(changed(REFUND, ("reason FROM refunds", "reason FROM nope"))).grade()


def test_an_error_that_rolls_everything_back_keeps_the_earlier_calls():
    episode = Episode(
        changed(
            REFUND,
            ("INSERT INTO refunds", "INSERT OR ROLLBACK INTO refunds"),
            ("amount REAL NOT NULL, reason", "amount REAL UNIQUE, reason"),
        )
    )
    assert episode.call("issue_refund", REFUND_ARGS).changed == 1
    assert "UNIQUE" in episode.call("issue_refund", REFUND_ARGS).error
    assert episode.grade().credits["refunded"] == 1


def test_a_deferred_foreign_key_fails_its_own_call():
    deferred = ("payments (id),", "payments (id) DEFERRABLE INITIALLY DEFERRED,")
    episode = Episode(changed(REFUND, deferred))
    assert "FOREIGN KEY" in episode.call("issue_refund", REFUND_ARGS | {"payment_id": 1}).error
    assert episode.call("issue_refund", REFUND_ARGS).changed == 1


def test_no_trace_of_an_earlier_episode_can_be_read():
    traces = "last_insert_rowid() + total_changes() AS trace, name FROM customers"
    challenge = changed(REFUND, ("id AS customer_id, name FROM customers", traces))
    played(challenge, ("issue_refund", REFUND_ARGS))
    assert Episode(challenge).call("find_customer", EMAIL).rows[0]["trace"] == 0


def test_episodes_that_overlap_do_not_see_each_other():
    challenge = load(REFUND)
    episodes = [Episode(challenge) for _ in range(4)]
    episodes[1].call("issue_refund", REFUND_ARGS)
    assert [episode.grade().credits["refunded"] for episode in episodes] == [0, 1, 0, 0]


def test_an_episode_that_the_collector_frees_leaves_the_next_one_whole():
    challenge = changed(REFUND, ("Tomas Lind", "A seed of its own"))
    for _ in range(3):
        cycle = [Episode(challenge)]
        assert cycle[0].call("find_customer", EMAIL).succeeded
        cycle.append(cycle)
        del cycle
        gc.collect()


CASCADING = """
CREATE TABLE Teams (id INTEGER PRIMARY KEY, name TEXT UNIQUE);
CREATE TABLE "the Members" (id INTEGER PRIMARY KEY,
  team REFERENCES Teams ON DELETE CASCADE ON UPDATE CASCADE);
CREATE TABLE badges (member REFERENCES "the Members" ON DELETE SET NULL);
INSERT INTO Teams VALUES (1, 'red'), (2, 'blue');
INSERT INTO "the Members" VALUES (5, 1), (6, 2);
INSERT INTO badges VALUES (5), (6);
"""


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM teams",
        "DELETE FROM badges",
        "UPDATE main.TEAMS SET id = 9 WHERE id = 1",
        "REPLACE INTO teams VALUES (3, 'red')",
        "UPDATE OR REPLACE teams SET name = 'red' WHERE id = 2",
        "INSERT INTO teams VALUES (3, 'red') ON CONFLICT (name) DO UPDATE SET id = 3",
        "WITH n(i) AS (SELECT 7) INSERT INTO teams SELECT i, last_insert_rowid() FROM n",
    ],
)
def test_a_snapshot_sees_every_table_that_a_write_reaches(sql):
    forget()
    seed = build_seed(CASCADING)
    for borrow in (True, True, False):  # The second finds the statement already compiled.
        database = Database(seed.image, borrow=borrow)
        database.transact([sql], {})
        whole = {table.name: database.own(table.select) for table in seed.tables.values()}
        assert seed.snapshot(database) == whole != seed.rows
        del database
