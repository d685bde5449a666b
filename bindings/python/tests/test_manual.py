"""What is promised: the manual's snippets, today's and each release's."""

import doctest
import inspect
import re
import shutil
import subprocess
import sys
import typing
from importlib import metadata, resources

import pytest

import myomer
import myomer.dask
import myomer.envs


@pytest.mark.parametrize("module", [myomer, myomer.dask, myomer.envs])
def test_every_public_name_is_documented(module):
    for value in (getattr(module, name) for name in module.__all__):
        members = [it for name, it in vars(value).items() if name[0] != "_"] if inspect.isclass(value) else []
        for each in (value, *members):
            assert each.__doc__ or not (callable(each) or isinstance(each, property)), each


def test_the_options_are_the_librarys():
    def keywords(function, name="options"):
        return set(typing.get_args(function.__annotations__[name])[0].__annotations__)

    for function, designs in [(myomer.lab, 1), (myomer.tune, 1), (myomer.duel, 2)]:
        with pytest.raises(myomer.Error, match="choose from") as refusal:
            function(*["mad-cat"] * designs, qqqq=1)
        assert keywords(function) == set(str(refusal.value).partition("choose from ")[2].split(", "))


def test_the_installed_wheel_is_typed(root):
    assert not myomer.__file__.startswith(str(root / "bindings"))
    assert {"py.typed", "_native.pyi"} <= {file.name for file in resources.files("myomer").iterdir()}
    assert metadata.version("myomer") == myomer.__version__


def test_the_modules_example():
    assert doctest.testmod(myomer) == (0, 2)


@pytest.mark.parametrize("page", ["python.md", "python-pilots.md"])
def test_the_manual_runs(root, tmp_path, page):
    """Its snippets in order, as one notebook would run them."""
    snippets = re.findall(r"^```python\n(.*?)^```", (root / "docs" / page).read_text(), re.M | re.S)
    assert len(snippets) > 2
    assert snippets[0].count("\n") <= 30
    shutil.copytree(root / "examples", tmp_path / "examples")
    command = [sys.executable, "-c", "\n".join(snippets)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    assert "DesignWarning" not in done.stderr


@pytest.mark.parametrize("program", ["v1/python/manual.py", "v2/python/manual.py", "v2/python/pilots.py"])
def test_the_manuals_of_earlier_releases_run(root, tmp_path, program):
    shutil.copytree(root / "tests/frozen/v1/python/examples", tmp_path / "examples")
    command = [sys.executable, root / "tests/frozen" / program]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
