"""Whether plays disturb each other: many held at once, and others beside explosive queries.

Run from the repository's root: python -m benchmarks.isolation
"""

import resource
import sqlite3
import threading
from itertools import count, cycle, islice

from fqg_gen import Episode, compile_blueprint, load_pack

HELD = 20_000


def played(challenge):
    episode = Episode(challenge)
    for step in challenge.path("optimal").steps:
        episode.call(step.tool, step.args, step.reasoning)
    return episode


def right(episodes):
    return sum(episode.grade().score == 1 for episode in episodes)


def peak():
    return f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"


def large_blueprint(pack):
    blueprint = pack.blueprint("renew-library-book-bab2c0")
    rows = ", ".join(f"({90_000 + n}, 'Shelf mark {n} of the reserve stock')" for n in range(3000))
    stock = (
        f"CREATE TABLE stock (id INTEGER PRIMARY KEY, note TEXT); INSERT INTO stock VALUES {rows};"
    )
    blueprint = blueprint.model_copy(update={"seed_sql": blueprint.seed_sql + stock})
    kept = sum(bool(compile_blueprint(blueprint, case)) for case in range(1, 301))
    print(f"{kept} challenges from a blueprint of 3,000 rows; {peak()}")


def beside_explosions(challenges):
    incident, over, refusals = challenges[-1], threading.Event(), []

    def explode():
        for n in count():
            layers = ", ".join(f"t{i + 1} AS (SELECT a + a AS a FROM t{i})" for i in range(40))
            episode = Episode(incident)
            episode.call("list_tables")
            query = (
                f"WITH t0 AS (SELECT at || {n} AS a FROM change_log), {layers} SELECT a FROM t40"
            )
            refusals.append(episode.call("run_sql", {"query": query}).error is not None)
            if over.is_set():
                return

    thread = threading.Thread(target=explode)
    thread.start()
    found = right(map(played, islice(cycle(challenges), HELD)))
    over.set()
    thread.join()
    print(
        f"{found:,} of {HELD:,} optimal plays score 1 beside {len(refusals)} explosive queries, "
        f"of which {sum(refusals)} were refused"
    )


def main():
    pack = load_pack("generated/starter").filter(kind=["workflow", "incident"])
    large_blueprint(pack)
    challenges = list(pack)
    held = list(map(played, islice(cycle(challenges), HELD)))
    print(f"{right(held):,} of {HELD:,} played episodes that are held at once score 1; {peak()}")
    beside_explosions(challenges)
    [limit] = sqlite3.connect(":memory:").execute("PRAGMA hard_heap_limit").fetchone()
    print(f"PRAGMA hard_heap_limit is {limit}")


if __name__ == "__main__":
    main()
