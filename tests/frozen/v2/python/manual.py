import pandas as pd

import myomer

rows = myomer.sweep(
    "black-hawk",
    {"PPC/conductance": [40_000, 80_000, 160_000], "PPC/link": ["Condenser1", "Condenser4"]},
)
table = pd.DataFrame(rows)
print(table.pivot(index="PPC/conductance", columns="PPC/link", values="sustained_dps"))
print(rows[0].finding, rows[0].bottleneck.why)

mech = myomer.Mech("black-hawk")
mech.command("trigger", held=True)
heat = pd.DataFrame(mech.run(60, "*/temperature", every=1)).set_index("time")
print(heat.max().nlargest(3))

hawk = myomer.Design("black-hawk")
cooler = hawk.replace({"PPC/conductance": 2 * hawk["PPC/conductance"]}, name="Cool Hawk")

# To add or remove parts, go through the table.
keys = hawk.to_dict()
keys["subsystem"] = [part for part in keys["subsystem"] if part["name"] != "Laser2"]
lighter = myomer.Design.from_dict(keys)

imported = myomer.import_designs("examples/import")
print(pd.DataFrame(imported)[["chassis", "model", "mass", "heat_sinks"]])

swap = myomer.refit("examples/import/lamplighter.mtf", remove="Medium Laser", add="Heat Sink")
print(swap.changes, swap.sheet.spare_tons, myomer.rate(swap.design).rating)

mech = myomer.Mech(hawk, seed=1)
mech.command("throttle", value=0.7)
mech.command("trigger", held=True)
mech.command("hit", on="Condenser4", type="energy", amount=5, at=20)
while mech.time < 120 and mech["mech/alive"]:
    mech.run(1)
    if cures := [warning.cure for warning in mech.warnings() if warning.cure]:
        mech.command(cures[0])
print(pd.DataFrame(mech.drain_events()).event.value_counts())

tended = myomer.Mech(hawk)
tended.command("trigger", held=True)
print(tended.forecast(60).outages[0])
tended.run(60, engineer=myomer.Engineer())

fight = myomer.Scenario(
    300,
    [
        {"name": "hawk", "design": cooler, "pilot": "bot"},
        {"name": "cat", "design": "mad-cat", "pilot": "rookie"},
    ],
    arena={"light": "night"},
)
run = fight.run(["*/mech/hottest", "hawk/PPC/state"], every=0.5, seed=7)
print(run.winner, run.ticks, run.mechs[0].score)
print(pd.DataFrame(run.telemetry).tail())
print(pd.DataFrame(run.events).query("event == 'fired'").groupby("mech").damage.sum())

drill = myomer.Scenario.load("examples/first-fire.toml")
for ambient in [250, 300, 350]:
    run = drill.replace(ambient=ambient, designs={"hawk": cooler}).run("hawk/PPC/temperature")
    print(ambient, run.telemetry["hawk/PPC/temperature"].max())

print(myomer.lab("mad-cat", pattern="careful", ambient=350).finding)

tuning = myomer.tune(hawk, trials=20)
print(tuning.finding, pd.DataFrame(tuning.changes), sep="\n")
print(myomer.duel(tuning.design, hawk, runs=10, seed=1).finding)

field = [hawk, cooler, lighter]
result = myomer.round_robin(field, runs=4)
print(pd.DataFrame(result.designs).sort_values("rank")[["name", "wins", "losses", "draws"]])

from pathlib import Path

recording = fight.run(record=True).recording
Path("fight.recording").write_bytes(recording.to_bytes())
print(recording.summary.winner, recording.verify().divergence, len(recording.events()))
print(pd.DataFrame(recording.telemetry("*/mech/hottest")).tail())  # a row for each second
Path("fight.html").write_text(myomer.report(recording), encoding="utf-8")
Path("tuning.html").write_text(myomer.report(tuning), encoding="utf-8")

from distributed import Client

import myomer.dask

if __name__ == "__main__":  # a script needs this to start local workers, and a notebook does not
    # For a real cluster, give its scheduler's address instead.
    with Client(n_workers=2, host="127.0.0.1", dashboard_address="127.0.0.1:0") as client:
        spread = myomer.dask.round_robin(client, field, runs=4, checkpoint="league.jsonl")
    assert spread == result

try:
    mech["PPC/temprature"]
except myomer.UnknownNameError as error:
    assert "did you mean `PPC/temperature`?" in str(error)
