"""A bad call raises an ordinary exception that names the cause."""

import math
import re

import pytest

import myomer
from myomer import Design, Error, FileError, Mech, Scenario, UnknownNameError

HAWK = Design("black-hawk")
ALONE = Scenario(1, [{"name": "hawk", "design": HAWK}])


def scripted(**line):
    return Scenario(1, [{"name": "m", "design": HAWK, "script": [{"at": 0, **line}]}])


MISSPELT = [
    (lambda: Design("black-hwk"), FileError, "black-hawk"),
    (lambda: HAWK["PCC/conductance"], UnknownNameError, "PPC"),
    (lambda: HAWK.replace({"PPC/conductanse": None}), UnknownNameError, "conductance"),
    (lambda: HAWK.replace({"PPC/link": "Condensor1"}), Error, "Condenser1"),
    (lambda: Mech(HAWK, seeed=1), Error, "seed"),
    (lambda: Mech(HAWK, seeed=None), Error, "seed"),
    (lambda: Mech(HAWK, rules={"jam": False}), Error, "jams"),
    (lambda: Mech(HAWK, experience="expret"), Error, "expert"),
    (lambda: Mech(HAWK)["PPC/temprature"], KeyError, "PPC/temperature"),
    (lambda: Mech(HAWK).run(1, "*/temprature"), UnknownNameError, "*/temperature"),
    (lambda: Mech(HAWK).command("triger", held=True), Error, "trigger"),
    (lambda: Mech(HAWK).command("trigger", hold=True), Error, "held"),
    (lambda: Mech(HAWK).command("eject", on="SMR1"), Error, "SRM1"),
    (lambda: Mech(HAWK).ledger().wepons, AttributeError, "weapons"),
    (lambda: scripted(do="flsh", held=True), Error, "flush"),
    (lambda: Scenario(1, [{"name": "m", "design": HAWK, "pilto": "bot"}]), Error, "pilot"),
    (lambda: ALONE.replace(ambiant=1), Error, "ambient"),
    (lambda: ALONE.replace(arena={"light": "nigth"}), Error, "night"),
    (lambda: ALONE.replace(designs={"hwak": HAWK}), UnknownNameError, "hawk"),
    (lambda: ALONE.run("hawk/PPC/temprature"), UnknownNameError, "hawk/PPC/temperature"),
    (lambda: ALONE.run().telemetri, AttributeError, "telemetry"),
    (lambda: ALONE.run("*").telemetry["hawk/PPC/charg"], UnknownNameError, "hawk/PPC/charge"),
    (lambda: myomer.lab(HAWK, throtle=1), Error, "throttle"),
    (lambda: myomer.lab(HAWK, pattern="voley"), Error, "volley"),
    (lambda: myomer.sweep(HAWK, {"PPC/lnik": []}), UnknownNameError, "link"),
    (lambda: myomer.tune(HAWK, aim="brust"), Error, "burst"),
    (lambda: myomer.tune(HAWK, lab={"ambiant": 1}), Error, "ambient"),
    (lambda: myomer.duel(HAWK, HAWK, rusn=1), Error, "runs"),
    (lambda: myomer.duel(HAWK, HAWK, pilot="rooky"), Error, "rookie"),
]


@pytest.mark.parametrize(("call", "kind", "meant"), MISSPELT)
def test_a_misspelt_name_gets_a_suggestion(call, kind, meant):
    with pytest.raises(kind, match=rf"did you mean .*`{re.escape(meant)}`"):
        call()


