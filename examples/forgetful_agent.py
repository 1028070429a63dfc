"""Evaluate a Python function on the cookery school's tasks, with no model.

python examples/forgetful_agent.py TASKS OUT

A real agent would work out each call from the messages. This stand-in copies the reference path,
but gives students on the Larder plan half their money where the policy gives them all of it.
"""

import json
import sys

from fqg_gen import evaluate, load_pack

tasks, out = load_pack(sys.argv[1]), sys.argv[2]
by_request = {challenge.prompt.strip(): challenge for challenge in tasks}


def forgetful(messages, tools):
    challenge = by_request[messages[1]["content"]]
    turn = sum(message["role"] == "assistant" for message in messages)
    step = challenge.path("optimal").steps[turn]
    tool, args, case = step.tool, step.args, challenge.casework.cases[(step.case or 1) - 1]
    if tool in ("cancel_booking", "pass_to_office") and "larder_full_refund" in case.decided_by:
        results = (json.loads(m["content"]) for m in messages if m["role"] == "tool")
        rows = [row for result in results for row in result.get("rows", [])]
        [price] = {
            row["price"]
            for row in rows
            if row.get("booking_id") == args["booking_id"] and "price" in row
        }
        tool, args = "cancel_booking", {"booking_id": args["booking_id"], "refund": price / 2}
    function = {"name": tool, "arguments": json.dumps(args)}
    return {"role": "assistant", "tool_calls": [{"type": "function", "function": function}]}


print(evaluate(forgetful, tasks, out=out))
