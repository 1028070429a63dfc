import copy
import json
import pickle
import warnings

import pytest

from fqg_gen import FQGError, UsageError, load, load_pack
from fqg_gen.pack.curriculum import Curriculum
from fqg_gen.rollout.metrics import Metrics
from tests.samples import CASES, FREIGHT, REFUND, ROOT, changed

gymnasium = pytest.importorskip("gymnasium")
pytestmark = pytest.mark.extra

TEXT = "fqg_gen.adapters.gym:fqg_gen/ToolCalls-v0"
GAME = "fqg_gen.adapters.gym:fqg_gen/Orchestration-v0"
SOUND = CASES / "sound"
STARTER = ROOT / "generated" / "starter"
both = pytest.mark.parametrize("id", [TEXT, GAME])


def started(id, challenges=REFUND, **options):
    env = gymnasium.make(id, challenges=challenges, **options)
    return env, env.reset(seed=0)[0]


def follow(env, path="optimal"):
    """Play a path of the current challenge, and return every step's outcome."""
    challenge = env.unwrapped.episode.challenge
    names = ["submit", *(tool.name for tool in challenge.tools)]
    text = isinstance(env.action_space, gymnasium.spaces.Text)
    return [
        env.step(
            step.model_dump_json(include={"tool", "args", "reasoning"})
            if text
            else names.index(step.tool)
        )
        for step in challenge.path(path).steps
    ]


def same(a, b):
    return gymnasium.utils.env_checker.data_equivalence(a, b, exact=True)


@both
@pytest.mark.parametrize("challenges", [SOUND, load(REFUND)], ids=["pack", "challenge"])
def test_the_checker_passes_without_a_warning(id, challenges):
    from gymnasium.utils.env_checker import check_env

    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make(id, challenges=challenges).unwrapped)


@both
@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_environment_sees_what_single_ones_see(id, mode):
    singles = [gymnasium.make(id, challenges=SOUND) for _ in range(2)]
    vector = gymnasium.make_vec(id, 2, mode, challenges=SOUND)

    def split(batch):
        return list(gymnasium.vector.utils.iterate(vector.observation_space, batch))

    wait, submit = ("{}", '{"tool": "submit"}') if id == TEXT else (1, 0)
    try:
        first, _ = vector.reset(seed=3)
        second, _, ended, _, _ = vector.step((wait, submit))
        third = vector.step((wait, wait))[0]
    finally:
        vector.close()
    assert same(split(first), [env.reset(seed=3 + n)[0] for n, env in enumerate(singles)])
    assert same(split(second), [singles[0].step(wait)[0], singles[1].step(submit)[0]])
    assert ended.tolist() == [False, True]
    assert same(split(third), [singles[0].step(wait)[0], singles[1].reset()[0]])


@both
def test_the_reward_is_the_score_less_the_step_penalty(id):
    metrics = Metrics("m.db")
    env, _ = started(id, step_penalty=0.02, metrics=metrics)
    steps = follow(env, "minimal")
    assert [step[1] for step in steps] == pytest.approx([-0.02] * 4 + [0.88])
    assert [step[2:4] for step in steps] == [(False, False)] * 4 + [(True, False)]
    assert (steps[-1][4]["is_success"], steps[-1][4]["score"]) == (True, 0.9)
    assert metrics.summary(tier="sound", level=1).mean_reward == pytest.approx(0.8)
    with pytest.raises(gymnasium.error.ResetNeeded):
        follow(env)


def test_text_in_and_out():
    env, seen = started(TEXT)
    assert json.loads(seen) == env.unwrapped.episode.view()
    results = [json.loads(step[0]) for step in follow(env)]
    assert results[0] == {"rows": [{"customer_id": 4107, "name": "Mira Holt"}]}
    assert results[3] == {"rows": [], "changed": 1}


def test_nonsense_uses_steps_until_the_episode_ends():
    env, _ = started(TEXT)
    nonsense = ["", "[" * 9999, "7", '{"name": "submit"}', '{"tool": "submit", "arguments": {}}']
    steps = [env.step(action) for action in [*nonsense, *nonsense, "é", '{"tool": "é"}']]
    assert all("Send one JSON object" in step[0] for step in steps[:-1])
    assert json.loads(steps[-1][0]) == {"error": "There is no tool 'é'."}
    assert [step[2] for step in steps] == [False] * 11 + [True]


def test_a_huge_result_is_cut_to_fit_the_space():
    env, _ = started(TEXT, FREIGHT)
    env.step('{"tool": "list_tables"}')
    query = (
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 40) "
        f"SELECT '{'é' * 8000}' AS text FROM n"
    )
    seen = env.step(json.dumps({"tool": "run_sql", "args": {"query": query}}))[0]
    assert seen in env.observation_space
    assert (len(json.loads(seen)["rows"]), json.loads(seen)["truncated"]) == (20, True)


def test_every_starter_workflow_can_be_won_in_the_game():
    pack = load_pack(STARTER)
    env, _ = started(GAME, pack)
    for challenge in pack.filter(kind="workflow"):
        for path in filter(None, map(challenge.path, ("optimal", "minimal"))):
            env.reset(options={"challenge": challenge.id})
            steps = follow(env, path.type)
            assert all(step[0] in env.observation_space for step in steps)
            assert steps[-1][1] == pytest.approx(path.score, abs=0.005), challenge.id


