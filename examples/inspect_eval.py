"""Evaluate a model on a pack with Inspect, and print its pass rate by level.

python examples/inspect_eval.py MODEL [PACK]

Needs the extra `inspect`. MODEL is Inspect's name for one, such as openai/NAME or ollama/NAME.
"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean

import inspect_ai

from fqg_gen.adapters.inspect import pack_task

STARTER = Path(__file__).parent.parent / "generated" / "starter"

if len(sys.argv) < 2:
    sys.exit(__doc__)
model = sys.argv[1]
pack = sys.argv[2] if len(sys.argv) > 2 else str(STARTER)
[log] = inspect_ai.eval(pack_task(pack, split="eval"), model=model, log_dir="build/inspect")
if log.status != "success":
    sys.exit(f"The evaluation ended with the status {log.status}. See {log.location}.")

solved = defaultdict(list)
for sample in log.samples:
    solved[sample.metadata["level"]].append(sample.scores["grade"].value["solved"])
for level, plays in sorted(solved.items()):
    print(f"Level {level}: {fmean(plays):.0%} of {len(plays)} solved")
