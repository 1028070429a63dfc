"""Plays an exported tree in the real fqg, and prints what happened as JSON.

A script, because one process can hold only one version of fqg.
"""

import json
import random
import sys
import warnings
from importlib.metadata import version

import torch
from fqg import FQG
from fqg.challenge.dims import TensorDims
from fqg.generation.validator import ChallengeValidator
from tensordict import TensorDict

RANDOM_PLAYS = 10


def play(challenge, choose):
    state, total, legal, steps = challenge.reset(), 0.0, True, 0
    while not state["done"].item():
        allowed = state["action_mask", "ext_mask"].nonzero().flatten().tolist()
        if (action := choose(steps, allowed)) is None:
            break
        # fqg silently replaces a masked action, so it must be caught here.
        legal = legal and action in allowed
        state["action"] = TensorDict({"extension_id": torch.tensor(action)}, [])
        state = challenge.step(state)
        total, steps = total + state["reward"].item(), steps + 1
    return {
        "legal": legal,
        "steps": steps,
        "return": total,
        "done": state["done"].item(),
        "terminated": state["terminated"].item(),
        "quality": challenge.score().path_quality,
    }


def report(challenge):
    config = challenge.challenge_config
    ids = [extension.id for extension in config.extensions]
    found = {"errors": ChallengeValidator().validate(config)[1]}
    for path in config.paths:
        actions = dict(enumerate(ids.index(step.extension) for step in path.sequence))
        found[path.id] = play(challenge, lambda step, _, actions=actions: actions.get(step))
    rng = random.Random(0)
    plays = [play(challenge, lambda _, allowed: rng.choice(allowed)) for _ in range(RANDOM_PLAYS)]
    seen = challenge.reset()["observation"]
    return found | {
        "random": [one["return"] for one in plays],
        "query_length": seen["query_embedding"].norm().item(),
        "unembedded": len(ids) - seen["fqt_embeddings"].any(dim=1).sum().item(),
    }


def main(tree, *tiers):
    torch.set_num_threads(1)
    warnings.filterwarnings("error", module="fqg")
    found = {}
    for tier in tiers:
        game = FQG(tier, fqg_path=tree, metrics_enabled=False)
        game.verify(TensorDims())
        for level in game.levels():
            for challenge in level.challenges():
                found[challenge.meta.name] = report(challenge)
    print(json.dumps({"version": version("fqg"), "challenges": found}))


if __name__ == "__main__":
    main(*sys.argv[1:])
