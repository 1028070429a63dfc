"""Walk up a pack's levels, with fresh challenges for training and held-out families for testing.

python examples/pack_curriculum.py [PACK]
"""

import sys
from pathlib import Path

from fqg_gen import compile_blueprint, load_pack

STARTER = Path(__file__).parent.parent / "generated" / "starter"

pack = load_pack(sys.argv[1] if len(sys.argv) > 1 else STARTER)
train, held_out = pack.split("train"), pack.split("eval")
print(f"{pack.tier}: {len(train)} challenges to train on, {len(held_out)} held out")

for number in train.levels:
    [stored] = train.level(number).sample(1, seed=0)
    # Another case of the same family, with data and noise that no file has. No model is called.
    fresh = compile_blueprint(train.blueprint(stored.family), case=3, seed=1000)
    print(f"\nLevel {number}, {stored.complexity} {stored.kind}")
    for challenge in (stored, fresh):
        print(f"  {challenge.id}: {challenge.prompt[:70]}...")
