"""No play changes another's grade, and a failure of ours never passes for the agent's."""

import copy
import pickle
import re
import sqlite3
import threading
from contextlib import closing

import pytest

from fqg_gen import Episode, FQGError, UsageError, load
from fqg_gen.env import growth, guard
from fqg_gen.env.database import Database, SQLError, seed_image
from fqg_gen.env.pool import pool_of
from fqg_gen.memory import cached, forget
from tests.samples import DEPOSIT, FREIGHT, REFUND, run


def nested(layer, first, depth):
    for _ in range(depth):
        first = layer.format(first)
    return first


def chain(link, length):
    links = ", ".join(f"t{i + 1} AS ({link.format(f't{i}')})" for i in range(length))
    return f"WITH t0 AS (SELECT kg AS a FROM shipments), {links} SELECT a FROM t{length}"


EXPLOSIVE = {
    "tables": chain("SELECT x.a FROM {0} x, {0} y", 40),
    "columns": chain("SELECT a + a + a + a AS a FROM {}", 30),
    "subqueries": nested(
        f"SELECT {'+'.join('a' * 15)} a FROM ({{}})", "SELECT kg a FROM shipments", 9
    ),
    "aliases": f"SELECT kg IN ({'1,' * 4000}1) AS x FROM shipments WHERE 1 IN ({'x,' * 4000}x)",
    "rows": f"SELECT 1 FROM ({' UNION ALL '.join(['SELECT kg AS a FROM shipments'] * 150)}) "
    f"WHERE 7 IN ({'a,' * 6000}a)",
}


def take(episode, steps):
    for step in steps:
        episode.call(step.tool, step.args, step.reasoning)
    return episode


def solve(challenge):
    return take(Episode(challenge), challenge.path("optimal").steps)


def ask(query):
    episode = Episode(load(FREIGHT))
    episode.call("list_tables")
    return episode.call("run_sql", {"query": query})


def heap_limit():
    with closing(sqlite3.connect(":memory:")) as connection:
        return connection.execute("PRAGMA hard_heap_limit").fetchone()[0]


@pytest.mark.parametrize("name", EXPLOSIVE)
def test_sql_that_grows_is_refused_and_the_hosts_sqlite_is_left_alone(name):
    # Newer SQLite has a limit of its own on how deeply tables nest.
    assert re.search("more work than the limit|nested too deep", ask(EXPLOSIVE[name]).error)
    assert heap_limit() == 0


def test_long_ordinary_queries_and_views_work():
    assert len(ask(chain("SELECT a + 1 AS a FROM {} WHERE a > 0 AND a < 1e9", 25)).rows) == 5
    views = "".join(f"CREATE VIEW v{n + 1} AS SELECT a + 1 AS a FROM v{n};" for n in range(20))
    image = seed_image(f"CREATE TABLE v0 (a); INSERT INTO v0 VALUES (1); {views}")
    assert Database(image).query("SELECT a FROM v20").rows == [(21,)]


@pytest.mark.parametrize("table_first", [True, False])
def test_views_that_grow_are_refused_in_whatever_order_they_are_made(table_first):
    parts = [f"CREATE VIEW v{n + 1} AS SELECT a + a + a + a AS a FROM v{n};" for n in range(14)]
    parts.insert(0 if table_first else len(parts), "CREATE TABLE v0 (a);")
    with pytest.raises(SQLError, match="more work"):
        seed_image("".join(parts))


def test_a_query_that_grows_only_through_a_view_is_refused():
    wide = f"a IN ({'a,' * 3000}a)"
    image = seed_image(f"CREATE TABLE t (a); CREATE VIEW v AS SELECT {wide} AS a FROM t")
    with pytest.raises(SQLError, match="more work"):
        Database(image).query(f"SELECT 1 IN ({'a,' * 900}a) FROM v")


def test_optimal_plays_score_1_beside_a_thread_of_explosive_queries():
    def explode():
        errors.extend(ask(f"{query} -- {n}").error for n, query in enumerate(EXPLOSIVE.values()))

    challenges, errors, scores = [load(DEPOSIT), load(FREIGHT)], [], []
    thread = threading.Thread(target=explode)
    thread.start()
    while thread.is_alive():
        scores += [solve(challenge).grade().score for challenge in challenges]
    assert (set(scores), len(errors)) == ({1}, len(EXPLOSIVE))


def test_finished_episodes_hold_no_connection_and_keep_their_grades():
    challenge = load(DEPOSIT)
    paths = challenge.paths * 20
    episodes = [take(Episode(challenge), path.steps) for path in paths]
    assert not pool_of(seed_image(challenge.seed_sql))._lent
    forget()
    scores = [episode.grade().score for episode in episodes]
    assert scores == pytest.approx([path.score for path in paths], abs=0.005)


def test_a_closed_episode_takes_no_call_and_can_be_graded():
    challenge = load(REFUND)
    with Episode(challenge) as episode:
        before = take(episode, challenge.path("optimal").steps[:-1]).grade()
    assert episode.call("submit").error == "The episode is over."
    assert episode.grade() == before


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
def test_a_copy_made_at_any_step_goes_its_own_way(twin):
    challenge = load(DEPOSIT)
    steps, whole = challenge.path("optimal").steps, solve(challenge)
    for at in range(len(steps)):
        original = take(Episode(challenge), steps[:at])
        before = original.grade()
        other = take(twin(original), steps[at:])
        assert (other.grade().score, other.calls, original.grade()) == (1, whole.calls, before)
        assert take(original, steps[at:]).calls == whole.calls


@pytest.mark.parametrize("callback", ["tick", "authorize"])
def test_a_callback_that_fails_raises(monkeypatch, callback):
    def fail(self, *arguments):
        if self.actions is not None:
            raise MemoryError
        return 0

    monkeypatch.setattr(guard.Guard, callback, fail)
    query = "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 999) SELECT MAX(i) FROM n"
    with pytest.raises(FQGError, match="no fault of the SQL"):
        Database().query(query)


@pytest.mark.parametrize("place", ["functions._round", "database._fetch"])
def test_running_out_of_memory_raises(monkeypatch, place):
    def fail(*arguments):
        raise MemoryError

    monkeypatch.setattr(f"fqg_gen.env.{place}", fail)
    with pytest.raises(MemoryError):
        Database().query("SELECT round(1.25, 1)")


def test_a_probe_that_dies_raises_and_is_replaced():
    ask(EXPLOSIVE["aliases"] + " -- first")
    growth._idle[-1].kill()
    with pytest.raises(FQGError, match="without an answer"):
        ask(EXPLOSIVE["aliases"] + " -- second")
    assert "more work" in ask(EXPLOSIVE["aliases"] + " -- second").error


def test_a_cache_is_bounded_by_size():
    shout = cached(100, 1, size=len)(lambda text: text.upper())
    for letter in "abcdefghij":
        shout(letter * 200_000)
        assert 1 <= shout.cache_info().currsize <= 2


def test_a_sqlite_that_is_too_old_is_refused_at_the_start(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 37, 2))
    result = run("check", REFUND)
    assert (result.exit_code, "needs SQLite 3.40 or newer" in result.stderr) == (2, True)
    with pytest.raises(UsageError):
        seed_image("CREATE TABLE too_old (a)")
