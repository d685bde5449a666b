import json
import subprocess
import tomllib

import numpy as np
import pandas as pd
import pytest

import myomer
from myomer import Scenario, _scenario


def test_a_run_is_the_programs(examples, program, tmp_path):
    csv, events = tmp_path / "run.csv", tmp_path / "events.jsonl"
    arguments = ["--csv", csv, "--every", 1.5, "--events", events, "--seed", 9]
    [summary] = program("run", examples / "duel.toml", *arguments)
    run = Scenario.load(examples / "duel.toml").run(every=1.5, seed=9)
    assert run == summary
    assert run.events == [json.loads(line) for line in events.read_text().splitlines()]
    frame = pd.DataFrame(run.telemetry)
    written = pd.read_csv(csv, keep_default_na=False)
    pd.testing.assert_frame_equal(frame, written, check_dtype=False, check_exact=True)


def test_telemetry_is_typed_arrays(examples):
    watch = ["hawk/PPC/temperature", "hawk/PPC/state", "hawk/mech/alive"]
    telemetry = Scenario.load(examples / "first-fire.toml").replace(duration=120).run(watch).telemetry
    assert [telemetry[path].dtype for path in ["time", *watch]] == [np.float64, np.float64, object, bool]
    assert {values.shape for values in telemetry.values()} == {(120 * 60 + 1,)}
    assert all(values.flags.writeable and values.flags.aligned for values in telemetry.values())
    assert "firing" in telemetry["hawk/PPC/state"]


def test_nothing_is_kept_unasked(examples):
    scenario = Scenario.load(examples / "first-fire.toml")
    run = scenario.run(events=False)
    assert (run.telemetry, run.events) == ({}, [])
    assert run.digest == scenario.run("*", every=60).digest


@pytest.mark.parametrize("name", ["duel", "first-fire", "night-battle"])
def test_built_in_code_equals_the_file(examples, name):
    table = tomllib.loads((examples / f"{name}.toml").read_text())
    del table["format"]
    loaded = Scenario.load(examples / f"{name}.toml")
    assert Scenario(mechs=table.pop("mech"), **table) == loaded == Scenario(**loaded.to_dict())
    assert loaded.replace(seed=2**64 - 1) != loaded


def test_replace_swaps_a_design(examples, hawk):
    scenario = Scenario.load(examples / "first-fire.toml")
    strong = hawk.replace({"PPC/shot_damage": 2 * hawk["PPC/shot_damage"]})
    arguments = scenario.to_dict()
    arguments["mechs"][0]["design"] = strong
    assert scenario.replace(designs={"hawk": strong}).run() == Scenario(**arguments).run() != scenario.run()
    assert scenario.to_dict()["mechs"][0]["design"] == hawk


def test_a_script_may_target_by_name_past_obstacles():
    mechs = [
        {"name": "a", "design": "mad-cat", "script": [{"at": 0, "do": "target", "mech": "b"}]},
        {"name": "b", "design": "mad-cat", "position": np.array([0, 200]), "team": None},
    ]
    obstacles = [{"x": 300, "y": 0, "radius": 10, "height": 20}]
    scenario = Scenario(1, mechs, obstacles=obstacles, seed=2**64 - 1)
    run = scenario.run("a/mech/target")
    assert (run.telemetry["a/mech/target"][1], run.seed) == (1, 2**64 - 1)
    assert scenario.to_dict()["obstacles"] == obstacles


def test_a_command_that_never_runs_warns():
    with pytest.warns(myomer.DesignWarning, match="never runs"):
        Scenario(1, [{"name": "m", "design": "mad-cat", "script": [{"at": 5, "do": "reset"}]}])


def test_every_key_of_a_scenario_file_is_an_argument(program):
    schema = json.loads(subprocess.check_output([program.path, "schema", "scenario"]))
    plural = {key.removesuffix("s") for key in _scenario.World.__annotations__}
    assert {key.removesuffix("s") for key in schema["properties"]} == {"format", "duration", "mech", *plural}


def test_a_pool_survives_a_change_of_climate():
    pool = {"x": 0, "y": 0, "radius": 80, "depth": 5}
    wet = Scenario(1, [{"name": "m", "design": "black-hawk"}], pools=[pool])
    arena = myomer.Arena(wet.replace(arena={"climate": "arctic"}))
    assert pool in arena.ground().pools
    assert arena.observe("m").mech["mech/ambient"] < 280


def test_each_built_in_mission_loads_by_name_and_is_built_again_from_its_table(program):
    names = [mission["name"] for mission in program("missions")]
    assert "hold-the-pass" in names
    for scenario in map(Scenario.load, names):
        assert Scenario(**scenario.to_dict()) == scenario


def test_a_changed_copy_keeps_its_heightmap(root):
    [path] = (
        it for it in root.glob("crates/myomer-arena/tests/frozen/v3/*.toml") if ".png" in it.read_text()
    )
    scenario = Scenario.load(path)
    assert myomer.Arena(scenario.replace(seed=5)).ground().relief == myomer.Arena(scenario).ground().relief
