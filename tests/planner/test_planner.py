from itertools import islice

import pytest

from fqg_gen import Episode, Rejected, compile_blueprint, load_blueprint
from fqg_gen.blueprint.noise import ToolMix
from fqg_gen.blueprint.planner.blueprints import Planner
from fqg_gen.blueprint.planner.tasks import TASKS
from fqg_gen.blueprint.planner.words import identifier, words
from fqg_gen.blueprint.planner.world import World
from fqg_gen.challenge.model import Provenance
from fqg_gen.english import plural, singular
from fqg_gen.seeding import SeededRandom
from fqg_gen.sources.sample import Source
from tests.sources.conftest import DATA

# Small enough to work the answers out by eye. Cy's two latest loans tie.
LIBRARY = """
CREATE TABLE readers (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE loans (id INTEGER PRIMARY KEY, reader_id INTEGER NOT NULL REFERENCES readers,
    due_date TEXT NOT NULL);
INSERT INTO readers VALUES (101, 'Ann'), (102, 'Bo'), (103, 'Cy');
INSERT INTO loans VALUES (201, 101, '2025-03-01'), (202, 101, '2025-01-30'),
    (203, 102, '2025-02-10'), (204, 102, '2025-04-28'), (205, 103, '2025-05-05'),
    (206, 103, '2025-05-05');
"""


def planner(seed_sql, complexity, mix=None):
    return Planner(seed_sql, complexity, mix or ToolMix(), "general", Provenance())


@pytest.mark.parametrize(
    ("name", "complexity", "kinds"),
    [
        ("college.mysql.sql", "easy", 5),
        ("vet-clinic.postgres.sql", "medium", 5),
        ("tool-hire.sql", "hard", 2),
    ],
)
def test_tasks_of_different_kinds_give_blueprints_that_pass_the_gates(name, complexity, kinds):
    survey = planner(Source(DATA / name).sample(0).seed_sql, complexity).survey(SeededRandom("a"))
    blueprints = list(islice(survey, 5))
    assert len({blueprint.tags[0] for blueprint in blueprints}) >= kinds
    objections = []
    for blueprint in blueprints:
        blueprint.save("saved.yaml")
        try:
            assert compile_blueprint(load_blueprint("saved.yaml")).complexity == complexity
        except Rejected as error:
            objections.append(error.findings[0].gate)
    # The planner cannot foresee a shortcut that the data happens to open.
    assert objections in ([], ["optimal"], ["optimal"] * 2)


def test_the_request_means_what_the_goal_checks_and_a_tie_is_no_case():
    library = planner(LIBRARY, "easy")
    plans = (
        library.plan("t", TASKS["update"], library.world.entities, SeededRandom(s)) for s in "abc"
    )
    blueprint = next(b for b in plans if "latest" in b.request)
    assert library.world.count(blueprint.cases_sql) == 2
    challenge = compile_blueprint(blueprint)
    days = int(challenge.prompt.split()[-3])

    def solves(choose, day):
        episode = Episode(challenge)
        [ann] = episode.call("find_reader_by_name", {"name": "Ann"}).rows
        loans = episode.call("list_reader_loans", {"reader_id": ann["reader_id"]}).rows
        loan = choose(loans, key=lambda row: row["due_date"])
        args = {"loan_id": loan["loan_id"], "due_date": f"2025-03-{day:02}"}
        episode.call("set_loan_due_date", args)
        episode.call("submit", {})
        return episode.grade().solved

    assert [solves(max, 1 + days), solves(min, 1 + days), solves(max, days)] == [True, False, False]


def test_the_survey_ends_and_repeats_nothing():
    requests = [b.request for b in planner(LIBRARY, "easy").survey(SeededRandom("a"))]
    assert 5 < len(requests) == len(set(requests))


def test_bounds_on_the_tools_are_kept():
    survey = planner(LIBRARY, "easy", ToolMix(0, max_tools=2)).survey(SeededRandom("a"))
    assert {len(blueprint.tools) for blueprint in survey} <= {1, 2}


def test_a_seed_is_cut_down_to_the_tables_in_use():
    world = World(LIBRARY)
    assert "loans" not in world.around(world.entities[:1])


def test_columns_get_their_roles():
    world = World(Source(DATA / "tool-hire.sql").sample(0).seed_sql)
    tool = next(entity for entity in world.entities if entity.noun == "tool")
    roles = {field.name: field.role for field in tool.fields if field.role != "key"}
    assert roles == {"serial_number": "label", "condition": "state", "purchase_date": "date"}


@pytest.mark.parametrize(
    ("name", "one", "many", "in_tools"),
    [
        ("InvoiceLine", "invoice line", "invoice lines", "invoice_line"),
        ("Order Details", "order detail", "order details", "order_detail"),
        ("categories", "category", "categories", "category"),
        ("ADDRESSES", "address", "addresses", "address"),
        ("people", "person", "people", "person"),
        ("APIKeys", "api key", "api keys", "api_key"),
        ("élèves", "élève", "élèves", "eleve"),
    ],
)
def test_names_become_words(name, one, many, in_tools):
    assert (singular(words(name)), plural(one), identifier(one)) == (one, many, in_tools)
