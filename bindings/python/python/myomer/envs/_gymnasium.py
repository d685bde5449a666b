"""One agent against a bot: a single duel, and many at once."""

from collections.abc import Sequence
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle, seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .. import _native
from .._errors import Error
from ._terms import Floats, Terms, as_bytes, fight_seed, make_duel, spaces


class DuelEnv(gymnasium.Env[Floats, Floats], EzPickle):
    """An agent against the bot `opponent`. `observation_names` and `action_names` label the two arrays.

    Options: `role` ("pilot"; or "engineer", for whom a bot flies), `controls`, `design` ("black-hawk"),
    `enemy` (the same), `ticks` for each step (6), `duration` (600 s), and a scenario's `ambient`, `rules` and
    `arena`. A pickle holds these options, and not the fight in hand.
    """

    observation_names: list[str]
    action_names: list[str]

    def __init__(self, *, opponent: str = "bot", **terms: Unpack[Terms]) -> None:
        EzPickle.__init__(self, opponent=opponent, **terms)
        self._duel = make_duel(terms, opponent)
        self.observation_names, self.action_names = self._duel.names(0)
        self.observation_space, self.action_space = spaces(self.observation_names, self.action_names)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """Starts a fight: that of `seed`, or the next of the generator's."""
        super().reset(seed=seed)
        self._duel.reset(fight_seed(seed, self.np_random))
        return np.frombuffer(self._duel.collect(0)[0], np.float32), {"outcome": 0}

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        """Acts, and runs to the next decision. The info's `outcome` is 1 for a win, -1 for a loss, or 0."""
        terminated, truncated = self._duel.step(as_bytes(action), None)
        row, reward, outcome = self._duel.collect(0)
        return np.frombuffer(row, np.float32), reward, terminated, truncated, {"outcome": outcome}


class DuelVectorEnv(VectorEnv[Floats, Floats, NDArray[Any]]):
    """Many of `DuelEnv`, stepped on every core or on `threads`. No result depends on the threads.

    It plays the fights that Gymnasium's `SyncVectorEnv` would, and `max_episode_steps` cuts them short alike.
    """

    observation_names: list[str]
    action_names: list[str]

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int | None = None,
        max_episode_steps: int | None = None,
        opponent: str = "bot",
        **terms: Unpack[Terms],
    ) -> None:
        # Gymnasium's word for no limit is -1.
        self._most_steps = None if max_episode_steps == -1 else max_episode_steps
        for name, count in {
            "num_envs": num_envs,
            "threads": threads,
            "max_episode_steps": self._most_steps,
        }.items():
            if count is not None and count < 1:
                raise Error(f"`{name}` must be 1 or more, not {count}")
        duel = make_duel(terms, opponent)
        self._duels, self.num_envs = _native.Duels.like(duel, num_envs, threads), num_envs
        self._generators = [seeding.np_random()[0] for _ in range(num_envs)]
        self._steps, self._ended = np.zeros(num_envs, np.int64), np.zeros(num_envs, bool)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.observation_names, self.action_names = names = duel.names(0)
        self.single_observation_space, self.single_action_space = spaces(*names)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """Starts the fights of the seeds from `seed` on, or of a list of seeds.

        A fight with no seed takes the next of its own generator's. The option `reset_mask` picks the fights.
        """
        if unknown := sorted((options or {}).keys() - {"reset_mask"}):
            raise Error(f"a reset takes only the option `reset_mask`, and was given {unknown}")
        mask = np.array((options or {}).get("reset_mask", [True] * self.num_envs))
        if mask.shape != (self.num_envs,) or mask.dtype != bool or not mask.any():
            raise Error(f"`reset_mask` must be {self.num_envs} flags, of which one at least is true")
        seeds: list[int | None]
        if isinstance(seed, Sequence | np.ndarray):
            seeds = [None if each is None else int(each) for each in seed]
        else:
            seeds = [None if seed is None else int(seed) + at for at in range(self.num_envs)]
        if len(seeds) != self.num_envs:
            raise Error(f"expected {self.num_envs} seeds, not {len(seeds)}")
        for at in np.flatnonzero(mask):
            if seeds[at] is not None:
                self._generators[at] = seeding.np_random(seeds[at])[0]
        starts = {int(at): fight_seed(seeds[at], self._generators[at]) for at in np.flatnonzero(mask)}
        observations, *_ = self._unpack(self._duels.reset(starts))
        self._steps[mask], self._ended[mask] = 0, False
        return observations, {"outcome": np.zeros(self.num_envs, np.int64), "_outcome": mask}

    def step(
        self, actions: Floats
    ) -> tuple[Floats, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Steps each fight. One that had ended starts again instead, under the next seed of its generator."""
        starts = {int(at): fight_seed(None, self._generators[at]) for at in np.flatnonzero(self._ended)}
        observations, rewards, terminated, truncated, infos = self._unpack(
            self._duels.step(as_bytes(actions), starts)
        )
        if self._most_steps is not None:
            self._steps = np.where(self._ended, 0, self._steps + 1)
            truncated |= self._steps >= self._most_steps
        self._ended = terminated | truncated
        return observations, rewards, terminated, truncated, infos

    def _unpack(
        self, floats: bytearray
    ) -> tuple[Floats, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        rows = np.frombuffer(floats, np.float32).reshape(self.num_envs, -1)
        width = len(self.observation_names)
        rewards, outcomes, terminated, truncated = rows[:, width:].T
        infos = {"outcome": outcomes.astype(np.int64), "_outcome": np.ones(self.num_envs, bool)}
        return rows[:, :width].copy(), rewards.astype(np.float64), terminated != 0, truncated != 0, infos
