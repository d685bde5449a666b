import pickle

import numpy as np
import pytest

import myomer


@pytest.fixture(scope="module")
def run(examples):
    return myomer.Scenario.load(examples / "duel.toml").replace(duration=40).run(every=1, record=True)


def test_a_recording_holds_its_run(run):
    recording = pickle.loads(pickle.dumps(run.recording))
    assert (recording.summary, recording.events()) == (run, run.events)
    assert (recording.complete, recording.model_version) == (True, myomer.MODEL_VERSION)
    assert recording.verify() == {"ticks": run.ticks, "divergence": None}
    samples = recording.telemetry(["*/PPC*/temperature", "*/PPC*/state"])
    assert len(samples) > 3
    for path, column in samples.items():
        assert np.array_equal(column[: len(run.telemetry.time)], run.telemetry[path]), path


def test_its_patterns_are_a_runs(run):
    name = run.mechs[0].name
    assert list(run.recording.telemetry(f"{name}/loop:2/valve")) == ["time", f"{name}/Condenser2/valve"]


def test_the_program_and_the_module_read_each_others(program, examples, tmp_path):
    arena = myomer.Arena(myomer.Scenario.load(examples / "duel.toml"), record=True)
    name = arena.summary().mechs[0].name
    arena.play({name: lambda seen: {"do": "flush", "held": 1 < seen.time < 1.3}}, every=12)
    (tmp_path / "ours").write_bytes(arena.finish_recording().to_bytes())
    assert program("replay", tmp_path / "ours")[0]["digest"] == arena.summary().digest
    assert myomer.Recording(tmp_path / "ours").verify().divergence is None

    [summary] = program("run", examples / "first-fire.toml", "--record", tmp_path / "theirs")
    assert myomer.Recording(tmp_path / "theirs").summary == summary


def test_the_first_releases_recordings_open(root):
    frozen = (root / "crates/myomer-arena/tests/frozen/v1").iterdir()
    paths = [path for path in frozen if path.suffix not in (".toml", ".json")]
    assert paths
    for recording in map(myomer.Recording, paths):
        assert recording.model_version == 1
        assert len(recording.telemetry("*/mech/hottest").time) > 1


def test_a_bad_file_is_named_and_a_cut_one_opens(run, examples):
    with pytest.raises(myomer.FileError, match=r"duel\.toml: .*recording"):
        myomer.Recording(examples / "duel.toml")
    with pytest.raises(myomer.FileError, match="missing: No such file"):
        myomer.Recording("missing")
    with pytest.raises(myomer.UnknownNameError):
        run.recording.telemetry("*/PPC/temprature")
    data = run.recording.to_bytes()
    cut = myomer.Recording.from_bytes(data[: len(data) // 2])
    assert not cut.complete
    assert 0 < cut.summary.ticks < run.ticks


def test_reports_are_the_programs(program, tmp_path):
    page = tmp_path / "page.html"
    results = {
        ("lab", "mad-cat"): myomer.lab("mad-cat"),
        ("lab", *myomer.STOCK): sorted(myomer.lab_all(myomer.STOCK), key=lambda it: -it.rating),
        ("duel", *myomer.STOCK, "--runs", 2): myomer.duel(*myomer.STOCK, runs=2),
    }
    for arguments, result in results.items():
        program(*arguments, "--report", page)
        assert myomer.report(pickle.loads(pickle.dumps(result))) == page.read_text(), arguments


def test_a_run_and_a_tuning_have_reports(run, hawk, program, tmp_path):
    (tmp_path / "run").write_bytes(run.recording.to_bytes())
    program("replay", tmp_path / "run", "--report", tmp_path / "page.html")
    assert myomer.report(run) == (tmp_path / "page.html").read_text()
    page = myomer.report(myomer.tune(hawk.replace(name="<b>Hawk"), trials=2, runs=2))
    assert "&lt;b&gt;Hawk" in page
    with pytest.raises(myomer.Error, match="record=True"):
        myomer.report(myomer.Scenario(1, [{"name": "m", "design": hawk}]).run())
