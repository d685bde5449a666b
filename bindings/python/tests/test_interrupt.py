"""A long call lets other threads run, and stops at Ctrl-C.

Each call here would run for hours. The thread that sends the signal can only do so if the GIL is free, so
a call that keeps it, or that ignores the signal, runs into the timeout.
"""

import subprocess
import sys

import pytest

SCRIPT = """
import signal, threading, time, traceback
import myomer

hawk = myomer.Design("black-hawk")
mech = myomer.Mech(hawk)
crowd = myomer.Scenario(86_400, [{"name": f"m{n}", "design": hawk} for n in range(1000)])
designs = [hawk] * 20_000

def interrupt(start):
    while time.process_time() < start + 0.3:
        time.sleep(0.01)
    signal.raise_signal(signal.SIGINT)

# A shell starts its background jobs with SIGINT ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=interrupt, args=[time.process_time()]).start()
try:
    CALL
except KeyboardInterrupt as stop:
    print(traceback.extract_tb(stop.__traceback__)[-1].line)
mech.step()
"""


@pytest.mark.parametrize(
    ("call", "native"),
    [
        ("mech.step(10**12)", "_inner.step("),
        ("crowd.run(events=False)", "_inner.run("),
        ("myomer.lab_all(designs, duration=3600)", "_native.analyse("),
        ("myomer.tune(hawk, trials=10**7)", "_native.tune("),
        ("myomer.duel(hawk, hawk, runs=10**8)", "contest.run("),
    ],
)
def test_a_long_call_frees_the_gil_and_stops_at_ctrl_c(call, native):
    command = [sys.executable, "-c", SCRIPT.replace("CALL", call)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert native in done.stdout
