"""How many of 20 scenarios `new --guided` turns into a challenge, and how long each takes.

Run from the repository's root: python -m benchmarks.guided_scenarios --model NAME [--base-url URL]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from fqg_gen import load

# None of these was used in writing the prompt or the code. Replace any that comes to be.
SCENARIOS = [
    "A gym member wants to pause a membership",
    "Reject an insurance claim that lacks documents",
    "Reserve a table at a restaurant for a regular guest",
    "A landlord terminates a lease",
    "How much has a donor given to our campaigns?",
    "Dispatch a parcel from the warehouse",
    "Reassign a sales lead to a different account manager",
    "A teacher grades a homework submission",
    "Revoke an API key that was leaked",
    "Register a runner for a marathon",
    "Publish a podcast episode",
    "Approve all pending leave requests of an employee",
    "A passenger checks in for a flight",
    "What does a resident owe in service charges?",
    "Close a bug report that is a duplicate",
    "A farmer orders fertiliser from a supplier",
    "Suspend a subscription after a failed payment",
    "The lab releases a blood test result to the patient",
    "Recall a faulty batch of car parts",
    "Waive a late fee for a long-standing customer",
]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True)
    parser.add_argument("--base-url", default="http://127.0.0.1:11434/v1")
    options = parser.parse_args()
    command = [sys.executable, "-m", "fqg_gen", "new", "--guided"]
    command += ["--model", options.model, "--base-url", options.base_url]
    seconds, loads, kept = [], [], 0
    for scenario, complexity in zip(SCENARIOS, cycle(["easy", "medium"])):
        with tempfile.TemporaryDirectory() as folder:
            flags = ["--complexity", complexity, "--out", folder, "--cache", f"{folder}/cache"]
            start = time.monotonic()
            done = subprocess.run([*command, scenario, *flags], capture_output=True, text=True)
            seconds.append(time.monotonic() - start)
            loads.append(os.getloadavg()[0])
            prompts = [load(path).prompt for path in Path(folder).glob("*.yaml")]
        kept += len(prompts)
        print(f"{scenario} ({complexity}, {seconds[-1]:.0f} s, load {loads[-1]:.1f})")
        print(f"    {prompts[0] if prompts else done.stderr}")
        print(f"    {done.stderr.splitlines()[-1]}", flush=True)
    print(
        f"Kept {kept} of {len(SCENARIOS)}. Median {statistics.median(seconds):.0f} s, "
        f"longest {max(seconds):.0f} s, at a median load of {statistics.median(loads):.1f}."
    )


if __name__ == "__main__":
    main()
