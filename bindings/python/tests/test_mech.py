import copy
import tomllib

import numpy as np
import pytest

import myomer
from myomer import Mech


@pytest.fixture
def firing():
    mech = Mech("black-hawk", seed=3)
    mech.command("trigger", held=True)
    return mech


def test_a_script_by_hand_matches_its_scenario(examples):
    table = tomllib.loads((examples / "first-fire.toml").read_text())
    mech = Mech(table["mech"][0]["design"], rules=table["rules"])
    for line in table["mech"][0]["script"]:
        mech.command(line)
    by_hand = mech.run(table["duration"], "*/temperature", every=2)
    played = myomer.Scenario.load(examples / "first-fire.toml").run("*/*/temperature", every=2).telemetry
    assert [path.removeprefix("hawk/") for path in played] == list(by_hand)
    for mine, theirs in zip(by_hand.values(), played.values(), strict=True):
        np.testing.assert_array_equal(mine, theirs)
    assert by_hand["PPC/temperature"].max() > 650


def test_run_samples_from_now(firing):
    firing.step(7)
    telemetry = firing.run(1, ["panel:1/state", "mech/alive", "Laser?/charge"], every=0.5)
    assert list(telemetry) == ["time", "mech/alive", "PPC/state", "Laser1/charge", "Laser2/charge"]
    np.testing.assert_allclose(telemetry.time, np.array([7, 37, 67]) / 60)
    assert all(firing[path] == values[-1] for path, values in list(telemetry.items())[1:])
    assert (firing.tick, firing.time) == (67, 67 / 60)


def test_a_long_step_loses_no_event(firing):
    slowly, events = copy.copy(firing), []
    for _ in range(3600):
        slowly.step(60)
        events += slowly.drain_events()
    firing.step(3600 * 60)
    assert len(events) > 256
    assert firing.drain_events() == events
    assert firing.drain_events() == []
    assert firing.digest() == slowly.digest()


def test_a_command_waits_for_its_time(hawk):
    mech = Mech(hawk)
    mech.command("throttle", value=np.float32(0.5), at=1)
    mech.step(60)
    assert mech["mech/throttle"] == 0
    mech.step()
    assert mech["mech/throttle"] == 0.5


def test_a_shot_lands_on_another_mech(firing):
    firing.run(10)
    shot = next(event.shot for event in firing.drain_events() if event.event == "fired")
    victim = Mech("mad-cat", id=1, placement={"y": 300})
    victim.command("impact", shot=shot, zone="left-leg")
    victim.step(2)
    assert victim["left-leg/damage"] > 0
    assert victim["mech/y"] == 300


def test_buttons_and_cures_are_commands(hawk):
    mech = Mech(hawk)
    [button] = [button for button in mech.panels()[0].buttons if button.label == "cooling"]
    mech.command(button.command)
    mech.step()
    assert mech["panel:1/cooling"] is False
    [warning] = [warning for warning in mech.warnings() if warning.problem == "no-flow"]
    mech.command(warning.cure)
    mech.step()
    assert mech.panels()[0].readings.cooling is True


def test_a_refusal_is_an_event(hawk):
    mech = Mech(hawk, experience="novice")
    mech.command("move-valve", on="loop:1")
    mech.step()
    assert [(event.event, event.reason) for event in mech.drain_events()] == [("refused", "novice")]


def test_the_ledger_counts_the_shots(firing):
    firing.run(30)
    fired = sum(event.heat for event in firing.drain_events() if event.event == "fired")
    assert firing.ledger().weapons == pytest.approx(fired)
    assert fired > 0


def test_a_snapshot_rewinds(firing):
    firing.run(10)
    snapshot, early = firing.snapshot(), firing.digest()
    firing.run(10)
    late = firing.digest()
    firing.restore(snapshot)
    assert firing.digest() == early != late
    firing.run(10)
    assert firing.digest() == late
    with pytest.raises(myomer.Error, match="the snapshot is of `Black Hawk`"):
        Mech("mad-cat").restore(snapshot)
