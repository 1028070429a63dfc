"""Prints the steps a second of the real fqg on the optimal paths of an exported level 2."""

import sys
import time

import torch
from fqg import FQG
from fqg.challenge.dims import TensorDims
from tensordict import TensorDict

torch.set_num_threads(1)
game = FQG("starter", fqg_path=sys.argv[1], metrics_enabled=False)
game.verify(TensorDims())
plays = []
for challenge in game.level(2).challenges():
    config = challenge.challenge_config
    ids = [extension.id for extension in config.extensions]
    plays.append((challenge, [ids.index(step.extension) for step in config.paths[0].sequence]))

rates = []
for _ in range(50):
    start = time.process_time()
    for challenge, actions in plays:
        state = challenge.reset()
        for action in actions:
            state["action"] = TensorDict({"extension_id": torch.tensor(action)}, [])
            state = challenge.step(state)
    rates.append(sum(len(actions) for _, actions in plays) / (time.process_time() - start))
print(max(rates))
