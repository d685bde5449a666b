"""Results that are about designs."""

from typing import ClassVar, Self

from . import _native
from ._convert import to_json
from ._design import Design
from ._record import Record, parse


class Verdict(Record):
    """A result that can be put in a sentence."""

    _kind: ClassVar[str]
    _subjects: list[Design]

    @classmethod
    def _of(cls, text: str, subjects: list[Design]) -> Self:
        """It keeps the designs that it is about, for its report."""
        verdict = cls(parse(text))
        verdict._subjects = subjects
        return verdict

    @property
    def finding(self) -> str:
        """The outcome in a sentence."""
        return _native.finding(self._kind, to_json(self))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.finding}>"
