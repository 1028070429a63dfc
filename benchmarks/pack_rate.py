"""How much of a slow endpoint's rate `pack build` uses, beside a bare `openai` loop.

Run from the repository's root: python -m benchmarks.pack_rate [--cases N] [--invent]
"""

import argparse
import os
import time
from concurrent.futures import ThreadPoolExecutor

import openai

from benchmarks.pack_run import timed_build
from tests.loopback import Server, completion
from tests.pack import drafts

SECONDS = 8
IN_FLIGHT = 32


def slow(request, cases):
    response = completion(drafts.answer(request, cases))
    response.silence = SECONDS
    return response


def bare_loop(url, bodies):
    start = time.monotonic()
    client = openai.OpenAI(base_url=url, api_key="none")
    with ThreadPoolExecutor(IN_FLIGHT) as threads:
        list(threads.map(lambda body: client.chat.completions.create(**body), bodies))
    return time.monotonic() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--families", type=int, default=320)
    parser.add_argument("--cases", type=int, default=5, help="Challenges from each family.")
    parser.add_argument("--invent", action="store_true", help="Have the scenarios invented.")
    options = parser.parse_args()
    level = {"count": options.families * options.cases, "per_family": options.cases}
    if not options.invent:
        level["scenarios"] = [f"Job {number}" for number in range(options.families)]
    with Server() as server:
        server.respond_with(lambda request: slow(request, options.cases))
        build = timed_build(server.url, level, IN_FLIGHT)
        bodies = [request.body for request in server.requests]
        bare = bare_loop(server.url, bodies)
    ideal = len(bodies) * SECONDS / IN_FLIGHT
    print(f"{os.cpu_count()} cores; the endpoint allows {len(bodies)} calls in {ideal:.1f} s")
    print(f"bare loop   {ideal / bare:.1%}: {bare:.1f} s")
    print(f"pack build  {ideal / build.wall:.1%}: {build}")


if __name__ == "__main__":
    main()
