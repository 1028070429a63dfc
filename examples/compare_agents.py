"""Put a model's results beside those of the built-in agents, which bound them.

python examples/compare_agents.py [FLAGS OF EVAL, such as --provider ollama --model NAME]
"""

import json
import subprocess
import sys
from pathlib import Path

STARTER = Path(__file__).parent.parent / "generated" / "starter"
EVAL = [sys.executable, "-m", "fqg_gen", "eval", STARTER, "--split", "eval", "--json"]

agents = [["--model", name] for name in ("noop", "random", "optimal")]
for flags in filter(None, [*agents, sys.argv[1:]]):
    run = subprocess.run([*EVAL, *flags], stdout=subprocess.PIPE)
    if run.returncode:
        sys.exit(run.returncode)
    report = json.loads(run.stdout)
    levels = (f"level {row['level']} {row['pass_at_1']:4.0%}" for row in report["levels"])
    print(f"{report['agent']:<16}", *levels, sep="  ")
