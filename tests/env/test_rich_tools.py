import pytest

from fqg_gen import Episode, load
from fqg_gen.env.episode import as_json
from fqg_gen.env.play import Play
from tests.rich import shipping, step_of
from tests.samples import edited


@pytest.fixture
def challenge():
    return shipping()


def test_pages_come_in_turn_and_end_with_no_rows(challenge):
    episode, args = Episode(challenge), step_of(challenge, "list_orders").args
    pages = [episode.call("list_orders", args | {"page": page}) for page in (None, 2, 3, 4)]
    assert [[row["placed"][5:] for row in page.rows] for page in pages] == [
        ["01-04", "03-19"],
        ["02-11", "01-28"],
        ["02-23"],
        [],
    ]
    assert [as_json(page).get("next_page") for page in pages] == [2, 3, None, None]
    assert pages[-1].error is None and not pages[-1].succeeded
    assert episode.call("list_orders", args | {"page": 0}).error == "Pages are counted from 1."


def test_a_nested_column_is_shown_as_an_object(challenge):
    result = Episode(challenge).call("find_customer", {"email": "bo@example.org"})
    assert as_json(result)["rows"][0]["address"] == {"street": "Quay Road", "city": "Hull"}


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        ({}, ("standard", None)),
        ({"speed": None, "note": None}, ("standard", None)),
        ({"speed": "express", "note": "Fragile"}, ("express", "Fragile")),
    ],
)
def test_an_optional_argument_takes_its_default(challenge, given, stored):
    play = Play(challenge)
    assert play.call("ship", step_of(challenge, "ship").args | given).changed == 2
    rows = sorted(row[2:] for row in play.data()["shipments"])
    assert rows == [(qty, "Mill Lane", "Leeds", *stored) for qty in (34, 43)]


@pytest.mark.parametrize(
    ("given", "error"),
    [
        ({"parcels": {"lot_id": 1, "qty": 1}}, "parcels must be a list"),
        ({"parcels": [7]}, "parcels[0] must be an object"),
        ({"parcels": [{"lot_id": 1, "qty": "2"}]}, "qty must be a whole number"),
        ({"parcels": [{"lot_id": 1}]}, "parcels[0] also needs: qty."),
        ({"parcels": [{"lot_id": 1, "qty": 1}] * 201}, "parcels may have at most 200 items."),
        ({"parcels": []}, "A shipment needs a parcel."),
        ({"address": {"street": "A", "city": "B", "zip": "C"}}, "address has no argument 'zip'"),
        ({"address": None}, "address must be an object"),
    ],
)
def test_a_bad_argument_is_refused_and_changes_nothing(challenge, given, error):
    play = Play(challenge)
    assert error in play.call("ship", step_of(challenge, "ship").args | given).error
    assert play.data()["shipments"] == []


def test_a_list_that_is_only_repeated_shows_nothing(challenge):
    play = Play(challenge)
    play.call("find_lots", {"skus": ["MUG-4471"]})
    assert play.outcome().has_seen(4.35) and not play.outcome().has_seen("MUG-4471")


def test_a_file_is_read_back_and_its_parameters_say_what_is_text(challenge, tmp_path):
    challenge.save(file := tmp_path / "c.yaml")
    assert load(file) == challenge
    retyped = load(edited(file, ("city: Leeds", "city: 1.10"), ("[MUG-4471,", "[2.50,")))
    assert step_of(retyped, "ship").args["address"]["city"] == "1.10"
    assert step_of(retyped, "find_lots").args["skus"][0] == "2.50"
