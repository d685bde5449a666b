import copy
import pickle
import pickletools
import shutil

import pandas as pd
import pytest

import myomer
from myomer import Mech, Scenario


def again(value):
    stored = pickle.dumps(value)
    # Private modules may move.
    assert not [it for _, it, _ in pickletools.genops(stored) if str(it).startswith("myomer._")]
    return pickle.loads(stored)


def test_a_design_keeps_its_labels_and_extra(hawk):
    design = hawk.replace({"PPC/label": "Größe", "mech/extra": {"skin": [1, 2]}})
    assert again(design) == design != hawk


@pytest.mark.parametrize("duplicate", [again, copy.copy, copy.deepcopy])
def test_a_mech_goes_on_alike(duplicate):
    mech = Mech("mad-cat", seed=4, ambient=350)
    mech.command("trigger", held=True)
    mech.command("flush", held=True, at=30)
    mech.run(20)
    twin = duplicate(mech)
    mech.run(20)
    assert twin.time == 20
    twin.run(20)
    assert twin.digest() == mech.digest()
    events = mech.drain_events()
    assert twin.drain_events() == events
    assert events[0].time < 20
    assert "flush-started" in [event.event for event in events]


def test_a_scenario_needs_its_files_no_more(hawk, tmp_path):
    folder = tmp_path / "files"
    folder.mkdir()
    (folder / "mine.toml").write_text(hawk.replace(name="Mine").to_toml())
    text = 'format = 1\nduration = 9\n[[mech]]\nname = "m"\ndesign = "mine.toml"\npilot = "bot"\n'
    (folder / "run.toml").write_text(text, encoding="utf-8-sig", newline="\r\n")
    scenario = Scenario.load(folder / "run.toml")
    shutil.rmtree(folder)
    assert again(scenario) == scenario
    assert again(scenario).run() == scenario.run()


def test_results_keep_their_type_and_attributes(examples):
    run = Scenario.load(examples / "first-fire.toml").run(every=10)
    tuning = myomer.tune("black-hawk", trials=1)
    imported = myomer.import_designs(examples / "import")[0]
    for result in [run, tuning, imported, myomer.lab("mad-cat"), myomer.duel("mad-cat", "mad-cat", runs=1)]:
        assert (type(again(result)), again(result), repr(again(result))) == (
            type(result),
            result,
            repr(result),
        )
        assert all(hasattr(again(result), name) for name in type(result).__annotations__)
    assert (again(tuning).design, again(imported).design) == (tuning.design, imported.design)
    assert again(run).events == run.events
    assert pd.DataFrame(again(run).telemetry).equals(pd.DataFrame(run.telemetry))


def test_an_error_crosses_processes():
    with pytest.raises(myomer.FileError) as caught:
        myomer.Design("nowhere")
    assert repr(pickle.loads(pickle.dumps(caught.value))) == repr(caught.value)


def test_a_newer_pickle_says_so(hawk, monkeypatch):
    values = [hawk, Mech(hawk), Scenario(1, [{"name": "m", "design": hawk}]), Mech(hawk).ledger()]
    with monkeypatch.context() as later:
        later.setattr("myomer._convert.PICKLE_FORMAT", 2)
        pickles = [pickle.dumps(value) for value in values]
    for stored in pickles:
        with pytest.raises(myomer.Error, match="format 2, which is newer"):
            pickle.loads(stored)


def test_the_first_releases_pickles_open(root):
    design, mech, scenario, result = pickle.loads(
        (root / "bindings/python/tests/frozen/v1.pickle").read_bytes()
    )
    assert (design.name, design["Laser/shot_heat"]) == ("Frozen", 3)
    assert (mech.design, mech.tick, mech["Laser/trigger"]) == (design, 600, True)
    assert scenario.run().ticks == 120
    assert (result.runs, result.finding) == (2, "Nobody wins: every fight was a draw.")


def test_frozen_pickles_of_the_arena_and_a_refit_open(root):
    seen, recording, refit = pickle.loads(
        (root / "bindings/python/tests/frozen/v1-arena.pickle").read_bytes()
    )
    assert (seen.time, seen.mech.tick, [contact.enemy for contact in seen.contacts]) == (2, 120, [True])
    assert (recording.summary.ticks, len(recording.telemetry("a/PPC/temperature").time)) == (120, 3)
    assert "TAG" not in refit.design.parts
    # Its release took every file to be at its full weight. Weighed, this one is half a ton under.
    sheet = myomer.record_sheet(refit.design)
    assert (refit.sheet.spare_tons, sheet.spare_tons) == (0, 0.5)
    for key in refit.sheet.keys() - {"spare_tons", "items", "locations"}:
        assert sheet[key] == refit.sheet[key]
    for key in ("items", "locations"):
        assert all(old.items() <= new.items() for old, new in zip(refit.sheet[key], sheet[key], strict=True))
