import shutil

import numpy as np
import pandas as pd
import pytest

import myomer
from myomer import Design


def test_every_way_in_gives_the_same_design(hawk, tmp_path):
    folder = tmp_path / "mes méchas"
    folder.mkdir()
    (folder / "hawk.toml").write_text(hawk.to_toml(), encoding="utf-16", newline="\r\n")
    (folder / "hawk.bin").write_bytes(hawk.pack())
    designs = [
        Design(folder / "hawk.toml"),
        Design(str(folder / "hawk.bin")),
        Design.from_text(hawk.to_toml()),
        Design.from_bytes(bytearray(hawk.pack())),
        Design.from_dict(hawk.to_dict()),
        *myomer.load_designs(folder),
    ]
    assert designs == [hawk] * 7
    assert len({hawk, *designs}) == 1
    assert hawk != Design("mad-cat")


def test_parts_are_the_programs_roster(hawk, program):
    [shown] = program("show", "black-hawk")
    subsystems = [(name, kind) for name, kind in hawk.parts.items() if kind != "zone"]
    assert subsystems == [(it["name"], it["kind"]) for it in shown["subsystems"]]
    assert hawk.parts["head"] == "zone"


def test_replace_changes_a_copy_and_nothing_else(hawk):
    changed = hawk.replace({"PPC/conductance": np.int64(1234), "panel:1/link": "Condenser1"}, name="Mine")
    assert (changed["PPC/conductance"], changed["PPC/link"], changed.name) == (1234, "Condenser1", "Mine")
    assert changed.hash != hawk.hash
    back = {path: hawk[path] for path in ["PPC/conductance", "PPC/link", "mech/name"]}
    assert changed.replace(back) == hawk == Design("black-hawk")


@pytest.mark.parametrize(
    ("path", "value", "read"),
    [
        ("PPC/gears", np.array([0.5, 0.75]), [0.5, 0.75]),
        ("PPC/vital", np.True_, True),
        ("head/armor", np.float32(2.5), 2.5),
        ("mech/mass", 55, 55),
        ("PPC/extra", {"sound": {"file": 'a "b"'}}, {"sound": {"file": 'a "b"'}}),
        ("PPC/aux_screen", None, None),
        ("PPC/armor", None, 10),
    ],
)
def test_replace_takes_every_shape_of_value(hawk, path, value, read):
    assert hawk.replace({path: value})[path] == read


def test_a_resistance_reads_and_writes_by_type(hawk):
    resistance = hawk["head/resistance"]
    resistance[next(iter(resistance))] = 3
    assert hawk.replace({"head/resistance": resistance})["head/resistance"] == resistance


def test_a_doubtful_change_warns(hawk):
    with pytest.warns(myomer.DesignWarning, match="PPC") as caught:
        doubtful = hawk.replace({"PPC/link": None})
    assert caught[0].filename == __file__
    assert doubtful.warnings == (str(caught[0].message),)


def test_a_faulty_file_gives_its_line(hawk):
    text = hawk.to_toml().replace("conductance", "conductanse", 1)
    line = text[: text.index("conductanse")].count("\n") + 1
    with pytest.raises(myomer.FileError, match=rf"(?s)mine.toml:{line}:.*did you mean `conductance`"):
        Design.from_text(text, "mine.toml")


def test_attributes_describe_what_a_mech_reads(hawk):
    mech = myomer.Mech(hawk)
    for attribute in hawk.attributes():
        assert type(mech[attribute.path]) is {"number": float, "flag": bool, "word": str}[attribute.type]
    assert pd.DataFrame(hawk.attributes()).set_index("path").loc["PPC/temperature", "unit"] == "K"


def test_import_is_the_programs(examples, program, tmp_path):
    mechs = myomer.import_designs(examples / "import")
    lines = program("import", examples / "import", "-o", tmp_path)
    assert len(mechs) == len(lines) > 2
    for mech, line in zip(mechs, lines, strict=True):
        assert mech == {key: line[key] for key in mech}
        assert mech.design == Design(line["design"])
    assert [mech.design for mech in mechs] == myomer.load_designs(examples / "import")


@pytest.mark.parametrize("load", [myomer.import_designs, myomer.load_designs])
def test_a_bad_file_raises_or_is_skipped_aloud(load, examples, tmp_path):
    with pytest.raises(myomer.FileError, match="the folder has no"):
        load(tmp_path)
    shutil.copy(examples / "import/lamplighter.mtf", tmp_path)
    (tmp_path / "broken.mtf").write_text("nothing here")
    with pytest.raises(myomer.FileError, match=r"broken\.mtf"):
        load(tmp_path)
    with pytest.warns(myomer.DesignWarning, match=r"broken\.mtf"):
        assert len(load(tmp_path, skip_bad=True)) == 1
