"""Runs every benchmark that needs no model, or those named: python -m benchmarks [NAME...]"""

import subprocess
import sys

ALL = ["speed", "memorising", "soak", "isolation"]
ALL += [
    "database_tasks",
    "database_scale",
    "pack_rate",
    "pack_scale",
    "casework",
    "feedback",
    "report_scale",
]

for name in sys.argv[1:] or ALL:
    print(f"\n== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
