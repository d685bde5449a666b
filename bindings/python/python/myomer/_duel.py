"""Duels and round robins on this machine."""

from collections.abc import Iterable, Sequence
from typing import TypedDict, Unpack

from . import _native
from ._convert import Progress, to_json
from ._design import DesignLike, as_designs
from ._record import Record
from ._verdict import Verdict


class DuelOptions(TypedDict, total=False):
    """The terms of a contest."""

    runs: int | None
    precision: float | None
    seed: int
    duration: float
    ambient: float
    pilot: str
    experience: str
    light: str
    fog: bool
    range: float | None
    pilots: Sequence[str]
    field: int | None
    forbid: Sequence[str]
    ground: str


class DuelResult(Verdict):
    """What a duel or a round robin came to. `wins` and `designs` are in the order given."""

    _kind = "duel"

    runs: int
    wins: list[int]
    draws: int
    timeouts: int
    ending: str
    precision: float
    designs: list[Record]
    pairs: list[Record]
    options: Record


def duel(
    a: DesignLike,
    b: DesignLike,
    *,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[DuelOptions],
) -> DuelResult:
    """Lets bots fight in two designs, as `myomer duel` does. The options are those of `round_robin`."""
    return round_robin([a, b], threads=threads, progress=progress, **options)


def round_robin(
    designs: Iterable[DesignLike],
    *,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[DuelOptions],
) -> DuelResult:
    """Lets each design fight every other, on every core or on `threads`. The result is alike on any number.

    Options: `runs` of each pair (1000 for two designs, 100 for more), `precision` (stop once every win rate
    is known to within this), `seed` (0), `duration` (600 s), `ambient` (300 K), `pilot` ("bot"), `experience`
    ("expert"), `light` ("day"), `fog` (False), `range` (1000 m at the start) and `pilots` (a bot for each
    design). `field` makes so many of the last designs a field, which the others meet in place of each other.
    `forbid` lists what the first design's bot may not use, and `ground` is "flat" or another ground.
    It calls `progress(done, total)` as it goes.
    """
    listed = as_designs(designs)
    contest = _native.Contest.between([design._inner for design in listed], to_json(options))
    return DuelResult._of(contest.run(threads, progress), listed)
