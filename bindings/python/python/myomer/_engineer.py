"""An engineer to attach to any mech."""

from typing import Protocol, Self

from . import _native
from ._record import Record, parse


class AnyMech(Protocol):
    """A `Mech`, whose module builds on this one."""

    _inner: _native.Mech


class Engineer:
    """Minds one mech's valves, generators, gears, leaks and jams, as the bots' engineer does.

    It glances at the gauges `every` so many seconds, or at the usual pace. Give it to `Mech.run` or
    `Mech.step`, or ask it yourself. `copy.copy` keeps its memory; it does not pickle.
    """

    __slots__ = ("_inner",)

    def __init__(self, every: float | None = None) -> None:
        self._inner = _native.Engineer.every(every)

    def advise(self, mech: AnyMech) -> list[Record]:
        """The commands that it would give now. Ask as often as you like: between glances it has none."""
        commands: list[Record] = parse(mech._inner.ask(self._inner))
        return commands

    def holds_fire(self, mech: AnyMech, weapon: str) -> bool:
        """Whether a weapon should wait. The engineer never touches a trigger."""
        return mech._inner.holds_fire(self._inner, weapon)

    def __copy__(self) -> Self:
        twin = type(self).__new__(type(self))
        twin._inner = self._inner.copy()
        return twin
