"""The terms of a duel, which every form of the environment takes."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, TypedDict

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from .. import _native
from .._design import DesignLike
from .._errors import Error
from .._scenario import Scenario

Floats: TypeAlias = NDArray[np.float32]

AGENTS = ("a", "b")
# For each role, the bot in the agent's own mech and the controls that the agent gets by default.
_ROLES = {
    "pilot": ("none", ("move", "aim", "fire", "eject", "switch", "valve", "flush")),
    "engineer": ("trigger-happy", ("hold", "valve", "flush", "isolate", "generator")),
}
_MOST_TICKS = 3600


class _NoRenderingError(Error, TypeError):
    """Stable-Baselines3 asks for a `render_mode` first, and does without one after a `TypeError`."""


class Terms(TypedDict, total=False):
    """The options of an environment."""

    role: str
    controls: Sequence[str]
    design: DesignLike
    enemy: DesignLike
    ticks: int
    duration: float
    ambient: float
    rules: Mapping[str, bool]
    arena: Mapping[str, Any]
    render_mode: None


def make_duel(terms: Terms, opponent: str | None) -> _native.Duel:
    """Without an opponent, an agent sits in the second mech too."""
    for option in terms.keys() - Terms.__annotations__.keys():
        raise Error("the option " + _native.unknown(option, ["opponent", *Terms.__annotations__]))
    role, ticks = terms.get("role", "pilot"), terms.get("ticks", _native.DECISION_TICKS)
    if role not in _ROLES:
        raise Error("the role " + _native.unknown(role, list(_ROLES)))
    if not 1 <= ticks <= _MOST_TICKS:
        raise Error(f"`ticks` must be from 1 to {_MOST_TICKS}, not {ticks}")
    if terms.get("render_mode") is not None:
        raise _NoRenderingError("the environment draws nothing, so `render_mode` must be None")
    if terms.get("arena", {}).get("respawn") is not None:
        raise Error("a duel ends with a death, so its arena cannot have `respawn`")
    bot, controls = _ROLES[role]
    controls = tuple(dict.fromkeys(terms.get("controls", controls)))
    if (
        clash := {"move", "aim", "fire", "switch"} & {*controls}
        if role == "engineer"
        else {"hold"} & {*controls}
    ):
        raise Error(f"the role {role!r} cannot have the controls {sorted(clash)}")

    design = terms.get("design", "black-hawk")
    mechs = [
        {"name": AGENTS[0], "design": design, "pilot": bot},
        {"name": AGENTS[1], "design": terms.get("enemy", design), "pilot": opponent or bot},
    ]
    world: dict[str, Any] = {
        key: value for key, value in terms.items() if key in ("ambient", "rules", "arena")
    }
    scenario = Scenario(terms.get("duration", 600), mechs, **world)
    return _native.Duel.of(scenario._inner, 1 if opponent else 2, controls, ticks)


def spaces(observed: Sequence[str], worked: Sequence[str]) -> tuple["Box[np.float32]", "Box[np.float32]"]:
    """Those of an observation and of an action, from their names."""
    limit = _native.OBSERVATION_LIMIT
    return Box(-limit, limit, (len(observed),), np.float32), Box(-1, 1, (len(worked),), np.float32)


def fight_seed(seed: int | None, generator: np.random.Generator) -> int:
    """A seed that is given is the fight's own, so that a `Scenario` can set the same fight up."""
    return int(generator.integers(2**62)) if seed is None else seed


def as_bytes(actions: object) -> bytes:
    """Actions as the native half takes them."""
    return np.asarray(actions, np.float32).tobytes()
