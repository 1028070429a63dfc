"""The world of the prompt's examples, a tool library, and ways to vary and play it."""

import json
import re
from datetime import date
from functools import cache
from itertools import count

from fqg_gen import Episode, compile_blueprint
from fqg_gen.blueprint.casework.model import World
from fqg_gen.env.judge import judge_calls
from tests.samples import draft

HEADER = {"type": "blueprint", "format": 2, "kind": "casework", "complexity": "easy"}


def replaced(data, *edits):
    """Plain data with each (old, new) replaced, wherever it stands in a text."""
    text = json.dumps(data)
    for old, new in edits:
        old, new = (json.dumps(part)[1:-1] for part in (old, new))
        assert old in text, old
        text = text.replace(old, new)
    return json.loads(text)


def world(*edits, procedure=None, tools=(), **fields):
    setting = draft("world", **fields)
    setting["tools"] += tools
    data = setting | {"procedures": [draft("procedure", **procedure or {})], "family": "library"}
    return World(**HEADER | replaced(data, *edits))


def rules(*more):
    return [*draft("procedure")["rules"], *more]


def with_a_budget(weeks):
    """All members' extensions come out of one budget of weeks."""
    spend = "UPDATE budget SET weeks_left = weeks_left - :weeks; UPDATE loans SET due_on"
    rule = {"id": "spent", "text": "Refuse if the budget has too few weeks left."}
    rule |= {"when": "weeks_left < granted", "decision": "refuse", "reason": "no_budget"}
    table = f"CREATE TABLE budget (weeks_left INTEGER); INSERT INTO budget VALUES ({weeks});"
    tool = {"name": "get_budget", "description": "Show it.", "sql": "SELECT weeks_left FROM budget"}
    reads = [*draft("procedure")["reads"], {"tool": "get_budget"}]
    return world(
        ("UPDATE loans SET due_on", spend),
        ("r.damaged, r.voice", "r.damaged, r.voice, (SELECT weeks_left FROM budget) AS weeks_left"),
        seed_sql=draft("world")["seed_sql"] + table,
        tools=[tool],
        procedure={"rules": rules(rule), "reads": reads},
    )


@cache
def singles():
    """The first block of the plain world. They are shared, so they must not be changed."""
    plain = world()
    return [compile_blueprint(plain, case) for case in range(1, 51)]


def case_of(challenge):
    return challenge.casework.cases[0]


def decided_by(*ids):
    return next(c for c in singles() if case_of(c).decided_by == list(ids))


def first(blueprint, wanted):
    found = (compile_blueprint(blueprint, case) for case in count(1))
    return next(challenge for challenge in found if wanted(case_of(challenge)))


def steps(challenge):
    """The reference path's calls, but for `submit`."""
    return [(step.tool, dict(step.args)) for step in challenge.paths[0].steps[:-1]]


def play(challenge, calls):
    """The grade, and why each case failed."""
    episode = Episode(challenge)
    for tool, args in [*calls, ("submit", {})]:
        episode.call(tool, args)
    misses = judge_calls(challenge, episode.attempts()).misses
    return episode.grade(), [miss and miss.cause for miss in misses]


def proofreader(prompt):
    """Settles the cases of a request to proofread by the words of its handbook."""
    cases = re.findall(r"<case .*?</case>", prompt, re.S)
    settled = (settle(case, prompt) for case in cases)
    return {
        "cases": [
            {"case": number, "reasoning": "By the book.", "calls": [{"tool": tool, "args": args}]}
            for number, (tool, args) in enumerate(settled, 1)
        ]
    }


def settle(case, handbook):
    def row(tool):
        return json.loads(re.search(rf"{tool}\(.* -> (.*)", case)[1])["rows"][0]

    def figure(pattern):
        return int(re.search(pattern, handbook)[1])

    member, loan = row("find_member"), row("get_loan")
    late = (date(2026, 3, 16) - date.fromisoformat(loan["due_on"])).days
    grace = figure(r"(\d+) days ago") - ("due at least" in handbook)
    excused = member["plan"] == "trade" and "unless the member is on the trade plan" in handbook
    for applies, decision, reason in [
        (case.count(member["postcode"]) < 2, "refuse", "not_verified"),
        ("broke off" in case or "crack" in case, "refer", "damaged"),
        (late > grace, "refer", "long_overdue"),
        (member["balance"] > figure(r"owes more than (\d+)"), "refuse", "unpaid_balance"),
        (loan["waiting"] and not excused, "refuse", "reserved"),
    ]:
        if applies and decision == "refer":
            return "refer_loan", {
                "loan_no": loan["loan_no"],
                "reason": reason,
                "note": "See to it.",
            }
        if applies:
            return "record_decision", {"decision": decision, "reason": reason}
    asked = int(re.search(r"(\d) week", case)[1])
    weeks = figure(r"grant (\d)") if asked > 3 else asked
    fee = round(loan["weekly_fee"] * weeks / (1 + (member["plan"] == "supporter")), 2)
    return "extend_loan", {"loan_no": loan["loan_no"], "weeks": weeks, "fee": fee}
