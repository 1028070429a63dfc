"""Trains sb3-contrib's MaskablePPO on a pack's workflows, level by level.

pip install ".[ppo]"
python examples/train_ppo.py
"""

import argparse
import json
import time
from contextlib import suppress
from pathlib import Path

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv
from tool_policy import ToolPolicy

from fqg_gen import Rejected, compile_blueprint, load_pack
from fqg_gen.pack.curriculum import Curriculum

GAME = "fqg_gen.adapters.gym:fqg_gen/Orchestration-v0"
STARTER = Path(__file__).parent.parent / "generated" / "starter"
TRAINING_SEEDS = (101, 102, 103)
NEW_SEED = 2002
CASES_TRIED = 3
RANDOM_PLAYS = 20
STEPS_PER_ROUND = 8192


def with_variants(level):
    """Each challenge, and its request again with other data, noise and order of tools.

    From a few challenges alone, a policy learns to avoid only the noise that they happen to have.
    """
    for challenge in level:
        yield challenge
        blueprint = level.blueprint(challenge.family)
        case = challenge.provenance.case
        for seed in TRAINING_SEEDS:
            with suppress(Rejected):
                yield compile_blueprint(blueprint, case, seed, challenge.noise_ratio)


def unseen_challenges(train):
    """New challenges of the training families: other requests, keys, noise and order of tools."""
    for family in train.families:
        known = list(train.filter(family=family))
        blueprint = train.blueprint(family)
        first = max(challenge.provenance.case for challenge in known) + 1
        for case in range(first, first + CASES_TRIED):
            try:
                challenge = compile_blueprint(blueprint, case, NEW_SEED, known[0].noise_ratio)
            except Rejected:
                continue
            # Past a blueprint's last case, its cases come round again, some with the same request.
            if all(challenge.prompt != other.prompt for other in known):
                known.append(challenge)
                yield challenge


class Exam:
    def __init__(self, challenges):
        self.ids = [challenge.id for challenge in challenges]
        self.families = len({challenge.family for challenge in challenges})
        self.env = gymnasium.make(GAME, challenges=challenges)

    def success(self, choose, plays=1):
        solved = 0
        for id in self.ids * plays:
            seen, _ = self.env.reset(options={"challenge": id})
            over = False
            while not over:
                seen, _, over, _, info = self.env.step(choose(seen))
            solved += info["is_success"]
        return solved / len(self.ids) / plays

    def of_model(self, model):
        def best(seen):
            return model.predict(seen, action_masks=seen["action_mask"], deterministic=True)[0]

        return self.success(best)

    def of_random_play(self):
        actions = self.env.action_space
        actions.seed(0)
        return self.success(lambda seen: actions.sample(seen["action_mask"]), RANDOM_PLAYS)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pack", nargs="?", default=STARTER, help="a built pack, with blueprints")
    parser.add_argument("--steps", type=int, default=80_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("build/ppo"))
    options = parser.parse_args()
    started = time.monotonic()
    torch.set_num_threads(1)

    pack = load_pack(options.pack).filter(kind="workflow")
    train = pack.split("train")
    sets = {
        "training": list(train),
        "unseen challenges": list(unseen_challenges(train)),
        "unseen families": list(pack.split("eval")),
    }
    exams = {name: Exam(challenges) for name, challenges in sets.items() if challenges}
    random_play = {name: exam.of_random_play() for name, exam in exams.items()}

    levels = {number: list(with_variants(train.level(number))) for number in train.levels}
    curriculum = Curriculum(levels, review=0.5)

    def make_env():
        return gymnasium.make(GAME, challenges=levels, curriculum=curriculum, step_penalty=0.01)

    model = MaskablePPO(
        ToolPolicy,
        DummyVecEnv([make_env] * 16),
        n_steps=64,
        batch_size=256,
        n_epochs=4,
        learning_rate=1e-3,
        ent_coef=0.02,
        seed=options.seed,
        device="cpu",
    )
    curve = []
    print(f"{'steps':>7}  level" + "".join(f"{name:>19}" for name in exams))
    while True:
        rates = {name: exam.of_model(model) for name, exam in exams.items()}
        curve.append({"steps": model.num_timesteps, "level": curriculum.level, "success": rates})
        print(f"{model.num_timesteps:>7}  {curriculum.level:>5}{row(rates)}", flush=True)
        if model.num_timesteps >= options.steps:
            break
        model.learn(min(STEPS_PER_ROUND, options.steps), reset_num_timesteps=False)

    print(f"{'random play':>14}{row(random_play)}")
    print(f"{'challenges':>14}" + "".join(f"{len(exam.ids):>19}" for exam in exams.values()))
    print(f"{'families':>14}" + "".join(f"{exam.families:>19}" for exam in exams.values()))
    options.out.mkdir(parents=True, exist_ok=True)
    model.save(options.out / f"seed{options.seed}.zip")
    run = {"format": 1, "seed": options.seed, "random play": random_play, "curve": curve}
    (options.out / f"seed{options.seed}.json").write_text(json.dumps(run))
    passed = "Passed every level" if curriculum.finished else f"Reached level {curriculum.level}"
    print(f"{passed} in {time.monotonic() - started:.0f} s. Model and curve are in {options.out}.")


def row(rates):
    return "".join(f"{rate:>19.1%}" for rate in rates.values())


if __name__ == "__main__":
    main()
