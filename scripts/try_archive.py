"""Unpacks an archive of scripts/package outside the checkout, and uses its program with no Rust on the path.

Usage: try_archive.py PATH/TO/myomer ARCHIVE [EMULATOR ...]

The first argument is this machine's own build, whose digests the archive's program must match.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from websockets.sync.client import connect
from websockets.sync.connection import Connection

os.environ |= {"PATH": "/usr/bin:/bin", "BROWSER": "true"}
PATIENCE = 120
MISSION = """format = 1
duration = 4
[arena]
ground = "hills"
[[mech]]
name = "pilot"
design = "black-hawk"
[[mech]]
name = "bot"
design = "mad-cat"
pilot = "bot"
"""


def run(program: list[str], *arguments: str) -> str:
    ran = subprocess.run([*program, *arguments], capture_output=True, text=True, timeout=PATIENCE)
    assert ran.returncode == 0, f"{arguments} gave {ran.returncode}: {ran.stderr}"
    return ran.stdout


@contextmanager
def playing(program: list[str], *arguments: str) -> Iterator[Iterator[str]]:
    """The lines that the server prints, which end if it is still running when patience does."""
    command = ["timeout", str(PATIENCE), *program, "play", "--port", "0", "--hangar", "hangar", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            yield iter(server.stdout or ())
        finally:
            server.send_signal(signal.SIGINT)


def compare_examples(program: list[str], native: list[str]) -> None:
    for example in [*map(str, sorted(Path("examples").glob("*.toml"))), "mission.toml"]:
        theirs, ours = (json.loads(run(each, "run", example, "--json")) for each in (program, native))
        assert theirs == ours, f"{example} ends in {theirs['digest']}, not {ours['digest']}"
        print(f"{example}: {ours['digest']}")


def check_windows(program: list[str]) -> None:
    assert len(run(program, "lab", r"examples\import\*.mtf", "--json").splitlines()) == 1
    run(program, "run", "mission.toml", "--events", "NUL")
    assert not Path("NUL").exists()
    for port in ("COM47", r"\\.\COM47"):
        with playing(program, "--serial", port) as lines:
            assert any("there is no such port" in line for line in lines)
    print("wildcards, NUL and a missing COM port")


def next_of(socket: Connection, kind: str) -> Any:
    while (message := json.loads(socket.recv(PATIENCE)))["type"] != kind:
        assert message["type"] != "error", message
    return message


def fly(url: str, native: list[str]) -> None:
    with connect(url.replace("http", "ws", 1) + "socket", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "protocol": 1, "seat": 1}))
        socket.send(json.dumps({"type": "ready", "value": True}))
        next_of(socket, "mission")
        socket.send(json.dumps({"do": "throttle", "value": 1}))
        socket.send(json.dumps({"do": "trigger", "held": True}))
        debrief = next_of(socket, "debrief")
    assert any(weapon["shots"] for weapon in debrief["summary"]["mechs"][0]["weapons"])
    Path("flight.rec").write_bytes(fetch(url + debrief["recording"].lstrip("/")))
    print(f"a mission over the socket: {run(native, 'replay', '--verify', 'flight.rec').splitlines()[0]}")


def edit(url: str) -> None:
    def ask(**request: object) -> Any:
        return json.loads(fetch(url + "hangar/ask", json.dumps(request).encode()))

    view = ask(ask="open", design=ask(ask="search", query={"text": "mad cat"})["rows"][0]["id"])
    draft = ask(ask="edit", design=view["id"], step=view["step"], edit={"set": "name", "to": "Cross Cat"})
    assert "Cross Cat" in ask(ask="download", design=draft["id"])["text"]
    assert any("Cross Cat" in file.read_text() for file in Path("hangar").rglob("*.toml"))
    print("a hangar edit")


def fetch(url: str, body: bytes | None = None) -> bytes:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(urllib.request.Request(url, body, {"myomer-seat": "1"}), timeout=PATIENCE) as answer:
        content: bytes = answer.read()
        return content


def main() -> None:
    native, archive, emulator = [os.path.abspath(sys.argv[1])], Path(sys.argv[2]).resolve(), sys.argv[3:]
    with tempfile.TemporaryDirectory() as scratch:
        shutil.unpack_archive(archive, scratch)
        os.chdir(next(Path(scratch).iterdir()))
        run(["sha256sum"], "--check", "--quiet", "SHA256SUMS")
        Path("mission.toml").write_text(MISSION)
        program = [*emulator, str(next(Path.cwd().glob("myomer*")))]
        compare_examples(program, native)
        if program[-1].endswith(".exe"):
            check_windows(program)
        with playing(program, "mission.toml", "--json") as lines:
            url = json.loads(next(line for line in lines if line.startswith("{")))["url"]
            assert b"<script" in fetch(url)
            fly(url, native)
            edit(url)
    print(f"{archive.name} works")


if __name__ == "__main__":
    main()
