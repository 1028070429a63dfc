"""The tool library as somebody's own agent, and the replies that make a world of it."""

import json
import re
from functools import cache
from pathlib import Path

from fqg_gen import compile_blueprint
from fqg_gen.blueprint.casework.model import World
from tests.casework.library import HEADER, replaced, settle
from tests.samples import draft

POLICY = """\
# Northgate Tool Library

Be friendly. Ask for the member's postcode before you extend or refer a loan. Refuse if the postcode
is not the one on file.

## Extensions

- Refer the loan if the tool is **damaged**.
- Refer the loan if it was due more than 5 days ago.
- Refuse if the member owes more than 20 euros.
- Refuse if anyone is waiting for the tool, unless the member is on the trade plan.
- If more than 3 weeks are asked for, grant 3.
- The fee is the weekly fee times the weeks. Supporters pay half the fee.

Before you extend a loan, name the tool and the fee, and wait for a yes.
"""
QUOTES = {
    "postcode_first": "Ask for the member's postcode before you extend or refer a loan.",
    "wrong_postcode": "Refuse if the postcode is not the one on file.",
    "damaged": "Refer the loan if the tool is damaged.",
    "long_overdue": "Refer the loan if it was due more than 5 days ago.",
    "unpaid": "Refuse if the member owes more than 20 euros.",
    "others_waiting": "Refuse if anyone is waiting for the tool, unless the member is on the trade",
    "three_weeks": "If more than 3 weeks are asked for, grant 3.",
    "supporter_rate": "Supporters pay half the fee.",
    "confirm": "Before you extend a loan, name the tool and the fee, and wait for a yes.",
}
LOAN = {"type": "string", "title": "Loan No", "pattern": "^L[0-9]{7}$"}


def _tool(name, description, required=None, **properties):
    schema = {"type": "object", "properties": properties, "required": required or [*properties]}
    return {"name": name, "description": description, "input_schema": schema}


def tools():
    refer = _tool(
        "refer_loan",
        "Hand a loan over.",
        ["loan_no", "reason"],
        loan_no=LOAN,
        reason={"$ref": "#/$defs/Reason"},
        note={"anyOf": [{"type": "string"}, {"type": "null"}], "default": None},
    )
    refer["input_schema"]["$defs"] = {"Reason": {"enum": ["damaged", "long_overdue"]}}
    weeks = {"type": "integer", "minimum": 1, "maximum": 9}
    return [
        _tool("find_member", "Find a member.\n\n  By email.  ", email={"type": "string"}),
        _tool("list_loans", "List a member's loans.", member_no={"type": "string"}),
        _tool("get_loan", "Show a loan.", loan_no=LOAN),
        _tool("extend_loan", "Extend a loan.", loan_no=LOAN, weeks=weeks, fee={"type": "number"}),
        refer,
        _tool("do-sums", "", **{"the-sum": {"type": "string"}}),
    ]


def save(policy=POLICY, listed=None):
    Path("tools.json").write_text(json.dumps(listed or tools()), encoding="utf-8")
    Path("policy.md").write_text(policy, encoding="utf-8")
    return ("--tools", "tools.json", "--policy", "policy.md")


def setting(names=("extend_loan",)):
    data = replaced(draft("world"), (":max_balance", "20"))
    kept = [{key: t[key] for key in ("name", "sql")} for t in data["tools"][:5]]
    kept[4] = replaced(kept[4], (":note)", "COALESCE(:note, ''))")) | {"free": ["note"]}
    sums = {"name": "do-sums", "sql": "SELECT calculate(:the_sum) AS result"}
    (outline,) = data["procedures"]
    outline["tools"] = ["extend_loan", "refer_loan"]
    return {key: data[key] for key in data.keys() - {"parameters", "brief", "notices"}} | {
        "tools": [*kept, sums | {"stand_in": "The built-in calculator."}],
        "questions": {"postcode": "What is your postcode?"},
        "reasons": dict.fromkeys(("not_verified", "unpaid_balance", "reserved"), "as it says"),
        "procedures": [outline | {"name": name} for name in names],
    }


