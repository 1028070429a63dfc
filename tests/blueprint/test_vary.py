"""Each seed draws other data, which still makes the same task."""

from collections import Counter

import pytest

from fqg_gen import Episode, compile_blueprint, load_blueprint
from fqg_gen.blueprint.faults import Rejected
from fqg_gen.blueprint.vary_guess import varied_first
from fqg_gen.english import singular_name
from fqg_gen.env.database import Database, seed_image
from fqg_gen.review.differences import differences
from tests.samples import GRADING, STARTERS, blueprint, draft, run

ORDERS = """
CREATE TABLE orders (id INTEGER PRIMARY KEY, code TEXT, buyer TEXT, total REAL, note TEXT);
CREATE TABLE parcels (tracking TEXT, label TEXT, member_tier TEXT, vendor_size TEXT);
INSERT INTO parcels VALUES ('TRK-93M61D', 'Label TRK-93M61D, 500ML-BOX', 'Gold', 'Large');
CREATE TABLE lines (order_id INTEGER REFERENCES orders (id), price REAL, qty INTEGER);
INSERT INTO orders VALUES (701, 'SO-4410', 'Ada Byron', 61.35, 'Call Ada about SO-4410'),
  (702, 'SO-4417', 'Tom Byron', 51.3, 'tbyron,t.byron@example.com');
INSERT INTO lines VALUES (701, 12.35, 3), (701, 24.3, 1), (702, 17.1, 3);
"""
VARY = {
    "people": ["members.name", "orders.buyer"],
    "codes": ["orders.code", "parcels.tracking"],
    "amounts": ["sessions.fee", "bookings.paid", "orders.total", "lines.price"],
    "dates": "weeks",
    "shuffle": ["sessions"],
}


def varied(**fields):
    fields = {"seed_sql": draft()["seed_sql"] + ORDERS, "vary": VARY} | fields
    return blueprint(format=2, **fields)


def rows(challenge, sql):
    return Database(seed_image(challenge.seed_sql)).query(sql).rows


@pytest.fixture(scope="module")
def draws():
    return [compile_blueprint(varied(), 1, seed) for seed in range(12)]


def test_a_seed_gives_another_prompt_answer_and_place_of_the_right_row(draws):
    assert compile_blueprint(varied(), 1, 0) == draws[0]
    assert len({challenge.prompt for challenge in draws}) >= 11
    assert len({challenge.rubric[2].expect for challenge in draws}) >= 11
    places = Counter()
    for challenge in draws:
        step, right = challenge.path("optimal").steps[2], challenge.rubric[0].expect[0][0]
        found = Episode(challenge).call(step.tool, step.args).rows
        places[[row["session_id"] for row in found].index(right)] += 1
    assert places.keys() == {0, 1, 2}


def test_what_agreed_still_agrees(draws):
    for challenge in draws:
        sums = "SELECT ROUND(SUM(price * qty), 2) FROM lines WHERE order_id = orders.id"
        assert rows(challenge, f"SELECT total = ({sums}) FROM orders") == [(1,), (1,)]
        paid = "SELECT DISTINCT paid = fee FROM bookings JOIN sessions s ON s.id = session_id"
        assert rows(challenge, paid) == [(1,)]
        (code, buyer, note), (_, kin, handles) = rows(
            challenge, "SELECT code, buyer, note FROM orders"
        )
        assert buyer != "Ada Byron" and code != "SO-4410"
        assert (
            note == f"Call {buyer.split()[0]} about {code}" and kin.split()[1] == buyer.split()[1]
        )
        initial, surname = kin[0].lower(), kin.split()[1].lower()
        assert handles == f"{initial}{surname},{initial}.{surname}@example.com"
        [(tracking, label)] = rows(challenge, "SELECT tracking, label FROM parcels")
        assert tracking != "TRK-93M61D" and label == f"Label {tracking}, 500ML-BOX"
        [(name,)] = rows(challenge, "SELECT DISTINCT name FROM members")
        assert f"{name.split()[0].lower()}@example.com" in challenge.prompt
        weekdays = rows(challenge, "SELECT DISTINCT strftime('%w', day) FROM sessions ORDER BY 1")
        assert weekdays == [("2",), ("4",)]


