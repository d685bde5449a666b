"""The part of a contest that runs on a Dask worker."""

import json
import threading
import zlib
from typing import Any

from distributed import WorkerPlugin, get_worker

from . import _native
from ._design import Design
from ._errors import Error


class Entry(WorkerPlugin):
    """A contest's designs and terms. The scheduler hands it once to each worker, and to any that joins."""

    def __init__(self, designs: list[Design], options: str) -> None:
        self._release = _native.VERSION
        self._designs = zlib.compress(json.dumps([design.to_toml() for design in designs]).encode())
        self._options = options

    def setup(self, worker: Any) -> None:
        # Reading thousands of designs here would stall the worker's event loop, so the first batch does it.
        self._contest: _native.Contest | None = None
        self._reading = threading.Lock()
        self._withdrawn = False

    def teardown(self, worker: Any) -> None:
        self._withdrawn = True

    def play(self, start: int, stop: int) -> bytes:
        if self._release != _native.VERSION:
            raise Error(f"a worker has Myomer {_native.VERSION}, and the client {self._release}")
        with self._reading:
            if self._contest is None:
                texts = json.loads(zlib.decompress(self._designs))
                designs = [_native.Design.from_bytes(text.encode(), "design") for text in texts]
                self._contest = _native.Contest.between(designs, self._options)
        return self._contest.play(start, stop, self._go_on).encode()

    def _go_on(self, done: int, total: int) -> None:
        if self._withdrawn:
            raise Withdrawn


class Withdrawn(Exception):
    """The call has ended, or this worker is closing."""


def play(entry: str, start: int, stop: int) -> bytes | None:
    """The task: one batch of the contest that was entered under this name, or `None` if it was given up."""
    plugin = get_worker().plugins.get(entry)
    try:
        return plugin.play(start, stop) if isinstance(plugin, Entry) else None
    except Withdrawn:
        return None
