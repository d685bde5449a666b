"""Trains an engineer with CMA-ES, and tries it against `trigger-happy` in fights that it never saw.

    pip install '.[envs]' cma
    python bindings/python/examples/train_engineer.py

A bot flies the mech. The agent holds fire, opens valves, flushes, cuts off leaks, and moves a weapon to the
best generator after its shot. Each control watches the worst of some gauges, and acts above a threshold. The
agent learns a threshold for each kind of control.
"""

import argparse
import time
from collections.abc import Callable
from typing import Any

import cma
import gymnasium
import numpy as np
from numpy.typing import NDArray

import myomer
from myomer.envs import DuelVectorEnv

Floats = NDArray[np.floating]

DESIGN = myomer.Design("black-hawk")
GENERATORS = [part for part, kind in DESIGN.parts.items() if kind == "generator"]
# The actions that set a valve to 5 and to 50.
NARROW, WIDE = 0.6, 1.0
FIGHTS_PER_CANDIDATE = 64
# In training, a fight counts as a draw after so many seconds.
PATIENCE = 130


def arenas(count: int, duration: float = 600) -> DuelVectorEnv:
    terms: dict[str, Any] = {"design": DESIGN, "role": "engineer", "opponent": "trigger-happy", "ticks": 12}
    env = gymnasium.make_vec("Myomer/Duel-v0", count, duration=duration, **terms)
    assert isinstance(env, DuelVectorEnv)
    return env


def looks_after(control: str, gauge: str) -> bool:
    (owner, kind), (part, quantity) = control.split("/"), gauge.split("/")
    if kind == "isolate":
        return gauge == f"{owner}/damage" and DESIGN.parts[owner] != "heat-bank"
    if kind == "generator":
        return quantity == "temperature" and part in GENERATORS and DESIGN.parts[owner] in ("laser", "ppc")
    return quantity == "temperature" and (kind == "flush" or owner in (part, DESIGN[f"{part}/link"]))


def kinds_of(env: DuelVectorEnv) -> tuple[NDArray[np.str_], NDArray[np.intp]]:
    """The kinds of control, with holding fire by kind of weapon, and each control's place among them."""
    names = (name.split("/") for name in env.action_names)
    kinds = [f"hold a {DESIGN.parts[part]}" if kind == "hold" else kind for part, kind in names]
    return np.unique(kinds, return_inverse=True)


def policy(env: DuelVectorEnv, thresholds: Floats) -> Callable[[Floats], Floats]:
    """From observations to actions, for each arena under its own row of thresholds."""
    place = {name: at for at, name in enumerate(env.observation_names)}
    watched = [[at for gauge, at in place.items() if looks_after(name, gauge)] for name in env.action_names]
    kinds, kind_of = kinds_of(env)
    is_valve, is_tap = kinds[kind_of] == "valve", kinds[kind_of] == "generator"
    dials = [place.get(name.replace("/generator", "/dial"), 0) for name in env.action_names]
    heats, damages = ([place[f"{part}/{name}"] for part in GENERATORS] for name in ("temperature", "damage"))

    def act(seen: Floats) -> Floats:
        worst = np.column_stack([seen[:, own].max(axis=1, initial=-np.inf) for own in watched])
        is_due = worst > thresholds[:, kind_of]
        best = (seen[:, heats] + 3 * seen[:, damages]).argmin(axis=1, keepdims=True)
        taps = (best + 0.5) / len(GENERATORS) * (seen[:, dials] < 0.05)
        return np.where(is_valve, np.where(is_due, WIDE, NARROW), is_due * np.where(is_tap, taps, 1))

    return act


def fight(env: DuelVectorEnv, thresholds: Floats, seeds: list[int]) -> tuple[Floats, Floats]:
    """One fight in each arena. Gives their returns and their outcomes."""
    act, (observations, _) = policy(env, thresholds), env.reset(seed=seeds)
    returns, outcomes, is_on = np.zeros(len(seeds)), np.zeros(len(seeds)), np.ones(len(seeds), bool)
    while is_on.any():
        observations, rewards, terminated, truncated, infos = env.step(act(observations))
        returns += is_on * rewards
        outcomes += is_on * infos["outcome"]
        is_on &= ~(terminated | truncated)
    return returns, outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains an engineer, and tries it against trigger-happy.")
    parser.add_argument("--generations", type=int, default=15)
    parser.add_argument("--seed", type=int, default=1)
    options, start = parser.parse_args(), time.monotonic()

    # Temperatures are shares of failure heat, as damage is of destruction. All thresholds start alike.
    kinds, _ = kinds_of(arenas(1))
    search = cma.CMAEvolutionStrategy(np.full(len(kinds), 0.5), 0.2, {"seed": options.seed, "verbose": -9})
    env = arenas(search.popsize * FIGHTS_PER_CANDIDATE, PATIENCE)
    for generation in range(1, options.generations + 1):
        # Every candidate gets the same fights, so that luck does not choose among them.
        seeds = [1_000_000 * generation + at for at in range(FIGHTS_PER_CANDIDATE)] * search.popsize
        candidates = search.ask()
        returns, _ = fight(env, np.repeat(candidates, FIGHTS_PER_CANDIDATE, axis=0), seeds)
        search.tell(candidates, list(-returns.reshape(search.popsize, -1).mean(axis=1)))
        print(f"generation {generation}: mean return {returns.mean():+.2f}", flush=True)
    print(f"trained in {time.monotonic() - start:.0f} s")
    print(*(f"{name} above {value:.2f}" for name, value in zip(kinds, search.mean, strict=True)), sep="\n")
    total = 500
    _, outcomes = fight(arenas(total), np.tile(search.mean, (total, 1)), list(range(total)))
    wins, losses = np.sum(outcomes > 0), np.sum(outcomes < 0)
    print(f"against trigger-happy it wins {wins} and loses {losses} of {total} fresh fights")


if __name__ == "__main__":
    main()
