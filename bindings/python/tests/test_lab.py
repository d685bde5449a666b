import numpy as np
import pandas as pd
import pytest

import myomer


def test_lab_is_the_programs(program):
    printed = program("lab", *myomer.STOCK)
    analyses = myomer.lab_all(myomer.STOCK)
    for analysis, line in zip(analyses, printed, strict=True):
        assert analysis == {key: line[key] for key in analysis}
        assert analysis.name in analysis.finding
    assert myomer.lab(myomer.STOCK[0]) == analyses[0] != myomer.lab(myomer.STOCK[0], ambient=400)


def test_a_sweep_is_a_table_of_every_combination(hawk):
    grid = {"PPC/conductance": np.array([2e4, 2e5]), "PPC/link": (f"Condenser{n}" for n in (1, 4))}
    rows = myomer.sweep(hawk, grid, pattern="careful")
    frame = pd.DataFrame(rows)
    assert frame.iloc[:, :2].to_numpy().tolist() == [
        [conductance, link] for conductance in (2e4, 2e5) for link in ("Condenser1", "Condenser4")
    ]
    point = {"PPC/conductance": 2e5, "PPC/link": "Condenser1"}
    assert rows[2] == point | myomer.lab(hawk.replace(point), pattern="careful")
    assert frame.sustained_dps[3] > frame.sustained_dps[1]


def test_tune_is_the_programs(hawk, program, tmp_path):
    crowded = hawk.replace({f"{weapon}/link": "Condenser1" for weapon in ("PPC", "Laser1", "Laser2")})
    (tmp_path / "crowded.toml").write_text(crowded.to_toml())
    [printed] = program("tune", tmp_path / "crowded.toml", "-o", tmp_path / "tuned.toml", "--trials", 40)
    tuning = myomer.tune(crowded, trials=40)
    assert tuning == {key: printed[key] for key in tuning}
    assert tuning.design == myomer.Design(tmp_path / "tuned.toml")
    assert myomer.lab(tuning.design).sustained_dps > myomer.lab(crowded).sustained_dps
    assert "raise" in tuning.finding


def test_a_duel_is_the_programs_on_any_number_of_threads(program):
    [printed] = program("duel", *myomer.STOCK[:2], "--runs", 6, "--seed", 5)
    reports = []
    result = myomer.duel(
        *myomer.STOCK[:2], runs=6, seed=5, threads=3, progress=lambda *it: reports.append(it)
    )
    assert [standing.pop("file") for standing in printed["designs"]] == list(myomer.STOCK[:2])
    assert result == printed
    assert result == myomer.round_robin(myomer.STOCK[:2], runs=6, seed=5, threads=1)
    assert sum(result.wins) + result.draws == 6
    assert (reports[0], reports[-1]) == ((0, 6), (6, 6))
    assert list(pd.DataFrame(result.designs).wins) == result.wins


def test_what_progress_raises_stops_the_call():
    def stop(done, total):
        if done:
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        myomer.duel("black-hawk", "mad-cat", runs=10**8, progress=stop)


def test_the_rating_is_the_labs(hawk):
    strength, analysis = myomer.rate(hawk), myomer.lab(hawk)
    assert strength == {key: analysis[key] for key in strength}
    assert strength.rating > myomer.rate(hawk.replace({"PPC/shot_damage": 1})).rating


def test_a_duel_takes_a_range_and_a_pilot_for_each_side(program):
    ours = myomer.duel(*myomer.STOCK, runs=2, range=300, pilots=["ace", "rookie"])
    [theirs] = program("duel", *myomer.STOCK, "--runs=2", "--range=300", "--pilot=ace,rookie")
    assert [standing.pop("file") for standing in theirs["designs"]] == list(myomer.STOCK)
    assert ours == theirs


def test_tuning_for_wins_fights_the_field(hawk):
    tuning = myomer.tune(hawk, aim="wins", against=["mad-cat", hawk], trials=8, runs=2)
    assert tuning.opponents == 2
