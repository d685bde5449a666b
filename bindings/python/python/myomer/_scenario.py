"""Scenarios: mechs in an arena."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Self, TypedDict, Unpack

from . import _native
from ._convert import PathLike, State, stamped, to_json, unstamped, warn
from ._design import Design, DesignLike, as_design
from ._errors import Error
from ._record import Record, parse, patterns, telemetry
from ._recording import Recording

# The arguments that are plural where the file repeats a table.
_LISTS = ("obstacle", "pool", "place", "objective", "trigger")
_FILE_KEYS = {f"{key}s": key for key in ("mech", *_LISTS)}


class World(TypedDict, total=False):
    """The keys and tables of a scenario file, besides its duration and mechs."""

    seed: int
    ambient: float
    rules: Mapping[str, bool]
    arena: Mapping[str, Any]
    obstacles: Iterable[Mapping[str, float]]
    pools: Iterable[Mapping[str, float]]
    mission: Mapping[str, Any]
    places: Iterable[Mapping[str, Any]]
    objectives: Iterable[Mapping[str, Any]]
    triggers: Iterable[Mapping[str, Any]]


class Run(Record):
    """What a scenario came to. Its keys are the summary.

    `telemetry`, `events` and `recording` are attributes only.
    """

    telemetry: Record
    events: list[Record]
    recording: Recording | None = None
    ticks: int
    digest: str
    winner: str | None
    seed: int
    mechs: list[Record]

    @classmethod
    def _of(cls, summary: str) -> Self:
        run = cls(parse(summary))
        run.telemetry, run.events = Record(), []
        return run

    def __repr__(self) -> str:
        return f"<Run of {self.ticks} ticks, winner {self.winner!r}, digest {self.digest}>"


class Scenario:
    """A checked run or fight. It is immutable; `replace` gives a changed copy.

    Each of `mechs` has the keys of a `[[mech]]` table: `name`, `design`, and optionally `pilot`, `script`,
    `team`, `experience`, `position` and `heading`. The options are the rest of a scenario file: `seed`,
    `ambient`, `rules`, `arena`, `obstacles`, `pools`, `mission`, `places`, `objectives` and `triggers`.
    """

    __slots__ = ("_designs", "_inner", "_table")

    def __init__(self, duration: float, mechs: Iterable[Mapping[str, Any]], **world: Unpack[World]) -> None:
        self._build({"duration": duration, "mechs": mechs, **world})
        warn(self._inner.warnings)

    def _build(self, arguments: Mapping[str, Any]) -> None:
        for key in arguments.keys() - {"duration", "mechs", *World.__annotations__}:
            raise Error("the option " + _native.unknown(key, ["duration", "mechs", *World.__annotations__]))
        table = {_FILE_KEYS.get(key, key): value for key, value in {"format": 1, **arguments}.items()}
        mechs = list(table["mech"])
        if not all(isinstance(mech, Mapping) for mech in mechs):
            raise TypeError('`mechs` must be a list of dicts, as in [{"name": "m", "design": "black-hawk"}]')
        places: dict[DesignLike, int] = {}
        for at, mech in enumerate(mechs):
            if mech.get("design") is not None:
                mechs[at] = {**mech, "design": str(places.setdefault(mech["design"], len(places)))}
        table |= {"mech": mechs, **{key: list(table.get(key) or ()) or None for key in _LISTS}}
        self._adopt(to_json(table), [as_design(design) for design in places])

    def _adopt(self, table: str, designs: list[Design]) -> None:
        """`table` is a scenario file as JSON, in which each `design` is a place in `designs`."""
        self._inner = _native.Scenario.from_table(table, [design._inner for design in designs])
        self._table, self._designs = table, designs

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Reads a built-in mission by name, or a file and its designs. It then needs no file but a PNG."""
        scenario = cls.__new__(cls)
        scenario._inner, text, designs = _native.Scenario.load(path)
        table = json.loads(text)
        places: dict[Design, int] = {}
        for mech in table["mech"]:
            mech["design"] = str(places.setdefault(Design._of(designs[mech["design"]]), len(places)))
        scenario._table, scenario._designs = to_json(table), list(places)
        warn(scenario._inner.warnings)
        return scenario

    def to_dict(self) -> dict[str, Any]:
        """The arguments that build it again, as `Scenario(**table)`. Each mech's `design` is a `Design`."""
        arguments = {key: argument for argument, key in _FILE_KEYS.items()}
        table = json.loads(self._table)
        for mech in table["mech"]:
            mech["design"] = self._designs[int(mech["design"])]
        del table["format"]
        return {arguments.get(key, key): value for key, value in table.items() if value is not None}

    def replace(self, *, designs: Mapping[str, DesignLike] | None = None, **changes: Any) -> Self:
        """A checked copy with other arguments. `designs` gives another design to the mechs that it names."""
        arguments = self.to_dict() | changes
        if designs:
            arguments["mechs"] = mechs = [dict(mech) for mech in arguments["mechs"]]
            by_name = Record((mech.get("name", ""), mech) for mech in mechs)
            for name, design in designs.items():
                by_name[name]["design"] = design
        scenario = type(self).__new__(type(self))
        scenario._build(arguments)
        warn(scenario._inner.warnings)
        return scenario

    def run(
        self,
        watch: str | Iterable[str] | None = None,
        *,
        every: float | None = None,
        seed: int | None = None,
        events: bool = True,
        record: bool = False,
    ) -> Run:
        """Plays it, as `myomer run` does, under its own seed or under `seed`.

        `watch` chooses the telemetry by `MECH/PART/ATTRIBUTE`, in which `*` stands for any text and `?` for
        one character. There is a row at spawn, then one after each tick or `every` so many seconds. `every`
        alone watches everything. With `events=False` none are kept, and with `record` it has a `recording`.
        """
        digits = None if seed is None else str(seed)
        watched = patterns(watch, every)
        summary, lines, columns, data = self._inner.run(digits, watched, every, bool(events), bool(record))
        run = Run._of(summary)
        run.recording = None if data is None else Recording.from_bytes(data)
        run.telemetry, run.events = telemetry(columns), [parse(line) for line in lines]
        return run

    def __eq__(self, other: object) -> bool:
        return self._inner.equals(other._inner) if isinstance(other, Scenario) else NotImplemented

    def __repr__(self) -> str:
        table = json.loads(self._table)
        return f"<Scenario of {table['duration']:g} s with {[mech['name'] for mech in table['mech']]}>"

    def __getstate__(self) -> State:
        return stamped(self._table, self._designs)

    def __setstate__(self, state: State) -> None:
        self._adopt(*unstamped(state))
