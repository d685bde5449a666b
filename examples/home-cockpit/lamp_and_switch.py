"""A home cockpit of one lamp and one switch.

The lamp lights while any part of the mech is hot. The switch opens the valve
of cooling loop 4 wide. Start `myomer serve`, launch a mission, and run:

    pip install -r requirements.txt
    python lamp_and_switch.py

Here the lamp is a line of text and the Enter key flips the switch. On a
Raspberry Pi, let `show_lamp` set a pin, and call `Cockpit.set_switch` when
another pin changes.
"""

import argparse
import contextlib
import json
import sys
import threading
import time
from typing import Any

from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidURI
from websockets.sync.client import connect
from websockets.sync.connection import Connection

HOT_KELVIN = 1000


def show_lamp(lit: bool) -> None:
    print("lamp on" if lit else "lamp off", flush=True)


class Cockpit:
    def __init__(self) -> None:
        self.socket: Connection | None = None
        self.switch = False
        self.lamp: bool | None = None

    def send(self, message: dict[str, Any]) -> None:
        if self.socket:
            with contextlib.suppress(ConnectionClosed):
                self.socket.send(json.dumps(message))

    def set_switch(self, closed: bool) -> None:
        # A switch has a position, so it sets the valve; a push button would
        # send `move-valve`. `loop:4` fits every design that has four loops.
        self.switch = closed
        self.send({"do": "set-valve", "on": "loop:4", "value": 50 if closed else 1})

    def set_lamp(self, lit: bool) -> None:
        if lit != self.lamp:
            self.lamp = lit
            show_lamp(lit)

    def take(self, message: dict[str, Any]) -> None:
        match message:
            case {"type": "update", "attributes": {"mech/hottest": kelvin}}:
                self.set_lamp(kelvin >= HOT_KELVIN)
            case {"type": "mission", "you": int()}:
                # The mech must agree with the switch, and a new one does not.
                self.set_switch(self.switch)
            case {"type": "events", "events": events}:
                if any(event["event"] == "reset" for event in events):
                    self.set_switch(self.switch)
            case {"type": "debrief"}:
                self.set_lamp(False)
            case {"type": "error", "code": "unauthorized" | "protocol", "text": text}:
                sys.exit(text)
            case {"type": "error", "text": text}:
                print(text, file=sys.stderr)

    def run(self, address: str, token: str | None) -> None:
        with connect(f"ws://{address}/socket", proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "protocol": 1, "token": token}))
            self.socket = socket
            wanted = {"attributes": ["mech/hottest"], "topics": ["events"], "rate": 10}
            self.send({"type": "subscribe", **wanted})
            for text in socket:
                self.take(json.loads(text))


def main() -> None:
    parser = argparse.ArgumentParser(description="A lamp and a switch for Myomer")
    parser.add_argument("address", nargs="?", default="127.0.0.1:1995")
    parser.add_argument("--token", help="the seat's token, if the server needs one")
    args = parser.parse_args()
    cockpit = Cockpit()

    def watch_switch() -> None:
        for _ in sys.stdin:
            cockpit.set_switch(not cockpit.switch)

    threading.Thread(target=watch_switch, daemon=True).start()
    while True:
        try:
            cockpit.run(args.address, args.token)
        except (InvalidURI, ValueError) as error:
            parser.error(f"give the address as HOST:PORT ({error})")
        except (OSError, ConnectionClosed, InvalidHandshake) as error:
            print(f"no link ({error}); trying again", file=sys.stderr)
        cockpit.set_lamp(False)
        time.sleep(1)


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        main()
