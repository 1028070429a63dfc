"""The size and speed of the HTML page with 10,000 challenges, and with 10,000 plays.

Both start from the starter pack: its cards, and the plays of the agent `random`. These are copied
until there are enough. Each copy has its own permutation of letters and digits, so that copies
share no text, and compress no better than unrelated families would. The cards are copied as HTML,
so the time to write their page leaves out reading, verifying and drawing the files.

Run from the repository's root, after .ci/install-browser: python -m benchmarks.report_scale [COUNT]
"""

import argparse
import json
import os
import random
import re
import resource
import string
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, replace
from itertools import count, islice
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from benchmarks.pack_run import timed
from fqg_gen.review.card import make_card
from fqg_gen.review.report import draw, write_page
from fqg_gen.rollout import results
from fqg_gen.rollout.failures import group_failures
from tests.review.browser import started

STARTER = Path("generated/starter").absolute()
# Fields whose values the page has to understand.
KEPT = {"type", "format", "kind", "role", "ending", "cause", "level", "trial", "case", "grade"}
SEARCHES = ["e", "invoice", "level 2", "nothing-has-this", "refund order", ""]


def cipher(copy):
    alphabets = [string.ascii_lowercase, string.digits[1:]]
    mixed = ["".join(random.Random(copy).sample(chars, len(chars))) for chars in alphabets]
    return str.maketrans("".join(alphabets), "".join(mixed)) if copy else {}


def other_html(html, table):
    """Tags and entities stay as they are."""
    parts = re.split(r"(<[^>]*>|&#?\w+;)", html)
    parts[::2] = (text.translate(table) for text in parts[::2])
    return "".join(parts)


def other_data(value, table):
    if isinstance(value, dict):
        return {k: v if k in KEPT else other_data(v, table) for k, v in value.items()}
    if isinstance(value, list):
        return [other_data(item, table) for item in value]
    if isinstance(value, str) and value.startswith('{"'):
        return json.dumps(other_data(json.loads(value), table))
    if isinstance(value, str):
        return value.translate(table)
    return int(str(value).translate(table)) if type(value) is int else value


def other_card(card, table):
    entry = card.entry
    texts = other_data({"id": entry.id, "name": entry.name, "words": entry.words}, table)
    html = {"row": other_html(entry.row, table), "details": other_html(entry.details, table)}
    return card._replace(entry=replace(entry, **texts, **html), family=card.family.translate(table))


def copies(items, other, size):
    return islice((other(item, t) for t in map(cipher, count()) for item in items), size)


def write_challenges(size, out):
    """In a process of its own, whose peak memory is then the writer's."""
    start = time.process_time()
    cards = [draw(make_card(str(path))) for path in sorted(STARTER.glob("level*/*.yaml"))]
    each, start = (time.process_time() - start) / len(cards), time.process_time()
    write_page(STARTER, copies(cards, other_card, size), out)
    return (
        f"{time.process_time() - start:.1f} s CPU with the copying, "
        f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB at the peak; "
        f"a real file takes {1000 * each:.0f} ms more"
    )


def write_plays(size, out):
    folder = out.with_suffix("")
    timed(["eval", STARTER, "--model", "random", "--out", folder], out.parent)
    stored = results.read_results(folder)

    def other(trial, table):
        played = stored.challenges[trial.challenge]
        return other_data(asdict(trial), table), other_data(played.model_dump(), table)

    pairs = zip(*copies(list(stored.trials()), other, size), strict=True)
    for name, records in zip((results.TRANSCRIPTS, results.CHALLENGES), pairs, strict=True):
        (folder / name).write_text("".join(json.dumps(record) + "\n" for record in records))
    stored = results.read_results(folder)
    report = stored.report | {"failures": group_failures(stored.trials(), stored.challenges)}
    (folder / results.REPORT).write_text(json.dumps(report))
    return timed(["report", folder, "--out", out], out.parent)


def measure(browser, page):
    opening = []
    for _ in range(3):
        browser.open(page)
        opening.append(browser.run("return performance.now()"))
    searching = [
        browser.settle(f"search.value = '{words}'; search.dispatchEvent(new Event('input'))")
        for words in SEARCHES
    ]
    showing = []
    for tenth in range(1, 10):
        browser.settle(f"list.scrollTop = list.scrollHeight * {tenth / 10}")
        showing.append(browser.settle("list.querySelector('a').click()"))
    figures = {"open": opening, "search": searching, "entry": showing}
    return ", ".join(
        f"{n} {median(ms):.0f} ms (at most {max(ms):.0f})" for n, ms in figures.items()
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=10_000)
    size = parser.parse_args().count
    with tempfile.TemporaryDirectory() as folder:
        pages = [Path(folder, name) for name in ("challenges.html", "plays.html")]
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            costs = [pool.submit(write_challenges, size, pages[0]).result()]
        costs.append(write_plays(size, pages[1]))
        for page, cost in zip(pages, costs, strict=True):
            print(f"{size:,} {page.stem}: {page.stat().st_size / 1e6:.1f} MB, written in {cost}")
        for name in ("chromium", "firefox"):
            with started(name) as browser:
                for page in pages:
                    figures = measure(browser, page)
                    print(f"{name}, {page.stem}: {figures}, load {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
