import json
import multiprocessing
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fqg_gen import Episode, FQGError, UsageError, load
from fqg_gen.env.play import Play
from fqg_gen.rollout.metrics import Metrics, Summary
from tests.samples import REFUND, run


def played(path):
    challenge = load(REFUND)
    return Play(challenge, challenge.path(path).steps)


@pytest.fixture
def metrics():
    metrics = Metrics("runs/metrics.db")
    metrics.record(played("optimal"), tier="shop", level=1, agent="ada")
    metrics.record(played("minimal"), tier="shop", level=1, agent="ada")
    metrics.record(played("instructive"), tier="shop", level=2, agent="ada")
    metrics.record(Episode(load(REFUND)), tier="bank", level=1, agent="bo", reward=-0.3)
    return metrics


def test_summaries_by_tier_level_and_agent(metrics):
    assert metrics.summary() == Summary(4, 0.5, pytest.approx(0.4))
    assert metrics.summary(tier="shop", level=1) == Summary(2, 1, pytest.approx(0.95))
    assert metrics.summary(level=2) == Summary(1, 0, 0)
    assert metrics.summary(agent="bo") == Summary(1, 0, -0.3)
    assert metrics.summary(tier="none") == Summary(0, None, None)


def test_the_outcome_tells_apart_paths_that_call_the_same_tools(metrics):
    assert metrics.path_distribution() == dict.fromkeys(
        ("instructive", "minimal", "optimal", "other"), 0.25
    )
    assert metrics.path_distribution(level=2) == {"instructive": 1}
    assert metrics.path_distribution(level=3) == {}


def test_episodes_come_newest_first(metrics):
    assert [e["path"] for e in metrics.episodes(tier="shop", limit=2)] == ["instructive", "minimal"]
    first = metrics.episodes()[-1]
    assert (first["challenge"], first["cost"]) == ("refund-damaged-order-1", 6)
    assert first["solved"] is True
    assert first["tools"][:2] == ["find_customer", "list_orders"]


def test_any_name_that_an_agent_gave_can_be_recorded():
    episode = Episode(load(REFUND))
    episode.call("\ud800")
    episode.call(["a"])
    Metrics("m.db").record(episode)
    assert Metrics("m.db").episodes()[0]["tools"] == ["\ud800", "['a']"]


def write(path, level, start):
    episode = played("optimal")
    start.wait(60)
    for _ in range(20):
        Metrics(path).record(episode, level=level)


def test_processes_that_create_and_write_one_file_at_once_lose_nothing(tmp_path):
    context = multiprocessing.get_context("spawn")
    start = context.Barrier(3)
    writers = [context.Process(target=write, args=(tmp_path / "m.db", n, start)) for n in (1, 2, 3)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert [Metrics("m.db").summary(level=n).total for n in (1, 2, 3)] == [20, 20, 20]


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("PRAGMA application_id = 0", "not one of fqg-gen's metrics"),
        ("PRAGMA user_version = 2", "in format 2"),
    ],
)
def test_another_database_is_left_alone(metrics, sql, cause):
    with closing(sqlite3.connect(metrics.path)) as database:
        database.execute(sql)
    before = metrics.path.read_bytes()
    with pytest.raises(UsageError, match=cause):
        Metrics(metrics.path)
    assert metrics.path.read_bytes() == before


def test_a_file_that_is_no_database_is_left_alone():
    Path("notes.txt").write_text("Buy milk.\n" * 20)
    with pytest.raises(FQGError, match="file is not a database"):
        Metrics("notes.txt")
    assert Path("notes.txt").read_text() == "Buy milk.\n" * 20


def test_the_command_prints_a_row_for_each_level(metrics):
    assert run("metrics", metrics.path, "--tier", "shop").stdout.splitlines() == [
        "agent  tier  level  episodes  success  mean reward  paths",
        "ada    shop  1      2         100.0%   0.950        minimal 50%, optimal 50%",
        "ada    shop  2      1         0.0%     0.000        instructive 100%",
        "       all          3         66.7%    0.633        "
        "instructive 33%, minimal 33%, optimal 33%",
    ]
    assert run("metrics", metrics.path, "--level", 7).stdout == "No episode matches.\n"


def test_the_command_gives_json_and_single_episodes(metrics):
    found = json.loads(run("metrics", metrics.path, "--level", 1, "--json").stdout)
    assert found["total"] == 3
    assert [(g["tier"], g["success_rate"]) for g in found["groups"]] == [("shop", 1), ("bank", 0)]
    listed = run("metrics", metrics.path, "--episodes", 1).stdout.splitlines()
    assert " ".join(listed[1].split()[1:]) == "bo bank 1 refund-damaged-order-1 no -0.300 0 other"


def test_the_command_creates_no_file():
    assert run("metrics", "typo.db").exit_code == 2
    assert not Path("typo.db").exists()
