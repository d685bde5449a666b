"""The lab: figures of a design, sweeps over its keys, and tuning."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict, Unpack

from . import _native
from ._convert import Progress, to_json
from ._design import Design, DesignLike, as_design, as_designs
from ._errors import Error
from ._record import Record, parse
from ._verdict import Verdict


class LabOptions(TypedDict, total=False):
    """The terms of a trial."""

    pattern: str
    groups: Sequence[int]
    ambient: float
    throttle: float
    duration: float
    settle: float
    burst: float


class TuneOptions(TypedDict, total=False):
    """What to tune for, and how hard."""

    aim: str
    trials: int
    seed: int
    allow_degraded: bool
    allow_losing: bool
    lab: LabOptions
    runs: int | None
    range: float | None
    refit: bool


class Analysis(Verdict):
    """What the lab found out about a design."""

    _kind = "lab"

    name: str
    rating: float
    fight_dps: float
    sustained_dps: float
    time_to_overheat: float | None
    first_to_overheat: str | None
    bottleneck: Record
    groups: list[Record]
    weapons: list[Record]
    bodies: list[Record]
    ledger: Record
    options: Record


class Tuning(Verdict):
    """What tuning came to. `design`, an attribute only, has the changes."""

    _kind = "tune"

    design: Design
    name: str
    improved: bool
    before: Record
    after: Record
    changes: list[Record]
    trades: list[str]
    duel: Record | None
    trials: int
    options: Record


def lab(design: DesignLike, **options: Unpack[LabOptions]) -> Analysis:
    """Puts a design on the test stand, as `myomer lab` does.

    Options: `pattern` ("hold"; or "careful", "volley", "chain:GAP", "pulse:FIRE:PAUSE"), `groups` (all),
    `ambient` (300 K), `throttle` (0.7), `duration` (300 s), `settle` (120 s) and `burst` (10 s).
    """
    return lab_all([design], threads=1, **options)[0]


def rate(design: DesignLike) -> Record:
    """Its `rating`, and the figures behind it, without the rest of the lab's work. It suits long lists."""
    strength: Record = parse(_native.rate(as_design(design)._inner))
    return strength


def lab_all(
    designs: Iterable[DesignLike],
    *,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[LabOptions],
) -> list[Analysis]:
    """`lab` for each design, on every core or on `threads`. It calls `progress(done, total)` as it goes."""
    listed = as_designs(designs)
    texts = _native.analyse([design._inner for design in listed], to_json(options), threads, progress)
    return [Analysis._of(text, [design]) for text, design in zip(texts, listed, strict=True)]


def sweep(
    design: DesignLike,
    grid: Mapping[str, Iterable[Any]],
    *,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[LabOptions],
) -> list[Analysis]:
    """`lab` for every combination of some values, as in `{"PPC/conductance": [5e4, 1e5, 2e5]}`.

    The keys are those of `Design.replace`, and the last varies fastest. Each row starts with its values.
    """
    base = as_design(design)
    for path, values in grid.items():
        base[path]
        if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
            raise TypeError(f"`{path}` needs a list of values to try, not {values!r}")
    points = [dict(zip(grid, values, strict=True)) for values in itertools.product(*grid.values())]
    variants = []
    for point in points:
        try:
            variants.append(base.replace(point))
        except Error as refusal:
            raise Error(f"with {to_json(point)}: {refusal}") from None
    rows = lab_all(variants, threads=threads, progress=progress, **options)
    return [
        Analysis._of(to_json(point | row), row._subjects) for point, row in zip(points, rows, strict=True)
    ]


def tune(
    design: DesignLike,
    *,
    against: Iterable[DesignLike] = (),
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[TuneOptions],
) -> Tuning:
    """Searches valves, gears, loops and generators for a better wiring, as `myomer tune` does.

    Options: `aim` ("sustained"; or "first-minute", "burst", "endurance", "wins"), `trials`, `seed` (0),
    `allow_degraded` and `allow_losing` (False), `lab` (a dict of the options of `lab`), and the `runs` and
    starting `range` of the closing duel. Under "wins" it fights the original or the field `against`, and
    with `refit` it also trades equipment of equal tonnage.
    """
    original = as_design(design)
    field = [enemy._inner for enemy in as_designs(against)]
    inner, text = _native.tune(original._inner, field, to_json(options), threads, progress)
    tuned = Design._of(inner)
    tuning = Tuning._of(text, [original, tuned])
    tuning.design = tuned
    return tuning
