"""Recordings of runs."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Self

import numpy as np

from . import _native
from ._convert import PathLike, State, stamped, unstamped
from ._errors import FileError
from ._record import Record, parse, patterns


class Recording:
    """A recorded run, as `myomer run --record` writes and `myomer replay` reads. It is held in memory."""

    __slots__ = ("_about", "_data")

    def __init__(self, path: PathLike) -> None:
        try:
            self._adopt(Path(path).read_bytes())
        except (OSError, FileError) as refusal:
            raise FileError(f"{os.fspath(path)}: {getattr(refusal, 'strerror', refusal)}") from None

    def _adopt(self, data: bytes) -> Self:
        self._data, self._about = data, parse(_native.describe_recording(data))
        return self

    @classmethod
    def from_bytes(cls, data: bytes | bytearray | memoryview) -> Self:
        """Reads the content of a recording's file."""
        return cls.__new__(cls)._adopt(bytes(data))

    def to_bytes(self) -> bytes:
        """The content of its file."""
        return self._data

    @property
    def summary(self) -> Record:
        """What the run came to, with the keys of a `Run`."""
        summary: Record = self._about.summary
        return summary

    @property
    def model_version(self) -> int:
        """The `MODEL_VERSION` that made it. Under another, `verify` finds a divergence."""
        return int(self._about.model)

    @property
    def complete(self) -> bool:
        """False for one that a crash cut short."""
        return bool(self._about.complete)

    def events(self) -> list[Record]:
        """Its events, oldest first."""
        return [parse(line) for line in _native.recorded_events(self._data)]

    def telemetry(self, watch: str | Iterable[str] = "*") -> Record:
        """Its samples, one a second: an array for `time`, and for each `MECH/PART/ATTRIBUTE` that matches.

        Numbers and flags are floats, and states are words. Before a mech joined they are NaN and `None`.
        """
        stored = {
            f"{name}/{attribute.path}": ((mech, place), attribute.get("words"))
            for mech, (name, attributes) in enumerate(self._about.mechs)
            for place, attribute in enumerate(attributes)
        }
        matched = _native.recorded_paths(self._data, patterns(watch, None))
        # An earlier release recorded fewer attributes.
        paths = [path for path in matched if path in stored]
        floats = _native.recorded_samples(self._data, [stored[path][0] for path in paths])
        time, *columns = np.frombuffer(floats).reshape(-1, 1 + len(paths)).T
        arrays = Record(time=time)
        for path, numbers in zip(paths, columns, strict=True):
            if words := stored[path][1]:
                places = np.where((numbers >= 0) & (numbers < len(words)), numbers, len(words))
                arrays[path] = np.array([*words, None], dtype=object)[places.astype(np.intp)]
            else:
                arrays[path] = numbers
        return arrays

    def verify(self) -> Record:
        """Simulates it again. It gives the `ticks` that agreed, and the first `divergence` or `None`."""
        verified: Record = parse(_native.verify_recording(self._data))
        return verified

    def __repr__(self) -> str:
        return f"<Recording of {self.summary.ticks} ticks with {[name for name, _ in self._about.mechs]}>"

    def __getstate__(self) -> State:
        return stamped(self._data)

    def __setstate__(self, state: State) -> None:
        self._adopt(*unstamped(state))
