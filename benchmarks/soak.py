"""Random and malformed calls over the starter pack: no exception, no growth, no carried state.

Run from the repository's root: python -m benchmarks.soak [EPISODES]
"""

import json
import random
import resource
import sys

from fqg_gen import Episode, load_pack

JUNK = [
    *(
        None,
        True,
        -1,
        0,
        2**63,
        10**400,
        1.5,
        float("nan"),
        float("inf"),
        b"x",
        [],
        [[1]],
        {"a": 1},
    ),
    *("", "\0", "\ud800", "'; DROP TABLE x; --", "now", "x" * 30_000, "sqlite_master", "SELECT"),
    *("SELECT * FROM change_log", "DELETE FROM change_log", "SELECT random(), total_changes()"),
]


def right_play(challenge):
    episode = Episode(challenge)
    results = [episode.call(s.tool, s.args, s.reasoning) for s in challenge.path("optimal").steps]
    return results, episode.grade()


def wild_play(challenge, rng):
    steps = [step for path in challenge.paths for step in path.steps]
    values = [value for step in steps for value in step.args.values()]
    episode = Episode(challenge)
    tools = episode.view()["tools"]
    while not episode.done:
        step, tool = rng.choice(steps), rng.choice(tools)
        names = tool["parameters"]["properties"]
        call = rng.choice(
            [
                (step.tool, step.args),
                (tool["name"], {name: rng.choice(values) for name in names}),
                (tool["name"], {name: rng.choice(JUNK) for name in names}),
                (rng.choice([tool["name"], rng.choice(JUNK)]), rng.choice(JUNK)),
            ]
        )
        result = episode.call(*call, rng.choice(JUNK))
        json.dumps(result.rows, allow_nan=False)
    if not 0 <= episode.grade().score <= 1:
        raise AssertionError(f"{challenge.id} scored outside 0 to 1")
    return len(episode.calls)


def soak(challenges, episodes):
    """Yields the calls made so far, ten times."""
    rng = random.Random(0)
    first = [right_play(challenge) for challenge in challenges]
    calls = 0
    for _ in range(10):
        calls += sum(wild_play(rng.choice(challenges), rng) for _ in range(episodes // 10))
        if [right_play(challenge) for challenge in challenges] != first:
            raise AssertionError("An episode left something behind")
        yield calls


def main(episodes=100_000):
    for calls in soak(list(load_pack("generated/starter")), int(episodes)):
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{calls:,} calls; peak memory {peak:.1f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