def test_no_amount_crosses_a_figure_that_the_request_states():
    request = draft()["request"] + " Sessions under 40 are off peak."
    for seed in range(6):
        challenge = compile_blueprint(varied(request=request), 1, seed)
        assert rows(challenge, "SELECT COUNT(*) FROM sessions WHERE fee < 40") == [(3,)]


def test_a_column_that_does_not_exist_is_named():
    with pytest.raises(Rejected, match=r"vary.people names 'members.nam'.*members.name"):
        compile_blueprint(varied(vary={"people": ["members.nam"]}))


def test_the_guess_takes_people_and_money_and_leaves_other_columns():
    vary = varied_first(varied(vary=None))[0].vary
    assert (set(vary.people), vary.firms) == ({"members.name", "orders.buyer"}, [])
    assert (set(vary.amounts), vary.codes) == (set(VARY["amounts"]), VARY["codes"])


def test_the_guess_does_not_shuffle_rows_whose_order_decides():
    latest = "WHERE n.id <> s.id AND n.id < s.id AND b.id < (SELECT MAX(id) FROM bookings) ORDER"
    cases_sql = draft()["cases_sql"].replace("WHERE n.id <> s.id ORDER", latest)
    shuffled = varied_first(blueprint(format=2, cases_sql=cases_sql))[0].vary.shuffle
    assert "members" in shuffled and not {"sessions", "bookings"} & set(shuffled)


def test_diff_says_that_a_seed_drew_the_data_and_still_lists_what_differs(draws):
    first, *rest = differences(draws[0], draws[1])
    assert "drawn with another seed" in first and any("The answer changed" in r for r in rest)
    other_tools = draws[1].model_copy(update={"tools": draws[1].tools[:1]})
    assert "another seed" not in differences(draws[0], other_tools)[0]


def test_unportable_sql_that_reaches_no_challenge_is_rejected_too():
    cases_sql = draft()["cases_sql"].replace("SELECT m.email,", "SELECT concat(m.email) AS email,")
    with pytest.raises(Rejected, match=r"cases_sql uses concat\(\), which is not portable"):
        compile_blueprint(blueprint(format=2, cases_sql=cases_sql))


def test_every_starter_workflow_varies():
    blueprints = list(map(load_blueprint, STARTERS))
    assert {b.format for b in blueprints} == {2}
    assert all(b.vary for b in blueprints if b.kind == "workflow")


def test_a_list_longer_than_a_page_is_kept():
    path = GRADING / "list-of-55.blueprint.yaml"
    assert compile_blueprint(load_blueprint(path), noise_ratio=0).limits.max_rows >= 55


def test_check_says_how_many_cases_fail_and_why():
    result = run("check", GRADING / "one-branch-broken.blueprint.yaml")
    assert "7 of its 34 cases fail" in result.stdout and "prompt does not state" in result.stdout


@pytest.mark.parametrize(
    "pair",
    [
        "movies movie", "user_cookies user_cookie", "FilmSeries FilmSeries", "statuses status",
        "categories category", "addresses address", "taxes tax", "people person", "buses bus",
        "Children Child", "courses course", "status status", "2024 2024",
    ],
)  # fmt: skip
def test_a_tables_name_in_the_singular(pair):
    many, one = pair.split()
    assert singular_name(many) == one


def test_a_noise_tool_is_named_in_english():
    movies = "CREATE TABLE movies (id INTEGER PRIMARY KEY, name TEXT);"
    movies += "INSERT INTO movies VALUES (801, 'Free Solo'), (802, 'Meru');"
    made = blueprint(seed_sql=draft()["seed_sql"] + movies, distractors=[])
    names = {t.name for s in range(4) for t in compile_blueprint(made, 1, s, 0.8).tools}
    assert any("movie_" in name for name in names) and not any("movy" in name for name in names)
