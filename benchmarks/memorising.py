"""What an agent gains by remembering the starter workflows, once another seed has drawn them.

Run from the repository's root: python -m benchmarks.memorising [SEEDS]
"""

import re
import sys
from collections import Counter

from fqg_gen import compile_blueprint, load_pack
from fqg_gen.env.play import Play


def is_amount_or_date(answer):
    return isinstance(answer, int | float) or bool(re.match(r"\d{4}-\d\d-\d\d", str(answer)))


def main(seeds=5):
    pack = load_pack("generated/starter").filter(kind="workflow")
    tried, solved, places, same_prompt = Counter(), Counter(), Counter(), 0
    for known in pack:
        remembered = known.path("optimal").steps[-1]
        group = "an amount or a date" if is_amount_or_date(remembered.args["answer"]) else "other"
        for seed in range(1, int(seeds) + 1):
            fresh = compile_blueprint(pack.blueprint(known.family), known.provenance.case, seed)
            play = Play(fresh, [*fresh.path("optimal").steps[:-1], remembered])
            tried[group] += 1
            solved[group] += play.grade().solved
            same_prompt += fresh.prompt == known.prompt
            for move in play.moves:
                if move.step.pick and len(move.result.rows) == 3:
                    places[move.result.rows.index(move.rows[0]) + 1] += 1
    for group, count in tried.items():
        print(f"A remembered answer that is {group} solves {solved[group]} of {count}")
    print(f"The prompt is the same in {same_prompt} of {tried.total()}")
    print(f"The right row of three is number: {dict(sorted(places.items()))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
