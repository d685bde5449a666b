"""Results as pages."""

from collections.abc import Iterable

from . import _native
from ._convert import to_json
from ._duel import DuelResult
from ._errors import Error
from ._lab import Analysis, Tuning
from ._recording import Recording
from ._scenario import Run
from ._verdict import Verdict


def report(result: Analysis | Iterable[Analysis] | Tuning | DuelResult | Run | Recording) -> str:
    """The page that `--report` writes: HTML that needs no other file.

    A list of the lab's results is shown in its order. A `Run` must have been made with `record=True`.
    """
    if isinstance(result, Run):
        if result.recording is None:
            raise Error("a report on a run is made from its recording; run it with `record=True`")
        result = result.recording
    if isinstance(result, Recording):
        return _native.report_recording(result.to_bytes())
    results: list[Verdict] = [result] if isinstance(result, Verdict) else list(result)
    if not results or not (isinstance(result, Verdict) or all(isinstance(it, Analysis) for it in results)):
        raise TypeError("expected a result of the lab, of tuning or of a duel, a run or a recording")
    if not all("_subjects" in vars(it) for it in results):
        raise Error("this result does not hold its designs; work it out again")
    designs = [design._inner for it in results for design in it._subjects]
    return _native.report(results[0]._kind, designs, [to_json(it) for it in results])