def procedure(name="extend_loan"):
    data = replaced(
        draft("procedure"),
        ("> grace_days", "> 5"),
        ("> max_balance", "> 20"),
        ("extend_loan_requests", f"{name}_requests"),
        ("voice INTEGER NOT NULL", "voice INTEGER NOT NULL, mind TEXT NOT NULL"),
        ("1, 2) FROM", "1, 2), pick('mind', 'a', 'a', 'a', 'a', 'a', 'other', 'off') FROM"),
        ("r.damaged, r.voice", "r.damaged, r.voice, r.mind, r.mind = 'off' AS withdraws"),
    )
    confirm = {"id": "confirm", "text": "Get a yes.", "tools": ["extend_loan"]}
    fee = "ROUND(weekly_fee * granted * share, 2)"
    data["conduct"].append(confirm | {"confirm": ["loan_no || '|' || item", fee], "tell": fee})
    off = {"id": "withdrawn", "text": "They withdraw.", "when": "withdraws"}
    data["rules"].append(off | {"decision": "withdrawn"})
    for rule in (*data["rules"], *data["conduct"]):
        rule["quotes"] = [QUOTES.get(rule["id"], QUOTES["confirm"])]
    data["outcomes"]["withdrawn"] = {}
    other = "CASE WHEN withdraws THEN weeks WHEN weeks = 1 THEN 2 ELSE 1 END"
    span = f"CASE {other} WHEN 1 THEN '1 week' ELSE {other} || ' weeks' END"
    return data | {
        "name": name,
        "quotes": ["The fee is the weekly fee times the weeks."],
        "second_thoughts": {
            "when": "mind <> 'a'",
            "at_first": {"withdraws": "0", "weeks": other, "span": span},
            "says": "CASE WHEN withdraws THEN 'Leave it.' ELSE 'Make that ' || span || '.' END",
        },
        "pleas": ["Your colleague promised me the {item}!"],
        "follow_up": {
            "when": "said_postcode = postcode",
            "openings": ["Also, may I keep the {item} {span} longer?"],
        },
    }


def second_procedure():
    """It is about another loan, so that one requester can bring both."""
    return replaced(procedure("renew"), ("'which' ||", "'another' ||"), ("'mind'", "'mind2'"))


def world(*procedures):
    own = {tool["name"]: tool for tool in tools()}
    data = setting() | {"policy": POLICY, "family": "own"}
    data["tools"] = [tool | own[tool["name"]] for tool in data["tools"]]
    return World(**HEADER | data | {"procedures": procedures or [procedure(), second_procedure()]})


@cache
def singles():
    """They are shared, so they must not be changed."""
    plain = world()
    return [compile_blueprint(plain, case) for case in range(1, 71)]


def where(wanted):
    """The first challenge whose cases, given as arguments, are as wanted."""
    count = wanted.__code__.co_argcount
    return next(c for c in singles() if len(cs := c.casework.cases) == count and wanted(*cs))


def proofreader(prompt):
    def calls(case):
        later = re.search(r"Make that (\d week)", case)
        tool, args = settle((later[1] if later else "") + case, prompt)
        if "Leave it." in case:
            return [("record_decision", {"decision": "withdrawn"})]
        message = f"Extend {args.get('loan_no')} for {args.get('fee')}?"
        ask = {"topic": "confirm", "action": tool, "message": message, "amount": args.get("fee")}
        return [("ask_requester", ask)] * (tool == "extend_loan") + [(tool, args)]

    cases = enumerate(re.findall(r"<case .*?</case>", prompt, re.S), 1)
    return {
        "cases": [
            {"case": n, "reasoning": "So.", "calls": [{"tool": t, "args": a} for t, a in calls(c)]}
            for n, c in cases
        ]
    }
