import json
import re
import shutil
from pathlib import Path

import pytest

from fqg_gen import Episode, InvalidFile, UsageError, load, load_pack
from fqg_gen.adapters.dataset import challenge_of
from fqg_gen.adapters.trl import environment_factory
from tests.players import calls_of, grade_of, lines
from tests.samples import CASES, REFUND, ROOT, edited, run

STARTER = ROOT / "generated" / "starter"
FROZEN = ROOT / "tests" / "frozen" / "dataset1"


def export(path, *flags):
    return run("export", "dataset", path, "--out", "out", "--unchecked", *flags)


def row_of(file):
    assert export(file).exit_code == 0
    return lines("out/data/train.jsonl")[0]


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def load_dataset(monkeypatch):
    datasets = pytest.importorskip("datasets")
    monkeypatch.setattr("datasets.config.HF_HUB_OFFLINE", True)  # It reports its use.
    return lambda *args, **options: datasets.load_dataset(*args, cache_dir="cache", **options)


def test_only_the_answers_column_depends_on_the_answers():
    edits = ("84.5", "61.25"), ("88647", "88111"), ("role: noise", "role: optional")
    row, other = row_of(REFUND), row_of(edited(REFUND, *edits))
    assert [column for column in row if row[column] != other[column]] == ["answers"]


def test_trl_needs_only_the_rows_of_format_1():
    rows = lines(FROZEN / "data" / "train.jsonl")
    [row] = rows
    challenge = challenge_of(row)
    environment = environment_factory(rows)[row["environment"]]()
    environment.reset(**row)
    for tool, args in calls_of(challenge, challenge.path("optimal")):
        getattr(environment, tool)(**args)
    assert environment.get_reward() == 1


def test_a_wrong_row_is_refused():
    row = row_of(REFUND)
    with pytest.raises(UsageError, match="in format 2"):
        challenge_of(row | {"format": 2})
    with pytest.raises(UsageError, match="no text in `answers`"):
        challenge_of({"format": 1})
    with pytest.raises(InvalidFile, match="The row 'refund-damaged-order-1'"):
        challenge_of(row | {"answers": "id: 1"})


def test_an_export_replaces_only_what_it_wrote():
    export(CASES / "sound")
    Path("out/data/notes.txt").write_text("Mine.")
    assert export(REFUND).exit_code == 0
    assert {path.name for path in Path("out/data").iterdir()} == {"train.jsonl", "notes.txt"}
    assert len(lines("out/data/train.jsonl")) == 1

    Path("out/README.md").write_text("Mine too.")
    before, result = contents(), export(CASES / "sound")
    assert result.exit_code == 2 and "README.md is not as `export dataset`" in result.stderr
    assert contents() == before


def test_a_file_that_an_export_no_longer_needs_stays_if_it_was_edited():
    export(CASES / "sound")
    Path("out/data/eval.jsonl").write_text("Mine.")
    assert export(REFUND).exit_code == 0 and Path("out/data/eval.jsonl").exists()


def test_an_export_of_format_1_is_replaced():
    shutil.copytree(FROZEN, "out")
    assert row_of(edited(REFUND, ("order-1", "order-2")))["challenge"] == "refund-damaged-order-2"


@pytest.mark.parametrize("record", ["[]", "{", '{"format": 1, "files": {"../a": "DIGEST"}}'])
def test_a_record_that_was_tampered_with_removes_nothing(record):
    export(REFUND)
    Path("a").write_bytes(Path("out/README.md").read_bytes())
    file = Path("out/.fqg-gen-dataset.json")
    file.write_text(record.replace("DIGEST", json.loads(file.read_text())["files"]["README.md"]))
    assert export(REFUND).exit_code == 2 and Path("a").exists()


def test_a_packs_name_stays_text_in_the_card():
    load(REFUND).save("<img src=x>\n---\n[a](b) {name}/a.yaml")
    export(*Path().iterdir())
    title = r"# \<img src=x\> --- \[a\](b) \{name\}"
    assert title in Path("out/README.md").read_text().splitlines()


@pytest.mark.extra
def test_datasets_reads_the_splits_and_each_row_plays_alone(load_dataset):
    export(STARTER)
    dataset, pack = load_dataset("out"), load_pack(STARTER)
    assert list(dataset) == ["train", "eval"]
    for side, rows in dataset.items():
        assert list(rows) == lines(f"out/data/{side}.jsonl")
        for row, challenge in zip(rows, pack.split(side), strict=True):
            assert (made := challenge_of(row)) == challenge
            offered = [tool["function"]["name"] for tool in json.loads(row["tools"])]
            assert offered == [tool["name"] for tool in Episode(made).view()["tools"]]
            assert all(grade_of(made, path) == grade_of(challenge, path) for path in made.paths)
    assert environment_factory(dataset["eval"]).keys() == set(dataset["eval"]["environment"])


@pytest.mark.extra
def test_the_cards_example_runs(load_dataset, capsys):
    export(REFUND)
    example = re.search(r"```python\n(.*?)```", Path("out/README.md").read_text(), re.S)[1]
    exec(example.replace('"FOLDER_OR_NAME"', '"out", cache_dir="cache"'))
    assert capsys.readouterr().out == "0.0\n"
