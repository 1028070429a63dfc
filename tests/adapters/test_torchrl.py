import pytest

from fqg_gen import load
from tests.samples import CASES, REFUND

pytestmark = pytest.mark.extra

TEXT = "fqg_gen.adapters.gym:fqg_gen/ToolCalls-v0"
GAME = "fqg_gen.adapters.gym:fqg_gen/Orchestration-v0"


@pytest.fixture(scope="module")
def envs():
    return pytest.importorskip("torchrl.envs")


def wrapped(envs, id, challenges=CASES / "sound"):
    import gymnasium

    env = gymnasium.make(id, challenges=challenges)
    if id == TEXT:
        return envs.GymWrapper(env)
    game = envs.GymWrapper(env, categorical_action_encoding=True)
    return envs.TransformedEnv(game, envs.ActionMask())


@pytest.mark.parametrize("id", [TEXT, GAME])
def test_the_specs_hold_and_the_optimal_path_earns_1(envs, id):
    envs.check_env_specs(wrapped(envs, id))
    steps = load(REFUND).path("optimal").steps
    calls = [step.model_dump_json(include={"tool", "args"}) for step in steps]
    actions = iter(calls if id == TEXT else [1, 3, 6, 4, 7, 0])

    def policy(tensordict):
        return tensordict.set("action", next(actions))

    rollout = wrapped(envs, id, REFUND).rollout(20, policy)
    assert rollout["next", "reward"].flatten().tolist() == [0, 0, 0, 0, 0, 1]


@pytest.mark.parametrize("id", [TEXT, GAME])
def test_a_seed_gives_the_same_rollout_in_a_new_and_in_a_used_environment(envs, id):
    import torch

    def rollout(env, seed):
        env.set_seed(seed)
        torch.manual_seed(0)  # TorchRL draws random actions from torch's own generator.
        played = env.rollout(60, break_when_any_done=False)
        keys = played.keys(include_nested=True, leaves_only=True, is_leaf=lambda _: True)
        return {key: played.get(key).tolist() for key in keys if key != "next"}

    used = wrapped(envs, id)
    other = rollout(used, 2)
    assert rollout(used, 1) == rollout(wrapped(envs, id), 1) != other


def test_random_actions_keep_to_the_mask(envs):
    import torch

    torch.manual_seed(0)
    rollout = wrapped(envs, GAME, REFUND).rollout(100, break_when_any_done=False)
    assert set(rollout["action"].tolist()) == set(range(8))
