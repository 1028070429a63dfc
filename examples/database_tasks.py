"""Make a challenge of each complexity from a database, with no model.

python examples/database_tasks.py [FILE]
"""

import sys
from pathlib import Path

from fqg_gen import FQGGenerator

SAMPLE = Path(__file__).parent.parent / "tests" / "sources" / "data" / "vet-clinic.postgres.sql"

generator = FQGGenerator(offline=True)
for complexity in ("easy", "medium", "hard"):
    challenge = generator.generate(
        database=sys.argv[1] if len(sys.argv) > 1 else SAMPLE, complexity=complexity
    )
    print(f"{complexity}: {challenge.prompt}")
    print("   ", " -> ".join(step.tool for step in challenge.paths[0].steps))
