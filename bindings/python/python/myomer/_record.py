"""The shape that every result has."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NoReturn, Self

import numpy as np

from . import _native
from ._convert import State, stamped, unstamped
from ._errors import UnknownNameError

if TYPE_CHECKING:
    from ._native import _Column


class Record(dict[str, Any]):
    """A dict whose keys also read as attributes, and which suggests a key for a misspelt one.

    A result's keys are those of the command line's `--json`. Later releases may add more.
    """

    def __missing__(self, key: str) -> NoReturn:
        raise UnknownNameError(_native.unknown(str(key), list(map(str, self))))

    def __getattr__(self, name: str) -> Any:
        if name in self:
            return self[name]
        if name.startswith("_"):
            raise AttributeError(name)
        raise AttributeError(_native.unknown(name, [*map(str, self), *vars(self).keys() - {"_subjects"}]))

    def __dir__(self) -> Iterable[str]:
        return [*super().__dir__(), *(key for key in self if str(key).isidentifier())]

    def __reduce__(self) -> tuple[type[Self], tuple[()], State]:
        return type(self), (), stamped(dict(self), vars(self))

    def __setstate__(self, state: State) -> None:
        items, attributes = unstamped(state)
        self.update(items)
        vars(self).update(attributes)


_DECODER = json.JSONDecoder(object_pairs_hook=Record)


def parse(text: str) -> Any:
    """JSON from the native half, with a `Record` for each object."""
    return _DECODER.decode(text)


def telemetry(columns: "list[_Column]") -> Record:
    """An array for each column: floats, flags or words."""
    arrays = Record()
    for path, floats, is_flag, words in columns:
        numbers = np.frombuffer(floats, dtype=np.float64)
        if words is not None:
            arrays[path] = np.array(words, dtype=object)[numbers.astype(np.intp)]
        else:
            arrays[path] = numbers != 0 if is_flag else numbers
    return arrays


def patterns(watch: str | Iterable[str] | None, every: float | None) -> list[str]:
    """What a run is to sample. An interval alone asks for everything."""
    if watch is None:
        return [] if every is None else ["*"]
    listed = [watch] if isinstance(watch, str) else list(watch)
    if not all(isinstance(pattern, str) for pattern in listed):
        raise TypeError("`watch` must be a pattern or a list of patterns")
    return listed
