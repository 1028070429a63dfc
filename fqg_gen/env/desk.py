"""The built-in tools of casework: the queue, the handbook and the decision."""

import math
import re
from collections.abc import Mapping
from typing import Any

from fqg_gen.challenge.casework import Casework, Page
from fqg_gen.challenge.problems import brief
from fqg_gen.english import singular_name
from fqg_gen.env.arguments import Mistake
from fqg_gen.env.database import Rows
from fqg_gen.memory import cached

QUEUE = "list_queue"
ASK = "ask_requester"
DECIDE = "record_decision"
SEARCH = "search_handbook"
READ = "read_document"
NAMES = (QUEUE, ASK, DECIDE, SEARCH, READ)

# Topics and decisions that mean the same in every world.
CONFIRM, TELL = "confirm", "tell"
REFUSE, WITHDRAWN = "refuse", "withdrawn"
# The sentence of a system message that a conversation leaves out.
UNSEEN = f"The requester does not see your messages. Use {ASK} for what only they know."
UNSEEN_TOO = " Use it also to have them confirm, and to tell them an amount."

_HITS = 5
_TITLE_WEIGHT = 3


def answer(tool: str, args: Mapping[str, Any], work: Casework) -> Rows:
    if tool == QUEUE:
        return Rows(("case", "message"), [(n, c.opening) for n, c in enumerate(work.cases, 1)])
    if tool == DECIDE:
        given = {name: value for name, value in args.items() if value is not None}
        return Rows(("status", *given), [("recorded", *given.values())])
    if tool == SEARCH:
        found = _search(str(args.get("query")), work.documents)
        return Rows(("id", "title"), [(page.id, page.title) for page in found])
    wanted = str(args.get("id")).strip().lower()
    for page in work.documents:
        if page.id.lower() == wanted:
            return Rows(("id", "title", "text"), [(page.id, page.title, page.text)])
    raise Mistake(f"There is no document {brief(args.get('id'), 60)}.")


def _search(query: str, pages: list[Page]) -> list[Page]:
    """A word counts for more if it is rare, and if it is in the title. Short titles win ties."""
    scores = [0.0] * len(pages)
    for word in sorted(_words(query[:1000])):
        hits = [_TITLE_WEIGHT * (word in _words(p.title)) + (word in _words(p.text)) for p in pages]
        rarity = math.log(1 + len(pages) / (sum(map(bool, hits)) or 1))
        scores = [score + hit * rarity for score, hit in zip(scores, hits, strict=True)]
    order = sorted(range(len(pages)), key=lambda at: (-round(scores[at], 6), len(pages[at].title)))
    return [pages[at] for at in order[:_HITS] if scores[at]]


@cached(2048, per_character=10)
def _words(text: str) -> frozenset[str]:
    return frozenset(singular_name(word[:40]) for word in re.findall(r"[^\W_]+", text.casefold()))
