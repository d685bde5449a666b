"""The file in which a contest's finished batches are kept.

It has two lines of JSON: a header with `kind`, `format` and the SHA-256 of the second line, then the sum of
the batches, which names its contest and its fights.
"""

import contextlib
import hashlib
import json
import os
import time
from pathlib import Path

from . import _native
from ._convert import PathLike
from ._errors import CheckpointError, Error

_KIND = "myomer-checkpoint"
_FORMAT = 1
_LONGEST_HEADER = 4096
_MOST_BYTES = 1 << 30
# A save is followed by a pause of so many times its own length, so that saving takes 5% of the time at most.
_PAUSE_FACTOR = 20


class Checkpoint:
    """Keeps a file in step with the fights that have been counted."""

    def __init__(self, path: PathLike, played: _native.Played) -> None:
        """Counts what the file holds, or else creates it, so that a bad path fails before any fight."""
        self._name = os.fspath(path)
        # Replacing a link would leave the file that it points to behind.
        self._path = Path(os.path.realpath(path))
        self._played = played
        self._due = 0.0
        if self._path.exists():
            self._resume()
        self._write()

    def save_if_due(self) -> None:
        """Saves, unless the last save was too recent for its cost."""
        if time.monotonic() >= self._due:
            self.save()

    def save(self) -> None:
        """Saves, if there is anything new."""
        if self._played.count != self._saved:
            self._write()

    def _resume(self) -> None:
        try:
            self._played.merge(self._read())
            self._played.remaining()
        except Error as fault:
            raise CheckpointError(
                f"cannot resume from {self._name}: {fault}. To start afresh, give another path or remove it"
            ) from None

    def _read(self) -> bytes:
        if not self._path.is_file():
            raise Error("it is not a file")
        with self._path.open("rb") as file:
            try:
                header = json.loads(file.readline(_LONGEST_HEADER))
            except (ValueError, RecursionError):
                header = None
            if not isinstance(header, dict) or header.get("kind") != _KIND:
                raise Error("it is not a Myomer checkpoint, or its first line is damaged")
            version = header.get("format")
            if isinstance(version, int) and version > _FORMAT:
                raise Error(
                    f"it is in format {version}, which is newer than this version of Myomer reads "
                    f"({_FORMAT}); upgrade Myomer"
                )
            if self._path.stat().st_size > _MOST_BYTES:
                raise Error("it is past the limit of 1 GiB")
            batch = file.read().strip()
        if version != _FORMAT or hashlib.sha256(batch).hexdigest() != header.get("sha256"):
            raise Error("it is cut off or damaged: its checksum does not match")
        return batch

    def _write(self) -> None:
        start, count = time.monotonic(), self._played.count
        batch = self._played.save().encode()
        header = json.dumps({"kind": _KIND, "format": _FORMAT, "sha256": hashlib.sha256(batch).hexdigest()})
        # Always the same name, so that killed runs leave one draft behind between them.
        draft = self._path.with_name(f".{self._path.name}.draft")
        try:
            with draft.open("wb") as file:
                file.writelines([header.encode(), b"\n", batch, b"\n"])
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path)
        except OSError as fault:
            raise OSError(fault.errno, f"cannot write the checkpoint: {fault.strerror}", self._name) from None
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()
        self._saved, end = count, time.monotonic()
        self._due = end + _PAUSE_FACTOR * (end - start)