def test_the_mask_follows_depends_on_alone():
    rule = ("role: optional\n", "role: optional\n    depends_on: [list_orders]\n")
    env, seen = started(GAME, changed(REFUND, rule), max_tools=8)
    assert seen["action_mask"].tolist() == [1, 1, 1, 1, 1, 1, 1, 0, 0]
    # The first list_orders fails, for want of a customer.
    assert [env.step(action)[0]["action_mask"][7] for action in (3, 1, 3)] == [0, 0, 1]
    assert env.unwrapped.action_masks().tolist() == [True] * 8 + [False]


def test_other_roles_paths_and_goals_look_the_same():
    challenge = load(REFUND)
    other = changed(
        REFUND,
        ("id: refund-damaged-order-1", "id: other"),
        ("expect: 84.5", "expect: 61045"),
    )
    steps = other.paths[0].steps
    steps[1].tool, steps[-1].args = "list_archived_orders", {"answer": 61045}
    del steps[2:-1], other.paths[1:], other.rubric[2:], other.rubric[0]
    for tool in other.tools:
        tool.role = "required" if tool.name in (steps[0].tool, steps[1].tool) else "noise"
    other.noise_ratio = 0.71
    (one, first), (two, second) = started(GAME, challenge), started(GAME, other)
    assert same(first, second)
    for action in (3, 2, 1, 2, 3, 7):
        assert same(one.step(action)[0], two.step(action)[0])


def test_the_history_in_numbers():
    env, _ = started(GAME)
    env.step(3)
    seen = env.step(1)[0]
    third = pytest.approx(1 / 3)
    assert seen["history"][1].tolist() == [1, third, 0, 1, 0, third, 0, 1, 0, 0]
    assert seen["history"][3].tolist() == [0, 0, third, 0, 1, 0, 0, 1, 1, third]
    assert seen["progress"].tolist() == pytest.approx([2 / 12, 2 / 12, 1, 0])


def test_an_empty_slot_uses_a_step_and_no_slot_is_an_error():
    env, _ = started(GAME)
    assert env.step(32)[0]["progress"].tolist() == pytest.approx([1 / 12, 0, 1, 1])
    with pytest.raises(UsageError, match="from 0 to 32, not -1"):
        env.step(-1)


def test_environments_in_one_process_climb_one_curriculum():
    pack = load_pack(STARTER).filter(kind="workflow")
    curriculum = Curriculum(pack.levels, window=2)
    envs = gymnasium.make_vec(GAME, 2, "sync", challenges=pack, curriculum=curriculum).envs
    levels = []
    for turn in range(4):
        levels.append(envs[turn % 2].reset(seed=turn)[1]["level"])
        follow(envs[turn % 2])
    assert levels == [pack.levels[0]] * 2 + [pack.levels[1]] * 2


def test_challenges_in_memory_can_have_levels():
    levels = {3: load(FREIGHT), 2: [load(REFUND)]}
    env, _ = started(TEXT, levels, curriculum=Curriculum(levels, window=1))
    assert follow(env)[-1][4]["level"] == 2
    assert env.reset()[1] == {"challenge": load(FREIGHT).id, "level": 3}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"challenges": FREIGHT}, "no workflow to play"),
        ({"challenges": [str(REFUND)]}, "Expected a Challenge"),
        ({"step_penalty": -0.1}, "step_penalty is subtracted"),
        ({"max_tools": 6}, "has 7 tools, but max_tools is 6"),
        ({"curriculum": Curriculum([1, 2])}, "Level 2 of the curriculum has no workflow"),
        ({"challenges": CASES / "flawed" / "replay--optimal-path-over-budget.yaml"}, "not pass"),
    ],
)
def test_bad_settings_are_named(options, cause):
    with pytest.raises(FQGError, match=cause):
        started(GAME, **options)


def test_an_unknown_challenge_gets_a_suggestion():
    with pytest.raises(UsageError, match="refund-damaged-order-1"):
        started(TEXT)[0].reset(options={"challenge": "refund-damaged-order"})


@both
@pytest.mark.parametrize("twin", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_an_environment_is_copied_in_the_middle_of_an_episode(id, twin):
    env = gymnasium.make(id, challenges=REFUND)
    env.reset(seed=0)
    challenge = env.unwrapped.episode.challenge
    names = ["submit", *(tool.name for tool in challenge.tools)]
    *first, last = (
        json.dumps({"tool": s.tool, "args": s.args}) if id == TEXT else names.index(s.tool)
        for s in challenge.path("optimal").steps
    )
    for action in first:
        env.step(action)
    assert [each.step(last)[1] for each in (twin(env), copy.copy(env.unwrapped), env)] == [1] * 3


def test_environments_on_one_pack_share_its_challenges():
    envs = gymnasium.make_vec(TEXT, 3, challenges=REFUND)
    envs.reset(seed=0)
    assert len({id(env.unwrapped.episode.challenge) for env in envs.envs}) == 1
