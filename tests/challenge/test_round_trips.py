import json
import random
from pathlib import Path

import pytest
import yaml

from fqg_gen import InvalidFile, load, load_blueprint
from fqg_gen.challenge.schema import write_schema
from tests.challenge.test_files import AWKWARD
from tests.samples import REFUND, ROOT, blueprint, changed, edited


def any_cell(rng):
    return rng.choice(
        [
            rng.choice([None, True, False]),
            rng.randrange(-(2**63), 2**63) >> rng.randrange(64),
            rng.uniform(-1, 1) * 10.0 ** rng.randrange(-300, 300),
            rng.choice(AWKWARD) + rng.choice(["", " #1", *AWKWARD]),
            "".join(chr(rng.randrange(rng.choice([0x80, 0x3000]))) for _ in range(5)),
        ]
    )


def test_any_values_come_back_from_our_reader_and_a_stock_one():
    rng = random.Random(6)
    challenge = load(REFUND)
    for _ in range(10):
        rows = [[any_cell(rng) for _ in range(rng.randrange(1, 6))] for _ in range(40)]
        challenge.rubric[0].expect = rows
        challenge.paths[0].steps[1].pick.where = {str(any_cell(rng)): any_cell(rng)}
        challenge.seed_sql = challenge.title = f"a{any_cell(rng)}"
        challenge.save("saved.yaml")
        assert load("saved.yaml") == challenge
        assert yaml.safe_load(challenge.to_yaml())["rubric"][0]["expect"] == rows


@pytest.mark.parametrize(
    ("make", "read"),
    [(lambda: load(REFUND), load), (lambda: blueprint("incident"), load_blueprint)],
)
def test_a_saved_file_names_the_schema_that_is_put_beside_it(make, read):
    saved = make()
    saved.save("deep/down/saved.yaml")
    write_schema(type(saved), Path("deep/down"))
    first = Path("deep/down/saved.yaml").read_text(encoding="utf-8").split("\n")[0]
    name = first.removeprefix("# yaml-language-server: $schema=")
    published = json.loads((ROOT / "schemas" / name.lstrip(".")).read_bytes())
    assert json.loads(Path("deep/down", name).read_bytes()) == published
    assert read("deep/down/saved.yaml") == saved


@pytest.mark.parametrize(
    ("new", "words"),
    [
        ("title: Refund order #12 now", "takes '#12 now' for a comment"),
        ("title: a\x07", "control character U+0007"),
        ("\ttitle: a", "Line 4 is indented with a tab"),
        ("title:\xa0a: b: c", "Line 4 has a no-break space"),
        ("title:", "title must be text, not empty"),
        ("TITLE: a", "Did you mean 'title'?"),
        ("title: " + "[" * 100 + "]" * 100, "nest more than 32 deep"),
        ("title: [" + "1," * 100_000 + "]", "limit of 100,000 values"),
    ],
    ids=["number sign", "control", "tab", "no-break", "empty", "capitals", "deep", "many"],
)
def test_what_would_be_misread_or_run_away_is_named_with_its_line(new, words):
    with pytest.raises(InvalidFile) as caught:
        load(edited(REFUND, ("title: Refund a damaged order", new)))
    assert any(p.line == 4 and words in p.message for p in caught.value.problems), caught.value


def test_ordinary_comments_stay_comments():
    edits = [("a damaged order", "a damaged order # 12"), ("cost: 2", "cost: 2 #1 in price")]
    assert changed(REFUND, *edits) == load(REFUND)