REFUSED = [
    (lambda: HAWK.replace({"PPC/conductance": -1}), Error, "PPC.*conductance"),
    (lambda: HAWK.replace({"PPC/conductance": math.nan}), Error, "PPC/conductance.*finite"),
    (lambda: HAWK.replace({"PPC/conductance": {1}}), TypeError, "PPC/conductance"),
    (lambda: HAWK["conductance"], UnknownNameError, "PART/KEY"),
    (lambda: Design.from_dict(HAWK.to_dict() | {"format": 2}), Error, "newer"),
    (lambda: Design.from_bytes(bytes(5 << 20)), FileError, "4 MiB"),
    (lambda: Mech(3), TypeError, "expected a Design"),
    (lambda: Mech(HAWK, seed=-1), Error, "`seed`"),
    (lambda: Mech(HAWK).step(-1), Error, "`ticks`"),
    (lambda: Mech(HAWK).run(math.inf), Error, "`seconds`"),
    (lambda: Mech(HAWK).command("reset", at=-1), Error, "`at`"),
    (lambda: Mech(HAWK).command("set-valve", on="PPC", value=5), Error, "needs a condenser"),
    (lambda: Scenario(1, []), Error, "at least one"),
    (lambda: Scenario(1, [{"name": "m"}]), Error, "design"),
    (lambda: Scenario(1, ["black-hawk"]), TypeError, "list of dicts"),
    (lambda: Scenario.load("nowhere.toml"), FileError, "nowhere.toml"),
    (lambda: ALONE.run(every=0), Error, "`every`"),
    (lambda: ALONE.run(seed=1.5), Error, "`seed`"),
    (lambda: ALONE.replace(duration=86_400).run("*"), Error, "limit of 250000000"),
    (lambda: myomer.sweep(HAWK, {"PPC/link": "Bank"}), TypeError, "list of values"),
    (lambda: myomer.sweep(HAWK, {"PPC/range": [1, -1]}), Error, '"PPC/range": -1'),
    (lambda: myomer.duel(HAWK, HAWK, runs=0), Error, "`runs`"),
    (lambda: myomer.duel(HAWK, HAWK, threads=-1), Error, "`threads`"),
    (lambda: myomer.round_robin([HAWK]), Error, "`designs`"),
    (lambda: myomer.round_robin("my-mechs"), TypeError, "load_designs"),
]


@pytest.mark.parametrize(("call", "kind", "cause"), REFUSED)
def test_a_bad_value_is_named(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()


ODD = [None, True, -1, 0, 2**63, 10**400, 1e308, 5e-324, math.nan, "", "é/\0", "\ud800", b"x", [], [None], {}]
ODD += [{"": [[]]}, [1, "a"], object()]


def odd_calls(value):
    yield from (lambda: Design(value), lambda: Design.from_text(value), lambda: Design.from_dict(value))
    yield from (lambda: HAWK[value], lambda: Mech(HAWK)[value], lambda: Mech(HAWK).restore(value))
    yield from (lambda: ALONE.run(value), lambda: ALONE.run(every=value), lambda: Mech(HAWK).run(1, value))
    for path in ["mech/name", "mech/extra", "PPC/gears", "PPC/name", "head/resistance", "head/parent"]:
        yield lambda path=path: Mech(HAWK.replace({path: value})).step(3)
    for key in ["id", "ambient", "rules", "placement"]:
        yield lambda key=key: Mech(HAWK, **{key: value}).step(3)
    for key in ["duration", "mechs", "seed", "arena", "obstacles"]:
        yield lambda key=key: ALONE.replace(**{key: value})
    for verb, key in [("target", "mech"), ("impact", "shot"), ("throttle", "value"), ("reset", "at")]:
        yield lambda verb=verb, key=key: Mech(HAWK).command(verb, **{key: value})
        yield lambda verb=verb, key=key: scripted(do=verb, **{key: value}).run()
    for key in ["runs", "precision", "light", "threads"]:
        yield lambda key=key: myomer.duel(HAWK, HAWK, **{"runs": 1, "duration": 1, key: value or 1})


@pytest.mark.filterwarnings("ignore::myomer.DesignWarning")
@pytest.mark.parametrize("value", ODD, ids=range(len(ODD)))
def test_no_value_panics(value):
    refusals = []
    for call in odd_calls(value):
        try:
            call()
        except (Error, TypeError, OverflowError, UnicodeError) as refusal:
            refusals.append(str(refusal))
    assert refusals
    assert not [message for message in refusals if "a bug in Myomer" in message]
