"""Changing an imported design's record sheet."""

from collections.abc import Iterable

from . import _native
from ._convert import warn
from ._design import Design, DesignLike, as_design
from ._record import Record, parse


class Refit(Record):
    """What a refit came to. `design`, an attribute only, is converted from the new `sheet`."""

    design: Design
    sheet: Record
    changes: list[str]
    tons_taken: float
    tons_freed: float
    slots_taken: int
    slots_freed: int
    moved: list[Record]


def refit(
    design: DesignLike,
    *,
    remove: str | Iterable[str] = (),
    add: str | Iterable[str] = (),
    rewire: bool = False,
    update: bool = False,
    force: bool = False,
) -> Refit:
    """Swaps weapons, ammo, equipment, heat sinks or armour on an imported design, as `myomer refit` does.

    Each item is `[COUNT] NAME[@LOCATION]`, as in "2 Medium Laser@left-arm". What breaks a construction
    rule raises `Error`, or with `force` gives a `DesignWarning`. `rewire` asks for the importer's wiring, and
    `update` brings an older conversion up to date.
    """
    original = as_design(design)
    removed, added = ([items] if isinstance(items, str) else list(items) for items in (remove, add))
    inner, text = _native.refit(original._inner, removed, added, bool(rewire), bool(update), bool(force))
    result = Refit(parse(text))
    result.design = Design._of(inner)
    warn(warning for warning in result.design.warnings if warning not in original.warnings)
    return result


def record_sheet(design: DesignLike) -> Record:
    """An imported design's sheet: its `tons` and `spare_tons`, its `locations`, and the `items` in them."""
    sheet: Record = parse(_native.record_sheet(as_design(design)._inner))
    return sheet


def equipment(design: DesignLike) -> list[Record]:
    """All that `refit` can add to an imported design, with the `tons` and `slots` that each takes on it."""
    items: list[Record] = parse(_native.equipment(as_design(design)._inner))
    return items
