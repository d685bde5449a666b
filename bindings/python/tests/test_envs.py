import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

import myomer
import myomer.envs

DUEL = "Myomer/Duel-v0"


def named(names, values):
    return dict(zip(names, values, strict=True))


def fight(env, seed, policy):
    """The return, the last info and the number of steps."""
    duel, (seen, _), total = env.unwrapped, env.reset(seed=seed), 0
    for steps in range(1, 10_000):
        chosen = policy(named(duel.observation_names, seen))
        action = [chosen.get(name, chosen.get(name.partition("/")[2], 0)) for name in duel.action_names]
        seen, reward, terminated, truncated, info = env.step(action)
        total += reward
        assert seen in env.observation_space
        if terminated or truncated:
            return total, info["outcome"], steps
    raise AssertionError("the fight never ended")


@pytest.mark.parametrize("options", [{}, {"role": "engineer"}, {"design": "mad-cat", "enemy": "black-hawk"}])
def test_the_checkers_of_gymnasium_and_pettingzoo_pass(options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(DUEL, **options).unwrapped)
        parallel_api_test(myomer.envs.parallel_env(**options, duration=20), num_cycles=300)
        parallel_seed_test(lambda: myomer.envs.parallel_env(**options), num_cycles=50)


def test_an_engineer_who_does_nothing_is_trigger_happy():
    env = gymnasium.make(
        DUEL, role="engineer", opponent="ace", controls=["hold", "valve", "isolate", "gear", "generator"]
    )
    mechs = [{"name": it, "design": "black-hawk", "pilot": it} for it in ("trigger-happy", "ace")]
    for seed in range(3):
        run = myomer.Scenario(600, mechs).run(seed=seed)
        score, outcome = run.mechs[0].score, {"trigger-happy": 1, "ace": -1, None: 0}[run.winner]
        expected = outcome + 0.002 * (score.damage_dealt - score.damage_taken)
        assert fight(env, seed, lambda seen: {}) == (pytest.approx(expected), outcome, -(-run.ticks // 6))


def test_holding_every_weapon_loses():
    env = gymnasium.make(DUEL, role="engineer")
    assert [fight(env, seed, lambda seen: {"hold": 1})[1] for seed in range(3)] == [-1] * 3


def test_the_observation_is_enough_to_find_and_kill_an_enemy():
    def policy(seen):
        near = seen["enemy/known"] and seen["enemy/distance"] < 0.25
        return {
            "throttle": 0 if near else 1,
            "turn": 20 * seen["enemy/off_aim"],
            "elevate": 20 * seen["enemy/above_aim"],
            "fire": near and abs(seen["enemy/off_aim"]) < 0.01,
            "eject": 1,
        }

    env = gymnasium.make(DUEL, opponent="none", arena={"scatter": 0})
    assert [fight(env, seed, policy)[1] for seed in range(3)] == [1] * 3


def test_a_valve_takes_the_share_of_its_action_and_stays_at_zero():
    env = gymnasium.make(DUEL, controls=["valve"]).unwrapped
    env.reset(seed=0)
    for action in ([1, 0.6, 0.3, 0.1, 0.1, 0.1], [0] * 6):
        seen = named(env.observation_names, env.step(action)[0])
        flows = [seen[name.replace("valve", "flow")] for name in env.action_names]
        assert flows == pytest.approx([50 / 56, 5 / 56, 1 / 56, 0, 0, 0])


@pytest.mark.parametrize(("threads", "limit"), [(1, {}), (3, {"max_episode_steps": 17})])
def test_a_vector_plays_as_gymnasiums_own_does(threads, limit):
    options = {"role": "engineer", "duration": 25, "ticks": 30, **limit}
    ours = gymnasium.make_vec(DUEL, 3, threads=threads, **options)
    theirs = gymnasium.make_vec(DUEL, 3, vectorization_mode="sync", **options)
    ours.action_space.seed(0)
    endings = 0
    resets = [
        (7, None),
        ([1, 2, 9], None),
        (None, None),
        ([1, None, 4], None),
        (None, [0, 1, 0]),
        (5, [1, 0, 1]),
    ]
    for seed, mask in resets:
        mine, wanted = (
            env.reset(seed=seed, options=mask and {"reset_mask": np.array(mask, bool)})
            for env in (ours, theirs)
        )
        np.testing.assert_equal(mine, wanted)
        for _ in range(60):
            actions = ours.action_space.sample()
            (seen, rewards, *rest), wanted = ours.step(actions), theirs.step(actions)
            np.testing.assert_equal((seen, *rest), (wanted[0], *wanted[2:]))
            assert rewards == pytest.approx(wanted[1], abs=1e-6)
            endings += (rest[0] | rest[1]).sum()
    assert endings >= 3 * len(resets)


def test_a_render_mode_is_refused_as_stable_baselines_expects():
    with pytest.warns(UserWarning, match="render_mode"), pytest.raises(TypeError, match="draws nothing"):
        gymnasium.make(DUEL, render_mode="rgb_array")


def test_two_agents_share_one_outcome():
    env = pickle.loads(pickle.dumps(myomer.envs.parallel_env(role="engineer")))
    env.reset(seed=1)
    holds = [name.endswith("/hold") for name in env.action_names["b"]]
    while env.agents:
        _, rewards, terminated, _, infos = env.step({"a": np.zeros(len(holds)), "b": holds})
    assert (infos, terminated) == ({"a": {"outcome": 1}, "b": {"outcome": -1}}, {"a": True, "b": True})
    assert rewards["a"] > 0.9 > -0.9 > rewards["b"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"role": "enginer"}, "`engineer`"),
        ({"controls": ["valves"]}, "`valve`"),
        ({"controls": ["hold"]}, "cannot have the controls"),
        ({"oponent": "ace"}, "`opponent`"),
        ({"opponent": "acee"}, "`ace`"),
        ({"ticks": 0}, "`ticks`"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(myomer.Error, match=message):
        myomer.envs.DuelEnv(**options)


def test_a_bad_action_is_named():
    env = myomer.envs.DuelEnv()
    with pytest.raises(myomer.Error, match="`mech/throttle` is NaN"):
        env.step(np.full(env.action_space.shape, np.nan))
    with pytest.raises(myomer.Error, match="action values, not 2"):
        env.step([0, 0])


def test_an_isolated_weapon_keeps_its_heat():
    def heat_after(is_isolated):
        env = gymnasium.make(DUEL, role="engineer", controls=["isolate"], opponent="none", ticks=1500)
        env.reset(seed=1)
        names = env.unwrapped.action_names
        observation, *_ = env.step(
            np.array([is_isolated and it == "Laser1/isolate" for it in names], np.float32)
        )
        return observation[env.unwrapped.observation_names.index("Laser1/temperature")]

    assert heat_after(True) > heat_after(False) + 0.1
