"""How the time and memory of `pack build` grow with the count, when replies take no time.

Run from the repository's root: python -m benchmarks.pack_scale [COUNT...]
"""

import argparse

from benchmarks.pack_run import timed_build
from tests.loopback import Server
from tests.pack import drafts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", type=int, nargs="*", default=[1000, 10_000])
    for count in parser.parse_args().counts:
        with Server() as server:
            server.respond_with(lambda request: drafts.answer(request, cases=5))
            build = timed_build(server.url, {"count": count, "complexity": "easy"}, concurrency=32)
        each = f"{1000 * build.wall / count:.1f} ms wall and {1000 * build.cpu / count:.1f} ms CPU"
        print(f"{count:,} challenges, {each} each: {build}", flush=True)


if __name__ == "__main__":
    main()
