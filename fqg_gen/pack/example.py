"""The pack file that `pack init` writes."""

from pathlib import Path

from fqg_gen.challenge.schema import schema_line, write_schema
from fqg_gen.errors import UsageError
from fqg_gen.files import write_atomic
from fqg_gen.pack.manifest import PACK_FILE
from fqg_gen.pack.model import PackFile

EXAMPLE = """\
# Build this pack with `fqg-gen pack build`, and commit the whole folder.
# With no endpoint set, a level that has no scenarios draws on the starter blueprints.
type: pack
format: 1
tier: basic
eval_fraction: 0.2  # The share of families that is held out for evaluation.

# A setting here holds for every level that does not give its own.
# `fqg-gen pack settings` shows the effective values, and where each comes from.
kind: workflow      # Or incident: find why a report is wrong, and fix its query.
noise_ratio: 0.3    # The share of tools that do not help, from 0 to 0.8.
seed: 0             # Another seed gives other keys and noise, and calls no model.
# per_family: 5     # The most challenges from one blueprint.

levels:
  - count: 6
    complexity: easy
    noise_ratio: 0.2
    # domains: [enterprise, household]

  - count: 6
    complexity: medium
    limits: {max_rows: 40}  # Also max_steps, budget and min_steps.
    # Your own scenarios, in place of invented ones. They need a model.
    # scenarios:
    #   - A customer wants a damaged order refunded
    # scenarios_file: scenarios.txt  # One a line.

  - count: 4
    complexity: hard
    noise_ratio: 0.5
    # Blueprints that you have already, by path or by name under blueprints/.
    # blueprints: [settle-deposit]
    # Noise and limits for a single challenge, by its id.
    # challenges:
    #   settle-deposit-s0-c2: {limits: {max_steps: 12}}
"""


def write_example(path: Path) -> Path:
    """`path` is the file to write if it ends in .yaml or .yml, and otherwise its folder."""
    file = path if path.suffix.lower() in (".yaml", ".yml") else path / PACK_FILE
    if file.exists():
        raise UsageError(f"{file} exists, and was left as it is. Choose another path.")
    write_atomic(file, schema_line(PackFile) + EXAMPLE)
    write_schema(PackFile, file.parent)
    return file
